//! How hard each combatant is drawn to its post. It is harder as time runs out, so that no one dithers.

use super::{
    goals::open_goals,
    post::{Post, PostReason},
    strategy::Strategy,
    weights::Score,
};
use crate::rules::*;

/// Of each point by which a unit falls short of its role.
pub(super) const ROLE_SHORTFALL: Score = 16.0;

/// Haste is at its greatest after so many rounds, however many the level allows; and impatience.
const LONG_ENOUGH: u16 = 12;
const PATIENT_ROUNDS: u16 = 20;

/// The points that someone can expect to gain in a round, and with a load.
const PACE: f32 = 5.0;
const LADEN_PACE: f32 = 2.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Urgency {
    /// The Score of each point nearer its post, and of each that its load is nearer home.
    pub slope: Score,
    pub carriage: Score,
    /// How near is near enough. For one who has only to fight, it is the range of its long gun.
    pub slack: f32,
}

impl Strategy<'_> {
    /// It goes by the middle one of those who have only to fight, so a few who lag hold no one back.
    pub(super) fn front_line(&self, battle: &Battle) -> f32 {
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
        middle.map_or(0.0, |gap| gap - self.weights.vanguard * f32::from(battle.round().0))
    }

    pub(super) fn set_course(&self, battle: &Battle, unit: UnitId) -> Urgency {
        let (weights, level, space) = (self.weights, battle.level(), battle.unit(unit).space);
        let (round, last) = (battle.round().0, level.last_round.0);
        let time_gone = (f32::from(round) / f32::from(last.min(LONG_ENOUGH))).min(1.0);
        let zeal = if matches!(battle.role(unit), Some(Role::Objective)) { 2.0 } else { 1.0 };
        let haste = |rounds_needed: f32| {
            let lateness = (rounds_needed / f32::from(last - round + 1)).min(1.5);
            zeal * (weights.haste + weights.hurry * time_gone + weights.lateness * lateness)
        };
        let towards = |slope, slack| Urgency { slope, slack, carriage: 0.0 };
        match self.post(unit) {
            _ if battle.side_of(unit) != Some(self.side) => Urgency::default(),
            Post::Fight => {
                let would_lose =
                    battle.verdict_on_time(Ending::Time).winner == Some(self.side.enemy());
                let pressed =
                    weights.pressed * f32::from(would_lose) * f32::from(round) / f32::from(last);
                let impatience = weights.impatience * f32::from(round.min(PATIENT_ROUNDS));
                towards(weights.urgency + impatience + pressed, long_range(battle, unit))
            }
            Post::Stay | Post::Shun(_) => towards(ROLE_SHORTFALL, 0.0),
            Post::Go { slack, why: PostReason::Sentry, .. } => {
                towards(zeal * weights.sentry, slack)
            }
            Post::Go {
                slack,
                why: PostReason::Duty | PostReason::Garrison | PostReason::Flight,
                ..
            } => towards(ROLE_SHORTFALL, slack),
            Post::Go { way, slack, why } => {
                let share = if why == PostReason::Exit { weights.flight } else { 1.0 };
                towards(share * haste(self.ways[way].gap(battle, space) / PACE), slack)
            }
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
                Urgency { slope, carriage: share * slope, slack: 0.0 }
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
