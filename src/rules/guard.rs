//! Rule 6.1: after a melee attack or manoeuvre rolls 7–9, a target that threatens the attacker and
//! carries a weapon that guards may reduce it one step. Armour leaves nothing to Guard.

use super::{
    Band, Battle, Deed, Effect, Event, Protection, Reaction, Refusal, Stakes, UnitId, WeaponKind,
    flow::Task, step::Referee,
};

impl Battle {
    /// Whether `unit` could Guard against `attacker`, where they both stand.
    pub(crate) fn could_guard(&self, unit: UnitId, attacker: UnitId) -> bool {
        self.can_react(unit, Reaction::Guard)
            && self.threatens(unit, self.unit(attacker).space)
            && self.carries(unit, |weapon| weapon.guards)
    }

    pub(super) fn check_guard(
        &self,
        unit: UnitId,
        weapon: Option<WeaponKind>,
    ) -> Result<(), Refusal> {
        let Some(weapon) = weapon else { return Ok(()) };
        self.require_at_hand(unit, weapon)?;
        self.weapon(weapon).guards.then_some(()).ok_or(Refusal::DoesNotGuard(weapon))
    }
}

impl Referee<'_> {
    /// Asks the target of a 7–9, if it may Guard. Returns whether it was asked.
    pub(super) fn offer_guard(&mut self, stakes: &Stakes) -> bool {
        let (Deed::Melee { target: unit, protection: None, .. }
        | Deed::Manoeuvre { target: unit, .. }) = stakes.deed
        else {
            return false;
        };
        let may = self.could_guard(unit, stakes.roller);
        if may {
            self.next(Task::Guard(*stakes, unit));
            self.tell(Event::Offered { unit, reaction: Reaction::Guard });
        }
        may
    }

    pub(super) fn guard(&mut self, stakes: &Stakes, unit: UnitId) {
        self.spend_reaction(unit, Reaction::Guard);
        self.tell(Event::Protected { unit, by: Protection::Guard });
        let effect = stakes.total_effect().map_or(Effect::None, Effect::one_step_less);
        self.land(stakes, Band::Partial, effect);
    }

    pub(super) fn forgo_guard(&mut self, stakes: &Stakes, unit: UnitId) {
        self.tell(Event::Declined { unit, reaction: Reaction::Guard });
        self.land(stakes, Band::Partial, stakes.total_effect().unwrap_or(Effect::None));
    }
}
