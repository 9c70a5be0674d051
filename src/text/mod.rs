//! Typed refusals, events and causes, in a player's words. The words are in `assets/text/`.

mod advice;
mod card;
mod catalogue;
mod events;
mod fates;
mod modules;
mod objectives;
mod plain;
mod refusals;
mod scene;
mod status;
mod terms;
mod vigil;

pub use events::event;
pub use refusals::refusal;

pub(crate) use advice::{hint, mistake};
pub(crate) use card::{BandRow, Card, percent, peril};
pub(crate) use catalogue::{bundle_of, look_up, say};
pub(crate) use events::{Prominence, deed, prominence, sentence};
pub(crate) use fates::{Fate, call_out, fates};
pub(crate) use modules::ploy_gist;
pub(crate) use objectives::{headway, objective, terms_of_battle, time_limit, why_ended, winner};
pub(crate) use plain::{Plain, is_control, plain, plain_path};
pub(crate) use scene::{chore, clock_reading, impact, upon_the_board};
pub(crate) use status::{Status, statuses};
pub(crate) use terms::{Named, capitalised, decision, ready_action, signed, trigger};
pub(crate) use vigil::Vigil;
