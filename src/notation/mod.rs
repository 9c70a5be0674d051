//! Orders to and from text, and the battle as JSON.

mod accents;
mod events;
mod modules;
mod names;
mod read;
mod scenario;
mod state;
pub(crate) mod state_format;
mod write;

pub use read::{Unreadable, read_order};
pub use state::state;
pub use write::write_order;

pub(crate) use accents::{composed, is_accent};
pub(crate) use events::{event, forecast, perils};
pub(crate) use modules::read_modules;
pub(crate) use names::{find, nearest, quoted, same_id, same_name};
pub(crate) use read::{Words, uncommented};
pub(crate) use scenario::{ENDINGS, SpaceListLayout, named_runs};
pub(crate) use state::{reaction as reaction_word, state_in_runs};
pub(crate) use write::keyword;
