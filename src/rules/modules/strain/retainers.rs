//! A retainer has no Activation while its master is able. It keeps up with its master, and once a
//! round takes an Action when it is called on. What would last until its own Activation begins or
//! ends lasts until its master's does.

use crate::rules::{
    Bar, Battle, Distance, Gait, Moment, Ploy, PloyKind, Referee, Refusal, Routes, Stance, UnitId,
    modules::in_force::Until,
};

/// A master may have spent both Gambits on Moves.
const MOVES_TO_KEEP_UP: usize = 2;

type Retainers = smallvec::SmallVec<[UnitId; 8]>;

impl Battle {
    /// Those who are able.
    pub(super) fn retainers_of(&self, master: UnitId) -> Retainers {
        let serves = |&unit: &UnitId| self.sheet(unit).master == Some(master);
        self.level.units().filter(serves).filter(|&it| self.unit(it).is_able()).collect()
    }

    /// An ally who is no retainer pays with its Activation. One who is Pinned can be called on too,
    /// to Escape.
    pub(super) fn check_call(&self, unit: UnitId, retainer: UnitId) -> Result<(), Refusal> {
        self.require_ally(unit, retainer)?;
        self.require_able(retainer)?;
        if retainer == unit {
            return Err(Refusal::HelpingOneself);
        } else if self.sheet(retainer).master != Some(unit) && !self.unit(retainer).can_activate() {
            return Err(Refusal::NoActivationLeft(retainer));
        }
        self.require_within(unit, retainer, self.numbers(PloyKind::Call).range)?;
        let was_called = self.unit(retainer).in_force.has(PloyKind::Call);
        if was_called { Err(Bar::AlreadyDone(PloyKind::Call).into()) } else { Ok(()) }
    }
}

impl Referee<'_> {
    /// This is the only Action that it has, so it is the one that a stun takes.
    pub(super) fn call(&mut self, retainer: UnitId) {
        self.unit_mut(retainer).in_force.add(PloyKind::Call);
        if self.unit(retainer).can_activate() {
            self.unit_mut(retainer).activations.0 -= 1;
            self.begin_afresh(retainer);
        }
        self.act_out_of_turn(retainer, false);
        self.notify(Moment::ActivationBegan(retainer));
    }

    pub(super) fn begin_for_retainers(&mut self, master: UnitId) {
        self.retainers_of(master).into_iter().for_each(|retainer| self.begin_afresh(retainer));
    }

    pub(super) fn end_for_retainers(&mut self, master: UnitId) {
        for retainer in self.retainers_of(master) {
            self.unit_mut(retainer).in_force.lapse(Until::ActivationEnds);
            self.unit_mut(retainer).setup.0 = None;
        }
    }

    /// Sets each to make its Moves, in level order.
    pub(super) fn bring_retainers(&mut self, master: UnitId) {
        for unit in self.retainers_of(master).into_iter().rev() {
            for _ in 0..MOVES_TO_KEEP_UP {
                self.afterwards(unit, Ploy::on(PloyKind::Call, master), None);
            }
        }
    }

    /// One Move: to stand, or to go as near as it can by a way with no Strike and no hazard.
    pub(in crate::rules::modules) fn close_up(&mut self, unit: UnitId, master: UnitId) {
        let (from, goal, mut routes) =
            (self.unit(unit).space, self.unit(master).space, Routes::default());
        if !self.unit(unit).is_able() || self.require_not_held(unit).is_err() {
            return;
        } else if self.unit(unit).stance != Stance::Standing {
            return self.stand(unit);
        } else if self.is_engaged(unit)
            || from.distance(goal) <= Distance(1)
            || routes.survey(self, unit, Gait::Move).is_err()
        {
            return;
        }
        let safe = routes.best().filter(|route| route.hazards == 0 && route.strikes == 0);
        // No tie goes by the compass, so that a board plays the same whichever way up it is.
        let (east, south) = self.unit(master).facing.0.offset();
        let nearest = safe.min_by_key(|route| {
            let (across, down) = goal.offset_to(route.end);
            let (ahead, to_the_right) =
                (across * east + down * south, down * east - across * south);
            let apart = [goal, from].map(|it| it.offset_to(route.end)).map(|(x, y)| x * x + y * y);
            (route.end.distance(goal), route.cost, apart, ahead, to_the_right)
        });
        if let Some(route) = nearest.filter(|it| it.end.distance(goal) < from.distance(goal)) {
            self.set_off(unit, Gait::Move, routes.path(route), Some(self.unit(master).facing.0));
        }
    }
}
