//! `ramrod play`, `ramrod watch`, `ramrod edit`, and `ramrod` alone: the commands that open a window.

use std::path::PathBuf;

use super::{
    Failure,
    players::{modules, players},
    starting_point::StartingPoint,
};
use crate::{record::Players, rules::Modules};

#[derive(clap::Args)]
pub(super) struct PlayArgs {
    /// A path, or the name of a built-in level
    #[arg(required_unless_present = "resume")]
    level: Option<PathBuf>,
    /// Go on with a saved battle, in place of LEVEL
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "seed", "battle", "flags"])]
    resume: Option<PathBuf>,
    #[command(flatten)]
    start: StartingPoint,
    /// Who plays each side: human, random, recruit, veteran, captain or marshal
    /// [default: human,veteran, or as saved]
    #[arg(long, value_name = "A,B", value_parser = players)]
    players: Option<Players>,
    /// The seed for the dice [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Options, Strain, Momentum or none [default: the level's own]
    #[arg(long, value_name = "M,…", value_parser = modules, conflicts_with = "resume")]
    modules: Option<Modules>,
}

#[derive(clap::Args)]
pub(super) struct WatchArgs {
    /// A save's path, or its name in the folder of saves
    file: PathBuf,
}

#[derive(clap::Args)]
pub(super) struct EditArgs {
    /// A level's path, which need not exist yet, or the name of a built-in level to copy
    file: Option<PathBuf>,
}

#[cfg(feature = "gui")]
mod window {
    use super::*;
    use crate::{
        cli::open_save,
        editor,
        game::{self, BattleSetup, FirstScreen, Start, screens::EditorRequest},
    };

    impl PlayArgs {
        pub fn run(self) -> Result<(), Failure> {
            let players = self.players;
            if let Some(file) = self.resume {
                let mut save = open_save(&file)?;
                save.players = players.unwrap_or(save.players);
                return open(FirstScreen::Battle(Start::Resume(Box::new(save), None), None));
            }
            let path = self.level.unwrap_or_default();
            let setup = BattleSetup {
                level: self.start.load(&path)?.into(),
                modules: self.modules,
                bots: players.unwrap_or(BattleSetup::USUAL_PLAYERS),
                seed: self.seed.unwrap_or_else(crate::random::fresh_seed),
            };
            open(FirstScreen::Battle(
                Start::Fresh(setup),
                self.start.is_plain(&path).then_some(path),
            ))
        }
    }

    impl WatchArgs {
        pub fn run(self) -> Result<(), Failure> {
            open(FirstScreen::Battle(Start::Watch(Box::new(open_save(&self.file)?)), None))
        }
    }

    impl EditArgs {
        pub fn run(self) -> Result<(), Failure> {
            let request = self.file.map_or(EditorRequest::New, EditorRequest::File);
            editor::check(&request)?;
            open(FirstScreen::Editor(request))
        }
    }

    pub fn open(opening: FirstScreen) -> Result<(), Failure> {
        game::run((game::GamePlugin(opening), editor::EditorPlugin)).map_err(Failure::Other)
    }
}

#[cfg(feature = "gui")]
pub(super) fn title_screen() -> Result<(), Failure> {
    window::open(crate::game::FirstScreen::Title)
}

#[cfg(not(feature = "gui"))]
impl EditArgs {
    pub fn run(self) -> Result<(), Failure> {
        title_screen()
    }
}

#[cfg(not(feature = "gui"))]
impl WatchArgs {
    pub fn run(self) -> Result<(), Failure> {
        title_screen()
    }
}

#[cfg(not(feature = "gui"))]
impl PlayArgs {
    pub fn run(self) -> Result<(), Failure> {
        title_screen()
    }
}

#[cfg(not(feature = "gui"))]
pub(super) fn title_screen() -> Result<(), Failure> {
    let why = "this build has no window; play in text with `ramrod run LEVEL`, \
               or build with the `gui` feature";
    use clap::{CommandFactory, error::ErrorKind};
    super::Cli::command().error(ErrorKind::InvalidSubcommand, why).exit()
}
