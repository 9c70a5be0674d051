//! A battle's record: undo, saves and replays are all one list of decisions and their dice.

mod carry;
mod crash;
mod disk;
mod entry;
mod format;
mod history;
mod migrate;
mod patch;
mod portable;
mod reopen;
mod report;
mod review;
mod save_file;
mod save_folder;
mod seal;
mod series;
mod snapshot;
mod stored;
#[cfg(test)]
mod tests;

pub(crate) use crash::{Crash, cause_of};
pub(crate) use disk::was_interrupted;
pub(crate) use entry::{MOST_TIES, OpenEntry, ties};
pub(crate) use format::{Body, Players, Save, SaveError, Summary};
pub(crate) use history::{Irrevocable, Moment, Record};
pub(crate) use portable::{PortableBattle, PortableLevel, PortableRecord};
pub(crate) use report::{BattleReport, Downfall, RollTotals};
pub(crate) use review::Mistake;
pub(crate) use save_file::SaveFile;
pub(crate) use save_folder::{ListedSave, SaveFolder};
pub(crate) use seal::{SaveKind, Sealed, kind_of_save, unseal, unseal_bytes};
pub(crate) use series::{SaveReason, Series};

use stored::Stored;
