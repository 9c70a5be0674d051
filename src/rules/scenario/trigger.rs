//! Rule 12.2: a trigger joins a cause to results. Causes are noted as they occur, and the results
//! follow once the step or roll in hand is settled. Each fires at most once for an order.

use std::sync::Arc;

use crate::rules::{
    Band, Battle, ClockId, DeedKind, Ending, Event, Harm, HarmSource, LineId, Referee, Round, Side,
    Space, Spread, Tile, UnitId, Verdict, Zone,
};

pub(crate) const MOST_TRIGGERS: usize = 128;

#[derive(Clone, Debug)]
pub(crate) struct LevelTrigger {
    pub cause: TriggerCause,
    pub actions: Vec<TriggerAction>,
    /// The place of an earlier trigger, which must have fired before the cause counts.
    pub after: Option<usize>,
    /// Once any of these has fired, this one never will.
    pub until: TriggerSet,
}

/// A trigger's cause.
#[derive(Clone, Debug)]
pub(crate) enum TriggerCause {
    Filled(ClockId),
    Round { first: Round, every: Option<u16> },
    Entered { zone: Zone, by: TriggerSubject, repeat: bool },
    Falls(UnitId),
    Did { deed_kind: DeedKind, by: TriggerSubject, band: Option<Band>, repeat: bool },
}

/// Whose entering or deed counts.
#[derive(Clone, Copy, Debug)]
pub(crate) enum TriggerSubject {
    Anyone,
    Side(Side),
    Unit(UnitId),
}

/// One of a trigger's results.
#[derive(Clone, Debug)]
pub(crate) enum TriggerAction {
    Victory(Option<Side>, Option<LineId>),
    Reinforce(Vec<UnitId>),
    Terrain(Zone, Tile),
    Spread(Spread),
    Harm(Zone, Harm),
    Smoke(Zone),
    Start(ClockId),
    Story(LineId),
}

/// Something that a trigger may be waiting for.
#[derive(Clone, Copy)]
pub(in crate::rules) enum TriggerEvent {
    Filled(ClockId),
    RoundBegan(Round),
    Moved { unit: UnitId, from: Space, to: Space },
    Fell(UnitId),
    Did { unit: UnitId, deed_kind: DeedKind, band: Option<Band> },
}

/// Some of a level's triggers, by their places in its list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TriggerSet(u128);

impl TriggerSet {
    pub fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub fn insert(&mut self, index: usize) {
        self.0 |= 1 << index;
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn meets(self, other: Self) -> bool {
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
        )
    }
}

impl Battle {
    /// Whether the cause of the trigger at `index` has occurred, or still could as things stand.
    pub(super) fn may_yet_fire(&self, index: usize) -> bool {
        let progress = &self.flow.progress;
        let has_anyone = |side| self.able_of(side).next().is_some();
        let trigger = &self.level.scenario.triggers[index];
        let could_occur = match trigger.cause {
            // Its round may have gone by while it waited.
            TriggerCause::Round { first, every: None } if trigger.after.is_some() => {
                self.flow.round < first
            }
            TriggerCause::Round { .. } => self.flow.round < self.level.last_round,
            TriggerCause::Falls(unit)
            | TriggerCause::Entered { by: TriggerSubject::Unit(unit), .. }
            | TriggerCause::Did { by: TriggerSubject::Unit(unit), .. } => self.unit(unit).is_able(),
            TriggerCause::Entered { by: TriggerSubject::Side(side), .. }
            | TriggerCause::Did { by: TriggerSubject::Side(side), .. } => has_anyone(side),
            TriggerCause::Entered { .. } | TriggerCause::Did { .. } => true,
            TriggerCause::Filled(id) if self.dial(id).marked == self.level.clock(id).segments => {
                false
            }
            TriggerCause::Filled(id) => {
                let clock = self.level.clock(id);
                let rounds_left = self.level.last_round.0 - self.flow.round.0;
                let has_time = u16::from(clock.segments - self.dial(id).marked) <= rounds_left;
                clock.task.as_ref().map_or(has_time, |task| task.side.is_none_or(has_anyone))
            }
        };
        let could_be_armed = || {
            !progress.spent.meets(trigger.until)
                && trigger.after.is_none_or(|earlier| {
                    progress.spent.contains(earlier) || self.may_yet_fire(earlier)
                })
        };
        progress.due.contains(index)
            || could_occur && !progress.spent.contains(index) && could_be_armed()
    }

    /// Whether `trigger`'s `after` has fired, and nothing in its `until` has.
    pub(in crate::rules) fn is_armed(&self, trigger: &LevelTrigger) -> bool {
        let spent = self.flow.progress.spent;
        trigger.after.is_none_or(|earlier| spent.contains(earlier)) && !spent.meets(trigger.until)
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
            (&TriggerCause::Filled(wanted), TriggerEvent::Filled(clock)) => wanted == clock,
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

    /// The fallen say nothing, but for last words as they fall.
    fn can_be_spoken(&self, line: LineId, index: usize) -> bool {
        let cause = &self.level.scenario.triggers[index].cause;
        self.level.line(line).speaker.is_none_or(|speaker| {
            !self.unit(speaker).has_fallen() || self.is_cause(cause, TriggerEvent::Fell(speaker))
        })
    }

    pub(crate) fn is_among(&self, unit: UnitId, subject: TriggerSubject) -> bool {
        match subject {
            TriggerSubject::Anyone => true,
            TriggerSubject::Side(side) => self.side_of(unit) == Some(side),
            TriggerSubject::Unit(wanted) => wanted == unit,
        }
    }
}

impl Referee<'_> {
    pub fn fire_triggers(&mut self) {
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
            trigger.actions.iter().for_each(|action| self.run_trigger_action(action, index));
        }
    }

    /// One result of the trigger at `index`.
    pub(in crate::rules) fn run_trigger_action(&mut self, action: &TriggerAction, index: usize) {
        match action {
            &TriggerAction::Victory(winner, why) => {
                self.flow.progress.decree.get_or_insert(Verdict::new(winner, Ending::Decree(why)));
            }
            TriggerAction::Reinforce(units) => {
                for &unit in units {
                    if !self.is_hidden(unit, index) {
                        self.reinforce(unit);
                    }
                }
            }
            TriggerAction::Terrain(zone, tile) => {
                self.change_terrain(zone.spaces().collect(), *tile)
            }
            TriggerAction::Spread(spread) => self.spread(spread),
            TriggerAction::Harm(zone, harm) => {
                self.harm_area(*harm, HarmSource::Scene, |space| zone.contains(space))
            }
            TriggerAction::Smoke(zone) => self.raise_smoke(zone.spaces().collect()),
            &TriggerAction::Start(clock) => self.start_clock(clock),
            &TriggerAction::Story(line) if self.can_be_spoken(line, index) => {
                self.tell(Event::Story(line))
            }
            TriggerAction::Story(_) => {}
        }
    }
}
