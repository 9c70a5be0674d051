//! What a level asks of a side, as far as it is still to do.

use super::agenda::{Agenda, Job};
use crate::rules::*;

pub(super) fn open_goals(
    battle: &Battle,
    side: Side,
) -> impl Iterator<Item = (&Goal, ObjectiveScore)> {
    let open =
        battle.objectives(side).filter(|(_, standing)| standing.status == ObjectiveStatus::Open);
    open.map(|(objective, standing)| (&objective.goal, standing))
}

/// Those whose fall would win `side` the battle or foil its enemy, or else every enemy.
pub(super) fn priority_targets(battle: &Battle, side: Side, agenda: &Agenda) -> Vec<Space> {
    let marks = open_goals(battle, side)
        .filter(|(goal, _)| !matches!(goal, Goal::Protect(_)))
        .filter_map(|(goal, _)| goal.mark());
    let bearers =
        battle.able_of(side.enemy()).filter(|&enemy| battle.unit(enemy).burden.0.is_some());
    let mut units: Vec<_> = marks
        .chain(agenda.marks.iter().copied())
        .chain(bearers)
        .filter(|&unit| battle.unit(unit).is_able())
        .collect();
    if units.is_empty() {
        units.extend(battle.able_of(side.enemy()));
    }
    units.into_iter().map(|unit| battle.unit(unit).space).collect()
}

/// What either side is after: zones to hold, tasks and loot. Then where errands end.
pub(super) fn landmarks(battle: &Battle, tasks: impl Iterator<Item = ClockId>) -> [Vec<Space>; 2] {
    let (mut prizes, mut ends) = (Vec::new(), Vec::new());
    let tasks = tasks.filter(|&clock| !battle.is_full(clock));
    prizes.extend(tasks.filter_map(|clock| Some(battle.level().clock(clock).task.as_ref()?.space)));
    for side in Side::BOTH {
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
pub(super) fn protecting_side(
    battle: &Battle,
    agendas: &[Agenda; 2],
    unit: UnitId,
) -> Option<Side> {
    let interest = |side: Side| {
        battle.in_play(side).find_map(|(_, objective)| match &objective.goal {
            Goal::Protect(ward) => (*ward == unit).then_some(side),
            Goal::Reach(delivery) | Goal::Leave(delivery) => {
                delivery.these.contains(&unit).then_some(side)
            }
            goal => (goal.mark() == Some(unit)).then_some(side.enemy()),
        })
    };
    let by_triggers = |side: Side| {
        let is_led = |job: &Job| matches!(*job, Job::Enter(_, TriggerSubject::Unit(it)) | Job::Stand(_, TriggerSubject::Unit(it)) if it == unit);
        agendas[side.index()].jobs.iter().any(is_led).then_some(side)
    };
    battle.side_of(unit).or_else(|| {
        Side::BOTH.into_iter().find_map(|side| interest(side).or_else(|| by_triggers(side)))
    })
}
