//! With Strain or Momentum, only the first weapons that a combatant carries are at hand.

use crate::rules::{
    Bar, Battle, MOST_WEAPONS, Module, PloyKind, Referee, Refusal, UnitId, Weapon, WeaponKind,
};

impl Battle {
    /// The weapons that attack, threaten and guard. The rest of those carried are stowed.
    #[inline]
    pub(crate) fn at_hand(&self, unit: UnitId) -> impl Iterator<Item = Weapon> + Clone {
        self.unit(unit).arms.first(self.most_at_hand())
    }

    #[inline]
    pub(crate) fn most_at_hand(&self) -> usize {
        match self.level.modules {
            modules if modules.has(Module::Strain) => self.numbers(PloyKind::Change).amount.into(),
            modules if modules.has(Module::Momentum) => self.numbers(PloyKind::Draw).amount.into(),
            _ => MOST_WEAPONS,
        }
    }

    pub(in crate::rules) fn require_at_hand(
        &self,
        unit: UnitId,
        kind: WeaponKind,
    ) -> Result<(), Refusal> {
        self.require_weapon(unit, kind)?;
        let is_stowed = self.level.modules.any()
            && kind != WeaponKind::UNARMED
            && self.at_hand(unit).all(|weapon| weapon.kind != kind);
        if is_stowed { Err(Bar::NotAtHand(kind).into()) } else { Ok(()) }
    }

    /// The slot of a stowed weapon of this kind, and a Loaded one if there is one.
    pub(in crate::rules::modules) fn stowed(
        &self,
        unit: UnitId,
        kind: WeaponKind,
    ) -> Result<usize, Refusal> {
        self.level.data.weapons.get(kind.index()).ok_or(Refusal::Unknown)?;
        self.require_weapon(unit, kind)?;
        if self.has(Module::Options) {
            self.require_not_held(unit)?;
        }
        let stowed = self.unit(unit).arms.iter().enumerate().skip(self.most_at_hand());
        let best = stowed.filter(|(_, it)| it.kind == kind).min_by_key(|(_, it)| !it.is_loaded());
        best.map(|(slot, _)| slot).ok_or(Bar::AlreadyAtHand(kind).into())
    }
}

impl Referee<'_> {
    pub(in crate::rules::modules) fn take_in_hand(&mut self, unit: UnitId, kind: WeaponKind) {
        if let Ok(slot) = self.stowed(unit, kind) {
            self.unit_mut(unit).arms.bring_to_front(slot);
        }
    }
}
