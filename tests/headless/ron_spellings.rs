//! The level reader and the `ron` crate agree on what RON is.

use std::{fs, path::Path};

use ramrod::{
    level,
    notation::state,
    rules::{Battle, Level},
};
use serde::de::IgnoredAny;

use crate::{ramrod, scenarios::in_checkout};

const PLAIN: &str = r#"(version: 1, name: "Café Noir", map: ["......"], rounds: 99, sides: [
    (id: "blue", objectives: [Last(rounds: 65)], units: [(id: "ana", at: "A1", facing: E)]),
    (id: "red", units: [(id: "bo", at: "F1", facing: W)])])"#;

/// All that the spellings below could change.
fn meaning(level: Level) -> String {
    let name = level.name().to_owned();
    format!("{name} {}", state(&Battle::new(level.into())))
}

pub fn assert_is_ron(name: &str, text: &str) {
    ron::from_str::<IgnoredAny>(text).unwrap_or_else(|error| panic!("{name}: {error}"));
}

#[test]
fn every_spelling_that_ron_takes_reads_as_the_plain_one() {
    let expected = meaning(level::parse("plain", PLAIN).unwrap());
    assert_ne!(meaning(level::parse("other", &PLAIN.replace("65", "64")).unwrap()), expected);
    for (plain, other) in [
        ("(version", "#![enable(implicit_some, unwrap_newtypes)] (version"),
        ("(version", "#![schema = \"./level.schema.ron\"]\n(version"),
        ("(version", "#![type = \"my::Level\"]\n(version"),
        ("(version", "Level(version"),
        ("rounds", "\u{200E}\u{200F}\u{2028}rounds"),
        ("rounds", "r#rounds"),
        ("rounds", "/* one /* within */ another */ rounds"),
        ("facing: E", "facing: r#E"),
        ("65", "+65"),
        ("65", "6_5"),
        ("65", "+0x41"),
        ("65", "0o101"),
        ("65", "0b100_0001"),
        ("65", "65u16"),
        ("65", "0x41_i8"),
        ("65", "b'A'"),
        ("65", r"b'\x41'"),
        ("65", "Some(65)"),
        ("é", r"\xc3\xa9"),
        ("é", r"\u{e9}"),
        ("é", r"e\u{301}"),
        ("Caf", r"\x43af"),
        (" Noir", " \\\n    Noir"),
        (" Noir", " \\\r\n\tNoir"),
        ("\"Café Noir\"", "r##\"Café Noir\"##"),
    ] {
        let text = PLAIN.replacen(plain, other, 1);
        assert_is_ron(other, &text);
        let level = level::parse("other", &text).unwrap_or_else(|problems| panic!("{problems}"));
        assert_eq!(meaning(level), expected, "{other}");
    }
}

#[test]
fn a_lone_byte_is_still_read_as_latin_1() {
    let level = level::parse("old", &PLAIN.replace('é', r"\xe9")).unwrap();
    assert_eq!(level.name(), "Café Noir");
}

fn check_folder(folder: &Path) -> usize {
    let check = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => check_folder(&path),
        path if path.extension().is_some_and(|ending| ending == "ron") => {
            assert_is_ron(&path.to_string_lossy(), &fs::read_to_string(&path).unwrap());
            1
        }
        _ => 0,
    };
    fs::read_dir(folder).unwrap().map(check).sum()
}

#[test]
fn every_file_that_is_shipped_is_valid_for_ron() {
    for folder in ["assets", "levels", "tests/rules"] {
        assert!(check_folder(in_checkout(folder).as_ref()) > 0, "{folder}");
    }
}

#[test]
fn a_generated_level_is_valid_for_ron() {
    let folder = tempfile::tempdir().unwrap();
    for seed in 1..=12 {
        let file = folder.path().join(format!("{seed}.ron"));
        let ran =
            ramrod(&["generate", "--seed", &seed.to_string(), "-o", file.to_str().unwrap()], "");
        assert_eq!(ran.status, 0, "{}", ran.err);
    }
    assert_eq!(check_folder(folder.path()), 12);
}
