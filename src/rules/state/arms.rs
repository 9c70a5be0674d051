//! What a combatant carries, and whether each gun is Loaded or Fired.

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;

use crate::rules::WeaponKind;

/// The most weapons that one combatant can carry.
pub(crate) const MOST_WEAPONS: usize = 8;

/// The state of a firearm.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Powder {
    /// Ready to fire.
    Loaded,
    /// Empty.
    Fired {
        /// Reload Actions already spent on a Slow gun.
        rammed: u8,
    },
}

impl Powder {
    pub(crate) const FIRED: Self = Self::Fired { rammed: 0 };
}

/// One weapon, carried or lying on the ground.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weapon {
    /// What it is.
    pub kind: WeaponKind,
    /// `None` unless it is a firearm.
    pub powder: Option<Powder>,
}

impl Weapon {
    /// Whether this is a firearm that is ready to fire.
    pub fn is_loaded(self) -> bool {
        self.powder == Some(Powder::Loaded)
    }

    /// Whether this is a firearm that needs Reloading.
    pub fn is_fired(self) -> bool {
        matches!(self.powder, Some(Powder::Fired { .. }))
    }
}

/// A combatant's weapons in carrying order, with the [`Powder`] of each gun.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Component)]
pub struct Arms {
    /// Slots past `count` stay at their default, so that equal loads compare equal.
    slots: [Weapon; MOST_WEAPONS],
    count: u8,
}

impl Arms {
    /// The weapons, in carrying order.
    pub fn iter(&self) -> impl Iterator<Item = Weapon> + Clone {
        self.slots[..usize::from(self.count)].iter().copied()
    }

    pub(crate) fn first(&self, most: usize) -> impl Iterator<Item = Weapon> + Clone {
        self.slots[..usize::from(self.count).min(most)].iter().copied()
    }

    /// Each kind that is carried, once.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = WeaponKind> + Clone {
        let first_of_its_kind =
            |&(slot, weapon): &(usize, Weapon)| self.slot_of(weapon.kind) == Some(slot);
        self.iter().enumerate().filter(first_of_its_kind).map(|(_, weapon)| weapon.kind)
    }

    /// Each kind that can be fought with, bare hands last.
    pub(crate) fn kinds_or_unarmed(&self) -> impl Iterator<Item = WeaponKind> + Clone {
        self.kinds().chain([WeaponKind::UNARMED])
    }

    pub(crate) fn slot_of(&self, kind: WeaponKind) -> Option<usize> {
        self.iter().position(|weapon| weapon.kind == kind)
    }

    pub(crate) fn is_full(&self) -> bool {
        usize::from(self.count) == MOST_WEAPONS
    }

    pub(crate) fn as_mut_slice(&mut self) -> &mut [Weapon] {
        &mut self.slots[..usize::from(self.count)]
    }

    /// Adds a weapon at the end. The caller has seen that there is room.
    pub(crate) fn push(&mut self, weapon: Weapon) {
        self.slots[usize::from(self.count)] = weapon;
        self.count += 1;
    }

    pub(in crate::rules) fn bring_to_front(&mut self, slot: usize) {
        self.as_mut_slice()[..=slot].rotate_right(1);
    }

    pub(in crate::rules) fn remove(&mut self, slot: usize) -> Weapon {
        self.as_mut_slice()[slot..].rotate_left(1);
        self.count -= 1;
        std::mem::take(&mut self.slots[usize::from(self.count)])
    }
}
