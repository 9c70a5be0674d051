//! The work's file: opening it, writing it, and noticing that something else has.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::work::Work;
use crate::{
    game::{
        Stage,
        library::first_fault,
        lookout::{Lookout, Touched},
        notice::Notice,
        reload::Reread,
        screens::{Commission, Screen},
    },
    level::{self, Problems, Source},
    manuscript::Manuscript,
    record::write_whole,
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, watch.run_if(resource_changed_or_removed::<Work>).in_set(Stage::Draw));
}

/// What is known of the work's file.
#[derive(Default)]
pub(super) struct Filed {
    pub path: Option<PathBuf>,
    /// The text that there would be no loss in leaving: the file's, as last read or written.
    pub kept: String,
    /// Whether there was a file then.
    pub existed: bool,
    pub clash: Option<Clash>,
}

/// The file is no longer as it was last read or written, and the editor has not followed it.
pub(super) enum Clash {
    /// Both it and the work have changed.
    Differs(Box<Manuscript>),
    Unreadable(String),
}

pub(super) fn unopenable(commission: &Commission, problems: &Problems) -> String {
    let path = if let Commission::File(path) = commission { path } else { Path::new("") };
    say!("editor-unopenable", fault = first_fault(path, problems))
}

impl Work {
    pub fn open(commission: &Commission) -> Result<Self, Problems> {
        let (source, path) = match commission {
            Commission::New => (level::starter(None), None),
            Commission::BuiltIn(name) => (level::built_in_text(name)?, None),
            Commission::Text(text) => (Source::of_text("level", text.clone()), None),
            Commission::File(path) if !matches!(path.try_exists(), Ok(false)) => {
                (Source::open(path)?, Some(path))
            }
            Commission::File(path) => match level::find(path) {
                Ok(source) => (source, None),
                Err(_) => (level::starter(Some(path)), Some(path)),
            },
        };
        let path = path.map(|path| std::path::absolute(path).unwrap_or_else(|_| path.clone()));
        let existed = path.as_deref().is_some_and(Path::exists);
        let filed = Filed { path, kept: source.text.clone(), existed, clash: None };
        Ok(Self::new(Manuscript::new(source)?, filed))
    }

    pub fn is_unsaved(&self) -> bool {
        self.text() != self.filed.kept
    }

    pub fn write_to(&mut self, path: &Path) -> io::Result<()> {
        self.finish();
        path.parent().into_iter().try_for_each(fs::create_dir_all)?;
        write_whole(path, &self.source().to_bytes())?;
        let (path, kept) = (Some(path.to_owned()), self.text().to_owned());
        self.filed = Filed { path, kept, existed: true, clash: None };
        Ok(())
    }

    /// Follows the file if that loses nothing, and else notes the clash. Says whether it followed.
    pub fn look_at_the_file(&mut self) -> bool {
        let Some(path) = self.filed.path.clone() else { return false };
        self.filed.clash = None;
        if matches!(path.try_exists(), Ok(false)) {
            // The work may now be the only copy.
            if std::mem::take(&mut self.filed.existed) {
                self.filed.kept.clear();
            }
            return false;
        }
        match Source::open(&path).and_then(Manuscript::new) {
            Ok(theirs) if theirs.text() == self.filed.kept => self.filed.existed = true,
            Ok(theirs) if !self.is_unsaved() || theirs.text() == self.text() => {
                let is_news = theirs.text() != self.text();
                self.settle(theirs, true);
                return is_news;
            }
            Ok(theirs) => self.filed.clash = Some(Clash::Differs(theirs.into())),
            Err(problems) => {
                self.filed.clash = Some(Clash::Unreadable(first_fault(&path, &problems)))
            }
        }
        false
    }

    /// Accepts that the file holds `theirs`, and perhaps takes that as the work.
    pub fn settle(&mut self, theirs: Manuscript, takes_it: bool) {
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
    work: Option<Res<Work>>,
    lookout: Option<Single<(Entity, &Lookout), With<OnTheWork>>>,
    mut had_a_file: Local<bool>,
    mut commands: Commands,
) {
    let wanted = work.as_ref().and_then(|work| work.filed.path.as_ref());
    // Until the first save, the file's folder may not be there to watch.
    let has_a_file = work.as_ref().is_some_and(|work| work.filed.existed);
    let is_new = !std::mem::replace(&mut *had_a_file, has_a_file) && has_a_file;
    if is_new || lookout.as_ref().map(|lookout| &lookout.1.0) != wanted {
        lookout.into_iter().for_each(|old| commands.entity(old.0).despawn());
        wanted.into_iter().for_each(|path| {
            _ = commands.spawn((OnTheWork, Lookout(path.clone()))).observe(follow)
        });
    }
}

fn follow(
    _: On<Touched>,
    mut work: If<ResMut<Work>>,
    screen: Res<State<Screen>>,
    mut notices: MessageWriter<Notice>,
    mut playtest: MessageWriter<Reread>,
) {
    let has_followed = work.look_at_the_file();
    let path = work.filed.path.clone().unwrap_or_default();
    match &work.filed.clash {
        _ if *screen == Screen::Editor => {
            notices.write_batch(has_followed.then(|| Notice::Passing(say!("editor-reloaded"))));
        }
        Some(Clash::Unreadable(fault)) => _ = playtest.write(Reread(Err(fault.clone()))),
        _ if has_followed => {
            let level = work.sound().map_err(|problems| first_fault(&path, &problems));
            playtest.write(Reread(level.map(Arc::new)));
        }
        _ => {}
    }
}
