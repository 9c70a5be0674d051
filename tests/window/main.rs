//! The real window, on a private X server, played with real mouse and key events.

#![cfg(target_os = "linux")]

mod advice;
mod campaign;
mod desk;
mod editor;
mod hand;
mod keyboard;
mod lessons;
mod monkey;
mod records;
mod settings;

use ramrod::{
    ai::{Bot, Grade},
    notation::{self, read_order},
    rules::{Decision, Order, OrderKind, Side},
};

use desk::Desk;
use hand::Game;

const DRILL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/drill.ron");
const SCENARIO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/scenario.ron");

#[test]
fn a_player_picks_a_level_fights_it_to_a_result_and_goes_back() {
    let desk = Desk::open(&[]);
    desk.press("Play");
    desk.press("Mill Brook");
    desk.press("The Toll Gate");
    desk.press("red/Human");
    desk.press("red/Veteran");
    desk.press("Clear");
    desk.type_text("1237");
    (0..2).for_each(|_| desk.press("type/←"));
    desk.key("Return");

    // A bot chooses the player's orders too, but they reach the game only through the mouse.
    let mut game = Game::new("toll-gate", 12);
    let mut bot = Bot::new(Grade::Veteran, 12);
    while let Some(order) = bot.decide(&game.battle) {
        if game.battle.deciding_side() == Some(Side::First) {
            game.give(&desk, order);
        }
        game.follow(order);
    }

    let seen = desk.wait_for("the result", |seen| seen["overlay"] == "Result");
    assert_eq!(seen["state"], notation::state(&game.battle));
    assert_eq!(seen["orders"], serde_json::json!(game.orders));
    let winner = ["Victory for Blue", "Victory for Red"]
        [game.battle.verdict().unwrap().winner.unwrap().index()];
    desk.expect_text(winner);

    desk.expect_text("Fell to ");

    desk.press("Change sides");
    desk.wait_for("Red's decision in a fresh battle", |seen| {
        seen["prompting"] == true
            && seen["state"]["winner"].is_null()
            && seen["state"]["decision"]["side"] == "red"
    });
    desk.press("Menu");
    desk.press("Concede");
    desk.press("Give up");
    desk.expect_text("Red conceded");
    desk.press("Another battle");
    desk.expect_text("Choose a battle");
    desk.press("Begin");
    desk.wait_for("a fresh battle", |seen| {
        seen["state"]["round"] == 1 && seen["state"]["winner"].is_null()
    });
    desk.press("Menu");
    desk.press("Save and leave");
    desk.quit_by("Quit");
}

#[test]
fn two_players_can_give_every_kind_of_order_with_the_mouse() {
    let script = "first blue
        activate gil, aim, scatter E, choose roy, end
        activate rex, withdraw D2 face W, ready attack with sabre when within 2, end
        activate ana, low, knockdown sam, decline, end
        activate roy, move D4 E3 face S, react, end
        activate ben, take B7 pistol, attack sam with sabre, end
        activate doc, treat sam, mount E5, end
        activate wes, grapple tam, end
        activate tam, escape, end
        activate wes, pin tam, release, end
        activate doc, dismount E4, help roy risk, end
        activate ana, stand, attack rex with pistol, end
        activate tam, disarm wes axe, end
        activate gil, reload, end
        activate rex, crawl sam D6, move C2 face W, shove gil, end
        activate ben, sprint D7, end";
    let scenario = "activate ana, open C1, answer 2, shoot G1, end
        activate rex, end
        activate ana, shut C1, end
        activate ben, jump D4, use smoke_pot H5, end
        activate cy, climb C6, end
        activate dot, carry chest, work winch, end
        activate dot, drop, end
        activate eve, lead nan, release, end
        activate eve, swap fay face N, leave
        activate fay, end
        concede";
    let mut unused = OrderKind::ALL.to_vec();
    drill(DRILL, script, &mut unused);
    drill(SCENARIO, scenario, &mut unused);
    assert_eq!(unused, []);
}

/// Plays `script` by mouse, with the first seed whose dice suit it.
fn drill(level: &str, script: &str, unused: &mut Vec<OrderKind>) {
    let lines = || script.split([',', '\n']);
    let fits = |&seed: &u64| {
        let mut game = Game::new(level, seed);
        lines().all(|line| game.try_follow(read_order(game.battle.level(), line).unwrap()))
    };
    let seed = (0..100_000).find(fits).expect("some seed's dice suit the script");

    let desk =
        Desk::open(&["play", level, "--players", "human,human", "--seed", &seed.to_string()]);
    desk.skip_animations();
    if level == SCENARIO {
        desk.expect_text("Try everything once.");
        desk.press("To the field");
        desk.expect_text("0 of 8");
    }
    let mut game = Game::new(level, seed);
    for line in lines() {
        let order = read_order(game.battle.level(), line).unwrap();
        if let Some(Decision::React(..)) = game.battle.decision() {
            game.await_turn(&desk);
            desk.expect_text(
                ["BLUE TO DECIDE", "RED TO DECIDE"][game.battle.deciding_side().unwrap().index()],
            );
            desk.expect_text("keeps the Reaction");
        }
        game.give(&desk, order);
        game.follow(order);
        unused.retain(|&kind| kind != order.kind());
    }
    desk.wait_for("the script's last state", |seen| seen["state"] == notation::state(&game.battle));
    assert_eq!(desk.seen()["orders"], serde_json::json!(game.orders));
}

#[test]
fn the_window_shows_what_an_order_risks_and_no_click_on_the_board_rolls() {
    let desk = Desk::open(&["play", DRILL, "--players", "human,human", "--seed", "1"]);
    let mut game = Game::new(DRILL, 1);
    game.give(&desk, Order::First(Side::First));
    game.follow(Order::First(Side::First));
    game.await_turn(&desk);

    desk.key("Tab");
    desk.expect_text("Gil’s Activation");
    desk.point_at_button("bar/Reload");
    desk.expect_text("Gil has no Fired gun.");

    desk.point_at("A1");
    desk.expect_text("Rex may take a Reaction Strike at B2");
    desk.point_at("C2");
    desk.expect_text("Scatter east");
    for space in ["A1", "C2"] {
        (0..3).for_each(|_| desk.click(space));
        desk.key("Escape");
    }
    desk.press("bar/Melee");
    desk.point_at("C2");
    desk.expect_text("if Guarded: Strained");
    assert_eq!(desk.seen()["orders"], serde_json::json!(game.orders));

    let fitted = desk.seen()["board"].clone();
    let zoomed = desk.steer(&["click", "4"]);
    assert!(zoomed["space"].as_f64() > fitted["space"].as_f64());
    let panned = desk.drag_left();
    assert!(panned["corner"][0].as_f64() < zoomed["corner"][0].as_f64());
    assert_eq!(desk.steer(&["key", "Home"]), fitted);
}

#[test]
fn with_no_display_or_no_gpu_it_says_what_is_missing() {
    let desk = Desk::open(&[]);
    for (display, lacks) in [("", "display"), (desk.display(), "GPU")] {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ramrod"));
        command.env("DISPLAY", display).env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command.env("VK_ICD_FILENAMES", "none.json").env("VK_DRIVER_FILES", "none.json");
        let output = command.timeout(std::time::Duration::from_secs(180)).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{said}");
        assert!(said.contains(&format!("no usable {lacks}")), "{said}");
        assert!(said.contains("install") && !said.contains("panicked"), "{said}");
    }
}
