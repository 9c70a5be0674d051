//! Ramrod is a black-powder skirmish tactics game. This library is the whole of it, and what is
//! public is enough to load a level, fight it, and write a bot.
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
    not(feature = "gui"),
    allow(
        dead_code,
        unused_imports,
        reason = "only the window uses some items; the full build checks them"
    )
)]

// Each floor imports only from those after it.
pub mod cli;

#[cfg(feature = "gui")]
mod editor;

#[cfg(feature = "gui")]
mod game;

pub mod ecs;

mod art;

mod sound;

mod rulebook;

mod import;

mod skirmish;

mod sim;

mod campaign;

mod record;

pub mod ai;

mod manuscript;

pub mod level;

pub mod notation;

pub mod text;

mod seed;

pub mod rules;
