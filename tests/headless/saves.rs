//! Saving and resuming from the command line, and everything that can go wrong with a save.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::{Ran, ramrod, scratch_file};

const DUEL: &str = r#"(version: 1, name: "Duel", initiative: First("blue"), map: ["....."], sides: [
    (id: "blue", units: [(id: "ana", at: "B1", facing: E, profile: "officer")]),
    (id: "red", units: [(id: "rex", at: "C1", facing: W, profile: "officer", techniques: [])]),
])"#;

fn answers(ran: &Ran) -> Vec<Value> {
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn resume(save: &str, lines: &str) -> Ran {
    ramrod(&["run", "--resume", save, "--json"], lines)
}

/// A save of `level` after `lines`, and the answers to them.
fn saved(level: &str, lines: &str) -> (tempfile::TempDir, String, Vec<Value>) {
    let (folder, save) = scratch_file("battle.json", "");
    let ran = ramrod(&["run", level, "--seed", "5", "--json", "--save", &save], lines);
    (folder, save, answers(&ran))
}

fn refusal_to_open(save: &str) -> String {
    let ran = resume(save, "state\n");
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert!(ran.err.contains(save), "the file is not named: {}", ran.err);
    ran.err
}

#[test]
fn a_battle_saved_and_resumed_after_every_decision_is_the_same_battle() {
    let lines = ["ai veteran\n", "ai veteran\n", "ai random\n"].into_iter().cycle().take(90);
    let (_folder, straight_save, straight) =
        saved("saltmarsh-quay", &lines.clone().collect::<String>());
    let kinds: Vec<_> =
        straight.iter().map(|answer| &answer["state"]["decision"]["kind"]).collect();
    assert!(
        kinds
            .iter()
            .any(|kind| ["guard", "turn", "strike", "readied"].iter().any(|word| *kind == word))
    );

    let (_folder, save, _) = saved("saltmarsh-quay", "");
    for (line, expected) in lines.zip(&straight) {
        let ran = ramrod(&["run", "--resume", &save, "--save", &save, "--json"], line);
        assert_eq!((&answers(&ran)[0], ran.err.as_str()), (expected, ""));
    }
    assert!(fs::read(save).unwrap() == fs::read(straight_save).unwrap(), "the files differ");
}

#[test]
fn a_save_keeps_a_guard_on_offer_and_the_scripted_dice_to_come() {
    let (_folder, level) = scratch_file("duel.ron", DUEL);
    let (_folder, save, _) = saved(&level, "activate ana\ndice 3 3 1 2\nattack rex\n");
    let after = answers(&resume(&save, "state\nreact\nend\nactivate rex\nattack ana\n"));
    assert_eq!(after[0]["state"]["decision"]["kind"], "guard");
    assert_eq!(after[1]["state"]["units"]["rex"]["condition"], "Strained");
    assert_eq!(after[4]["dice"], serde_json::json!([1, 2]));
}

#[test]
fn undo_works_across_a_save_and_what_was_undone_is_not_saved() {
    let (_folder, level) = scratch_file("duel.ron", DUEL);
    let (_folder, save, before) = saved(&level, "activate ana\nlow\nend\nundo\n");
    let after = answers(&resume(&save, "state\nredo\nundo\n"));
    assert_eq!((&after[0]["state"], &after[1]["ok"]), (&before[1]["state"], &false.into()));
    assert_eq!(after[2]["state"], before[0]["state"]);
}

#[test]
fn a_save_outlives_its_level() {
    let (_folder, level) = scratch_file("duel.ron", DUEL);
    let (_folder, save, before) = saved(&level, "activate ana\nattack rex\n");
    fs::write(&level, DUEL.replace("officer", "militia")).unwrap();
    assert_eq!(answers(&resume(&save, "state\n"))[0]["state"], before[1]["state"]);
    fs::remove_file(&level).unwrap();
    assert_eq!(answers(&resume(&save, "state\n"))[0]["state"], before[1]["state"]);
}

#[test]
fn a_save_of_every_format_version_opens_whole_and_plays_on() {
    for (name, version) in [("version-1", 1), ("version-1-fire", 1), ("version-2", 2)] {
        let path = format!("{}/tests/saves/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let after = answers(&resume(&path, &format!("state\n{}", "ai veteran\n".repeat(400))));
        let state = &after[0]["state"];
        let file: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        assert_eq!(file["version"], version);
        for (id, unit) in file["battle"]["state"]["units"].as_object().unwrap() {
            for (field, then) in unit.as_object().unwrap() {
                assert_eq!(&state["units"][id][field], then, "{name}: {id}.{field}");
            }
        }
        for part in ["round", "decision", "clocks", "loot", "terrain"] {
            assert_eq!(state[part], file["battle"]["state"][part], "{name}: {part}");
        }
        assert!(after.last().unwrap()["state"]["winner"].is_string());

        let (_folder, copy) = scratch_file("copy.json", "");
        assert_eq!(ramrod(&["run", "--resume", &path, "--save", &copy], "").status, 0);
        assert_eq!(&answers(&resume(&copy, "state\n"))[0]["state"], state, "{name}");
    }
}

#[test]
fn a_save_from_a_newer_version_is_refused_by_name_and_never_written_over() {
    let newer = r#"{"format":"ramrod save","version":7,"battle":"laid out some new way"}"#;
    for newer in [newer.to_owned(), format!("\u{feff}{newer}"), newer[..45].to_owned()] {
        let (_folder, save) = scratch_file("newer.json", &newer);
        assert!(refusal_to_open(&save).contains("save format version 7"));
        assert_eq!(ramrod(&["run", "toll-gate", "--save", &save], "").status, 1);
        assert_eq!(fs::read_to_string(&save).unwrap(), newer);
    }
}

#[test]
fn a_damaged_save_is_refused_with_its_name_and_the_cause() {
    let (_folder, save, _) = saved("toll-gate", &"ai veteran\n".repeat(12));
    let whole = fs::read_to_string(&save).unwrap();
    for (damaged, cause) in [
        (String::new(), "the file is empty"),
        (whole[..whole.len() / 2].to_owned(), "it is damaged: EOF"),
        (whole.replacen("\"seed\":5", "\"seed\":6", 1), "do not match their checksum"),
        (DUEL.to_owned(), "it is not a Ramrod save"),
        (
            format!("{{\"format\":\"ramrod save\",\"battle\":{}", "[".repeat(100_000)),
            "it is damaged",
        ),
    ] {
        fs::write(&save, damaged).unwrap();
        assert!(refusal_to_open(&save).contains(cause), "{cause}");
    }
    assert!(refusal_to_open("levels").contains("not an ordinary file"));
    assert!(refusal_to_open("no-such-save.json").contains("cannot be read"));
}

#[test]
fn a_save_that_an_editor_has_reformatted_still_opens() {
    let (_folder, save, before) = saved("toll-gate", &"ai veteran\n".repeat(12));
    let file: Value = serde_json::from_slice(&fs::read(&save).unwrap()).unwrap();
    fs::write(&save, format!("\u{feff}{file:#}").replace('\n', "\r\n")).unwrap();
    assert_eq!(answers(&resume(&save, "state\n"))[0]["state"], before[11]["state"]);
}

#[test]
fn saving_never_replaces_a_file_that_is_no_save() {
    for contents in [DUEL, "Notes on my ramrod saves: keep!"] {
        let (_folder, file) = scratch_file("mine.txt", contents);
        let ran = ramrod(&["run", "toll-gate", "--save", &file], "");
        assert_eq!(ran.status, 1);
        assert!(ran.err.contains("will not be written over"), "{}", ran.err);
        assert_eq!(fs::read_to_string(&file).unwrap(), contents);
    }
}

#[test]
fn starting_afresh_never_replaces_a_game_unless_it_is_forced_to() {
    let (_folder, save, _) = saved("toll-gate", "ai veteran\n");
    let (_other_folder, other, _) = saved("mill-brook", "");
    let before = fs::read(&save).unwrap();
    let calls: [&[_]; 4] = [
        &["run", "toll-gate"],
        &["run", "mill-brook"],
        &["campaign"],
        &["run", "--resume", &other],
    ];
    for call in calls {
        let ran = ramrod(&[call, &["--save", &save]].concat(), "");
        assert!(ran.status == 1 && ran.err.contains("--resume"), "{call:?}: {}", ran.err);
    }
    let ran = ramrod(&["run", "mill-brook"], format!("save {save}\n"));
    assert!(ran.err.contains("already holds a game"), "{}", ran.err);
    assert!(fs::read(&save).unwrap() == before);

    assert_eq!(ramrod(&["run", "mill-brook", "--save", &save, "--force"], "").status, 0);
    assert!(fs::read_to_string(&save).unwrap().contains("Mill Brook"));
}

#[test]
fn a_second_process_is_refused_a_save_that_is_in_use() {
    let (_folder, save, _) = saved("toll-gate", "ai veteran\n");
    let resuming = ["run", "--resume", &save, "--save", &save, "--json"];
    let mut first = Command::new(env!("CARGO_BIN_EXE_ramrod"));
    let mut first =
        first.args(resuming).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    first.stdin.as_mut().unwrap().write_all(b"ai veteran\n").unwrap();
    let answer = BufReader::new(first.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();

    for call in [&resuming[..], &["run", "mill-brook", "--force", "--save", &save]] {
        let second = ramrod(call, "ai random\n");
        assert!(second.status == 1 && second.err.contains("another"), "{}", second.err);
    }
    first.kill().unwrap();
    first.wait().unwrap();
    let state = &answers(&ramrod(&resuming, "state\n"))[0]["state"];
    assert_eq!(state, &serde_json::from_str::<Value>(&answer).unwrap()["state"]);
}

#[test]
fn a_game_that_is_not_being_saved_says_so_and_the_line_save_starts_to() {
    let (folder, save, _) = saved("toll-gate", "ai veteran\n");
    let copy = format!("{}/My Copy.json", folder.path().display());
    let lines = format!("?\nsave {copy}\nai veteran\nquit\nai veteran\n");
    let ran = ramrod(&["run", "--resume", &save], lines);
    assert!(ran.err.contains("not being saved") && ran.out.contains("save [FILE]"), "{}", ran.err);
    let (_folder, _, straight) = saved("toll-gate", "ai veteran\nai veteran\n");
    assert_eq!(answers(&resume(&copy, "state\n"))[0]["state"], straight[1]["state"]);
}

#[test]
fn a_save_grows_by_what_changes_and_not_by_all_that_has_changed() {
    let level = format!(
        r##"(version: 1, name: "t", initiative: First("blue"), rounds: 99, map: {:?}, triggers: [
            (when: Round(1), then: [Terrain("A1:AN1", '^'), Terrain("A39:AN39", '#')]),
            (when: Round(first: 2, every: 1), then: [Spread(terrain: '^', leaves: 'a')]),
        ], sides: [
            (id: "blue", units: [(id: "ana", at: "A40", facing: E)]),
            (id: "red", units: [(id: "rex", at: "AN40", facing: W)]),
        ])"##,
        vec![";".repeat(40); 40]
    );
    let (_folder, level) = scratch_file("fire.ron", level);
    let [early, middle, late] = [2, 17, 32].map(|rounds| {
        let lines = "activate ana\nend\nactivate rex\nend\n".repeat(rounds);
        let (_folder, save, played) = saved(&level, &lines);
        let state = &played.last().unwrap()["state"];
        assert!(state["terrain"].as_array().unwrap().len() > 40 * rounds);
        assert_eq!(&answers(&resume(&save, "state\n"))[0]["state"], state);
        fs::metadata(save).unwrap().len()
    });
    assert!(late - middle < (middle - early) * 5 / 4, "{early}, {middle}, {late}");
}

#[cfg(unix)]
#[test]
fn saving_follows_a_link_and_refuses_a_read_only_file_a_folder_and_a_loop() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| format!("{}/{name}", folder.path().display());
    let save_as =
        |name: &str| ramrod(&["run", "toll-gate", "--seed", "1", "--save", &path(name)], "");
    symlink("far.json", path("link")).unwrap();
    assert_eq!(save_as("link").status, 0);
    assert!(fs::read_link(path("link")).is_ok() && resume(&path("far.json"), "").status == 0);

    fs::write(path(".far.json.Ab3dE9"), "").unwrap();
    assert!(resume(&path("link"), "").err.contains("cut off"));

    fs::set_permissions(path("far.json"), fs::Permissions::from_mode(0o444)).unwrap();
    symlink("loop", path("loop")).unwrap();
    for (name, cause) in
        [("far.json", "read-only"), ("new/", "a folder"), ("loop", "not an ordinary file")]
    {
        let ran = save_as(name);
        assert!(ran.status == 1 && ran.err.contains(cause), "{name}: {}", ran.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_save_with_no_file_named_goes_in_the_saves_folder_and_is_found_there_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str], lines: &str| {
        let mut game = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ramrod"));
        game.env("XDG_DATA_HOME", folder.path()).current_dir(folder.path());
        game.arg("run").args(arguments).write_stdin(lines).assert().success();
    };
    run(&["toll-gate", "--save"], "");
    let file = fs::read_dir(folder.path().join("ramrod/saves")).unwrap().next().unwrap().unwrap();
    let name = file.file_name().into_string().unwrap();
    run(&["--resume", &name, "--save", &name], "first red\n");
    assert!(fs::read_to_string(file.path()).unwrap().contains("first red"));
    assert!(!folder.path().join(name).exists());
}

#[test]
fn killing_the_game_at_any_instant_loses_nothing_that_it_had_answered() {
    let (_folder, _, straight) = saved("mill-brook", &"ai random\n".repeat(200));
    for (attempt, answered) in (1..=30).zip((1..).step_by(3)) {
        let (_folder, save) = scratch_file("battle.json", "");
        let mut game = Command::new(env!("CARGO_BIN_EXE_ramrod"));
        game.args(["run", "mill-brook", "--seed", "5", "--json", "--save", &save]);
        let mut game = game.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        game.stdin.as_mut().unwrap().write_all("ai random\n".repeat(200).as_bytes()).unwrap();
        let mut out = BufReader::new(game.stdout.take().unwrap());
        assert_eq!((&mut out).lines().take(answered).count(), answered);
        // So that the kills fall in different parts of a write.
        std::thread::sleep(std::time::Duration::from_micros(150 * attempt));
        game.kill().unwrap();
        game.wait().unwrap();

        let state = answers(&resume(&save, "state\n")).remove(0)["state"].take();
        assert!(
            straight[answered - 1..].iter().any(|answer| answer["state"] == state),
            "after {answered}"
        );
    }
}

#[test]
fn a_write_that_was_cut_off_is_told_of_on_resuming() {
    let (folder, save, _) = saved("toll-gate", "ai veteran\n");
    fs::write(folder.path().join(".battle.json.Ab3dE9"), &fs::read(&save).unwrap()[..100]).unwrap();
    let ran = resume(&save, "state\n");
    assert_eq!(ran.status, 0);
    assert!(
        ran.err.contains("cut off") && ran.err.contains("last good one is whole"),
        "{}",
        ran.err
    );
}

/// A limit on the size of files fails a write part-way, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_last_good_save_whole_and_says_so() {
    let lines = "ai veteran\n".repeat(60);
    let (folder, save, straight) = saved("mill-brook", &lines);
    let blocks = fs::metadata(&save).unwrap().len() * 5 / 6 / 512;
    fs::remove_file(&save).unwrap();
    let script = format!(
        "trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" run mill-brook --seed 5 --json --save \"$1\""
    );
    let mut shell = assert_cmd::Command::new("sh");
    let output = shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_ramrod"), &save])
        .write_stdin(lines)
        .output()
        .unwrap();

    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(said.matches("could not be saved").count(), 1, "{said}");
    assert!(said.contains("Any earlier save is still whole"), "{said}");
    assert_eq!(output.stdout.lines().count(), straight.len(), "play did not go on");
    let state = answers(&resume(&save, "state\n")).remove(0)["state"].take();
    assert!(straight[1..59].iter().any(|answer| answer["state"] == state));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "half a file was left behind");
}

