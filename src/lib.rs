//! Ramrod is a black-powder skirmish tactics game. This library is the whole of it, and what is
//! public is enough to load a level, fight it, write a bot, and add to the real game. The package's
//! `examples/` folder has a bot, an observer and a panel.
//!
//! ```
//! use ramrod::ai::{Bot, Grade};
//! use ramrod::rules::{Battle, Dice};
//!
//! let level = ramrod::level::load("toll-gate")?;
//! let (mut battle, mut dice) = (Battle::new(level.into()), Dice::seeded(7));
//! let mut bot = Bot::new(Grade::Veteran, 7);
//! let mut events = Vec::new();
//!
//! battle.roll_initiative(&mut dice, &mut events);
//! while let Some(order) = bot.decide(&battle) {
//!     battle.step(&order, &mut dice, &mut events)?;
//! }
//! assert!(battle.verdict().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(
    any(not(feature = "gui"), target_family = "wasm"),
    allow(
        dead_code,
        unused_imports,
        reason = "only the window or the commands use some items; the full build checks them"
    )
)]

// Each module imports only from those after it.
#[cfg(not(target_family = "wasm"))]
pub mod cli;

#[cfg(target_family = "wasm")]
pub mod web;

#[cfg(feature = "gui")]
pub mod editor;

#[cfg(feature = "gui")]
pub mod game;

#[cfg(feature = "gui")]
mod ui;

pub mod ecs;

mod art;

mod sound;

mod rulebook;

#[cfg(not(target_family = "wasm"))]
mod import;

mod skirmish;

mod sim;

mod campaign;

mod advice;

mod link;

mod record;

pub mod ai;

pub mod level;

mod platform;

pub mod notation;

pub mod text;

mod random;

pub mod rules;
