//! The campaign's screens, by gamepad.

use bevy::prelude::*;

use super::{
    fit::{SCREENS, inspect, show_on},
    rig::Rig,
};
use crate::game::{
    autosave::SaveNow,
    campaign::CurrentCampaign,
    screens::{Go, Screen},
};

fn in_the_first_camp() -> Rig {
    let mut rig = Rig::at_the_title();
    rig.tap(GamepadButton::DPadDown);
    ["Campaign", "begin/The Late Post"].into_iter().for_each(|name| rig.press(name));
    rig
}

#[test]
fn every_page_of_the_campaign_fits() {
    let (mut rig, mut found) = (in_the_first_camp(), Vec::new());
    let mut look = |rig: &mut Rig, what: &str| {
        for size in SCREENS {
            show_on(rig, size);
            inspect(rig, &format!("{what} at {size:?}"), &mut found);
        }
        show_on(rig, SCREENS[2]);
    };
    look(&mut rig, "the story");
    for button in
        ["Next", "Next", "Skip", "Story", "To the camp", "Wren Askey", "Deploy", "The road"]
    {
        rig.press(button);
        look(&mut rig, button);
    }
    rig.press("March");
    rig.go(Go::Over(default()));
    rig.script("concede");
    look(&mut rig, "the result");
    rig.press("Live with it, and lose 3 days");
    for button in ["Skip", "Next"] {
        rig.press(button);
        look(&mut rig, &format!("{button}, after a battle"));
    }
    rig.go(Go::To(Screen::Campaigns));
    look(&mut rig, "the campaigns");
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_camp_that_cannot_be_saved_says_so_and_is_not_left_unawares() {
    let mut rig = in_the_first_camp();
    std::fs::write(rig.home.path().join("saves"), "in the way").unwrap();
    ["Skip", "rest 1"].into_iter().for_each(|name| rig.press(name));
    rig.go(Go::To(Screen::Title));
    rig.expect_text("Leave again to go without saving");

    std::fs::remove_file(rig.home.path().join("saves")).unwrap();
    rig.go(Go::To(Screen::Title));
    ["Campaign", "Continue"].into_iter().for_each(|name| rig.press(name));
    assert_eq!(rig.get::<CurrentCampaign>().campaign_state.day().0, 2);
}

#[test]
fn the_title_continues_whichever_of_a_campaign_and_a_battle_was_played_last() {
    let mut rig = in_the_first_camp();
    ["Skip", "rest 1"].into_iter().for_each(|name| rig.press(name));
    rig.go(Go::To(Screen::Title));
    rig.expect_text("The Late Post, day 2");

    ["Play", "Begin"].into_iter().for_each(|name| rig.press(name));
    rig.go(Go::Over(default()));
    rig.send(SaveNow);
    rig.go(Go::To(Screen::Title));
    rig.expect_text("The Toll Gate, round 1");

    ["Campaign", "Continue", "Skip", "rest 1"].into_iter().for_each(|name| rig.press(name));
    rig.go(Go::To(Screen::Title));
    rig.press("Continue");
    assert_eq!(rig.get::<CurrentCampaign>().campaign_state.day().0, 3);
}

#[test]
fn someone_who_is_pointed_at_in_camp_has_a_full_card() {
    let mut rig = in_the_first_camp();
    rig.press("Skip");
    let state = rig.get::<CurrentCampaign>().campaign_state.clone();
    let [one, other] = [1, 2].map(|it| state.campaign().person(state.members()[it].person));
    for (pointed, rest) in [(one, other), (other, one)] {
        rig.focus_on(&pointed.name);
        assert!(rig.says(&pointed.about) && rig.says("Standard Effect") && !rig.says(&rest.about));
    }
}

#[test]
fn a_scene_is_staged_a_line_at_a_time_and_an_advance_is_taken_from_its_card() {
    let mut rig = in_the_first_camp();
    assert!(rig.says("ended on a Tuesday") && !rig.says("as far as Ottery"));
    rig.press("Next");
    assert!(!rig.says("ended on a Tuesday") && rig.says("as far as Ottery"));
    ["Skip", "March"].into_iter().for_each(|name| rig.press(name));
    rig.go(Go::Over(default()));
    rig.script("concede");
    assert!(rig.has_button("Try again, and lose 4 days"));
    ["Live with it, and lose 3 days", "Skip"].into_iter().for_each(|name| rig.press(name));
    rig.expect_text("3 days pass");
    rig.press("Next");
    assert!(rig.says("1 battle.") && rig.has_button("learn hanne AfterMe"));
    rig.press("learn hanne Riposte");
    rig.press("Hanne Roake");
    assert!(rig.says("after you Guard") && !rig.has_button("learn hanne AfterMe"));
}

#[test]
fn a_new_road_is_offered_and_can_be_changed_for_another_and_set_out_on() {
    let mut rig = Rig::at_the_title();
    rig.tap(GamepadButton::DPadDown);
    ["Campaign", "Another road", "begin/a new road"].into_iter().for_each(|name| rig.press(name));
    assert!(rig.get::<CurrentCampaign>().campaign_state.campaign().name.starts_with("The Road to"));
    ["Skip", "March"].into_iter().for_each(|name| rig.press(name));
    assert_eq!(rig.battle().level().units_of(crate::rules::Side::First).count().min(5), 5);
}

#[test]
fn a_campaigns_battle_is_reviewed_and_cannot_be_taken_over() {
    let mut rig = in_the_first_camp();
    ["Skip", "March"].into_iter().for_each(|name| rig.press(name));
    rig.go(Go::Over(default()));
    for _ in 0..8 {
        let legal = rig.battle().legal();
        let order = legal.iter().find(|it| **it == crate::rules::Order::End).unwrap_or(&legal[0]);
        rig.script(&crate::notation::write_order(rig.battle().level(), order));
    }
    rig.script("concede");
    let orders = rig.orders();
    ["Review", "review/1"].into_iter().for_each(|name| rig.press(name));
    assert!(rig.orders().len() < orders.len() && !rig.has_button("take over/both"));
    rig.press("Back to the campaign");
    assert_eq!((rig.orders(), rig.has_button("Review")), (orders, true));
}
