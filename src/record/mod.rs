//! A battle's record: undo, saves and replays are all one list of decisions and their dice.

mod carry;
mod crash;
mod disk;
mod entry;
mod format;
mod history;
mod patch;
mod reopen;
mod report;
mod review;
mod seal;
mod shelf;
mod snapshot;
#[cfg(test)]
mod tests;

pub(crate) use crash::{Crash, cause_of, scratch_folder};
pub(crate) use disk::{check_replaceable, far_end, set_aside, was_interrupted, write_whole};
pub(crate) use entry::{MOST_TIES, ties};
pub(crate) use format::{Body, Players, Save, SaveError, Summary};
pub(crate) use history::{Irrevocable, Moment, Record};
pub(crate) use report::{Luck, Report};
pub(crate) use review::Mistake;
pub(crate) use seal::{Contents, seal, unseal};
pub(crate) use shelf::{Kept, Listed, Series, Shelf};
