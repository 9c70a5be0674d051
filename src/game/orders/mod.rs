//! How a person gives an order. Clicks and keys become [`Intent`]s, which edit a [`Draft`]. The rules
//! turn the draft into a [`Proposal`], which the board and the cards show, and only a confirmation
//! sends it.

mod click;
mod draft;
mod follow_up;
mod intent;
mod options;
mod plan;
mod prompt;
mod proposal;
mod prospects;
mod tool;
mod undo;

use bevy::prelude::*;

pub(super) use draft::Draft;
pub(crate) use intent::Intent;
pub(super) use options::styles;
pub(super) use plan::{Plan, worth_of};
pub(super) use prompt::Prompt;
use prompt::is_spent;
pub(super) use proposal::{Proposal, Propose};
pub(super) use prospects::Prospects;
pub(super) use tool::{ActionSlot, Tool, aimed_at};
pub(super) use undo::{Revise, redo_steps, undo_target};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((prompt::plugin, intent::plugin, proposal::plugin, undo::plugin));
}
