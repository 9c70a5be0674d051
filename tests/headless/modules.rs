//! The ways to switch a rule module on. `properties` and `stakes` try the rules with each.

use serde_json::Value;

use crate::{ramrod, scratch_file};

fn last_answer(arguments: &[&str], lines: &str) -> Value {
    let ran = ramrod(arguments, lines);
    assert_eq!(ran.status, 0, "{}", ran.err);
    serde_json::from_str(ran.out.lines().last().unwrap()).unwrap()
}

#[test]
fn a_save_keeps_the_module_that_the_flag_chose() {
    for module in ["Strain", "Momentum", "Options"] {
        let (_folder, save) = scratch_file("battle.json", "");
        let (flag, lines) =
            (module.to_lowercase(), "ai veteran\nai random\n".repeat(30) + "state\n");
        let run =
            ["run", "mill-brook", "--seed", "1", "--json", "--modules", &flag, "--save", &save];
        let played = last_answer(&run, &lines);
        assert_eq!(played["state"]["modules"][0], module);
        assert_eq!(last_answer(&["run", "--resume", &save, "--json"], "state\n"), played);
    }
}

#[test]
fn the_flag_refuses_strain_with_momentum_and_says_why() {
    for (names, why) in [("strain,momentum", "only one can be on"), ("stress", "Strain, Momentum")]
    {
        let ran = ramrod(&["run", "toll-gate", "--modules", names], "");
        assert!(ran.status != 0 && ran.err.contains(why), "{}", ran.err);
    }
}

#[test]
fn a_player_who_abstains_takes_no_option() {
    let sim = ["sim", "toll-gate", "--games", "6", "--modules", "strain", "--abstain", "--json"];
    let counts = &last_answer(&sim, "")["orders"]["push"];
    assert!(counts[0].as_u64().unwrap() > 0 && counts[1] == 0, "{counts}");
}

#[test]
fn the_stakes_show_each_modifier_and_the_odds_that_they_make() {
    let level = r#"(version: 1, name: "t", modules: [Strain], initiative: First("blue"), map: ["...."], sides: [
        (id: "blue", units: [(id: "ana", at: "A1", facing: E, weapons: ["musket"], strain: 6)]),
        (id: "red", units: [(id: "rex", at: "D1", facing: W)]),
    ])"#;
    let (_folder, level) = scratch_file("t.ron", level);
    let out = ramrod(&["run", &level, "--seed", "1"], "activate ana\nstakes attack rex\n").out;
    for words in ["roll 2d6 − 1", "−1 Fatigue", "3 in 36", "21 in 36", "Strain 6/10"] {
        assert!(out.contains(words), "no `{words}` in:\n{out}");
    }
}

#[test]
fn a_master_must_be_an_ally_with_no_master() {
    for (master, why) in [("rex", "must be on one side"), ("ana", "cannot be a master")] {
        let level = format!(
            r#"(version: 1, name: "t", map: [".."], sides: [
            (id: "blue", units: [(id: "ana", at: "A1", facing: E, master: "{master}")]),
            (id: "red", units: [(id: "rex", at: "B1", facing: W)]),
        ])"#
        );
        assert!(ramrod::level::parse("t", &level).unwrap_err().to_string().contains(why));
    }
}
