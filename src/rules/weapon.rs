//! Rule 7.1: the weapon tables.

use serde::Deserialize;

use super::{Distance, Effect};

/// A kind of weapon: a row of the level's weapon table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WeaponKind(pub(super) u8);

impl WeaponKind {
    /// Bare hands, which everyone has and no one carries.
    pub const UNARMED: Self = Self(0);
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WeaponRules {
    pub id: String,
    pub name: String,
    pub effect: Effect,
    #[serde(default)]
    pub guards: bool,
    class: Class,
}

#[derive(Clone, Copy, Debug, Deserialize)]
enum Class {
    Melee { reach: bool },
    Firearm(Firearm),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Firearm {
    pub normal: Distance,
    pub extended: Distance,
    /// How many Actions it takes to Reload.
    pub reload: u8,
    #[serde(default)]
    pub long: bool,
    #[serde(default)]
    pub scatter: bool,
    #[serde(default)]
    pub engaged: WhileEngaged,
}

/// Whether a firearm loses a step of Effect while its shooter is Engaged.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub(crate) enum WhileEngaged {
    #[default]
    Handy,
    HamperedIfThreatened,
    Hampered,
}

impl WeaponRules {
    pub fn firearm(&self) -> Option<Firearm> {
        match self.class {
            Class::Firearm(firearm) => Some(firearm),
            Class::Melee { .. } => None,
        }
    }

    pub fn is_melee(&self) -> bool {
        self.firearm().is_none()
    }

    pub fn has_reach(&self) -> bool {
        matches!(self.class, Class::Melee { reach: true })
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
            Class::Melee { reach } => Distance(if reach { 2 } else { 1 }),
            Class::Firearm(firearm) => firearm.extended,
        }
    }
}
