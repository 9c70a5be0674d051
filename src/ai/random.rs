//! The `random` player: a kind of order, and then an order of that kind.

use rand::Rng;

use crate::rules::{Battle, Order, OrderKind, Routes};

pub(super) fn decide(battle: &Battle, whims: &mut impl Rng, routes: &mut Routes) -> Option<Order> {
    let mut pick = |count: usize| (whims.next_u64() % count as u64) as usize;
    let mut kinds = OrderKind::ALL.to_vec();
    let mut orders = Vec::new();
    while orders.is_empty() && !kinds.is_empty() {
        let kind = kinds.swap_remove(pick(kinds.len()));
        battle.legal_of(kind, routes, &mut orders);
    }
    orders.get(pick(orders.len().max(1))).copied()
}
