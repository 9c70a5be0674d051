//! Hostile lines, names and texts, given to the commands. The fuzzers are in `src/cli/run/fuzz/`.

use serde_json::Value;

use crate::{Ran, ramrod, scratch_file};

/// A level in which everything that has a name is called `name`.
fn level_of(name: &str) -> String {
    format!(
        r#"(version: 1, name: "{name}", briefing: "{name}", map: ["..."], initiative: First("b"),
        triggers: [(when: Round(1), then: [Story("{name}")])], sides: [
            (id: "b", name: "{name}", units: [(id: "ana", name: "{name}", at: "A1", facing: E)]),
            (id: "r", units: [(id: "rex", at: "C1", facing: W)]),
        ])"#
    )
}

fn assert_spelled_out(ran: &Ran, letter: char) {
    let all = format!("{}{}", ran.out, ran.err);
    assert!(!all.contains(letter) && !all.is_empty(), "{all:?}");
}

#[test]
fn no_mark_that_reverses_text_gets_from_a_level_to_the_terminal() {
    let level = level_of("a\u{202e}b");
    let (_folder, file) = scratch_file("level.ron", &level);
    let (_other, cases) =
        scratch_file("t.ron", format!("[(name: \"\u{202e}\", level: {level}, script: [])]"));
    for call in [
        &["run", &file][..],
        &["run", &file, "--json"],
        &["sim", &file, "--games", "1"],
        &["sim", &file, "--games", "1", "--json"],
        &["test", &cases],
    ] {
        assert_spelled_out(&ramrod(call, "activate ana\n\u{202e}\nconcede"), '\u{202e}');
    }
}

#[test]
fn no_control_character_gets_from_the_name_of_a_save_or_a_test_to_the_terminal() {
    // Every system allows this one in a name.
    let (_folder, file) = scratch_file("\u{9b}2J", "");
    let save = ["run", "toll-gate", "--seed", "1", "--json", "--save", &file];
    assert_spelled_out(&ramrod(&["run", "--resume", &file], ""), '\u{9b}');
    assert_spelled_out(&ramrod(&["test", &file], ""), '\u{9b}');
    assert_eq!(ramrod(&save, "").status, 0);
    let told = ramrod(&save, "").err;
    assert!(told.contains("\\u009b2J: it already holds a game"), "{told}");
}

#[test]
fn a_name_or_a_line_that_looks_like_markup_is_shown_as_it_is() {
    const MARKUP: &str = "{ $unit } {undo-dice} {";
    let (_folder, file) = scratch_file("level.ron", level_of(MARKUP));
    let ran = ramrod(&["run", &file, "--seed", "1"], "activate ana\nlow\n{$word}");
    assert!(ran.out.contains(&format!("{MARKUP}, round 1 of 30")), "{}", ran.out);
    assert!(ran.out.contains(&format!("  {MARKUP} goes Low")), "{}", ran.out);
    assert_eq!(ran.err, "There is no order \"{$word}\".\n");
}

#[test]
fn dice_may_tie_initiative_a_thousand_times_and_no_more() {
    let ties = format!("dice {}\n", "6 ".repeat(2000));
    let lines = format!("{ties}dice 2 2\ndice 2 1\nstate\n{ties}{ties}");
    let ran = ramrod(&["run", "toll-gate", "--json", "--seed", "1"], lines);
    let answers: Vec<Value> = ran.out.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let verdicts: Vec<_> = answers.iter().map(|answer| &answer["ok"]).collect();
    assert_eq!(verdicts, [true, false, true, true, true, true]);
    assert_eq!(answers[1]["error"], "Those dice would tie initiative more than 1000 times over.");
    assert_eq!(answers[3]["dice"].as_array().unwrap().len(), 2002);
}

#[test]
fn no_control_character_gets_from_the_name_of_a_level_to_the_terminal() {
    let (_folder, file) = scratch_file("\u{9b}2J.ron", "(name: \"\u{9b}\" oops");
    let nowhere = format!("{file}/heat.png");
    for call in [
        &["run", &file][..],
        &["sim", &file],
        &["check", &file],
        &["run", "toll-gate", &file],
        &["sim", "toll-gate", "--heatmap", &nowhere],
    ] {
        assert_spelled_out(&ramrod(call, ""), '\u{9b}');
    }
}
