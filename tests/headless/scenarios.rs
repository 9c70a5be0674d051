//! The scenario files, and the runner that plays them.

use std::{collections::BTreeSet, fs, path::Path};

use crate::ramrod;

pub fn in_checkout(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn rule_files() -> Vec<String> {
    let entries = fs::read_dir(in_checkout("tests/rules")).unwrap();
    entries.map(|entry| entry.unwrap().path().to_str().unwrap().to_owned()).collect()
}

fn is_rule_number(word: &str) -> bool {
    word.split_once('.')
        .is_some_and(|(section, rule)| section.parse::<u8>().is_ok() && rule.parse::<u8>().is_ok())
}

#[test]
fn every_rule_in_the_manual_has_cases_and_they_all_pass() {
    let files = rule_files();
    let arguments: Vec<_> = ["test"].into_iter().chain(files.iter().map(String::as_str)).collect();
    let ran = ramrod(&arguments, "");
    let failures: Vec<_> = ran.out.lines().filter(|line| !line.starts_with("ok")).collect();
    assert_eq!(ran.status, 0, "{}\n{}", failures.join("\n"), ran.err);

    let tested: BTreeSet<_> =
        ran.out.split([' ', ',', '\n']).filter(|word| is_rule_number(word)).collect();
    let manual = fs::read_to_string(in_checkout("docs/rules.md")).unwrap();
    let openings = manual
        .lines()
        .filter_map(|line| line.trim_start_matches(['#', '*', ' ']).split([' ', '*']).next());
    let stated: BTreeSet<_> = openings.filter(|word| is_rule_number(word)).collect();
    assert!(stated.len() > 50, "the manual's rules were not found");
    assert_eq!(stated.difference(&tested).collect::<Vec<_>>(), [] as [&&str; 0]);
}

#[test]
fn the_runner_fails_each_case_that_it_should_and_says_where() {
    let ran = ramrod(&["test", "tests/failing/cases.ron"], "");
    assert_eq!(ran.status, 1);
    assert!(ran.out.ends_with("1 passed, 8 failed\n"), "{}", ran.out);
    for report in [
        "expected units.ana.at to be \"B1\", but it is \"A1\"\n --> tests/failing/cases.ron:4:",
        "`units.ana.mood` is not in the state",
        "this order was accepted",
        "this line was refused: Rex must wait",
        "the script gave no dice",
        "`expect` needs a path and a value",
        "`refuse` needs an order",
        "missing.ron:1:1",
    ] {
        assert!(ran.out.contains(report), "no `{report}` in:\n{}", ran.out);
    }
}

#[test]
fn a_file_that_is_no_list_of_cases_fails_without_hiding_the_others() {
    let ran = ramrod(&["test", "tests/failing/duel.ron", "tests/rules/setup.ron"], "");
    assert_eq!(ran.status, 1);
    assert!(ran.err.contains("expected a list of cases"), "{}", ran.err);
    assert!(ran.out.starts_with("ok") && ran.out.ends_with(" 0 failed\n"));
}

#[test]
fn the_fallen_say_nothing_but_their_last_words() {
    let level = r#"(version: 1, name: "t", initiative: First("blue"), map: ["......"], triggers: [
        (when: Falls("yul"), then: [Story("Tell my sister.", "yul"), Story("From the grave.", "zed")]),
        (when: Did(EndActivation), then: [Story("And another thing.", "yul"), Story("Yul!", "xan")]),
    ], sides: [
        (id: "blue", units: [(id: "amy", at: "A1", facing: E, weapons: ["musket"])]),
        (id: "red", units: [
            (id: "yul", at: "D1", facing: W, condition: Wounded),
            (id: "zed", at: "E1", facing: W, condition: Dead),
            (id: "xan", at: "F1", facing: W),
        ]),
    ])"#;
    let (_folder, level) = crate::scratch_file("t.ron", level);
    let told = ramrod(&["run", &level], "activate amy\ndice 5 6\nattack yul\nend\n").out;
    let lines = ["Tell my sister.", "From the grave.", "And another thing.", "Yul!"];
    assert_eq!(lines.map(|line| told.contains(line)), [true, false, false, true], "{told}");
}

#[test]
fn a_refusal_that_is_only_a_slip_of_the_pen_fails_its_case() {
    let case = r#"[(name: "t", script: ["activate amy", "refuse $order"],
        level: (version: 1, name: "t", initiative: First("blue"), map: ["...."], sides: [
            (id: "blue", units: [(id: "amy", at: "A1", facing: E)]),
            (id: "red", units: [(id: "xan", at: "D1", facing: W)]),
        ]))]"#;
    for (order, status) in [("attack xan", 0), ("atack xan", 1), ("attack zan", 1)] {
        let (_folder, file) = crate::scratch_file("t.ron", case.replace("$order", order));
        assert_eq!(ramrod(&["test", &file], "").status, status, "{order}");
    }
}
