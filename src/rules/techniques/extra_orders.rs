//! Rule 13.2: a Technique may pay for an order, in place of the Move or the Action. The player gives
//! the order as usual.

use super::{Grant, Situation, TechniqueKind};
use crate::rules::{
    Allowance, Battle, DeedKind, Gait, Order, OrderKind, Points, UnitId, turn::flow::Activation,
};

/// A Technique that would pay for an order.
#[derive(Clone, Copy)]
pub(in crate::rules) struct ExtraOrder {
    pub technique: TechniqueKind,
    pub costs_the_move: bool,
    /// Whether it is used even though the usual part of the Activation is still unspent.
    pub comes_first: bool,
}

impl Battle {
    /// What would pay for `order`. With none given, it is enough that some order of the `kind` is
    /// covered.
    pub(in crate::rules) fn extra_order(
        &self,
        activation: Activation,
        kind: OrderKind,
        order: Option<&Order>,
    ) -> Option<ExtraOrder> {
        let (unit, walk) = (activation.unit, OrderKind::Travel(Gait::Move));
        let covers = |&listed: &DeedKind| {
            listed.order_kind() == Some(kind)
                && order.is_none_or(|order| self.deed_of(order).is(listed))
        };
        let fits = |grant: &Grant| {
            let Grant::Extra { orders, after, costs_the_move } = grant else { return false };
            orders.iter().any(covers)
                && (after.is_empty() || after.iter().any(|&it| activation.has_just_done(it)))
                && (kind != walk || activation.points_left > Points(0))
                && (!costs_the_move || self.afford(activation, walk, Allowance::Move).is_ok())
        };
        let open = self.find_grant(Situation::of(unit), fits)?;
        // Only now is it worth finding the stakes, which the circumstances may ask about.
        let open = match order {
            Some(&Order::Attempt(attempt)) => {
                let deed = self.stakes(unit, attempt).ok()?.deed;
                self.find_grant(Situation::rolling(unit, deed), fits)?
            }
            _ => open,
        };
        let &Grant::Extra { costs_the_move, .. } = open.grant else { return None };
        let comes_first = !costs_the_move && kind != walk;
        Some(ExtraOrder { technique: open.technique, costs_the_move, comes_first })
    }

    /// Whether a Technique could follow one of `unit`'s attacks or manoeuvres with another.
    pub(in crate::rules) fn may_attack_twice(&self, unit: UnitId) -> bool {
        let any_is_hostile = |deeds: &[DeedKind]| {
            let mut kinds = deeds.iter().filter_map(|deed| deed.order_kind());
            kinds.any(|it| {
                matches!(it, OrderKind::Attack | OrderKind::Scatter | OrderKind::Manoeuvre(_))
            })
        };
        let mut grants =
            self.techniques_of(unit).flat_map(|it| &self.level.data.technique(it).grants);
        grants.any(|grant| {
            matches!(grant, Grant::Extra { orders, after, .. }
                if any_is_hostile(orders) && (after.is_empty() || any_is_hostile(after)))
        })
    }

    /// Each kind of order that one of `activation`'s Techniques could ever pay for.
    pub(in crate::rules) fn granted_kinds(
        &self,
        activation: Activation,
    ) -> impl Iterator<Item = OrderKind> {
        let techniques = self.techniques_of(activation.unit);
        let grants = techniques.flat_map(|technique| &self.level.data.technique(technique).grants);
        let orders = grants.flat_map(|grant| match grant {
            Grant::Extra { orders, .. } => &orders[..],
            _ => &[],
        });
        orders.filter_map(|deed| deed.order_kind())
    }
}
