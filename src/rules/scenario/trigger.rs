//! Rule 12.2: a trigger joins a cause to results. Causes are noted as they occur, and the results
//! follow once the step or roll in hand is settled. Each fires at most once for an order.

use std::sync::Arc;

use crate::rules::{
    Band, Battle, ClockId, Condition, DeedKind, Event, Load, LootId, Referee, Requirement, Round,
    Side, Space, TriggerAction, UnitId, WorkingKind, Zone,
};

pub(crate) const MOST_TRIGGERS: usize = 128;

#[derive(Clone, Debug)]
pub(crate) struct LevelTrigger {
    /// What a designer would know it by.
    pub label: String,
    pub cause: TriggerCause,
    pub actions: Vec<TriggerAction>,
    /// The place of an earlier trigger, which must have fired before the cause counts.
    pub after: Option<usize>,
    /// Once any of these has fired, this one never will.
    pub until: TriggerSet,
    /// It ignores its cause while this is false.
    pub only_if: Requirement,
}

/// A trigger's cause.
#[derive(Clone, Debug)]
pub(crate) enum TriggerCause {
    Filled {
        clock: ClockId,
        repeat: bool,
    },
    Round {
        first: Round,
        every: Option<u16>,
    },
    Entered {
        zone: Zone,
        by: TriggerSubject,
        repeat: bool,
    },
    Falls(UnitId),
    Did {
        deed_kind: DeedKind,
        by: TriggerSubject,
        band: Option<Band>,
        repeat: bool,
    },
    /// Its condition becomes this bad, or worse.
    Hurt(UnitId, Condition),
    Handled {
        what: Handling,
        by: TriggerSubject,
        repeat: bool,
    },
    Seen(TriggerSubject),
    Once(Requirement),
}

/// Something of the level's that a combatant can lay hands on.
#[derive(Clone, Debug)]
pub(crate) enum Handling {
    Door(Zone),
    Loot(LootId),
    Working(WorkingKind),
}

/// Whose entering or deed counts.
#[derive(Clone, Copy, Debug)]
pub(crate) enum TriggerSubject {
    Anyone,
    Side(Side),
    Unit(UnitId),
}

/// Something that a trigger may be waiting for.
#[derive(Clone, Copy)]
pub(in crate::rules) enum TriggerEvent<'a> {
    Seen(UnitId),
    Told(&'a Event),
    Filled(ClockId),
    RoundBegan(Round),
    Moved { unit: UnitId, from: Space, to: Space },
    Fell(UnitId),
    Did { unit: UnitId, deed_kind: DeedKind, band: Option<Band> },
}

/// Some of a level's triggers, by their places in its list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TriggerSet(u128);

impl FromIterator<usize> for TriggerSet {
    fn from_iter<All: IntoIterator<Item = usize>>(all: All) -> Self {
        Self(all.into_iter().fold(0, |set, index| set | 1 << index))
    }
}

impl TriggerSet {
    pub fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub fn insert(&mut self, index: usize) {
        self.0 |= 1 << index;
    }

    pub fn without(self, index: usize) -> Self {
        Self(self.0 & !(1 << index))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop_first())
    }

    fn pop_first(&mut self) -> Option<usize> {
        let first = (!self.is_empty()).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(first as usize)
    }
}

impl TriggerCause {
    pub fn repeats(&self) -> bool {
        matches!(
            self,
            Self::Round { every: Some(_), .. }
                | Self::Entered { repeat: true, .. }
                | Self::Did { repeat: true, .. }
                | Self::Handled { repeat: true, .. }
                | Self::Filled { repeat: true, .. }
        )
    }

    /// Whether every event must be looked at for it.
    pub fn awaits_events(&self) -> bool {
        matches!(self, Self::Did { .. } | Self::Hurt(..) | Self::Handled { .. } | Self::Once(_))
    }
}

impl Battle {
    /// Whether `trigger`'s `after` has fired, nothing in its `until` has, and its `only_if` holds.
    pub(crate) fn is_armed(&self, trigger: &LevelTrigger) -> bool {
        let spent = self.flow.progress.spent;
        trigger.after.is_none_or(|earlier| spent.contains(earlier))
            && !spent.meets(trigger.until)
            && self.meets(&trigger.only_if)
    }

