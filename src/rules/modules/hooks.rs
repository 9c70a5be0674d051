//! The hooks by which the core rules call on the modules, and ask Techniques for exceptions.
//! With no module on, each does nothing.
//!
//! | the core calls | so that a module can |
//! |---|---|
//! | [`Referee::notify`] | act at some [`Moment`] |
//! | [`Referee::replace`] | do something else in place of a [`CoreAction`] |
//! | [`Battle::makes_exception`] | make an [`Exception`] to a rule |
//! | [`Battle::permit`] | refuse a [`Request`] |
//! | [`Battle::adjust`] | change a [`Value`], such as the stakes of a roll |
//!
//! A module's own orders go through `ploy_orders`.

use super::{
    Bar, Module, Ploy, PloyKind, in_force::Until, momentum::MomentumHooks, options::OptionsHooks,
    strain::StrainHooks,
};
use crate::rules::{
    Allowance, Attempt, Band, Battle, Condition, Dice, Effect, Gait, Harm, HarmSource,
    ManoeuvreChoice, OrderKind, Path, Points, Referee, Refusal, Roll, Space, Stakes, UnitId,
    WorkingKind, turn::flow::Activation,
};

/// A point in play at which a module may act.
pub(crate) enum Moment<'a> {
    /// What lasts until this combatant's next Activation has just ended.
    ActivationBeginning(UnitId),
    ActivationBegan(UnitId),
    /// An order is about to use part of this Activation.
    Spending(Activation, OrderKind, Allowance),
    WalkBegins(UnitId, Gait, &'a Path),
    /// An attack or a manoeuvre is ordered. A task that is set now is done once it is over.
    AttackOrdered(UnitId),
    /// The enemy is about to have its chance to React to an attack or a manoeuvre.
    AttackDeclared(UnitId, Attempt),
    /// The result of the roll is still to come.
    DiceFell(&'a Roll),
    /// The latest roll was a shot that failed, and no ally screened its target.
    ShotMissed,
    /// The latest roll has had its result and its consequence.
    RollResolved,
    /// The combatant has taken Harm, and was in this condition before.
    Harmed {
        unit: UnitId,
        harm: Harm,
        source: HarmSource,
        was: Condition,
    },
    /// Everyone in the spaces that this covers has taken Harm.
    AreaHarmed(Harm, &'a dyn Fn(Space) -> bool),
    Treated(UnitId),
    /// The combatant has been told to end its Activation.
    EndOrdered(UnitId),
    ActivationEnding(UnitId),
    /// First the round's end comes to each combatant, and then to the board.
    RoundEnding,
    RoundEnded,
    BattleEnded(&'a mut Dice),
}

/// Something that the core is about to do.
#[derive(Clone, Copy)]
pub(crate) enum CoreAction<'a> {
    /// Carry out the result of a roll.
    Result(&'a Stakes, Band, Effect),
    /// Land a hit that this combatant has Guarded against.
    GuardedHit(&'a Stakes, UnitId, Band),
    /// Make the roll that this combatant has chosen not to answer.
    UnansweredRoll(&'a Stakes, UnitId),
    Push(UnitId, Space),
    Disarm(UnitId, ManoeuvreChoice, Effect),
    EndOfActivation(UnitId),
}

/// A way in which the core rules might not hold.
#[derive(Clone, Copy)]
pub(crate) enum Exception<'a> {
    HasNoActivation(UnitId),
    /// The Move is not limited to one an Activation.
    MoveIsRepeatable,
    /// An order of this kind can be given though the Action is spent.
    ActionIsRepeatable(OrderKind),
    /// A Disarm may throw its item at less than Great Effect.
    DisarmCanThrow,
    CannotReact(UnitId),
    /// `enemy` has no Strike of any kind at `unit`.
    NoStrike {
        unit: UnitId,
        enemy: UnitId,
    },
    /// `enemy` has no Strike at the steps of `unit`.
    NoStrikeAtSteps {
        unit: UnitId,
        enemy: UnitId,
    },
    CannotGuard {
        unit: UnitId,
        attacker: UnitId,
    },
    Unguardable(&'a Roll),
    GuardsAgainstSuccess(UnitId),
    /// The combatant could soften the latest roll in some other way than by a Guard.
    CanSoftenHit(UnitId),
    CoverHoldsOnSuccess(UnitId),
    ArmourIsBroken(UnitId),
    /// The next attack on the combatant ignores its armour.
    ArmourIsIgnored(UnitId),
    /// The combatant's next shot passes whoever is in the way.
    ShootsPastOthers(UnitId),
    /// The shot is not from the first gun that is carried.
    FiresSecondGun(&'a Stakes),
    /// One Reload loads even a Slow gun.
    ReloadsAtOnce(UnitId),
    /// `unit` can Help `ally` though they are not Adjacent.
    HelpsFromAfar {
        unit: UnitId,
        ally: UnitId,
    },
    /// The combatant can be Treated though it is not Unstable.
    NeedsTreatment(UnitId),
}

/// Something that the core rules allow.
#[derive(Clone, Copy)]
pub(crate) enum Request {
    Spend(Activation, OrderKind, Allowance),
    /// Any way of changing space but a Withdrawal.
    ChangeSpace(UnitId),
    UseWorking(UnitId, WorkingKind),
}

/// Something that the core has worked out.
pub(crate) enum Value<'a> {
    Stakes(&'a mut Stakes),
    /// The movement points of this combatant at this gait.
    Points(UnitId, Gait, &'a mut Points),
    /// The style of this combatant's Readied Action.
    ReadiedStyle(UnitId, &'a mut Option<PloyKind>),
    /// Who may answer these stakes in this role, before they are rolled.
    Defender(&'a Stakes, Asked, &'a mut Option<UnitId>),
}

/// Who has had the chance to answer a roll before it is made, in the order that they are asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(crate) enum Asked {
    NoOne,
    Bodyguard,
    Target,
}

/// What one module adds to the rules.
pub(super) trait Hooks {
    fn notify(&self, referee: &mut Referee, moment: &mut Moment);

    /// Returns whether it has done something in place of `action`.
    fn replace(&self, _: &mut Referee, _: CoreAction) -> bool {
        false
    }

    fn makes_exception(&self, battle: &Battle, exception: Exception) -> bool;

    fn permit(&self, _: &Battle, _: Request) -> Result<(), Refusal> {
        Ok(())
    }

    fn adjust(&self, battle: &Battle, value: &mut Value);

    /// The roll that one of its ploys would bring, if the ploy is allowed.
    fn check_ploy(
        &self,
        battle: &Battle,
        unit: UnitId,
        ploy: Ploy,
    ) -> Result<Option<Stakes>, Refusal>;

    fn use_ploy(&self, referee: &mut Referee, unit: UnitId, ploy: Ploy);

    /// Carries out the result of the roll for one of its ploys.
    fn achieve_ploy(
        &self,
        referee: &mut Referee,
        unit: UnitId,
        ploy: Ploy,
        band: Band,
        effect: Effect,
    );
}

impl Module {
    pub(super) fn hooks(self) -> &'static dyn Hooks {
        match self {
            Self::Strain => &StrainHooks,
            Self::Momentum => &MomentumHooks,
            Self::Options => &OptionsHooks,
        }
    }
}

impl Battle {
    pub(crate) fn has(&self, module: Module) -> bool {
        self.level.modules.has(module)
    }

    /// Those of each module that is on.
    #[inline]
    fn hooks(&self) -> impl Iterator<Item = &'static dyn Hooks> + use<> {
        self.level.modules.iter().map(Module::hooks)
    }

    #[inline(always)]
    pub(in crate::rules) fn makes_exception(&self, exception: Exception) -> bool {
        self.technique_makes(exception)
            || self.level.modules.any()
                && self.hooks().any(|hooks| hooks.makes_exception(self, exception))
    }

    #[inline]
    pub(in crate::rules) fn permit(&self, request: Request) -> Result<(), Refusal> {
        match request {
            _ if !self.level.modules.any() => Ok(()),
            Request::Spend(activation, _, Allowance::Move) if self.is_acting_out_of_turn() => {
                Err(Bar::OnlyOneAction(activation.unit).into())
            }
            _ => self.hooks().try_for_each(|hooks| hooks.permit(self, request)),
        }
    }

    #[inline]
    pub(in crate::rules) fn adjust(&self, mut value: Value) {
        if self.level.modules.any() {
            self.hooks().for_each(|hooks| hooks.adjust(self, &mut value));
        }
    }
}

impl Referee<'_> {
    #[inline]
    pub(in crate::rules) fn notify(&mut self, mut moment: Moment) {
        if self.level.modules.any() {
            self.keep_time(&moment);
            self.hooks().for_each(|hooks| hooks.notify(self, &mut moment));
        }
    }

    /// Returns whether a module has done something in place of `action`.
    #[inline]
    pub(in crate::rules) fn replace(&mut self, action: CoreAction) -> bool {
        match action {
            _ if !self.level.modules.any() => false,
            CoreAction::EndOfActivation(unit) => self.end_action_out_of_turn(unit),
            _ => self.hooks().any(|hooks| hooks.replace(self, action)),
        }
    }

    /// What all the modules share: the parts of an Activation are counted, and what is in force ends.
    fn keep_time(&mut self, moment: &Moment) {
        match *moment {
            Moment::Spending(.., Allowance::Move) => {
                self.flow.activation_mut().into_iter().for_each(|it| it.spending.parts += 1);
            }
            Moment::ActivationBeginning(unit) => {
                self.unit_mut(unit).in_force.lapse(Until::ActivationBegins);
            }
            Moment::ActivationEnding(unit) => {
                self.unit_mut(unit).in_force.lapse(Until::ActivationEnds)
            }
            Moment::RoundEnding => {
                for end in [Until::RoundEnds, Until::NextRoundEnds] {
                    self.units.iter_mut().for_each(|unit| unit.in_force.lapse(end));
                }
            }
            _ => {}
        }
    }
}
