//! Linux, Windows and macOS.

pub(super) mod files;
pub(crate) mod folders;
#[cfg(feature = "gui")]
pub(super) mod jobs;
#[cfg(feature = "gui")]
pub(crate) mod watch;

use std::time::SystemTime;

pub(super) fn now() -> SystemTime {
    SystemTime::now()
}

/// Tells this copy of the game from any other that is running.
pub(crate) fn process_id() -> u32 {
    std::process::id()
}
