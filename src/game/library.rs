//! The levels that can be chosen: the built-in ones, the user's, and one named on the command line.
//! Those in files are read again whenever they are saved.

use std::{path::PathBuf, sync::Arc};

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{
    BattleSetup, UserFolders,
    file_watcher::{FileChanged, FileWatcher},
    reload::Reread,
    screens::{EditorRequest, Screen},
};
use crate::{
    level::{self, FileKind, Offered, Problems, pack::Manifest},
    platform::{files, tasks},
    rules::Level,
    ui::{FrameSystems, pacing::Awake},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, watch_the_named)
        .add_systems(OnEnter(Screen::Choice), watch_the_folder.run_if(run_once))
        .add_systems(
            Update,
            collect_scan.run_if(resource_exists::<LibraryScan>).in_set(FrameSystems::Listen),
        );
}

#[derive(Resource)]
pub(crate) struct Library {
    pub built_in: Vec<(&'static str, Arc<Level>)>,
    pub files: Vec<LevelFile>,
    named: Option<PathBuf>,
}

#[derive(Clone)]
pub(crate) struct LevelFile {
    pub path: PathBuf,
    /// The last version that was sound.
    pub level: Option<Arc<Level>>,
    /// What is wrong with it now.
    pub fault: Option<String>,
    pub pack: Option<Manifest>,
}

#[derive(Resource)]
struct LibraryScan(Task<Vec<ScannedFile>>);

type ScannedFile = (PathBuf, Option<Manifest>, Result<Level, Problems>);

impl Library {
    pub(super) fn new(named: Option<(PathBuf, Arc<Level>)>) -> Result<Self, Problems> {
        let named = named.map(|(path, level)| (std::path::absolute(&path).unwrap_or(path), level));
        let filed = |(path, level)| LevelFile { path, level: Some(level), fault: None, pack: None };
        Ok(Self {
            built_in: level::built_in()?
                .into_iter()
                .map(|(id, level)| (id, level.into()))
                .collect(),
            named: named.as_ref().map(|(path, _)| path.clone()),
            files: named.into_iter().map(filed).collect(),
        })
    }

    pub(super) fn levels(&self) -> impl Iterator<Item = &Arc<Level>> + Clone {
        let built_in = self.built_in.iter().map(|(_, level)| level);
        built_in.chain(self.files.iter().filter_map(|file| file.level.as_ref()))
    }

    pub(super) fn file_of(&self, level: &Arc<Level>) -> Option<&LevelFile> {
        self.files.iter().find(|file| file.level.as_ref().is_some_and(|it| it.is_played_as(level)))
    }

    /// How the editor would open it.
    pub(super) fn request(&self, level: &Arc<Level>) -> EditorRequest {
        let built_in = self.built_in.iter().find(|(_, it)| it.is_played_as(level));
        match (self.file_of(level), built_in) {
            (Some(file), _) => EditorRequest::File(file.path.clone()),
            (None, Some((id, _))) => EditorRequest::BuiltIn(id),
            (None, None) => EditorRequest::copy_of(level),
        }
    }
}

fn watch_the_named(library: Res<Library>, mut commands: Commands) {
    if let Some(file) = &library.named {
        commands.spawn(FileWatcher(file.clone())).observe(read_again);
    }
}

/// The folder is made, so that it can be watched, and so that a player can find it.
fn watch_the_folder(home: Res<UserFolders>, mut commands: Commands) {
    if let Some(folder) = &home.levels {
        let _ = files::create_dir_all(folder);
        commands.spawn(FileWatcher(folder.clone())).observe(read_again);
    }
}

fn read_again(
    _: On<FileChanged>,
    home: Res<UserFolders>,
    library: Res<Library>,
    mut commands: Commands,
) {
    let (folder, named) = (home.levels.clone(), library.named.clone());
    let read = async move {
        let offered = folder.iter().flat_map(|folder| level::offered_in(folder, FileKind::Level));
        let scan = |Offered { path, source, pack }| {
            (path, pack, source.and_then(|source| level::from_source(&source)))
        };
        let mut files: Vec<_> = offered.map(scan).collect();
        let named = named.filter(|named| files.iter().all(|(path, ..)| path != named));
        files.extend(named.map(|path| (path.clone(), None, level::load(path))));
        files
    };
    commands.insert_resource(LibraryScan(tasks::spawn(read)));
}

fn collect_scan(
    mut reading: ResMut<LibraryScan>,
    mut library: ResMut<Library>,
    setup: Res<BattleSetup>,
    mut news: MessageWriter<Reread>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    awake.stay();
    let Some(read) = check_ready(&mut reading.0) else { return };
    commands.remove_resource::<LibraryScan>();
    let in_use = library.file_of(&setup.level).map(|file| file.path.clone());
    let refile = |(path, pack, read): ScannedFile| {
        let old = library.files.iter().find(|old| old.path == path);
        let (last_good, last_fault) =
            old.map_or((None, None), |old| (old.level.clone(), old.fault.as_ref()));
        let fault = read.as_ref().err().map(|problems| problems.first_fault(&path));
        let is_new = |new: &Level| {
            last_good.as_ref().is_none_or(|old| {
                (&old.origin.level, &old.origin.files) != (&new.origin.level, &new.origin.files)
            })
        };
        let new = read.ok().filter(is_new).map(Arc::new);
        if in_use.as_ref() == Some(&path) && (new.is_some() || fault.as_ref() != last_fault) {
            let level = new.clone().unwrap_or_else(|| Arc::clone(&setup.level));
            news.write(Reread(fault.clone().map_or(Ok(level), Err)));
        }
        LevelFile { path, level: new.or(last_good), fault, pack }
    };
    library.files = read.into_iter().map(refile).collect();
}
