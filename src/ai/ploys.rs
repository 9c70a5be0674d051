//! Playing with a module on: what its state is worth, and which ploys to try.

use smallvec::SmallVec;

use super::{judge::Judge, lookahead::Plan, mind::Mind, plans::Prospect, weights::Score};
use crate::rules::*;

/// What a point of Strain costs, what Fatigue does on top, and what a point of Momentum is worth.
const STRAIN: Score = 2.5;
const FATIGUE: Score = 14.0;
const MOMENTUM: Score = 3.0;
/// What it is worth to keep what can be done only once in a battle.
const ONCE: Score = 12.0;
/// What each +1 on some later attack is worth, and each step of its Effect.
const EDGE: Score = 4.0;
const STEP: Score = 8.0;
/// What an Action is worth, and a shield or armour, and what a cut that will Wound costs.
const ACTION: Score = 28.0;
const GEAR: Score = 20.0;
const BLEEDING: Score = 30.0;
/// What it is worth to lie in wait for something likely.
const VIGIL: Score = 10.0;
/// From how many of the best attacks each style is tried.
const STYLED: usize = 3;
/// About how much of an attack's harm each −1 takes away.
const PARRIED: f32 = 0.18;

impl Judge<'_> {
    /// The modules' part of the position, for the judge's own side.
    pub fn reserves(&self, battle: &Battle) -> Score {
        if !battle.level().modules().any() || battle.verdict().is_some() {
            return 0.0;
        }
        let of_side = |side: Side| {
            let units = battle.able_of(side).map(|unit| reserves_of(battle, unit));
            self.credit(
                Some(side),
                units.sum::<Score>() + MOMENTUM * Score::from(battle.momentum(side).0),
            )
        };
        let fuses = battle.flow().impetus.fuses.into_iter().flatten();
        Side::BOTH.map(of_side).iter().sum::<Score>()
            + fuses.map(|keg| self.blast(battle, keg)).sum::<Score>()
    }

    /// Those beside a lit keg who have no Activation left cannot get away.
    fn blast(&self, battle: &Battle, keg: Space) -> Score {
        let near = battle.board().neighbours(keg).filter_map(|space| battle.able_at(space));
        let loss = |unit: UnitId| {
            let share = if battle.unit(unit).can_activate() { 0.1 } else { 1.0 };
            self.credit(
                self.valuer.patron(unit),
                -share * self.valuer.loss(battle, unit, Some(Harm::Wounded)),
            )
        };
        near.map(loss).sum()
    }
}

fn reserves_of(battle: &Battle, unit: UnitId) -> Score {
    let combatant = battle.unit(unit);
    let boon = |kind| {
        let rules = battle.ploy(kind);
        EDGE * Score::from(rules.modifier) + STEP * Score::from(rules.steps)
    };
    let hindrance = |kind| EDGE * Score::from(battle.ploy(kind).hinders);
    let edges = combatant.edges.iter().map(|ploy| match ploy.kind {
        PloyKind::Direct | PloyKind::Resolve => -ONCE,
        PloyKind::Outmanoeuvre | PloyKind::Assisted | PloyKind::WellAssisted => boon(ploy.kind),
        // Whoever has not yet acted looks more of a threat than it is.
        PloyKind::Pass => -ONCE,
        PloyKind::Insight if battle.has_armour(unit) => -EDGE,
        PloyKind::Stunned => -ACTION,
        PloyKind::Bleeding if combatant.condition == Condition::Strained => -BLEEDING,
        PloyKind::BrokenArmour | PloyKind::BrokenShield => -GEAR,
        PloyKind::TakeAim if battle.at_hand(unit).any(Weapon::is_loaded) => boon(ploy.kind),
        PloyKind::Consider | PloyKind::Considered => boon(PloyKind::Considered) / 2.0,
        PloyKind::GiveGround => hindrance(ploy.kind),
        PloyKind::Trigger if combatant.readied.0.is_some() => boon(ploy.kind) / 2.0,
        PloyKind::Distract | PloyKind::ComplexFeint => -hindrance(ploy.kind),
        PloyKind::Feinted => -EDGE * Score::from(battle.ploy(ploy.kind).against),
        PloyKind::Timed | PloyKind::Receive | PloyKind::Bodyguard => vigil(battle, unit, ploy),
        _ => 0.0,
    });
    edges.sum::<Score>()
        - STRAIN * Score::from(combatant.strain.0)
        - FATIGUE * Score::from(battle.is_fatigued(unit))
        - EDGE * Score::from(combatant.steed.0 as u8)
}

