//! What a level asks of a side, as far as it is still to do.

use crate::rules::*;

pub(super) fn open_goals(
    battle: &Battle,
    side: Side,
) -> impl Iterator<Item = (&Goal, ObjectiveScore)> {
    let open =
        battle.objectives(side).filter(|(_, standing)| standing.status == ObjectiveStatus::Open);
    open.map(|(objective, standing)| (&objective.goal, standing))
}

/// Whether `side` wants this task done.
pub(super) fn is_task_of(level: &Level, side: Side, clock: ClockId) -> bool {
    let is_named = level
        .side(side)
        .objectives
        .iter()
        .any(|objective| matches!(objective.goal, Goal::Fill(named) if named == clock));
    let wins = |trigger: &LevelTrigger| {
        matches!(trigger.cause, TriggerCause::Filled { clock: named, .. } if named == clock)
            && trigger
                .actions
                .iter()
                .any(|action| matches!(action, TriggerAction::Victory(winner, _) if *winner == Some(side)))
    };
    level.clock(clock).task.as_ref().is_some_and(|task| {
        is_named || task.side == Some(side) || level.scenario.triggers.iter().any(wins)
    })
}

pub(super) fn open_tasks(battle: &Battle, side: Side) -> impl Iterator<Item = (ClockId, Space)> {
    let clocks = battle
        .level()
        .clocks()
        .filter(move |&(id, _)| !battle.is_full(id) && is_task_of(battle.level(), side, id));
    clocks.filter_map(|(id, clock)| Some((id, clock.task.as_ref()?.space)))
}

/// Those whose fall would win `side` the battle or foil its enemy, or else every enemy.
pub(super) fn priority_targets(battle: &Battle, side: Side) -> Vec<Space> {
    let marks = open_goals(battle, side)
        .filter(|(goal, _)| !matches!(goal, Goal::Protect(_)))
        .filter_map(|(goal, _)| goal.mark());
    let bearers =
        battle.able_of(side.enemy()).filter(|&enemy| battle.unit(enemy).burden.0.is_some());
    let mut units: Vec<_> =
        marks.chain(bearers).filter(|&unit| battle.unit(unit).is_able()).collect();
    if units.is_empty() {
        units.extend(battle.able_of(side.enemy()));
    }
    units.into_iter().map(|unit| battle.unit(unit).space).collect()
}

/// What either side is after: zones to hold, tasks and loot. Then where errands end.
pub(super) fn landmarks(battle: &Battle) -> [Vec<Space>; 2] {
    let (mut prizes, mut ends) = (Vec::new(), Vec::new());
    for side in Side::BOTH {
        prizes.extend(open_tasks(battle, side).map(|(_, space)| space));
        for (goal, _) in open_goals(battle, side) {
            let spaces = if matches!(goal, Goal::Hold { .. }) { &mut prizes } else { &mut ends };
            spaces.extend(goal.zone().into_iter().flat_map(Zone::spaces));
            if let Goal::Deliver(Delivery { these, zone, .. }) = goal {
                let loot = these.iter().filter_map(|&loot| battle.space_of(Load::Loot(loot)));
                prizes.extend(loot.filter(|&space| !zone.contains(space)));
            }
        }
    }
    [prizes, ends]
}

/// The side that would be sorry to see `unit` fall.
pub(super) fn protecting_side(battle: &Battle, unit: UnitId) -> Option<Side> {
    let interest = |side: Side| {
        battle.in_play(side).find_map(|(_, objective)| match &objective.goal {
            Goal::Protect(ward) => (*ward == unit).then_some(side),
            Goal::Reach(delivery) | Goal::Leave(delivery) => {
                delivery.these.contains(&unit).then_some(side)
            }
            goal => (goal.mark() == Some(unit)).then_some(side.enemy()),
        })
    };
    battle.side_of(unit).or_else(|| Side::BOTH.into_iter().find_map(interest))
}
