//! Rule 2.2: Effect is set before the roll. Add every step up and down, then cap at Great.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::rules::Harm;

/// How much a success achieves.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, Serialize, Deserialize,
)]
pub enum Effect {
    /// Nothing: such an Action is refused.
    None,
    /// An attack Strains, and a manoeuvre only puts its target Off Balance.
    Limited,
    /// An attack Wounds.
    Standard,
    /// An attack Breaks.
    Great,
}

impl Effect {
    pub(crate) fn from_steps(steps: i8) -> Self {
        match steps {
            ..=0 => Self::None,
            1 => Self::Limited,
            2 => Self::Standard,
            3.. => Self::Great,
        }
    }

    pub(crate) fn one_step_less(self) -> Self {
        Self::from_steps(self as i8 - 1)
    }

    /// Rule 7.6: the Harm that an attack deals.
    pub(crate) fn harm(self) -> Option<Harm> {
        match self {
            Self::None => None,
            Self::Limited => Some(Harm::Strained),
            Self::Standard => Some(Harm::Wounded),
            Self::Great => Some(Harm::Broken),
        }
    }
}

/// Why the Effect goes up or down a step. Those that take a step away come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[non_exhaustive]
pub enum Cause {
    /// The shot is beyond Normal range.
    LongRange,
    /// The gun is awkward while Engaged.
    Engaged,
    /// Someone is on the line.
    Screened,
    /// Smoke, fog or darkness.
    Obscured,
    /// A manoeuvre against a rider, from foot.
    AgainstRider,
    /// The target is much the better wrestler.
    Outmatched,
    /// A blow at the end of a Reach weapon, by one who has just walked up.
    Advancing,
    /// A Technique's Reaction that has no time to be aimed.
    Hurried,
    /// A war-mount's weight.
    WarMount,
    /// The target is Down or Pinned.
    TargetDown,
    /// The target is Flanked.
    Flanking,
    /// The Technique that the stakes name as their `boost`.
    Technique,
    /// An ally's Help.
    Setup,
}

impl Cause {
    /// A bit for each that takes a step away. The rest add one.
    const AGAINST: u16 = (1 << Self::WarMount as u16) - 1;

    fn change(self) -> i8 {
        if Self::AGAINST >> self as u16 & 1 == 1 { -1 } else { 1 }
    }
}

/// An Effect, with the working that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EffectSum {
    base: Effect,
    /// A bit for each [`Cause`], since none counts twice.
    causes: u16,
}

impl EffectSum {
    pub(in crate::rules) fn from(base: Effect) -> Self {
        Self { base, causes: 0 }
    }

    pub(in crate::rules) fn with(mut self, cause: Cause, applies: bool) -> Self {
        self.causes |= u16::from(applies) << cause as u16;
        self
    }

    pub(in crate::rules) fn without(mut self, cause: Cause) -> Self {
        self.causes &= !(1 << cause as u16);
        self
    }

    /// The Effect before any step.
    pub fn base(self) -> Effect {
        self.base
    }

    /// Each cause that applies, with the steps that it adds or takes away.
    pub fn steps(self) -> impl Iterator<Item = (Cause, i8)> {
        let applying = Cause::VARIANTS
            .iter()
            .copied()
            .filter(move |&cause| self.causes >> cause as u16 & 1 == 1);
        applying.map(|cause| (cause, cause.change()))
    }

    /// The Effect after every step.
    pub fn total(self) -> Effect {
        self.shifted(0)
    }

    /// The same, with so many more.
    pub(in crate::rules) fn shifted(self, more: i8) -> Effect {
        let [up, down] =
            [!Cause::AGAINST, Cause::AGAINST].map(|it| (self.causes & it).count_ones() as i8);
        Effect::from_steps(self.base as i8 + up - down + more)
    }
}
