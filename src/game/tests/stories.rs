//! Questions, allies and packs in the window.

use std::{fs, path::Path};

use bevy::{
    prelude::{Entity, GamepadButton::*},
    window::FileDragAndDrop,
};

use super::rig::Rig;
use crate::{
    game::{
        orders::Revise,
        screens::{Go, Screen},
    },
    level::{
        self,
        pack::{Manifest, Pack},
    },
};

const GATE: &str = r#"(version: 1, name: "Gate", initiative: First("blue"), map: ["..#...", "..#..."],
    flags: [(id: "spared")],
    triggers: [(when: Entered("B1", "ana"), then: [Ask("Well?", [Answer("No"), Answer("Go home", "spared")])])],
    sides: [(id: "blue", units: [(id: "ana", at: "A1", facing: E), (id: "odo", at: "A2", facing: E, ally: true)]),
            (id: "red", units: [(id: "rex", at: "F1", facing: W)])])"#;

fn at_the_gate() -> Rig {
    let mut rig = Rig::playing(level::parse("gate", GATE).unwrap(), [None, None], 1);
    rig.tap(DPadDown);
    rig
}

#[test]
fn a_question_is_answered_by_a_button() {
    let mut rig = at_the_gate();
    rig.script("activate ana, move B1");
    rig.wait_until(|rig| rig.has_button("Go home"));
    rig.expect_text("Well?");
    rig.press("Go home");
    assert_eq!(rig.orders().last().unwrap(), "answer 2");
}

#[test]
fn an_ally_is_played_by_the_ai_and_undone_with_the_order_before_it() {
    let mut rig = at_the_gate();
    rig.script("activate ana, end, activate rex, move E1, end");
    rig.wait_until(|rig| rig.is_prompting() && rig.battle().round().0 == 2);
    assert!(rig.orders().contains(&"activate odo".to_owned()));
    rig.send(Revise::Undo);
    assert_eq!(rig.orders().len(), 4);
}

#[test]
fn a_pack_that_is_dropped_on_the_window_is_in_the_menu_at_once() {
    let mut rig = Rig::at_the_title();
    rig.go(Go::To(Screen::Campaigns));
    let manifest = Manifest::new("The Pass".into(), "Ana".into(), "1.2".into());
    let bytes = Pack::of_folder(Path::new("levels/verrin"), manifest).unwrap().to_bytes().unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("gate.ron"), GATE.replace("F1", "C1")).unwrap();
    let manifest = Manifest::new("Gate".into(), "Ana".into(), "1".into());
    let faulty = Pack::of_folder(folder.path(), manifest).unwrap().to_bytes().unwrap();
    for (name, bytes, words) in [
        ("gate.ramrod", &faulty[..], "`gate.ron` cannot be played"),
        ("torn.ramrod", &bytes[..99], "torn.ramrod"),
        ("pass.ramrod", &bytes[..], "THE PASS 1.2, BY ANA"),
    ] {
        let path_buf = rig.home.path().join(name);
        fs::write(&path_buf, bytes).unwrap();
        rig.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
        rig.wait_until(|rig| rig.says(words));
    }
    assert_eq!(fs::read_dir(rig.home.path().join("levels")).unwrap().count(), 1);
}

#[test]
fn a_folder_that_is_one_too_deep_is_in_the_menu() {
    let mut rig = Rig::at_the_title();
    let folder = rig.home.path().join("levels/gate/gate");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("gate.ron"), GATE.replace("\"Gate\"", "\"Deep Gate\"")).unwrap();
    rig.go(Go::To(Screen::Choice));
    rig.wait_until(|rig| rig.has_button("Deep Gate"));
}
