//! Reading levels: what is refused and where, what is forgiven, and the limits.

use proptest::prelude::*;
use ramrod::{level::parse, notation, rules::Battle};
use serde_json::Value;

use crate::{scratch_file, sketch::seeded};

const LEVEL: &str = r##"#![enable(implicit_some)]
(
    version: 1,
    name: "Café",
    map: [
        "..o.",
        ".#..",
    ],
    heights: ["0001", "0000"],
    initiative: First("blue"),
    rounds: 30,
    smoke: ["A1:B1"],
    mounts: [(at: "C2", kind: "horse")],
    sides: [
        (id: "blue", units: [(id: "ana", at: "A1", facing: E, profile: "musketeer")]),
        (id: "red", units: [
            (id: "rex", at: "D2", facing: W, skills: {Firearms: 1}, weapons: ["boarding_gun"]),
        ]),
    ],
)
"##;

fn state_of(level: ramrod::rules::Level) -> Value {
    notation::state(&Battle::new(level.into()))
}

fn changed(from: &str, to: &str) -> String {
    assert!(LEVEL.contains(from), "{from}");
    LEVEL.replacen(from, to, 1)
}

fn complaint(text: &str) -> String {
    parse("f.ron", text).expect_err(text).to_string()
}

#[test]
fn each_fault_is_named_at_its_line_and_column() {
    for (from, to, place, reason) in [
        ("version: 1", "version: 2", "3:14", "format version 2"),
        ("version: 1,", "", "2:1", "needs the field `version`"),
        ("rounds", "ruonds", "11:5", "did you mean `rounds`?"),
        ("rounds: 30", "rounds: 3, rounds: 4", "11:16", "given twice"),
        ("rounds: 30", "rounds: \"30\"", "11:13", "expected a whole number"),
        ("rounds: 30,", "rounds: 30", "11:15", "a comma is missing"),
        ("rounds: 30", "visibility: (clear: 5, limit: 4)", "11:17", "farther than `limit`"),
        ("rounds: 30", "modules: [Strain, Momentum]", "11:23", "only one can be on"),
        ("rounds: 30", "modules: [Strian]", "11:15", "did you mean `Strain`?"),
        ("rounds: 30", "weather: Nigth", "11:14", "did you mean `Night`?"),
        ("rounds: 30", "props: [(at: \"C1\", kind: \"canon\")]", "11:30", "did you mean `cannon`?"),
        ("rounds: 30", "props: [(at: \"C9\", kind: \"flag\")]", "11:18", "C9 is off the map"),
        ("rounds: 30", "props: [(at: \"C1\")]", "11:13", "needs the field `kind`"),
        ("rounds: 30", "props: [(at: C1, kind: cart, facing: Up)]", "11:42", "no direction `Up`"),
        (
            "rounds: 30",
            "surfaces: [(at: \"A1:B2\", kind: \"gras\")]",
            "11:36",
            "did you mean `grass`?",
        ),
        ("rounds: 30", "surfaces: [(at: \"A1:B9\", kind: \"sand\")]", "11:21", "B9 is off the map"),
        ("\"Café\"", "“Café”", "4:11", "curly quote"),
        ("Café", "Caf\\u{1b}", "4:11", "control character"),
        (".#..", ".#.", "7:9", "3 spaces wide"),
        (".#..", ".#é.", "7:12", "`é` is not a map character"),
        ("0001", "00x1", "9:18", "`x` is not a height"),
        (", \"0000\"", "", "9:14", "has 1 rows"),
        ("First(\"blue\")", "First(\"bleu\")", "10:23", "did you mean `blue`?"),
        ("A1:B1", "A1:B9", "12:13", "B9 is off the map"),
        ("\"horse\"", "\"camel\"", "13:31", "no mount `camel`"),
        ("at: \"A1\"", "at: \"B2\"", "15:46", "cannot stand in the wall"),
        ("at: \"D2\"", "at: \"A1\"", "17:29", "`rex` and `ana` are both in A1"),
        ("at: \"D2\"", "at: \"C2\"", "17:29", "`rex` and a mount are both in C2"),
        ("\"rex\"", "\"ANA\"", "17:18", "two units have the id"),
        ("\"rex\"", "\"r x\"", "17:18", "holds a space"),
        ("\"red\"", "\"Draw\"", "16:14", "called `draw`"),
        ("facing: W", "facing: West", "17:43", "no direction `West`"),
        ("musketeer", "musketer", "15:72", "did you mean `musketeer`?"),
        ("Firearms: 1", "Firearms: 4", "17:65", "from 0 to 3"),
        ("\"boarding_gun\"", "\"rifle\", \"musket\"", "17:88", "at most one long firearm"),
        ("\"boarding_gun\"]", "\"axe\"], fired: [\"axe\"]", "17:95", "no Loaded `axe`"),
        ("facing: E", "facing: E, condition: Broken", "15:29", "no able unit"),
    ] {
        let said = complaint(&changed(from, to));
        assert!(
            said.contains(&format!("f.ron:{place}\n")) && said.contains(reason),
            "{to}:\n{said}"
        );
    }
}

