//! `ramrod new`

use std::path::PathBuf;

use super::{Failure, output, report};
use crate::{level, text::plain_path};

#[derive(clap::Args)]
pub(super) struct NewArgs {
    /// The level to write, such as my-level.ron
    file: PathBuf,
    /// Copy this level, comments and all: a path, or the name of a built-in level
    #[arg(long, value_name = "LEVEL")]
    from: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl NewArgs {
    pub fn run(self) -> Result<(), Failure> {
        let bytes = match &self.from {
            Some(original) => {
                let source = level::find(original)?;
                level::from_source(&source)?;
                source.to_bytes()
            }
            None => level::starter(Some(&self.file)).to_bytes(),
        };
        output::write_level(&self.file, &bytes, self.force)?;

        let name = plain_path(&self.file);
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_./\\:".contains(letter);
        let file = if name.chars().all(is_plain) { name } else { format!("\"{name}\"") };
        report(format_args!("Wrote {file}. Open it in a text editor, and then:"))?;
        for (command, does) in [
            ("check", "finds its faults"),
            ("play", "plays it, and reloads it when you save"),
            ("edit", "opens it in the level editor"),
            ("sim", "says which side wins, and how often"),
        ] {
            report(format_args!("  ramrod {command:<5} {file}   {does}"))?;
        }
        Ok(())
    }
}
