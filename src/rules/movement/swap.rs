//! Rule 12.6: Swap uses the Move to change places with an Adjacent ally, and both count as stepping.

use crate::rules::{Battle, Event, Referee, Refusal, Request, Space, UnitId};

impl Battle {
    pub(in crate::rules) fn check_swap(&self, unit: UnitId, ally: UnitId) -> Result<(), Refusal> {
        self.require_ally(unit, ally)?;
        if unit == ally {
            return Err(Refusal::AlreadyThere(self.unit(unit).space));
        }
        self.require_able(ally)?;
        self.require_not_held(unit)?;
        self.require_not_held(ally)?;
        if let Some(driver) = [unit, ally].into_iter().find(|&it| self.has_a_long_mount(it)) {
            return Err(Refusal::Mounted(driver));
        }
        self.permit(Request::ChangeSpace(unit))?;
        self.permit(Request::ChangeSpace(ally))?;
        let (here, there) = (self.unit(unit).space, self.unit(ally).space);
        if !self.adjacent(here, there) {
            return Err(self.too_far_from(unit, ally));
        }
        self.step_cost(here, there).and(self.step_cost(there, here)).map(|_| ())
    }
}

impl Referee<'_> {
    /// The ally's half, into the space that the mover has just left. It keeps its Facing.
    pub(super) fn make_way(&mut self, ally: UnitId, to: Space) {
        let from = self.unit(ally).space;
        self.unit_mut(ally).setup.0 = None;
        self.change_space(ally, to);
        self.tell(Event::Stepped { unit: ally, from, to });
    }
}
