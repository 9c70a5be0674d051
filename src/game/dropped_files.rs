//! Putting a file where it belongs, when it is dropped on the window or imported in a browser.

use std::path::{Path, PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*, window::FileDragAndDrop};
use serde_json::Value;

use super::{
    UserFolders,
    notice::Notice,
    settings::{Settings, SettingsFile},
};
use crate::{
    campaign::CampaignState,
    level::pack::{Manifest, Pack, is_a_pack},
    platform::files::{self, ReadError},
    record::{Save, SaveFolder, SaveKind, SaveReason, Series, kind_of_save},
    text::{plain, say},
    ui::{FrameSystems, pacing::Awake},
};

pub(super) const LARGEST_MIB: u64 = 128;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>()
        .add_message::<DroppedFile>()
        .add_message::<FileInstalled>()
        .add_systems(Update, (read, install).chain().in_set(FrameSystems::Listen));
}

#[derive(Message)]
pub(super) struct DroppedFile {
    /// With no folder.
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

#[derive(Message)]
pub(super) struct FileInstalled;

pub(super) fn credit(pack: &Manifest) -> String {
    say!("pack-credit", name = pack.name, version = pack.version, author = pack.author)
}

fn unusable(name: &Path, why: impl ToString) -> String {
    plain(say!("dropped-unusable", file = name.display(), why = why))
}

fn read(
    mut drops: MessageReader<FileDragAndDrop>,
    mut files: MessageWriter<DroppedFile>,
    mut notices: MessageWriter<Notice>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        let name = PathBuf::from(path.file_name().unwrap_or_default());
        let why = match files::read(path, LARGEST_MIB << 20) {
            Ok(bytes) => {
                files.write(DroppedFile { name, bytes });
                continue;
            }
            Err(ReadError::NotOrdinary) => say!("save-not-a-file"),
            Err(ReadError::TooLarge) => say!("dropped-too-large", most = LARGEST_MIB),
            Err(ReadError::Failed(cause)) => say!("save-unreadable", cause = cause),
        };
        notices.write(Notice::Warning(unusable(&name, why)));
    }
}

fn install(
    mut files: MessageReader<DroppedFile>,
    mut installer: Installer,
    mut installed: MessageWriter<FileInstalled>,
    mut notices: MessageWriter<Notice>,
    mut awake: ResMut<Awake>,
) {
    for file in files.read() {
        let outcome = installer.install(file);
        installed.write_batch(outcome.is_ok().then_some(FileInstalled));
        // Good news of one file must not push out the refusal of another.
        notices.write(outcome.map_or_else(Notice::Warning, Notice::Passing));
        awake.stay();
    }
}

#[derive(SystemParam)]
struct Installer<'w> {
    home: Res<'w, UserFolders>,
    settings: ResMut<'w, Settings>,
}

impl Installer<'_> {
    /// What the player is to be told, either way.
    fn install(&mut self, DroppedFile { name, bytes }: &DroppedFile) -> Result<String, String> {
        let (file, refuse) = (plain(name.display()), |why: String| unusable(name, why));
        let UserFolders { saves: Some(saves), levels: Some(levels), drafts: Some(drafts), .. } =
            &*self.home
        else {
            return Err(refuse(say!("dropped-nowhere")));
        };
        let ends_in = |ending| name.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
        if bytes.len() as u64 > LARGEST_MIB << 20 {
            Err(refuse(say!("dropped-too-large", most = LARGEST_MIB)))
        } else if is_a_pack(name) {
            let (pack, _) =
                Pack::install_bytes(name, bytes, levels).map_err(|it| it.first_fault(name))?;
            Ok(say!("pack-installed", pack = credit(&pack.manifest)))
        } else if ends_in("ron") || ends_in("png") {
            copy(bytes, &levels.join(name)).map_err(refuse)?;
            Ok(say!("dropped-level", file = file))
        } else if let Some(kind) = kind_of_save(bytes) {
            add_save(kind, bytes, saves).map_err(refuse)
        } else if has_key(bytes, "settings") {
            *self.settings = SettingsFile::parse(bytes).map_err(refuse)?;
            Ok(say!("dropped-settings", file = file))
        } else if has_key(bytes, "kept") {
            copy(bytes, &drafts.join(name).with_extension("json")).map_err(refuse)?;
            Ok(say!("dropped-draft", file = file))
        } else {
            Err(say!("dropped-unknown", file = file))
        }
    }
}

fn has_key(json: &[u8], key: &str) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(json);
    serde_json::from_str::<Value>(&text).is_ok_and(|value| value.get(key).is_some())
}

/// It never replaces another file.
fn copy(bytes: &[u8], to: &Path) -> Result<(), String> {
    if !files::is_missing(to) {
        let is_the_same = files::read(to, bytes.len() as u64).is_ok_and(|there| there == bytes);
        return is_the_same.then_some(()).ok_or_else(|| say!("dropped-name-taken"));
    }
    let written =
        files::create_dir_all(files::folder_of(to)).and_then(|()| files::write_whole(to, bytes));
    written.map_err(|cause| say!("save-unwritable", cause = cause))
}

/// It begins a series of its own, so it pushes out no other save.
fn add_save(kind: SaveKind, bytes: &[u8], folder: &SaveFolder) -> Result<String, String> {
    let (kept, told) = match kind {
        SaveKind::Battle => {
            let Save { record, players, .. } = Save::from_bytes(bytes)?;
            let name = record.level().name();
            let kept = Series::new(name).keep(folder, SaveReason::Saved, &record.sealed(players));
            (kept, say!("dropped-battle", name = name))
        }
        SaveKind::Campaign => {
            let state = CampaignState::from_bytes(bytes)?.campaign_state;
            let name = &state.campaign().name;
            (state.autosave(folder, &mut Series::new(name)), say!("dropped-campaign", name = name))
        }
    };
    kept.map(|_| told).map_err(|error| error.why)
}
