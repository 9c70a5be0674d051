//! `ramrod generate`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, output::write_level};
use crate::{
    level::SETTINGS,
    notation::find,
    random,
    rules::Side,
    skirmish::{Battlefield, MapSize, Price, Recipe, hires},
};

#[derive(clap::Args)]
pub(super) struct GenerateArgs {
    /// The same seed makes the same level [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// farmland, quay, town, deck or fort [default: by the seed]
    #[arg(long, value_name = "S", value_parser = setting)]
    setting: Option<&'static str>,
    /// small, medium, large, or columns and rows such as 24x16
    #[arg(long, value_name = "SIZE", default_value = "medium")]
    size: MapSize,
    /// What each side's force may cost [default: by the size]
    #[arg(long, value_name = "N", value_parser = purse)]
    points: Option<Price>,
    /// Where to write it [default: standard output]
    #[arg(short, long, value_name = "FILE.ron")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

fn setting(name: &str) -> Result<&'static str, String> {
    find(name, SETTINGS.map(|setting| (setting, setting)))
        .ok_or_else(|| format!("the settings are: {}", SETTINGS.join(", ")))
}

fn purse(points: &str) -> Result<Price, String> {
    let least = hires()[0].price;
    points.parse().ok().map(Price).filter(|&purse| purse >= least).ok_or_else(|| {
        format!("give a whole number from {least}, the price of the cheapest, to {}", u16::MAX)
    })
}

impl GenerateArgs {
    pub fn run(self) -> Result<(), Failure> {
        let (seed, size) = (self.seed.unwrap_or_else(random::fresh_seed), self.size);
        let setting = self.setting.unwrap_or(SETTINGS[(seed % SETTINGS.len() as u64) as usize]);
        let purse = self.points.unwrap_or(size.usual_purse());
        let field = Battlefield::new(Recipe { seed, setting, size, purse });
        let text = field.text(&Side::BOTH.map(|side| field.force(side)));
        match self.output {
            Some(path) => write_level(&path, text.as_bytes(), self.force),
            None => Ok(io::stdout().write_all(text.as_bytes())?),
        }
    }
}
