//! Questions about what could happen. Nothing here changes a battle, and no rule depends on it.

pub(super) mod connections;
pub(super) mod expected_harm;
pub(super) mod forecast;
pub(super) mod possible_attacks;
pub(super) mod preview;
pub(super) mod readies;
pub(super) mod trigger_harm;
pub(super) mod worst_case;
