//! The rules of the modules, each of which has a row of numbers in `assets/rules/ploys.ron`.

use bevy_reflect::Reflect;
use strum::{IntoStaticStr, VariantArray};

use super::{Module, PloyKind};

/// Any rule of a module.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModuleRule {
    /// Something that a combatant does.
    Ploy(PloyKind),
    /// A state that a combatant is left in.
    Status(StatusKind),
    /// A rule that applies by itself.
    Passive(Passive),
}

/// A state that the Options module can leave a combatant in.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the manual's page on the modules explains each")]
pub enum StatusKind {
    Stunned,
    Bleeding,
    Feinted,
    Considered,
    Assisted,
    WellAssisted,
    BrokenShield,
    BrokenArmour,
}

/// A rule that no one orders, and that applies whenever its conditions hold.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the manual's page on the modules explains each")]
pub enum Passive {
    // The Strain module's.
    Exertion,
    Fatigue,
    Doubles,
    Shield,
    // The Momentum module's.
    Pool,
    Minor,
    Assist,
    Prone,
    // The Options module's.
    Point,
    Couched,
    Opportunity,
    Held,
    Holder,
    FromTheGround,
    Lanyard,
    Counter,
    Size,
    IntoMelee,
    Wind,
}

impl ModuleRule {
    pub(crate) const COUNT: usize =
        PloyKind::ALL.len() + StatusKind::VARIANTS.len() + Passive::VARIANTS.len();

    /// In the order of [`Self::index`].
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        let ploys = PloyKind::ALL.iter().copied().map(Self::Ploy);
        let statuses = StatusKind::VARIANTS.iter().copied().map(Self::Status);
        ploys.chain(statuses).chain(Passive::VARIANTS.iter().copied().map(Self::Passive))
    }

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Ploy(kind) => kind as usize,
            Self::Status(kind) => PloyKind::ALL.len() + kind as usize,
            Self::Passive(kind) => PloyKind::ALL.len() + StatusKind::VARIANTS.len() + kind as usize,
        }
    }

    /// The name of its row, which the JSON uses too.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Ploy(kind) => kind.id(),
            Self::Status(kind) => kind.into(),
            Self::Passive(kind) => kind.into(),
        }
    }

    pub(crate) fn module(self) -> Module {
        match self {
            Self::Ploy(kind) => kind.module(),
            Self::Passive(kind) if kind < Passive::Pool => Module::Strain,
            Self::Passive(kind) if kind < Passive::Point => Module::Momentum,
            Self::Passive(_) | Self::Status(_) => Module::Options,
        }
    }
}

impl From<PloyKind> for ModuleRule {
    fn from(kind: PloyKind) -> Self {
        Self::Ploy(kind)
    }
}

impl From<StatusKind> for ModuleRule {
    fn from(kind: StatusKind) -> Self {
        Self::Status(kind)
    }
}

impl From<Passive> for ModuleRule {
    fn from(kind: Passive) -> Self {
        Self::Passive(kind)
    }
}
