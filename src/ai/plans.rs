//! The plans worth playing out at a decision: for an Activation, a few good Moves, each with every
//! Action that deserves a look.

use smallvec::SmallVec;

use super::{
    Habit,
    detours::Detour,
    fighter::LineUp,
    greedy::KnownMove,
    lookahead::Plan,
    planner::{Planner, best_of},
    weights::Score,
};
use crate::rules::*;

/// How many plans are tried.
#[derive(Clone, Copy)]
pub(super) struct Breadth {
    /// How many places to attack from, and to stand in.
    pub assaults: usize,
    pub places: usize,
    /// How many attacks from each.
    pub attacks: usize,
    /// From how many of those places the rarer Actions are tried too.
    pub thorough: usize,
    /// How many kinds of [`Detour`], which only the network tries.
    pub detours: usize,
}

impl Breadth {
    /// Enough to tell what is to be feared, and for `veteran` to choose a combatant.
    pub const REPLY: Self = Self { thorough: 0, ..Self::QUICK };
    /// Enough to tell which combatant has the most to gain.
    pub const QUICK: Self = Self { assaults: 2, places: 1, attacks: 1, thorough: 1, detours: 1 };
    /// Enough for `veteran` while it is under no pressure, and for training.
    pub const BRISK: Self = Self { assaults: 4, places: 2, attacks: 2, thorough: 2, detours: 4 };
    pub const FULL: Self = Self { assaults: 8, places: 5, attacks: 3, thorough: 4, detours: 4 };
    pub const WIDE: Self = Self { assaults: 14, places: 10, attacks: 3, thorough: 8, detours: 4 };
}

/// How many combatants are considered for the next Activation.
const CONSIDERED: usize = 7;

/// A plan, and what can be expected of it by the end of the Activation.
#[derive(Clone, Copy, Debug)]
pub(super) struct ScoredPlan {
    pub plan: Plan,
    pub score: Score,
}

