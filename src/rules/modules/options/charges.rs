//! A Charge is a straight run and then a blow. A rider may Overrun one enemy on the way, a flyer
//! passes over everything, and one who is set to Receive it strikes for nothing.

use crate::rules::{
    Attempt, Bar, Battle, Direction, Gait, Moment, Object, Path, Ploy, PloyKind, Points, Referee,
    Refusal, Space, Stakes, Stance, UnitId, WeaponKind, movement::move_in_progress::MoveRules,
};

/// The course of a charge.
#[derive(Clone, Copy)]
pub(super) struct ChargePath {
    way: Direction,
    end: Space,
    weapon: WeaponKind,
    /// Whoever must be Overrun.
    through: Option<UnitId>,
}

impl Battle {
    /// The shortest straight run that is long enough, and ends with the target in reach.
    pub(super) fn plot_charge(&self, unit: UnitId, ploy: Ploy) -> Result<ChargePath, Refusal> {
        let Object::Blow(target, named) = ploy.object else { return Err(Refusal::Unknown) };
        self.require_able_enemy(unit, target)?;
        self.require_unhindered(unit)?;
        let charger = self.unit(unit);
        match ploy.kind {
            _ if charger.stance != Stance::Standing => return Err(Refusal::NotStanding(unit)),
            PloyKind::MountedCharge if charger.is_rider() => {}
            PloyKind::MountedCharge => return Err(Refusal::NotMounted(unit)),
            _ if charger.is_rider() => return Err(Refusal::Mounted(unit)),
            PloyKind::Swoop if !self.sheet(unit).kit.flies => {
                return Err(Bar::NotAFlyer(unit).into());
            }
            _ => {}
        }
        let weapon = named.or_else(|| self.best_blade(unit, |_| true)).unwrap_or_default();
        self.require_at_hand(unit, weapon)?;
        self.require_suited(ploy.kind, weapon)?;
        let usual = self.allowance(unit, Gait::Sprint).and(self.allowance(unit, Gait::Move))?;
        let points = if ploy.kind == PloyKind::Swoop {
            Points(self.numbers(ploy.kind).range.0)
        } else {
            usual
        };
        let straight = charger.space.direction_to(self.unit(target).space);
        let runs = [0, 1, 7].into_iter().filter_map(|eighths| {
            let start = ChargePath {
                way: straight.turned(eighths),
                end: charger.space,
                weapon,
                through: None,
            };
            self.run_at(unit, ploy.kind, target, start, points)
        });
        runs.min_by_key(|run| (run.through.is_some(), run.end.distance(charger.space)))
            .ok_or(Bar::NoRunAt(target, self.numbers(ploy.kind).amount).into())
    }

    fn run_at(
        &self,
        unit: UnitId,
        kind: PloyKind,
        target: UnitId,
        mut course: ChargePath,
        points: Points,
    ) -> Option<ChargePath> {
        let (there, reach) = (self.unit(target).space, self.weapon(course.weapon).has_reach());
        let mut spent = Points(0);
        for steps in 1..=points.0 {
            let from = course.end;
            course.end = self.board().neighbour(from, course.way)?;
            let is_clear = self.check_landing(unit, Gait::Move, course.end).is_ok();
            if kind != PloyKind::Swoop {
                spent = Some(spent + self.step_cost(from, course.end).ok()?)
                    .filter(|&it| it <= points)?;
                if !is_clear {
                    let other = self.able_at(course.end).filter(|&it| it != target)?;
                    let gives_way = self.are_enemies(unit, other) && !self.unit(other).is_rider();
                    (kind == PloyKind::MountedCharge && gives_way && course.through.is_none())
                        .then_some(())?;
                    course.through = Some(other);
                }
            }
            if is_clear
                && steps >= self.numbers(kind).amount
                && self.spans(course.end, course.way, there, reach)
            {
                return Some(course);
            }
        }
        None
    }

    /// The free strike of one who is set against a charge. It uses a Reach weapon if it has one.
    pub(super) fn receiving_stakes(
        &self,
        unit: UnitId,
        charger: UnitId,
    ) -> Result<Stakes, Refusal> {
        self.require_able(charger)?;
        let long = self.at_hand(unit).map(|it| it.kind).find(|&it| self.weapon(it).has_reach());
        self.styled(self.strike_stakes(unit, charger, long)?, PloyKind::Receive)
    }
}

impl Referee<'_> {
    pub(super) fn charge(&mut self, unit: UnitId, ploy: Ploy) {
        let (Ok(course), Some(target)) = (self.plot_charge(unit, ploy), ploy.target()) else {
            return;
        };
        let (start, run_to) =
            (self.unit(unit).space, |to| Ploy { object: Object::Space(to), ..ploy });
        self.await_a_success();
        self.commit_to(unit, ploy.kind);
        self.face(unit, course.way);
        let blow = Ploy { object: Object::Blow(target, Some(course.weapon)), ..ploy };
        self.afterwards(unit, blow, Some(course.end));
        let mut first_leg = course.end;
        if let Some(other) = course.through {
            let beside = |way| self.board().neighbour(self.unit(other).space, way);
            let (before, beyond) = (beside(course.way.turned(4)), beside(course.way));
            self.afterwards(unit, run_to(course.end), beyond);
            self.afterwards(unit, Ploy::on(PloyKind::Overrun, other), before);
            first_leg = before.unwrap_or(start);
        }
        self.afterwards(unit, run_to(first_leg), Some(start));
    }

    pub(super) fn run(&mut self, unit: UnitId, kind: PloyKind, to: Space) {
        let from = self.unit(unit).space;
        if kind == PloyKind::Swoop {
            self.set_off_by(unit, MoveRules::Flying, Path::to(to));
        } else if from != to {
            let next = |&space: &Space| self.board().neighbour(space, from.direction_to(to));
            let mut line =
                std::iter::successors(next(&from), next).take(from.distance(to).0.into());
            let path = line.try_fold(Path::default(), Path::then).unwrap_or_default();
            self.set_off(unit, Gait::Move, path, None);
        }
    }

    /// The run is over. One who Receives it strikes first if its weapon is the longer.
    pub(super) fn charge_home(&mut self, unit: UnitId, blow: Ploy) {
        let Object::Blow(target, weapon) = blow.object else { return };
        let is_outreached = self.carries(target, |weapon| weapon.has_reach())
            && !self.weapon(weapon.unwrap_or_default()).has_reach();
        let is_set = self.unit(target).in_force.has(PloyKind::Receive);
        self.notify(Moment::AttackOrdered(unit));
        if is_set && !is_outreached {
            self.afterwards(target, Ploy::on(PloyKind::Receive, unit), None);
        }
        self.afterwards(unit, blow, None);
        if is_set && is_outreached {
            self.afterwards(target, Ploy::on(PloyKind::Receive, unit), None);
        }
        self.declare(unit, Attempt::Attack(target, weapon));
    }
}
