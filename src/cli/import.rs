//! `ramrod import`

use std::path::{Path, PathBuf};

use super::{Failure, complain, output, report};
use crate::{
    import::{self, Mapping, Meaning, Options},
    level::{self, Source},
    rules::Side,
};

#[derive(clap::Args)]
pub(super) struct ImportArgs {
    /// An orthogonal Tiled map (.tmx, .tmj or .json)
    file: PathBuf,
    /// The level to write
    #[arg(short, long, value_name = "FILE.ron", value_parser = level_path)]
    output: PathBuf,
    /// The terrain for tiles (17, 3,8-12 or TILESET:4), or for a class, a layer or another name, as
    /// in Fringe=tree; `none` leaves them out. May be repeated
    #[arg(long, value_name = "KEY=TERRAIN")]
    terrain: Vec<Mapping>,
    /// The terrain where no tile is drawn [default: open]
    #[arg(long, value_name = "TERRAIN")]
    empty: Option<Meaning>,
    /// Read hidden layers and objects too
    #[arg(long)]
    hidden: bool,
    /// The Tiled project that has the map's classes and enums [default: the nearest to the map]
    #[arg(long, value_name = "FILE")]
    project: Option<PathBuf>,
    /// Replace the level, if it exists
    #[arg(long)]
    force: bool,
}

/// With `--force`, a slip could otherwise put the level in the place of the map.
fn level_path(name: &str) -> Result<PathBuf, String> {
    let is_ron = Path::new(name).extension().is_some_and(|end| end.eq_ignore_ascii_case("ron"));
    is_ron.then(|| name.into()).ok_or_else(|| "the level's name must end in .ron".to_owned())
}

impl ImportArgs {
    pub fn run(self) -> Result<(), Failure> {
        let options = Options {
            mappings: self.terrain,
            empty: self.empty,
            reads_hidden: self.hidden,
            project: self.project,
        };
        let (text, guesses) = import::import(&self.file, &options)
            .map_err(|fault| Failure::Other(fault.to_string()))?;
        let name = self.output.to_string_lossy();
        let (level, warnings) = level::proofread(&Source::from_bytes(&name, text.as_bytes())?)?;
        output::write_level(&self.output, text.as_bytes(), self.force)?;

        let [first, second] = Side::BOTH
            .map(|side| format!("{} {}", level.units_of(side).count(), level.side_id(side)));
        let (columns, rows) = (level.board().columns(), level.board().rows());
        report(format_args!("{name}: {columns}×{rows} spaces, {first} against {second}{guesses}"))?;
        if !warnings.is_empty() {
            complain(format_args!("\n{warnings}"));
        }
        Ok(())
    }
}
