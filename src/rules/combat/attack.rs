//! What melee and shots share: the target and the weapon (7.1), the Harm (7.6), and the one
//! protection that reduces a 7–9 (7.7).

use crate::rules::{
    Band, Battle, Deed, Effect, Event, Exception, HarmSource, Permission, Referee, Refusal, Space,
    Stakes, UnitId, WeaponKind,
};

/// What reduces the Harm of a 7–9 by one step. Only the first that applies counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Protection {
    /// A wall or barricade on the shooter's side.
    Cover,
    /// Lying Low, against a distant shot.
    Low,
    /// Rigid armour.
    Armour,
    /// The Reaction.
    Guard,
}

impl Battle {
    pub(in crate::rules) fn attack_stakes(
        &self,
        unit: UnitId,
        target: UnitId,
        weapon: Option<WeaponKind>,
    ) -> Result<Stakes, Refusal> {
        self.require_target(unit, target)?;
        match weapon.or_else(|| self.best_melee_weapon(unit, target)) {
            Some(weapon) => self.attack_with(unit, target, weapon),
            None => self.shoot_or_punch(unit, target),
        }
    }

    fn attack_with(
        &self,
        unit: UnitId,
        target: UnitId,
        weapon: WeaponKind,
    ) -> Result<Stakes, Refusal> {
        self.require_at_hand(unit, weapon)?;
        let (from, to) = (self.unit(unit).space, self.nearest_part(unit, target));
        if self.weapon(weapon).is_melee() {
            self.melee_stakes(unit, target, weapon)
        } else if self.weapon(weapon).scatters() && self.adjacent(from, to) {
            self.scatter_stakes(unit, from.direction_to(to), Some(weapon))
        } else {
            self.shot_stakes(unit, target, weapon)
        }
    }

    /// The first Loaded firearm that has any Effect, or else bare hands.
    fn shoot_or_punch(&self, unit: UnitId, target: UnitId) -> Result<Stakes, Refusal> {
        let loaded =
            self.at_hand(unit).filter(|weapon| weapon.is_loaded()).map(|weapon| weapon.kind);
        let mut first_refusal = None;
        for weapon in loaded {
            match self.attack_with(unit, target, weapon) {
                Ok(stakes) => return Ok(stakes),
                Err(why) => first_refusal = first_refusal.or(Some(why)),
            }
        }
        // One who carries a gun most likely meant to fire it.
        let empty = self.at_hand(unit).find(|weapon| weapon.is_fired());
        let about_a_gun = first_refusal.or(empty.map(|weapon| Refusal::NotLoaded(weapon.kind)));
        self.melee_stakes(unit, target, WeaponKind::UNARMED)
            .map_err(|why| about_a_gun.unwrap_or(why))
    }

    pub(crate) fn has_armour(&self, unit: UnitId) -> bool {
        self.sheet(unit).kit.armour && !self.makes_exception(Exception::ArmourIsBroken(unit))
    }

    /// Whether armour protects `unit` from a 7–9.
    pub fn is_armoured(&self, unit: UnitId) -> bool {
        self.has_armour(unit) && !self.makes_exception(Exception::ArmourIsIgnored(unit))
    }

    /// The protection that takes a step off a blow or a shot that falls in `band`, short of Guard.
    pub(in crate::rules) fn protection_in(&self, deed: Deed, band: Band) -> Option<Protection> {
        let target = deed.target()?;
        deed.protection().filter(|&by| self.protects(by, target, band))
    }

    pub(in crate::rules) fn protects(&self, by: Protection, target: UnitId, band: Band) -> bool {
        band == Band::Partial
            || by == Protection::Cover
                && self.makes_exception(Exception::CoverHoldsOnSuccess(target))
    }

    /// Of the spaces that `target` fills, the one nearest to `unit`.
    #[inline]
    pub(in crate::rules) fn nearest_part(&self, unit: UnitId, target: UnitId) -> Space {
        let (from, target) = (self.unit(unit).space, self.unit(target));
        let is_nearer = |tail: &Space| from.distance(*tail) < from.distance(target.space);
        target.tail.0.filter(is_nearer).unwrap_or(target.space)
    }

    /// Anyone on the board but an ally, able or Broken.
    fn require_target(&self, unit: UnitId, target: UnitId) -> Result<(), Refusal> {
        match self.require_able_enemy(unit, target) {
            Err(Refusal::NotAble(_)) if self.unit(target).at().is_some() => Ok(()),
            checked => checked,
        }
    }

    /// A neutral will do too.
    pub(in crate::rules) fn require_able_enemy(
        &self,
        unit: UnitId,
        target: UnitId,
    ) -> Result<(), Refusal> {
        self.require_known(target)?;
        if self.are_allies(unit, target) {
            return Err(Refusal::NotAnEnemy(target));
        }
        self.require_able(target)
    }

    pub(in crate::rules) fn require_able(&self, unit: UnitId) -> Result<(), Refusal> {
        match self.unit(unit) {
            combatant if combatant.is_able() => Ok(()),
            combatant if combatant.has_fallen() => Err(Refusal::NotAble(unit)),
            _ => Err(Refusal::Absent(unit)),
        }
    }

    pub(in crate::rules) fn require_weapon(
        &self,
        unit: UnitId,
        weapon: WeaponKind,
    ) -> Result<(), Refusal> {
        let has = weapon == WeaponKind::UNARMED || self.unit(unit).arms.slot_of(weapon).is_some();
        has.then_some(()).ok_or(Refusal::NotCarried(unit, weapon))
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn hit_through(
        &mut self,
        unit: UnitId,
        effect: Effect,
        protection: Option<Protection>,
    ) {
        match protection {
            Some(by) => {
                self.tell(Event::Protected { unit, by });
                self.hit(unit, effect.one_step_less());
            }
            None => self.hit(unit, effect),
        }
    }

    /// Harm from an attack. A shot that hurts a mover stops it, and a rider must keep its seat.
    pub(in crate::rules) fn hit(&mut self, unit: UnitId, effect: Effect) {
        let Some(harm) = effect.harm() else { return };
        let was = self.unit(unit).condition;
        self.harm(unit, harm, HarmSource::Attack);
        if let Some(Stakes { roller, deed, .. }) = self.last_roll().map(|roll| roll.stakes)
            && self.unit(unit).condition != was
        {
            if deed.is_gunfire() {
                self.halt(unit);
            }
            if !self.are_allies(roller, unit) {
                self.add_to_the_hit(roller, deed, unit);
            }
        }
        self.call_for_roll_after_harm(unit);
    }

    /// Calls for the riding roll that follows Harm.
    pub(in crate::rules) fn call_for_roll_after_harm(&mut self, unit: UnitId) {
        if self.unit(unit).is_rider() && !self.is_permitted(unit, Permission::KeepSeat) {
            self.call_for_riding_roll(unit);
        }
    }
}
