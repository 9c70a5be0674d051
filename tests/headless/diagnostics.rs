//! `ramrod check`: every fault once, warnings that are true, JSON, and files as people save them.

use ramrod::level::parse;
use serde_json::{Value, json};

use crate::{LESSONS, LEVELS, ramrod, scratch_file};

const LEVEL: &str = r##"(
version: 1, name: "Yard", rounds: 40,
map: [
  "X..#..",
  "......",
  ".,....",
  "..;...",
],
heights: ["000000", "000001", "000000", "000000"],
legend: {'X': "wood"},
zones: [(id: "middle", spaces: ["B2:C3"])],
clocks: [(id: "fuse", segments: 6)],
triggers: [(when: Filled("fuse"), then: [Reinforce(["relief"]), Smoke("middle")]), (when: Round(35), then: [Story("Late", "ana")])],
sides: [
  (id: "blue", objectives: [Hold("middle", 2)], units: [
    (id: "ana", at: "wood", facing: E, profile: "musketeer", fired: ["musket"]),
    (id: "ben", at: "A2", facing: SE, weapons: ["pistol"], fired: ["pistol"]),
    (id: "cal", at: "A3", facing: NE),
  ]),
  (id: "red", units: [(id: "rex", at: "F1", facing: W), (id: "sam", at: "F2", facing: NW)],
   reinforcements: [(id: "relief", at: "F4", facing: N)]),
])"##;

/// What is changed, to what, and what is then said.
const FAULTS: [(&str, &str, &str); 19] = [
    ("facing: NE", "fcaing: NE", "did you mean `facing`?"),
    ("map:", "mpa:", "did you mean `map`?"),
    ("triggers:", "trigers:", "did you mean `triggers`?"),
    ("weapons: [\"pistol", "weapons: [\"pistl", "did you mean `pistol`?"),
    ("musketeer", "musketer", "did you mean `musketeer`?"),
    ("\"......\"", "\".....\"", "5 spaces wide"),
    ("..;...", "..?...", "`?` is not a map character"),
    ("000001", "00000x", "`x` is not a height"),
    ("B2:C3", "B2:C9", "C9 is off the map"),
    ("\"F1\"", "\"D1\"", "cannot stand in the wall"),
    ("\"F2\"", "\"H2\"", "H2 is off the map"),
    ("\"A3\"", "\"A2\"", "are both in A2"),
    ("\"sam\"", "\"ben\"", "two units have the id"),
    ("Filled(\"fuse", "Filled(\"nothing", "no clock `nothing`"),
    ("[\"relief\"]", "[\"nobody\"]", "no unit `nobody`"),
    ("id: \"red\", ", "", "needs the field `id`"),
    ("rounds: 40", "rounds: 0", "from 1 to 999"),
    ("segments: 6", "segments: 5", "4, 6, 8 or more"),
    ("Hold(", "Hlod(", "did you mean `Hold`?"),
];

#[test]
fn no_fault_hides_another_or_makes_one() {
    let pairs = FAULTS.iter().flat_map(|one| FAULTS.iter().map(move |other| vec![one, other]));
    for mut faults in pairs.chain([FAULTS.iter().collect()]) {
        faults.dedup();
        let text =
            faults.iter().fold(LEVEL.to_owned(), |text, (from, to, _)| text.replacen(from, to, 1));
        let said = parse("f.ron", &text).map(|_| ()).unwrap_err().to_string();
        assert!(faults.iter().all(|fault| said.contains(fault.2)), "{faults:?}\n{said}");
        assert_eq!(said.matches("error:").count(), faults.len(), "{said}");
    }
}

fn checked(bytes: impl AsRef<[u8]>) -> Value {
    let (_folder, path) = scratch_file("f.ron", bytes);
    let ran = ramrod(&["check", "--json", &path], "");
    let answer: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(ran.status, i32::from(answer["ok"] == false));
    answer
}

