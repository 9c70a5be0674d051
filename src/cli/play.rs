//! `ramrod play`, and `ramrod` alone: the commands that open a window.

use std::path::PathBuf;

use super::Failure;
use crate::{ai::Grade, notation::quoted};

#[derive(clap::Args)]
pub(super) struct Play {
    /// A path, or the name of a built-in level
    level: PathBuf,
    /// Who plays each side: human, random or veteran
    #[arg(long, value_name = "A,B", default_value = "human,veteran", value_parser = players)]
    players: Players,
    /// The seed for the dice [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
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
impl Play {
    pub fn run(self) -> Result<(), Failure> {
        let fixture = crate::game::Fixture {
            level: crate::level::load(&self.level)?.into(),
            bots: self.players.0,
            seed: self.seed.unwrap_or_else(crate::seed::fresh),
        };
        open(Some(fixture))
    }
}

#[cfg(feature = "gui")]
pub(super) fn title_screen() -> Result<(), Failure> {
    open(None)
}

#[cfg(feature = "gui")]
fn open(fixture: Option<crate::game::Fixture>) -> Result<(), Failure> {
    let levels = crate::level::built_in()?.into_iter().map(|(_, level)| level.into());
    crate::game::run(levels.collect(), fixture).map_err(Failure::Other)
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
