//! The commands, their output and their exit status.

use crate::{ramrod, scratch_file};

#[test]
fn every_listed_level_passes_check_without_a_warning() {
    let listed = ramrod(&["levels"], "").out;
    let names: Vec<_> = listed.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(
        names,
        [&crate::LEVELS[..], &crate::CAMPAIGN_LEVELS, &crate::VERRIN_LEVELS, &crate::LESSONS]
            .concat()
    );
    let checked = ramrod(&[&["check"], &names[..]].concat(), "");
    assert_eq!((checked.status, checked.err.as_str()), (0, ""));
}

#[test]
fn a_wrong_call_exits_with_2() {
    let calls: [&[&str]; 9] = [
        &["watch"],
        &["run", "toll-gate", "--resume", "x"],
        &["run", "--resume", "x", "--seed", "1"],
        &["fly"],
        &["run"],
        &["check"],
        &["run", "toll-gate", "--seed", "many"],
        &["play", "toll-gate", "--players", "human"],
        &["play", "toll-gate", "--players", "human,wizard"],
    ];
    for call in calls {
        let ran = ramrod(call, "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{call:?}");
    }
}

#[test]
fn a_level_that_cannot_be_had_exits_with_1_and_says_why() {
    for (level, why) in
        [("tol-gate", "did you mean `toll-gate`?"), ("levels", "not an ordinary file")]
    {
        for command in ["check", "run"] {
            let ran = ramrod(&[command, level], "");
            assert_eq!((ran.status, ran.out.as_str()), (1, ""));
            assert!(ran.err.contains(why), "{}", ran.err);
        }
    }
}

#[test]
fn check_goes_on_past_a_bad_level_and_shows_the_line() {
    let (_folder, path) =
        scratch_file("naïve.ron", "(\n  version: 1, name: \"é\", map: [\".?\"],\n  sides: [])");
    let ran = ramrod(&["check", &path, "toll-gate"], "");
    assert_eq!((ran.status, ran.out.as_str()), (1, "toll-gate: ok\n"));
    assert!(ran.err.contains(&format!("{path}:2:34\n")), "{}", ran.err);
    assert!(ran.err.contains("2 |   version: 1, name: \"é\", map: [\".?\"],"), "{}", ran.err);
}

#[test]
fn a_warning_does_not_fail_check() {
    let level = include_str!("../failing/duel.ron")
        .replace("version: 1,", "version: 1, setting: \"moon\",");
    let (_folder, path) = scratch_file("moon.ron", level);
    let ran = ramrod(&["check", &path], "");
    assert_eq!(ran.status, 0);
    assert!(ran.err.starts_with("warning: there is no setting `moon`"), "{}", ran.err);
}

#[test]
fn completions_offer_the_commands_of_the_help_and_no_hidden_one() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = ramrod(&["completions", shell], "").out;
        assert!(script.contains("generate") && script.contains("heatmap"), "{shell}");
        assert!(!script.contains("soak"), "{shell}");
    }
}

#[test]
fn there_is_a_man_page_for_each_command_of_the_help() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(ramrod(&["man", folder.path().to_str().unwrap()], "").status, 0);
    let page = |name| std::fs::read_to_string(folder.path().join(name));
    assert_eq!(page("ramrod.1").unwrap(), ramrod(&["man"], "").out);
    assert!(page("ramrod-sim.1").unwrap().contains("heatmap"));
    assert!(page("ramrod-soak.1").is_err());
}
