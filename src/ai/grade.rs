//! The grades of opponent.

use serde::{Deserialize, Serialize};

/// How well a [`Bot`](super::Bot) plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Grade {
    /// Picks a kind of order at random, and then an order of that kind.
    Random,
    /// Takes the chances that it sees, and gives no thought to the enemy's.
    Recruit,
    /// Looks one Activation ahead, weighing each band by its odds.
    Veteran,
    /// Searches the enemy's replies, and judges by a trained network.
    Captain,
    /// Searches farther, among more plans.
    Marshal,
}

impl Grade {
    /// Weakest first.
    pub const ALL: &[Self] =
        &[Self::Random, Self::Recruit, Self::Veteran, Self::Captain, Self::Marshal];

    /// The name that commands and orders use.
    pub fn name(self) -> &'static str {
        ["random", "recruit", "veteran", "captain", "marshal"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|grade| grade.name().eq_ignore_ascii_case(name))
    }
}
