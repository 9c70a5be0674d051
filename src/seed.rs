//! Choosing a seed, for a player who has not named one.

use rand::{TryRng, rngs::SysRng};

/// Short enough to read out to a friend.
pub(crate) fn fresh() -> u64 {
    SysRng.try_next_u64().unwrap_or(1) % 1_000_000
}
