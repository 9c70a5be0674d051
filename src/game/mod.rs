//! The game as a player sees it: the window, its screens, the board and the panels round it.
//!
//! Nothing here changes the battle. Players and bots send orders to [`crate::ecs`], and what it
//! reports is queued and shown a beat at a time.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use ramrod::{editor::EditorPlugin, game::{GamePlugin, default_plugins}};
//!
//! App::new().add_plugins((default_plugins(), GamePlugin::default(), EditorPlugin)).run();
//! ```

mod audio;
mod autosave;
pub(crate) mod board;
#[cfg(target_family = "wasm")]
pub(crate) mod browser;
mod campaign;
mod crash;
mod dropped_files;
pub(crate) mod file_watcher;
mod hint;
mod hud;

mod lessons;
pub(crate) mod library;
pub(crate) mod notice;
mod opponent;
pub(crate) mod orders;

mod painting;
mod playback;
mod probe;
pub(crate) mod reload;
mod replay;
pub(crate) mod screens;
mod seats;
mod settings;
pub(crate) mod sharing;
mod speaker;
mod start;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod texture_cache;
mod thinking;
mod window;

use std::{path::PathBuf, sync::Arc};

use bevy::{app::Plugins, prelude::*};
use bevy_ecs_tilemap::TilemapPlugin;

use crate::{
    ai::Grade,
    ecs::{BattlePlugin, Enforce},
    level,
    record::{Players, SaveFolder},
    rules::{Level, Modules, Side},
    text::say,
    ui::{self, FrameSystems},
};
use lessons::Lessons;
use library::Library;
use screens::{EditorRequest, Screen};
use settings::SettingsFile;
pub(crate) use start::Start;

pub use playback::Shown;
pub use window::default_plugins;

/// A battle to be fought: where, by whom, and with what dice.
#[derive(Resource, Clone)]
pub(crate) struct BattleSetup {
    pub level: Arc<Level>,
    /// Those that the players have chosen in place of the level's own.
    pub modules: Option<Modules>,
    pub bots: Players,
    pub seed: u64,
}

impl BattleSetup {
    pub const USUAL_PLAYERS: Players = [None, Some(Grade::Veteran)];

    /// A person against the usual opponent, with new dice.
    fn usual(level: Arc<Level>) -> Self {
        Self { level, modules: None, bots: Self::USUAL_PLAYERS, seed: crate::random::fresh_seed() }
    }

    fn modules_in_play(&self) -> Modules {
        self.modules.unwrap_or(self.level.modules())
    }

    fn is_human(&self, side: Side) -> bool {
        self.bots[side.index()].is_none()
    }

    /// The sides whose secrets may be shown. Two people at one screen are shown neither's.
    fn viewers(&self) -> Vec<Side> {
        let are_both_human = Side::BOTH.into_iter().all(|side| self.is_human(side));
        if are_both_human { Vec::new() } else { self.followed_sides() }
    }

    /// The sides that people play, or both if the battle is only watched.
    fn followed_sides(&self) -> Vec<Side> {
        let is_followed = |&side: &Side| self.is_human(side) || !self.is_human(side.enemy());
        Side::BOTH.into_iter().filter(is_followed).collect()
    }
}

/// What the window opens on.
#[derive(Clone, Default)]
pub(crate) enum FirstScreen {
    #[default]
    Title,
    /// With the level's file, to read it again when it is saved.
    Battle(Start, Option<PathBuf>),
    Editor(EditorRequest),
}

/// The whole game but for the [editor](crate::editor::EditorPlugin). Add it after [`default_plugins`].
///
/// By default it opens at the title screen. It keeps saves and settings in the player's usual folders.
#[derive(Default)]
pub struct GamePlugin(pub(crate) FirstScreen);

impl GamePlugin {
    /// Opens straight onto a battle. A side with no [`Grade`] is played by a person.
    pub fn battle(level: Level, bots: [Option<Grade>; 2], seed: u64) -> Self {
        let setup = BattleSetup { level: level.into(), modules: None, bots, seed };
        Self(FirstScreen::Battle(Start::Fresh(setup), None))
    }
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        let levels = level::usual_folder();
        let drafts = levels.as_ref().map(|levels| levels.with_file_name("drafts"));
        let (saves, settings) = (SaveFolder::usual(), SettingsFile::usual_path());
        if !app.is_plugin_added::<TilemapPlugin>() {
            app.add_plugins(TilemapPlugin);
        }
        assemble(app, UserFolders { saves, settings, levels, drafts }, self.0.clone());
        app.add_plugins(speaker::plugin);
    }
}

/// Opens the window, and runs until it is closed.
pub(crate) fn run<M>(plugins: impl Plugins<M>) -> Result<(), String> {
    match window::open()?.add_plugins(plugins).run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(say!("window-crashed")),
    }
}

/// Where the player's files go, if anywhere.
#[derive(Resource)]
pub(crate) struct UserFolders {
    saves: Option<SaveFolder>,
    settings: Option<PathBuf>,
    pub levels: Option<PathBuf>,
    /// The editor's unsaved work.
    pub drafts: Option<PathBuf>,
}

/// Adds the game to an app that has Bevy's own plugins.
fn assemble(app: &mut App, home: UserFolders, opening: FirstScreen) {
    const BUILT_IN: &str = "the tests load every built-in level";
    let (first_screen, setup, named) = match opening {
        FirstScreen::Title => (Screen::Title, None, None),
        FirstScreen::Editor(request) => {
            app.insert_resource(request);
            (Screen::Editor, None, None)
        }
        FirstScreen::Battle(start, file) => {
            let setup = start.setup();
            let named = file.map(|file| (file, Arc::clone(&setup.level)));
            app.insert_resource(start);
            (Screen::Starting, Some(setup), named)
        }
    };
    let library = Library::new(named).expect(BUILT_IN);
    let first_level = || Arc::clone(library.levels().next().expect(BUILT_IN));
    let setup = setup.unwrap_or_else(|| BattleSetup::usual(first_level()));

    let (file, settings) = SettingsFile::open(home.settings.clone());
    app.insert_resource(library)
        .insert_resource(Lessons::built_in().expect(BUILT_IN))
        .insert_resource(autosave::Saves(home.saves.clone()))
        .insert_resource(home)
        .insert_resource(file)
        .insert_resource(settings)
        .insert_resource(setup)
        .insert_state(first_screen)
        .configure_sets(
            Update,
            (
                FrameSystems::Listen,
                FrameSystems::Order,
                Enforce,
                FrameSystems::Play,
                FrameSystems::Preview,
                FrameSystems::Draw,
            )
                .chain(),
        )
        .add_plugins((
            BattlePlugin,
            ui::plugin,
            (window::plugin, settings::plugin, audio::plugin),
            texture_cache::plugin,
            (notice::plugin, sharing::plugin),
            screens::plugin,
            (start::plugin, autosave::plugin, replay::plugin, lessons::plugin, campaign::plugin),
            (file_watcher::plugin, library::plugin, dropped_files::plugin, reload::plugin),
            playback::plugin,
            (seats::plugin, opponent::plugin, hint::plugin),
            orders::plugin,
            board::plugin,
            hud::plugin,
            (probe::plugin, crash::plugin),
        ));
}
