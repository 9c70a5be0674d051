//! `ramrod render`

use std::path::PathBuf;

use super::{Failure, output, progress, report};
use crate::{
    art::{ExportedPng, MapExport, SPACE_PIXELS},
    level,
};

#[derive(clap::Args)]
pub(super) struct RenderArgs {
    /// A path, or the name of a built-in level
    level: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "FILE.png", value_parser = output::png_path)]
    output: PathBuf,
    /// Pixels to a space, from 8 to 400 [default: 96, or 150 in print; fewer on a large map]
    #[arg(long, value_name = "PIXELS", value_parser = space_pixels)]
    space: Option<u32>,
    /// Make a tabletop map: an inch to a space, a clear grid, heights, and no figures
    #[arg(long)]
    print: bool,
    /// Leave out the combatants
    #[arg(long)]
    no_units: bool,
    /// Draw the map alone, with no title, rulers or key
    #[arg(long)]
    bare: bool,
    /// Replace the file, even if it is not a picture that Ramrod made
    #[arg(long)]
    force: bool,
}

fn space_pixels(text: &str) -> Result<u32, String> {
    let (fewest, most) = SPACE_PIXELS.into_inner();
    let pixels = text.parse().ok().filter(|pixels| SPACE_PIXELS.contains(pixels));
    pixels.ok_or_else(|| format!("a space takes a whole number of pixels, from {fewest} to {most}"))
}

impl RenderArgs {
    pub fn run(self) -> Result<(), Failure> {
        let export = MapExport {
            space: self.space,
            is_for_print: self.print,
            has_units: !self.no_units,
            has_frame: !self.bare,
        };
        let (level, name) = (level::load(&self.level)?, self.output.display());
        output::check_picture(&self.output, self.force)?;
        let bar = progress(level.board().rows() as u64);
        let proof = export.render(level.into(), |rows| bar.inc(rows.into()));
        bar.finish_and_clear();
        let ExportedPng { png, width, height, space } = proof.map_err(|fault| {
            Failure::Other(format!("{name}: {fault}; use --space {} or less", fault.largest_space))
        })?;
        output::write(&self.output, &png)?;
        let [across, down] = [width, height].map(|pixels| f64::from(pixels) / f64::from(space));
        let on_paper = self.print.then(|| format!("; {across:.1} × {down:.1} inches on paper"));
        report(format_args!(
            "{name}: {width} × {height} pixels, {space} to a space{}",
            on_paper.unwrap_or_default()
        ))?;
        Ok(())
    }
}
