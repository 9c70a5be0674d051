//! Rule 7.1: the weapon tables.

use bevy_reflect::Reflect;

use serde::{Deserialize, Serialize};

use crate::rules::{Distance, Effect};

/// A kind of weapon: a row of the level's weapon table.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WeaponKind(pub(in crate::rules) u8);

impl WeaponKind {
    /// Bare hands, which everyone has and no one carries.
    pub const UNARMED: Self = Self(0);

    pub(in crate::rules) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct WeaponRules {
    pub id: String,
    pub name: String,
    /// The built-in weapon that it is drawn as.
    pub look: String,
    pub effect: Effect,
    pub guards: bool,
    pub head: WeaponHead,
    pub class: WeaponClass,
}

/// How a melee weapon wounds, which only the Options module asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
pub(crate) enum WeaponHead {
    Blunt,
    Edged,
    Piercing,
}

impl WeaponHead {
    pub const ALL: [Self; 3] = [Self::Blunt, Self::Edged, Self::Piercing];
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum WeaponClass {
    Melee { reach: bool },
    Firearm(Firearm),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Firearm {
    pub normal: Distance,
    pub extended: Distance,
    /// How many Actions it takes to Reload.
    pub reload: u8,
    pub long: bool,
    pub scatter: bool,
    pub engaged: WhileEngaged,
}

/// Whether a firearm loses a step of Effect while its shooter is Engaged.
#[derive(Clone, Copy, Debug, strum::Display, Serialize, Deserialize)]
pub(crate) enum WhileEngaged {
    Handy,
    HamperedIfThreatened,
    Hampered,
}

impl Firearm {
    /// A one-handed gun of this Normal range, with nothing special about it.
    pub fn plain(normal: Distance) -> Self {
        let engaged = WhileEngaged::Handy;
        Self { normal, extended: normal, reload: 1, long: false, scatter: false, engaged }
    }
}

impl WeaponRules {
    pub fn firearm(&self) -> Option<Firearm> {
        match self.class {
            WeaponClass::Firearm(firearm) => Some(firearm),
            WeaponClass::Melee { .. } => None,
        }
    }

    pub fn is_melee(&self) -> bool {
        self.firearm().is_none()
    }

    pub fn has_reach(&self) -> bool {
        matches!(self.class, WeaponClass::Melee { reach: true })
    }

    pub fn is_long_firearm(&self) -> bool {
        self.firearm().is_some_and(|firearm| firearm.long)
    }

    pub fn scatters(&self) -> bool {
        self.firearm().is_some_and(|firearm| firearm.scatter)
    }

    /// The farthest that it can ever hit.
    pub fn range(&self) -> Distance {
        match self.class {
            WeaponClass::Melee { reach } => Distance(if reach { 2 } else { 1 }),
            WeaponClass::Firearm(firearm) => firearm.extended,
        }
    }
}
