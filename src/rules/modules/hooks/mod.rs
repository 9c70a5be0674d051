//! Every place where the core rules call on the modules. With none on, each does nothing.
//! Those that bear on Reactions and on particular blows are in [`fighting`], and which weapons
//! are at hand is in [`hands`].

mod fighting;
mod hands;

pub(crate) use fighting::Asked;

use super::{Bar, Module, ModuleEvent, Ploy, PloyKind, edges::Until, strain::is_the_third_part};
use crate::rules::{
    Allowance, Band, Battle, Deed, Dice, Effect, Event, Gait, OrderKind, Points, Referee, Refusal,
    Roll, Stakes, UnitId, WorkingKind,
    turn::flow::{Activation, Task},
};

/// What an Activation has used besides its Move and its Action.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ActivationSpending {
    /// How many Gambits or Minor Actions.
    pub parts: u8,
    /// Whether it began with no Action, which then does not count as a part.
    pub(super) has_lost_its_action: bool,
    /// Whether it is an errand that came with a Setup.
    pub(super) has_a_lent_setup: bool,
    pub(super) tasks: super::momentum::Tasks,
    pub(super) legs: super::options::MoveChanges,
}

impl Battle {
    pub(crate) fn has(&self, module: Module) -> bool {
        self.level.modules.has(module)
    }

    /// Whether the Activation still has room for an order that `spends` this.
    #[inline]
    pub(in crate::rules) fn afford(
        &self,
        activation: Activation,
        kind: OrderKind,
        spends: Allowance,
    ) -> Result<(), Refusal> {
        let unit = activation.unit;
        match spends {
            Allowance::Action if activation.action_spent => Err(Refusal::ActionSpent(unit)),
            Allowance::Move if self.is_on_an_errand() => Err(Bar::OnlyOneAction(unit).into()),
            _ if self.has(Module::Strain) => self.afford_in_strain(activation, spends),
            _ if self.has(Module::Momentum) => self.afford_in_momentum(activation, kind),
            Allowance::Move if activation.move_spent => Err(Refusal::MoveSpent(unit)),
            _ => Ok(()),
        }
    }

    /// What the active combatant's next Gambit or Minor Action costs, in Strain or in Momentum.
    pub(crate) fn price_of_a_part(&self) -> u8 {
        match self.activation() {
            Some(it) if self.has(Module::Strain) && is_the_third_part(it) => {
                self.ploy(PloyKind::Exertion).cost
            }
            Some(it) if self.has(Module::Momentum) && it.move_spent => {
                self.ploy(PloyKind::Minor).cost
            }
            _ => 0,
        }
    }

    /// Whether the Move and the Action are spent, and a module offers nothing more.
    pub(crate) fn is_all_spent(&self) -> bool {
        let offers = |kind| {
            let mut is_open = false;
            if let Some(unit) = self.active().filter(|_| kind != PloyKind::Push) {
                self.propose_ploys(unit, kind, &mut |ploy| {
                    is_open |= self.check(&crate::rules::Order::Ploy(ploy)).is_ok();
                });
            }
            is_open
        };
        self.activation().is_some_and(|it| it.move_spent && it.action_spent)
            && self.check_kind(OrderKind::Travel(Gait::Move)).is_err()
            && !self.level.ploys().any(offers)
    }

    /// The points that `unit` has at this gait, where the core gives it `usual`.
    pub(in crate::rules) fn pace(
        &self,
        unit: UnitId,
        gait: Gait,
        usual: Points,
    ) -> Result<Points, Refusal> {
        if !self.level.modules.any() {
            return Ok(usual);
        } else if gait != Gait::Withdraw {
            self.require_free_to_go(unit)?;
        }
        Ok(self.pace_with_options(unit, gait, usual) + self.surge(unit, gait))
    }

    /// Whether `unit` may change space other than by a Withdrawal.
    pub(in crate::rules) fn require_free_to_go(&self, unit: UnitId) -> Result<(), Refusal> {
        let is_kept = self.has(Module::Momentum) && !self.has_broken_away(unit);
        if is_kept { Err(Bar::MustWithdraw(unit).into()) } else { Ok(()) }
    }

    /// Whether `mover` has got clear of `enemy`, who then has no Strike at its steps.
    pub(in crate::rules) fn has_slipped(&self, mover: UnitId, enemy: UnitId) -> bool {
        self.level.modules.any()
            && (self.has_disengaged(mover, enemy)
                || self.unit(mover).edges.has_on(PloyKind::CutAndRun, enemy))
    }

