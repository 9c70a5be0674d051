//! Section 2: the dice, and the stakes of a roll.

pub(super) mod dice;
pub(super) mod effect;
pub(super) mod odds;
pub(super) mod risk;
pub(super) mod roll;
pub(super) mod stakes;
