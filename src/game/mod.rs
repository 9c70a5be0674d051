//! What is seen: the window, its screens, the board and the panels round it.
//!
//! Nothing here changes the battle. Players and bots send orders to [`crate::ecs`], and what it
//! reports is queued and shown a beat at a time by [`playback`].

mod audio;
mod board;
mod gallery;
mod hint;
mod hud;
mod input;
mod keeping;
mod lessons;
mod notice;
mod opponent;
mod orders;
mod pacing;
mod playback;
mod probe;
mod replay;
mod screens;
mod seats;
mod settings;
mod start;
#[cfg(test)]
mod tests;
mod theme;
mod window;

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use crate::{
    ai::Grade,
    ecs::{BattlePlugin, Enforce},
    record::{Players, Shelf},
    rules::{Level, Side},
    text::say,
};
pub(crate) use lessons::{Lesson, Lessons};
use screens::Screen;
use settings::SettingsFile;
pub(crate) use start::Start;

/// A battle to be fought: where, by whom, and with what dice.
#[derive(Resource, Clone)]
pub(crate) struct Fixture {
    pub level: Arc<Level>,
    pub bots: Players,
    pub seed: u64,
}

impl Fixture {
    pub const USUAL_PLAYERS: Players = [None, Some(Grade::Veteran)];

    fn is_human(&self, side: Side) -> bool {
        self.bots[side.index()].is_none()
    }
}

/// The levels that the player can choose from.
#[derive(Resource)]
struct Levels(Vec<Arc<Level>>);

/// The parts of a frame, in order. [`Enforce`] comes between `Order` and `Play`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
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

/// Opens the window at the title screen, or straight into a battle, and runs until it is closed.
pub(crate) fn run(
    levels: Vec<Arc<Level>>,
    lessons: Lessons,
    start: Option<Start>,
) -> Result<(), String> {
    let mut app = window::open()?;
    let home = Home { saves: Shelf::usual(), settings: SettingsFile::usual_path() };
    assemble(&mut app, home, levels, lessons, start)?;
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(say!("window-crashed")),
    }
}

/// Where the player's files go, if anywhere.
struct Home {
    saves: Option<Shelf>,
    settings: Option<PathBuf>,
}

/// Adds the game to an app that has Bevy's own plugins.
fn assemble(
    app: &mut App,
    home: Home,
    mut levels: Vec<Arc<Level>>,
    lessons: Lessons,
    start: Option<Start>,
) -> Result<(), String> {
    let first_screen = if start.is_some() { Screen::Starting } else { Screen::Title };
    let usual = || {
        Some(Fixture {
            level: levels.first()?.clone(),
            bots: Fixture::USUAL_PLAYERS,
            seed: crate::seed::fresh(),
        })
    };
    let fixture = start
        .as_ref()
        .map(Start::fixture)
        .or_else(usual)
        .ok_or_else(|| say!("window-no-levels"))?;
    if let Some(Start::Fresh(Fixture { level: named, .. })) = &start {
        match levels.iter_mut().find(|level| level.name == named.name) {
            Some(same) => *same = Arc::clone(named),
            None => levels.push(Arc::clone(named)),
        }
    }

    let (file, settings) = SettingsFile::open(home.settings);
    start.into_iter().for_each(|start| _ = app.insert_resource(start));
    app.insert_resource(Levels(levels))
        .insert_resource(lessons)
        .insert_resource(keeping::Saves(home.saves))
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
            (start::plugin, keeping::plugin, replay::plugin, lessons::plugin),
            playback::plugin,
            (seats::plugin, opponent::plugin, hint::plugin),
            orders::plugin,
            board::plugin,
            hud::plugin,
            probe::plugin,
        ));
    Ok(())
}
