//! Listing the legal orders. Candidates are proposed here, and judged by [`Battle::check`].

use crate::rules::{
    Attempt, Battle, Direction, Distance, Effect, Exception, Feature, Gait, GreatResult, Load,
    Manoeuvre, ManoeuvreChoice, Order, OrderKind, Path, Ready, Routes, Setup, Side, Trigger,
    UnitId,
};

impl Battle {
    /// Every legal order: one path for each destination and Facing, each weapon by name, and
    /// `within` no farther than the Action can reach. It leaves out conceding, a Ready that
    /// names spaces, and all but the farthest throw of a Disarm.
    pub fn legal(&self) -> Vec<Order> {
        let (mut orders, mut routes) = (Vec::new(), Routes::default());
        for kind in self.level.order_kinds() {
            self.legal_of(kind, &mut routes, &mut orders);
        }
        orders
    }

    /// Adds the legal orders of one kind to `orders`.
    pub(crate) fn legal_of(&self, kind: OrderKind, routes: &mut Routes, orders: &mut Vec<Order>) {
        let Ok(decision) = self.check_kind(kind) else { return };
        if let (OrderKind::Travel(gait), Some(unit)) = (kind, decision.unit()) {
            return self.legal_paths(unit, gait, routes, &mut |path| {
                orders.extend(Direction::ALL.map(|face| Order::Travel(gait, path, Some(face))));
            });
        }
        let first = orders.len();
        // No Working or Ready is proposed twice, and there can be thousands to search.
        let may_repeat = !matches!(kind, OrderKind::Use | OrderKind::Ready);
        self.propose(kind, &mut |order| match self.check(&order) {
            // The bare `react` is listed as it is, before any that name a weapon.
            Ok(Order::React(_)) if order == Order::React(None) => orders.push(order),
            // An attack that turns out to be a Scatter is listed as one.
            Ok(order)
                if order.kind() == kind
                    && order != Order::React(None)
                    && !(may_repeat && orders[first..].contains(&order)) =>
            {
                orders.push(order)
            }
            _ => {}
        });
    }

    /// One path to each space that `unit` could end in.
    pub(crate) fn legal_paths(
        &self,
        unit: UnitId,
        gait: Gait,
        routes: &mut Routes,
        found: &mut dyn FnMut(Path),
    ) {
        if gait == Gait::Move {
            found(Path::default());
        }
        if gait.is_one_step() {
            let reach = Distance(if gait == Gait::Jump { 2 } else { 1 });
            let steps = self.board().within(self.unit(unit).space, reach).map(Path::to);
            steps.filter(|path| self.check_travel(unit, gait, path).is_ok()).for_each(found);
        } else if routes.survey(self, unit, gait).is_ok() {
            routes.best().for_each(|route| found(routes.path(route)));
        }
    }

    /// Every order of one kind that is worth checking, paths aside.
    pub(crate) fn propose(&self, kind: OrderKind, propose: &mut dyn FnMut(Order)) {
        let everyone = self.level.units();
        match (kind, self.decision().and_then(|decision| decision.unit())) {
            (OrderKind::First, _) => Side::BOTH.into_iter().map(Order::First).for_each(propose),
            (OrderKind::Activate, _) => everyone.map(Order::Activate).for_each(propose),
            (OrderKind::Choose, _) => everyone.map(Order::Choose).for_each(propose),
            (OrderKind::Answer, _) => {
                let answers = self.question().map_or(0, |question| question.answers.len() as u8);
                (0..answers).map(Order::Answer).for_each(propose)
            }
            (OrderKind::Low, _) => propose(Order::Low),
            (OrderKind::Stand, _) => propose(Order::Stand),
            (OrderKind::Aim, _) => propose(Order::Aim),
            (OrderKind::Release, _) => propose(Order::Release),
            (OrderKind::End, _) => propose(Order::End),
            (OrderKind::Decline, _) => propose(Order::Decline),
            (OrderKind::Drop, _) => propose(Order::Drop),
            (OrderKind::Leave, _) => propose(Order::Leave),
            (OrderKind::Travel(_) | OrderKind::Concede, _) | (_, None) => {}
            (OrderKind::Ploy(kind), Some(unit)) => {
                self.propose_ploys(unit, kind, &mut |ploy| propose(Order::Ploy(ploy)))
            }
            (OrderKind::Crawl, Some(unit)) => {
                let fallen =
                    everyone.filter(|&it| self.unit(it).has_fallen() && self.are_allies(unit, it));
                for ally in fallen {
                    let near = self.board().neighbours(self.unit(ally).space);
                    near.for_each(|to| propose(Order::Crawl(ally, to)));
                }
            }
            (OrderKind::Swap, Some(unit)) => {
                let here = self.unit(unit).space;
                for ally in self.board().neighbours(here).filter_map(|space| self.able_at(space)) {
                    Direction::ALL
                        .into_iter()
                        .for_each(|face| propose(Order::Swap(ally, Some(face))));
                }
            }
            (OrderKind::Open | OrderKind::Shut, Some(unit)) => {
                let near = self.board().neighbours(self.unit(unit).space);
                let doors = near.filter(|&space| self.tile(space).feature == Some(Feature::Door));
                doors
                    .map(if kind == OrderKind::Open { Order::Open } else { Order::Shut })
                    .for_each(propose)
            }
            (OrderKind::Carry | OrderKind::Lead, Some(unit)) => {
                self.propose_loads(kind, unit, &mut |load| propose(Order::TakeUp(load)))
            }
            (OrderKind::Take, Some(unit)) => {
                let here = self.unit(unit).space;
                let near = self
                    .ground
                    .weapons
                    .iter()
                    .filter(|lying| lying.space.distance(here) <= Distance(1));
                near.for_each(|lying| propose(Order::Take(lying.space, Some(lying.weapon.kind))));
            }
            (OrderKind::Reload, Some(unit)) => {
                self.unit(unit).arms.kinds().for_each(|kind| propose(Order::Reload(Some(kind))))
            }
            (OrderKind::React, Some(unit)) => {
                propose(Order::React(None));
                self.unit(unit)
                    .arms
                    .kinds_or_unarmed()
                    .for_each(|kind| propose(Order::React(Some(kind))));
            }
            (OrderKind::Ready, Some(unit)) => {
                for action in self.ready_actions(unit) {
                    let distances = (1..=self.ready_range(unit, action).0).map(Distance);
                    let triggers = distances
                        .map(Trigger::Within)
                        .chain([Trigger::Attacked, Trigger::AllyFalls]);
                    triggers.for_each(|trigger| propose(Order::Ready(Ready { action, trigger })));
                }
            }
            (_, Some(unit)) => {
                self.propose_attempts(kind, unit, &mut |attempt| propose(Order::Attempt(attempt)))
            }
        }
    }

