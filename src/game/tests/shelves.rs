//! Levels from files and from the generator.

use std::{fs, sync::Arc};

use bevy::prelude::{GamepadButton::*, State};

use super::rig::Rig;
use crate::{
    game::{
        BattleSetup, FirstScreen, Start,
        board::PreviewFigures,
        screens::{Go, Screen, Thumbnail},
    },
    level, notation,
    record::{Save, SaveFolder},
    rules::Side,
    skirmish::{Battlefield, MapSize, Recipe},
};

const LANE: &str = r#"(version: 1, name: "The Lane", initiative: First("blue"), map: ["........", "........"],
    sides: [(id: "blue", units: [(id: "ana", at: "A1", facing: E, profile: "musketeer")]),
            (id: "red", units: [(id: "rex", at: "H2", facing: W, profile: "sailor")])])"#;

#[test]
fn a_battle_follows_its_file_as_far_as_its_orders_still_stand() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lane.ron");
    fs::write(&file, LANE).unwrap();
    let setup = BattleSetup {
        level: level::load(&file).unwrap().into(),
        modules: None,
        bots: [None, None],
        seed: 1,
    };
    let mut rig = Rig::open(FirstScreen::Battle(Start::Fresh(setup), Some(file.clone())));
    rig.script("activate ana, move C1, end, activate rex, move G2");
    let played = rig.orders();

    fs::write(&file, LANE.replace("sailor", "sailer")).unwrap();
    rig.wait_until(|rig| rig.says("lane.ron:3:"));
    rig.expect_text("Did you mean `sailor`?");
    assert_eq!(rig.orders(), played);

    fs::write(&file, LANE.replace(r#""........"]"#, r#""......#."]"#)).unwrap();
    rig.wait_until(|rig| rig.says("The last order no longer fits"));
    assert_eq!(rig.orders(), played[..4]);
    assert!(!rig.says("lane.ron:3:") && rig.is_prompting());

    // The battle as it stood on the old version is still among the autosaves.
    let files = SaveFolder::at(rig.home.path().join("saves")).list();
    let mut battles = files.iter().map(|file| Save::open(&file.path).unwrap().record.battle());
    assert!(battles.any(|battle| notation::state(&battle)["units"]["rex"]["at"] == "G2"));
}

#[test]
fn the_users_levels_are_listed_with_pictures_as_they_come() {
    let mut rig = Rig::at_the_title();
    rig.tap(DPadDown);
    rig.go(Go::To(Screen::Choice));
    let pictures = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        world.query::<(&Thumbnail, &bevy::prelude::Children)>().iter(world).count()
    };
    let (folder, before) = (rig.home.path().join("levels"), pictures(&mut rig));
    fs::write(folder.join("broken.RON"), "(version: 1,\nname: 7").unwrap();
    fs::write(folder.join(".#lane.ron"), LANE.replace("Lane", "Backup")).unwrap();
    fs::write(folder.join("lane.ron"), LANE).unwrap();
    rig.wait_until(|rig| rig.has_button("The Lane"));
    assert!(pictures(&mut rig) > before && rig.says("broken.RON:1:1") && !rig.says("Backup"));
    rig.press("The Lane");
    fs::write(folder.join("lane.ron"), LANE.replace("The Lane", "The Alley")).unwrap();
    rig.wait_until(|rig| rig.has_button("The Alley"));
    assert!(pictures(&mut rig) > before, "a row that was updated has lost its picture");
    rig.press("Begin");
    assert_eq!(rig.battle().level().name(), "The Alley");
}

#[test]
fn each_player_buys_and_deploys_a_force_unseen_by_the_other() {
    let mut rig = Rig::at_the_title();
    rig.tap(DPadDown);
    ["Random skirmish", "Quay", "Small", "red/Human", "Choose forces"]
        .into_iter()
        .for_each(|it| rig.press(it));
    let (seed, size) = (rig.get::<BattleSetup>().seed, MapSize::SMALL);
    let field = Battlefield::new(Recipe {
        seed,
        setting: "quay",
        size,
        purse: size.usual_purse(),
        mission: Default::default(),
    });
    let [first, second] = Side::BOTH.map(|side| field.camp(side)[0]);

    rig.press("Dismiss all");
    rig.press("Ready");
    rig.expect_text("no one in it");
    rig.press("Rifleman");
    for space in [second, first, first, first] {
        rig.point_at(space);
        rig.tap(South);
    }
    rig.press("Ready");
    assert_eq!(rig.get::<PreviewFigures>().hidden, [Side::First]);
    rig.press("Ready");

    assert_eq!(**rig.get::<State<Screen>>(), Screen::Battle);
    let level = Arc::clone(rig.battle().level());
    let blue: Vec<_> = level.units_of(Side::First).map(|unit| level.sheet(unit)).collect();
    let stands =
        (blue.len(), blue[0].profile.as_str(), blue[0].start.space, blue[0].start.facing.0);
    assert_eq!(stands, (1, "Rifleman", first, field.front(Side::First).turned(1)));
    assert_eq!(level.units_of(Side::Second).count(), field.force(Side::Second).len());
}
