//! The one way in which a bot grows impatient. Whoever first steps out before loaded guns is shot, so a
//! look ahead always prefers to wait, and something must outweigh that as the rounds go by.

use super::weights::Weights;
use crate::rules::{Battle, Ending, Side, Temper, Weapon};

/// Pressure builds up over so many rounds, however many the level allows.
const PATIENCE: u16 = 8;
const WARY_PATIENCE: u16 = 11;
/// What it rises to for a side that has a fight on its hands, or would win by waiting.
const AT_EASE: f32 = 0.22;
/// What it rises to by the last round, for a side that would then lose.
const LOSING: f32 = 0.7;
/// A bold side never feels less.
const BOLD: f32 = 0.4;
/// How much of the usual fear a bold side has, and a wary one.
const BOLD_FEAR: f32 = 0.8;
const WARY_FEAR: f32 = 1.3;

/// From 0, for a side with time in hand, to 1, at which it is fearless. A stand-off that goes on even
/// then raises it to 4, as a shot that hurts ends a Move, and the fearless too need a reason to try.
#[derive(Clone, Copy)]
pub(super) struct Pressure(pub f32);

impl Pressure {
    pub fn on(battle: &Battle, side: Side) -> Self {
        let (round, last) = (f32::from(battle.round().0), battle.level().last_round.0);
        let (temper, ahead) =
            (battle.level().side(side).temper, battle.verdict_on_time(Ending::Time).winner);
        let enemies = || battle.able_of(side.enemy());
        let waiting = enemies().filter(|&enemy| {
            !battle.is_engaged(enemy) && !battle.unit(enemy).arms.iter().any(Weapon::is_fired)
        });
        let lull = waiting.count() as f32 / enemies().count().max(1) as f32;
        let patience = if temper == Some(Temper::Wary) { WARY_PATIENCE } else { PATIENCE };
        let stand_off = lull * lull * (round / f32::from(patience)).clamp(1.0, 2.0).powi(2);
        let height = match ahead {
            Some(winner) if winner == side => AT_EASE,
            Some(_) => stand_off.max(AT_EASE + (LOSING - AT_EASE) * round / f32::from(last)),
            None => stand_off.max(AT_EASE),
        };
        let gone = (round / f32::from(last.min(patience))).min(1.0);
        Self((height * gone * gone).max(if temper == Some(Temper::Bold) { BOLD } else { 0.0 }))
    }

    pub fn is_felt(self) -> bool {
        self.0 > AT_EASE
    }

    /// The weights with less fear in them, and less content at being in range. An enemy's Ready
    /// counts in full, so that drawing its fire is still a gain.
    pub fn applied_to(self, weights: &Weights, temper: Option<Temper>) -> Weights {
        let boldness = ((self.0 - AT_EASE) / (1.0 - AT_EASE)).clamp(0.0, 1.0);
        let fear = (1.0 - boldness * boldness)
            * match temper {
                Some(Temper::Bold) => BOLD_FEAR,
                Some(Temper::Wary) => WARY_FEAR,
                None => 1.0,
            };
        Weights {
            enemy_fresh: fear * weights.enemy_fresh,
            enemy_spent: fear * weights.enemy_spent,
            ready_toll: fear * weights.ready_toll,
            in_range: weights.in_range + boldness * (1.0 - weights.in_range),
            ..weights.clone()
        }
    }
}
