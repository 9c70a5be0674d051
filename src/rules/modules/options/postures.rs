//! The options that spend an Action with no roll, most of them for the sake of something later.

use crate::rules::{
    Bar, Battle, Condition, Gait, Object, Path, Ploy, PloyKind, Points, Referee, Refusal, Space,
    Stance, UnitId,
};

impl Battle {
    pub(super) fn check_posture(&self, unit: UnitId, ploy: Ploy) -> Result<(), Refusal> {
        use PloyKind::*;
        let (combatant, activation) = (self.unit(unit), self.activation().ok_or(Refusal::Unknown)?);
        let has_gone_far = activation.spending.moves.walked > self.half_a_move(unit);
        match (ploy.kind, ploy.object) {
            (_, Object::Space(to)) => return self.spurred_path(unit, to).map(|_| ()),
            (_, Object::Ready(ready)) => return self.check_ready(unit, ready),
            (_, Object::Unit(ally)) => self.check_bodyguard(unit, ally)?,
            (FullDefence, _) if has_gone_far => return Err(Bar::GoneTooFar(unit).into()),
            (Evade, _) if combatant.condition == Condition::Wounded => {
                return Err(Bar::TooHurtToEvade(unit).into());
            }
            (Evade, _) if combatant.in_force.has(Heedless) => {
                return Err(Bar::AlreadyInForce(Heedless).into());
            }
            (Evade | Receive, _) if combatant.stance == Stance::Down => {
                return Err(Refusal::NotStanding(unit));
            }
            (Evade | Receive, _) => self.require_no_hold(unit)?,
            (TakeAim, _) if !self.carries(unit, |weapon| !weapon.is_melee()) => {
                return Err(Refusal::NoFirearm(unit));
            }
            (Timed, _) if !combatant.reaction.0 => return Err(Bar::NoReaction(unit).into()),
            _ => {}
        }
        self.require_not_in_force(unit, ploy)
    }

    fn half_a_move(&self, unit: UnitId) -> Points {
        Points(self.move_points(unit).0 / 2)
    }

    fn spurred_path(&self, unit: UnitId, to: Space) -> Result<Path, Refusal> {
        let has_mounted = self.activation().is_some_and(|it| it.spending.moves.has_mounted);
        if !has_mounted || !self.unit(unit).is_rider() {
            return Err(Bar::NotJustMounted(unit).into());
        }
        let path = self.check_travel(unit, Gait::Move, &Path::to(to))?;
        match self.path_cost(unit, &path) {
            Some(cost) if cost <= self.half_a_move(unit) => Ok(path),
            _ => Err(Refusal::TooFar(to, self.half_a_move(unit))),
        }
    }
}

impl Referee<'_> {
    pub(super) fn adopt(&mut self, unit: UnitId, ploy: Ploy) {
        let limit = match (ploy.kind, ploy.object) {
            (_, Object::Space(to)) => {
                let path = self.spurred_path(unit, to).unwrap_or_default();
                return self.set_off(unit, Gait::Move, path, None);
            }
            (kind, Object::Ready(ready)) => {
                self.unit_mut(unit).in_force.add(kind);
                return self.ready(unit, ready);
            }
            (PloyKind::FullDefence, _) => {
                let walked = self.activation().map_or(0, |it| it.spending.moves.walked.0);
                Some(Points(self.half_a_move(unit).0.saturating_sub(walked)))
            }
            (PloyKind::Evade, _) => Some(Points(self.numbers(PloyKind::Evade).amount)),
            _ => None,
        };
        self.change_moves(|moves| moves.limit = limit.or(moves.limit));
        self.unit_mut(unit).in_force.add(ploy);
    }

    pub(super) fn note_the_walk(&mut self, unit: UnitId, gait: Gait, path: &Path) {
        let cost = self.path_cost(unit, path).filter(|_| !gait.is_one_step());
        let cost = cost.unwrap_or(self.move_points(unit));
        self.change_moves(|moves| {
            moves.walked = Points(moves.walked.0.saturating_add(cost.0));
            moves.limit = moves.limit.map(|left| Points(left.0.saturating_sub(cost.0)));
            moves.has_mounted = gait == Gait::Mount;
        });
    }
}