#[test]
fn json_places_a_fault_and_the_first_use_after_a_mark_tabs_and_accents() {
    let text = "\u{feff}(\tname: \"é\", version: 1,\r\n\tname: \"x\", map: [\"..\"], sides: [
        (id: \"a\", units: [(id: \"a\", at: A1, facing: E)]), (id: \"b\", units: [(id: \"b\", at: B1, facing: E)])])";
    let answer = checked(text);
    let place = |at: &Value| json!([at["line"], at["column"], at["end_line"], at["end_column"]]);
    let problem = &answer["problems"][0];
    assert_eq!((&problem["severity"], place(problem)), (&json!("error"), json!([2, 2, 2, 6])));
    assert_eq!(place(&problem["related"][0]), json!([1, 9, 1, 12]));
}

#[test]
fn past_a_thousand_problems_the_report_says_that_it_stops() {
    for (count, is_cut) in [(1000, false), (1001, true)] {
        let answer = checked(
            LEVEL.replace("rounds: 40,", &format!("rounds: 40,{}", "zzz: 1,".repeat(count))),
        );
        assert_eq!(answer["problems"].as_array().unwrap().len(), 1000);
        assert_eq!(answer["levels"][0]["truncated"], is_cut);
    }
}

#[test]
fn no_built_in_level_or_lesson_warns() {
    let ran = ramrod(&[&["check"], &LEVELS[..], &LESSONS].concat(), "");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}

#[test]
fn what_can_never_happen_is_a_warning_and_what_can_is_not() {
    const HOLD: &str = "objectives: [Hold(\"E1\", 1)],";
    const BREACH: &str = "triggers: [(when: Round(2), then: [Terrain(\"C1\", '.')])],";
    const TASK: &str =
        "clocks: [(id: \"c\", segments: 4, at: \"A1\", skill: Mechanics, trained: true)],";
    for (map, fields, blue, warning) in [
        ("..#..", "", "", "cannot be won"),
        ("..#..", "", "", "`rex` cannot be reached"),
        ("..#..", "time_winner: \"red\",", "", "`blue` cannot win"),
        ("..#..", BREACH, HOLD, ""),
        ("..+..", "", HOLD, ""),
        ("..o..", "", HOLD, ""),
        (".kk..", "", HOLD, ""),
        (".._..", "", HOLD, ""),
        (".~~~.", "", HOLD, ""),
        (".__..", "", "", ""),
        (".__..", "", HOLD, "can get to the zone"),
        (".__..", "", "exits: \"E1\",", "these exits"),
        (".....", "heights: [\"00300\"],", HOLD, ""),
        (".....", "heights: [\"00400\"],", HOLD, "can get to the zone"),
        ("..l..", "heights: [\"00900\"],", HOLD, ""),
        (".#.#.", "loot: [(id: \"x\", at: \"C1\")],", "", "this loot"),
        (".....", TASK, "", "has the training"),
        (".....", "clocks: [(id: \"c\", segments: 4, running: false)],", "", "nothing starts it"),
        (".....", "rounds: 4, clocks: [(id: \"c\", segments: 4)],", "", ""),
        (".....", "rounds: 3, clocks: [(id: \"c\", segments: 4)],", "", "battle is over"),
        (
            ".....",
            "triggers: [(when: Entered(\"A1:E1\"), then: [Smoke(\"A1\")])],",
            "",
            "never fire",
        ),
    ] {
        let side = |side, id, at| {
            format!(
                "id: \"{side}\", units: [(id: \"{id}\", at: {at}, facing: E, weapons: [musket])]"
            )
        };
        let (ana, rex) = (side("blue", "ana", "A1"), side("red", "rex", "E1"));
        let text = format!(
            "(version: 1, name: \"w\", map: [\"{map}\"], {fields} sides: [({blue} {ana}), ({rex})])"
        );
        let answer = checked(&text);
        let said = answer["problems"].to_string();
        let is_right = said.contains(warning) && (said == "[]") == warning.is_empty();
        assert!(answer["ok"] == true && is_right, "{text}\n{said}");
    }
}

#[test]
fn a_cliff_parts_those_who_have_only_blades() {
    for (heights, weapon, is_parted) in
        [("09", "pike", true), ("09", "pistol", false), ("01", "pike", false)]
    {
        let text = format!(
            r#"(version: 1, name: "w", map: [".."], heights: ["{heights}"], sides: [
                (id: "blue", units: [(id: "ana", at: "A1", facing: E, weapons: ["{weapon}"])]),
                (id: "red", units: [(id: "rex", at: "B1", facing: W, weapons: ["sabre"])])])"#
        );
        assert_eq!(checked(&text).to_string().contains("cannot be won"), is_parted, "{text}");
    }
}

#[test]
fn a_hint_fits_the_slip() {
    for (from, to, hint) in [
        ("facing: NE", "facing: Q", "the choices are: N, NE"),
        ("Smoke(\"middle", "Smoke(\"courtyard", "the choices are: wood, middle"),
        (".,....", ".,. ..", "a blank is not a map character"),
        ("Round(35)", "Round(35, every: 2)", "name every field or none"),
        ("\"musketeer\"", "7", "the choices are: militia, "),
        ("Round(35)", "Round(\"town\")", "in a battle of this length, must be from 1 to"),
    ] {
        let said = parse("f.ron", &LEVEL.replace(from, to)).map(|_| ()).unwrap_err().to_string();
        assert!(said.contains(hint), "{said}");
    }
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    let unmarked: Vec<_> = LEVEL.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, cause) in [
        (&unmarked[..], "UTF-16 with no byte-order mark"),
        (include_bytes!("../saves/version-1.json"), "a saved battle"),
        (b"<?xml version=\"1.0\"?>\n<map/>", "a Tiled map"),
        (br#"{"name": "Caf\u00e9"}"#, "JSON"),
        (LEVEL.replace("Yard\"", "Yard”").as_bytes(), "curly quote"),
    ] {
        assert!(checked(bytes).to_string().contains(cause), "{cause}");
    }
}

