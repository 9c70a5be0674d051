//! The Options module: styles of attack, charges, postures, more ways to defend, and more
//! manoeuvres. What an option does to a roll is a row of data, which [`rolls`] reads.

mod assists;
mod attitudes;
mod charges;
mod defences;
mod hooks;
mod ledges;
mod manoeuvres;
mod mounts;
mod openings;
mod parries;
mod postures;
mod rolls;
mod styles;

pub use manoeuvres::Gear;
pub use mounts::Steed;

pub(super) use hooks::OptionsHooks;
pub(crate) use manoeuvres::{LANYARD, Size};
pub(crate) use openings::ModuleOpening;

use super::{Bar, Module, Needs, Object, Ploy, PloyKind};
use crate::rules::{
    Allowance, Band, Battle, Effect, Event, Exception, Gait, OrderKind, Path, Points, Referee,
    Refusal, Space, Stakes, Task, UnitId, movement::move_in_progress::MoveRules,
};

/// What an Activation's options have done to its Move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct MoveChanges {
    /// The most points that a Move has from now on.
    limit: Option<Points>,
    /// What its Moves have cost. One that is a single step, such as a climb, counts as a whole.
    walked: Points,
    /// Whoever it has Overrun, and need not Withdraw from.
    overran: Option<UnitId>,
    /// The points that it had for the Overrun that it is trying.
    staked: Points,
    has_mounted: bool,
}

/// A part of an option that waits its turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FollowUp {
    unit: UnitId,
    ploy: Ploy,
    /// Where the combatant must have got to. A blow is tried from wherever it stands.
    from: Option<Space>,
}

impl Battle {
    pub(super) fn check_option(&self, unit: UnitId, ploy: Ploy) -> Result<Option<Stakes>, Refusal> {
        use PloyKind::*;
        let (kind, rules) = (ploy.kind, self.numbers(ploy.kind));
        if rules.is_advanced && !self.sheet(unit).kit.options.contains(&kind) {
            return Err(Bar::NotKnown(unit, kind).into());
        } else if kind.needs_the_move() {
            self.require_a_move_besides(unit, kind)?;
        }
        match (kind, kind.needs()) {
            (Charge | MountedCharge | Swoop, _) => self.plot_charge(unit, ploy).map(|_| None),
            _ if kind.is_an_attitude() => self.check_attitude(unit).map(|()| None),
            (_, Needs::Attack) => self.check_answer(unit, kind).map(|()| None),
            (_, Needs::Hit) => self.check_parry(unit, kind).map(|_| None),
            (Overrun, _) => {
                let stakes = self.option_stakes(unit, ploy)?;
                let target = ploy.target().ok_or(Refusal::Unknown)?;
                self.require_points_to_overrun(unit, target).map(|()| Some(stakes))
            }
            (ForceBack | Sunder | AssistAttack | AtRiderless, _) | (_, Needs::Blow) => {
                self.option_stakes(unit, ploy).map(Some)
            }
            _ => self.check_posture(unit, ploy).map(|()| None),
        }
    }

    /// With Strain or Momentum, there may be a Move to be had after some other Gambit or Minor Action.
    fn require_a_move_besides(&self, unit: UnitId, kind: PloyKind) -> Result<(), Refusal> {
        let mut after = self.activation().ok_or(Refusal::Unknown)?;
        if after.spending.moves.walked > Points(0) {
            return Err(Refusal::MoveSpent(unit));
        }
        after.action_spent = true;
        self.afford(after, OrderKind::Travel(Gait::Move), Allowance::Move)?;
        // Rule 8.2: the Move of the Grappled is good only for changing Facing.
        if kind.uses_the_move() { self.require_not_held(unit) } else { Ok(()) }
    }

    /// Whether the active combatant has Overrun someone, and may go on to the next.
    fn is_overrunning(&self) -> bool {
        self.activation().is_some_and(|it| it.spending.moves.overran.is_some())
    }

    /// Whether `unit` has got the better of each enemy that Engages it, and so may Move as if free.
    pub(super) fn has_broken_away(&self, unit: UnitId) -> bool {
        let overran =
            self.activation().filter(|it| it.unit == unit).and_then(|it| it.spending.moves.overran);
        let mut engaging =
            self.enemies_of(unit).filter(|&it| self.presses(it, self.unit(unit).space));
        engaging.all(|enemy| {
            overran == Some(enemy)
                || self.makes_exception(Exception::NoStrikeAtSteps { unit, enemy })
        })
    }

    /// The roll that an option brings, from where everyone now stands.
    fn option_stakes(&self, unit: UnitId, ploy: Ploy) -> Result<Stakes, Refusal> {
        self.require_not_helpless(unit)?;
        match (ploy.kind, ploy.object) {
            (PloyKind::Receive, Object::Unit(charger)) => self.receiving_stakes(unit, charger),
            (PloyKind::AssistAttack, Object::Unit(enemy)) => self.assist_stakes(unit, enemy),
            (PloyKind::AtRiderless, Object::Space(space)) => self.riderless_stakes(unit, space),
            (kind, Object::Blow(target, weapon)) => self.style_stakes(unit, kind, target, weapon),
            _ => self.extra_manoeuvre_stakes(unit, ploy),
        }
    }

