//! The rule modules in the window.

use bevy::prelude::GamepadButton::South;

use super::rig::Rig;
use crate::{
    game::screens::{Go, Screen},
    rules::{Module, Space},
};

fn duel(module: &str) -> Rig {
    let text = format!(
        r#"(version: 1, name: "Duel", modules: [{module}], initiative: First("blue"), map: ["......"], sides: [
        (id: "blue", units: [(id: "ana", at: "A1", facing: E, weapons: ["musket"])]),
        (id: "red", units: [(id: "rex", at: "E1", facing: W, weapons: ["musket"])]),
    ])"#
    );
    let mut rig = Rig::playing(crate::level::parse("t", &text).unwrap(), [None, None], 1);
    rig.script("activate ana");
    rig
}

#[test]
fn exerting_from_the_stakes_card_keeps_the_target_and_betters_the_odds() {
    let mut rig = duel("Strain");
    rig.point_at(Space::named("E1").unwrap());
    rig.tap(South);
    rig.expect_text("16.7%");
    rig.press("prime/push");
    rig.expect_text("roll 2d6 + 1");
    assert!(!rig.says("16.7%") && !rig.has_button("prime/push"));
}

#[test]
fn the_bar_offers_only_the_ploys_that_can_be_used() {
    assert!(!duel("").has_button("bar/Ploys"));
    let mut rig = duel("Momentum");
    rig.expect_text("Momentum 0/6");
    rig.press("bar/Ploys");
    assert!(!rig.has_button("Keep going") && !rig.has_button("Defend"));
    rig.press("Brace");
    rig.press("Confirm");
    assert_eq!(rig.orders().last().unwrap(), "brace");
}

#[test]
fn a_module_is_chosen_with_the_battle() {
    let mut rig = Rig::at_the_title();
    rig.go(Go::To(Screen::Choice));
    rig.press("module/Strain");
    rig.press("Begin");
    assert!(rig.battle().level().modules().has(Module::Strain));
}
