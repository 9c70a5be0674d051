//! A web page. Its own half of each of these is in the package's `web/` folder.

pub(super) mod files;
pub(crate) mod folders;
pub(crate) mod jobs;
pub(crate) mod page;
pub(crate) mod watch;

use std::{
    cell::Cell,
    time::{Duration, SystemTime},
};

/// The page's clock counts only milliseconds, and saves are told apart by their times.
pub(super) fn now() -> SystemTime {
    thread_local!(static LATEST: Cell<u64> = const { Cell::new(0) });
    LATEST.set((js_sys::Date::now() as u64 * 1000).max(LATEST.get() + 1));
    SystemTime::UNIX_EPOCH + Duration::from_micros(LATEST.get())
}

/// The page lets only one tab run the game.
pub(crate) fn process_id() -> u32 {
    0
}
