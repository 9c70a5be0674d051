//! How good a position is for one side: who is left, what each might do next, and how far there is
//! still to go.

use super::{
    bearings::Bearings,
    prospect::{Score, prospect, worth},
};
use crate::rules::{Battle, Reaction, Side, UnitId};

const VICTORY: Score = 150.0;

/// How much of a prospect counts. The enemy's counts for more, since it moves next.
const OWN_TEMPO: Score = 0.35;
const ENEMY_TEMPO: Score = 0.45;
/// What is left of that once a combatant has had its Activation.
const ONCE_ACTIVATED: Score = 0.7;
/// What a Ready adds, since it may fire in the enemy's own Activation.
const READIED: Score = 0.3;

/// How many of each side are weighed against each other, so that large battles stay quick.
const CAST: usize = 8;

/// One side's view of the fight round one of its combatants.
pub(super) struct Judge<'a> {
    pub side: Side,
    bearings: &'a Bearings,
    /// Each side's combatants nearest the action.
    cast: [Vec<UnitId>; 2],
    /// The Score of each point nearer the enemy. It grows, so that no one waits for ever.
    urgency: Score,
}

impl<'a> Judge<'a> {
    pub fn around(battle: &Battle, unit: UnitId, bearings: &'a Bearings) -> Self {
        let centre = battle.unit(unit).space;
        let cast = Side::BOTH.map(|side| {
            let mut near: Vec<_> = battle.able_of(side).collect();
            near.sort_by_key(|&other| centre.distance(battle.unit(other).space));
            near.truncate(CAST);
            near
        });
        let urgency = (1.0 + 0.3 * Score::from(battle.round().0)).min(6.0);
        Self { side: battle.side_of(unit), bearings, cast, urgency }
    }

    pub fn enemies(&self) -> &[UnitId] {
        &self.cast[self.side.enemy().index()]
    }

    fn friends(&self) -> &[UnitId] {
        &self.cast[self.side.index()]
    }

    /// The whole position.
    pub fn evaluate(&self, battle: &Battle) -> Score {
        let total =
            |side| battle.level().units_of(side).map(|unit| worth(battle, unit)).sum::<Score>();
        let material = total(self.side) - total(self.side.enemy());
        if let Some(verdict) = battle.verdict() {
            return material
                + verdict
                    .winner
                    .map_or(0.0, |winner| if winner == self.side { VICTORY } else { -VICTORY });
        }
        let ours = self
            .friends()
            .iter()
            .map(|&unit| self.promise(battle, unit, self.enemies()) - self.lag(battle, unit));
        let theirs = self.enemies().iter().map(|&unit| self.promise(battle, unit, self.friends()));
        material + ours.sum::<Score>() - theirs.sum::<Score>()
    }

    /// Only what depends on where `unit` stands: quick enough to try on every destination.
    pub fn appraise(&self, battle: &Battle, unit: UnitId) -> Score {
        // Each enemy has other targets too.
        let exposure =
            self.enemies().iter().map(|&enemy| 0.6 * self.promise(battle, enemy, &[unit]));
        worth(battle, unit) + self.promise(battle, unit, self.enemies())
            - self.lag(battle, unit)
            - exposure.sum::<Score>()
    }

    fn promise(&self, battle: &Battle, unit: UnitId, targets: &[UnitId]) -> Score {
        let combatant = battle.unit(unit);
        let mut tempo = if battle.side_of(unit) == self.side { OWN_TEMPO } else { ENEMY_TEMPO };
        if !combatant.can_activate() {
            tempo *= ONCE_ACTIVATED;
        }
        if combatant.readied.0.is_some() && battle.can_react(unit, Reaction::Readied) {
            tempo += READIED;
        }
        tempo * targets.iter().map(|&target| prospect(battle, unit, target)).fold(0.0, Score::max)
    }

    /// What it costs that `unit` is not yet in the fight.
    fn lag(&self, battle: &Battle, unit: UnitId) -> Score {
        let space = battle.unit(unit).space;
        let in_range = |enemy: &UnitId| {
            let there = battle.unit(*enemy).space;
            let carries_that_far = battle.carries(unit, |weapon| {
                weapon.firearm().is_some_and(|gun| {
                    space.distance(there) <= gun.normal && gun.long && !gun.scatter
                })
            });
            carries_that_far && battle.has_sightline(space, there)
        };
        let share = if self.enemies().iter().any(in_range) { 0.25 } else { 1.0 };
        share * self.urgency * self.bearings.gap(battle, space)
    }
}