#[test]
fn the_end_of_a_battle_tells_who_fell_to_whom_and_how_the_dice_ran() {
    let (_folder, level) = scratch_file("duel.ron", DUEL);
    let script = "dice 6 6 1 1\nactivate ana\nattack rex\nend\nactivate rex\nattack ana\n";
    let told = ramrod(&["run", &level, "--seed", "1"], script).out;
    for words in [
        "Rex: Fell to Ana in round 1.",
        "Blue: 1 roll, averaging 12.0 against 7.0 expected.\n  10+: 1, against 0.4 expected",
        "Red: 1 roll, averaging 2.0 against 7.0 expected.",
        "6−: 1, against 0.2 expected",
    ] {
        assert!(told.contains(words), "no `{words}` in:\n{told}");
    }
}

#[test]
fn a_save_opens_as_it_was_after_a_fact_has_left_the_state() {
    let level = r#"(version: 1, name: "t", map: ["...."], modules: [Options], initiative: First("blue"), sides: [
        (id: "blue", units: [(id: "ana", at: "A1", facing: E, profile: "lancer")]),
        (id: "red", units: [(id: "bo", at: "D1", facing: W)]),
    ])"#;
    let (folder, level) = scratch_file("riding.ron", level);
    let save = folder.path().join("save.json");
    let save = save.to_str().unwrap();
    let lines = "activate ana\nend\nactivate bo\nend\nactivate ana\ndismount B1\nend\n";
    let played = ramrod(&["run", &level, "--seed", "1", "--json", "--save", save], lines);
    let has_a_mount = |line: &str| line.contains("mount_condition");
    assert!(played.out.lines().any(has_a_mount) && !played.out.lines().all(has_a_mount));
    assert_eq!(ramrod(&["run", "--resume", save, "--save", save, "--json"], "").err, "");
}
