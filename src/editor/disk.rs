//! The work's file: opening it, writing it, and noticing that something else has.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::open_level::OpenLevel;
use crate::{
    game::{
        file_watcher::{FileChanged, FileWatcher},
        notice::Notice,
        reload::Reread,
        screens::{EditorRequest, Screen},
    },
    level::{self, Neighbours, Problems, Source, edit::LevelDocument, pack::is_a_pack},
    platform::{files, files::write_whole},
    text::say,
    ui::FrameSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        watch.run_if(resource_changed_or_removed::<OpenLevel>).in_set(FrameSystems::Draw),
    );
}

/// What is known of the work's file.
#[derive(Default)]
pub(super) struct OpenFile {
    pub path: Option<PathBuf>,
    /// The text that there would be no loss in leaving: the file's, as last read or written.
    pub kept: String,
    /// Whether there was a file then.
    pub existed: bool,
    pub clash: Option<FileConflict>,
}

/// The file is no longer as it was last read or written, and the editor has not followed it.
pub(super) enum FileConflict {
    /// Both it and the work have changed.
    Differs(Box<LevelDocument>),
    Unreadable(String),
}

pub(super) fn unopenable(request: &EditorRequest, problems: &Problems) -> String {
    let path = if let EditorRequest::File(path) = request { path } else { Path::new("") };
    say!("editor-unopenable", fault = problems.first_fault(path))
}

/// The text that is asked for, and the file that it is saved to, if it is not a copy.
pub(super) fn source_of(request: &EditorRequest) -> Result<(Source, Option<&PathBuf>), Problems> {
    Ok(match request {
        EditorRequest::New => (level::starter(None), None),
        EditorRequest::BuiltIn(name) => (level::built_in_text(name)?, None),
        EditorRequest::Copy(source) => (source.clone(), None),
        EditorRequest::File(path) if files::is_file(path) && !is_a_pack(path) => {
            (Source::open(path)?, Some(path))
        }
        EditorRequest::File(path) => match level::find(path) {
            Err(_) if files::is_missing(path) && !path.ancestors().any(is_a_pack) => (
                Source { neighbours: Neighbours::of(path), ..level::starter(Some(path)) },
                Some(path),
            ),
            found => (found?, None),
        },
    })
}

impl OpenLevel {
    pub fn open(request: &EditorRequest) -> Result<Self, Problems> {
        let (source, path) = source_of(request)?;
        let path = path.map(|path| std::path::absolute(path).unwrap_or_else(|_| path.clone()));
        let existed = path.as_deref().is_some_and(files::exists);
        let filed = OpenFile { path, kept: source.text.clone(), existed, clash: None };
        Ok(Self::new(LevelDocument::new(source)?, filed))
    }

    pub fn is_unsaved(&self) -> bool {
        self.text() != self.filed.kept || !self.half_typed.is_empty()
    }

    pub fn write_to(&mut self, path: &Path) -> io::Result<()> {
        self.finish();
        path.parent().into_iter().try_for_each(files::create_dir_all)?;
        write_whole(path, &self.source().to_bytes())?;
        self.move_beside(path)?;
        let (path, kept) = (Some(path.to_owned()), self.text().to_owned());
        self.filed = OpenFile { path, kept, existed: true, clash: None };
        Ok(())
    }

    /// Brings along each faction and picture that the level names, unless its new folder has one.
    fn move_beside(&mut self, path: &Path) -> io::Result<()> {
        let (old, new) = (&self.source().neighbours, Neighbours::of(path));
        if *old == new {
            return Ok(());
        }
        for (name, bytes) in &self.sound().map(|it| it.origin.files.0.clone()).unwrap_or_default() {
            let beside = path.with_file_name(Path::new(name).file_name().unwrap_or_default());
            if files::is_missing(&beside) {
                write_whole(&beside, bytes)?;
            }
        }
        let moved = LevelDocument::new(Source { neighbours: new, ..self.source().clone() });
        moved.into_iter().for_each(|text| self.adopt(text));
        Ok(())
    }

    /// Follows the file if that loses nothing, and else notes the clash. Says whether it followed.
    pub fn look_at_the_file(&mut self) -> bool {
        let Some(path) = self.filed.path.clone() else { return false };
        self.filed.clash = None;
        if files::is_missing(&path) {
            // The work may now be the only copy.
            if std::mem::take(&mut self.filed.existed) {
                self.filed.kept.clear();
            }
            return false;
        }
        match Source::open(&path).and_then(LevelDocument::new) {
            Ok(theirs) if theirs.text() == self.filed.kept => self.filed.existed = true,
            Ok(theirs) if !self.is_unsaved() || theirs.text() == self.text() => {
                let is_news = theirs.text() != self.text();
                self.settle(theirs, true);
                return is_news;
            }
            Ok(theirs) => self.filed.clash = Some(FileConflict::Differs(theirs.into())),
            Err(problems) => {
                self.filed.clash = Some(FileConflict::Unreadable(problems.first_fault(&path)))
            }
        }
        false
    }

    /// Accepts that the file holds `theirs`, and perhaps takes that as the work.
    pub fn settle(&mut self, theirs: LevelDocument, takes_it: bool) {
        (self.filed.kept, self.filed.existed) = (theirs.text().to_owned(), true);
        self.filed.clash = None;
        if takes_it {
            self.adopt(theirs);
        }
    }
}

#[derive(Component)]
struct OnTheWork;

fn watch(
    open_level: Option<Res<OpenLevel>>,
    watcher: Option<Single<(Entity, &FileWatcher), With<OnTheWork>>>,
    mut had_a_file: Local<bool>,
    mut commands: Commands,
) {
    let wanted = open_level.as_ref().and_then(|open_level| open_level.filed.path.as_ref());
    // Until the first save, the file's folder may not be there to watch.
    let has_a_file = open_level.as_ref().is_some_and(|open_level| open_level.filed.existed);
    let is_new = !std::mem::replace(&mut *had_a_file, has_a_file) && has_a_file;
    if is_new || watcher.as_ref().map(|watcher| &watcher.1.0) != wanted {
        watcher.into_iter().for_each(|old| commands.entity(old.0).despawn());
        wanted.into_iter().for_each(|path| {
            _ = commands.spawn((OnTheWork, FileWatcher(path.clone()))).observe(follow)
        });
    }
}

fn follow(
    _: On<FileChanged>,
    mut open_level: If<ResMut<OpenLevel>>,
    screen: Res<State<Screen>>,
    mut notices: MessageWriter<Notice>,
    mut playtest: MessageWriter<Reread>,
) {
    let has_followed = open_level.look_at_the_file();
    let path = open_level.filed.path.clone().unwrap_or_default();
    match &open_level.filed.clash {
        _ if *screen == Screen::Editor => {
            notices.write_batch(has_followed.then(|| Notice::Passing(say!("editor-reloaded"))));
        }
        Some(FileConflict::Unreadable(fault)) => _ = playtest.write(Reread(Err(fault.clone()))),
        _ if has_followed => {
            let level = open_level.sound().map_err(|problems| problems.first_fault(&path));
            playtest.write(Reread(level.map(Arc::new)));
        }
        _ => {}
    }
}
