//! What a combatant is trained in: Skills, each with a Capability.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A field of training that a roll can call on.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::VariantNames,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[non_exhaustive]
#[expect(missing_docs, reason = "these are the names that levels use")]
pub enum Skill {
    CloseCombat,
    Firearms,
    Athletics,
    Mobility,
    Medicine,
    Mechanics,
    Workings,
    Willpower,
    Command,
    Insight,
}

impl Skill {
    pub(crate) const ALL: [Self; 10] = *<Self as VariantArray>::VARIANTS.as_array().unwrap();
}

/// What a Skill adds to 2d6: from 0 to 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Capability(pub u8);

impl Capability {
    pub(crate) const MASTER: Self = Self(3);
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Skills([Capability; Skill::ALL.len()]);

impl Skills {
    pub fn of(&self, skill: Skill) -> Capability {
        self.0[skill as usize]
    }

    pub fn set(&mut self, skill: Skill, capability: Capability) {
        self.0[skill as usize] = capability;
    }

    /// The best of these, and the earliest among equals.
    pub fn best(&self, first: Skill, others: &[Skill]) -> Skill {
        let better = |best, &skill| if self.of(skill) > self.of(best) { skill } else { best };
        others.iter().fold(first, better)
    }
}
