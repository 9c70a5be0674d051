//! Section 12: what a level adds to a plain fight, and how a battle is won.

pub(super) mod clock;
pub(super) mod deeds;
pub(super) mod live_triggers;
pub(super) mod objective;
pub(super) mod presence;
pub(super) mod progress;
pub(super) mod question;
pub(super) mod requirement;
pub(super) mod secrets;
pub(super) mod sentry;
pub(super) mod smoke;
pub(super) mod terrain_change;
pub(super) mod trigger;
pub(super) mod trigger_actions;
pub(super) mod unit_changes;
pub(super) mod variables;
pub(super) mod victory;
