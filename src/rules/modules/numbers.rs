//! A rule's row of `assets/rules/ploys.ron`. Its entry in the manual says which fields it reads.

use serde::{Deserialize, Serialize};

use super::ModuleRule;
use crate::rules::{Battle, Distance, Level, WeaponHead};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RuleNumbers {
    /// In Strain, or in Momentum.
    pub cost: u8,
    /// To the roll that it is used on.
    pub modifier: i8,
    /// To the Effect of that roll, and to its Effect on 7–9 alone.
    pub steps: i8,
    pub partial: i8,
    /// While it is in force: to attacks on the combatant, and to those that it makes.
    pub against: i8,
    pub hinders: i8,
    pub forgoes: Forgoes,
    pub suits: Suits,
    /// Whether it is only for those who list it among their `options`.
    pub is_advanced: bool,
    pub range: Distance,
    pub amount: u8,
}

/// What a combatant gives up while a ploy is in force.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    Serialize,
    Deserialize,
)]
pub(crate) enum Forgoes {
    #[default]
    Nothing,
    Guard,
    Reactions,
}

/// The weapons that a style can be used with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
pub(crate) enum Suits {
    #[default]
    Any,
    Melee,
    OneHanded,
    Blunt,
    Edged,
}

impl Suits {
    pub(super) fn head(self) -> Option<WeaponHead> {
        match self {
            Self::Blunt => Some(WeaponHead::Blunt),
            Self::Edged => Some(WeaponHead::Edged),
            _ => None,
        }
    }
}

impl RuleNumbers {
    /// Whether a style leaves its user any different afterwards.
    pub(super) fn lingers(&self) -> bool {
        self.against != 0 || self.forgoes != Forgoes::Nothing
    }
}

impl Level {
    pub(crate) fn numbers(&self, rule: impl Into<ModuleRule>) -> &RuleNumbers {
        &self.data.ploys[rule.into().index()]
    }
}

impl Battle {
    pub(crate) fn numbers(&self, rule: impl Into<ModuleRule>) -> &RuleNumbers {
        self.level.numbers(rule)
    }
}
