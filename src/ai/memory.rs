//! What one thread of a bot keeps from thought to thought. It only saves work: a bot that has lost it
//! decides the same.

use super::{
    Grade,
    evaluation::Evaluator,
    map_cache::MapCache,
    network::Network,
    planner::{Planner, SearchScratch},
    pressure::Pressure,
    weights::Weights,
};
use crate::rules::Battle;

#[derive(Default)]
pub(super) struct Memory {
    pub map_cache: Option<MapCache>,
    pub scratch: SearchScratch,
}

impl Memory {
    /// Sets up a planner for whoever must decide, and lets `think` use it.
    pub fn think<T>(
        &mut self,
        grade: Grade,
        weights: &Weights,
        battle: &Battle,
        think: impl FnOnce(&mut Planner) -> Option<T>,
    ) -> Option<T> {
        self.map_cache.take_if(|map_cache| !map_cache.is_of(battle));
        let map_cache = self.map_cache.get_or_insert_with(|| MapCache::of(battle));
        let side = battle.deciding_side()?;
        let weights =
            Pressure::on(battle, side).applied_to(weights, battle.level().side(side).temper);
        let mut evaluator = Evaluator::new(battle, side, map_cache, &weights);
        if matches!(grade, Grade::Captain | Grade::Marshal) {
            evaluator = evaluator.seeing_by(battle, Network::trained());
        }
        think(&mut Planner { evaluator: &evaluator, scratch: &mut self.scratch })
    }
}
