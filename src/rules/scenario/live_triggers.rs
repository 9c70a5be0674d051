//! Which triggers could still fire. A side is not routed while one could bring it reinforcements.

use crate::rules::{
    Battle, BattleFact, ClockId, FlagSet, LevelTrigger, MOST_CLOCKS, Requirement, TriggerAction,
    TriggerCause, TriggerSet, TriggerSubject, UnitChange, UnitId,
};

/// What the triggers that are known to be live could bring about.
#[derive(Default, PartialEq, Clone, Copy)]
struct Prospects {
    triggers: TriggerSet,
    /// The flags that could be cleared, and those that could be set.
    flags: [FlagSet; 2],
    counts: bool,
    clocks: [bool; MOST_CLOCKS],
    heals: bool,
}

impl Battle {
    /// Those whose cause has occurred, or still could as things stand.
    pub(crate) fn live_triggers(&self) -> TriggerSet {
        let (progress, mut prospects) = (&self.flow.progress, Prospects::default());
        (0..self.level.scenario.questions.len() as u8)
            .filter(|question| progress.asked >> question & 1 == 1)
            .for_each(|question| self.foresee(&TriggerAction::Ask(question), &mut prospects));
        loop {
            let before = prospects;
            for (index, trigger) in self.level.scenario.triggers.iter().enumerate() {
                let could_fire =
                    || !progress.spent.contains(index) && self.could_fire(trigger, &prospects);
                if !prospects.triggers.contains(index)
                    && (progress.due.contains(index) || could_fire())
                {
                    prospects.triggers.insert(index);
                    trigger.actions.iter().for_each(|action| self.foresee(action, &mut prospects));
                }
            }
            if prospects == before {
                return prospects.triggers;
            }
        }
    }

    fn foresee(&self, action: &TriggerAction, prospects: &mut Prospects) {
        match *action {
            TriggerAction::Flags(ref flags, is_set) => {
                flags.iter().for_each(|&flag| prospects.flags[usize::from(is_set)].put(flag, true))
            }
            TriggerAction::Ask(question) => {
                let answers = &self.level.scenario.questions[usize::from(question)].answers;
                answers
                    .iter()
                    .flat_map(|it| &it.sets)
                    .for_each(|&it| prospects.flags[1].put(it, true));
            }
            TriggerAction::Add(..) => prospects.counts = true,
            TriggerAction::Mark(clock, _) => prospects.clocks[usize::from(clock.0)] = true,
            TriggerAction::Units(_, UnitChange::Heal(_)) => prospects.heals = true,
            _ => {}
        }
    }

    fn could_fire(&self, trigger: &LevelTrigger, prospects: &Prospects) -> bool {
        let spent = self.flow.progress.spent;
        !spent.meets(trigger.until)
            && trigger.after.is_none_or(|it| spent.contains(it) || prospects.triggers.contains(it))
            && self.could_occur(trigger, prospects)
            && self.could_meet(&trigger.only_if, prospects)
    }

    fn could_occur(&self, trigger: &LevelTrigger, prospects: &Prospects) -> bool {
        use TriggerCause::*;
        match trigger.cause {
            // Its round may have gone by while it waited.
            Round { first, every: None }
                if trigger.after.is_some() || !trigger.only_if.is_empty() =>
            {
                self.flow.round < first
            }
            Round { .. } => self.flow.round < self.level.last_round,
            Falls(unit) | Hurt(unit, _) => self.could_act(TriggerSubject::Unit(unit), prospects),
            Entered { by, .. } | Did { by, .. } | Handled { by, .. } => {
                self.could_act(by, prospects)
            }
            Seen(by) => {
                let is_a_sentry =
                    |unit| self.sheet(unit).watch.is_some() && self.unit(unit).is_able();
                self.could_act(by, prospects) && self.level.units().any(is_a_sentry)
            }
            Filled { clock, .. } => self.could_fill(clock, prospects),
            Once(ref requirement) => self.could_meet(requirement, prospects),
        }
    }

    fn could_act(&self, who: TriggerSubject, prospects: &Prospects) -> bool {
        let is_able = |unit: UnitId| {
            self.unit(unit).is_able() || prospects.heals && self.unit(unit).at().is_some()
        };
        match who {
            TriggerSubject::Anyone => true,
            TriggerSubject::Side(side) => self.units_of(side).any(is_able),
            TriggerSubject::Unit(unit) => is_able(unit),
        }
    }

    fn could_fill(&self, id: ClockId, prospects: &Prospects) -> bool {
        let clock = self.level.clock(id);
        let left = u16::from(clock.segments - self.dial(id).marked);
        let could_be_marked = match &clock.task {
            None => left > 0 && left <= self.level.last_round.0 - self.flow.round.0,
            Some(task) => {
                let who = task.side.map_or(TriggerSubject::Anyone, TriggerSubject::Side);
                (left > 0 || task.fires.is_some()) && self.could_act(who, prospects)
            }
        };
        could_be_marked || prospects.clocks[usize::from(id.0)]
    }

    fn could_meet(&self, requirement: &Requirement, prospects: &Prospects) -> bool {
        requirement.could_be(true, &mut |fact, wanted| {
            self.is_a_fact(fact) == wanted
                || match *fact {
                    BattleFact::Flag(flag) => prospects.flags[usize::from(wanted)].contains(flag),
                    BattleFact::Count(..) => prospects.counts,
                    BattleFact::Able(unit) => {
                        !wanted || !self.unit(unit).has_fallen() || prospects.heals
                    }
                    BattleFact::In(_, who) => !wanted || self.could_act(who, prospects),
                    BattleFact::Full(clock) => self.could_fill(clock, prospects),
                    BattleFact::Alarmed(side) => wanted && self.is_on_the_board(side),
                    BattleFact::FromRound(_) => wanted,
                }
        })
    }
}
