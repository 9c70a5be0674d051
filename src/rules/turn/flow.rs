//! Where the battle has got to: the round, whose decision it is, and what was interrupted.
//!
//! A pending Reaction is plain state on a small stack, so a battle can be copied or handed to
//! another player in the middle of a Move.

use bevy_ecs::resource::Resource;

use crate::rules::{
    ActivationSpending, Attempt, Battle, Deed, DeedKind, FollowUp, Initiative, Level,
    MomentumState, OrderDeed, Points, Reaction, Roll, Round, ScenarioProgress, Side, Stakes,
    UnitId, Verdict,
    movement::move_in_progress::MoveInProgress,
    scenario::secrets::Viewer,
    turn::{order::Allowance, reaction::PendingOpening},
};

/// What must be decided next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// Which side starts. No one can choose until [`Battle::roll_initiative`].
    First(Option<Side>),
    /// Which of this side's combatants takes an Activation.
    Activate(Side),
    /// What the active combatant does.
    Act(UnitId),
    /// Whether this combatant takes a Reaction.
    React(UnitId, Reaction),
    /// Who takes the full blast of this combatant's Scatter.
    Choose(UnitId),
    /// How this side answers a question that the level has asked.
    Answer(Side),
}

impl Decision {
    /// The combatant that the decision is for.
    pub fn unit(self) -> Option<UnitId> {
        match self {
            Self::First(_) | Self::Activate(_) | Self::Answer(_) => None,
            Self::Act(unit) | Self::React(unit, _) | Self::Choose(unit) => Some(unit),
        }
    }
}

#[derive(Resource, Debug, PartialEq)]
pub(crate) struct Flow {
    pub(in crate::rules) round: Round,
    pub(in crate::rules) phase: Phase,
    pub(crate) surprised: [bool; 2],
    pub(in crate::rules) last_roll: Option<Roll>,
    pub(in crate::rules) movement: Option<MoveInProgress>,
    pub(crate) progress: ScenarioProgress,
    pub(crate) momentum_state: MomentumState,
    /// The Activation that has given the active combatant an Action out of turn.
    pub(in crate::rules) waiting: Option<Activation>,
    /// Only in a copy that leaves out one side's secrets.
    pub(in crate::rules) viewer: Option<Viewer>,
    /// What is left to do of the order in hand. The last is done next.
    pub(in crate::rules) tasks: Vec<Task>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::rules) enum Phase {
    ChoosingFirst(Option<Side>),
    ChoosingCombatant(Side),
    Acting(Activation),
    Over(Verdict),
}

