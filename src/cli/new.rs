//! `ramrod new`

use std::path::{Path, PathBuf};

use super::{Failure, output, report};
use crate::{
    level::{self, in_quotes},
    text::capitalised,
};

const STARTER: &str = include_str!("../../assets/starter.ron");
const STARTER_NAME: &str = "The Crossing";
/// The most characters that a level's name may have.
const LONGEST_NAME: usize = 100;

#[derive(clap::Args)]
pub(super) struct New {
    /// The level to write, such as my-level.ron
    file: PathBuf,
    /// Copy this level, comments and all: a path, or the name of a built-in level
    #[arg(long, value_name = "LEVEL")]
    from: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl New {
    pub fn run(self) -> Result<(), Failure> {
        let bytes = match &self.from {
            Some(original) => {
                let source = level::find(original)?;
                level::parse(&source.name, &source.text)?;
                source.to_bytes()
            }
            None => {
                let [old, new] = [STARTER_NAME, &title(&self.file)].map(in_quotes);
                STARTER.replacen(&old, &new, 1).into_bytes()
            }
        };
        output::write_level(&self.file, &bytes, self.force)?;

        let name = self.file.to_string_lossy().replace(char::is_control, "?");
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_./\\:".contains(letter);
        let file = if name.chars().all(is_plain) { name } else { format!("\"{name}\"") };
        report(format_args!("Wrote {file}. Open it in a text editor, and then:"));
        for (command, does) in [
            ("check", "finds its faults"),
            ("play", "plays it, and reloads it when you save"),
            ("edit", "opens it in the level editor"),
            ("sim", "says which side wins, and how often"),
        ] {
            report(format_args!("  ramrod {command:<5} {file}   {does}"));
        }
        Ok(())
    }
}

/// `old-mill.ron` is "Old Mill".
fn title(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let is_gap =
        |letter: char| "-_".contains(letter) || letter.is_whitespace() || letter.is_control();
    let words: Vec<_> =
        stem.split(is_gap).filter(|word| !word.is_empty()).map(capitalised).collect();
    match words.is_empty() {
        true => STARTER_NAME.to_owned(),
        false => words.join(" ").chars().take(LONGEST_NAME).collect(),
    }
}
