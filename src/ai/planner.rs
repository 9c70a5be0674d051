//! An evaluator at work, and the memory that it works in.

use super::{
    Habit, Habits, destination::DestinationEstimate, evaluation::Evaluator, greedy::KnownMove,
    weights::Score,
};
use crate::rules::{Battle, Gait, Order, Routes};

/// Memory that is reused from one thought to the next, so that a search allocates nothing.
pub(super) struct SearchScratch {
    pub routes: Routes,
    /// What has last been scouted.
    pub gait: Gait,
    pub guesses: Vec<DestinationEstimate>,
    pub known_move: Option<KnownMove>,
    /// For Moves and Actions to try, and for ranking attempts.
    pub lists: [Vec<Order>; 2],
    pub attempts: Vec<(Score, Order)>,
    /// How much work has been done. Searches are limited by this and not by the clock, so that they
    /// repeat exactly.
    pub effort: u64,
    /// What it does without.
    pub denied: Habits,
    copies: Vec<Battle>,
}

impl Default for SearchScratch {
    fn default() -> Self {
        Self {
            routes: Routes::default(),
            gait: Gait::Move,
            guesses: Vec::new(),
            known_move: None,
            lists: Default::default(),
            attempts: Vec::new(),
            effort: 0,
            denied: Habits::default(),
            copies: Vec::new(),
        }
    }
}

pub(super) struct Planner<'a> {
    pub evaluator: &'a Evaluator<'a>,
    pub scratch: &'a mut SearchScratch,
}

impl Planner<'_> {
    /// Whether whoever must decide could give `order`. The enemy is taken to be denied nothing.
    pub fn would_give(&self, battle: &Battle, order: &Order) -> bool {
        !(self.scratch.denied.include(battle, order) && self.is_own_decision(battle))
    }

    pub fn is_denied(&self, battle: &Battle, habit: Habit) -> bool {
        self.scratch.denied.has(habit) && self.is_own_decision(battle)
    }

    fn is_own_decision(&self, battle: &Battle) -> bool {
        battle.deciding_side() == Some(self.evaluator.side)
    }
    /// Lets `think` do as it likes with a copy of `battle`.
    pub fn imagine<T>(
        &mut self,
        battle: &Battle,
        think: impl FnOnce(&mut Self, &mut Battle) -> T,
    ) -> T {
        let mut copy = self.scratch.copies.pop().unwrap_or_else(|| battle.clone());
        copy.clone_from(battle);
        let thought = think(self, &mut copy);
        copy.give_up_board();
        self.scratch.copies.push(copy);
        thought
    }
}

/// The first of those that score highest.
pub(super) fn best_of<T>(scored: impl IntoIterator<Item = (f32, T)>) -> Option<(f32, T)> {
    scored.into_iter().reduce(|best, next| if next.0 > best.0 { next } else { best })
}