    /// Makes due each trigger that was waiting for this.
    pub(in crate::rules) fn note(&mut self, trigger_event: TriggerEvent) {
        let mut due = self.flow.progress.due;
        for (index, trigger) in self.level.scenario.triggers.iter().enumerate() {
            let progress = &self.flow.progress;
            let is_live = !progress.spent.contains(index) && !progress.fired.contains(index);
            if is_live && self.is_cause(&trigger.cause, trigger_event) && self.is_armed(trigger) {
                due.insert(index);
            }
        }
        self.flow.progress.due = due;
    }

    pub(in crate::rules) fn is_cause(
        &self,
        cause: &TriggerCause,
        trigger_event: TriggerEvent,
    ) -> bool {
        match (cause, trigger_event) {
            (TriggerCause::Once(requirement), _) => self.meets(requirement),
            (&TriggerCause::Filled { clock: wanted, .. }, TriggerEvent::Filled(clock)) => {
                wanted == clock
            }
            (&TriggerCause::Seen(by), TriggerEvent::Seen(unit)) => self.is_among(unit, by),
            (&TriggerCause::Hurt(wanted, least), TriggerEvent::Told(event)) => {
                event.unit() == Some(wanted) && self.unit(wanted).condition >= least
            }
            (TriggerCause::Handled { what, by, .. }, TriggerEvent::Told(event)) => {
                what.is_told_by(event) && event.unit().is_some_and(|unit| self.is_among(unit, *by))
            }
            (&TriggerCause::Falls(wanted), TriggerEvent::Fell(unit)) => wanted == unit,
            (&TriggerCause::Round { first, every }, TriggerEvent::RoundBegan(round)) => {
                let since = round.0.checked_sub(first.0);
                since.is_some_and(|since| every.map_or(since, |every| since % every) == 0)
            }
            (TriggerCause::Entered { zone, by, .. }, TriggerEvent::Moved { unit, from, to }) => {
                self.is_among(unit, *by)
                    && self.unit(unit).is_able()
                    && zone.contains(to)
                    && !zone.contains(from)
            }
            (
                &TriggerCause::Did { deed_kind: wanted, by, band: only, .. },
                TriggerEvent::Did { unit, deed_kind, band },
            ) => wanted == deed_kind && self.is_among(unit, by) && (only.is_none() || only == band),
            _ => false,
        }
    }

    pub(crate) fn is_among(&self, unit: UnitId, subject: TriggerSubject) -> bool {
        match subject {
            TriggerSubject::Anyone => true,
            TriggerSubject::Side(side) => self.side_of(unit) == Some(side),
            TriggerSubject::Unit(wanted) => wanted == unit,
        }
    }
}

impl Handling {
    fn is_told_by(&self, event: &Event) -> bool {
        match (self, *event) {
            (Self::Door(zone), Event::DoorSwung { space, open, .. }) => {
                open && zone.contains(space)
            }
            (&Self::Loot(loot), Event::TookUp { load, .. }) => load == Load::Loot(loot),
            (&Self::Working(kind), Event::WorkingUsed { working, .. }) => kind == working,
            _ => false,
        }
    }
}

impl Referee<'_> {
    /// Notes whatever `event` is a cause of.
    #[cold]
    pub(in crate::rules) fn note_event(&mut self, event: &Event) {
        self.note_deeds(event);
        self.note(TriggerEvent::Told(event));
        self.keep_watch(event);
    }

    #[inline]
    pub fn fire_triggers(&mut self) {
        if !self.flow.progress.due.is_empty() {
            self.fire_due_triggers();
        }
    }

    fn fire_due_triggers(&mut self) {
        while let Some(index) = self.flow.progress.due.pop_first() {
            let level = Arc::clone(&self.level);
            let trigger = &level.scenario.triggers[index];
            // One that was due at the same moment may have called it off.
            if !self.is_armed(trigger) {
                continue;
            }
            self.flow.progress.fired.insert(index);
            if !trigger.cause.repeats() {
                self.flow.progress.spent.insert(index);
            }
            self.witness_trigger(index);
            trigger.actions.iter().for_each(|action| self.run_trigger_action(action, index));
        }
    }
}
