//! Typed refusals, events and causes, in a player's words. The words are in `assets/text/`.

mod card;
mod catalogue;
mod events;
mod fates;
mod refusals;
mod status;
mod terms;

pub use events::event;
pub use refusals::refusal;

pub(crate) use card::{BandRow, Card, peril};
pub(crate) use catalogue::{look_up, say};
pub(crate) use events::{Prominence, deed, prominence};
pub(crate) use fates::{Fate, call_out, fates};
pub(crate) use status::{Status, statuses};
pub(crate) use terms::{Named, capitalised, decision, ready_action, signed, trigger, verdict};
