//! Settings, and the terms that explain themselves.

use std::fs;

use crate::{DRILL, desk::Desk};

#[test]
fn a_rebound_key_is_shown_obeyed_and_kept_and_a_damaged_file_gives_the_defaults() {
    let desk = Desk::open(&[]).by_keyboard();
    for name in ["Settings", "Controls", "key/Next combatant"] {
        desk.press(name);
    }
    desk.expect_text("Press a key for");
    desk.rebind_to("n");

    let battle = ["play", "lesson-stakes"];
    desk.kill_and_open(&battle);
    desk.press("To the field");
    desk.wait_for("the prompt", |seen| seen["prompting"] == true);
    desk.wait_for("N in the legend", |seen| {
        seen["texts"].as_array().unwrap().contains(&"N".into())
    });
    desk.key("n");
    desk.expect_text("’s Activation");

    fs::write(desk.settings(), "{\"version\": 1,\n\"settings\": oops").unwrap();
    desk.kill_and_open(&battle);
    desk.expect_text("could not be used, so the defaults are in force: it is damaged");
    desk.press("To the field");
    desk.wait_for("the prompt", |seen| seen["prompting"] == true);
    desk.key("Tab");
    desk.expect_text("’s Activation");
}

#[test]
fn a_term_explains_itself_under_the_pointer_and_a_click_opens_the_rulebook() {
    let desk = Desk::open(&["play", DRILL, "--players", "human,human", "--seed", "1"]);
    desk.press("Blue to go first");
    desk.wait_for("the next prompt", |seen| {
        seen["prompting"] == true && seen["orders"][0].is_string()
    });
    desk.key("Tab");
    desk.click("C2");
    desk.point_at_text("Exposed");
    desk.expect_text("Cover and lying Low do not protect you");
    desk.click_here();
    desk.expect_text("It is the usual consequence");

    desk.type_text("flank");
    desk.wait_for("the search", |seen| !seen["buttons"]["entry/Flanked"].is_null());
    desk.key("Escape");
    let seen = desk.wait_for("the battle", |seen| seen["overlay"] == "None");
    assert_eq!(seen["orders"], serde_json::json!(["first blue"]));
}

#[test]
fn a_scrollbar_can_be_dragged() {
    let desk = Desk::open(&[]);
    desk.press("Play");
    let height = |seen: &serde_json::Value| seen["buttons"]["Mill Brook"][1].as_f64();
    let before = height(&desk.settle(&desk.wait_for("the levels", |seen| height(seen).is_some())));
    desk.drag_scrollbar(60.0);
    desk.wait_for("the list to scroll", |seen| height(seen) < before.map(|before| before - 60.0));
}
