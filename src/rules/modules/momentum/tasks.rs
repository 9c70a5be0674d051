//! The module's own Tasks, and what Momentum buys after one.

use crate::rules::{
    Band, Bar, Battle, Condition, Deed, Effect, EffectSum, Gait, ModuleEvent, Object, OrderKind,
    Path, Ploy, PloyKind, Points, Referee, Refusal, Setup, Skill, Stakes, UnitId,
};

/// How an Activation's Tasks and Minor Actions have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::rules::modules) struct Tasks {
    /// A bit for each [`super::minor::Minor`].
    pub(super) minors: u8,
    pub(super) has_succeeded: bool,
    /// What the last Task's success lets be bought, and for whom.
    pub(super) follow_up: Option<(PloyKind, UnitId)>,
    has_a_second: bool,
    /// What has been bought for a Sprint.
    pub(super) surge: Points,
}

impl Battle {
    pub(super) fn check_task(&self, unit: UnitId, ploy: Ploy) -> Result<Option<Stakes>, Refusal> {
        use PloyKind::*;
        if ploy.kind.spends().is_none() {
            return self.check_purchase(unit, ploy.kind).map(|()| None);
        }
        match (ploy.kind, ploy.object) {
            (_, Object::Weapon(kind)) => self.stowed(unit, kind).map(|_| None),
            (_, Object::Space(space)) => self.check_interact(unit, space).map(|_| None),
            (Direct, Object::Unit(ally)) => self.check_direct(unit, ally).map(|()| None),
            (_, Object::Unit(ally)) => {
                self.require_other_able_ally(unit, ally)?;
                self.require_not_in_force(ally, Ploy::plain(Brace))?;
                if !self.adjacent(self.unit(unit).space, self.unit(ally).space) {
                    return Err(self.too_far_from(unit, ally));
                }
                let effect = EffectSum::from(Effect::Standard);
                self.set_stakes(unit, Deed::Ploy(ploy), Skill::CloseCombat, effect).map(Some)
            }
            (Recover, _) => Ok(Some(self.plain_stakes(unit, ploy, Skill::Athletics))),
            (Steady | Hedge, _) => self
                .require_not_held(unit)
                .and(self.require_not_in_force(unit, Ploy::plain(Steady)))
                .and(self.require_not_in_force(unit, Ploy::plain(Hedge)))
                .map(|()| None),
            _ => self.require_not_in_force(unit, ploy).map(|()| None),
        }
    }

    fn check_direct(&self, unit: UnitId, ally: UnitId) -> Result<(), Refusal> {
        if self.side_of(unit).and_then(|side| self.level.leader(side)) != Some(unit) {
            Err(Bar::NotTheLeader(unit).into())
        } else if self.unit(unit).in_force.has(PloyKind::Direct) {
            Err(Bar::AlreadyDone(PloyKind::Direct).into())
        } else {
            self.require_other_able_ally(unit, ally)?;
            self.require_in_sight(unit, ally, self.numbers(PloyKind::Direct).range)
        }
    }

    /// The ploys that use neither the Task nor a Minor Action.
    fn check_purchase(&self, unit: UnitId, kind: PloyKind) -> Result<(), Refusal> {
        use PloyKind::*;
        let activation = self.activation().ok_or(Refusal::Unknown)?;
        let (tasks, combatant) = (activation.spending.tasks, self.unit(unit));
        let follow_up =
            tasks.follow_up.filter(|&(open, _)| open == kind).map(|(_, whom)| self.unit(whom));
        self.require_not_helpless(unit)?;
        match (kind, follow_up) {
            (Press | Resolve | Pass, _) if self.is_acting_out_of_turn() => {
                Err(Bar::OnlyOneAction(unit))
            }
            (Press | Resolve, _) if tasks.has_a_second => Err(Bar::SecondTaskTaken),
            (Resolve | Pass, _) if combatant.in_force.has(kind) => Err(Bar::AlreadyDone(kind)),
            (Resolve, _) if !self.does_value_apply(unit) => {
                Err(Bar::ValueIdle(unit, self.sheet(unit).kit.creed))
            }
            (Resolve, _) if !activation.action_spent => Err(Bar::NoSuccess(kind)),
            (Press, _) if !tasks.has_succeeded => Err(Bar::NoSuccess(kind)),
            (Pass, _)
                if activation.move_spent
                    || activation.action_spent
                    || tasks != Tasks::default() =>
            {
                Err(Bar::HasActed(unit))
            }
            (Rally | Revive, None) => Err(Bar::NoSuccess(kind)),
            (Rally, _) if combatant.condition != Condition::Strained => Err(Bar::NotStrained(unit)),
            (Revive, Some(patient)) if patient.in_force.has(kind) => Err(Bar::AlreadyDone(kind)),
            (Revive, Some(patient)) if patient.at().is_none() || patient.is_able() => {
                Err(Bar::NoSuccess(kind))
            }
            (Revive, Some(patient)) if !self.is_free(patient.space) => {
                return Err(Refusal::Occupied(patient.space));
            }
            (Surge, _) => return self.check_surge(unit),
            _ => Ok(()),
        }?;
        self.require_momentum(unit, kind)
    }

