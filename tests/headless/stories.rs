//! Factions, shared flags and heroes, and the event language through saves and `sim`.

use std::fs;

use serde_json::{Value, json};

use crate::{VERRIN_LEVELS, ramrod};

const FACTION: &str = r#"(version: 1, faction: "Fen", legend: {'R': (name: "reeds", like: ';')},
    rules: (weapons: [(id: "eel_spear", like: "pike")],
            profiles: [(id: "fowler", like: "militia", weapons: ["eel_spear"])]))"#;

const FORD: &str = r#"(version: 1, name: "Ford", initiative: First("blue"), factions: "fen",
    map: ["....R", "....."], zones: [(id: "muster", spaces: "A1:A2")],
    flags: [(id: "spared", shared: true), (id: "hard", shared: true)],
    triggers: [
        (when: Entered("B1"), then: [Ask("Well?", [Answer("Go", "spared"), Answer("No")])]),
        (id: "pit", when: Entered("B2"), then: [Harm("B2", Broken), Harm("B2", Broken)]),
    ],
    sides: [
        (id: "blue", objectives: [Reach("C1")], units: [
            (id: "ana", at: "A1", facing: E, profile: "fowler"), (id: "bram", at: "A2", facing: E)]),
        (id: "red", units: [
            (id: "bo", at: "E1", facing: W),
            (id: "friend", at: "E2", facing: W, only_if: Flag("spared")),
            (id: "brute", at: "D2", facing: W, only_if: Flag("hard"))]),
    ])"#;

const CAMPAIGN: &str = r#"(version: 1, campaign: "Fen", days: 9, factions: "fen",
    company: [(id: "ana", profile: "fowler", must_live: true), (id: "bram")],
    recruits: [(id: "odo")],
    chapters: [(name: "One", battles: [
        (level: "ford", must_go: "ana", lost: (), also: [(when: "spared", joins: "odo")]),
        (level: "weir"),
    ])])"#;

/// A folder with the faction, two levels and their campaign.
fn fen() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("fen", FACTION), ("ford", FORD), ("weir", FORD), ("story", CAMPAIGN)] {
        fs::write(folder.path().join(format!("{name}.ron")), text).unwrap();
    }
    folder
}

