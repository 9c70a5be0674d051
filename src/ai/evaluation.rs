//! How good a position is for one side: who is left, what each might do next, and how far there is
//! still to go.

use super::{
    merit::patron,
    prospect::{Score, prospect, worth},
    purpose::{Post, Purpose},
};
use crate::rules::{Battle, Ending, Reaction, Side, UnitId};

/// A rout needs little on top of the losses that make it. Any other ending must outweigh them.
const ROUT: Score = 150.0;
const VICTORY: Score = 1000.0;

/// Of each point that a sentry strays.
const SENTRY: Score = 3.0;

/// Of standing where a trigger is about to strike, and beside a powder keg.
const MENACED: Score = 35.0;
const BY_A_KEG: Score = 16.0;

/// How much of a prospect counts. The enemy's counts for more, since it moves next.
const OWN_TEMPO: Score = 0.35;
const ENEMY_TEMPO: Score = 0.45;
/// What is left of that once a combatant has had its Activation.
const ONCE_ACTIVATED: Score = 0.7;
/// What a Ready adds, since it may fire in the enemy's own Activation.
const READIED: Score = 0.3;

/// How many of each side are weighed against each other, so that large battles stay quick.
const CAST: usize = 8;

/// A side's own, and the neutrals that it would be sorry to lose.
fn cared_for(battle: &Battle, side: Side) -> impl Iterator<Item = UnitId> {
    let level = battle.level();
    level
        .units_of(side)
        .chain(level.neutrals().filter(move |&neutral| patron(level, neutral) == Some(side)))
}

/// One side's view of the fight round one of its combatants.
pub(super) struct Judge<'a> {
    pub side: Side,
    pub purpose: &'a Purpose<'a>,
    /// Each side's combatants nearest the action.
    cast: [Vec<UnitId>; 2],
    /// The Score of each point nearer the enemy. It grows, so that no one waits for ever.
    urgency: Score,
}

impl<'a> Judge<'a> {
    pub fn around(battle: &Battle, unit: UnitId, purpose: &'a Purpose<'a>) -> Self {
        let centre = battle.unit(unit).space;
        let cast = Side::BOTH.map(|side| {
            let mut near: Vec<_> =
                cared_for(battle, side).filter(|&other| battle.unit(other).is_able()).collect();
            near.sort_by_key(|&other| centre.distance(battle.unit(other).space));
            near.truncate(CAST);
            near
        });
        let urgency = (1.0 + 0.3 * Score::from(battle.round().0)).min(6.0);
        Self { side: purpose.side, purpose, cast, urgency }
    }

    pub fn enemies(&self) -> &[UnitId] {
        &self.cast[self.side.enemy().index()]
    }

    fn friends(&self) -> &[UnitId] {
        &self.cast[self.side.index()]
    }

    /// The whole position.
    pub fn evaluate(&self, battle: &Battle) -> Score {
        let total = |side| cared_for(battle, side).map(|unit| worth(battle, unit)).sum::<Score>();
        let material =
            total(self.side) - total(self.side.enemy()) + self.purpose.achievement(battle);
        if let Some(verdict) = battle.verdict() {
            let prize = if verdict.ending == Ending::Rout { ROUT } else { VICTORY };
            return material
                + verdict
                    .winner
                    .map_or(0.0, |winner| if winner == self.side { prize } else { -prize });
        }
        let ours = self
            .friends()
            .iter()
            .map(|&unit| self.promise(battle, unit, self.enemies()) - self.lag(battle, unit));
        let theirs = self.enemies().iter().map(|&unit| self.promise(battle, unit, self.friends()));
        material + self.purpose.haulage(battle) + ours.sum::<Score>() - theirs.sum::<Score>()
    }

    /// Only what depends on where `unit` stands: quick enough to try on every destination.
    pub fn appraise(&self, battle: &Battle, unit: UnitId) -> Score {
        // Each enemy has other targets too.
        let exposure =
            self.enemies().iter().map(|&enemy| 0.6 * self.promise(battle, enemy, &[unit]));
        worth(battle, unit) + self.promise(battle, unit, self.enemies())
            - self.lag(battle, unit)
            - exposure.sum::<Score>()
            + self.purpose.achievement(battle)
            + self.purpose.haulage(battle)
    }

    fn promise(&self, battle: &Battle, unit: UnitId, targets: &[UnitId]) -> Score {
        let combatant = battle.unit(unit);
        let mut tempo =
            if battle.side_of(unit) == Some(self.side) { OWN_TEMPO } else { ENEMY_TEMPO };
        if !combatant.can_activate() {
            tempo *= ONCE_ACTIVATED;
        }
        if combatant.readied.0.is_some() && battle.can_react(unit, Reaction::Readied) {
            tempo += READIED;
        }
        tempo * targets.iter().map(|&target| prospect(battle, unit, target)).fold(0.0, Score::max)
    }

    /// What it costs that `unit` stands where it does, and not at its post.
    fn lag(&self, battle: &Battle, unit: UnitId) -> Score {
        let (combatant, purpose) = (battle.unit(unit), self.purpose);
        let space = combatant.space;
        let from_post = match purpose.post(unit) {
            _ if battle.side_of(unit).is_none() => 0.0,
            Post::Fight => self.lag_behind_the_fight(battle, unit),
            Post::Stay => 0.0,
            Post::Go { way, slack, is_urgent, .. } => {
                let gap = (purpose.ways[way].gap(battle, space) - slack).max(0.0);
                gap * if is_urgent { purpose.haste } else { SENTRY }
            }
            Post::Haul(haul) if combatant.burden.0 == Some(purpose.hauls[haul].load) => 0.0,
            Post::Haul(haul) => purpose.haste * purpose.hauls[haul].fetch.gap(battle, space),
        };
        let by_a_keg = || battle.board().neighbours(space).any(|near| battle.is_keg(near));
        let perils = [
            (MENACED, purpose.menace.contains(space)),
            (BY_A_KEG, !battle.level().kegs.is_empty() && by_a_keg()),
        ];
        let perils = perils.into_iter().filter(|&(_, applies)| applies && combatant.is_able());
        from_post + perils.map(|(cost, _)| cost).sum::<Score>()
    }

    fn lag_behind_the_fight(&self, battle: &Battle, unit: UnitId) -> Score {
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
        share * self.urgency * self.purpose.fight.gap(battle, space)
    }
}
