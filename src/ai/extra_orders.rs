//! The orders that cost neither the Move nor the Action: a Technique's, and handling at a Move's end.

use super::{planner::Planner, weights::Score};
use crate::rules::*;

/// No one takes an extra step to gain less than this.
const WORTH_A_STEP: Score = 1.0;

impl Planner<'_> {
    /// The best walk that a Technique allows, and how much better it is than standing still.
    pub fn extra_walk(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        side: Side,
    ) -> Option<(Score, Order)> {
        let gait = battle.extra_kinds().find_map(|kind| match kind {
            OrderKind::Travel(gait) if !gait.is_one_step() => Some(gait),
            _ => None,
        })?;
        self.best_walk(battle, unit, side, gait)
            .filter(|(gain, order)| *gain > WORTH_A_STEP && self.would_give(battle, order))
    }

    /// The door to open or the load to take up, if `unit`'s Move has left it the point for that.
    pub fn handling(&self, battle: &Battle, unit: UnitId, side: Side) -> Option<Order> {
        battle.extra_kinds().next()?;
        self.evaluator.strategy(side).task(battle, unit)
    }
}
