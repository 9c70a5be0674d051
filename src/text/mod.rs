//! Typed refusals, events and causes, in a player's words. The words are in `assets/text/`.

mod bands;
mod card;
mod catalogue;
mod events;
mod fates;
mod modules;
mod objectives;
mod perils;
mod plain;
mod ready_log;
mod refusals;
mod scenario;
mod status;
mod terms;

pub use events::event;
pub use refusals::refusal;
pub use terms::Named;

pub(crate) use bands::{BandRow, rolls};
pub(crate) use card::{StakesCard, percent};
pub(crate) use catalogue::{bundle_of, look_up, say};
pub(crate) use events::{Prominence, deed, prominence, sentence};
pub(crate) use fates::{Fate, call_out, fates};
pub(crate) use modules::ploy_gist;
pub(crate) use objectives::{
    headway, listed, objective, terms_of_battle, time_limit, why_ended, winner,
};
pub(crate) use perils::{peril, peril_heading};
pub(crate) use plain::{Plain, is_control, plain, plain_path};
pub(crate) use ready_log::ReadyLog;
pub(crate) use scenario::{clock_reading, clock_task, impact, upon_the_board};
pub(crate) use status::{Status, statuses};
pub(crate) use terms::{capitalised, cause, decision, ready_action, signed, trigger};
