//! Rule 7.2: melee rolls Close Combat against a target that the weapon threatens, with a step more
//! if the target is Down or Pinned.

use std::cmp::Reverse;

use crate::rules::{
    Battle, Cause, Deed, Distance, EffectSum, Hold, Protection, Refusal, Skill, Stakes, Stance,
    UnitId, WeaponKind, WeaponRules, combat::threat::is_ahead,
};

impl Battle {
    pub(in crate::rules) fn melee_stakes(
        &self,
        unit: UnitId,
        target: UnitId,
        weapon: WeaponKind,
    ) -> Result<Stakes, Refusal> {
        self.require_at_hand(unit, weapon)?;
        self.blow_stakes(unit, target, weapon)
    }

    /// The same, whether or not the weapon is at hand.
    #[inline]
    pub(in crate::rules) fn blow_stakes(
        &self,
        unit: UnitId,
        target: UnitId,
        weapon: WeaponKind,
    ) -> Result<Stakes, Refusal> {
        let rules = self.weapon(weapon);
        if !rules.is_melee() {
            return Err(Refusal::NotMelee(weapon));
        }
        self.require_reach(unit, target, rules.has_reach())?;
        let victim = self.unit(target);
        let effect = EffectSum::from(rules.effect)
            .with(Cause::Advancing, self.is_advancing_on(unit, target))
            .with(Cause::TargetDown, victim.stance == Stance::Down || victim.is_helpless())
            .with(Cause::Flanking, self.flanks(unit, target));
        let protection = self.is_armoured(target).then_some(Protection::Armour);
        self.set_stakes(
            unit,
            Deed::Melee { target, weapon, protection },
            Skill::CloseCombat,
            effect,
        )
    }

    /// Whether `unit` is on foot, has stepped in this Activation, and is not yet beside `target`.
    fn is_advancing_on(&self, unit: UnitId, target: UnitId) -> bool {
        self.unit(unit).space.distance(self.nearest_part(unit, target)) > Distance(1)
            && !self.unit(unit).is_rider()
            && self.activation().is_some_and(|it| it.unit == unit && it.has_stepped)
    }

    /// The first carried weapon of the best Effect that reaches `target`.
    pub(in crate::rules) fn best_melee_weapon(
        &self,
        unit: UnitId,
        target: UnitId,
    ) -> Option<WeaponKind> {
        self.best_blade(unit, |weapon| self.reaches_any_of(unit, target, weapon.has_reach()))
    }

    #[inline]
    fn reaches_any_of(&self, unit: UnitId, target: UnitId, reach: bool) -> bool {
        let target = self.unit(target);
        self.reaches(unit, target.space, reach)
            || target.tail.0.is_some_and(|tail| self.reaches(unit, tail, reach))
    }

    /// The first melee weapon at hand of the best Effect, among those that `serve`.
    pub(in crate::rules) fn best_blade(
        &self,
        unit: UnitId,
        serve: impl Fn(&WeaponRules) -> bool,
    ) -> Option<WeaponKind> {
        let serving = self.at_hand(unit).map(|weapon| weapon.kind).filter(|&kind| {
            let weapon = self.weapon(kind);
            weapon.is_melee() && serve(weapon)
        });
        serving.min_by_key(|&kind| Reverse(self.weapon(kind).effect))
    }

    pub(in crate::rules) fn require_reach(
        &self,
        unit: UnitId,
        target: UnitId,
        reach: bool,
    ) -> Result<(), Refusal> {
        let (attacker, space) = (self.unit(unit), self.unit(target).space);
        let near = attacker.space.distance(space).0 <= 1 + u8::from(reach);
        if self.reaches_any_of(unit, target, reach) {
            Ok(())
        } else if near && !is_ahead(attacker.space, attacker.facing.0, space) {
            Err(Refusal::NotInFront(target))
        } else if near && reach && (attacker.stance == Stance::Down || attacker.hold != Hold::Free)
        {
            Err(Refusal::ReachLost(unit))
        } else {
            Err(self.too_far_from(unit, target))
        }
    }

    /// Why `unit` cannot touch `other`. A neighbour that is not Adjacent needs explaining.
    pub(in crate::rules) fn too_far_from(&self, unit: UnitId, other: UnitId) -> Refusal {
        let space = self.unit(other).space;
        match self.unit(unit).space.distance(space) {
            Distance(1) => Refusal::NotAdjacent(space),
            _ => Refusal::OutOfReach(other),
        }
    }
}
