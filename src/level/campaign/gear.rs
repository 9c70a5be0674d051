//! What the company can win, keep in its stores, and hand out.

use crate::{
    rules::{Kit, Level, MountKind, RuleData, WeaponKind, WorkingKind},
    text::{Named, say},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gear {
    Weapon(WeaponKind),
    Working(WorkingKind),
    Mount(MountKind),
    Armour,
}

impl Gear {
    const ARMOUR: &str = "armour";

    /// Every kind with its id. If two share an id, it means the first.
    pub fn all(data: &RuleData) -> impl Iterator<Item = (&str, Self)> + Clone {
        let weapons = data.carried_kinds().map(|(id, kind)| (id, Self::Weapon(kind)));
        let workings = data.working_kinds().map(|(id, kind)| (id, Self::Working(kind)));
        let mounts = data.mount_kinds().map(|(id, kind)| (id, Self::Mount(kind)));
        weapons.chain(workings).chain(mounts).chain([(Self::ARMOUR, Self::Armour)])
    }

    pub fn id(self, data: &RuleData) -> &str {
        match self {
            Self::Weapon(kind) => &data.weapon(kind).id,
            Self::Working(kind) => &data.working(kind).id,
            Self::Mount(kind) => &data.mount(kind).id,
            Self::Armour => Self::ARMOUR,
        }
    }

    pub fn in_kit(kit: &Kit) -> impl Iterator<Item = Self> + Clone {
        let weapons = kit.weapons.iter().copied().map(Self::Weapon);
        let workings = kit.workings.iter().copied().map(Self::Working);
        weapons
            .chain(workings)
            .chain(kit.mount.map(Self::Mount))
            .chain(kit.armour.then_some(Self::Armour))
    }
}

impl Named for Gear {
    fn name_in(self, level: &Level) -> String {
        match self {
            Self::Weapon(kind) => kind.name_in(level),
            Self::Working(kind) => kind.name_in(level),
            Self::Mount(kind) => kind.name_in(level),
            Self::Armour => say!("camp-armour"),
        }
    }
}
