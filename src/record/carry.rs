//! Playing a record's decisions again on a changed level.

use std::sync::Arc;

use super::Record;
use crate::{
    notation::{read_order, write_order},
    rules::{Dice, Level, NoWitness},
};

impl Record {
    /// The same seed and orders on `level`, up to the first that it refuses; and how many are left.
    pub fn carried_to(&self, level: Arc<Level>) -> (Self, usize) {
        let level = Level::played_with(level, self.level().chosen_modules());
        let orders: Vec<_> = (1..=self.place()).filter_map(|at| self.decision_before(at)).collect();
        let mut record = Self::new(Arc::clone(&level), Dice::seeded(self.seed()));
        let mut battle = record.battle();
        record.open(&mut battle, &mut NoWitness);
        // By way of the notation, since a unit's place in the level may have changed.
        let stands = |(_, order): &&_| {
            let order = read_order(&level, &write_order(self.level(), order));
            order.is_ok_and(|order| record.step(&mut battle, &order, &mut NoWitness).is_ok())
        };
        let carried = orders.iter().take_while(stands).count();
        (record, orders.len() - carried)
    }
}
