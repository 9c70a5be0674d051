//! How hard each combatant is drawn to its post. It is harder under pressure, so that no one dithers.

use super::{
    goals::open_goals,
    post::{Post, PostReason},
    strategy::Strategy,
    weights::Score,
};
use crate::rules::*;

/// Of each point by which a unit falls short of its role.
pub(super) const ROLE_SHORTFALL: Score = 16.0;

/// Under the most pressure, a fighter is drawn so many more points ahead of the middle of its side.
const RUSH: f32 = 16.0;

/// The points that someone can expect to gain in a round, and with a load.
const PACE: f32 = 5.0;
const LADEN_PACE: f32 = 2.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Urgency {
    /// The Score of each point nearer its post, and of each that its load is nearer home.
    pub slope: Score,
    pub carriage: Score,
    /// For one who has only to fight, the range of its long gun.
    pub range: f32,
}

impl Strategy<'_> {
    pub(super) fn set_urgencies(&mut self) {
        let battle = self.battle;
        for unit in battle.units_of(self.side) {
            let urgency = self.urgency_of(battle, unit);
            self.assignments[unit.index()].iter_mut().for_each(|own| own.urgency = urgency);
        }
        self.front_line = self.front_line(battle);
    }

    /// It goes by the middle one of those who have only to fight, so a few who lag hold no one back.
    fn front_line(&self, battle: &Battle) -> f32 {
        let has_more_to_do =
            |side| open_goals(battle, side).any(|(goal, _)| !matches!(goal, Goal::Rout));
        // In a race, whoever can get there first must.
        if Side::BOTH.into_iter().any(has_more_to_do) || battle.level().time_winner.is_some() {
            return 0.0;
        }
        let fighters = battle.able_of(self.side).filter(|&it| matches!(self.post(it), Post::Fight));
        let mut gaps: Vec<_> =
            fighters.map(|it| self.fight.gap(battle, battle.unit(it).space)).collect();
        gaps.sort_by(f32::total_cmp);
        let middle = gaps.get(gaps.len() / 2).filter(|_| gaps.len() > 2);
        middle.map_or(0.0, |gap| gap - self.weights.vanguard - RUSH * self.pressure.0)
    }

    fn urgency_of(&self, battle: &Battle, unit: UnitId) -> Urgency {
        let (weights, space) = (self.weights, battle.unit(unit).space);
        let (rounds_left, pressure) =
            (battle.level().last_round.0 - battle.round().0 + 1, self.pressure.0);
        let zeal = if matches!(battle.role(unit), Some(Role::Objective)) { 2.0 } else { 1.0 };
        let haste = |rounds_needed: f32| {
            let lateness = (rounds_needed / f32::from(rounds_left)).min(1.5);
            zeal * (weights.haste + weights.hurry * pressure.min(1.0) + weights.lateness * lateness)
        };
        let towards = |slope| Urgency { slope, ..Urgency::default() };
        match self.post(unit) {
            Post::Fight => Urgency {
                range: long_range(battle, unit),
                ..towards(weights.urgency + weights.impatience * pressure)
            },
            Post::Stay | Post::Shun => towards(ROLE_SHORTFALL),
            Post::Go { why, .. } => towards(match why {
                PostReason::Sentry | PostReason::Arms => zeal * weights.sentry,
                PostReason::Duty | PostReason::Garrison | PostReason::Flight => ROLE_SHORTFALL,
                PostReason::Errand | PostReason::Muster => {
                    haste(self.gap(battle, unit, space) / PACE)
                }
                PostReason::Exit => weights.flight * haste(self.gap(battle, unit, space) / PACE),
            }),
            Post::Haul(haul) => {
                let haul = &self.hauls[haul];
                let to_carry =
                    battle.space_of(haul.load).map_or(0.0, |load| haul.home.gap(battle, load));
                let slope = haste(haul.fetch.gap(battle, space) / PACE + to_carry / LADEN_PACE);
                let share = if matches!(haul.load, Load::Follower(_)) {
                    weights.care
                } else {
                    weights.carriage
                };
                Urgency { carriage: share * slope, ..towards(slope) }
            }
        }
    }
}

fn long_range(battle: &Battle, unit: UnitId) -> f32 {
    let guns =
        battle.unit(unit).arms.iter().filter_map(|weapon| battle.weapon(weapon.kind).firearm());
    let range =
        guns.filter(|gun| gun.long && !gun.scatter).map(|gun| gun.normal).max().unwrap_or_default();
    battle.level().visibility.map_or(range, |fog| range.min(fog.clear)).0.into()
}
