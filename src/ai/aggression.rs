//! Breaking a stand-off. Whoever first steps out before loaded guns is shot, so a look ahead always
//! prefers to wait. A side that will not win by waiting must grow bolder instead.

use super::weights::{Score, Weights};
use crate::rules::{Battle, Ending, Side, Weapon};

/// Aggression begins after so many rounds, and takes so many more to reach its height.
const APPROACH: f32 = 3.0;
const GATHERING: f32 = 5.0;

/// At its height, each point nearer the enemy is worth so much more. A shot that hurts ends a Move,
/// so even the fearless need a reason to step into a lane.
const RESOLVE: Score = 8.0;

/// From 0, for a side with time in hand or a fight on its hands, to 1.
#[derive(Clone, Copy)]
pub(super) struct Aggression(f32);

impl Aggression {
    pub fn of(battle: &Battle, side: Side) -> Self {
        if battle.verdict_on_time(Ending::Time).winner == Some(side) {
            return Self(0.0);
        }
        let enemies = || battle.able_of(side.enemy());
        let waiting = enemies().filter(|&enemy| {
            !battle.is_engaged(enemy) && !battle.unit(enemy).arms.iter().any(Weapon::is_fired)
        });
        let lull = waiting.count() as f32 / enemies().count().max(1) as f32;
        let gathered = ((f32::from(battle.round().0) - APPROACH) / GATHERING).clamp(0.0, 1.0);
        Self(gathered * lull * lull)
    }

    /// The weights with less fear in them, and less content at being in range. An enemy's Ready
    /// counts in full, so that drawing its fire is still a gain.
    pub fn bolder_weights(self, weights: &Weights) -> Weights {
        let fear = 1.0 - self.0;
        Weights {
            enemy_fresh: fear * weights.enemy_fresh,
            enemy_spent: fear * weights.enemy_spent,
            ready_toll: fear * weights.ready_toll,
            in_range: weights.in_range + self.0 * (1.0 - weights.in_range),
            urgency: weights.urgency + self.0 * RESOLVE,
            vanguard: weights.vanguard + self.0,
            ..weights.clone()
        }
    }

    /// How much more its own lag counts against the network, whose fear cannot be turned down.
    pub fn restlessness(self) -> f32 {
        10.0 * self.0 * self.0
    }
}
