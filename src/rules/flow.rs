//! Where the battle has got to: the round, whose decision it is, and what was interrupted.
//!
//! A pending Reaction is plain state on a small stack, so a battle can be copied or handed to
//! another player in the middle of a Move.

use bevy_ecs::resource::Resource;

use super::{
    Attempt, Battle, Impetus, Initiative, Level, Outlay, Progress, Reaction, Roll, Round, Sequel,
    Side, Stakes, UnitId, Verdict, journey::Journey, order::Allowance, reaction::Opened,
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
}

impl Decision {
    /// The combatant that the decision is for.
    pub fn unit(self) -> Option<UnitId> {
        match self {
            Self::First(_) | Self::Activate(_) => None,
            Self::Act(unit) | Self::React(unit, _) | Self::Choose(unit) => Some(unit),
        }
    }
}

#[derive(Resource, Debug, PartialEq)]
pub(crate) struct Flow {
    pub(super) round: Round,
    pub(super) phase: Phase,
    pub(crate) surprised: [bool; 2],
    pub(super) last_roll: Option<Roll>,
    pub(super) journey: Option<Journey>,
    pub(crate) progress: Progress,
    pub(crate) impetus: Impetus,
    /// The Activation that has given the active combatant an Action out of turn.
    pub(super) waiting: Option<Activation>,
    /// What is left to do of the order in hand. The last is done next.
    pub(super) tasks: Vec<Task>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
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
    pub outlay: Outlay,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    /// The Move or Action has resolved to its end, with every Reaction to it.
    Finish,
    /// The mover is about to leave its space, or has nowhere left to go.
    Leave,
    /// The mover takes its next step.
    Step,
    /// The active combatant's Action goes ahead, if it still can.
    Proceed(Attempt),
    /// Find the next enemy, from this one on, that may React to the opening.
    Poll(Opened, UnitId),
    /// Wait for the dice.
    Roll(Stakes),
    /// Wait for this combatant to take or decline its opening.
    Offer(Opened, UnitId),
    /// Wait for the target to spend on its defence before the roll, or not.
    Defend(Stakes, UnitId),
    /// Wait for the target to Guard, or not.
    Guard(Stakes, UnitId),
    /// Wait for the shooter to choose.
    Choose(Stakes),
    /// The next part of something that only a module allows.
    Sequel(Sequel),
}

impl Flow {
    pub(super) fn new(level: &Level) -> Self {
        Self {
            round: Round(1),
            phase: match level.initiative {
                Initiative::Roll => Phase::ChoosingFirst(None),
                Initiative::Advantage(side) => Phase::ChoosingFirst(Some(side)),
                Initiative::First(side) => Phase::ChoosingCombatant(side),
            },
            surprised: Side::BOTH.map(|side| level.side(side).surprised),
            last_roll: None,
            journey: None,
            progress: Progress::new(level),
            impetus: Impetus::default(),
            waiting: None,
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

    pub(super) fn awaits_initiative(&self) -> bool {
        self.phase == Phase::ChoosingFirst(None)
    }

    pub(super) fn activation_mut(&mut self) -> Option<&mut Activation> {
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
        let mut tasks = std::mem::take(&mut self.tasks);
        tasks.clone_from(&source.tasks);
        *self = Self { tasks, ..*source };
    }
}

impl Activation {
    pub(super) fn of(unit: UnitId) -> Self {
        Self {
            unit,
            move_spent: false,
            action_spent: false,
            aimed: false,
            outlay: Outlay::default(),
        }
    }

    pub(super) fn spend(&mut self, allowance: Allowance) {
        match allowance {
            Allowance::Move => self.move_spent = true,
            Allowance::Action => self.action_spent = true,
        }
    }
}

impl Battle {
    /// What must be decided next, or `None` once the battle is over.
    pub fn decision(&self) -> Option<Decision> {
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
            Decision::Activate(side) => Some(side),
            decision => self.side_of(decision.unit()?),
        }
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
    pub(crate) fn active(&self) -> Option<UnitId> {
        self.activation().map(|activation| activation.unit)
    }
}
