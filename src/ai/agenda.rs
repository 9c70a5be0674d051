//! What a side must do to win. It is found by working backwards from the level's objectives and
//! victories, through triggers, conditions, flags, counters and clocks, to jobs that a combatant can do.

use crate::rules::*;

/// Something for one combatant, or a few, to go and do.
#[derive(Clone, Copy)]
pub(super) enum Job<'a> {
    /// An objective, and how many more of its parts are wanting.
    Objective(&'a Goal, usize),
    Work(ClockId),
    /// To step into the zone from outside it.
    Enter(&'a Zone, TriggerSubject),
    Stand(&'a Zone, TriggerSubject),
    Open(&'a Zone, TriggerSubject),
    Take(LootId, TriggerSubject),
}

#[derive(Clone)]
pub(super) struct Agenda<'a> {
    pub jobs: Vec<Job<'a>>,
    /// What leads to a win, whether or not the side can bring it about.
    pub triggers: TriggerSet,
    pub flags: Vec<(FlagId, bool)>,
    pub clocks: Vec<ClockId>,
    /// Each counter, and whether it must rise.
    counters: Vec<(CounterId, bool)>,
    /// Those whose fall a trigger is waiting for.
    pub marks: Vec<UnitId>,
    /// Whether it would gain by its sentries' seeing the enemy.
    pub wants_the_alarm: bool,
    /// The triggers that could still fire.
    pub live: TriggerSet,
    battle: &'a Battle,
    side: Side,
}

impl<'a> Agenda<'a> {
    /// In the order of the sides.
    pub fn of_both(battle: &'a Battle) -> [Self; 2] {
        let live = battle.live_triggers();
        let [mut first, mut second] = Side::BOTH.map(|side| Self::of(battle, side, live));
        let (foils, counter_foils) = (second.foils(), first.foils());
        foils.iter().for_each(|index| _ = first.want_trigger(index));
        counter_foils.iter().for_each(|index| _ = second.want_trigger(index));
        [first, second]
    }

    fn of(battle: &'a Battle, side: Side, live: TriggerSet) -> Self {
        let (jobs, triggers, flags, clocks, counters, marks) = Default::default();
        let mut agenda = Self {
            jobs,
            triggers,
            flags,
            clocks,
            counters,
            marks,
            wants_the_alarm: false,
            live,
            battle,
            side,
        };
        // A rout wins whatever the objectives are, so it is no reason to keep them.
        let mut can_win = false;
        for (index, objective) in battle.main_objectives(side) {
            can_win |= agenda.want_objective(index)
                && !matches!(objective.goal, Goal::Protect(_) | Goal::Rout);
        }
        let needs_all = battle.level().side(side).needs_all;
        agenda.want_any(|action| match *action {
            TriggerAction::Victory(winner, _) => winner == Some(side),
            // A new objective is sought only where it cannot be a setback.
            TriggerAction::Objectives { side: whose, replaces, .. } => {
                whose == side && (!can_win || !replaces && !needs_all)
            }
            _ => false,
        });
        agenda
    }

    /// The triggers that would call off one that this side wants, or hold back one of its clocks.
    fn foils(&self) -> TriggerSet {
        let (mut foils, all) = (TriggerSet::default(), &self.battle.level().scenario.triggers);
        let holds_back = |action: &TriggerAction| matches!(action, TriggerAction::Run(clock, false) | TriggerAction::Mark(clock, ..0) if self.clocks.contains(clock) && self.battle.dial(*clock).running);
        for index in self.live.iter().filter(|&index| !self.triggers.contains(index)) {
            if self.triggers.iter().any(|own| all[own].until.contains(index))
                || all[index].actions.iter().any(holds_back)
            {
                foils.insert(index);
            }
        }
        foils
    }

    // Each `want_` adds what leads to its subject, and says whether the side could bring that about.

    fn want_objective(&mut self, index: usize) -> bool {
        let (battle, standing) = (self.battle, self.battle.standing(self.side, index));
        match &battle.level().side(self.side).objectives[index].goal {
            _ if standing.status != ObjectiveStatus::Open => false,
            &Goal::Fill(clock) => self.want_clock(clock),
            goal => self.add(Job::Objective(goal, (standing.needed - standing.done).into())),
        }
    }

    fn add(&mut self, job: Job<'a>) -> bool {
        self.jobs.push(job);
        true
    }

    /// Every trigger that has such a result.
    fn want_any(&mut self, is_such: impl Fn(&TriggerAction) -> bool) -> bool {
        let all = &self.battle.level().scenario.triggers;
        let wanted = self.live.iter().filter(|&index| all[index].actions.iter().any(&is_such));
        wanted.filter(|&index| self.want_trigger(index)).count() > 0
    }

    pub fn want_trigger(&mut self, index: usize) -> bool {
        let (battle, trigger) = (self.battle, &self.battle.level().scenario.triggers[index]);
        if self.triggers.contains(index) || !self.live.contains(index) {
            return self.live.contains(index);
        }
        self.triggers.insert(index);
        let earlier = trigger.after.filter(|&it| !battle.flow().progress.spent.contains(it));
        let can_be_armed =
            earlier.is_none_or(|it| self.want_trigger(it)) && self.want(&trigger.only_if);
        // A cause that comes before the trigger is armed is wasted.
        let jobs = self.jobs.len();
        let can_be_caused = self.want_cause(&trigger.cause);
        if !battle.is_armed(trigger) && !matches!(trigger.cause, TriggerCause::Once(_)) {
            self.jobs.truncate(jobs);
        }
        can_be_armed && can_be_caused
    }

    fn want_cause(&mut self, cause: &'a TriggerCause) -> bool {
        match cause {
            TriggerCause::Round { .. } => true,
            TriggerCause::Once(requirement) => self.want(requirement),
            &TriggerCause::Filled { clock, .. } => self.want_clock(clock),
            &TriggerCause::Falls(unit) | &TriggerCause::Hurt(unit, _) => self.want_fallen(unit),
            TriggerCause::Entered { zone, by, .. } => {
                self.can_move(*by) && self.add(Job::Enter(zone, *by))
            }
            &TriggerCause::Did { by, .. } => self.can_move(by),
            TriggerCause::Handled { what, by, .. } => {
                self.can_move(*by)
                    && match what {
                        Handling::Door(zone) => self.add(Job::Open(zone, *by)),
                        &Handling::Loot(loot) => self.add(Job::Take(loot, *by)),
                        Handling::Working(_) => true,
                    }
            }
            TriggerCause::Seen(_) => self.want_the_alarm(self.side),
        }
    }

    fn want(&mut self, requirement: &'a Requirement) -> bool {
        requirement.could_be(true, &mut |fact, wanted| self.want_fact(fact, wanted))
    }

    fn want_fact(&mut self, fact: &'a BattleFact, wanted: bool) -> bool {
        let battle = self.battle;
        match *fact {
            // Whoever is there already must stay until the rest is done.
            BattleFact::In(ref zone, who) if wanted && self.can_move(who) => {
                self.add(Job::Stand(zone, who))
            }
            _ if battle.is_a_fact(fact) == wanted => true,
            BattleFact::Flag(flag) => self.want_flag(flag, wanted),
            BattleFact::Count(counter, ref range) => {
                let must_rise = if wanted {
                    battle.count(counter) < *range.start()
                } else {
                    *range.end() < HIGHEST_COUNT
                };
                self.counters.push((counter, must_rise));
                self.want_any(|action| matches!(*action, TriggerAction::Add(it, more) if it == counter && (more > 0) == must_rise))
            }
            BattleFact::Able(unit) => !wanted && self.want_fallen(unit),
            BattleFact::Full(clock) => wanted && self.want_clock(clock),
            BattleFact::Alarmed(side) => wanted && self.want_the_alarm(side),
            BattleFact::In(..) => !wanted,
            BattleFact::FromRound(_) => wanted,
        }
    }

    fn want_flag(&mut self, flag: FlagId, wanted: bool) -> bool {
        let (battle, side) = (self.battle, self.side);
        if self.flags.contains(&(flag, wanted)) {
            return true;
        }
        self.flags.push((flag, wanted));
        let offers_it = |question: &Question| {
            wanted
                && question.side == side
                && question.answers.iter().any(|it| it.sets.contains(&flag))
        };
        let by_a_trigger = self.want_any(|action| match action {
            TriggerAction::Flags(flags, is_set) => *is_set == wanted && flags.contains(&flag),
            &TriggerAction::Ask(question) => {
                offers_it(&battle.level().scenario.questions[usize::from(question)])
            }
            _ => false,
        });
        let mut bonuses = battle
            .in_play(side)
            .filter(|(_, it)| wanted && it.bonus.as_ref().is_some_and(|bonus| bonus.sets == flag));
        bonuses.any(|(index, _)| self.want_objective(index))
            || by_a_trigger
            || battle.question().is_some_and(offers_it)
    }

    fn want_clock(&mut self, clock: ClockId) -> bool {
        let battle = self.battle;
        self.clocks.push(clock);
        let by_a_trigger = self.want_any(|action| match *action {
            TriggerAction::Run(it, true) => it == clock && !battle.dial(clock).running,
            TriggerAction::Mark(it, 1..) => it == clock,
            _ => false,
        });
        let by_hand = battle.able_of(self.side).any(|unit| battle.fit_for(unit, clock).is_ok());
        by_hand && self.add(Job::Work(clock)) || by_a_trigger || battle.dial(clock).running
    }

    /// A trigger on a neutral's fall is there to punish carelessness, so only an objective has one hunted.
    fn want_fallen(&mut self, unit: UnitId) -> bool {
        let is_a_foe = self.battle.side_of(unit) == Some(self.side.enemy());
        self.marks.extend(is_a_foe.then_some(unit));
        is_a_foe
    }

    /// The enemy's alarm is raised by any fight.
    fn want_the_alarm(&mut self, side: Side) -> bool {
        self.wants_the_alarm |= side == self.side;
        side != self.side
    }

    /// Whether the side can order any of them about, or lead them.
    fn can_move(&self, who: TriggerSubject) -> bool {
        match who {
            TriggerSubject::Anyone => true,
            TriggerSubject::Side(side) => side == self.side,
            TriggerSubject::Unit(unit) => self.battle.side_of(unit) != Some(self.side.enemy()),
        }
    }

    /// How many of the wanted triggers, flags and counts `later` has gained.
    pub fn steps_made(&self, later: &Battle) -> i32 {
        let fired =
            self.triggers.iter().filter(|&index| later.flow().progress.spent.contains(index));
        let flags = self.flags.iter().filter(|&&(flag, wanted)| later.is_set(flag) == wanted);
        let counts = self.counters.iter().map(|&(counter, must_rise)| {
            let rise = i32::from(later.count(counter)) - i32::from(self.battle.count(counter));
            if must_rise { rise.signum() } else { -rise.signum() }
        });
        (fired.count() + flags.count()) as i32 + counts.sum::<i32>()
    }
}
