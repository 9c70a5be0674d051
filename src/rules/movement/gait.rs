//! Rules 4.1, 4.4 and 4.5: the ways to travel, and where each may go.

use crate::rules::{
    Battle, Combatant, Condition, Distance, Path, Points, Refusal, Request, Routes, Space, Stance,
    UnitId, Value, movement::burden::WEIGHT,
};

/// A way of travelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gait {
    /// The ordinary Move.
    Move,
    /// A short Move away from the enemy, which provokes no Strike.
    Withdraw,
    /// Four more points, for the Action.
    Sprint,
    /// One step onto a riderless mount.
    Mount,
    /// One step down from the saddle.
    Dismount,
    /// Up or down 2 or 3 heights, or out of the water, on a roll.
    Climb,
    /// Over one space of drop or water, on a roll.
    Jump,
}

impl Gait {
    pub(in crate::rules) fn provokes(self) -> bool {
        self != Self::Withdraw
    }

    /// These are one step, whatever it costs.
    pub(crate) fn is_one_step(self) -> bool {
        matches!(self, Self::Mount | Self::Dismount) || self.is_a_leap()
    }

    pub(crate) fn is_a_leap(self) -> bool {
        matches!(self, Self::Climb | Self::Jump)
    }
}

const SPRINT: Points = Points(4);
const WITHDRAWAL: Points = Points(2);

fn check_sprint(unit: UnitId, combatant: &Combatant) -> Result<(), Refusal> {
    if combatant.stance != Stance::Standing {
        Err(Refusal::NotStanding(unit))
    } else if combatant.condition == Condition::Wounded && !combatant.is_rider() {
        Err(Refusal::TooHurtToSprint(unit))
    } else if combatant.burden.0.is_some() {
        Err(Refusal::Burdened(unit))
    } else {
        Ok(())
    }
}

impl Battle {
    /// The points of an ordinary Move.
    pub fn move_points(&self, unit: UnitId) -> Points {
        self.move_points_of(self.unit(unit))
    }

    /// The points of a Move and of a Sprint, were `unit` in the state `supposed`. Modules are left out.
    pub(crate) fn move_and_sprint(&self, unit: UnitId, supposed: &Combatant) -> [Points; 2] {
        [self.move_points_of(supposed), check_sprint(unit, supposed).map_or(Points(0), |()| SPRINT)]
    }

    #[inline]
    fn move_points_of(&self, combatant: &Combatant) -> Points {
        let points = match (combatant.mount.0, combatant.stance, combatant.condition) {
            (Some(mount), ..) => self.level.data.mount(mount).points,
            (_, Stance::Down, _) => Points(1),
            (_, Stance::Low, _) => Points(2),
            (.., Condition::Wounded) => Points(3),
            _ => Points(4),
        };
        let weight = combatant.burden.0.map_or(Points(0), |_| WEIGHT);
        Points(points.0.saturating_sub(weight.0))
    }

    /// The points that `unit` has at this gait, if it may change space that way at all.
    pub(crate) fn allowance(&self, unit: UnitId, gait: Gait) -> Result<Points, Refusal> {
        self.require_not_held(unit)?;
        let combatant = self.unit(unit);
        match gait {
            Gait::Mount if combatant.stance != Stance::Standing => Err(Refusal::NotStanding(unit)),
            Gait::Climb | Gait::Jump => self
                .check_can_climb_or_jump(unit, gait)
                .and_then(|()| self.pace(unit, gait, Points(1))),
            Gait::Mount if combatant.is_rider() => Err(Refusal::Mounted(unit)),
            Gait::Dismount if !combatant.is_rider() => Err(Refusal::NotMounted(unit)),
            Gait::Sprint => {
                check_sprint(unit, combatant).and_then(|()| self.pace(unit, gait, SPRINT))
            }
            Gait::Withdraw => self.pace(unit, gait, WITHDRAWAL.min(self.move_points(unit))),
            Gait::Move
                if let Some(rest) = self
                    .activation()
                    .filter(|it| it.unit == unit)
                    .and_then(|it| self.points_to_resume(it)) =>
            {
                self.pace(unit, gait, rest)
            }
            Gait::Move | Gait::Mount | Gait::Dismount => {
                self.pace(unit, gait, self.move_points(unit))
            }
        }
    }