/// Where a battle can stand between Activations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pause {
    ChoosingFirst(Option<Side>),
    ChoosingCombatant(Side),
    Over(Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Activation {
    pub unit: UnitId,
    pub move_spent: bool,
    pub action_spent: bool,
    pub aimed: bool,
    pub spending: ActivationSpending,
    /// The latest order that was not free.
    pub last: Option<OrderDeed>,
    /// What its latest Move did not use.
    pub points_left: Points,
    /// How many steps in one direction its Move has just ended with.
    pub straight_steps: u8,
    pub has_stepped: bool,
    /// Whether its side has the next Activation too.
    pub keeps_the_turn: bool,
    /// Once it is, it is too late for anyone to React.
    pub is_ending: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    /// The Move or Action has resolved to its end, with every Reaction to it.
    Finish,
    /// The Activation ends.
    End,
    /// The mover is about to leave its space, or has nowhere left to go.
    Leave,
    /// The mover takes its next step.
    Step,
    /// A Move that a Readied Sprint interrupted goes on.
    Resume(MoveInProgress),
    /// The active combatant's Action goes ahead, if it still can.
    Proceed(Attempt),
    /// Find the next enemy, from this one on, that may React to the opening.
    Poll(PendingOpening, UnitId),
    /// Wait for the dice.
    Roll(Stakes),
    /// Wait for this combatant to take or decline its opening.
    Offer(PendingOpening, UnitId),
    /// Wait for the target to spend on its defence before the roll, or not.
    Defend(Stakes, UnitId),
    /// Wait for the target to Guard, or not.
    Guard(Stakes, UnitId),
    /// Wait for the shooter to choose.
    Choose(Stakes),
    /// The next part of something that only a module allows.
    FollowUp(FollowUp),
}

impl Task {
    fn is_a_decision(&self) -> bool {
        matches!(self, Self::Offer(..) | Self::Defend(..) | Self::Guard(..) | Self::Choose(_))
    }
}

impl Flow {
    pub(in crate::rules) fn new(level: &Level) -> Self {
        Self {
            round: Round(1),
            phase: match level.initiative {
                Initiative::Roll => Phase::ChoosingFirst(None),
                Initiative::Advantage(side) => Phase::ChoosingFirst(Some(side)),
                Initiative::First(side) => Phase::ChoosingCombatant(side),
            },
            surprised: Side::BOTH.map(|side| level.side(side).surprised),
            last_roll: None,
            movement: None,
            progress: ScenarioProgress::new(level),
            momentum_state: MomentumState::default(),
            waiting: None,
            viewer: None,
            tasks: Vec::new(),
        }
    }

    /// The flow at a moment when nothing is under way.
    pub(crate) fn paused(level: &Level, round: Round, pause: Pause) -> Self {
        let phase = match pause {
            Pause::ChoosingFirst(side) => Phase::ChoosingFirst(side),
            Pause::ChoosingCombatant(side) => Phase::ChoosingCombatant(side),
            Pause::Over(verdict) => Phase::Over(verdict),
        };
        Self { round, phase, ..Self::new(level) }
    }

    /// Whether the rules can go on without a decision.
    pub(crate) fn has_work(&self) -> bool {
        self.are_triggers_due() || self.next_task().is_some_and(|(_, task)| !task.is_a_decision())
    }

    /// The active combatant and the top of the stack, unless triggers must fire first.
    pub(crate) fn next_task(&self) -> Option<(UnitId, Task)> {
        let Phase::Acting(activation) = self.phase else { return None };
        Some((activation.unit, *self.tasks.last().filter(|_| !self.are_triggers_due())?))
    }

    /// Triggers wait while a roll has stakes that are set, and a result still to come. They do not
    /// wait for a riding roll, which is dropped if they leave no rider to make it.
    pub(crate) fn are_triggers_due(&self) -> bool {
        let is_mid_roll = || match self.tasks.last() {
            Some(Task::Roll(stakes)) => stakes.deed != Deed::Riding,
            task => matches!(task, Some(Task::Defend(..) | Task::Guard(..) | Task::Choose(_))),
        };
        !self.progress.due.is_empty() && matches!(self.phase, Phase::Acting(_)) && !is_mid_roll()
    }

    pub(super) fn awaits_initiative(&self) -> bool {
        self.phase == Phase::ChoosingFirst(None)
    }

    pub(in crate::rules) fn activation_mut(&mut self) -> Option<&mut Activation> {
        match &mut self.phase {
            Phase::Acting(activation) => Some(activation),
            _ => None,
        }
    }
}

impl Clone for Flow {
    fn clone(&self) -> Self {
        Self { tasks: self.tasks.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        // Field by field, since building a whole new one copies it twice.
        let Self {
            round,
            phase,
            surprised,
            last_roll,
            movement,
            progress,
            momentum_state,
            waiting,
            viewer,
            tasks,
        } = self;
        (*round, *phase, *surprised) = (source.round, source.phase, source.surprised);
        *last_roll = source.last_roll;
        *movement = source.movement;
        *progress = source.progress;
        (*momentum_state, *waiting, *viewer) =
            (source.momentum_state, source.waiting, source.viewer);
        tasks.clone_from(&source.tasks);
    }
}

impl Activation {
    pub(in crate::rules) fn of(unit: UnitId) -> Self {
        Self {
            unit,
            move_spent: false,
            action_spent: false,
            aimed: false,
            spending: ActivationSpending::default(),
            last: None,
            points_left: Points(0),
            straight_steps: 0,
            has_stepped: false,
            keeps_the_turn: false,
            is_ending: false,
        }
    }

    pub(in crate::rules) fn has_just_done(&self, deed: DeedKind) -> bool {
        self.last.is_some_and(|last| last.is(deed))
    }

    pub(in crate::rules) fn spend(&mut self, allowance: Allowance) {
        match allowance {
            Allowance::Move => self.move_spent = true,
            Allowance::Action => self.action_spent = true,
        }
    }
}

impl Battle {
    /// What must be decided next, or `None` once the battle is over.
    pub fn decision(&self) -> Option<Decision> {
        if let Some(question) = self.question() {
            return Some(Decision::Answer(question.side));
        }
        Some(match (self.flow.phase, self.flow.tasks.last()) {
            (Phase::Over(_), _) => return None,
            (Phase::ChoosingFirst(side), _) => Decision::First(side),
            (Phase::ChoosingCombatant(side), _) => Decision::Activate(side),
            (_, Some(&Task::Offer(opened, unit))) => Decision::React(unit, opened.how.reaction()),
            (_, Some(&Task::Guard(_, unit))) => Decision::React(unit, Reaction::Guard),
            (_, Some(&Task::Defend(_, unit))) => Decision::React(unit, Reaction::Defence),
            (_, Some(Task::Choose(stakes))) => Decision::Choose(stakes.roller),
            (Phase::Acting(activation), _) => Decision::Act(activation.unit),
        })
    }

    /// The side whose player must give the next order.
    pub fn deciding_side(&self) -> Option<Side> {
        match self.decision()? {
            Decision::First(side) => side,
            Decision::Activate(side) | Decision::Answer(side) => Some(side),
            decision => self.side_of(decision.unit()?),
        }
    }

    /// Whether the next order is for a side's ally, and so is the AI's to give whoever plays that side.
    pub fn is_an_allys_decision(&self) -> bool {
        let unit = match self.decision() {
            Some(Decision::Activate(side)) => self.ready_of(side).next(),
            decision => decision.and_then(Decision::unit),
        };
        unit.is_some_and(|unit| self.sheet(unit).is_an_ally)
    }

    /// How the battle ended, once it has.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.flow.phase {
            Phase::Over(verdict) => Some(verdict),
            _ => None,
        }
    }

    pub(crate) fn activation(&self) -> Option<Activation> {
        match self.flow.phase {
            Phase::Acting(activation) => Some(activation),
            _ => None,
        }
    }

    /// The combatant whose Activation this is.
    pub fn active(&self) -> Option<UnitId> {
        self.activation().map(|activation| activation.unit)
    }
}
