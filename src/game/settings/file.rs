//! The settings file. One that cannot be used gives the defaults, and is kept beside the next.

use std::{
    io::{self},
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::{
    platform::{files, folders},
    text::say,
};

const VERSION: u64 = 1;
const LARGEST_KIB: u64 = 64;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsContents {
    version: u64,
    #[serde(default)]
    settings: Settings,
}

/// Read first, since a later version may have fields that this one would call faults.
#[derive(Deserialize)]
struct SettingsHeader {
    version: u64,
}

#[derive(Resource)]
pub struct SettingsFile {
    /// `None` if the user has no home folder.
    path: Option<PathBuf>,
    /// Why what is there now could not be used.
    fault: Option<String>,
}

impl SettingsFile {
    pub fn usual_path() -> Option<PathBuf> {
        folders::settings().map(|folder| folder.join("settings.json"))
    }

    pub fn open(path: Option<PathBuf>) -> (Self, Settings) {
        match path.as_deref().map_or(Ok(Settings::default()), read) {
            Ok(settings) => (Self { path, fault: None }, settings),
            Err(why) => (Self { path, fault: Some(why) }, Settings::default()),
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<Settings, String> {
        // Some editors add a byte-order mark, or save as UTF-16.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let damaged = |cause: serde_json::Error| say!("save-damaged", cause = cause);
        match serde_json::from_str(&text).map_err(damaged)? {
            SettingsHeader { version: VERSION } => {
                Ok(serde_json::from_str::<SettingsContents>(&text).map_err(damaged)?.settings)
            }
            SettingsHeader { version } => {
                Err(say!("settings-version", version = version, known = VERSION))
            }
        }
    }

    /// What to tell the player, if the file could not be used.
    pub fn fault(&self) -> Option<String> {
        let (path, why) = self.path.as_ref().zip(self.fault.as_ref())?;
        Some(say!("settings-unusable", file = path.display(), why = why))
    }

    pub fn write(&mut self, settings: &Settings) -> Result<(), String> {
        let path = self.path.as_ref().ok_or_else(|| say!("settings-nowhere"))?;
        let failed =
            |cause: io::Error| say!("settings-unwritable", file = path.display(), cause = cause);
        if self.fault.is_some() && (files::exists(path) || files::is_link(path)) {
            files::rename(path, path.with_added_extension("bak")).map_err(failed)?;
        }
        self.fault = None;
        write(path, settings).map_err(failed)
    }
}

fn read(path: &Path) -> Result<Settings, String> {
    if files::is_missing(path) {
        return Ok(Settings::default());
    }
    let bytes = files::read(path, LARGEST_KIB << 10).map_err(|error| match error {
        files::ReadError::NotOrdinary => say!("save-not-a-file"),
        files::ReadError::TooLarge => say!("settings-too-large", most = LARGEST_KIB),
        files::ReadError::Failed(cause) => say!("save-unreadable", cause = cause),
    })?;
    SettingsFile::parse(&bytes)
}

fn write(path: &Path, settings: &Settings) -> io::Result<()> {
    path.parent().map_or(Ok(()), files::create_dir_all)?;
    let contents = SettingsContents { version: VERSION, settings: settings.clone() };
    files::write_whole(path, (serde_json::to_string_pretty(&contents)? + "\n").as_bytes())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::{super::*, *};
    use crate::ui::input::Control;

    const VERSION_1: &str = include_str!("../../../tests/settings/version-1.json");

    fn open(bytes: &[u8]) -> (tempfile::TempDir, SettingsFile, Settings) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.json"), bytes).unwrap();
        let (file, settings) = SettingsFile::open(Some(folder.path().join("settings.json")));
        (folder, file, settings)
    }

    #[test]
    fn a_file_of_version_1_opens_whole_however_an_editor_saved_it() {
        let mut expected = Settings {
            scale: Some(Percent(150)),
            full_screen: true,
            reduced_motion: true,
            pace: Pace::Fast,
            volumes: Volumes { effects: Percent(100), ambience: Percent(30), music: Percent(0) },
            lessons_won: ["lesson-stakes".to_owned()].into(),
            ..default()
        };
        *expected.standing_orders[0].of_mut(Reaction::Turn) = StandingOrder::WhenItHelps;
        *expected.standing_orders[1].of_mut(Reaction::Guard) = StandingOrder::Always;
        expected.keys.rebind(Control::Up, KeyCode::KeyW);
        assert_eq!(expected.keys.of(Control::MoveSlot(1)), Some(KeyCode::ArrowUp));

        let marked = format!("\u{FEFF}{}", VERSION_1.replace('\n', "\r\n"));
        let wide: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [VERSION_1.as_bytes(), marked.as_bytes(), &wide] {
            let (_folder, file, settings) = open(bytes);
            assert_eq!((file.fault(), &settings), (None, &expected));
        }
    }

    #[test]
    fn keys_that_have_gone_round_in_a_ring_are_read_as_they_were_written() {
        let (_folder, mut file, mut settings) = open(VERSION_1.as_bytes());
        for control in [Control::Confirm, Control::Back, Control::End, Control::Undo] {
            settings.keys.rebind(control, KeyCode::KeyZ);
        }
        settings.keys.rebind(Control::Hint, KeyCode::Escape);
        file.write(&settings).unwrap();
        assert_eq!(SettingsFile::open(file.path).1, settings);
    }

    #[test]
    fn a_damaged_file_gives_the_defaults_and_its_fault_and_is_not_lost() {
        let within = |fields: &str| format!(r#"{{"version": 1, "settings": {{{fields}}}}}"#);
        let cases = [
            (String::new(), "line 1"),
            (VERSION_1[..90].to_owned(), "line"),
            ("[".repeat(50_000), "damaged"),
            (" ".repeat(70_000), "64 KiB"),
            (r#"{"version": 2, "new": 1}"#.to_owned(), "version 2"),
            (within(r#""scale": 900"#), "900 is not from 100 to 200"),
            (within(r#""volumes": {"music": -1}"#), "-1 is not from 0 to 100"),
            (within(r#""reduced_moton": true"#), "reduced_moton"),
            (within(r#""keys": {"jump": "KeyJ"}"#), "jump"),
            (within(r#""keys": {"up": "KeyJ", "down": "KeyJ"}"#), "J is given to two"),
        ];
        for (text, cause) in cases {
            let (folder, mut file, settings) = open(text.as_bytes());
            let fault = file.fault().unwrap();
            assert!(fault.contains(cause) && fault.contains("settings.json"), "{fault}");
            assert_eq!(settings, Settings::default());
            file.write(&settings).unwrap();
            file.write(&settings).unwrap();
            assert_eq!(fs::read_to_string(folder.path().join("settings.json.bak")).unwrap(), text);
            assert_eq!(SettingsFile::open(file.path).0.fault(), None);
        }
    }
}
