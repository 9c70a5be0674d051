//! The editor, with a real mouse and real keys.

use std::{fs, path::Path};

use crate::desk::Desk;

const YARD: &str = "// A yard, saved on Windows.\r
(\r
\tversion: 1,\r
\tname: \"Yard\",\r
\tmap: [\r
\t\t\"........\", // the north wall goes here\r
\t\t\"........\",\r
\t\t\"........\",\r
\t\t\"........\",\r
\t],\r
\tsides: [\r
\t\t(id: \"blue\", units: [\r
\t\t\t(id: \"ana\", at: \"A2\", facing: E, profile: \"musketeer\"),\r
\t\t]),\r
\t\t(id: \"red\", units: [\r
\t\t\t(id: \"rex\", at: \"H2\", facing: W, profile: \"sailor\"),\r
\t\t]),\r
\t],\r
)";

#[track_caller]
fn save_and_expect(desk: &Desk, file: &Path, expected: &str) {
    desk.key("ctrl+s");
    desk.wait_for("the save", |seen| !seen["texts"].to_string().contains("not saved"));
    assert_eq!(fs::read_to_string(file).unwrap(), expected);
}

#[test]
fn a_designer_edits_a_level_playtests_it_and_gets_unsaved_work_back_after_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("yard.ron");
    fs::write(&file, YARD).unwrap();
    let call = ["edit", file.to_str().unwrap()];
    let desk = Desk::open(&call);
    desk.expect_text("NO PROBLEMS");
    desk.key("ctrl+s");
    desk.expect_text("Saved ");
    assert_eq!(fs::read_to_string(&file).unwrap(), YARD);

    desk.drag(&["A2", "B2", "B3"]);
    let mut expected = YARD.replace("A2", "B3");
    save_and_expect(&desk, &file, &expected);

    desk.key("e");
    desk.press("/sides/0/units/0/weapons/add");
    desk.press("/sides/0/units/0/weapons=pistol");
    desk.fill("/sides/0/units/0/name", "Ana Perro");
    desk.key("Return");
    desk.key("l");
    desk.drag(&["C1", "F1"]);
    expected = expected
        .replacen("........", "..####..", 1)
        .replace("at: \"B3\", facing: E", "name: \"Ana Perro\", at: \"B3\", facing: SE")
        .replace("\"musketeer\"", "\"musketeer\", weapons: [\"musket\", \"bayonet\", \"pistol\"]");
    save_and_expect(&desk, &file, &expected);

    desk.key("b");
    desk.click("H2");
    desk.expect_text("`rex` cannot stand in the wall at H2");
    desk.press("problem/0");
    desk.point_at_button("/sides/1/units/0/at");
    desk.key("ctrl+z");
    desk.expect_text("NO PROBLEMS");

    desk.key("4");
    desk.press("profile/pikeman");
    desk.drag(&["C4", "C3"]);
    desk.key("p");
    desk.wait_for("the playtest", |seen| seen["state"]["units"]["pikeman"]["facing"] == "N");
    desk.key("p");
    desk.expect_text("not saved");
    let drafts = || fs::read_dir(desk.data().join("drafts")).unwrap().flatten();
    let has_it =
        |path| fs::read_to_string(path).is_ok_and(|text: String| text.contains("facing: N,"));
    desk.wait_for("the draft", |_| drafts().any(|draft| has_it(draft.path())));

    desk.kill_and_open(&call);
    assert_eq!(fs::read_to_string(&file).unwrap(), expected);
    desk.press("answer/Restore");
    desk.expect_text("not saved");
    let pikeman = "\r\n\t\t\t(id: \"pikeman\", at: \"C4\", facing: N, profile: \"pikeman\"),";
    expected = expected.replace("\"pistol\"]),", &format!("\"pistol\"]),{pikeman}"));
    save_and_expect(&desk, &file, &expected);

    // The game is asleep by now, so this also shows that a save wakes it.
    fs::write(&file, expected.replace("\"Yard\"", "\"The Court\"")).unwrap();
    desk.expect_text("The Court");
}

#[test]
fn a_new_level_is_mirrored_saved_by_name_and_then_in_the_menu() {
    let desk = Desk::open(&[]);
    desk.press("Editor");
    desk.press("The level: name, setting, rounds…");
    desk.fill("/name", "Twin");
    // A quick typist has Shift down for the capital before the space is up.
    desk.xdotool(&[
        "keydown", "shift", "key", "space", "sleep", "1", "keyup", "shift", "type", "Fords",
    ]);
    desk.key("Return");
    desk.drag(&["A1", "F9"]);
    desk.press("mirror/0");
    desk.drag(&["A8", "B9"]);
    ["ctrl+c", "ctrl+v"].into_iter().for_each(|key| desk.key(key));
    desk.click("D1");
    desk.press("South edge/Add");
    desk.press("Leave");
    desk.press("answer/Save");
    desk.expect_text("Give a path");
    desk.key("Return");

    desk.press("Play");
    desk.press("Twin Fords");
    let saved = fs::read_to_string(desk.data().join("levels/twin-fords.ron")).unwrap();
    assert!(saved.contains("\"t;;hh.~..;;;t\", // 1"), "{saved}");
    desk.expect_text("3 against 3 · 13 × 10");
    desk.press("Begin");
    desk.wait_for("the battle", |seen| seen["state"]["units"]["ana_2"]["at"] == "L4");
}
