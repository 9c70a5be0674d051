//! What the window shows is so, and what is secret is not shown.

use bevy::prelude::{GamepadButton::South, *};

use super::rig::Rig;
use crate::{
    ai::Grade,
    art::Piece,
    game::{
        orders::Draft,
        screens::{Go, Overlay},
        texture_cache::{Drawn, small_sprite},
    },
    rules::{OrderKind, Space},
};

fn playing(fields: &str, bots: [Option<Grade>; 2]) -> Rig {
    let text = format!(r#"(version: 1, name: "t", initiative: First("blue"), {fields})"#);
    let mut rig = Rig::playing(crate::level::parse("t", &text).unwrap(), bots, 1);
    rig.go(Go::Over(Overlay::None));
    rig.script("activate ana");
    rig
}

fn count(rig: &mut Rig, wanted: Drawn) -> usize {
    let world = rig.app.world_mut();
    world.query::<&Drawn>().iter(world).filter(|&drawn| *drawn == wanted).count()
}

fn badges(rig: &mut Rig, icon: &'static str, width: u16) -> usize {
    count(rig, small_sprite(Piece::Icon(icon), width).0)
}

fn pick(rig: &mut Rig, space: &str) {
    rig.point_at(Space::named(space).unwrap());
    rig.tap(South);
}

#[test]
fn the_shield_of_cover_shows_only_where_it_counts() {
    for (map, shields) in [("...o..", 1), (".....o", 0)] {
        let mut rig = playing(
            &format!(
                r#"map: ["{map}"], sides: [
                (id: "blue", units: [(id: "ana", at: "A1", facing: E, weapons: ["musket"])]),
                (id: "red", units: [(id: "rex", at: "E1", facing: W)]),
            ]"#
            ),
            [None, None],
        );
        assert_eq!(badges(&mut rig, "cover", 11), 1);
        rig.press("bar/Shoot");
        pick(&mut rig, "E1");
        assert_eq!(badges(&mut rig, "cover", 11), shields, "{map}");
    }
}

#[test]
fn the_card_shows_what_a_defender_could_do_and_the_odds_then() {
    let mut rig = playing(
        r#"modules: [Strain], map: ["......"], sides: [
        (id: "blue", units: [(id: "ana", at: "A1", facing: E, skills: {Firearms: 1}, weapons: ["musket"])]),
        (id: "red", units: [(id: "rex", at: "E1", facing: W)]),
    ]"#,
        [None, None],
    );
    pick(&mut rig, "E1");
    rig.expect_text("roll 2d6 + 1");
    rig.expect_text("Rex may answer with Fend off: 2d6 − 1");
}

#[test]
fn the_top_bar_shows_announced_reinforcements_and_no_others_of_the_enemy() {
    for (cause, pips) in [("Round(3)", 1), (r#"Entered("C1")"#, 0)] {
        let mut rig = playing(
            &format!(
                r#"map: ["......"], triggers: [(when: {cause}, then: [Reinforce("roy")])], sides: [
                (id: "blue", units: [(id: "ana", at: "A1", facing: E)]),
                (id: "red", units: [(id: "rex", at: "F1", facing: W)],
                 reinforcements: [(id: "roy", at: "E1", facing: W, weapons: ["sabre"])]),
            ]"#
            ),
            [None, Some(Grade::Recruit)],
        );
        assert_eq!(count(&mut rig, Drawn::in_panel(Piece::Icon("pip-awaited"), 20)), pips);
        pick(&mut rig, "D1");
        assert_eq!(rig.says("Roy"), pips == 1, "{:?}", rig.texts());
    }
}

#[test]
fn the_button_for_a_task_or_a_working_opens_what_it_says() {
    let mut rig = playing(
        r#"map: ["......"], clocks: [(id: "winch", segments: 4, at: "B1", skill: Athletics)], sides: [
        (id: "blue", units: [(id: "ana", at: "A1", facing: E, workings: ["grenade"])]),
        (id: "red", units: [(id: "rex", at: "D1", facing: W)]),
    ]"#,
        [None, None],
    );
    assert!(rig.texts().iter().any(|text| text == "Work"));
    rig.press("bar/Use");
    assert_eq!(rig.get::<Draft>().tool.kind(), OrderKind::Work);
}