impl Planner<'_> {
    /// The plans for the decision in hand, best first for whoever decides.
    pub fn prospects(&mut self, battle: &Battle, breadth: Breadth) -> Vec<ScoredPlan> {
        let mut prospects = Vec::new();
        let found = &mut |prospect| prospects.push(prospect);
        match battle.decision() {
            Some(Decision::Activate(side)) => {
                let breadth = if breadth.thorough > Breadth::BRISK.thorough {
                    Breadth::QUICK
                } else {
                    Breadth::REPLY
                };
                self.activations(battle, side, breadth, found)
            }
            Some(Decision::Act(unit)) => {
                // It is free, and no position that follows shows what it saves.
                if let Some(crawl) = self.evaluator.strategy(self.evaluator.side).crawl(battle) {
                    self.weigh(battle, Plan::of(crawl), found);
                    return prospects;
                }
                self.plans(battle, unit, breadth, found);
                let best = best_of(prospects.iter().map(|it| (it.score, it.plan)));
                if let Some((_, best)) = best {
                    if breadth.thorough > 1 {
                        self.other_facings(battle, unit, best, &mut |it| prospects.push(it));
                    }
                    self.ploy_plans(battle, best, &mut |prospect| prospects.push(prospect));
                }
            }
            _ => battle
                .legal()
                .into_iter()
                .for_each(|order| self.weigh(battle, Plan::of(order), found)),
        }
        prospects.sort_by(|one, other| other.score.total_cmp(&one.score));
        prospects
    }

    pub fn weigh(&mut self, battle: &Battle, plan: Plan, found: &mut dyn FnMut(ScoredPlan)) {
        if plan.first().is_some_and(|order| self.would_give(battle, &order))
            && let Some(score) = self.expect(battle, plan)
        {
            found(ScoredPlan { plan, score: self.evaluator.credit(battle.deciding_side(), score) });
        }
    }

    pub fn activations(
        &mut self,
        battle: &Battle,
        side: Side,
        breadth: Breadth,
        found: &mut dyn FnMut(ScoredPlan),
    ) {
        let evaluator = self.evaluator;
        let ready =
            evaluator.cast[side.index()].iter().filter(|&&unit| battle.unit(unit).can_activate());
        let now = evaluator.network.is_none().then(|| evaluator.evaluate(battle));
        for &unit in ready.take(CONSIDERED) {
            self.suppose(battle, &Order::Activate(unit), |planner, active| {
                let mut idle = 0.0;
                planner.plans(active, unit, breadth, &mut |ScoredPlan { plan, score }| {
                    // Idling is the first plan. The network knows for itself what it is worth to act late.
                    if let Some(now) = now.filter(|_| plan.first() == Some(Order::End)) {
                        idle = score - now;
                    }
                    found(ScoredPlan {
                        plan: plan.by(unit),
                        score: score - evaluator.weights.patience * idle,
                    })
                });
            });
        }
    }

    fn plans(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        breadth: Breadth,
        found: &mut dyn FnMut(ScoredPlan),
    ) {
        self.weigh(battle, Plan::of(Order::End), found);
        let Some((side, activation)) = battle.side_of(unit).zip(battle.activation()) else {
            return;
        };
        let strategy = self.evaluator.strategy(side);
        if strategy.should_leave(battle, unit) {
            self.weigh(battle, Plan::of(Order::Leave), found);
        }
        let own = battle.unit(unit);
        if matches!(own.hold, Hold::Holding(_))
            || own.burden.0.is_some() && strategy.next_step(battle, unit) == Some(Order::Release)
        {
            self.weigh(battle, Plan::of(Order::Release), found);
        }
        let [mut moves, mut actions] = std::mem::take(&mut self.scratch.lists);
        actions.clear();
        if battle.may_act() {
            self.actions(battle, unit, breadth.attacks + 1, breadth.thorough > 0, &mut actions);
            if activation.move_spent {
                let detours = Detour::all(side).into_iter().take(breadth.detours);
                self.detour_sprints(battle, unit, side, detours, &mut actions);
            }
        }
        // With the Move still in hand, only a roll is a reason to act first.
        actions.retain(|order| {
            activation.move_spent || activation.action_spent || matches!(order, Order::Attempt(_))
        });
        moves.clear();
        let mut detours = SmallVec::new();
        let best_place = self.moves(battle, unit, side, breadth, &mut moves, &mut detours);
        moves.retain(|order| self.would_give(battle, order));
        // Greedy play would find much the same Move, but again for every band of every roll.
        self.scratch.known_move = best_place;
        actions.iter().for_each(|&action| self.weigh(battle, Plan::of(action), found));
        self.scratch.known_move = None;

        // With Momentum, a Sprint cannot follow a Move.
        if battle.has(Module::Momentum) && !activation.move_spent {
            self.sprint(battle, unit, side)
                .into_iter()
                .for_each(|(_, sprint)| self.weigh(battle, Plan::of(sprint), found));
        }

        for (rank, &going) in moves.iter().enumerate() {
            actions.clear();
            if !activation.action_spent || strategy.is_leaving(unit) {
                self.suppose(battle, &going, |planner, arrived| {
                    if !activation.action_spent {
                        planner.actions(
                            arrived,
                            unit,
                            breadth.attacks,
                            rank < breadth.thorough,
                            &mut actions,
                        );
                        let begun = detours.iter().filter(|it| it.1 == going).map(|it| it.0);
                        planner.detour_sprints(arrived, unit, side, begun, &mut actions);
                        actions
                            .extend(planner.ploys(arrived, |kind| kind.needs() == Needs::Weapon));
                    }
                    actions.extend(strategy.should_leave(arrived, unit).then_some(Order::Leave));
                    let is_done = actions.is_empty() && arrived.extra_kinds().next().is_none();
                    actions.extend(is_done.then_some(Order::End));
                });
            }
            actions.retain(|order| self.would_give(battle, order));
            // With no Action to follow, greedy play may still find an extra order to give.
            if actions.is_empty() {
                self.weigh(battle, Plan::of(going), found);
            }
            actions
                .iter()
                .for_each(|&action| self.weigh(battle, Plan::of(going).then(action), found));
        }
        self.scratch.lists = [moves, actions];
    }

    /// Adds the Moves that deserve a look to `orders`, and notes which of them begin `detours`. Returns
    /// the best, were no attack to follow it.
    fn moves(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        side: Side,
        breadth: Breadth,
        orders: &mut Vec<Order>,
        detours: &mut SmallVec<[(Detour, Order); 4]>,
    ) -> Option<KnownMove> {
        let has_moved = battle.activation().is_some_and(|activation| activation.move_spent);
        if battle.check_kind(OrderKind::Travel(Gait::Move)).is_err()
            || has_moved
                && battle.level().modules().economy().is_some()
                && self.is_denied(battle, Habit::Ploys)
        {
            orders.extend(self.extra_walk(battle, unit, side).map(|(_, order)| order));
            if battle.extra_kinds().next().is_some() {
                self.other_moves(battle, unit, side, orders);
            }
            return None;
        }
        let (line_up, here) = (LineUp::of(self.evaluator, battle, side), battle.unit(unit).space);
        let may_attack = battle.activation().is_some_and(|activation| !activation.action_spent);
        let staying = self.finder(battle, &line_up, unit, Gait::Move);
        let best_place = (staying.zip(self.best_place(battle)))
            .map(|(staying, best)| KnownMove::new(battle, unit, staying, best));
        let (mut assaults, mut places) = (breadth.assaults, breadth.places);
        while assaults + places > 0 {
            let is_an_assault = assaults >= places;
            *(if is_an_assault { &mut assaults } else { &mut places }) -= 1;
            let destination =
                self.next_destination(battle, unit, f32::from(is_an_assault && may_attack));
            orders.extend(destination.map(|destination| destination.order));
            // With no one to attack, one good place is enough to choose a combatant by, but not to search by.
            let is_a_glance = breadth.thorough == 0 && self.evaluator.network.is_none();
            if is_a_glance && destination.is_none_or(|it| it.attack == 0.0) {
                break;
            }
        }
        *detours = self.detours(battle, unit, side, breadth.detours);
        for (_, order) in detours.iter() {
            orders.extend((!orders.contains(order)).then_some(order));
        }
        let must_withdraw = battle.has(Module::Momentum) && battle.is_engaged(unit);
        if breadth.thorough > 0
            && (must_withdraw
                || battle.enemies_of(unit).any(|enemy| battle.could_strike_at(enemy, here)))
        {
            self.finder(battle, &line_up, unit, Gait::Withdraw);
            let withdrawals = (0..breadth.thorough)
                .filter_map(|_| self.next_destination(battle, unit, f32::from(may_attack)));
            orders.extend(withdrawals.map(|destination| destination.order));
        }
        self.other_moves(battle, unit, side, orders);
        orders.retain(|&order| breadth.thorough > 0 || order != Order::Low);
        best_place
    }

    /// Tries `best` again, if it begins with a walk, facing each other enemy who could come.
    fn other_facings(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        best: Plan,
        found: &mut dyn FnMut(ScoredPlan),
    ) {
        let Some(Order::Travel(gait, path, Some(tried))) = best.first() else { return };
        let end = path.last().copied().unwrap_or(battle.unit(unit).space);
        for facing in Direction::ALL.into_iter().filter(|&facing| facing != tried) {
            let could_come = |enemy| {
                let there = battle.unit(enemy).space;
                end.distance(there).0 <= battle.move_points(enemy).0
                    && end.direction_to(there) == facing
            };
            if battle.enemies_of(unit).any(could_come) {
                let turned = Plan::of(Order::Travel(gait, path, Some(facing)));
                self.weigh(battle, best.orders().skip(1).fold(turned, Plan::then), found);
            }
        }
    }

    /// The uses of a Move that are not a walk.
    fn other_moves(&mut self, battle: &Battle, unit: UnitId, side: Side, orders: &mut Vec<Order>) {
        use OrderKind::{Aim, Carry, Drop, Lead, Low, Open, Shut, Stand, Take};
        let (strategy, routes) = (self.evaluator.strategy(side), &mut self.scratch.routes);
        // Anyone but a sentry would only have to open it again.
        let shut = strategy.is_a_sentry(unit).then_some(Shut);
        for kind in [Low, Stand, Aim, Take, Open, Carry, Lead, Drop].into_iter().chain(shut) {
            battle.legal_of(kind, routes, orders);
        }
        for gait in [Gait::Mount, Gait::Climb, Gait::Jump] {
            if battle.check_kind(OrderKind::Travel(gait)).is_ok() {
                battle.legal_paths(unit, gait, routes, &mut |path| {
                    orders.push(Order::Travel(gait, path, None))
                });
            }
        }
        // One with somewhere to be may have a friend in the way.
        if strategy.has_an_objective(unit) || battle.extra_kinds().any(|it| it == OrderKind::Swap) {
            let can_swap = |&ally: &UnitId| {
                battle.check(&Order::Swap(ally, None)).is_ok()
                    && strategy.is_worth_a_swap(battle, unit, ally)
            };
            orders
                .extend(battle.able_of(side).filter(can_swap).map(|ally| Order::Swap(ally, None)));
        }
        orders.extend(
            strategy
                .next_step(battle, unit)
                .filter(|it| matches!(it, Order::Travel(Gait::Dismount, ..))),
        );
    }

    /// Adds the `most` best attempts to `orders`, best first. Returns the best's score, or 0.
    pub fn best_attempts(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        side: Side,
        most: usize,
        orders: &mut impl Extend<Order>,
    ) -> Score {
        let mut attempts = std::mem::take(&mut self.scratch.attempts);
        self.attempts(battle, unit, side, &mut |score, order| attempts.push((score, order)));
        attempts.sort_by(|one, other| other.0.total_cmp(&one.0));
        let best = attempts.first().map_or(0.0, |&(score, _)| score);
        orders.extend(attempts.drain(..).take(most).map(|(_, order)| order));
        self.scratch.attempts = attempts;
        best
    }

    /// Fills `orders`, which is empty, with the `most` best attempts and whatever else deserves a look.
    fn actions(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        most: usize,
        thorough: bool,
        orders: &mut Vec<Order>,
    ) {
        let Some(side) = battle.side_of(unit) else { return };
        let strategy = self.evaluator.strategy(side);
        let best = self.best_attempts(battle, unit, side, most, orders);

        battle.legal_of(OrderKind::Reload, &mut self.scratch.routes, orders);
        orders.extend(self.ready(battle, unit, side));
        let has_moved = battle.activation().is_some_and(|activation| activation.move_spent);
        let is_in_haste = self.evaluator.network.is_some() && strategy.has_an_objective(unit);
        if has_moved
            && (thorough || orders.is_empty() || is_in_haste)
            && best < strategy.to_gain(battle, unit).max(1.0)
        {
            orders.extend(self.sprint(battle, unit, side).map(|(_, order)| order));
        }
        self.item_plans(battle, unit, side, orders);
        if thorough {
            self.rarer_actions(battle, unit, side, orders);
        }
    }

    fn rarer_actions(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        side: Side,
        orders: &mut Vec<Order>,
    ) {
        let usual = orders.len();
        let close =
            Manoeuvre::ALL.map(OrderKind::Manoeuvre).into_iter().chain([OrderKind::Scatter]);
        for kind in close.filter(|_| battle.is_engaged(unit)).chain([OrderKind::Treat]) {
            battle.legal_of(kind, &mut self.scratch.routes, orders);
        }
        let here = battle.unit(unit).space;
        let allies = battle
            .able_of(side)
            .filter(|&ally| battle.unit(ally).space.distance(here) == Distance(1))
            // By the next round, its target will most likely have moved.
            .filter(|&ally| battle.unit(ally).can_activate());
        let help = allies.map(|ally| Order::Attempt(Attempt::Help(ally, Setup::Effect)));
        orders.extend(help.filter(|order| battle.check(order).is_ok()));
        for place in (usual..orders.len()).rev() {
            let is_harmless = matches!(orders[place], Order::Attempt(Attempt::Manoeuvre(_, target, _))
                if self.evaluator.valuer.protecting_side(target) != Some(side.enemy()));
            if is_harmless || orders[..usual].contains(&orders[place]) {
                orders.remove(place);
            }
        }
    }
}
