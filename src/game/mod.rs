//! What is seen: the window, its screens, the board and the panels round it.
//!
//! Nothing here changes the battle. Players and bots send orders to [`crate::ecs`], and what it
//! reports is queued and shown a beat at a time by [`playback`].

mod audio;
pub(crate) mod board;
mod campaigning;
mod crash;
pub(crate) mod gallery;
mod hint;
mod hud;
pub(crate) mod input;
mod keeping;
mod lessons;
pub(crate) mod library;
pub(crate) mod lookout;
pub(crate) mod notice;
mod opponent;
pub(crate) mod orders;
pub(crate) mod pacing;
mod playback;
mod probe;
pub(crate) mod reload;
mod replay;
pub(crate) mod screens;
mod seats;
mod settings;
mod start;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod theme;
mod window;

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use crate::{
    ai::Grade,
    ecs::{BattlePlugin, Enforce},
    level::{self, Problems},
    record::{Players, Shelf},
    rules::{Level, Modules, Side},
    text::say,
};
use lessons::Lessons;
use library::Library;
use screens::{Commission, Screen};
use settings::SettingsFile;
pub(crate) use start::Start;

/// A battle to be fought: where, by whom, and with what dice.
#[derive(Resource, Clone)]
pub(crate) struct Fixture {
    pub level: Arc<Level>,
    /// Those that the players have chosen in place of the level's own.
    pub modules: Option<Modules>,
    pub bots: Players,
    pub seed: u64,
}

impl Fixture {
    pub const USUAL_PLAYERS: Players = [None, Some(Grade::Veteran)];

    fn modules_in_play(&self) -> Modules {
        self.modules.unwrap_or(self.level.modules())
    }

    fn is_human(&self, side: Side) -> bool {
        self.bots[side.index()].is_none()
    }

    /// The sides that people play, or both if the battle is only watched.
    fn followed_sides(&self) -> Vec<Side> {
        let is_followed = |&side: &Side| self.is_human(side) || !self.is_human(side.enemy());
        Side::BOTH.into_iter().filter(is_followed).collect()
    }
}

/// What the window opens on.
pub(crate) enum Opening {
    Title,
    /// With the level's file, to read it again when it is saved.
    Battle(Start, Option<PathBuf>),
    Editor(Commission),
}

/// The parts of a frame, in order. [`Enforce`] comes between `Order` and `Play`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// Turn clicks and keys into messages.
    Listen,
    /// Act on them, and send orders.
    Order,
    /// Show the next beat, or find who must decide next.
    Play,
    /// Work out what the order being drafted would do.
    Preview,
    /// Bring sprites and panels up to date.
    Draw,
}

/// Opens the window, and runs until it is closed. `editor` is the plugin for [`Screen::Editor`].
pub(crate) fn run(opening: Opening, editor: fn(&mut App)) -> Result<(), String> {
    let mut app = window::open()?;
    let levels = level::usual_folder();
    let drafts = levels.as_ref().map(|levels| levels.with_file_name("drafts"));
    let home = Home { saves: Shelf::usual(), settings: SettingsFile::usual_path(), levels, drafts };
    assemble(&mut app, home, opening)?;
    match app.add_plugins(editor).run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(say!("window-crashed")),
    }
}

/// Where the player's files go, if anywhere.
#[derive(Resource)]
pub(crate) struct Home {
    saves: Option<Shelf>,
    settings: Option<PathBuf>,
    pub levels: Option<PathBuf>,
    /// The editor's unsaved work.
    pub drafts: Option<PathBuf>,
}

/// Adds the game to an app that has Bevy's own plugins.
fn assemble(app: &mut App, home: Home, opening: Opening) -> Result<(), String> {
    let unsound = |problems: Problems| problems.to_string();
    let (first_screen, fixture, named) = match opening {
        Opening::Title => (Screen::Title, None, None),
        Opening::Editor(commission) => {
            app.insert_resource(commission);
            (Screen::Editor, None, None)
        }
        Opening::Battle(start, file) => {
            let fixture = start.fixture();
            let named = file.map(|file| (file, Arc::clone(&fixture.level)));
            app.insert_resource(start);
            (Screen::Starting, Some(fixture), named)
        }
    };
    let library = Library::new(named).map_err(unsound)?;
    let usual = || {
        let level = Arc::clone(library.levels().next()?);
        Some(Fixture {
            level,
            modules: None,
            bots: Fixture::USUAL_PLAYERS,
            seed: crate::seed::fresh(),
        })
    };
    let fixture = fixture.or_else(usual).ok_or_else(|| say!("window-no-levels"))?;

    let (file, settings) = SettingsFile::open(home.settings.clone());
    app.insert_resource(library)
        .insert_resource(Lessons::built_in().map_err(unsound)?)
        .insert_resource(keeping::Saves(home.saves.clone()))
        .insert_resource(home)
        .insert_resource(file)
        .insert_resource(settings)
        .insert_resource(fixture)
        .insert_state(first_screen)
        .configure_sets(
            Update,
            (Stage::Listen, Stage::Order, Enforce, Stage::Play, Stage::Preview, Stage::Draw)
                .chain(),
        )
        .add_plugins((
            BattlePlugin,
            theme::plugin,
            input::plugin,
            (window::plugin, pacing::plugin, settings::plugin, audio::plugin),
            gallery::plugin,
            notice::plugin,
            screens::plugin,
            (start::plugin, keeping::plugin, replay::plugin, lessons::plugin, campaigning::plugin),
            (lookout::plugin, library::plugin, reload::plugin),
            playback::plugin,
            (seats::plugin, opponent::plugin, hint::plugin),
            orders::plugin,
            board::plugin,
            hud::plugin,
            (probe::plugin, crash::plugin),
        ));
    Ok(())
}