    /// Whether `enemy` has no Strike of any kind at `unit`.
    pub(in crate::rules) fn has_disengaged(&self, unit: UnitId, enemy: UnitId) -> bool {
        self.unit(unit).edges.has_on(PloyKind::Disengage, enemy)
    }

    /// Whether `unit` can Help an ally who is not Adjacent.
    pub(in crate::rules) fn can_assist(&self, unit: UnitId, ally: UnitId) -> bool {
        self.has(Module::Momentum)
            && self.require_in_sight(unit, ally, self.ploy(PloyKind::Assist).range).is_ok()
    }

    /// Whether one Reload loads even a Slow gun.
    pub(in crate::rules) fn is_prepared(&self, unit: UnitId) -> bool {
        self.unit(unit).edges.has(PloyKind::Prepare)
    }

    pub(in crate::rules) fn require_preparation(
        &self,
        unit: UnitId,
        kind: WorkingKind,
    ) -> Result<(), Refusal> {
        let is_needed = self.has(Module::Momentum) && self.level.data.working(kind).prepared;
        if is_needed && !self.is_prepared(unit) {
            Err(Bar::Unprepared(kind).into())
        } else {
            Ok(())
        }
    }

    /// Whether the Cover of `unit` holds on a 10+ too.
    pub(in crate::rules) fn is_dug_in(&self, unit: UnitId) -> bool {
        self.unit(unit).edges.has(PloyKind::Recover)
    }

    /// Whether `unit` has no Activation of its own this round.
    pub(in crate::rules) fn is_in_attendance(&self, unit: UnitId) -> bool {
        self.has(Module::Strain)
            && self.sheet(unit).master.is_some_and(|it| self.unit(it).is_able())
    }

    /// Whether the next attack on `unit` ignores its armour.
    pub(in crate::rules) fn is_studied(&self, unit: UnitId) -> bool {
        self.unit(unit).edges.has(PloyKind::Insight)
    }

    /// `stakes`, with whatever the modules do to the roll.
    #[inline]
    pub(in crate::rules) fn amended(&self, mut stakes: Stakes) -> Stakes {
        if self.level.modules.any() {
            self.amend(&mut stakes);
        }
        stakes
    }

    #[inline(never)]
    fn amend(&self, stakes: &mut Stakes) {
        for module in self.level.modules.iter() {
            match module {
                Module::Strain => self.amend_for_strain(stakes),
                Module::Momentum => self.amend_for_momentum(stakes),
                Module::Options => self.amend_for_options(stakes),
            }
        }
    }

    /// The roll that a ploy would bring, if it is allowed.
    pub(crate) fn check_ploy(&self, unit: UnitId, ploy: Ploy) -> Result<Option<Stakes>, Refusal> {
        ploy.is_well_formed().then_some(()).ok_or(Refusal::Unknown)?;
        ploy.target().map_or(Ok(()), |target| self.require_known(target))?;
        let stakes = self.check_ploy_once_paid_for(unit, ploy)?;
        if self.has(Module::Strain) {
            self.require_stamina_for_the_whole(unit, ploy.kind)?;
        }
        Ok(stakes)
    }

    fn check_ploy_once_paid_for(
        &self,
        unit: UnitId,
        ploy: Ploy,
    ) -> Result<Option<Stakes>, Refusal> {
        match ploy.kind.module() {
            Module::Strain => self.check_gambit(unit, ploy),
            Module::Momentum => self.check_task(unit, ploy),
            Module::Options => self.check_option(unit, ploy),
        }
    }

    /// The stakes of a ploy that is rolled for with no Effect and no Risk.
    pub(super) fn plain_stakes(
        &self,
        roller: UnitId,
        ploy: Ploy,
        skill: crate::rules::Skill,
    ) -> Stakes {
        self.amended(self.bare_stakes(roller, Deed::Ploy(ploy), skill))
    }

    pub(super) fn require_not_in_force(&self, unit: UnitId, ploy: Ploy) -> Result<(), Refusal> {
        let is_so = self.unit(unit).edges.iter().any(|edge| edge == ploy);
        if is_so { Err(Bar::AlreadyInForce(ploy.kind).into()) } else { Ok(()) }
    }
}

