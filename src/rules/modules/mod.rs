//! The optional rule modules. Each has a folder, and joins the core rules through [`hooks`].

mod events;
mod hands;
mod hooks;
mod in_force;
mod modifiers;
mod momentum;
mod numbers;
mod options;
mod out_of_turn;
mod ploy;
mod ploy_orders;
mod rule;
mod strain;

pub use events::{Bar, ModuleEvent};
pub use in_force::{InForce, Lasting};
pub use modifiers::{Modifier, Modifiers};
pub use momentum::{Creed, Momentum};
pub use options::{Gear, Steed};
pub use ploy::{Object, Ploy, PloyKind};
pub use rule::{ModuleRule, Passive, StatusKind};
pub use strain::Strain;

pub(crate) use hooks::Asked;
pub(in crate::rules) use hooks::{CoreAction, Exception, Moment, Request, Value};
pub(crate) use momentum::MomentumState;
pub(crate) use numbers::{Forgoes, RuleNumbers, Suits};
pub(crate) use options::{FollowUp, LANYARD, ModuleOpening, Size};
pub(crate) use ploy::Needs;
pub(crate) use ploy_orders::ActivationSpending;
pub(crate) use strain::{REFRESHMENTS, SHIELD};

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Level;

/// A body of optional rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Module {
    /// A track of fatigue, which can be spent, and Gambits in place of the Move.
    Strain,
    /// A pool for each side, which good rolls fill, and Minor Actions in place of the Move.
    Momentum,
    /// Styles of attack, charges, postures, and more defences and manoeuvres.
    Options,
}

impl Module {
    pub(crate) const ALL: [Self; 3] = [Self::Strain, Self::Momentum, Self::Options];

    pub(crate) fn name(self) -> &'static str {
        ["Strain", "Momentum", "Options"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|module| module.name().eq_ignore_ascii_case(name))
    }
}

/// The modules that are switched on. They can be played together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modules(u8);

/// Why some modules cannot be switched on together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Strain and Momentum each replace what an Activation grants, so only one can be on")]
#[non_exhaustive]
pub struct Incompatible;

impl Modules {
    /// All of `modules`.
    ///
    /// # Errors
    ///
    /// If they cannot be played together.
    pub fn of(modules: impl IntoIterator<Item = Module>) -> Result<Self, Incompatible> {
        let all = Self(modules.into_iter().fold(0, |all, module| all | 1 << module as u8));
        if all.has(Module::Strain) && all.has(Module::Momentum) {
            Err(Incompatible)
        } else {
            Ok(all)
        }
    }

    /// Whether `module` is on.
    pub fn has(self, module: Module) -> bool {
        self.0 >> module as u8 & 1 == 1
    }

    pub(crate) fn any(self) -> bool {
        self.0 != 0
    }

    /// The one that replaces what an Activation grants.
    pub(crate) fn economy(self) -> Option<Module> {
        self.iter().find(|&module| module != Module::Options)
    }

    /// These with `module` switched over, and without one that cannot go with it.
    #[cfg(feature = "gui")]
    pub(crate) fn toggling(self, module: Module) -> Self {
        let toggled = Self(self.0 ^ 1 << module as u8);
        let kept =
            toggled.iter().filter(|&other| other == module || Self::of([other, module]).is_ok());
        Self::of(kept).unwrap_or_default()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Module> {
        Module::ALL.into_iter().filter(move |&module| self.has(module))
    }
}

impl Level {
    /// The modules that it is played with.
    pub fn modules(&self) -> Modules {
        self.modules
    }

    /// The same level, to be played with these modules in place of its own.
    #[must_use]
    pub fn with_modules(self, modules: Modules) -> Self {
        Self { modules, ..self }
    }

    /// The modules that a player has put in place of the level's own.
    pub(crate) fn chosen_modules(&self) -> Option<Modules> {
        Some(self.modules).filter(|&modules| modules != self.origin.modules)
    }

    /// `level` itself, unless `chosen` differs from what it has.
    pub(crate) fn played_with(level: Arc<Self>, chosen: Option<Modules>) -> Arc<Self> {
        match chosen.filter(|&modules| modules != level.modules) {
            Some(modules) => Arc::new(Arc::unwrap_or_clone(level).with_modules(modules)),
            None => level,
        }
    }

    /// Whether `other` is this very level, or was made from it by [`Self::played_with`].
    pub(crate) fn is_played_as(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || other.chosen_modules().is_some() && self.origin.level == other.origin.level
    }

    pub(crate) fn with_modules_or_own(self, chosen: Option<Modules>) -> Self {
        Self { modules: chosen.unwrap_or(self.origin.modules), ..self }
    }
}
