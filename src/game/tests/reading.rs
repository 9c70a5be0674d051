//! What the window says of a battle, and the Reactions that it answers without asking.

use bevy::prelude::{GamepadButton::*, *};

use super::rig::Rig;
use crate::{
    art::Piece,
    game::{
        settings::StandingOrder,
        texture_cache::{Drawn, sprite},
    },
    rules::{Decision, Reaction, Space},
};

/// Ana and Ben watch a road that Rex and Roy must cross. Ana's musket cannot see past the wall.
fn ambush() -> Rig {
    let text = r#"(version: 1, name: "Ambush", initiative: First("blue"), map: [
            "..........",
            "..........",
            "..#.......",
            "..........",
        ], sides: [
        (id: "blue", units: [
            (id: "ana", at: "A1", facing: E, weapons: ["musket"]),
            (id: "ben", at: "A2", facing: E, weapons: ["musket"]),
            (id: "cy", at: "A4", facing: E, skills: {Firearms: 1}, weapons: ["musket"]),
        ]),
        (id: "red", units: [
            (id: "rex", at: "J1", facing: W, weapons: ["sabre"]),
            (id: "roy", at: "J3", facing: W, weapons: ["musket"], condition: Wounded),
        ]),
    ])"#;
    Rig::playing(crate::level::parse("t", text).unwrap(), [None, None], 1)
}

/// The ambush, with Rex on the first step of four, and Ana asked.
pub(super) fn sprung() -> Rig {
    let mut rig = ambush();
    rig.script("activate ana, ready attack when within 8, end, activate roy, end");
    rig.script("activate ben, ready attack when within 8, end, activate rex, move F1");
    rig
}

fn asked(rig: &Rig) -> Option<(String, String)> {
    let battle = rig.battle();
    let Some(Decision::React(unit, _)) = battle.decision() else { return None };
    assert!(rig.is_prompting());
    Some((battle.sheet(unit).name.clone(), battle.unit(battle.active()?).space.to_string()))
}

fn marks(rig: &mut Rig, marker: &'static str) -> usize {
    let (world, (wanted, _)) = (rig.app.world_mut(), sprite(Piece::Marker(marker)));
    world.query::<&Drawn>().iter(world).filter(|&drawn| *drawn == wanted).count()
}

fn space(name: &str) -> Space {
    Space::named(name).unwrap()
}

#[test]
fn a_ready_held_until_a_space_is_asked_again_only_there() {
    let mut rig = sprung();
    assert_eq!(asked(&rig), Some(("Ana".into(), "I1".into())));
    rig.press("hold/G1");
    assert_eq!(asked(&rig), Some(("Ben".into(), "I1".into())));
    rig.press("Not this Move");
    assert_eq!(asked(&rig), Some(("Ana".into(), "G1".into())));
    rig.point_at(space("F1"));
    rig.tap(South);
    assert_eq!(asked(&rig), Some(("Ana".into(), "F1".into())));
    rig.expect_text("Ben holds the Ready back");
}

#[test]
fn one_answer_lets_a_whole_move_go_by_and_the_next_asks_again() {
    let mut rig = sprung();
    rig.press("No one, this Move");
    assert_eq!(asked(&rig), None);
    rig.script("sprint D1");
    assert_eq!(asked(&rig), Some(("Ana".into(), "E1".into())));
}

#[test]
fn standing_orders_answer_for_their_own_side_and_kind() {
    let answers = |person: usize, reaction, order| {
        let mut rig = sprung();
        rig.adopt(|settings| *settings.standing_orders[person].of_mut(reaction) = order);
        let orders = rig.orders();
        ["react", "decline"]
            .map(|verb| orders.iter().filter(|order| order.starts_with(verb)).count())
    };
    assert_eq!(answers(1, Reaction::Readied, StandingOrder::Always), [0, 0]);
    assert_eq!(answers(0, Reaction::Strike, StandingOrder::Always), [0, 0]);
    assert_eq!(answers(0, Reaction::Readied, StandingOrder::Always), [2, 0]);
    assert_eq!(answers(0, Reaction::Readied, StandingOrder::Never), [0, 8]);
}

