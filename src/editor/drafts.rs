//! Unsaved work, kept apart from the level's file so that a crash does not lose it.
//!
//! A draft is `NAME.json`. Its editor holds `NAME.lock` locked, so one that can be locked is an orphan.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    LevelOpened,
    disk::OpenFile,
    filing::Question,
    open_level::{Gesture, HalfTyped, OpenLevel, Revision},
};
use crate::{
    game::{UserFolders, notice::Notice},
    level::{Neighbours, Source, edit::LevelDocument},
    platform::{files, files::write_whole, process_id, time},
    text::say,
    ui::pacing::Awake,
};

const VERSION: u32 = 1;

/// Two texts of the largest size, however JSON spells them.
const LARGEST_BYTES: u64 = 64 << 20;

/// The least time between two writes during a drag. Any other change is written at once.
const PERIOD: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnDraft>().add_observer(offer).add_systems(PostUpdate, keep);
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SavedDraft {
    version: u32,
    pub file: Option<PathBuf>,
    /// The file's text when the work began.
    kept: String,
    text: String,
    #[serde(default)]
    half_typed: Vec<HalfTyped>,
    #[serde(skip)]
    path: PathBuf,
}

/// This editor's own draft.
#[derive(Resource, Default)]
struct OwnDraft {
    held: Option<(PathBuf, files::Lock)>,
    written: Option<(Revision, Duration)>,
    is_failing: bool,
}

fn lock(draft: &Path) -> io::Result<files::Lock> {
    files::lock(&draft.with_extension("lock"))
}

fn remove(draft: &Path) {
    let _ = files::remove_file(draft);
    let _ = files::remove_file(draft.with_extension("lock"));
}

impl SavedDraft {
    fn of(open_level: &OpenLevel) -> Self {
        let file = open_level.filed.path.clone().filter(|path| path.to_str().is_some());
        let (kept, text) = (open_level.filed.kept.clone(), open_level.text().to_owned());
        let half_typed = open_level.half_typed.clone();
        Self { version: VERSION, file, kept, text, half_typed, path: PathBuf::new() }
    }

    fn read(path: PathBuf) -> Option<Self> {
        (path.extension()? == "json" && files::is_file(&path)).then_some(())?;
        lock(&path).ok()?;
        let bytes = files::read(&path, LARGEST_BYTES).ok()?;
        let draft: Self = serde_json::from_slice(&bytes).ok()?;
        (draft.version == VERSION).then_some(Self { path, ..draft })
    }

    /// The latest orphan for `file`, or with none, for anything.
    fn orphan(folder: &Path, file: Option<&Path>) -> Option<Self> {
        let mut paths: Vec<_> = files::list(folder).collect();
        paths.sort();
        let real = |path: &Path| files::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let is_wanted = |draft: &Self| {
            file.is_none_or(|file| draft.file.as_deref().map(real) == Some(real(file)))
                && draft.document().is_some()
        };
        paths.into_iter().rev().filter_map(Self::read).find(is_wanted)
    }

    pub fn document(&self) -> Option<LevelDocument> {
        LevelDocument::new(Source::from_bytes("level", self.text.as_bytes()).ok()?).ok()
    }

    /// The work as it was. One step back is its file, or the text that it began from.
    pub fn restore(&self) -> Option<OpenLevel> {
        let on_disk = self.file.as_deref().and_then(|file| Source::open(file).ok());
        let existed = on_disk.is_some();
        let neighbours = self.file.as_deref().map(Neighbours::of).unwrap_or_default();
        let like =
            on_disk.unwrap_or(Source { neighbours, ..Source::of_text("level", String::new()) });
        let [before, after] = [&self.kept, &self.text]
            .map(|text| LevelDocument::new(Source { text: text.clone(), ..like.clone() }));
        let filed =
            OpenFile { path: self.file.clone(), kept: self.kept.clone(), existed, clash: None };
        let mut open_level = OpenLevel::new(before.or(after.clone()).ok()?, filed);
        open_level.adopt(after.ok()?);
        open_level.half_typed.clone_from(&self.half_typed);
        open_level.look_at_the_file();
        Some(open_level)
    }

    pub fn discard(&self) {
        remove(&self.path);
    }
}

impl OwnDraft {
    fn write(&mut self, folder: &Path, open_level: &OpenLevel) -> io::Result<()> {
        let (path, _) = match &mut self.held {
            Some(held) => held,
            none => {
                let path =
                    folder.join(format!("{}-{}.json", time::now().as_millis(), process_id()));
                files::create_dir_all(folder)?;
                none.insert((path.clone(), lock(&path)?))
            }
        };
        write_whole(path, &serde_json::to_vec(&SavedDraft::of(open_level))?)
    }
}

fn offer(
    _: On<LevelOpened>,
    open_level: Res<OpenLevel>,
    home: Res<UserFolders>,
    mut commands: Commands,
) {
    let folder = home.drafts.as_deref().filter(|_| !open_level.is_unsaved());
    if let Some(draft) =
        folder.and_then(|folder| SavedDraft::orphan(folder, open_level.filed.path.as_deref()))
    {
        commands.insert_resource(Question::Restore(draft));
    }
}

fn keep(
    (open_level, home): (Option<Res<OpenLevel>>, Res<UserFolders>),
    time: Res<Time<Real>>,
    mut own_draft: ResMut<OwnDraft>,
    mut notices: MessageWriter<Notice>,
    mut awake: ResMut<Awake>,
) {
    let Some((open_level, folder)) =
        open_level.filter(|open_level| open_level.is_unsaved()).zip(home.drafts.as_ref())
    else {
        own_draft.written = None;
        // The lock is let go first, as some systems will not remove a file that is open.
        return own_draft.held.take().map(|(path, _)| path).iter().for_each(|path| remove(path));
    };
    match own_draft.written {
        Some((revision, _)) if revision == open_level.revision() => {}
        Some((_, when)) if open_level.is_in(Gesture::Stroke) && time.elapsed() < when + PERIOD => {
            awake.every(PERIOD)
        }
        _ => {
            own_draft.written = Some((open_level.revision(), time.elapsed()));
            let failure = own_draft.write(folder, &open_level).err();
            let was_failing = std::mem::replace(&mut own_draft.is_failing, failure.is_some());
            let warn = |cause: io::Error| Notice::Warning(say!("draft-unwritable", cause = cause));
            notices.write_batch(failure.filter(|_| !was_failing).map(warn));
        }
    }
}
