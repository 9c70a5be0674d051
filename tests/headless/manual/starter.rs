//! `ramrod new`, and the level that it writes.

use std::fs;

use super::{STARTER, page, ramrod_in, run_on};

#[test]
fn a_new_level_is_named_after_its_file_and_has_no_warning() {
    let (folder, long) = (tempfile::tempdir().unwrap(), "x".repeat(120));
    for (file, name) in [
        ("old-mill.ron", "Old Mill"),
        ("le pont_d'été.ron", "Le Pont D'été"),
        ("--.ron", "The Crossing"),
        (&long, &format!("X{}", &long[..99])),
    ] {
        let ran = ramrod_in(folder.path(), &["new", "--", file]);
        assert!(ran.status == 0 && ran.out.contains("ramrod check"), "{}", ran.err);
        assert_eq!(ramrod::level::load(folder.path().join(file)).unwrap().name(), name);
        assert_eq!(ramrod_in(folder.path(), &["check", "--", file]).err, "");
    }
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.ron");
    fs::write(&path, "my work").unwrap();
    let ran = ramrod_in(folder.path(), &["new", "mine.ron"]);
    assert!(ran.status == 1 && ran.err.contains("--force"), "{}", ran.err);
    assert_eq!(fs::read_to_string(&path).unwrap(), "my work");
    assert_eq!(ramrod_in(folder.path(), &["new", "mine.ron", "--force"]).status, 0);
    assert_eq!(ramrod::level::load(path).unwrap().name(), "Mine");
}

#[test]
fn a_copy_is_exact_and_only_of_a_sound_level() {
    let folder = tempfile::tempdir().unwrap();
    let copy = |from: &str| {
        let status = ramrod_in(folder.path(), &["new", "copy.ron", "--from", from]).status;
        let text = fs::read_to_string(folder.path().join("copy.ron")).ok();
        let _ = fs::remove_file(folder.path().join("copy.ron"));
        (status, text)
    };
    let marked = format!("\u{FEFF}{}", STARTER.replace('\n', "\r\n"));
    fs::write(folder.path().join("marked.ron"), &marked).unwrap();
    fs::write(folder.path().join("faulty.ron"), "(version: 1)").unwrap();
    assert_eq!(copy("marked.ron"), (0, Some(marked)));
    assert_eq!(copy("toll-gate"), (0, Some(page("levels/01-toll-gate.ron"))));
    assert_eq!(copy("faulty.ron"), (1, None));
    assert_eq!(copy("tol-gate"), (1, None));
}

#[test]
fn the_starters_examples_load_whichever_of_them_are_uncommented() {
    let fields = ["objectives", "clocks", "triggers"];
    for chosen in 0..1 << fields.len() {
        let mut level = STARTER.to_owned();
        for (_, field) in fields.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1) {
            let comment = format!("// {field}: ");
            assert!(level.contains(&comment), "{field}");
            level = level.replace(&comment, &comment[3..]);
        }
        let ran = run_on("check", "level.ron", &level);
        assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    }
}

#[test]
fn the_starter_names_every_profile() {
    for profile in
        super::reference::choices(r#"neutrals: [(id: "n", at: "A3", facing: N, profile: ?)]"#)
    {
        assert!(STARTER.contains(&format!(" {profile}")), "{profile}");
    }
}
