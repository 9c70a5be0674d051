//! `ramrod generate`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{
    Failure,
    output::{write_level, write_levels},
};
use crate::{
    level::SETTINGS,
    notation::find,
    random,
    rules::Side,
    skirmish::{Battlefield, MapSize, Mission, Price, Recipe, hires, new_road},
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("written").multiple(true))]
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
    /// What both sides fight for: hold, raid, escort, sabotage or escape
    #[arg(long, value_name = "KIND", default_value = "hold", value_parser = mission)]
    objective: Mission,
    /// Make a whole campaign, in a folder of its own
    #[arg(long, conflicts_with_all = ["setting", "size", "points", "objective"], group = "written")]
    campaign: bool,
    /// The level's file, or the campaign's folder [default: standard output, or road-SEED]
    #[arg(short, long, value_name = "PATH", group = "written")]
    output: Option<PathBuf>,
    /// Replace the files if they exist
    #[arg(long, requires = "written")]
    force: bool,
}

fn setting(name: &str) -> Result<&'static str, String> {
    find(name, SETTINGS.map(|setting| (setting, setting)))
        .ok_or_else(|| format!("the settings are: {}", SETTINGS.join(", ")))
}

fn mission(name: &str) -> Result<Mission, String> {
    find(name, Mission::ALL.map(|mission| (mission.name(), mission))).ok_or_else(|| {
        format!("the objectives are: {}", Mission::ALL.map(Mission::name).join(", "))
    })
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
        if self.campaign {
            return self.write_campaign(seed);
        }
        let setting = self.setting.unwrap_or(SETTINGS[(seed % SETTINGS.len() as u64) as usize]);
        let purse = self.points.unwrap_or(size.usual_purse());
        let field =
            Battlefield::new(Recipe { seed, setting, size, purse, mission: self.objective });
        let text = field.text(&Side::BOTH.map(|side| field.force(side)));
        match self.output {
            Some(path) => write_level(&path, text.as_bytes(), self.force),
            None => Ok(io::stdout().write_all(text.as_bytes())?),
        }
    }

    fn write_campaign(self, seed: u64) -> Result<(), Failure> {
        let (road, folder) =
            (new_road(seed), self.output.unwrap_or_else(|| format!("road-{seed}").into()));
        crate::platform::files::create_dir_all(&folder).map_err(|error| {
            Failure::Other(format!("{}: the folder cannot be made: {error}", folder.display()))
        })?;
        let campaign = folder.join("campaign.ron");
        let levels =
            road.levels.into_iter().map(|(name, text)| (folder.join(format!("{name}.ron")), text));
        write_levels(
            &Vec::from_iter(levels.chain([(campaign.clone(), road.campaign)])),
            self.force,
        )?;
        Ok(writeln!(io::stdout(), "{}", campaign.display())?)
    }
}
