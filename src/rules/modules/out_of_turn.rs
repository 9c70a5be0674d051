//! One Action out of turn, as a retainer who is called on takes, or an ally who is Directed. The
//! Activation that gave it waits meanwhile.

use super::Bar;
use crate::rules::{
    Battle, Distance, Event, Referee, Refusal, UnitId,
    turn::flow::{Activation, Phase},
};

impl Battle {
    /// Whether the active combatant has only an Action that another has given it.
    pub(crate) fn is_acting_out_of_turn(&self) -> bool {
        self.flow.waiting.is_some()
    }

    pub(super) fn require_within(
        &self,
        unit: UnitId,
        other: UnitId,
        range: Distance,
    ) -> Result<(), Refusal> {
        let is_near = self.unit(unit).space.distance(self.unit(other).space) <= range;
        is_near.then_some(()).ok_or(Bar::NotWithin(other, range).into())
    }

    pub(super) fn require_in_sight(
        &self,
        unit: UnitId,
        other: UnitId,
        range: Distance,
    ) -> Result<(), Refusal> {
        self.require_within(unit, other, range)?;
        let sees = self.can_make_out(self.unit(unit).space, self.unit(other).space);
        sees.then_some(()).ok_or(Refusal::NoSightline(other))
    }

    pub(super) fn require_other_able_ally(
        &self,
        unit: UnitId,
        ally: UnitId,
    ) -> Result<(), Refusal> {
        self.require_ally(unit, ally)?;
        self.require_not_helpless(ally)?;
        (unit != ally).then_some(()).ok_or(Refusal::HelpingOneself)
    }
}

impl Referee<'_> {
    /// `unit` takes an Action now. Nothing that lasts until its Activation begins or ends is touched.
    pub(super) fn act_out_of_turn(&mut self, unit: UnitId, has_a_setup_for_it: bool) {
        self.flow.waiting = self.activation();
        let mut action = Activation { move_spent: true, ..Activation::of(unit) };
        action.spending.has_a_lent_setup = has_a_setup_for_it;
        self.flow.phase = Phase::Acting(action);
    }

    /// Ends the Action out of turn, if `unit` is taking one, and says whether it was.
    pub(super) fn end_action_out_of_turn(&mut self, unit: UnitId) -> bool {
        let Some(waiting) = self.flow.waiting.take() else { return false };
        if self.activation().is_some_and(|action| action.spending.has_a_lent_setup) {
            self.unit_mut(unit).setup.0 = None;
        }
        self.tell(Event::ActivationEnded { unit });
        self.flow.phase = Phase::Acting(waiting);
        self.finish(waiting.unit);
        true
    }
}
