//! `ramrod campaign`, and `ramrod check` on a campaign.

use std::fs;

use serde_json::Value;

use crate::{CAMPAIGN_LEVELS, ramrod};

/// The small campaign and its levels, in a folder of their own.
fn four_lanes() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    for name in ["1-lane", "2-second-lane", "third-lane", "fourth-lane"] {
        let lane = include_str!("../campaign/lane.ron");
        fs::write(folder.path().join(format!("{name}.ron")), lane).unwrap();
    }
    let path = folder.path().join("campaign.ron");
    fs::write(&path, include_str!("../campaign/campaign.ron")).unwrap();
    (folder, path.to_str().unwrap().to_owned())
}

fn answers(arguments: &[&str], lines: &str) -> Vec<Value> {
    let ran = ramrod(&[&["campaign", "--json"], arguments].concat(), lines);
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_line_has_one_answer_and_a_saved_campaign_goes_on_in_the_middle_of_a_battle() {
    let (folder, campaign) = four_lanes();
    let save = folder.path().join("save.json");
    let save = save.to_str().unwrap();
    let lines = "rest 2\nrest 99\n\n# a comment\nmarch\nonward\nactivate bo\n";
    let first = answers(&[&campaign, "--seed", "1", "--save", save], lines);
    let oks: Vec<_> = first.iter().map(|answer| answer["ok"] == true).collect();
    assert_eq!(oks, [true, false, true, false, true]);
    assert_eq!((&first[2]["campaign"]["day"], &first[2]["state"]["round"]), (&3.into(), &1.into()));

    let rest = answers(&["--resume", save], "move C1\nai veteran\nchoose 2\n");
    assert_eq!(rest[0]["state"]["winner"], "blue");
    assert_eq!(rest[1]["order"], "onward");
    assert_eq!(rest[2]["campaign"]["level"], "fourth-lane");
    assert!(ramrod(&["run", "--resume", save], "").err.contains("ramrod campaign --resume"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_campaign_in_the_saves_folder_is_resumed_by_its_name() {
    let (home, campaign) = four_lanes();
    let run = |arguments: &[&str], lines: &str| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ramrod"));
        command.env("XDG_DATA_HOME", home.path()).arg("campaign").args(arguments);
        String::from_utf8(command.write_stdin(lines).output().unwrap().stdout).unwrap()
    };
    run(&[&campaign, "--save"], "rest 4\n");
    let mut files = fs::read_dir(home.path().join("ramrod/saves/campaigns")).unwrap();
    let name = files.next().unwrap().unwrap().file_name();
    assert!(run(&["--resume", name.to_str().unwrap()], "").contains("Day 5 of 20"));
}

#[test]
fn a_person_is_told_the_story_the_company_and_the_choices() {
    let (_folder, campaign) = four_lanes();
    let ran = ramrod(&["campaign", &campaign], "march\nconcede\nonward\n");
    for words in [
        "== Chapter 1: Out ==",
        "Ana: Off we go.",
        "Day 1 of 20",
        "onward: Live with it, and lose 2 days",
        "choose 1: Wait for Di · 1 day, to day 4 · Di joins",
    ] {
        assert!(ran.out.contains(words), "{words}: {}", ran.out);
    }
}

#[test]
fn check_reads_a_campaign_and_reports_a_levels_fault_in_that_levels_file() {
    let built_in = ramrod(&["check", "late-post"], "");
    assert_eq!((built_in.status, built_in.err.as_str()), (0, ""));
    assert_eq!(built_in.out.lines().count(), CAMPAIGN_LEVELS.len() + 1);

    let (folder, campaign) = four_lanes();
    let third = folder.path().join("third-lane.ron");
    fs::write(&third, fs::read_to_string(&third).unwrap().replace("militia", "milita")).unwrap();
    let ran = ramrod(&["check", &campaign], "");
    assert_eq!(ran.status, 1);
    assert!(
        ran.err.contains("third-lane.ron:") && ran.err.contains("campaign.ron:"),
        "{}",
        ran.err
    );
    assert!(ramrod(&["run", &campaign], "").err.contains("this is a campaign"));
}

#[test]
fn the_ai_plays_the_built_in_campaign_from_start_to_end() {
    let play = |seed| {
        let flags = ["--trial", "veteran", "--enemy", "recruit", "--games", "1", "--seed", seed];
        answers(&flags, "").remove(0)
    };
    // The dice can lose any one campaign its last battle.
    let mut trials = ["1", "2", "3"].into_iter().map(play);
    let trial = trials.find(|trial| trial["finished"] == 1).expect("one of three is finished");
    let battles = trial["battles"].as_array().unwrap();
    assert_eq!(battles.iter().filter(|battle| battle["fought"] == 1).count(), 12);
}

#[test]
fn a_generated_campaign_is_a_folder_that_passes_check_and_replaces_nothing_unasked() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("road");
    let generate = |more: &[&str]| {
        let flags = ["generate", "--campaign", "--seed", "9", "-o", folder.to_str().unwrap()];
        ramrod(&[&flags, more].concat(), "")
    };
    let campaign = generate(&[]).out.trim().to_owned();
    let checked = ramrod(&["check", &campaign], "");
    assert_eq!((checked.status, checked.err.as_str()), (0, ""));
    assert_eq!(answers(&[&campaign], "march\n")[0]["campaign"]["phase"], "battle");

    let files = || fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path());
    files()
        .filter(|file| !file.ends_with("campaign.ron"))
        .for_each(|level| fs::remove_file(level).unwrap());
    assert!(generate(&[]).err.contains("already exists") && files().count() == 1);
    assert_eq!(generate(&["--force"]).status, 0);
    assert!(generate(&["--size", "small"]).err.contains("cannot be used with"));
}

#[test]
fn a_trigger_that_only_an_extra_can_fire_is_not_warned_of() {
    let (folder, campaign) = four_lanes();
    // The east end is walled off, and only Rex's brother is put there.
    let lane = include_str!("../campaign/lane.ron")
        .replace("MMG...", "MMG.#.")
        .replace("MMS...", "MMS.#.")
        .replace("WB_...", "WB_.#.")
        .replace("\"F1\"", "\"D1\"")
        .replace("\"E3\"", "\"D3\"")
        .replace("triggers: [", r#"triggers: [(when: Entered("F3"), then: [Story("Creak.")]), "#);
    let second = folder.path().join("2-second-lane.ron");
    fs::write(&second, lane).unwrap();
    assert!(ramrod(&["check", second.to_str().unwrap()], "").err.contains("can never fire"));
    let ran = ramrod(&["check", &campaign], "");
    assert!(ran.status == 0 && !ran.err.contains("can never fire"), "{}", ran.err);
}
