//! Files, the time of day and background work. The game and the editor reach the system only through
//! this folder, so it is all that a build for a browser must replace. The commands in `cli/`, and
//! what only they use, assume an ordinary computer.

pub(crate) mod files;
pub(crate) mod folders;
pub(crate) mod tasks;
pub(crate) mod time;
#[cfg(feature = "gui")]
pub(crate) mod watch;