    fn check_surge(&self, unit: UnitId) -> Result<(), Refusal> {
        self.check_kind(OrderKind::Travel(Gait::Sprint))?;
        let points =
            self.allowance(unit, Gait::Sprint)? + Points(self.numbers(PloyKind::Surge).amount);
        if usize::from(points.0) > Path::LONGEST {
            return Err(Bar::AlreadyInForce(PloyKind::Surge).into());
        }
        self.require_momentum(unit, PloyKind::Surge)
    }
}

impl Referee<'_> {
    pub(super) fn change_tasks(&mut self, change: impl FnOnce(&mut Tasks)) {
        if let Some(activation) = self.flow.activation_mut() {
            change(&mut activation.spending.tasks);
        }
    }

    /// The Task in hand has not succeeded until its roll does, since it may be foiled first.
    pub(in crate::rules::modules) fn await_a_success(&mut self) {
        self.change_tasks(|tasks| tasks.has_succeeded = false);
    }

    /// The active combatant has rolled for a Task.
    pub(super) fn note_task(&mut self, deed: Deed, band: Band) {
        let follow_up = match deed {
            Deed::Treat { patient } => {
                let is_an_enemy = self.active().is_some_and(|it| self.are_enemies(it, patient));
                (!is_an_enemy).then_some((PloyKind::Revive, patient))
            }
            Deed::Ploy(Ploy { kind: PloyKind::Recover, .. }) => {
                self.active().map(|it| (PloyKind::Rally, it))
            }
            _ => None,
        };
        let has_succeeded = band != Band::Failure;
        self.change_tasks(|it| {
            (it.has_succeeded, it.follow_up) = (has_succeeded, follow_up.filter(|_| has_succeeded))
        });
    }

    pub(super) fn use_task(&mut self, unit: UnitId, ploy: Ploy) {
        use PloyKind::*;
        self.spend_momentum(unit, ploy.kind);
        if ploy.kind != Revive {
            self.unit_mut(unit).in_force.add(ploy.kind);
        }
        match (ploy.kind, ploy.object) {
            (_, Object::Weapon(kind)) => self.take_in_hand(unit, kind),
            (_, Object::Space(space)) => self.interact(unit, space),
            (_, Object::Unit(ally)) => {
                let needs_a_setup = self.unit(ally).setup.0.is_none();
                if needs_a_setup {
                    self.help(unit, ally, Setup::Effect);
                }
                self.act_out_of_turn(ally, needs_a_setup);
            }
            (Press | Resolve, _) => {
                self.change_tasks(|tasks| tasks.has_a_second = true);
                self.flow.activation_mut().into_iter().for_each(|it| it.action_spent = false);
            }
            (Surge, _) => {
                let more = Points(self.numbers(Surge).amount);
                self.change_tasks(|tasks| tasks.surge = tasks.surge + more);
            }
            (Rally, _) => self.unit_mut(unit).condition = Condition::Unhurt,
            (Revive, _) => self.revive(),
            (Pass, _) => self.defer(unit),
            _ => {}
        }
    }

    fn revive(&mut self) {
        if let Some((_, unit)) = self.activation().and_then(|it| it.spending.tasks.follow_up) {
            self.part_company(unit);
            let patient = self.unit_mut(unit);
            (patient.condition, patient.activations.0) = (Condition::Wounded, 0);
            patient.in_force.add(PloyKind::Revive);
            self.report(ModuleEvent::Revived { unit });
            self.stand(unit);
        }
    }

    pub(super) fn achieve_task(&mut self, unit: UnitId, ploy: Ploy) {
        if let Some(ally) = ploy.target() {
            return self.gain(ally, PloyKind::Brace);
        }
        let combatant = self.unit_mut(unit);
        (combatant.exposed.0, combatant.reaction.0) = (false, true);
        self.gain(unit, ploy);
    }
}
