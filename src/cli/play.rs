//! `ramrod play`, `ramrod watch`, and `ramrod` alone: the commands that open a window.

use std::path::PathBuf;

use super::Failure;
use crate::{ai::Grade, notation::quoted};

#[derive(clap::Args)]
pub(super) struct Play {
    /// A path, or the name of a built-in level
    #[arg(required_unless_present = "resume")]
    level: Option<PathBuf>,
    /// Go on with a saved battle, in place of LEVEL
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "seed"])]
    resume: Option<PathBuf>,
    /// Who plays each side: human, random or veteran [default: human,veteran, or as saved]
    #[arg(long, value_name = "A,B", value_parser = players)]
    players: Option<Players>,
    /// The seed for the dice [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(clap::Args)]
pub(super) struct Watch {
    /// A save's path, or its name in the folder of saves
    file: PathBuf,
}

/// The AI that plays each side, or `None` for a person.
#[derive(Clone)]
struct Players([Option<Grade>; 2]);

fn players(pair: &str) -> Result<Players, String> {
    let player = |name: &str| match Grade::named(name.trim()) {
        None if !name.trim().eq_ignore_ascii_case("human") => {
            let grades: Vec<_> = Grade::ALL.iter().map(|grade| grade.name()).collect();
            Err(format!(
                "there is no player `{}`; there are human, {}",
                quoted(name),
                grades.join(", ")
            ))
        }
        grade => Ok(grade),
    };
    let (first, second) =
        pair.split_once(',').ok_or("name two players, such as `human,veteran`")?;
    Ok(Players([player(first)?, player(second)?]))
}

#[cfg(feature = "gui")]
mod window {
    use super::*;
    use crate::{
        cli::open_save,
        game::{self, Fixture, Start},
        level,
    };

    impl Play {
        pub fn run(self) -> Result<(), Failure> {
            let players = self.players.map(|players| players.0);
            if let Some(file) = self.resume {
                let mut save = open_save(&file)?;
                save.players = players.unwrap_or(save.players);
                return open(Start::Resume(Box::new(save), None));
            }
            open(Start::Fresh(Fixture {
                level: level::load(self.level.unwrap_or_default())?.into(),
                bots: players.unwrap_or(Fixture::USUAL_PLAYERS),
                seed: self.seed.unwrap_or_else(crate::seed::fresh),
            }))
        }
    }

    impl Watch {
        pub fn run(self) -> Result<(), Failure> {
            open(Start::Watch(Box::new(open_save(&self.file)?)))
        }
    }

    fn open(start: Start) -> Result<(), Failure> {
        show(Some(start))
    }

    pub fn show(start: Option<Start>) -> Result<(), Failure> {
        let levels = level::built_in()?.into_iter().map(|(_, level)| level.into());
        game::run(levels.collect(), start).map_err(Failure::Other)
    }
}

#[cfg(feature = "gui")]
pub(super) fn title_screen() -> Result<(), Failure> {
    window::show(None)
}

#[cfg(not(feature = "gui"))]
impl Watch {
    pub fn run(self) -> Result<(), Failure> {
        title_screen()
    }
}

#[cfg(not(feature = "gui"))]
impl Play {
    pub fn run(self) -> Result<(), Failure> {
        title_screen()
    }
}

#[cfg(not(feature = "gui"))]
pub(super) fn title_screen() -> Result<(), Failure> {
    let why = "this build has no window; play in text with `ramrod run LEVEL`, \
               or build with the `gui` feature";
    use clap::{CommandFactory, error::ErrorKind};
    super::Call::command().error(ErrorKind::InvalidSubcommand, why).exit()
}
