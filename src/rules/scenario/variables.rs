//! Rule 12.9: flags and counters, which let a level remember what has happened.

use crate::rules::{Battle, Event, Level, Referee};

pub(crate) const MOST_FLAGS: usize = 64;
pub(crate) const MOST_COUNTERS: usize = 16;
pub(crate) const HIGHEST_COUNT: u16 = 999;

/// One of a level's flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlagId(pub(crate) u8);

/// One of a level's counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CounterId(pub(crate) u8);

#[derive(Clone, Debug)]
pub(crate) struct FlagSheet {
    pub id: String,
    pub starts_set: bool,
    /// Whether a campaign gives it its value, and takes that back after the battle.
    pub is_shared: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct CounterSheet {
    pub id: String,
    pub start: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FlagSet(u64);

impl FlagSet {
    pub fn contains(self, flag: FlagId) -> bool {
        self.0 >> flag.0 & 1 == 1
    }

    pub fn put(&mut self, flag: FlagId, is_set: bool) {
        self.0 = self.0 & !(1 << flag.0) | u64::from(is_set) << flag.0;
    }
}

impl Level {
    pub(crate) fn flags(&self) -> impl Iterator<Item = (FlagId, &FlagSheet)> + Clone {
        (0..).map(FlagId).zip(&self.scenario.flags)
    }

    pub(crate) fn flag(&self, flag: FlagId) -> &FlagSheet {
        &self.scenario.flags[usize::from(flag.0)]
    }

    pub(crate) fn counter(&self, counter: CounterId) -> &CounterSheet {
        &self.scenario.counters[usize::from(counter.0)]
    }
}

impl Battle {
    pub(crate) fn is_set(&self, flag: FlagId) -> bool {
        self.flow.progress.flags.contains(flag)
    }

    pub(crate) fn count(&self, counter: CounterId) -> u16 {
        self.flow.progress.counts[usize::from(counter.0)]
    }
}

impl Referee<'_> {
    pub(super) fn set_flag(&mut self, flag: FlagId, is_set: bool) {
        if self.is_set(flag) != is_set {
            self.flow.progress.flags.put(flag, is_set);
            self.tell(Event::FlagChanged { flag, is_set });
        }
    }

    pub(super) fn add_to(&mut self, counter: CounterId, amount: i16) {
        let count = self.count(counter).saturating_add_signed(amount).min(HIGHEST_COUNT);
        self.flow.progress.counts[usize::from(counter.0)] = count;
        self.tell(Event::Counted { counter, count });
    }
}
