//! Rule 12.2: a trigger joins a cause to results. Causes are noted as they occur, and the results
//! follow once the step or roll in hand is settled. Each fires at most once for an order.

use std::sync::Arc;

use super::{
    Band, Battle, ClockId, Doing, Ending, Event, Harm, HarmSource, LineId, Round, Side, Space,
    Spread, Tile, UnitId, Verdict, Zone, step::Referee,
};

pub(crate) const MOST_TRIGGERS: usize = 128;

#[derive(Clone, Debug)]
pub(crate) struct LevelTrigger {
    pub occasion: Occasion,
    pub upshots: Vec<Upshot>,
    /// The place of an earlier trigger, which must have fired before the cause counts.
    pub after: Option<usize>,
    /// Once any of these has fired, this one never will.
    pub until: TriggerSet,
}

/// A trigger's cause.
#[derive(Clone, Debug)]
pub(crate) enum Occasion {
    Filled(ClockId),
    Round { first: Round, every: Option<u16> },
    Entered { zone: Zone, by: Doer, repeat: bool },
    Falls(UnitId),
    Did { doing: Doing, by: Doer, band: Option<Band>, repeat: bool },
}

/// Whose entering or deed counts.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Doer {
    Anyone,
    Side(Side),
    Unit(UnitId),
}

/// One of a trigger's results.
#[derive(Clone, Debug)]
pub(crate) enum Upshot {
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
pub(super) enum Happening {
    Filled(ClockId),
    RoundBegan(Round),
    Moved { unit: UnitId, from: Space, to: Space },
    Fell(UnitId),
    Did { unit: UnitId, doing: Doing, band: Option<Band> },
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

impl Occasion {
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
        let could_occur = match trigger.occasion {
            // Its round may have gone by while it waited.
            Occasion::Round { first, every: None } if trigger.after.is_some() => {
                self.flow.round < first
            }
            Occasion::Round { .. } => self.flow.round < self.level.last_round,
            Occasion::Falls(unit)
            | Occasion::Entered { by: Doer::Unit(unit), .. }
            | Occasion::Did { by: Doer::Unit(unit), .. } => self.unit(unit).is_able(),
            Occasion::Entered { by: Doer::Side(side), .. }
            | Occasion::Did { by: Doer::Side(side), .. } => has_anyone(side),
            Occasion::Entered { .. } | Occasion::Did { .. } => true,
            Occasion::Filled(id) if self.dial(id).marked == self.level.clock(id).segments => false,
            Occasion::Filled(id) => {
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
    pub(super) fn is_armed(&self, trigger: &LevelTrigger) -> bool {
        let spent = self.flow.progress.spent;
        trigger.after.is_none_or(|earlier| spent.contains(earlier)) && !spent.meets(trigger.until)
    }

    /// Makes due each trigger that was waiting for this.
    pub(super) fn note(&mut self, happening: Happening) {
        let mut due = self.flow.progress.due;
        for (index, trigger) in self.level.scenario.triggers.iter().enumerate() {
            let progress = &self.flow.progress;
            let is_live = !progress.spent.contains(index) && !progress.fired.contains(index);
            if is_live && self.is_occasion(&trigger.occasion, happening) && self.is_armed(trigger) {
                due.insert(index);
            }
        }
        self.flow.progress.due = due;
    }

    pub(super) fn is_occasion(&self, occasion: &Occasion, happening: Happening) -> bool {
        match (occasion, happening) {
            (&Occasion::Filled(wanted), Happening::Filled(clock)) => wanted == clock,
            (&Occasion::Falls(wanted), Happening::Fell(unit)) => wanted == unit,
            (&Occasion::Round { first, every }, Happening::RoundBegan(round)) => {
                let since = round.0.checked_sub(first.0);
                since.is_some_and(|since| every.map_or(since, |every| since % every) == 0)
            }
            (Occasion::Entered { zone, by, .. }, Happening::Moved { unit, from, to }) => {
                self.is_among(unit, *by)
                    && self.unit(unit).is_able()
                    && zone.contains(to)
                    && !zone.contains(from)
            }
            (
                &Occasion::Did { doing: wanted, by, band: only, .. },
                Happening::Did { unit, doing, band },
            ) => wanted == doing && self.is_among(unit, by) && (only.is_none() || only == band),
            _ => false,
        }
    }

    pub(crate) fn is_among(&self, unit: UnitId, doer: Doer) -> bool {
        match doer {
            Doer::Anyone => true,
            Doer::Side(side) => self.side_of(unit) == Some(side),
            Doer::Unit(wanted) => wanted == unit,
        }
    }
}

impl Referee<'_> {
    pub(super) fn fire_triggers(&mut self) {
        while let Some(index) = self.flow.progress.due.pop_first() {
            let level = Arc::clone(&self.level);
            let trigger = &level.scenario.triggers[index];
            // One that was due at the same moment may have called it off.
            if !self.is_armed(trigger) {
                continue;
            }
            self.flow.progress.fired.insert(index);
            if !trigger.occasion.repeats() {
                self.flow.progress.spent.insert(index);
            }
            trigger.upshots.iter().for_each(|upshot| self.bring_about(upshot));
        }
    }

    pub(super) fn bring_about(&mut self, upshot: &Upshot) {
        match upshot {
            &Upshot::Victory(winner, why) => {
                self.flow.progress.decree.get_or_insert(Verdict::new(winner, Ending::Decree(why)));
            }
            Upshot::Reinforce(units) => units.iter().for_each(|&unit| self.reinforce(unit)),
            Upshot::Terrain(zone, tile) => self.change_terrain(zone.spaces().collect(), *tile),
            Upshot::Spread(spread) => self.spread(spread),
            Upshot::Harm(zone, harm) => {
                self.harm_area(*harm, HarmSource::Scene, |space| zone.contains(space))
            }
            Upshot::Smoke(zone) => self.raise_smoke(zone.spaces().collect()),
            &Upshot::Start(clock) => self.start_clock(clock),
            &Upshot::Story(line) => self.tell(Event::Story(line)),
        }
    }
}
