//! What progress towards an objective is worth, beside the Score of 100 for a combatant.

use super::{goals::is_task_of, prospect::Score, purpose::Purpose};
use crate::rules::*;

const SEGMENT: Score = 25.0;
const IN_HAND: Score = 45.0;
const HOLDING: Score = 30.0;
const FAILURE: Score = 200.0;

/// The side that would be sorry to see `unit` fall.
pub(super) fn patron(level: &Level, unit: UnitId) -> Option<Side> {
    let interest = |side: Side| {
        level.side(side).objectives.iter().find_map(|objective| match &objective.goal {
            Goal::Protect(ward) => (*ward == unit).then_some(side),
            Goal::Reach(errand) | Goal::Leave(errand) => {
                errand.these.contains(&unit).then_some(side)
            }
            goal => (goal.mark() == Some(unit)).then_some(side.enemy()),
        })
    };
    level.side_of(unit).or_else(|| Side::BOTH.into_iter().find_map(interest))
}

fn achieved(battle: &Battle, side: Side) -> Score {
    let goals = battle.objectives(side).map(|(objective, standing)| {
        let (each, now) = match &objective.goal {
            Goal::Rout | Goal::Protect(_) | Goal::Last(_) | Goal::Fill(_) => return 0.0,
            Goal::Reach(_) => (50.0, 0.0),
            Goal::Hold { zone, .. } => (60.0, if battle.holds(side, zone) { HOLDING } else { 0.0 }),
            _ => (150.0, 0.0),
        };
        now + each * Score::from(standing.done)
            - if standing.status == ObjectiveStatus::Failed { FAILURE } else { 0.0 }
    });
    let tasks =
        battle.level().clocks().filter(|&(clock, _)| is_task_of(battle.level(), side, clock));
    goals.sum::<Score>()
        + tasks.map(|(clock, _)| SEGMENT * Score::from(battle.dial(clock).marked)).sum::<Score>()
}

impl Purpose<'_> {
    /// What the side has done, less what its enemy has.
    pub fn achievement(&self, battle: &Battle) -> Score {
        achieved(battle, self.side) - achieved(battle, self.side.enemy())
    }

    /// How near the side's loads are to home, and whether the enemy has any in hand.
    pub fn haulage(&self, battle: &Battle) -> Score {
        let ours = self.hauls.iter().map(|haul| {
            let on_its_way = battle
                .space_of(haul.load)
                .filter(|&space| haul.leaves || !haul.zone.contains(space));
            let Some(space) = on_its_way else { return IN_HAND };
            let bearer = battle
                .bearer_of(haul.load)
                .filter(|&bearer| battle.side_of(bearer) == Some(self.side));
            // Whoever is led trails a step behind. The leader counts for more, so that it will step past.
            let front = bearer.map_or(space, |bearer| battle.unit(bearer).space);
            let gap = 0.5 * haul.home.gap(battle, space) + 1.5 * haul.home.gap(battle, front);
            // A ward must not be hurried ahead of its escort.
            let care = if matches!(haul.load, Load::Follower(_)) { 0.4 } else { 1.0 };
            bearer.map_or(0.0, |_| IN_HAND) - care * self.haste * gap
        });
        let theirs = battle
            .able_of(self.side.enemy())
            .filter(|&enemy| battle.unit(enemy).burden.0.is_some());
        ours.sum::<Score>() - IN_HAND * theirs.count() as Score
    }
}
