//! Files that are dropped on the window, or imported in a browser.

use std::fs;

use bevy::{prelude::Entity, window::FileDragAndDrop};

use super::rig::Rig;
use crate::{
    game::{
        screens::{Go, Screen},
        settings::{Pace, Settings},
    },
    record::SaveFolder,
};

const LANE: &str = r#"(version: 1, name: "The Lane", map: ["...."], sides: [
    (id: "blue", units: [(id: "ana", at: "A1", facing: E)]),
    (id: "red", units: [(id: "rex", at: "D1", facing: W)])])"#;

#[track_caller]
fn drop_file(rig: &mut Rig, name: &str, bytes: &[u8], answer: &str) {
    let path_buf = rig.home.path().join(name);
    fs::write(&path_buf, bytes).unwrap();
    rig.app
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    rig.wait_until(|rig| rig.says(answer));
}

#[test]
fn a_level_joins_the_menu_and_never_replaces_another_file() {
    let mut rig = Rig::at_the_title();
    drop_file(&mut rig, "lane.ron", LANE.as_bytes(), "is now in the levels folder");
    let other = LANE.replace("Lane", "Alley");
    drop_file(&mut rig, "lane.ron", other.as_bytes(), "already a different file");
    assert_eq!(fs::read_to_string(rig.home.path().join("levels/lane.ron")).unwrap(), LANE);
    rig.go(Go::To(Screen::Choice));
    rig.wait_until(|rig| rig.has_button("The Lane"));
}

#[test]
fn saves_and_settings_of_the_first_release_are_taken_in_and_anything_else_is_refused() {
    let mut rig = Rig::at_the_title();
    let battle = include_bytes!("../../../tests/saves/version-1.json");
    drop_file(&mut rig, "old.json", battle, "is now among the saved battles");
    assert_eq!(SaveFolder::at(rig.home.path().join("saves")).list().len(), 1);
    let campaign = include_bytes!("../../../tests/saves/campaign-version-1.json");
    drop_file(&mut rig, "road.json", campaign, "is now among the campaigns");
    drop_file(&mut rig, "torn.json", &battle[..999], "torn.json cannot be used");
    drop_file(&mut rig, "notes.txt", b"milk", "notes.txt is not a level");

    let settings = br#"{"version": 1, "settings": {"pace": "instant", "reduced_motion": false}}"#;
    drop_file(&mut rig, "mine.json", settings, "The settings are now those of mine.json");
    let settings = rig.get::<Settings>();
    assert!(settings.pace == Pace::Instant && !settings.reduced_motion);
}
