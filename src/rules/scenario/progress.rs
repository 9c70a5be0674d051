//! Section 12: what a level adds to a plain fight, and how far each part of that has got.

use crate::rules::{
    Clock, ClockId, ClockState, CounterSheet, FlagSet, FlagSheet, Goal, Level, LevelTrigger,
    LootId, MOST_CLOCKS, MOST_COUNTERS, MOST_OBJECTIVES, Question, Role, Side, SideSheet,
    TriggerSet, UnitId, UnitSheet, Verdict,
};

/// The part that play does not change. Objectives are with their sides.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scenario {
    pub clocks: Vec<Clock>,
    pub triggers: Vec<LevelTrigger>,
    /// Whether there is a sentry, or a trigger that needs it. Other levels need not look at each event.
    pub awaits_events: bool,
    pub changes_sides: bool,
    pub flags: Vec<FlagSheet>,
    pub counters: Vec<CounterSheet>,
    pub questions: Vec<Question>,
    /// What triggers can give to units. A unit with no role fights as it sees fit.
    pub changed_sheets: Vec<UnitSheet>,
    pub roles: Vec<Option<Role>>,
    pub loot: Vec<LootSheet>,
    pub lines: Vec<StoryLine>,
}

#[derive(Clone, Debug)]
pub(crate) struct LootSheet {
    pub id: String,
    pub name: String,
    pub look: String,
}

/// Words that a trigger shows.
#[derive(Clone, Debug)]
pub(crate) struct StoryLine {
    pub speaker: Option<UnitId>,
    pub text: String,
}

/// One of a level's lines of story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineId(pub(crate) u8);

/// The part that play changes. Its size is fixed, so that copying a battle allocates nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ScenarioProgress {
    pub dials: [ClockState; MOST_CLOCKS],
    pub objectives: [[ObjectiveProgress; MOST_OBJECTIVES]; 2],
    pub flags: FlagSet,
    pub counts: [u16; MOST_COUNTERS],
    /// A bit for each question that is waiting for its answer.
    pub asked: u32,
    /// Whether each side has sentries, and its alarm has yet to be raised.
    pub unaware: [bool; 2],
    /// Triggers that have fired, and do not repeat.
    pub spent: TriggerSet,
    /// Those whose cause has occurred, and whose results are still to come.
    pub(in crate::rules) due: TriggerSet,
    /// Those that have fired for the order in hand.
    pub(in crate::rules) fired: TriggerSet,
    /// A trigger's victory, which waits for the next check.
    pub(super) decree: Option<Verdict>,
}

/// What is remembered of one objective.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ObjectiveProgress {
    pub met: bool,
    /// A trigger has yet to give it, or has replaced it.
    pub is_out_of_play: bool,
    /// Rounds held or lasted.
    pub rounds: u16,
}

impl ScenarioProgress {
    pub(crate) fn new(level: &Level) -> Self {
        let mut progress = Self::default();
        for (dial, clock) in progress.dials.iter_mut().zip(&level.scenario.clocks) {
            *dial = clock.start;
        }
        level.flags().for_each(|(flag, sheet)| progress.flags.put(flag, sheet.starts_set));
        for (count, counter) in progress.counts.iter_mut().zip(&level.scenario.counters) {
            *count = counter.start;
        }
        for side in Side::BOTH {
            progress.unaware[side.index()] = level.has_sentries(side);
            for (now, objective) in
                progress.objectives[side.index()].iter_mut().zip(&level.side(side).objectives)
            {
                now.is_out_of_play = objective.is_given_later;
            }
        }
        progress
    }

    pub(crate) fn fired(&self) -> TriggerSet {
        self.fired
    }

    pub(crate) fn progress(&self, side: Side, index: usize) -> ObjectiveProgress {
        self.objectives[side.index()][index]
    }
}

impl Level {
    /// Whether there is more to it than routing the enemy.
    pub(crate) fn is_a_scenario(&self) -> bool {
        let has_aims = |side: &SideSheet| {
            let is_plain =
                side.objectives.iter().all(|objective| matches!(objective.goal, Goal::Rout));
            !is_plain || side.morale.is_some() || side.exits.is_some()
        };
        !self.scenario.clocks.is_empty() || self.sides.iter().any(has_aims)
    }

    pub(crate) fn clocks(&self) -> impl Iterator<Item = (ClockId, &Clock)> + Clone {
        (0..).map(ClockId).zip(&self.scenario.clocks)
    }

    pub(crate) fn clock(&self, clock: ClockId) -> &Clock {
        &self.scenario.clocks[usize::from(clock.0)]
    }

    pub(crate) fn all_loot(&self) -> impl Iterator<Item = (LootId, &LootSheet)> + Clone {
        (0..).map(LootId).zip(&self.scenario.loot)
    }

    pub(crate) fn loot(&self, loot: LootId) -> &LootSheet {
        &self.scenario.loot[usize::from(loot.0)]
    }

    pub(crate) fn line(&self, line: LineId) -> &StoryLine {
        &self.scenario.lines[usize::from(line.0)]
    }
}
