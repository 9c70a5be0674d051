//! Playing with a module on: which ploys to try.

use smallvec::SmallVec;

use super::{Habit, lookahead::Plan, planner::Planner, plans::ScoredPlan};
use crate::rules::*;

/// From how many of the best attacks each style is tried.
const STYLED: usize = 3;

/// Greedy play spends nothing on a defence, but it will not fall for want of trying.
pub(super) fn plain_defence(battle: &Battle) -> Order {
    let catch = Order::Ploy(Ploy::plain(PloyKind::Catch));
    battle.check(&catch).unwrap_or(Order::Decline)
}

/// Greedy play's one ploy: a blade when it is Engaged with nothing to fire, or else a Loaded gun.
pub(super) fn rearming(battle: &Battle, unit: UnitId) -> Option<Order> {
    let activation = battle.activation()?;
    let is_a_blade = |weapon: &Weapon| weapon.powder.is_none();
    let kind = battle.level().ploys().find(|kind| kind.needs() == Needs::Weapon)?;
    let mut stowed = battle.unit(unit).arms.iter().skip(battle.most_at_hand());
    let wanted = match battle.is_engaged(unit) {
        _ if battle.at_hand(unit).any(Weapon::is_loaded) => None,
        true if battle.at_hand(unit).any(|weapon| is_a_blade(&weapon)) => None,
        true => stowed.find(is_a_blade),
        false => stowed.find(|weapon| weapon.is_loaded() && !activation.move_spent),
    };
    let order = Order::Ploy(Ploy { kind, object: Object::Weapon(wanted?.kind) });
    (!activation.action_spent && battle.check(&order).is_ok()).then_some(order)
}

impl Planner<'_> {
    /// The ploys that could be given now, of the kinds that are `wanted`.
    pub fn ploys(&mut self, battle: &Battle, wanted: impl Fn(PloyKind) -> bool) -> Vec<Order> {
        let mut orders = Vec::new();
        for kind in battle.level().ploys().filter(|&kind| wanted(kind)) {
            battle.legal_of(OrderKind::Ploy(kind), &mut self.scratch.routes, &mut orders);
        }
        orders.retain(|order| self.would_give(battle, order));
        orders
    }

    /// Tries each ploy alone, and before the `best` plan that has none. A ploy that is better
    /// left until after a Move is found then.
    pub fn ploy_plans(&mut self, battle: &Battle, best: Plan, found: &mut dyn FnMut(ScoredPlan)) {
        let sets_off = matches!(best.first(), Some(Order::Travel(..)));
        let rolls = matches!(best.first(), Some(Order::Attempt(_) | Order::Reload(_)));
        self.style_plans(battle, best, found);
        self.rescues(battle, found);
        // A stowed weapon has no plain attack to be styled.
        for order in self.ploys(battle, |kind| !kind.is_a_style() || kind == PloyKind::OffHand) {
            let (Order::Ploy(Ploy { kind, .. }), alone) = (order, Plan::of(order)) else {
                continue;
            };
            let before_the_best = best.orders().fold(alone, Plan::then);
            let plan = match kind {
                PloyKind::Push => rolls.then_some(before_the_best),
                PloyKind::Support | PloyKind::Steady | PloyKind::Hedge if rolls => {
                    Some(before_the_best)
                }
                PloyKind::Disengage => sets_off.then_some(before_the_best),
                PloyKind::Recover => Some(alone.then(Order::Ploy(Ploy::plain(PloyKind::Rally)))),
                PloyKind::Surge => self.surge(battle, order),
                PloyKind::Charge | PloyKind::MountedCharge | PloyKind::Swoop => {
                    let heedless = Plan::of(Order::Ploy(Ploy::plain(PloyKind::GoHeedless)));
                    let aggressive = Plan::of(Order::Ploy(Ploy::plain(PloyKind::GoAggressive)));
                    [heedless, aggressive]
                        .into_iter()
                        .for_each(|it| self.weigh(battle, it.then(order), found));
                    Some(alone)
                }
                // A plain attack is given its style directly.
                _ if kind.is_an_attitude() => None,
                _ => Some(alone),
            };
            plan.into_iter().for_each(|plan| self.weigh(battle, plan, found));
        }
    }

    /// Tries each style on the best few attacks, and on a Ready if that is the `best` plan.
    fn style_plans(&mut self, battle: &Battle, best: Plan, found: &mut dyn FnMut(ScoredPlan)) {
        let Some((unit, side)) = battle.active().zip(battle.deciding_side()) else { return };
        if self.is_denied(battle, Habit::Ploys) || !battle.has(Module::Options) {
            return;
        }
        let mut attacks = SmallVec::<[Order; STYLED]>::new();
        self.best_attempts(battle, unit, side, STYLED, &mut attacks);
        let ready = best.first().filter(|order| matches!(order, Order::Ready(_)));
        for plain in attacks.into_iter().chain(ready) {
            for styled in battle.level().ploys().filter_map(|kind| plain.in_style(kind)) {
                self.weigh(battle, Plan::of(styled), found);
            }
        }
    }

    /// Tries going to each Broken ally, to Treat and Revive it.
    fn rescues(&mut self, battle: &Battle, found: &mut dyn FnMut(ScoredPlan)) {
        let Some((unit, side)) = battle.active().zip(battle.deciding_side()) else { return };
        if self.is_denied(battle, Habit::Ploys) || !battle.has(Module::Momentum) {
            return;
        }
        let revive = Order::Ploy(Ploy::plain(PloyKind::Revive));
        for patient in battle.level().units().filter(|&it| battle.side_of(it) == Some(side)) {
            if battle.unit(patient).is_able() || battle.unit(patient).at().is_none() {
                continue;
            }
            let (treat, mut way) = (Order::Attempt(Attempt::Treat(patient)), None);
            self.weigh(battle, Plan::of(treat).then(revive), found);
            let is_beside = |end: &Space| end.distance(battle.unit(patient).space) == Distance(1);
            battle.legal_paths(unit, Gait::Move, &mut self.scratch.routes, &mut |path| {
                let is_shorter = way.is_none_or(|known: Path| path.len() < known.len());
                way =
                    if is_shorter && path.last().is_some_and(is_beside) { Some(path) } else { way };
            });
            if let Some(going) = way.map(|path| Order::Travel(Gait::Move, path, None)) {
                self.weigh(battle, Plan::of(going).then(treat).then(revive), found);
            }
        }
    }

    fn surge(&mut self, battle: &Battle, order: Order) -> Option<Plan> {
        let (unit, side, mut sprint) = (battle.active()?, battle.deciding_side()?, None);
        self.suppose(battle, &order, |planner, surged| sprint = planner.sprint(surged, unit, side));
        sprint.map(|(_, sprint)| Plan::of(order).then(sprint))
    }
}
