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