#[test]
fn props_and_surfaces_have_limits() {
    for (field, kind, most) in [("props", "flag", 1024), ("surfaces", "sand", 64)] {
        let with = |count| {
            let entries = format!("(at: A1, kind: {kind}),").repeat(count);
            changed("rounds: 30", &format!("{field}: [{entries}]"))
        };
        assert!(parse("f.ron", &with(most)).is_ok());
        assert!(complaint(&with(most + 1)).contains(&format!("the limit is {most}")));
    }
}

#[test]
fn a_prop_that_would_mislead_is_a_warning() {
    for (prop, warning) in [
        ("at: C1, kind: cannon", None),
        ("at: D1, kind: cannon", Some("looks like Cover")),
        ("at: D1, kind: cutter", Some("belongs on water")),
    ] {
        let text = changed("rounds: 30", &format!("props: [({prop})]"));
        let (_folder, path) = scratch_file("f.ron", text);
        let ran = crate::ramrod(&["check", &path], "");
        assert_eq!((ran.status, ran.err.contains("f.ron:11:18")), (0, warning.is_some()));
        assert!(ran.err.contains(warning.unwrap_or_default()), "{}", ran.err);
    }
}

#[test]
fn one_run_reports_every_fault_of_meaning() {
    let text = changed("musketeer", "x")
        .replace("0001", "000x")
        .replace("\"D2\"", "\"D9\"")
        .replace("30", "0");
    assert_eq!(complaint(&text).matches("error:").count(), 4);
}

#[test]
fn a_file_that_is_no_level_at_all_says_what_it_is() {
    assert!(complaint(" \n").contains("the file is empty"));
    assert!(complaint(r#"{"version": 1}"#).contains("looks like JSON"));
    assert!(complaint(&"[".repeat(100_000)).contains("nested deeper"));
    let latin_1: Vec<_> = LEVEL.chars().map(|letter| letter as u8).collect();
    let (_folder, path) = scratch_file("latin.ron", latin_1);
    let said = ramrod::level::load(path).unwrap_err().to_string();
    assert!(said.contains("latin.ron:4:15\n") && said.contains("not UTF-8"), "{said}");
}

#[test]
fn a_level_as_people_save_and_type_it_loads_the_same() {
    let utf_16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{LEVEL}").encode_utf16().flat_map(order).collect()
    };
    let texts = [
        format!("\u{feff}{LEVEL}"),
        LEVEL.replace('\n', " \r\n").replace("    ", "\t"),
        LEVEL.trim_end().replace("#![enable(implicit_some)]", "/* a /* nested */ comment */ Level"),
        changed("\"D2\"", "\"d2\""),
        changed("boarding_gun", "Boarding gun"),
        changed("profile: \"musketeer\"", "profile: Some(\"Musketeer\"), weapons: None"),
        changed("\".#..\"", "r#\".#..\"#"),
    ];
    let files = texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]);
    for (index, bytes) in files.enumerate() {
        let (_folder, path) = scratch_file("level.ron", bytes);
        let level =
            ramrod::level::load(path).unwrap_or_else(|problems| panic!("{index}: {problems}"));
        assert_eq!(level.name(), "Café");
        assert_eq!(state_of(level), state_of(parse("clean", LEVEL).unwrap()), "{index}");
    }
}