    pub(super) fn pace_with_options(&self, unit: UnitId, gait: Gait, usual: Points) -> Points {
        let own = self.activation().filter(|it| it.unit == unit && gait != Gait::Sprint);
        own.and_then(|it| it.spending.moves.limit).map_or(usual, |limit| limit.min(usual))
    }

    /// Whether `unit` could step from `from` to `to`, outside any Move.
    fn check_free_step(&self, unit: UnitId, from: Space, to: Space) -> Result<Points, Refusal> {
        self.require_unhindered(unit)?;
        self.check_landing(unit, Gait::Move, to)?;
        self.step_cost(from, to)
    }

    fn require_unhindered(&self, unit: UnitId) -> Result<(), Refusal> {
        self.require_not_held(unit)?;
        match self.unit(unit) {
            it if it.stance == crate::rules::Stance::Down => Err(Refusal::NotStanding(unit)),
            it if it.burden.0.is_some() => Err(Refusal::Burdened(unit)),
            _ => Ok(()),
        }
    }
}

impl Referee<'_> {
    pub(super) fn use_option(&mut self, unit: UnitId, ploy: Ploy) {
        use PloyKind::*;
        if self.has(Module::Strain) {
            self.spend_strain(unit, ploy.kind);
        }
        if ploy.kind.uses_the_move() {
            self.spend(OrderKind::Travel(Gait::Move), Allowance::Move);
        }
        match (ploy.kind, ploy.kind.needs()) {
            (Charge | MountedCharge | Swoop, _) => self.charge(unit, ploy),
            (_, Needs::Attack) => self.answer(unit, ploy.kind),
            (_, Needs::Hit) => self.parry(unit, ploy.kind),
            (_, Needs::Blow) => self.strike_in_style(unit, ploy),
            (AssistAttack | AtRiderless, _) => self.afterwards(unit, ploy, None),
            (kind, _) if kind.is_an_attitude() => _ = self.unit_mut(unit).in_force.add(kind),
            (ForceBack | Overrun | Sunder, _) => self.try_extra_manoeuvre(unit, ploy),
            _ => self.adopt(unit, ploy),
        }
    }

    /// Sets a part of an option to be done before the tasks already waiting.
    pub(super) fn afterwards(&mut self, unit: UnitId, ploy: Ploy, from: Option<Space>) {
        self.next(Task::FollowUp(FollowUp { unit, ploy, from }));
    }

    pub fn follow_up(&mut self, FollowUp { unit, ploy, from }: FollowUp) {
        use PloyKind::*;
        let has_arrived = from == Some(self.unit(unit).space) && !self.unit(unit).is_helpless();
        match (ploy.kind, ploy.object, from) {
            (Catch, Object::Space(below), _) => self.offer_catch(unit, below),
            (Call, Object::Unit(master), _) => self.close_up(unit, master),
            (.., Some(_)) if !has_arrived || self.require_unhindered(unit).is_err() => {}
            (GiveGround, Object::Space(to), Some(from)) => {
                if self.check_free_step(unit, from, to).is_ok() {
                    self.set_off_by(unit, MoveRules::Backwards, Path::to(to));
                }
            }
            (kind, Object::Space(to), _) if kind != AtRiderless => self.run(unit, ploy.kind, to),
            (_, Object::Blow(..), Some(_)) => self.charge_home(unit, ploy),
            _ => match self.option_stakes(unit, ploy) {
                Ok(stakes) => self.next(Task::Roll(stakes)),
                // These were never promised.
                Err(_) if matches!(ploy.kind, SecondWeapon | Receive | Repulse) => {}
                Err(why) => self.tell(Event::Foiled { unit, why }),
            },
        }
    }

    pub(super) fn achieve_option(&mut self, unit: UnitId, ploy: Ploy, band: Band, effect: Effect) {
        match (ploy.kind, ploy.target()) {
            (PloyKind::AssistAttack, Some(enemy)) => self.assist(unit, enemy, band),
            (PloyKind::Interpose, _) => self.interpose(unit),
            (PloyKind::Catch, _) => self.catch_the_ledge(unit, band),
            (PloyKind::Grab, _) => self.grab_the_shover(unit),
            (PloyKind::AtRiderless, _) if let Object::Space(space) = ploy.object => {
                self.attack_riderless(unit, space, effect)
            }
            (PloyKind::Bolt, _) => self.keep_seat(unit, band),
            _ => self.achieve_extra_manoeuvre(unit, ploy, effect),
        }
    }

    /// Most options that fail do nothing.
    pub(super) fn fail_option(&mut self, unit: UnitId, ploy: Ploy) {
        match (ploy.kind, ploy.object) {
            (PloyKind::Catch | PloyKind::Grab, Object::Space(below)) => self.go_over(unit, below),
            (PloyKind::AtRiderless, Object::Space(space)) => {
                self.attack_riderless(unit, space, Effect::None)
            }
            (PloyKind::Bolt, _) => self.throw(unit),
            _ => {}
        }
    }

    fn change_moves(&mut self, change: impl FnOnce(&mut MoveChanges)) {
        if let Some(activation) = self.flow.activation_mut() {
            change(&mut activation.spending.moves);
        }
    }
}