impl Referee<'_> {
    pub(super) fn report(&mut self, event: ModuleEvent) {
        self.tell(Event::Module(event));
    }

    pub(super) fn gain(&mut self, unit: UnitId, ploy: Ploy) {
        self.unit_mut(unit).edges.add(ploy);
        self.report(ModuleEvent::Gained { unit, ploy });
    }

    /// Pays for an order that `spends` part of the Activation, just before that is marked as spent.
    pub(in crate::rules) fn pay(&mut self, kind: OrderKind, spends: Allowance) {
        let Some(activation) = self.activation().filter(|_| self.level.modules.any()) else {
            return;
        };
        match self.level.modules.economy() {
            Some(Module::Strain) => self.pay_in_strain(activation),
            Some(_) => self.pay_in_momentum(activation, kind),
            None => {}
        }
        let parts = self.flow.activation_mut().map(|activation| &mut activation.spending.parts);
        parts.into_iter().for_each(|parts| *parts += u8::from(spends == Allowance::Move));
    }

    pub(in crate::rules) fn use_ploy(&mut self, unit: UnitId, ploy: Ploy) {
        if ploy.kind.module() == Module::Options {
            return self.use_option(unit, ploy);
        }
        // The stakes are set now, since paying for its part of the Activation may have brought Fatigue.
        if let Ok(Some(stakes)) = self.check_ploy_once_paid_for(unit, ploy) {
            return self.next(Task::Roll(stakes));
        }
        self.report(ModuleEvent::Used { unit, ploy });
        match ploy.kind.module() {
            Module::Strain => self.use_gambit(unit, ploy),
            _ => self.use_task(unit, ploy),
        }
    }

    pub(in crate::rules) fn achieve_ploy(
        &mut self,
        unit: UnitId,
        ploy: Ploy,
        band: Band,
        effect: Effect,
    ) {
        match (ploy.kind.module(), band) {
            (Module::Options, Band::Failure) => self.fail_option(unit, ploy),
            (_, Band::Failure) => {}
            (Module::Strain, _) => self.achieve_gambit(unit, ploy, band, effect),
            (Module::Momentum, _) => self.achieve_task(unit, ploy),
            (Module::Options, _) => self.achieve_option(unit, ploy, band, effect),
        }
    }

    /// The dice have fallen, and their result is still to come.
    pub(in crate::rules) fn after_the_dice(&mut self, roll: &Roll) {
        if self.has(Module::Strain) {
            self.use_up_edges(&roll.stakes);
        } else if self.has(Module::Momentum) {
            self.gather_momentum(roll);
        }
        if self.has(Module::Options) {
            self.use_up_options(roll);
        }
    }

    /// The latest roll has had its result and its consequence.
    pub(in crate::rules) fn after_the_result(&mut self) {
        if self.level.modules.any()
            && let Some(roll) = self.flow.last_roll
        {
            if self.has(Module::Strain) {
                self.inflict_doubles(&roll);
            }
            if self.has(Module::Options) {
                self.invite_a_counter(&roll);
            }
        }
    }

    pub(in crate::rules) fn as_an_activation_begins(&mut self, unit: UnitId) {
        if self.level.modules.any() {
            self.unit_mut(unit).edges.lapse(Until::ActivationBegins);
        }
    }

    pub(in crate::rules) fn once_an_activation_has_begun(&mut self, unit: UnitId) {
        if self.has(Module::Options) {
            self.forfeit_the_action(unit);
        }
    }

    /// `unit` has been told to end its Activation.
    pub(in crate::rules) fn before_an_activation_ends(&mut self, unit: UnitId) {
        if self.has(Module::Strain) && !self.is_on_an_errand() {
            self.bring_retainers(unit);
        }
    }

    pub(in crate::rules) fn as_an_activation_ends(&mut self, unit: UnitId) {
        if self.level.modules.any() {
            self.unit_mut(unit).edges.lapse(Until::ActivationEnds);
            self.dismiss_retainers(unit);
        }
    }

    pub(in crate::rules) fn as_a_round_ends(&mut self) {
        if self.level.modules.any() {
            for moment in [Until::RoundEnds, Until::NextRoundEnds] {
                self.units.iter_mut().for_each(|unit| unit.edges.lapse(moment));
            }
            self.ripen_thoughts();
            self.bleed();
            self.lose_momentum_state();
        }
    }

    pub(in crate::rules) fn after_the_battle(&mut self, dice: &mut Dice) {
        if self.has(Module::Strain) {
            self.rest(dice);
        }
    }
}