#[test]
fn when_it_helps_takes_a_good_shot_and_keeps_a_wasted_one() {
    let has_fired = |condition: &str| {
        let text = format!(
            r#"(version: 1, name: "t", initiative: First("blue"), map: ["............"], sides: [
                (id: "blue", units: [(id: "ana", at: "A1", facing: E, skills: {{Firearms: 2}}, weapons: ["musket"])]),
                (id: "red", units: [(id: "rex", {condition}, facing: W, weapons: ["musket"])]),
            ])"#
        );
        let mut rig = Rig::playing(crate::level::parse("t", &text).unwrap(), [None, None], 1);
        rig.adopt(|settings| {
            *settings.standing_orders[0].of_mut(Reaction::Readied) = StandingOrder::WhenItHelps
        });
        let to = if condition.contains("Wounded") { "K1" } else { "D1" };
        rig.script(&format!(
            "activate ana, ready attack when within 12, end, activate rex, move {to}"
        ));
        rig.orders().last().unwrap().clone()
    };
    assert_eq!(has_fired(r#"at: "E1""#), "react with musket");
    assert_eq!(has_fired(r#"at: "L1", condition: Wounded"#), "decline");
}

#[test]
fn a_destination_shows_its_cover_and_the_odds_both_ways() {
    let mut rig = ambush();
    rig.point_at(space("A4"));
    rig.tap(South);
    rig.point_at(space("B3"));
    rig.expect_text("Cover from NE, E, SE");
    rig.point_at(space("E4"));
    for words in ["No Cover", "Roy, with the musket", "72%, up to Broken", "Rex, from", "Roy, from"]
    {
        rig.expect_text(words);
    }
    assert_eq!(rig.orders(), [""; 0]);
}

#[test]
fn a_wasted_shot_is_flagged_before_it_is_confirmed() {
    let mut rig = ambush();
    rig.point_at(space("A2"));
    rig.tap(South);
    rig.press("bar/Shoot");
    rig.point_at(space("J3"));
    rig.expect_text("Even a hit changes nothing");
    rig.point_at(space("J1"));
    assert!(!rig.texts().concat().contains("changes nothing"));
}

#[test]
fn danger_and_an_enemys_sight_and_lane_are_drawn_on_request() {
    let mut rig = ambush();
    rig.script("activate ana, ready attack when within 3, end");
    let grades = |rig: &mut Rig| crate::game::board::DANGER_GRADES.map(|(it, _)| marks(rig, it));
    assert_eq!(["sight", "watch"].map(|marker| marks(&mut rig, marker)), [0; 2]);
    assert_eq!(grades(&mut rig), [0; 4]);
    rig.tap(Select);
    // Three muskets have a shot at every space, and each does a little over half a wound.
    assert_eq!(grades(&mut rig), [0, 0, 35, 0]);
    assert_eq!(marks(&mut rig, "could-fall"), 2);
    rig.expect_text("Two wounds");
    rig.tap(Select);
    rig.point_at(space("A1"));
    let [sight, lane] = ["sight", "watch"].map(|marker| marks(&mut rig, marker));
    assert!(grades(&mut rig) == [0; 4] && sight > 10 && lane > 10, "{sight} {lane}");
}

#[test]
fn moving_the_cursor_to_another_target_picks_it_and_does_not_fire_at_the_first() {
    let mut rig = ambush();
    for at in ["A2", "J3", "J1"] {
        rig.point_at(space(at));
        rig.tap(South);
    }
    assert_eq!(rig.orders(), [""; 0]);
    rig.tap(South);
    assert_eq!(rig.orders()[..3], ["activate ben", "move B2 face E", "attack rex with musket"]);
}

#[test]
fn one_decline_too_many_does_not_end_the_movers_activation() {
    let mut rig = sprung();
    (0..9).for_each(|_| rig.tap(East));
    assert_eq!(rig.orders().last().unwrap(), "decline");
    assert!(matches!(rig.battle().decision(), Some(Decision::Act(_))));
}

#[test]
fn the_enemys_last_activation_stays_on_the_board_and_a_pass_is_told() {
    let mut rig = ambush();
    rig.script("activate ana, end, activate rex, move G1, end");
    assert_eq!(marks(&mut rig, "footstep"), 2 * 3);
    rig.expect_text("Ana passes");
    assert!(!rig.says("Rex passes"));
    rig.script("activate ben, end, activate roy, end");
    assert_eq!(marks(&mut rig, "footstep"), 0);
}

#[test]
fn a_standing_order_asks_before_it_spends_strain() {
    let text = r#"(version: 1, name: "t", modules: [Strain], initiative: First("red"), map: ["...."], sides: [
        (id: "blue", units: [(id: "ana", at: "A1", facing: E, condition: Wounded)]),
        (id: "red", units: [(id: "rex", at: "D1", facing: W, skills: {Firearms: 2}, weapons: ["musket"])]),
    ])"#;
    let mut rig = Rig::playing(crate::level::parse("t", text).unwrap(), [None, None], 1);
    rig.script("activate rex, attack ana");
    assert_eq!(asked(&rig), Some(("Ana".into(), "D1".into())));
    assert_eq!(rig.orders().last().unwrap(), "attack ana with musket");
}

#[test]
fn the_board_fills_its_frame_on_a_4k_screen() {
    let mut rig = Rig::playing(crate::level::load("toll-gate").unwrap(), [None, None], 1);
    rig.resize(3840, 2160);
    let (view, battle) = (rig.get::<crate::game::board::BoardView>(), rig.battle());
    let board = Vec2::new(battle.board().columns() as f32, battle.board().rows() as f32);
    assert!((board * view.space() / view.frame.size()).max_element() > 0.98);
}
