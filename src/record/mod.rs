//! A battle's record: undo, saves and replays are all one list of decisions and their dice.

mod carry;
mod disk;
mod entry;
mod format;
mod history;
mod patch;
mod reopen;
mod report;
mod review;
mod shelf;
mod snapshot;
#[cfg(test)]
mod tests;

pub(crate) use disk::{check_replaceable, far_end, set_aside, was_interrupted, write_whole};
pub(crate) use entry::{MOST_TIES, ties};
pub(crate) use format::{Players, Save, SaveError, Summary};
pub(crate) use history::{Irrevocable, Record};
pub(crate) use report::{Luck, Report};
pub(crate) use review::Mistake;
pub(crate) use shelf::{Kept, Listed, Series, Shelf};
