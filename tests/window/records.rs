//! Saves, undo and replays in the window.

use std::{fs, path::Path};

use ramrod::notation::{self, read_order};
use serde_json::Value;

use crate::{DRILL, desk::Desk, hand::Game};

fn give(game: &mut Game, desk: &Desk, script: &str) {
    for line in script.split(", ") {
        let order = read_order(game.battle.level(), line).unwrap();
        game.give(desk, order);
        game.follow(order);
    }
}

fn await_state(desk: &Desk, state: &Value) {
    desk.settle(&desk.wait_for("a prompt in that state", |seen| {
        seen["prompting"] == true && seen["state"] == *state
    }));
}

fn state_in(save: &Path) -> Value {
    let mut run = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ramrod"));
    run.args(["run", "--json", "--resume"]).arg(save).write_stdin("state");
    serde_json::from_slice::<Value>(&run.output().unwrap().stdout).unwrap()["state"].take()
}

#[test]
fn undo_goes_back_to_the_last_die_and_redo_comes_forward_again() {
    let desk = Desk::open(&["play", DRILL, "--players", "human,human", "--seed", "1"]);
    let mut game = Game::new(DRILL, 1);
    give(&mut game, &desk, "first blue");
    let start = notation::state(&game.battle);
    give(&mut game, &desk, "activate wes, low");
    let low = notation::state(&game.battle);
    await_state(&desk, &low);

    desk.key("z");
    await_state(&desk, &start);
    desk.expect_text("Wes’s Activation");
    desk.press("Redo");
    await_state(&desk, &low);

    give(&mut game, &desk, "attack tam with axe");
    let rolled = desk.wait_for("the next Activation", |seen| {
        seen["prompting"] == true && seen["state"]["decision"]["kind"] == "activate"
    });
    desk.press("Undo");
    desk.expect_text("a die has been rolled");
    assert_eq!(desk.seen()["state"], rolled["state"]);
}

#[test]
fn a_battle_outlives_a_crash_a_damaged_save_and_a_reaction_left_on_offer() {
    let desk = Desk::open(&["play", DRILL, "--players", "human,human", "--seed", "1"]);
    let mut game = Game::new(DRILL, 1);
    // The crash comes in the middle of an Activation.
    give(&mut game, &desk, "first blue, activate wes, low, end, activate doc, low");
    let autosaved = notation::state(&game.battle);
    await_state(&desk, &autosaved);

    desk.kill_and_open(&[]);
    desk.expect_text("Drill, round 1");
    desk.press("Continue");
    await_state(&desk, &autosaved);
    desk.expect_text("Doc goes Low");

    game.orders.clear();
    give(&mut game, &desk, "end, activate gil, move A1 face N");
    let offered = notation::state(&game.battle);
    assert_eq!(offered["decision"]["kind"], "strike");
    await_state(&desk, &offered);
    desk.key("F5");
    desk.expect_text("Saved as");

    // The window's saves are the files that `run` takes.
    let named = |tag: &str| {
        let mut paths = desk.saves();
        paths.retain(|path| path.to_str().unwrap().contains(tag));
        paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
        paths
    };
    assert_eq!(state_in(&named(".saved1.")[0]), offered);

    let [.., previous, damaged] = &named(".auto")[..] else { panic!("too few autosaves") };
    let older = state_in(previous);
    assert_eq!(state_in(damaged), offered);
    assert_ne!(older, offered);
    fs::write(damaged, &fs::read(damaged).unwrap()[..500]).unwrap();
    desk.kill_and_open(&[]);
    desk.press("Saved battles");
    desk.expect_text(damaged.file_name().unwrap().to_str().unwrap());
    desk.expect_text("It is damaged");
    desk.press("Saved");
    desk.press("0/Load");
    await_state(&desk, &offered);
    desk.press("Menu");
    desk.press("Load");
    desk.press("Autosave");
    desk.press("1/Load");
    await_state(&desk, &older);
}

#[test]
fn a_save_that_cannot_be_written_is_told_of_and_play_goes_on() {
    let desk = Desk::open(&["play", DRILL, "--players", "human,human", "--seed", "1"]);
    fs::create_dir_all(desk.save_folder().parent().unwrap()).unwrap();
    fs::write(desk.save_folder(), "a file where the folder should be").unwrap();
    let mut game = Game::new(DRILL, 1);
    give(&mut game, &desk, "first blue, activate wes, low, end");
    desk.expect_text("could not be saved");
    ["Menu", "Save and leave"].into_iter().for_each(|name| desk.press(name));
    desk.expect_text("Leaving now loses");
    ["Try again", "Stay"].into_iter().for_each(|name| desk.press(name));
    fs::remove_file(desk.save_folder()).unwrap();
    give(&mut game, &desk, "activate doc, low, end");
    desk.expect_text("Saving works again");
    let now = notation::state(&game.battle);
    await_state(&desk, &now);
    assert!(desk.saves().iter().any(|save| state_in(save) == now));
}

#[test]
fn a_finished_battle_can_be_watched_stepped_scrubbed_and_taken_over() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("battle.json").to_str().unwrap().to_owned();
    let mut run = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ramrod"));
    run.args(["run", "toll-gate", "--seed", "3", "--json", "--save", &file]);
    let output =
        run.write_stdin(format!("state\n{}", "ai veteran\n".repeat(400))).output().unwrap();
    let answers = output
        .stdout
        .split(|&byte| byte == b'\n')
        .filter_map(|line| serde_json::from_slice::<Value>(line).ok());
    // The first is after the opening, which is the record's first place.
    let states: Vec<_> = answers
        .filter(|answer| answer["ok"] == true)
        .map(|mut answer| answer["state"].take())
        .collect();

    let desk = Desk::open(&["watch", &file]);
    let place_shown = |what: &str, is_so: &dyn Fn(usize) -> bool| {
        let place = |seen: &Value| seen["place"].as_u64().unwrap_or(0) as usize;
        let seen = desk.wait_for(what, |seen| {
            is_so(place(seen))
                && place(seen).checked_sub(1).is_some_and(|index| seen["state"] == states[index])
        });
        place(&desk.settle(&seen))
    };
    desk.wait_for("it to play", |seen| seen["place"].as_u64() > Some(3));
    desk.press("Pause");
    desk.point_at_button("Play");
    let paused = place_shown("a pause", &|_| true);
    desk.key("period");
    let on = place_shown("a step on", &|place| place > paused);
    desk.key("comma");
    place_shown("a step back", &|place| place < on);
    desk.press("Track");
    let mut middle = place_shown("the middle", &|place| place.abs_diff(states.len() / 2) <= 1);
    // Between Activations, the game gives no order of its own on taking over.
    while states[middle - 1]["decision"]["kind"] != "activate" {
        desk.key("comma");
        middle = place_shown("an earlier place", &|place| place < middle);
    }

    desk.press("take over/both");
    await_state(&desk, &states[middle - 1]);
    let concede = || {
        ["Menu", "Concede", "Give up"].into_iter().for_each(|name| desk.press(name));
        desk.expect_text(" conceded.");
    };
    concede();
    desk.press("result/Undo");
    await_state(&desk, &states[middle - 1]);
    assert!(desk.saves().iter().any(|path| path.to_str().unwrap().contains(".auto")));
    concede();
    desk.expect_text("against 7.0 expected");
    desk.press("Watch it again");
    desk.press("Track");
    desk.press("take over/red");
    desk.wait_for("Red's decision", |seen| {
        seen["prompting"] == true && seen["state"]["decision"]["side"] == "red"
    });
    assert!(desk.saves().iter().any(|path| path.to_str().unwrap().contains(".finished1.")));
}
