//! What is seen: the window, its screens, the board and the panels round it.
//!
//! Nothing here changes the battle. Players and bots send orders to [`crate::ecs`], and what it
//! reports is queued and shown a beat at a time by [`playback`].

mod board;
mod gallery;
mod hud;
mod input;
mod opponent;
mod orders;
mod pacing;
mod playback;
mod probe;
mod screens;
mod theme;
mod window;

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    ai::Grade,
    ecs::{BattlePlugin, Enforce},
    rules::{Level, Side},
};
use screens::Screen;

/// A battle to be fought: where, by whom, and with what dice.
#[derive(Resource, Clone)]
pub(crate) struct Fixture {
    pub level: Arc<Level>,
    /// The AI that plays each side, or `None` for a person.
    pub bots: [Option<Grade>; 2],
    pub seed: u64,
}

impl Fixture {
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

/// Opens the window at the title screen, or straight into `fixture`, and runs until it is closed.
pub(crate) fn run(mut levels: Vec<Arc<Level>>, fixture: Option<Fixture>) -> Result<(), String> {
    let first_screen = if fixture.is_some() { Screen::Battle } else { Screen::Title };
    let usual = || {
        Some(Fixture {
            level: levels.first()?.clone(),
            bots: [None, Some(Grade::Veteran)],
            seed: crate::seed::fresh(),
        })
    };
    let fixture = fixture.or_else(usual).ok_or("there are no levels")?;
    match levels.iter_mut().find(|level| level.name == fixture.level.name) {
        Some(same) => *same = Arc::clone(&fixture.level),
        None => levels.push(Arc::clone(&fixture.level)),
    }

    let mut app = window::open()?;
    app.insert_resource(Levels(levels))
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
            pacing::plugin,
            gallery::plugin,
            screens::plugin,
            playback::plugin,
            opponent::plugin,
            orders::plugin,
            board::plugin,
            hud::plugin,
            probe::plugin,
        ));
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the window closed with an error".to_owned()),
    }
}
