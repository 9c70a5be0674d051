//! Candidate plans for an Activation: a few good Moves, each with every Action that is worth a look.

use super::{
    devices::devices,
    evaluation::Judge,
    lookahead::after,
    prospect::{Score, attack_now},
    purpose::Post,
};
use crate::rules::*;

/// How many Moves are tried with each Action after them, and how many after an Action.
const MOVES_BEFORE: usize = 5;
const MOVES_AFTER: usize = 2;
/// How many targets are tried from one place.
const TARGETS: usize = 3;

/// A first guess at what passing one Strike costs, until the lookahead works it out.
const STRIKE: Score = 22.0;

/// A use of the Move or a Sprint, and where it would lead if nothing went wrong.
struct Going {
    order: Order,
    arrived: Battle,
    /// How good it is to stand there.
    place: Score,
    /// And how good to attack from there.
    attack: Score,
}

pub(super) struct Planner<'a> {
    pub judge: &'a Judge<'a>,
    pub routes: &'a mut Routes,
    pub unit: UnitId,
}

impl Planner<'_> {
    /// The first order of the best plan, and what that plan is worth.
    pub fn best(&mut self, battle: &Battle) -> (Order, Score) {
        let mut best = (Order::End, self.judge.expect(battle, &[Order::End]));
        let judge = self.judge;
        let mut weigh = |plan: &[Order]| {
            let score = judge.expect(battle, plan);
            if score > best.1 {
                best = (plan[0], score);
            }
        };
        if judge.purpose.should_leave(battle, self.unit) {
            weigh(&[Order::Leave]);
        }
        let mut moves = self.moves(battle);
        moves.sort_by(|one, other| other.place.total_cmp(&one.place));
        let retreats: Vec<_> = moves.iter().take(MOVES_AFTER).map(|going| going.order).collect();
        for &retreat in &retreats {
            weigh(&[retreat, Order::End]);
        }
        for action in self.actions(battle) {
            weigh(&[action, Order::End]);
            for &retreat in retreats.iter().filter(|_| !matches!(action, Order::Travel(..))) {
                weigh(&[action, retreat, Order::End]);
            }
        }
        if battle.activation().is_some_and(|activation| !activation.action_spent) {
            // The best place stays first, for a Reload, a Ready or a Sprint.
            moves.iter_mut().take(1).for_each(|going| going.attack = Score::MAX);
            moves.sort_by(|one, other| {
                (other.place + other.attack).total_cmp(&(one.place + one.attack))
            });
            for going in moves.iter().take(MOVES_BEFORE) {
                for action in self.actions(&going.arrived) {
                    weigh(&[going.order, action, Order::End]);
                }
            }
        }
        best
    }

    fn moves(&mut self, battle: &Battle) -> Vec<Going> {
        let mut orders = Vec::new();
        use OrderKind::{Aim, Carry, Drop, Lead, Low, Open, Stand, Take};
        for kind in [Low, Stand, Aim, Take, Open, Carry, Lead, Drop] {
            battle.legal_of(kind, self.routes, &mut orders);
        }
        // Anyone else would only have to open it again.
        if matches!(
            self.judge.purpose.post(self.unit),
            Post::Stay | Post::Go { is_urgent: false, .. }
        ) {
            battle.legal_of(OrderKind::Shut, self.routes, &mut orders);
        }
        // One with somewhere to be may have a friend in the way.
        if self.has_an_errand() && battle.check_kind(OrderKind::Swap).is_ok() {
            let swaps = battle.able_of(self.judge.side).map(|ally| Order::Swap(ally, None));
            orders.extend(swaps.filter(|order| battle.check(order).is_ok()));
        }
        let threatened = battle
            .enemies_of(self.unit)
            .any(|enemy| battle.could_strike_at(enemy, battle.unit(self.unit).space));
        for gait in [Gait::Move, Gait::Mount, Gait::Climb, Gait::Jump]
            .into_iter()
            .chain(threatened.then_some(Gait::Withdraw))
        {
            self.journeys(battle, gait, &mut orders);
        }
        orders.into_iter().filter_map(|order| self.going(battle, order)).collect()
    }

    fn has_an_errand(&self) -> bool {
        matches!(
            self.judge.purpose.post(self.unit),
            Post::Haul(_) | Post::Go { is_urgent: true, .. }
        )
    }

    /// Each destination, facing the nearest enemy, and each other enemy that is close.
    fn journeys(&mut self, battle: &Battle, gait: Gait, orders: &mut Vec<Order>) {
        if battle.check_kind(OrderKind::Travel(gait)).is_err() {
            return;
        }
        let start = battle.unit(self.unit).space;
        let mut enemies: Vec<_> =
            self.judge.enemies().iter().map(|&enemy| battle.unit(enemy).space).collect();
        battle.legal_paths(self.unit, gait, self.routes, &mut |path| {
            let end = path.last().copied().unwrap_or(start);
            enemies.sort_by_key(|&enemy| end.distance(enemy));
            let first = orders.len();
            orders.extend(enemies.is_empty().then_some(Order::Travel(gait, path, None)));
            for (rank, &enemy) in enemies.iter().enumerate() {
                let order = Order::Travel(gait, path, Some(end.direction_to(enemy)));
                if (rank == 0 || end.distance(enemy) <= Distance(2))
                    && !orders[first..].contains(&order)
                {
                    orders.push(order);
                }
            }
        });
    }

    fn going(&self, battle: &Battle, order: Order) -> Option<Going> {
        let (mut arrived, mut toll) = (after(battle, &order)?, 0.0);
        loop {
            if let Some(stakes) = arrived.pending_roll() {
                let [success, _, failure] = stakes.capability.chances();
                toll += Score::from(failure.ways);
                arrived.resolve_roll(success.dice, &mut Unwitnessed);
            } else if let Some(Decision::React(_, reaction)) = arrived.decision() {
                toll = if reaction == Reaction::Turn { toll } else { toll.max(STRIKE) };
                let answer =
                    if reaction == Reaction::Turn { Order::React(None) } else { Order::Decline };
                arrived.begin(&answer, &mut Unwitnessed).ok()?;
            } else {
                break;
            }
        }
        let lingers =
            if arrived.tile(arrived.unit(self.unit).space).is_hazard() { 40.0 } else { 0.0 };
        let attacks =
            self.judge.enemies().iter().filter_map(|&enemy| attack_now(&arrived, self.unit, enemy));
        Some(Going {
            order,
            place: self.judge.appraise(&arrived, self.unit) - toll - lingers,
            attack: attacks.fold(0.0, Score::max),
            arrived,
        })
    }

    fn actions(&mut self, battle: &Battle) -> Vec<Order> {
        let mut actions = self.attacks(battle);
        let can_attack = !actions.is_empty();
        devices(battle, self.judge, self.unit, &mut actions);
        let manoeuvres = Manoeuvre::ALL.map(OrderKind::Manoeuvre);
        let others = [
            OrderKind::Scatter,
            OrderKind::Reload,
            OrderKind::Escape,
            OrderKind::Treat,
            OrderKind::Work,
        ];
        for kind in others.into_iter().chain(manoeuvres) {
            battle.legal_of(kind, self.routes, &mut actions);
        }
        // The harmless are left alone.
        actions.retain(|order| !matches!(order, Order::Attempt(Attempt::Manoeuvre(_, target, _)) if battle.side_of(*target).is_none() && !self.judge.enemies().contains(target)));
        let allies = battle.able_of(self.judge.side).filter(|&ally| battle.is_engaged(ally));
        let help = allies.map(|ally| Order::Attempt(Attempt::Help(ally, Setup::Effect)));
        actions.extend(help.chain(self.ready(battle)).filter(|order| battle.check(order).is_ok()));
        if !can_attack || self.has_an_errand() {
            let mut sprints = Vec::new();
            self.journeys(battle, Gait::Sprint, &mut sprints);
            let goings = sprints.into_iter().filter_map(|order| self.going(battle, order));
            actions.extend(
                goings
                    .max_by(|one, other| one.place.total_cmp(&other.place))
                    .map(|going| going.order),
            );
        }
        actions
    }

    /// Each weapon, against the most promising targets.
    fn attacks(&self, battle: &Battle) -> Vec<Order> {
        let promising = |&enemy: &UnitId| Some((attack_now(battle, self.unit, enemy)?, enemy));
        let mut targets: Vec<_> = self.judge.enemies().iter().filter_map(promising).collect();
        targets.sort_by(|one, other| other.0.total_cmp(&one.0));
        let with_each_weapon = |(_, target)| {
            battle
                .unit(self.unit)
                .arms
                .kinds_or_unarmed()
                .map(move |weapon| Order::Attempt(Attempt::Attack(target, Some(weapon))))
        };
        let orders = targets.into_iter().take(TARGETS).flat_map(with_each_weapon);
        orders
            .filter(|order| {
                battle.check(order).is_ok_and(|checked| checked.kind() == OrderKind::Attack)
            })
            .collect()
    }

    /// An attack on whoever comes within the best range. It is not for one whose only guns are empty.
    fn ready(&self, battle: &Battle) -> Option<Order> {
        if battle.check(&Order::Reload(None)).is_ok()
            && !battle.unit(self.unit).arms.iter().any(Weapon::is_loaded)
        {
            return None;
        }
        let ranges =
            battle.unit(self.unit).arms.iter().filter(|weapon| !weapon.is_fired()).map(|weapon| {
                let rules = battle.weapon(weapon.kind);
                rules.firearm().map_or(rules.range(), |firearm| firearm.normal)
            });
        let trigger = Trigger::Within(ranges.max().unwrap_or(Distance(1)));
        Some(Order::Ready(Ready { action: ReadyAction::Attack(None), trigger }))
    }
}