/// What it is worth to be waiting for an enemy who is still to act, and is placed to oblige.
fn vigil(battle: &Battle, unit: UnitId, ploy: Ploy) -> Score {
    let own = battle.unit(unit);
    let obliges = |enemy: UnitId| {
        let there = battle.unit(enemy).space;
        let (gap, stride) = (own.space.distance(there).0, battle.move_points(enemy).0);
        let is_faced = is_ahead(own.space, own.facing.0, there);
        match ploy.target().map(|ward| battle.unit(ward)) {
            Some(ward) => ward.condition > own.condition && gap <= 2 * stride,
            None if ploy.kind == PloyKind::Timed => battle.threatens(unit, there),
            None => {
                is_faced
                    && (4..=stride + 1).contains(&gap)
                    && !battle.at_hand(enemy).any(Weapon::is_loaded)
            }
        }
    };
    let is_ready = own.reaction.0 || ploy.kind == PloyKind::Receive;
    let mut enemies = battle.enemies_of(unit).filter(|&enemy| battle.unit(enemy).can_activate());
    VIGIL * Score::from(is_ready && enemies.any(obliges))
}

/// Instinct spends nothing on a defence, but it will not fall for want of trying.
pub(super) fn plain_defence(battle: &Battle) -> Order {
    let catch = Order::Ploy(Ploy::plain(PloyKind::Catch));
    battle.check(&catch).unwrap_or(Order::Decline)
}

/// The share of the usual harm that `unit` can expect from an attack.
#[inline]
pub(super) fn openness(battle: &Battle, unit: UnitId) -> f32 {
    if !battle.level().modules().any() {
        return 1.0;
    }
    let against = battle.unit(unit).edges.iter().map(|edge| match edge.kind {
        PloyKind::Defend => battle.ploy(battle.way_of_defending(unit)).modifier,
        PloyKind::Brace => battle.ploy(edge.kind).modifier,
        kind => battle.ploy(kind).against,
    });
    1.0 + PARRIED * f32::from(against.sum::<i8>().clamp(-Modifiers::MOST, Modifiers::MOST))
}

/// Instinct's one ploy: a blade when it is Engaged with nothing to fire, or else a Loaded gun.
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

impl Mind<'_> {
    pub fn would_give(&self, order: &Order) -> bool {
        !self.desk.abstains
            || !matches!(order, Order::Ploy(ploy) if ploy.kind.needs() != Needs::Weapon)
    }

    /// The ploys that could be given now, of the kinds that are `wanted`.
    pub fn ploys(&mut self, battle: &Battle, wanted: impl Fn(PloyKind) -> bool) -> Vec<Order> {
        let mut orders = Vec::new();
        for kind in battle.level().ploys().filter(|&kind| wanted(kind)) {
            battle.legal_of(OrderKind::Ploy(kind), &mut self.desk.routes, &mut orders);
        }
        orders.retain(|order| self.would_give(order));
        orders
    }

    /// Tries each ploy alone, and before the `best` plan that has none. A ploy that is better
    /// left until after a Move is found then.
    pub fn ploy_plans(&mut self, battle: &Battle, best: Plan, found: &mut dyn FnMut(Prospect)) {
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
                PloyKind::Support | PloyKind::Steady if rolls => Some(before_the_best),
                PloyKind::Disengage => sets_off.then_some(before_the_best),
                PloyKind::Recover => Some(alone.then(Order::Ploy(Ploy::plain(PloyKind::Rally)))),
                PloyKind::Surge => self.surge(battle, order),
                _ => Some(alone),
            };
            plan.into_iter().for_each(|plan| self.weigh(battle, plan, found));
        }
    }

    /// Tries each style on the best few attacks, and on a Ready if that is the `best` plan.
    fn style_plans(&mut self, battle: &Battle, best: Plan, found: &mut dyn FnMut(Prospect)) {
        let Some((unit, side)) = battle.active().zip(battle.deciding_side()) else { return };
        if self.desk.abstains || !battle.has(Module::Options) {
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

    /// Tries going to each Unstable ally, to Treat and Revive it.
    fn rescues(&mut self, battle: &Battle, found: &mut dyn FnMut(Prospect)) {
        let Some((unit, side)) = battle.active().zip(battle.deciding_side()) else { return };
        if self.desk.abstains || !battle.has(Module::Momentum) {
            return;
        }
        let revive = Order::Ploy(Ploy::plain(PloyKind::Revive));
        for patient in battle.level().units().filter(|&it| battle.side_of(it) == Some(side)) {
            if battle.unit(patient).unstable.0.is_none() {
                continue;
            }
            let (treat, mut way) = (Order::Attempt(Attempt::Treat(patient)), None);
            self.weigh(battle, Plan::of(treat).then(revive), found);
            let is_beside = |end: &Space| end.distance(battle.unit(patient).space) == Distance(1);
            battle.legal_paths(unit, Gait::Move, &mut self.desk.routes, &mut |path| {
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
        self.suppose(battle, &order, |mind, surged| sprint = mind.sprint(surged, unit, side));
        sprint.map(|(_, sprint)| Plan::of(order).then(sprint))
    }
}
