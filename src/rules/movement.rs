//! Rules 4.1 and 4.3 to 4.6: Move, Sprint and Fighting Withdrawal.
//!
//! Each step resolves in this order: Reaction Strikes, the step, terrain, a riding roll, Readied
//! Actions. After the last come the final Facing, Cover, and Turn.

use super::{
    Battle, Condition, Direction, Event, Path, Points, Refusal, Routes, Space, Stance, UnitId,
    flow::Task, reaction::Opening, step::Referee,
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
}

impl Gait {
    pub(super) fn provokes(self) -> bool {
        self != Self::Withdraw
    }

    /// Mounting and dismounting are one step, whatever it costs.
    pub(crate) fn is_one_step(self) -> bool {
        matches!(self, Self::Mount | Self::Dismount)
    }
}

const SPRINT: Points = Points(4);
const WITHDRAWAL: Points = Points(2);

/// A path that is being walked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Journey {
    gait: Gait,
    path: Path,
    face: Option<Direction>,
    steps_taken: u8,
    /// The ground calls for at most one riding roll.
    has_rolled: bool,
    cut_short: bool,
}

impl Battle {
    /// The points of an ordinary Move.
    pub(crate) fn move_points(&self, unit: UnitId) -> Points {
        let combatant = self.unit(unit);
        match (combatant.mount.0, combatant.stance, combatant.condition) {
            (Some(mount), ..) => self.level.data.mount(mount).points,
            (_, Stance::Down, _) => Points(1),
            (_, Stance::Low, _) => Points(2),
            (.., Condition::Wounded) => Points(3),
            _ => Points(4),
        }
    }

    /// The points that `unit` has at this gait, if it may change space that way at all.
    pub(crate) fn allowance(&self, unit: UnitId, gait: Gait) -> Result<Points, Refusal> {
        self.require_not_held(unit)?;
        let combatant = self.unit(unit);
        match gait {
            Gait::Sprint | Gait::Mount if combatant.stance != Stance::Standing => {
                Err(Refusal::NotStanding(unit))
            }
            Gait::Sprint if combatant.condition == Condition::Wounded && !combatant.is_rider() => {
                Err(Refusal::TooHurtToSprint(unit))
            }
            Gait::Mount if combatant.is_rider() => Err(Refusal::Mounted(unit)),
            Gait::Dismount if !combatant.is_rider() => Err(Refusal::NotMounted(unit)),
            Gait::Sprint => Ok(SPRINT),
            Gait::Withdraw => Ok(WITHDRAWAL.min(self.move_points(unit))),
            Gait::Move | Gait::Mount | Gait::Dismount => Ok(self.move_points(unit)),
        }
    }

    /// The whole path that `listed` stands for.
    pub(super) fn check_travel(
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
                1 => self.step_cost(start, last).map(|_| *listed),
                _ => Err(Refusal::NeedsOneStep),
            };
        }
        match self.path_cost(start, listed) {
            Some(cost) if cost <= points => Ok(*listed),
            Some(_) => Err(Refusal::TooFar(last, points)),
            None => Routes::through(self, unit, gait, listed),
        }
    }

    /// What a path costs, if it has no gaps.
    pub(crate) fn path_cost(&self, start: Space, path: &Path) -> Option<Points> {
        path.steps(start)
            .try_fold(Points(0), |cost, (from, to)| Some(cost + self.stride_cost(from, to)?))
    }

    /// Whether `unit` may end a step in `space`, wherever it comes from.
    pub(super) fn check_landing(
        &self,
        unit: UnitId,
        gait: Gait,
        space: Space,
    ) -> Result<(), Refusal> {
        if gait == Gait::Mount {
            return self.ground.mount_at(space).map(|_| ()).ok_or(Refusal::NoMountAt(space));
        }
        if self.tile(space).cost.is_none() {
            Err(Refusal::Impassable(space))
        } else if space != self.unit(unit).space && !self.is_free(space) {
            Err(Refusal::Occupied(space))
        } else if gait == Gait::Withdraw && self.would_be_engaged(unit, space) {
            Err(Refusal::BesideAnEnemy(space))
        } else {
            Ok(())
        }
    }

    /// The combatant that is part-way along a path.
    pub(crate) fn mover(&self) -> Option<UnitId> {
        self.flow.journey.and(self.active())
    }

    pub(super) fn is_cut_short(&self) -> bool {
        self.flow.journey.is_some_and(|journey| journey.cut_short)
    }

    /// `unit` has been Broken, knocked Down, thrown, held or displaced: if it is the mover, it stops.
    pub(super) fn halt(&mut self, unit: UnitId) {
        let is_mover = self.active() == Some(unit);
        if let Some(journey) = &mut self.flow.journey {
            journey.cut_short |= is_mover;
        }
    }
}

impl Referee<'_> {
    pub(super) fn set_off(
        &mut self,
        unit: UnitId,
        gait: Gait,
        path: Path,
        face: Option<Direction>,
    ) {
        self.flow.journey =
            Some(Journey { gait, path, face, steps_taken: 0, has_rolled: false, cut_short: false });
        self.next(Task::Leave);
        if let Some(&to) = path.last() {
            self.tell(Event::SetOff { unit, gait, to });
        }
    }

    pub(super) fn leave(&mut self, unit: UnitId) {
        let Some(journey) = self.flow.journey else { return };
        if journey.cut_short || usize::from(journey.steps_taken) == journey.path.len() {
            return self.arrive(unit, journey);
        }
        self.next(Task::Step);
        if journey.gait.provokes() {
            self.open(Opening::Leaving);
        }
    }

    pub(super) fn take_step(&mut self, unit: UnitId) {
        self.next(Task::Leave);
        let Some(mut journey) = self.flow.journey.filter(|journey| !journey.cut_short) else {
            return;
        };
        let (from, to) = (self.unit(unit).space, journey.path[usize::from(journey.steps_taken)]);
        let rolls = !journey.has_rolled && self.tries_the_rider(unit, journey.gait, from, to);
        journey.steps_taken += 1;
        journey.has_rolled |= rolls;
        self.flow.journey = Some(journey);

        if journey.gait == Gait::Dismount {
            self.leave_mount(unit);
        }
        self.unit_mut(unit).facing.0 = from.direction_to(to);
        self.change_space(unit, to);
        self.tell(Event::Stepped { unit, from, to });
        if journey.gait == Gait::Mount {
            self.take_mount(unit);
        }
        self.enter_terrain(unit);
        self.open(Opening::Stepped);
        if rolls {
            self.shake(unit);
        }
    }

    fn arrive(&mut self, unit: UnitId, journey: Journey) {
        self.flow.journey = None;
        if journey.cut_short {
            return self.tell(Event::CutShort { unit });
        }
        if let Some(facing) = journey.face {
            self.face(unit, facing);
        }
        if matches!(journey.gait, Gait::Move | Gait::Withdraw) {
            self.take_cover(unit);
        }
        if !journey.path.is_empty() {
            self.open(Opening::Arrived);
        }
    }

    /// Any change of space ends Cover and holds.
    pub(super) fn change_space(&mut self, unit: UnitId, to: Space) {
        self.end_hold(unit);
        let combatant = self.unit_mut(unit);
        combatant.space = to;
        combatant.cover.0 = false;
    }

    pub(super) fn face(&mut self, unit: UnitId, facing: Direction) {
        if std::mem::replace(&mut self.unit_mut(unit).facing.0, facing) != facing {
            self.tell(Event::Faced { unit, facing });
        }
    }
}
