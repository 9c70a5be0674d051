//! Noticing that a file has been saved.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::prelude::*;
use notify::{Config, PollWatcher, RecursiveMode, Watcher};

use crate::{
    record::far_end,
    ui::{
        FrameSystems,
        pacing::{Alarm, Awake},
    },
};

/// Some editors empty a file before they fill it, so it is left alone until it has been still.
const REST: Duration = Duration::from_millis(150);

/// For where the system cannot watch.
const POLL: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (post, report).chain().in_set(FrameSystems::Listen));
}

/// Watches a file, or the files in a folder.
#[derive(Component)]
pub struct FileWatcher(pub PathBuf);

/// What a [`FileWatcher`] watches may have changed. One comes as the watch begins.
#[derive(EntityEvent)]
pub struct FileChanged(Entity);

#[derive(Component)]
struct Watch {
    _watcher: Option<Box<dyn Watcher + Send + Sync>>,
    is_touched: Arc<AtomicBool>,
    /// When to report, in the time since the game began.
    due: Option<Duration>,
}

fn post(
    lookouts: Query<(Entity, &FileWatcher), Changed<FileWatcher>>,
    alarm: Alarm,
    mut commands: Commands,
) {
    for (entity, FileWatcher(path)) in &lookouts {
        let is_touched = Arc::new(AtomicBool::new(true));
        let (flag, wake) = (Arc::clone(&is_touched), alarm.bell());
        let alarm = move || {
            flag.store(true, Ordering::Relaxed);
            wake();
        };
        commands.entity(entity).insert(Watch {
            _watcher: watch(path, alarm),
            is_touched,
            due: None,
        });
    }
}

/// A file is watched by way of its folder, since saving often puts a new file in its place.
fn watch(
    path: &Path,
    alarm: impl Fn() + Clone + Send + 'static,
) -> Option<Box<dyn Watcher + Send + Sync>> {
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
    let begin = |mut watcher: Box<dyn Watcher + Send + Sync>| {
        let mut each = folders.iter();
        each.all(|it| watcher.watch(it, RecursiveMode::NonRecursive).is_ok()).then_some(watcher)
    };
    let polling = Config::default().with_poll_interval(POLL);
    let native = notify::recommended_watcher(handler.clone()).ok();
    native
        .and_then(|watcher| begin(Box::new(watcher)))
        .or_else(|| begin(Box::new(PollWatcher::new(handler, polling).ok()?)))
}

fn report(
    mut watches: Query<(Entity, &mut Watch)>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, mut watch) in &mut watches {
        if watch.is_touched.swap(false, Ordering::Relaxed) {
            watch.due = Some(time.elapsed() + REST);
        }
        if watch.due.take_if(|due| *due <= time.elapsed()).is_some() {
            commands.trigger(FileChanged(entity));
            awake.stay();
        } else if watch.due.is_some() {
            awake.every(REST);
        }
    }
}
