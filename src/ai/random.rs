//! The `random` player: a kind of order, and then an order of that kind.

use smallvec::SmallVec;

use crate::{
    random::Random,
    rules::{Battle, Decision, Direction, Gait, Order, OrderKind, Path, Routes},
};

/// Memory that is reused from one decision to the next.
#[derive(Default)]
pub(super) struct RandomScratch {
    routes: Routes,
    orders: Vec<Order>,
}

impl RandomScratch {
    pub fn draw(&mut self, battle: &Battle, random: &mut Random) -> Option<Order> {
        let mut kinds: SmallVec<[_; 64]> = match battle.decision()? {
            Decision::Activate(_) => SmallVec::from_slice(&[OrderKind::Activate]),
            _ => {
                let mut kinds = SmallVec::from_slice(OrderKind::ALL);
                kinds.extend(battle.level().ploys().map(OrderKind::Ploy));
                kinds
            }
        };
        while !kinds.is_empty() {
            let kind = kinds.swap_remove(random.below(kinds.len()));
            if let Some(order) = self.draw_of(battle, kind, random) {
                return Some(order);
            }
        }
        None
    }

    fn draw_of(&mut self, battle: &Battle, kind: OrderKind, random: &mut Random) -> Option<Order> {
        let unit = battle.check_kind(kind).ok()?.unit();
        // There are hundreds of walks, so only the one that is drawn is spelled out.
        if let (OrderKind::Travel(gait), Some(unit)) = (kind, unit)
            && !gait.is_one_step()
        {
            let is_free = self.routes.survey(battle, unit, gait).is_ok();
            let count = if is_free { self.routes.best().count() } else { 0 }
                + usize::from(gait == Gait::Move);
            let route = (count > 0).then(|| self.routes.best().nth(random.below(count)))?;
            let path = route.map_or_else(Path::default, |route| self.routes.path(route));
            return Some(Order::Travel(gait, path, Some(Direction::ALL[random.below(8)])));
        }
        self.orders.clear();
        battle.legal_of(kind, &mut self.routes, &mut self.orders);
        (!self.orders.is_empty()).then(|| self.orders[random.below(self.orders.len())])
    }
}
