//! How often each ploy could have been given, and how often it was.

use serde::{Deserialize, Serialize};

use crate::rules::{Battle, Decision, Order, OrderKind, PloyKind, Routes};

/// A chance is an Activation in which the ploy was legal at some point, or a question that it could
/// answer.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct PloyUsage {
    pub open: u64,
    pub taken: u64,
}

/// Remembers what the Activation in hand has been counted for.
#[derive(Default)]
pub(super) struct Chances {
    open: Vec<PloyKind>,
    taken: Vec<PloyKind>,
    routes: Routes,
    legal: Vec<Order>,
}

impl Chances {
    /// Counts the decision that `order` is about to answer. `uptakes` is by [`PloyKind`].
    pub fn count(&mut self, battle: &Battle, order: &Order, uptakes: &mut [PloyUsage]) {
        if matches!(order, Order::Activate(_)) {
            self.open.clear();
            self.taken.clear();
        }
        let is_a_question = !matches!(battle.decision(), Some(Decision::Act(_)));
        let is_fresh = |counted: &mut Vec<PloyKind>, kind| {
            let is_first = !is_a_question && !counted.contains(&kind);
            counted.extend(is_first.then_some(kind));
            is_first || is_a_question
        };
        let given = battle.check(order).map(|order| order.kind());
        for kind in battle.level().ploys() {
            self.legal.clear();
            battle.legal_of(OrderKind::Ploy(kind), &mut self.routes, &mut self.legal);
            let usage = &mut uptakes[kind as usize];
            usage.open += u64::from(!self.legal.is_empty() && is_fresh(&mut self.open, kind));
            let is_given = given == Ok(OrderKind::Ploy(kind));
            usage.taken += u64::from(is_given && is_fresh(&mut self.taken, kind));
        }
    }
}
