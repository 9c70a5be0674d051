//! Being told when a file changes.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use notify::{Config, PollWatcher, RecursiveMode, Watcher};

use super::files::far_end;

/// For where the system cannot watch.
const POLL: Duration = Duration::from_secs(1);

/// The watch lasts until this is dropped.
pub(crate) type Watching = Box<dyn Watcher + Send + Sync>;

/// Calls `alarm`, from any thread, when a file or what is in a folder may have changed.
///
/// A file is watched by way of its folder, since saving often puts a new file in its place.
pub(crate) fn watch(path: &Path, alarm: impl Fn() + Clone + Send + 'static) -> Option<Watching> {
    let path = std::path::absolute(path).ok()?;
    let (files, mut folders) = match path.is_dir() {
        true => (Vec::new(), vec![path]),
        false => (vec![far_end(&path), path], Vec::new()),
    };
    folders.extend(files.iter().filter_map(|file| file.parent().map(Path::to_owned)));
    let handler = move |event: notify::Result<notify::Event>| {
        let is_ours =
            |path: &PathBuf| files.iter().any(|file| file.file_name() == path.file_name());
        let matters = |event: notify::Event| {
            let is_elsewhere = !files.is_empty() && !event.paths.iter().any(is_ours);
            event.need_rescan() || !event.kind.is_access() && !is_elsewhere
        };
        if event.is_ok_and(matters) {
            alarm();
        }
    };
    let begin = |mut watcher: Watching| {
        let mut each = folders.iter();
        each.all(|it| watcher.watch(it, RecursiveMode::NonRecursive).is_ok()).then_some(watcher)
    };
    let polling = Config::default().with_poll_interval(POLL);
    let native = notify::recommended_watcher(handler.clone()).ok();
    native
        .and_then(|watcher| begin(Box::new(watcher)))
        .or_else(|| begin(Box::new(PollWatcher::new(handler, polling).ok()?)))
}
