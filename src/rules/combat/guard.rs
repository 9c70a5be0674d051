//! Rule 6.1: after a melee attack or manoeuvre rolls 7–9, a target that threatens the attacker and
//! carries a weapon that guards may reduce it one step. Armour leaves nothing to Guard.

use crate::rules::{
    Band, Bar, Battle, CoreAction, Cue, Deed, Effect, Event, Exception, Protection, Reaction,
    Referee, Refusal, Roll, Stakes, Task, UnitId, WeaponKind,
};

impl Battle {
    /// Whether `unit` could Guard against `attacker`, where they both stand.
    pub(crate) fn could_guard(&self, unit: UnitId, attacker: UnitId) -> bool {
        self.can_react(unit, Reaction::Guard)
            && self.threatens(unit, self.unit(attacker).space)
            && self.carries(unit, |weapon| weapon.guards)
            && !self.makes_exception(Exception::CannotGuard { unit, attacker })
    }

    /// Whether this is a roll that `unit` could Guard against, if it were in a state to.
    pub(in crate::rules) fn is_guardable(&self, roll: &Roll, unit: UnitId) -> bool {
        let is_open = match roll.band() {
            Band::Success => self.makes_exception(Exception::GuardsAgainstSuccess(unit)),
            Band::Partial => true,
            Band::Failure => false,
        };
        is_open
            && self.protection_in(roll.stakes.deed, roll.band()).is_none()
            && !self.makes_exception(Exception::Unguardable(roll))
    }

    /// Whether `unit` may Guard against the latest roll. A module may have asked it for another reason.
    pub(in crate::rules) fn may_guard(&self, unit: UnitId) -> bool {
        self.last_roll().is_some_and(|roll| {
            let struck = match roll.stakes.deed {
                Deed::Melee { target, .. } => Some(target),
                deed => deed.wrestled(),
            };
            struck == Some(unit)
                && self.is_guardable(roll, unit)
                && self.could_guard(unit, roll.stakes.roller)
        })
    }

    pub(in crate::rules) fn check_guard(
        &self,
        unit: UnitId,
        weapon: Option<WeaponKind>,
    ) -> Result<(), Refusal> {
        let Some(weapon) = weapon else { return Ok(()) };
        self.require_at_hand(unit, weapon)?;
        self.weapon(weapon).guards.then_some(()).ok_or(Refusal::DoesNotGuard(weapon))?;
        self.may_guard(unit).then_some(()).ok_or(Bar::NoPlainAnswer.into())
    }

    /// The target, and then each ally of its in level order, who may soften a hit.
    fn guardian(&self, roll: &Roll, after: Option<UnitId>) -> Option<UnitId> {
        let target = roll.stakes.deed.target()?;
        let has_another_way = |unit| self.makes_exception(Exception::CanSoftenHit(unit));
        if after.is_none() && (self.may_guard(target) || has_another_way(target)) {
            return Some(target);
        }
        let last = after.filter(|&unit| unit != target);
        let mut allies = self.level.modules.any().then(|| self.enemies_of(roll.stakes.roller))?;
        allies.find(|&unit| unit != target && Some(unit) > last && has_another_way(unit))
    }
}

impl Referee<'_> {
    /// Asks the next who may Guard, `after` one who has declined. Returns whether anyone was asked.
    pub(in crate::rules) fn offer_guard(&mut self, roll: &Roll, after: Option<UnitId>) -> bool {
        let Some(unit) = self.guardian(roll, after) else { return false };
        self.next(Task::Guard(roll.stakes, unit));
        self.tell(Event::Offered { unit, reaction: Reaction::Guard });
        true
    }

    pub(in crate::rules) fn guard(&mut self, stakes: &Stakes, unit: UnitId) {
        self.soften(
            stakes,
            unit,
            stakes.total_effect().map_or(Effect::None, Effect::one_step_less),
        );
    }

    /// `unit` spends its Reaction, and the hit lands with only so much Effect.
    pub(in crate::rules) fn soften(&mut self, stakes: &Stakes, unit: UnitId, effect: Effect) {
        self.spend_reaction(unit, Reaction::Guard);
        self.tell(Event::Protected {
            unit: stakes.deed.target().unwrap_or(unit),
            by: Protection::Guard,
        });
        self.give_cue(Cue::Guard, unit, stakes.roller);
        let band = self.last_roll().map_or(Band::Partial, Roll::band);
        if !self.replace(CoreAction::GuardedHit(stakes, unit, band)) {
            self.land(stakes, band, effect);
        }
    }

    pub(in crate::rules) fn forgo_guard(&mut self, stakes: &Stakes, unit: UnitId) {
        self.tell(Event::Declined { unit, reaction: Reaction::Guard });
        if let Some(roll) = self.flow.last_roll
            && !self.offer_guard(&roll, Some(unit))
        {
            self.land(stakes, roll.band(), stakes.total_effect().unwrap_or(Effect::None));
        }
    }
}
