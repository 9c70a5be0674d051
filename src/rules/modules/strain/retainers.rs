//! A retainer has no Activation while its master is able. It keeps up with its master, and once a
//! round takes an Action when it is called on.

use crate::rules::{
    Bar, Battle, Distance, Event, Gait, Ploy, PloyKind, Refusal, Routes, UnitId, step::Referee,
};

/// A master may have spent both Gambits on Moves.
const MOVES_TO_KEEP_UP: usize = 2;

impl Battle {
    pub(super) fn retainers_of(&self, master: UnitId) -> impl Iterator<Item = UnitId> {
        let serves = move |&unit: &UnitId| self.sheet(unit).master == Some(master);
        self.level.units().filter(serves).filter(|&unit| !self.unit(unit).is_helpless())
    }

    pub(super) fn check_call(&self, unit: UnitId, retainer: UnitId) -> Result<(), Refusal> {
        if self.sheet(retainer).master != Some(unit) {
            return Err(Bar::NotARetainer(retainer).into());
        }
        self.require_not_helpless(retainer)?;
        self.require_within(unit, retainer, self.ploy(PloyKind::Call).range)?;
        let was_called = self.unit(retainer).edges.has(PloyKind::Call);
        if was_called { Err(Bar::AlreadyDone(PloyKind::Call).into()) } else { Ok(()) }
    }
}

impl Referee<'_> {
    /// It recovers as if its Activation had begun, since it has none.
    pub(super) fn call(&mut self, retainer: UnitId) {
        self.collect(retainer);
        self.unit_mut(retainer).edges.add(Ploy::plain(PloyKind::Call));
        self.send_on_an_errand(retainer);
    }

    /// Each walks as near as it can, by a way that no enemy could Strike at and that has no hazard.
    pub(in crate::rules::modules) fn bring_retainers(&mut self, master: UnitId) {
        for unit in self.level.units() {
            if self.sheet(unit).master == Some(master) && self.is_in_attendance(unit) {
                (0..MOVES_TO_KEEP_UP).for_each(|_| self.close_up(unit, master));
            }
        }
    }

    fn close_up(&mut self, unit: UnitId, master: UnitId) {
        let (from, goal, mut routes) =
            (self.unit(unit).space, self.unit(master).space, Routes::default());
        let is_free = self.unit(unit).is_able()
            && self.unit(unit).burden.0.is_none()
            && !self.is_engaged(unit);
        if !is_free
            || from.distance(goal) <= Distance(1)
            || routes.survey(self, unit, Gait::Move).is_err()
        {
            return;
        }
        let safe = routes.best().filter(|route| route.hazards == 0 && route.strikes == 0);
        let nearest = safe.min_by_key(|route| (route.end.distance(goal), route.cost, route.end));
        if let Some(to) =
            nearest.map(|it| it.end).filter(|to| to.distance(goal) < from.distance(goal))
        {
            self.unit_mut(unit).facing = self.unit(master).facing;
            self.change_space(unit, to);
            self.tell(Event::Followed { unit, from, to });
        }
    }
}
