//! Hints and reviews in the window.

use crate::desk::Desk;

const PINCER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pincer.ron");

#[test]
fn a_hint_drafts_the_marshals_order_and_a_review_opens_the_replay_at_a_blunder() {
    let desk = Desk::open(&["play", PINCER, "--players", "human,human", "--seed", "1"]);
    desk.settle(&desk.wait_for("a prompt", |seen| seen["prompting"] == true));
    desk.key("h");
    desk.expect_text("The marshal would have Ana move to D2, then attack Rex");
    desk.settle(&desk.seen());
    desk.key("Return");
    desk.wait_for("the Move", |seen| {
        seen["state"]["units"]["ana"]["at"] == "D2" && seen["prompting"] == true
    });
    desk.key("x");
    desk.settle(&desk.wait_for("Ana's Action", |seen| {
        seen["state"]["decision"]["kind"] == "act" && seen["prompting"] == true
    }));
    desk.key("space");
    desk.settle(&desk.wait_for("Red's choice", |seen| {
        seen["state"]["decision"]["side"] == "red" && seen["prompting"] == true
    }));

    ["Menu", "Concede", "Give up", "Review"].into_iter().for_each(|name| desk.press(name));
    desk.expect_text("The decisions that cost the most");
    desk.expect_text("It was better to");
    desk.press("review/1");
    desk.point_at_button("take over/both");
    desk.expect_text("attack Rex: Rex is then Flanked");
    desk.expect_text("Better");
    assert_eq!(desk.seen()["state"]["winner"], serde_json::Value::Null);
    desk.press("Review");
    desk.press("Back");
    desk.point_at_button("Play");
}
