//! The lessons, by keyboard alone.

use ramrod::notation::{self, read_order};

use crate::{desk::Desk, hand::Game};

/// What each lesson asks for. With seed 2, these orders win it.
const LESSONS: [(&str, &str); 10] = [
    (
        "lesson-stakes",
        "activate ana, move F4, attack nib with musket, end, activate ana, move I4 face E,
        attack nib with bayonet, end, activate ana, move J5 face SE, attack gault, end,
        activate ana, attack gault",
    ),
    (
        "lesson-reactions",
        "activate bram, move G3 face S, end, react, activate bram, end, react, activate bram,
        attack pell, end, react, activate bram, attack hask, end, activate bram, attack hask",
    ),
    (
        "lesson-powder",
        "activate ana, move D4, attack sedge, end, activate ana, reload, end, activate ana,
        attack sedge, take D5, end, activate ana, ready attack when within 8, end, react",
    ),
    (
        "lesson-scatter",
        "activate jory, move D4, attack dab with blunderbuss, end, activate meg, move H3 face E, end,
        activate finn, move J3 face W, attack bosun, end, activate meg, move H5 face E, attack mate,
        end, activate finn, move J5 face W, attack mate",
    ),
    (
        "lesson-manoeuvres",
        "activate finn, move E4 face S, shove gault, end, activate finn, move G3 face E, disarm quill,
        end, activate finn, knockdown quill, end, activate finn, grapple quill, end, activate finn,
        pin quill",
    ),
    (
        "lesson-riding",
        "activate wren, mount C2, end, activate wren, move F2, sprint I4 face SE, end, activate wren,
        shove pell, move F7, end, activate wren, move C7",
    ),
    (
        "lesson-techniques",
        "activate ana, attack nib with musket, react, end, activate wren, move E7,
        attack gault with musket, withdraw D6, end, activate bram, end, activate wren, reload,
        move E7, end, activate ana, end, activate bram, end, activate wren, attack gault with musket",
    ),
    (
        "lesson-strain",
        "activate bram, refresh, change sabre, end, react, activate bram, move F4, push, attack nib,
        end, activate bram, intimidate hask, intimidate hask",
    ),
    (
        "lesson-options",
        "activate odo, charge nib with mace, end, activate odo, attack nib with mace, move H4 face E,
        end, activate odo, aggressive gault with mace, end, react, activate odo, move H4 face E,
        heedless gault with mace, end, activate odo, all_in gault with mace",
    ),
    (
        "lesson-momentum",
        "activate ana, steady, attack nib, end, activate bram, steady, attack pell, press,
        attack pell, end, activate bram, interact G3, sprint C3, end, activate ana, end",
    ),
];

#[test]
fn each_lesson_is_won_by_keyboard_and_is_then_marked_as_won() {
    let desk = Desk::open(&[]).by_keyboard();
    for (lesson, script) in LESSONS {
        desk.kill_and_open(&["play", lesson, "--players", "human,recruit", "--seed", "2"]);
        desk.press("To the field");
        let mut game = Game::new(lesson, 2);
        for line in script.split(',') {
            game.follow_the_opponent(&desk);
            let order = read_order(game.battle.level(), line).unwrap();
            game.give(&desk, order);
            game.follow(order);
        }
        game.follow_the_opponent(&desk);
        let seen = desk.wait_for("the result", |seen| seen["overlay"] == "Result");
        assert_eq!(seen["state"], notation::state(&game.battle));
        assert_eq!(seen["state"]["winner"], "blue", "{lesson}");
        assert_eq!(seen["device"], "Keyboard");
        desk.settle(&seen);
    }
    desk.press("All lessons");
    desk.wait_for("a tick on each", |seen| {
        seen["texts"].as_array().unwrap().iter().filter(|&text| text == "WON").count()
            == LESSONS.len()
    });
}

#[test]
fn enter_alone_takes_a_newcomer_from_the_title_to_the_first_order() {
    let desk = Desk::open(&[]).by_keyboard();
    for next in ["LESSON 1", "To the field", "F4"] {
        desk.key("Return");
        desk.expect_text(next);
    }
    desk.wait_for("the first prompt", |seen| seen["prompting"] == true);
    desk.key("Tab");
    desk.click("F4");
    desk.key("Return");
    desk.wait_for("the Move", |seen| seen["state"]["units"]["ana"]["at"] == "F4");
}
