//! Being told when a file changes. Only this page can change one.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, Weak},
};

type Alarm = dyn Fn() + Send + Sync;

static WATCHES: Mutex<Vec<(PathBuf, Weak<Alarm>)>> = Mutex::new(Vec::new());

/// The watch lasts until this is dropped.
pub(crate) type Watching = Arc<Alarm>;

/// Calls `alarm` when a file or what is in a folder has changed.
pub(crate) fn watch(path: &Path, alarm: impl Fn() + Send + Sync + 'static) -> Option<Watching> {
    let (watching, mut watches): (Watching, _) = (Arc::new(alarm), WATCHES.lock().ok()?);
    watches.retain(|(_, alarm)| alarm.strong_count() > 0);
    watches.push((path.to_owned(), Arc::downgrade(&watching)));
    Some(watching)
}

pub(super) fn report_change(path: &Path) {
    for (watched, alarm) in WATCHES.lock().iter().flat_map(|watches| watches.iter()) {
        alarm.upgrade().filter(|_| path.starts_with(watched)).into_iter().for_each(|alarm| alarm());
    }
}
