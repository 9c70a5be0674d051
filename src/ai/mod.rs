//! The computer's players. They are given only a [`Battle`], so they cannot see the dice to come.

mod bearings;
mod devices;
mod evaluation;
mod goals;
mod lookahead;
mod merit;
mod plans;
mod prospect;
mod purpose;
mod random;
mod veteran;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::rules::{Battle, Order, Routes};

/// How well a [`Bot`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grade {
    /// Picks a kind of order at random, and then an order of that kind.
    Random,
    /// Looks one Activation ahead, weighing each band by its odds.
    Veteran,
}

impl Grade {
    /// Weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Veteran];

    /// The name that commands and orders use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Veteran => "veteran",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|grade| grade.name().eq_ignore_ascii_case(name))
    }
}

/// A computer player. One seed and one course of battle always give the same decisions.
pub struct Bot {
    grade: Grade,
    whims: Xoshiro256PlusPlus,
    routes: Routes,
}

impl Bot {
    /// `seed` may be the battle's own: the bot's stream is not the dice's.
    pub fn new(grade: Grade, seed: u64) -> Self {
        Self { grade, whims: Xoshiro256PlusPlus::seed_from_u64(!seed), routes: Routes::default() }
    }

    /// A legal order for whoever must decide next, or `None` if no one must.
    pub fn decide(&mut self, battle: &Battle) -> Option<Order> {
        match self.grade {
            Grade::Random => random::decide(battle, &mut self.whims, &mut self.routes),
            Grade::Veteran => veteran::decide(battle, &mut self.routes),
        }
    }
}
