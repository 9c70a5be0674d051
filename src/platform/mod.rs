//! Files, the time of day and background work. The game and the editor reach the system only through
//! this folder, which has each of them for a desktop and for a browser. The commands in `cli/`, and
//! what only they use, assume a desktop.

#[cfg(target_family = "wasm")]
pub(crate) mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
pub(crate) mod files;
pub(crate) mod tasks;
pub(crate) mod time;

#[cfg(target_family = "wasm")]
use browser as system;
#[cfg(not(target_family = "wasm"))]
use desktop as system;
#[cfg(feature = "gui")]
pub(crate) use system::watch;
pub(crate) use system::{folders, process_id};

pub(crate) const IS_BROWSER: bool = cfg!(target_family = "wasm");
