//! The editor with no window or GPU. `tests/window/editor.rs` drives it with a real mouse and keys.

mod files;
mod keys;
mod tools;

use std::{fs, path::PathBuf};

use bevy::prelude::GamepadButton;

use super::{commands::EditorCommand, open_level::OpenLevel};
use crate::{
    game::{FirstScreen, orders::Intent, screens::EditorRequest, tests::rig::Rig},
    rules::Space,
};

const YARD: &str = r#"// A yard.
(
    version: 1,
    name: "Yard",
    map: [
        "........",
        "...#..o.",
        "........",
        "........",
    ],
    sides: [
        (id: "blue", units: [(id: "ana", at: "A2", facing: E, profile: "musketeer")]),
        (id: "red", units: [(id: "rex", at: "H4", facing: W, profile: "sailor")]),
    ],
)
"#;

struct Sitting {
    rig: Rig,
    file: PathBuf,
    _folder: tempfile::TempDir,
}

fn at(name: &str) -> Space {
    Space::named(name).unwrap()
}

impl Sitting {
    fn with(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("cour pavée.ron");
        fs::write(&file, text).unwrap();
        let mut rig = Rig::open(FirstScreen::Editor(EditorRequest::File(file.clone())));
        rig.tap(GamepadButton::DPadDown);
        Self { rig, file, _folder: folder }
    }

    fn text(&self) -> &str {
        self.rig.get::<OpenLevel>().text()
    }

    fn on_disk(&self) -> String {
        fs::read_to_string(&self.file).unwrap()
    }

    fn rows(&self) -> Vec<&str> {
        let rows = self.text().lines().map(str::trim).filter(|line| line.starts_with('"'));
        rows.map(|row| row.trim_matches(['"', ','])).collect()
    }

    /// With the cursor, as a gamepad would: a press, a move and another press make a drag.
    fn pick(&mut self, spaces: &[&str]) {
        for space in spaces {
            self.rig.point_at(at(space));
            self.rig.send(Intent::Space(at(space)));
        }
    }

    fn wall_up(&mut self, space: &str) {
        self.rig.send(EditorCommand::Shape(0));
        self.pick(&[space]);
    }
}
