//! Noticing that a file has been saved.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    platform::watch::{Watching, watch},
    ui::{
        FrameSystems,
        pacing::{Alarm, Awake},
    },
};

/// Some editors empty a file before they fill it, so it is left alone until it has been still.
const REST: Duration = Duration::from_millis(150);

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
    _watcher: Option<Watching>,
    is_touched: Arc<AtomicBool>,
    /// When to report, in the time since the game began.
    due: Option<Duration>,
}

fn post(
    watchers: Query<(Entity, &FileWatcher), Changed<FileWatcher>>,
    alarm: Alarm,
    mut commands: Commands,
) {
    for (entity, FileWatcher(path)) in &watchers {
        let is_touched = Arc::new(AtomicBool::new(true));
        let (flag, wake) = (Arc::clone(&is_touched), alarm.waker());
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