    /// The points that `unit` has at this gait, once the modules have had their say on the `usual`.
    fn pace(&self, unit: UnitId, gait: Gait, mut usual: Points) -> Result<Points, Refusal> {
        if gait != Gait::Withdraw {
            self.permit(Request::ChangeSpace(unit))?;
        }
        self.adjust(Value::Points(unit, gait, &mut usual));
        Ok(usual)
    }

    /// The whole path that `listed` stands for.
    pub(in crate::rules) fn check_travel(
        &self,
        unit: UnitId,
        gait: Gait,
        listed: &Path,
    ) -> Result<Path, Refusal> {
        if listed.is_empty() && gait == Gait::Move {
            return Ok(*listed);
        }
        let points = self.allowance(unit, gait)?;
        let last = *listed.last().ok_or(Refusal::NeedsAStep)?;
        let start = self.unit(unit).space;
        for (from, to) in listed.steps(start) {
            self.require_on_board(to)?;
            if from == to {
                return Err(Refusal::AlreadyThere(to));
            }
            self.check_landing(unit, gait, to)?;
        }
        if gait.is_one_step() {
            return match listed.len() {
                1 => self.check_one_step(gait, start, last).map(|()| *listed),
                _ => Err(Refusal::NeedsOneStep),
            };
        }
        let is_forced =
            || listed.steps(start).all(|(a, b)| self.step_or_vault_cost(a, b).is_some());
        match self.path_cost(unit, listed) {
            Some(cost) if cost <= points => Ok(*listed),
            Some(_) if is_forced() => Err(Refusal::TooFar(last, points)),
            _ => Routes::through(self, unit, gait, listed),
        }
    }

    /// Whether the ground allows a gait that is one step.
    pub(super) fn check_one_step(&self, gait: Gait, from: Space, to: Space) -> Result<(), Refusal> {
        match gait.is_a_leap() {
            true => self.check_leap(gait, from, to),
            false => self.step_cost(from, to).map(|_| ()),
        }
    }

    /// What a path would cost `unit`, if it has no gaps.
    pub(crate) fn path_cost(&self, unit: UnitId, path: &Path) -> Option<Points> {
        let mut steps = path.steps(self.unit(unit).space);
        steps.try_fold(Points(0), |cost, (from, to)| Some(cost + self.stride_cost(unit, from, to)?))
    }

    /// What a Move along `path`, which has been checked, would leave of `unit`'s points.
    pub(in crate::rules) fn points_after(&self, unit: UnitId, path: &Path) -> Points {
        let cost = |(from, to): (Space, Space)| match from.distance(to) {
            Distance(1) => self.tile(to).cost,
            _ => self.stride_cost(unit, from, to),
        };
        let spent = path.steps(self.unit(unit).space).filter_map(cost).map(|it| it.0).sum();
        Points(self.allowance(unit, Gait::Move).map_or(0, |points| points.0.saturating_sub(spent)))
    }

    /// Whether `unit` may end a step in `space`, wherever it comes from.
    pub(in crate::rules) fn check_landing(
        &self,
        unit: UnitId,
        gait: Gait,
        space: Space,
    ) -> Result<(), Refusal> {
        if gait == Gait::Mount {
            return self.ground.mount_at(space).map(|_| ()).ok_or(Refusal::NoMountAt(space));
        }
        let tile = self.tile(space);
        // One who is led follows into the space that is left, unless a mount stays there.
        let makes_way = || {
            gait != Gait::Dismount
                && (self.is_led_by(unit, space) || self.unit(unit).tail.0 == Some(space))
        };
        if tile.cost.is_none() {
            Err(Refusal::Impassable(space, tile.terrain))
        } else if space != self.unit(unit).space && !self.is_free(space) && !makes_way() {
            Err(Refusal::Occupied(space))
        } else if gait == Gait::Withdraw && self.would_be_engaged(unit, space) {
            Err(Refusal::BesideAnEnemy(space))
        } else {
            Ok(())
        }
    }
}