    fn propose_loads(&self, kind: OrderKind, unit: UnitId, propose: &mut dyn FnMut(Load)) {
        let here = self.unit(unit).space;
        let is_near = |&load: &Load| {
            self.space_of(load).is_some_and(|space| here.distance(space) <= Distance(1))
        };
        if kind == OrderKind::Carry {
            let loot = self.level.all_loot().map(|(loot, _)| Load::Loot(loot));
            let fallen = self.level.units().filter(|&other| self.unit(other).has_fallen());
            loot.chain(fallen.map(Load::Body)).filter(is_near).for_each(propose);
        } else {
            let mounts = self.ground.mounts.iter().map(|mount| Load::Mount(mount.space));
            self.neutrals().map(Load::Follower).chain(mounts).filter(is_near).for_each(propose);
        }
    }

    /// The other result at Great Effect is proposed only where the Effect would be Great.
    fn propose_manoeuvres(
        &self,
        unit: UnitId,
        manoeuvre: Manoeuvre,
        target: UnitId,
        propose: &mut dyn FnMut(Attempt),
    ) {
        let attempt =
            |item, great| Attempt::Manoeuvre(manoeuvre, target, ManoeuvreChoice { item, great });
        let is_near = self.unit(unit).space.distance(self.unit(target).space) <= Distance(2);
        // A Shove that would knock Down needs no room, so it may be legal where a plain one is not.
        let is_great = is_near
            && self
                .stakes(unit, attempt(None, Some(GreatResult::KnockDown)))
                .is_ok_and(|it| it.total_effect() == Some(Effect::Great));
        let other = match manoeuvre {
            Manoeuvre::Shove if is_great => Some(GreatResult::KnockDown),
            Manoeuvre::Grapple if is_great => Some(GreatResult::Hold),
            Manoeuvre::Disarm
                if is_great || is_near && self.makes_exception(Exception::DisarmCanThrow) =>
            {
                self.farthest_throw(unit, target).map(GreatResult::Throw)
            }
            _ => None,
        };
        let mut with = |item| {
            propose(attempt(item, None));
            other.into_iter().for_each(|great| propose(attempt(item, Some(great))));
        };
        match manoeuvre {
            Manoeuvre::Disarm => self.held_items(target).map(Some).for_each(with),
            _ => with(None),
        }
    }

    fn propose_attempts(&self, kind: OrderKind, unit: UnitId, propose: &mut dyn FnMut(Attempt)) {
        let arms = &self.unit(unit).arms;
        let here = self.unit(unit).space;
        let others = self.level.units().filter(|&other| other != unit);
        let allies = others.clone().filter(|&other| self.are_allies(unit, other));
        match kind {
            OrderKind::Attack => {
                for target in self.targets_of(unit).chain(self.broken_targets_of(unit)) {
                    arms.kinds_or_unarmed()
                        .for_each(|kind| propose(Attempt::Attack(target, Some(kind))));
                }
            }
            OrderKind::Scatter => {
                for kind in arms.kinds().filter(|&kind| self.weapon(kind).scatters()) {
                    Direction::ALL
                        .into_iter()
                        .for_each(|direction| propose(Attempt::Scatter(direction, Some(kind))));
                }
            }
            OrderKind::Manoeuvre(manoeuvre) => {
                for target in self.targets_of(unit) {
                    self.propose_manoeuvres(unit, manoeuvre, target, propose);
                }
            }
            OrderKind::Help => allies
                .flat_map(|ally| Setup::BOTH.map(|setup| Attempt::Help(ally, setup)))
                .for_each(propose),
            OrderKind::Treat => others
                .chain(self.makes_exception(Exception::NeedsTreatment(unit)).then_some(unit))
                .map(Attempt::Treat)
                .for_each(propose),
            OrderKind::Shoot => {
                for &keg in self.level.kegs.iter().filter(|&&keg| self.is_keg(keg)) {
                    let guns = arms.kinds().filter(|&kind| !self.weapon(kind).is_melee());
                    guns.for_each(|gun| propose(Attempt::Shoot(keg, Some(gun))));
                }
            }
            OrderKind::Work => {
                let tasks = self.level.clocks().filter(|(_, clock)| clock.task.is_some());
                tasks.for_each(|(clock, _)| propose(Attempt::Work(clock)));
            }
            OrderKind::Use => {
                for working in self.unused_workings(unit) {
                    let from = self.cannon_for(unit, working).map_or(here, |(_, task)| task.space);
                    let centres = self.board().within(from, self.level.data.working(working).range);
                    centres.for_each(|centre| propose(Attempt::Use(working, centre)));
                }
            }
            OrderKind::Escape => propose(Attempt::Escape),
            _ => {}
        }
    }
}
