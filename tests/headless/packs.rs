//! `ramrod pack` and `ramrod install`, and playing from a pack.

use std::{fs, path::Path};

use crate::{Ran, ramrod};

fn pack(folder: &Path, to: &Path) -> Ran {
    let [folder, to] = [folder, to].map(|path| path.to_str().unwrap());
    ramrod(&["pack", folder, "--author", "Ana Ferro", "--version", "1.2", "-o", to], "")
}

#[test]
fn a_pack_plays_as_its_folder_does() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pass.ramrod");
    assert_eq!(pack(Path::new("levels/verrin"), &path).status, 0);
    let play = |level: &str| {
        let ran = ramrod(&["run", level, "--seed", "3", "--json"], "ai veteran\n".repeat(30));
        assert_eq!(ran.status, 0, "{}", ran.err);
        ran.out
    };
    let within = path.join("verrin-redoubt");
    assert_eq!(play(within.to_str().unwrap()), play("levels/verrin/03-verrin-redoubt.ron"));
    assert!(ramrod(&["campaign", path.to_str().unwrap()], "").out.contains("Ilse Varga"));
}

#[test]
fn a_folder_with_an_error_is_not_packed() {
    let folder = tempfile::tempdir().unwrap();
    let road = fs::read_to_string("levels/verrin/01-verrin-road.ron").unwrap();
    fs::write(folder.path().join("road.ron"), road).unwrap();
    let path = folder.path().join("road.ramrod");
    let ran = pack(folder.path(), &path);
    assert!(ran.status == 1 && !path.exists());
    assert!(ran.err.contains("there is no faction `verrin-rangers`"), "{}", ran.err);
}

#[test]
fn a_damaged_pack_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pass.ramrod");
    pack(Path::new("levels/verrin"), &path);
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    let ran = ramrod(&["check", path.to_str().unwrap()], "");
    assert_eq!(ran.status, 1);
    assert!(ran.err.contains("pass.ramrod") && ran.err.contains("damaged"), "{}", ran.err);
}

#[cfg(target_os = "linux")]
#[test]
fn installing_a_pack_again_replaces_it_and_nothing_else() {
    let home = tempfile::tempdir().unwrap();
    let (path, levels) = (home.path().join("pass.ramrod"), home.path().join("ramrod/levels"));
    pack(Path::new("levels/verrin"), &path);
    fs::create_dir_all(&levels).unwrap();
    fs::write(levels.join("pass.ramrod"), "another's").unwrap();
    for _ in 0..2 {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ramrod"));
        let output = command.env("XDG_DATA_HOME", home.path()).arg("install").arg(&path).unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains("verrin 1.2, by Ana Ferro"));
    }
    assert_eq!(fs::read_dir(&levels).unwrap().count(), 2);
    assert_eq!(fs::read_to_string(levels.join("pass.ramrod")).unwrap(), "another's");
}
