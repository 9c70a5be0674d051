//! `ramrod sim`

mod crash;

use std::{
    io::{self, Write},
    num::NonZeroU8,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Failure, figures,
    output::{check_picture, png_path},
    players::{grades, modules},
    progress,
    starting_point::StartingPoint,
};
use crate::{
    ai::{Grade, Habit, Habits},
    art,
    level::{self, Problems},
    notation::find,
    platform::{files, files::write_whole},
    rules::{Level, Modules},
    sim::Match,
};

#[derive(clap::Args)]
pub(super) struct SimArgs {
    /// Paths, or the names of built-in levels. A campaign stands for each of its battles
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    #[command(flatten)]
    start: StartingPoint,
    /// Two of random, recruit, veteran, captain and marshal
    #[arg(long, value_name = "A,B", default_value = "veteran,veteran", value_parser = grades)]
    players: [Grade; 2],
    /// How many games in all, spread over the levels
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The first seed. Each game takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Play each seed twice, once from each side
    #[arg(long)]
    swap: bool,
    /// Options, Strain, Momentum or none [default: the level's own]
    #[arg(long, value_name = "M,…", value_parser = modules)]
    modules: Option<Modules>,
    /// The second player does without these habits, such as `help` or `cover`
    #[arg(long, value_name = "HABIT,…", value_delimiter = ',', value_parser = habit)]
    without: Vec<Habit>,
    /// The second player takes none of a module's options, but to change weapons
    #[arg(long)]
    abstain: bool,
    /// The first player's units fight only from where they stand
    #[arg(long)]
    still: bool,
    /// Draw where units fought and fell
    #[arg(long, value_name = "FILE.png", value_parser = png_path)]
    heatmap: Option<PathBuf>,
    /// Replace the heat map's file, even if it is not a picture that Ramrod made
    #[arg(long, requires = "heatmap")]
    force: bool,
    /// How many cores to use [default: all]
    #[arg(long, value_name = "N")]
    cores: Option<NonZeroU8>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn load_all(levels: &[PathBuf]) -> Result<Vec<Arc<Level>>, Problems> {
    levels.iter().map(|level| level::load(level).map(Arc::new)).collect()
}

fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::Other(format!("{}: the heat map cannot be written: {cause}", path.display()))
}

fn habit(name: &str) -> Result<Habit, String> {
    let names: Vec<_> = Habit::named().map(|(name, _)| name).collect();
    find(name, Habit::named()).ok_or_else(|| format!("the habits are: {}", names.join(", ")))
}

impl SimArgs {
    fn denied(&self) -> Habits {
        self.without.iter().copied().chain(self.abstain.then_some(Habit::Ploys)).collect()
    }
    pub fn run(self) -> Result<(), Failure> {
        let Self { players, games, seed, swap, still, .. } = self;
        let mut levels = Vec::new();
        for path in &self.levels {
            levels.extend(
                self.start
                    .load_each(path)?
                    .into_iter()
                    .map(|it| Level::played_with(it.into(), self.modules)),
            );
        }
        let contest = Match { levels, players, games, seed, swap, without: self.denied(), still };
        // Before the games, which may take hours.
        if let Some(path) = &self.heatmap {
            check_picture(path, self.force)?;
            files::try_writing(path).map_err(|error| unwritable(path, error))?;
        }
        let cores = rayon::ThreadPoolBuilder::new()
            .num_threads(self.cores.map_or(0, |cores| cores.get().into()));
        let (cores, bar) = (cores.build().map_err(io::Error::other)?, progress(games));
        let tally = self.naming_any_crash(|| cores.install(|| contest.play(|| bar.inc(1))));
        bar.finish_and_clear();

        let drawn = self.heatmap.as_deref().map_or(Ok(()), |path| {
            let maps = contest
                .levels
                .iter()
                .zip(&tally.levels)
                .map(|(level, tally)| (&**level, &tally.heat));
            let png = art::heat_map(maps).ok_or_else(|| unwritable(path, "it is too large"))?;
            write_whole(path, &png).map_err(|error| unwritable(path, error))
        });
        let mut out = io::stdout().lock();
        match self.json {
            true => writeln!(out, "{}", figures::as_json(&contest, &tally))?,
            false => figures::write(&mut out, &contest, &tally)?,
        }
        drawn
    }
}
