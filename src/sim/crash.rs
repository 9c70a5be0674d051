//! Telling which game of a match has panicked.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// What a panic in one of a match's games becomes. The panic's own words have been printed by then.
#[derive(Clone, Copy)]
pub(crate) struct Crashed {
    /// Its place in the match's list.
    pub level: usize,
    pub seed: u64,
    pub is_swapped: bool,
}

impl Crashed {
    pub(super) fn if_it_panics<T>(self, game: impl FnOnce() -> T) -> T {
        catch_unwind(AssertUnwindSafe(game)).unwrap_or_else(|_| resume_unwind(Box::new(self)))
    }
}
