//! Rule 12.1: working on a task clock marks 1, 2 or 3 segments by Effect, and a pressure clock marks
//! itself each round. Only a trigger, or firing a cannon, rubs a mark out.

use crate::rules::{
    Battle, Capability, Danger, Deed, Direction, Effect, EffectSum, Event, Referee, Refusal, Risk,
    Side, Skill, Space, Stakes, TriggerEvent, UnitId, WorkingKind,
};

pub(crate) const MOST_CLOCKS: usize = 16;

/// One of a level's clocks.
#[derive(bevy_reflect::Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockId(pub(crate) u8);

#[derive(Clone, Debug)]
pub(crate) struct Clock {
    pub id: String,
    pub name: String,
    pub segments: u8,
    pub start: ClockState,
    /// `None` for a pressure clock.
    pub task: Option<ClockTask>,
}

/// What working on a task clock takes.
#[derive(Clone, Debug)]
pub(crate) struct ClockTask {
    pub space: Space,
    pub skill: Skill,
    pub side: Option<Side>,
    pub effect: Effect,
    /// The least that the Risk can be.
    pub risk: Risk,
    pub trained: bool,
    pub item: Option<String>,
    /// With Momentum, it can also be worked as a Minor Action.
    pub is_a_lever: bool,
    pub needs_no_roll: bool,
    /// For a cannon: the Working that it fires once the clock is full, and the way that it points.
    pub fires: Option<(WorkingKind, Direction)>,
}

/// How a clock stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ClockState {
    pub marked: u8,
    /// Whether it marks itself each round.
    pub running: bool,
}

impl Battle {
    pub(crate) fn dial(&self, clock: ClockId) -> ClockState {
        self.flow.progress.dials[usize::from(clock.0)]
    }

    pub(crate) fn is_full(&self, clock: ClockId) -> bool {
        self.dial(clock).marked >= self.level.clock(clock).segments
    }

    /// The task, if `unit` could do any of it from close enough.
    pub(crate) fn fit_for(&self, unit: UnitId, clock: ClockId) -> Result<&ClockTask, Refusal> {
        match self.qualified_for(unit, clock) {
            Ok(_) | Err(Refusal::Untrained(..) | Refusal::LacksItem(..)) if self.is_full(clock) => {
                Err(Refusal::ClockFull(clock))
            }
            answer => answer,
        }
    }

    /// Each loaded cannon that `unit` could fire from where it stands.
    pub(crate) fn cannons_of(
        &self,
        unit: UnitId,
    ) -> impl Iterator<Item = (ClockId, &ClockTask)> + Clone {
        let cannons = self
            .level
            .clocks()
            .filter(|(_, it)| it.task.as_ref().is_some_and(|it| it.fires.is_some()));
        cannons.filter(|&(clock, _)| self.is_full(clock)).filter_map(move |(clock, _)| {
            let task = self.qualified_for(unit, clock).ok()?;
            self.within_arms_reach(self.unit(unit).space, task.space).then_some((clock, task))
        })
    }

    /// The cannon that `unit` would fire, if it used `working` now.
    pub(crate) fn cannon_for(
        &self,
        unit: UnitId,
        working: WorkingKind,
    ) -> Option<(ClockId, &ClockTask)> {
        self.cannons_of(unit).find(|(_, task)| task.fires.is_some_and(|(it, _)| it == working))
    }

    pub(in crate::rules) fn is_unrolled(&self, deed: Deed) -> bool {
        let Deed::Work { clock } = deed else { return false };
        self.level.clock(clock).task.as_ref().is_some_and(|task| task.needs_no_roll)
    }

    /// The same, even if it is full.
    pub(crate) fn qualified_for(
        &self,
        unit: UnitId,
        clock: ClockId,
    ) -> Result<&ClockTask, Refusal> {
        let known = self.level.scenario.clocks.get(usize::from(clock.0)).ok_or(Refusal::Unknown)?;
        let task = known.task.as_ref().ok_or(Refusal::NotATask(clock))?;
        let sheet = self.sheet(unit);
        if task.side.is_some_and(|side| Some(side) != self.side_of(unit)) {
            Err(Refusal::NotYourTask(clock))
        } else if task.trained && sheet.kit.skills.of(task.skill) == Capability(0) {
            Err(Refusal::Untrained(unit, task.skill))
        } else if task.item.as_ref().is_some_and(|item| !sheet.has_item(item)) {
            Err(Refusal::LacksItem(unit, clock))
        } else {
            Ok(task)
        }
    }

    pub(in crate::rules) fn work_stakes(
        &self,
        unit: UnitId,
        clock: ClockId,
    ) -> Result<Stakes, Refusal> {
        let task = self.fit_for(unit, clock)?;
        if !self.within_arms_reach(self.unit(unit).space, task.space) {
            return Err(Refusal::NotAdjacent(task.space));
        }
        let effect = EffectSum::from(task.effect);
        let mut stakes = self.set_stakes(unit, Deed::Work { clock }, task.skill, effect)?;
        if stakes.danger.is_some_and(|danger| danger.risk(0) < task.risk) {
            stakes.danger = Some(Danger::Task(task.risk));
        }
        Ok(stakes)
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn work(&mut self, unit: UnitId, clock: ClockId, effect: Effect) {
        self.mark(clock, effect as u8, Some(unit));
    }

    pub(in crate::rules) fn mark_pressure_clocks(&mut self) {
        for clock in (0..self.level.scenario.clocks.len() as u8).map(ClockId) {
            if self.dial(clock).running && !self.is_full(clock) {
                self.mark(clock, 1, None);
            }
        }
    }

    pub(super) fn run_clock(&mut self, clock: ClockId, running: bool) {
        if std::mem::replace(&mut self.dial_mut(clock).running, running) != running {
            self.tell(if running {
                Event::ClockStarted { clock }
            } else {
                Event::ClockStopped { clock }
            });
        }
    }

    pub(in crate::rules) fn mark_or_unmark(&mut self, clock: ClockId, segments: i8) {
        let marked = self.dial(clock).marked;
        match segments {
            1.. if !self.is_full(clock) => self.mark(clock, segments.unsigned_abs(), None),
            ..=-1 if marked > 0 => {
                let marked = marked.saturating_add_signed(segments);
                self.dial_mut(clock).marked = marked;
                self.tell(Event::ClockMarked { clock, marked, by: None });
            }
            _ => {}
        }
    }

    pub(in crate::rules) fn mark(&mut self, clock: ClockId, segments: u8, by: Option<UnitId>) {
        let marked = (self.dial(clock).marked + segments).min(self.level.clock(clock).segments);
        self.dial_mut(clock).marked = marked;
        self.tell(Event::ClockMarked { clock, marked, by });
        if self.is_full(clock) {
            self.note(TriggerEvent::Filled(clock));
        }
    }

    fn dial_mut(&mut self, clock: ClockId) -> &mut ClockState {
        &mut self.flow.progress.dials[usize::from(clock.0)]
    }
}
