//! Section 12: what a level adds to a plain fight, and how a battle is won.

pub(super) mod clock;
pub(super) mod deeds;
pub(super) mod objective;
pub(super) mod presence;
pub(super) mod progress;
pub(super) mod secrets;
pub(super) mod smoke;
pub(super) mod terrain_change;
pub(super) mod trigger;
pub(super) mod victory;
