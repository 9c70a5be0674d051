//! Checking and carrying out the orders that modules add, whichever module they are from.

use super::{
    Asked, Bar, Lasting, Module, ModuleEvent, Needs, Passive, Ploy, PloyKind, Value,
    strain::is_the_third_part,
};
use crate::rules::{
    Band, Battle, Deed, Effect, Event, Gait, Order, OrderKind, Reaction, Referee, Refusal, Skill,
    Stakes, Task, UnitId,
};

/// What an Activation has used besides its Move and its Action.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ActivationSpending {
    /// How many Gambits or Minor Actions.
    pub parts: u8,
    /// Whether it began with no Action, which then does not count as a part.
    pub(super) has_lost_its_action: bool,
    /// Whether it is an Action out of turn that came with a Setup.
    pub(super) has_a_lent_setup: bool,
    pub(super) tasks: super::momentum::Tasks,
    pub(super) moves: super::options::MoveChanges,
}

impl Battle {
    /// The roll that a ploy would bring, if it is allowed.
    pub(crate) fn check_ploy(&self, unit: UnitId, ploy: Ploy) -> Result<Option<Stakes>, Refusal> {
        ploy.is_well_formed().then_some(()).ok_or(Refusal::Unknown)?;
        ploy.target().map_or(Ok(()), |target| self.require_known(target))?;
        let stakes = ploy.kind.module().hooks().check_ploy(self, unit, ploy)?;
        if self.has(Module::Strain) {
            self.require_stamina_for_the_whole(unit, ploy.kind)?;
        }
        Ok(stakes)
    }

    /// Whether a ploy of this kind answers the decision in hand.
    pub(in crate::rules) fn is_time_for(&self, kind: PloyKind) -> bool {
        match (self.flow.tasks.last(), kind.needs()) {
            (Some(Task::Defend(..)), needs) => needs == Needs::Attack,
            (Some(Task::Guard(..)), needs) => needs == Needs::Hit,
            (Some(Task::Offer(opened, _)), _) => {
                (kind == PloyKind::Push || kind.is_an_attitude())
                    && opened.how.reaction() != Reaction::Turn
            }
            (None, needs) => self.active().is_some() && !needs.is_an_answer(),
            _ => false,
        }
    }

    /// What a bare `react` stands for, where only a module has brought the question. It is never
    /// one that costs an Action.
    pub(in crate::rules) fn plain_answer(&self, unit: UnitId) -> Result<Order, Refusal> {
        use PloyKind::*;
        let is_open = |&kind: &PloyKind| self.check(&Order::Ploy(Ploy::plain(kind))).is_ok();
        let kind = match self.flow.tasks.last() {
            Some(Task::Guard(..)) => self.first_parry(unit),
            _ => [Catch, Interpose, Resist, GiveGround].into_iter().find(is_open),
        };
        kind.map(Ploy::plain).map(Order::Ploy).ok_or(Bar::NoPlainAnswer.into())
    }

    /// The next who may answer these stakes with a ploy before they are rolled.
    #[inline]
    pub(in crate::rules) fn defender(&self, stakes: &Stakes) -> Option<(UnitId, Asked)> {
        let mut unasked =
            [Asked::Bodyguard, Asked::Target].into_iter().filter(|&it| it > stakes.asked);
        unasked.find_map(|role| {
            let mut unit = None;
            self.adjust(Value::Defender(stakes, role, &mut unit));
            Some((unit?, role))
        })
    }

    /// What the active combatant's next Gambit or Minor Action costs, in Strain or in Momentum.
    pub(crate) fn price_of_a_part(&self) -> u8 {
        match self.activation() {
            Some(it) if self.has(Module::Strain) && is_the_third_part(it) => {
                self.numbers(Passive::Exertion).cost
            }
            Some(it) if self.has(Module::Momentum) && it.move_spent => {
                self.numbers(Passive::Minor).cost
            }
            _ => 0,
        }
    }

    /// Whether the Move and the Action are spent, and nothing offers another order but a crawl.
    pub(crate) fn is_all_spent(&self) -> bool {
        let offers = |kind| {
            let mut is_open = false;
            if let Some(unit) =
                self.active().filter(|_| kind != PloyKind::Push && !PloyKind::is_an_attitude(kind))
            {
                self.propose_ploys(unit, kind, &mut |ploy| {
                    is_open |= self.check(&Order::Ploy(ploy)).is_ok();
                });
            }
            is_open
        };
        self.activation().is_some_and(|it| it.move_spent && it.action_spent)
            && self.check_kind(OrderKind::Travel(Gait::Move)).is_err()
            && !self.level.ploys().any(offers)
            && !self.has_an_extra_order()
    }

    /// `stakes`, with whatever the modules do to the roll.
    #[inline]
    pub(in crate::rules) fn amended(&self, mut stakes: Stakes) -> Stakes {
        self.adjust(Value::Stakes(&mut stakes));
        stakes
    }

    /// The same roll, made in a style.
    pub(in crate::rules) fn styled(
        &self,
        stakes: Stakes,
        style: PloyKind,
    ) -> Result<Stakes, Refusal> {
        self.amended(Stakes { style: Some(style), modifiers: Default::default(), ..stakes })
            .with_some_effect()
    }

    /// The stakes of a ploy that is rolled for with no Effect and no Risk.
    pub(super) fn plain_stakes(&self, roller: UnitId, ploy: Ploy, skill: Skill) -> Stakes {
        self.amended(self.bare_stakes(roller, Deed::Ploy(ploy), skill))
    }

    pub(super) fn require_not_in_force(&self, unit: UnitId, ploy: Ploy) -> Result<(), Refusal> {
        let is_so = self.unit(unit).in_force.iter().any(|lasting| lasting == ploy.into());
        if is_so { Err(Bar::AlreadyInForce(ploy.kind).into()) } else { Ok(()) }
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn use_ploy(&mut self, unit: UnitId, ploy: Ploy) {
        let hooks = ploy.kind.module().hooks();
        // The stakes are set now, since paying for its part of the Activation may have brought Fatigue.
        if !ploy.kind.is_announced()
            && let Ok(Some(stakes)) = hooks.check_ploy(self, unit, ploy)
        {
            return self.next(Task::Roll(stakes));
        }
        self.report(ModuleEvent::Used { unit, ploy });
        hooks.use_ploy(self, unit, ploy);
    }

    pub(in crate::rules) fn achieve_ploy(
        &mut self,
        unit: UnitId,
        ploy: Ploy,
        band: Band,
        effect: Effect,
    ) {
        ploy.kind.module().hooks().achieve_ploy(self, unit, ploy, band, effect);
    }

    pub(super) fn report(&mut self, event: ModuleEvent) {
        self.tell(Event::Module(event));
    }

    pub(super) fn gain(&mut self, unit: UnitId, lasting: impl Into<Lasting>) {
        let lasting = lasting.into();
        self.unit_mut(unit).in_force.add(lasting);
        self.report(ModuleEvent::Gained { unit, lasting });
    }
}
