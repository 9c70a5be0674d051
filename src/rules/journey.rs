//! Rules 4.3 and 4.6: a path is walked a step at a time.
//!
//! Each step resolves in this order: Reaction Strikes, the step, terrain, a riding roll, Readied
//! Actions. After the last come the final Facing, Cover, and Turn.

use super::{
    Battle, Direction, Event, Gait, Happening, Path, Space, UnitId, flow::Task, reaction::Opening,
    step::Referee,
};

/// A path that is being walked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Journey {
    gait: Gait,
    path: Path,
    face: Option<Direction>,
    /// For a Swap, the ally who steps the other way.
    ally: Option<UnitId>,
    steps_taken: u8,
    /// The ground calls for at most one riding roll.
    has_rolled: bool,
    cut_short: bool,
}

impl Journey {
    fn new(gait: Gait, path: Path, face: Option<Direction>) -> Self {
        Self { gait, path, face, ally: None, steps_taken: 0, has_rolled: false, cut_short: false }
    }

    fn next_space(&self) -> Option<Space> {
        self.path.get(usize::from(self.steps_taken)).copied().filter(|_| !self.cut_short)
    }
}

impl Battle {
    /// The combatant that is part-way along a path.
    pub(crate) fn mover(&self) -> Option<UnitId> {
        self.flow.journey.and(self.active())
    }

    /// How far along its path the mover is.
    pub(crate) fn steps_taken(&self) -> Option<u8> {
        self.flow.journey.map(|journey| journey.steps_taken)
    }

    pub(super) fn swapping_ally(&self) -> Option<UnitId> {
        self.flow.journey?.ally
    }

    pub(super) fn is_cut_short(&self) -> bool {
        self.flow.journey.is_some_and(|journey| journey.cut_short)
    }

    /// `unit` has been Broken, knocked Down, thrown, held or displaced: if it is moving, it stops.
    pub(super) fn halt(&mut self, unit: UnitId) {
        let is_moving = [self.active(), self.swapping_ally()].contains(&Some(unit));
        if let Some(journey) = &mut self.flow.journey {
            journey.cut_short |= is_moving;
        }
    }

    /// Whether the next step can still be made, since a trigger or a blast may have barred it.
    fn is_still_open(&self, unit: UnitId, journey: &Journey, to: Space) -> bool {
        let (gait, from) = (journey.gait, self.unit(unit).space);
        let ground_allows = match gait.is_one_step() {
            true => self.check_one_step(gait, from, to).is_ok(),
            false => self.stride_cost(from, to).is_some(),
        };
        ground_allows && (journey.ally.is_some() || self.check_landing(unit, gait, to).is_ok())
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
        self.as_a_walk_begins(unit, gait, &path);
        self.flow.journey = Some(Journey::new(gait, path, face));
        self.next(Task::Leave);
        if let Some(&to) = path.last() {
            self.tell(Event::SetOff { unit, gait, to });
        }
    }

    pub(super) fn set_off_to_swap(&mut self, unit: UnitId, ally: UnitId, face: Option<Direction>) {
        let path = Path::to(self.unit(ally).space);
        // The rolls that the ground calls for belong to a Move or a Sprint.
        let journey = Journey { has_rolled: true, ..Journey::new(Gait::Move, path, face) };
        self.flow.journey = Some(Journey { ally: Some(ally), ..journey });
        self.next(Task::Leave);
        self.tell(Event::Swapping { unit, ally });
    }

    pub(super) fn leave(&mut self, unit: UnitId) {
        let Some(journey) = self.flow.journey else { return };
        match journey.next_space() {
            None => self.arrive(unit, journey),
            Some(to) if !self.is_still_open(unit, &journey, to) => {
                self.arrive(unit, Journey { cut_short: true, ..journey })
            }
            Some(_) => {
                self.next(Task::Step);
                if journey.gait.provokes() {
                    self.open_both(Opening::Leaving, unit, journey.ally);
                }
            }
        }
    }

    /// The Strikes are over. The step is made now, unless it takes a roll.
    pub(super) fn take_step(&mut self, unit: UnitId) {
        self.next(Task::Leave);
        let Some(journey) = self.flow.journey else { return };
        match journey.next_space().filter(|&to| self.is_still_open(unit, &journey, to)) {
            None => self.halt(unit),
            Some(_) if !journey.gait.is_a_leap() => self.make_step(unit),
            Some(to) => match self.leap_stakes(unit, journey.gait, to) {
                Ok(stakes) => self.next(Task::Roll(stakes)),
                Err(_) => self.halt(unit),
            },
        }
    }

    pub(super) fn make_step(&mut self, unit: UnitId) {
        let Some(mut journey) = self.flow.journey else { return };
        let Some(to) = journey.next_space() else { return };
        let from = self.unit(unit).space;
        let rolls = !journey.has_rolled && self.tries_the_rider(unit, journey.gait, from, to);
        journey.steps_taken += 1;
        journey.has_rolled |= rolls;
        self.flow.journey = Some(journey);

        match journey.gait {
            Gait::Dismount => self.leave_mount(unit),
            Gait::Mount => self.unhitch(to),
            _ => {}
        }
        self.unit_mut(unit).facing.0 = from.direction_to(to);
        self.change_space(unit, to);
        self.tell(Event::Stepped { unit, from, to });
        if journey.gait == Gait::Mount {
            self.take_mount(unit);
        }
        journey.ally.into_iter().for_each(|ally| self.make_way(ally, from));
        let brought = self.bring_burden(unit, from);
        let brought_by_ally = journey.ally.and_then(|ally| self.bring_burden(ally, to));
        for moved in [Some(unit), journey.ally, brought, brought_by_ally].into_iter().flatten() {
            self.enter_terrain(moved);
        }
        self.open_both(Opening::Stepped, unit, journey.ally);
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
        if matches!(journey.gait, Gait::Move | Gait::Withdraw) && journey.ally.is_none() {
            self.take_cover(unit);
        }
        if journey.ally.is_none() {
            self.note_arrival(unit, journey.gait);
        }
        if !journey.path.is_empty() {
            self.open_both(Opening::Arrived, unit, journey.ally);
        }
    }

    /// The mover's opening is answered before its ally's.
    fn open_both(&mut self, how: Opening, unit: UnitId, ally: Option<UnitId>) {
        ally.into_iter().chain([unit]).for_each(|by| self.open(how, by));
    }

    /// Any change of space ends Cover and holds.
    pub(super) fn change_space(&mut self, unit: UnitId, to: Space) {
        self.end_hold(unit);
        let combatant = self.unit_mut(unit);
        let from = std::mem::replace(&mut combatant.space, to);
        combatant.cover.0 = false;
        self.note(Happening::Moved { unit, from, to });
    }

    pub(super) fn face(&mut self, unit: UnitId, facing: Direction) {
        if std::mem::replace(&mut self.unit_mut(unit).facing.0, facing) != facing {
            self.tell(Event::Faced { unit, facing });
        }
    }
}
