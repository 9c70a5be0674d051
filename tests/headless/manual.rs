//! The manual is true: its examples load, its tutorial can be followed, and it gives every field.

mod bots;
mod examples;
mod reference;
mod starter;
mod tutorial;

use std::{fs, path::Path};

use super::Ran;

const STARTER: &str = include_str!("../../assets/starter.ron");

/// A file of the checkout, with plain line endings.
fn page(path: impl AsRef<Path>) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The language and the text of each fenced block.
fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')).collect()
}

/// The starting level, with `fields` added to it.
fn starter_with(fields: &str) -> String {
    let (level, _) = STARTER.rsplit_once(')').unwrap();
    format!("{level}{fields}\n)")
}

/// Runs `ramrod` in `folder`, so that it names files as the manual does.
fn ramrod_in(folder: &Path, arguments: &[&str]) -> Ran {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ramrod"));
    let output = command.current_dir(folder).args(arguments).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

/// Runs `command` on a file that holds `text`.
fn run_on(command: &str, name: &str, text: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    ramrod_in(folder.path(), &[command, name])
}
