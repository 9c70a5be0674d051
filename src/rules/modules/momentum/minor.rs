//! Minor Actions: each at most once, and Movement not together with a Sprint.

use crate::rules::{
    Allowance, Bar, Battle, ClockId, Gait, OrderKind, Passive, PloyKind, Points, Referee, Refusal,
    Space, UnitId, turn::flow::Activation,
};

/// The Minor Actions, and the Sprint that bars the first. Several orders may count as one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Minor {
    Movement,
    Aim,
    Draw,
    DropProne,
    Stand,
    Interact,
    Prepare,
    Sprint,
}

impl Minor {
    fn of(kind: OrderKind) -> Option<Self> {
        use OrderKind::*;
        Some(match kind {
            Travel(Gait::Sprint) => Self::Sprint,
            Travel(_) | Swap => Self::Movement,
            Aim | Ploy(PloyKind::Steady | PloyKind::Hedge) => Self::Aim,
            Take | Carry | Lead | Drop | Ploy(PloyKind::Draw) => Self::Draw,
            Low => Self::DropProne,
            Stand => Self::Stand,
            Open | Shut | Ploy(PloyKind::Interact) => Self::Interact,
            Ploy(PloyKind::Prepare) => Self::Prepare,
            _ => return None,
        })
    }

    fn is_taken(self, activation: Activation) -> bool {
        activation.spending.tasks.minors >> self as u8 & 1 == 1
    }
}

impl Battle {
    pub(super) fn afford_in_momentum(
        &self,
        activation: Activation,
        kind: OrderKind,
    ) -> Result<(), Refusal> {
        match Minor::of(kind) {
            Some(Minor::Sprint) if Minor::Movement.is_taken(activation) => {
                Err(Bar::MoveAndSprint.into())
            }
            Some(Minor::Movement) if Minor::Sprint.is_taken(activation) => {
                Err(Bar::MoveAndSprint.into())
            }
            Some(Minor::Sprint) | None => Ok(()),
            Some(minor) if minor.is_taken(activation) => Err(Bar::MinorRepeated.into()),
            Some(_) if activation.move_spent => {
                self.require_momentum(activation.unit, Passive::Minor)
            }
            Some(_) => Ok(()),
        }
    }

    /// The points that `unit` has bought for this gait.
    pub(super) fn surge(&self, unit: UnitId, gait: Gait) -> Points {
        let own = self.activation().filter(|it| it.unit == unit && gait == Gait::Sprint);
        own.map_or(Points(0), |it| it.spending.tasks.surge)
    }

    /// The task in `space`, or `None` for a keg whose fuse can be lit.
    pub(super) fn check_interact(
        &self,
        unit: UnitId,
        space: Space,
    ) -> Result<Option<ClockId>, Refusal> {
        self.require_not_held(unit)?;
        self.require_on_board(space)?;
        let fuses = self.flow.momentum_state.fuses;
        let is_unlit = self.is_keg(space) && !fuses.contains(&Some(space)) && fuses.contains(&None);
        let is_there = |&clock: &ClockId| {
            self.fit_for(unit, clock).is_ok_and(|task| task.space == space && task.is_a_lever)
        };
        let lever = self.level.clocks().map(|(clock, _)| clock).find(is_there);
        if !is_unlit && lever.is_none() {
            Err(Bar::NothingToWork(space).into())
        } else if self.within_arms_reach(self.unit(unit).space, space) {
            Ok(lever)
        } else {
            Err(Refusal::NotAdjacent(space))
        }
    }
}

impl Referee<'_> {
    pub(super) fn pay_in_momentum(&mut self, activation: Activation, kind: OrderKind) {
        let is_a_task = kind.spends() == Some(Allowance::Action);
        if activation.move_spent && !is_a_task {
            self.spend_momentum(activation.unit, Passive::Minor);
        }
        self.change_tasks(|tasks| {
            tasks.minors |= Minor::of(kind).map_or(0, |minor| 1 << minor as u8);
            if is_a_task {
                // One that needs no roll has succeeded.
                (tasks.has_succeeded, tasks.follow_up) = (true, None);
            }
            if kind == OrderKind::Travel(Gait::Sprint) {
                tasks.surge = Points(0);
            }
        });
    }

    pub(super) fn interact(&mut self, unit: UnitId, space: Space) {
        match self.check_interact(unit, space) {
            Ok(Some(lever)) => {
                self.mark(lever, self.numbers(PloyKind::Interact).amount, Some(unit))
            }
            _ => {
                let free = self.flow.momentum_state.fuses.iter_mut().find(|fuse| fuse.is_none());
                free.into_iter().for_each(|fuse| *fuse = Some(space));
            }
        }
    }
}