#[test]
fn a_units_own_fields_override_its_profile() {
    let ana = |fields| {
        state_of(parse("f", &changed("profile: \"musketeer\"", fields)).unwrap())["units"]["ana"]
            .clone()
    };
    assert_eq!(ana("profile: \"dragoon\"")["mount"], "horse");
    assert_eq!(ana("profile: \"dragoon\", mount: None")["mount"], Value::Null);
    assert_eq!(
        ana("profile: \"dragoon\", weapons: [\"axe\"]")["weapons"],
        serde_json::json!(["axe"])
    );
    assert_eq!(
        ana("profile: \"champion\", fired: [\"pistol\"]")["loaded"],
        serde_json::json!(["pistol"])
    );
}

/// An open map with `units` of the first side down its first column.
fn field(columns: usize, rows: usize, units: usize) -> String {
    let map = format!("{:?},", ".".repeat(columns)).repeat(rows);
    let units: String =
        (1..=units).map(|row| format!("(id: \"u{row}\", at: \"A{row}\", facing: E),")).collect();
    let red = "(id: \"red\", units: [(id: \"rex\", at: \"B1\", facing: W)])";
    format!(
        "(version: 1, name: \"f\", map: [{map}], sides: [(id: \"blue\", units: [{units}]), {red}])"
    )
}

#[test]
fn a_level_at_each_limit_loads_and_one_past_it_is_refused_by_name() {
    let padded = |size: usize| format!("{LEVEL}{}", " ".repeat(size - LEVEL.len()));
    let knives = |count| changed("\"boarding_gun\"", &"\"knife\",".repeat(count));
    let activations = |count| changed("facing: W", &format!("facing: W, activations: {count}"));
    let rounds = |count| changed("30", &format!("{count}"));
    for (within, past, limit) in [
        (padded(4 << 20), padded((4 << 20) + 1), "4 MiB"),
        (field(256, 256, 1), field(257, 2, 1), "256×256"),
        (field(2, 256, 1), field(2, 257, 1), "the limit is 256"),
        (field(2, 200, 128), field(2, 200, 129), "the limit is 128"),
        (knives(8), knives(9), "the limit is 8"),
        (rounds(999), rounds(1000), "from 1 to 999"),
        (rounds(1), rounds(0), "from 1 to 999"),
        (activations(4), activations(5), "from 1 to 4"),
        (activations(1), activations(0), "from 1 to 4"),
    ] {
        assert!(parse("f.ron", &within).is_ok(), "{limit}");
        let said = parse("f.ron", &past).map(|_| ()).expect_err(limit).to_string();
        assert!(said.contains(limit), "{said}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mangled_level_loads_or_is_refused_with_a_place(
        edits in prop::collection::vec((0..LEVEL.chars().count(), 0..4_usize, r#"[\[\](){},:"'\\#/*r0-9A-Zé“\n\r\t -]{0,3}"#), 1..4),
    ) {
        let mut letters: Vec<_> = LEVEL.chars().collect();
        for (at, cut, paste) in edits {
            letters.splice(at.min(letters.len())..(at + cut).min(letters.len()), paste.chars());
        }
        match parse("f.ron", &letters.into_iter().collect::<String>()) {
            Ok(level) => prop_assert!(state_of(level)["decision"].is_object()),
            Err(problems) => prop_assert!(problems.to_string().contains("--> f.ron:"), "{problems}"),
        }
    }
}