#[test]
fn each_way_of_saving_a_level_plays_the_very_same_battle() {
    let clean =
        include_str!("../../levels/06-customs-house.ron").replacen("name: \"", "name: \"é", 1);
    let battle = |bytes: Vec<u8>| {
        let (_folder, path) = scratch_file("cafe\u{301}.ron", bytes);
        let path = path.replace("e\u{301}", "é");
        let ran = ramrod(&["run", &path, "--seed", "3", "--json"], "ai random\n".repeat(40));
        assert_eq!((ran.status, ran.out.lines().count()), (0, 40), "{}", ran.err);
        ran.out
    };
    let wide = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{}", clean.trim_end()),
        clean.replace('\n', " \r\n").replace("    ", "\t"),
        clean.replace(".\",\n", ". \",\n"),
        clean.replace('é', "e\u{301}").replace("facing: E", "facing: Some(e)"),
    ];
    let expected = battle(clean.into_bytes());
    for bytes in texts.map(String::into_bytes).into_iter().chain([wide]) {
        assert!(battle(bytes) == expected);
    }
}

#[test]
fn no_control_character_of_a_file_or_its_name_is_printed() {
    let nasty = "\u{1b}[31m\u{9b}\u{202e}\u{7}";
    let text = LEVEL.replace("Yard", nasty).replace("musketeer", nasty).replace("..;", nasty);
    let (_folder, path) = scratch_file("f.ron", text);
    for flag in ["--", "--json"] {
        let ran = ramrod(&["check", flag, &path, nasty], "");
        let said = ran.out + &ran.err;
        assert!(said.contains("control character") && said.contains("no such file"), "{said}");
        assert!(!said.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7}']), "{said:?}");
    }
}

#[test]
fn a_slip_of_syntax_is_named_where_it_was_made() {
    for (from, to, place, words) in [
        ("\"Yard\",", "\"Yard\"", [2, 25], "a comma is missing"),
        ("\"X..#..\",", "\"X..#..\"", [4, 11], "a comma is missing"),
        ("rounds: 40", "rounds 40", [2, 33], "a colon is missing"),
        ("\"..;...\",\n],", "\"..;...\",", [3, 6], "`[` is never closed"),
        ("facing: NE),", "facing: NE,", [18, 5], "`(` is never closed"),
        ("N)]),\n])", "N)]),\n]", [1, 1], "`(` is never closed"),
        ("\"cal\"", "\"cal", [18, 10], "lacks its closing quote"),
        ("\"Yard\"", "\"The \"Old\" Yard\"", [2, 24], "ends the string early"),
        ("B2:C3", "B2-C3", [11, 33], "`B2:C3`"),
    ] {
        let problem = checked(LEVEL.replacen(from, to, 1))["problems"][0].take();
        assert!(problem.to_string().contains(words), "{to}: {problem}");
        assert_eq!(json!([problem["line"], problem["column"]]), json!(place), "{to}");
    }
}

#[test]
fn a_wall_between_the_sides_is_warned_of_on_a_map_of_any_size() {
    for half in [8, 64, 127] {
        let map = vec![format!("{0}#{0}", ".".repeat(half)); 2 * half];
        let unit = |id: &str, column: usize, row: usize| {
            let at = ramrod::rules::Space { column: column as u8, row: row as u8 };
            format!(r#"(id: "{id}{row}", at: "{at}", facing: N, profile: "rifleman"),"#)
        };
        let [blue, red] = [("b", half - 4), ("r", half + 4)].map(|(id, column)| {
            (half..half + 6).map(|row| unit(id, column, row)).collect::<String>()
        });
        let answer = checked(format!(
            r#"(version: 1, name: "t", map: {map:?},
                sides: [(id: "blue", units: [{blue}]), (id: "red", units: [{red}])])"#
        ));
        assert!(answer.to_string().contains("cannot be won"), "{half}: {answer}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_report_that_cannot_be_written_is_a_failure() {
    let calls: [&[_]; 3] = [
        &["check", "--json", "toll-gate"],
        &["check", "toll-gate"],
        &["test", "tests/rules/undo.ron"],
    ];
    for call in calls {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ramrod"));
        command.args(call).current_dir(env!("CARGO_MANIFEST_DIR"));
        let ran = command.stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(ran.status.code(), Some(1), "{call:?}");
    }
}
