//! The rule modules in the window.

use bevy::prelude::GamepadButton::South;

use super::rig::Rig;
use crate::{
    cli::pinned,
    game::{
        orders::{ActionSlot, Draft, Proposal, Tool},
        screens::{Go, Screen},
    },
    notation::write_order,
    rules::{Battle, Module, Order, OrderKind, PloyKind, Space},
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
fn a_style_is_picked_on_the_stakes_card_and_changes_the_odds() {
    let mut rig = duel("Options");
    rig.point_at(Space::named("E1").unwrap());
    rig.tap(South);
    rig.expect_text("16.7%");
    assert!(!rig.has_button("Heedless") && !rig.has_button("Precision"));
    rig.choose("Aggressive");
    rig.expect_text("roll 2d6 + 1");
    assert!(!rig.says("16.7%"));
    rig.press("Confirm");
    assert_eq!(rig.orders()[1], "aggressive rex with musket");
}

#[test]
fn every_ploy_in_the_pinned_cases_has_a_control() {
    // An order may leave its weapon to the rules, where the window names it.
    let action = |battle: &Battle, order: &Order| battle.preview(order).unwrap().after;
    for (_, battle, order) in pinned::ploys() {
        let written = write_order(battle.level(), &order);
        let unit = battle.decision().and_then(|it| it.unit()).unwrap();
        let is_a_primer = order.kind() == OrderKind::Ploy(PloyKind::Push);
        let mut alike = battle.legal().into_iter().filter(|it| it.kind() == order.kind());
        let has_a_control = alike.any(|listed| {
            let draft = Draft::of(&battle, &listed).unwrap();
            let is_on_the_bar = ActionSlot::all().any(|slot| slot.tools.contains(&draft.tool))
                && draft.tool.availability(&battle, unit).is_ok();
            let proposed = Proposal::new(&battle, draft, true).preview().map(|it| it.order);
            (is_on_the_bar || is_a_primer || draft.tool == Tool::Other(OrderKind::React))
                && proposed.is_some_and(|it| action(&battle, &it) == action(&battle, &order))
        });
        assert!(has_a_control, "{written}");
    }
}

#[test]
fn a_module_is_chosen_with_the_battle() {
    let mut rig = Rig::at_the_title();
    rig.go(Go::To(Screen::Choice));
    rig.press("module/Strain");
    rig.press("module/Options");
    rig.press("module/Momentum");
    rig.press("Begin");
    let on = Vec::from_iter(rig.battle().level().modules().iter());
    assert!(on.len() == 2 && on.contains(&Module::Options) && on.contains(&Module::Momentum));
}