fn path(folder: &tempfile::TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

fn answers(arguments: &[&str], lines: &str) -> Vec<Value> {
    let ran = ramrod(&[arguments, &["--json"]].concat(), lines.replace(", ", "\n"));
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn last_state(arguments: &[&str], lines: &str) -> Value {
    answers(arguments, lines).pop().unwrap()["state"].take()
}

#[test]
fn an_answer_in_one_battle_reaches_the_campaign_and_the_next_battle() {
    let folder = fen();
    for (answer, is_spared) in [(1, true), (2, false)] {
        let lines =
            format!("march, activate ana, move B1, answer {answer}, sprint C1, onward, march");
        let last = answers(&["campaign", &path(&folder, "story.ron")], &lines).pop().unwrap();
        assert_eq!(last["campaign"]["level"], "weir", "{last}");
        assert_eq!(last["campaign"].to_string().contains("odo"), is_spared, "{last}");
        assert_eq!(last["state"]["units"]["friend"]["at"] == "E2", is_spared);
        assert_eq!(last["state"]["units"]["ana"]["weapons"], json!(["eel_spear"]));
    }
}

#[test]
fn the_difficulty_is_a_flag() {
    let folder = fen();
    for (enemy, is_hard) in [("veteran", false), ("captain", true)] {
        let state =
            last_state(&["campaign", &path(&folder, "story.ron"), "--enemy", enemy], "march");
        assert_eq!(state["units"]["brute"]["at"] == "D2", is_hard);
    }
}

#[test]
fn a_hero_must_go_and_her_death_ends_the_battle() {
    let folder = fen();
    let lines = "keep ana, march, activate ana, move B2";
    let all = answers(&["campaign", &path(&folder, "story.ron")], lines);
    assert_eq!(all[0]["error"], "Ana must go to this battle.");
    assert_eq!(all[3]["state"]["ending"]["text"], "Ana is dead, and the company cannot go on.");
}

#[test]
fn any_battle_of_a_campaign_can_be_started_with_flags() {
    let folder = fen();
    let story = path(&folder, "story.ron");
    let state = last_state(&["run", &story, "--battle", "weir", "--flags", "spared,hard"], "state");
    assert_eq!(state["flags"], json!({"spared": true, "hard": true}));
    let ran = ramrod(&["run", &story, "--battle", "weir", "--flags", "sparred"], "");
    assert!(ran.status == 1 && ran.err.contains("no flag `sparred`"), "{}", ran.err);
}

#[test]
fn a_save_holds_its_faction_and_a_waiting_question() {
    let folder = fen();
    let save = path(&folder, "save.json");
    let before =
        last_state(&["run", &path(&folder, "ford.ron"), "--save", &save], "activate ana, move B1");
    fs::remove_file(path(&folder, "fen.ron")).unwrap();
    assert_eq!(last_state(&["run", "--resume", &save], "state"), before);
    assert_eq!(last_state(&["run", "--resume", &save], "answer 1")["flags"]["spared"], true);
}

#[test]
fn a_fault_in_a_faction_is_told_once_with_its_file_and_line() {
    let folder = fen();
    fs::write(path(&folder, "fen.ron"), FACTION.replace("pike", "pyke")).unwrap();
    let ran = ramrod(&["check", &path(&folder, "ford.ron")], "");
    assert!(ran.err.contains("`fen.ron` has an error in line 2"), "{}", ran.err);
    assert_eq!(ran.err.matches("-->").count(), 1, "{}", ran.err);
}

#[test]
fn a_level_can_name_no_file_outside_its_folder() {
    let folder = fen();
    fs::create_dir(path(&folder, "inner")).unwrap();
    for name in ["../fen", &path(&folder, "fen")] {
        let level = FORD.replace("\"fen\"", &json!(name).to_string());
        fs::write(path(&folder, "inner/ford.ron"), level).unwrap();
        let ran = ramrod(&["check", &path(&folder, "inner/ford.ron")], "");
        assert!(ran.err.contains("there is no faction"), "{}", ran.err);
    }
}

#[test]
fn sim_says_how_games_ended_and_which_triggers_fired() {
    let ran = ramrod(
        &["sim", "verrin-redoubt", "--games", "4", "--players", "random,random", "--json"],
        "",
    );
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    let level = &report["levels"][0];
    let ended = level["endings"].as_array().unwrap().iter().map(|it| it["games"].as_u64().unwrap());
    assert_eq!(ended.sum::<u64>(), 4);
    assert_eq!(level["triggers"][0], json!({"trigger": "first_wave", "games": 4, "times": 4}));
    assert_eq!(level["triggers"][1], json!({"trigger": "pursuit", "games": 0, "times": 0}));
}

#[test]
fn each_battle_of_verrin_resumes_as_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    for level in VERRIN_LEVELS {
        let save = path(&folder, &format!("{level}.json"));
        let lines = "ai veteran, ".repeat(150) + "state";
        let before =
            last_state(&["run", level, "--flags", "hard", "--seed", "2", "--save", &save], &lines);
        assert_eq!(last_state(&["run", "--resume", &save], "state"), before, "{level}");
    }
}

#[test]
fn the_tutorial_quotes_the_campaign_as_it_is() {
    let files = fs::read_dir("levels/verrin").unwrap().flatten();
    let all: String = files.map(|file| fs::read_to_string(file.path()).unwrap()).collect();
    let quotes = include_str!("../../docs/verrin.md").split("```text").skip(1);
    let quotes: Vec<_> = quotes.map(|it| it.split("```").next().unwrap().trim()).collect();
    assert!(quotes.len() > 4);
    quotes.into_iter().for_each(|quote| assert!(all.contains(quote), "{quote}"));
}

#[test]
fn a_mistake_in_the_event_language_is_named() {
    let folder = fen();
    for (from, to, words) in [
        (r#"Flag("spared")"#, r#"Flag("spard")"#, "did you mean `spared`?"),
        (r#", Answer("No")"#, "", "a question needs two answers or more"),
        (r#"Harm("B2", Broken), "#, r#"Add("tally"), "#, "there is no counter `tally`"),
        (r#"Harm("B2", Broken), "#, r#"Change("bo", "fowlr"), "#, "did you mean `fowler`?"),
        (r#"Entered("B2"), then: ["#, r#"Round(1, 1), then: [Change("bo", "fowler"), "#, "repeats"),
        (r#"at: "E1","#, r#"at: "E1", face: (picture: "bo.png"),"#, "bo.png"),
        (r#"(id: "hard", shared: true)"#, r#"(id: "hard")"#, "nothing sets this flag"),
    ] {
        assert!(FORD.contains(from), "{from}");
        fs::write(path(&folder, "ford.ron"), FORD.replacen(from, to, 1)).unwrap();
        let ran = ramrod(&["check", &path(&folder, "ford.ron")], "");
        assert!(ran.err.contains(words) && ran.err.contains("ford.ron:"), "{to}: {}", ran.err);
    }
}

#[test]
fn the_ai_follows_a_role_that_a_trigger_has_given() {
    let folder = fen();
    let told = r#"triggers: [(when: Round(1), then: [GiveRole("bo", Hold("C2"))]),"#;
    fs::write(path(&folder, "ford.ron"), FORD.replacen("triggers: [", told, 1)).unwrap();
    let lines = "activate bram, end, activate bo, ai veteran";
    assert_eq!(last_state(&["run", &path(&folder, "ford.ron")], lines)["units"]["bo"]["at"], "C2");
}
