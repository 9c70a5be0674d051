//! A ploy is something that a module lets a combatant do. Its shape is here, and its
//! numbers are in `assets/rules/ploys.ron`.

use super::{Gear, Module};
use crate::rules::{
    Allowance, Attempt, Battle, Distance, Level, Order, OrderKind, Ready, Space, UnitId, WeaponKind,
};

/// What an order for a ploy must name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Needs {
    Nothing,
    Unit,
    Space,
    Weapon,
    /// A target, and perhaps a weapon to attack it with.
    Blow,
    /// A target, and something that it carries.
    Gear,
    /// What follows the word `ready`.
    Ready,
    /// It answers a roll that is about to be made, and is written `react NAME`.
    Attack,
    /// It answers a hit, and is written the same way.
    Hit,
    /// It is never ordered, but follows from something else.
    Automatic,
}

impl Needs {
    pub fn is_an_answer(self) -> bool {
        matches!(self, Self::Attack | Self::Hit)
    }
}

macro_rules! ploys {
    ($($module:ident { $($kind:ident $id:literal $spends:expr, $needs:ident;)* })*) => {
        /// Something that a module lets a combatant do.
        #[derive(bevy_reflect::Reflect, Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "the manual's page on the modules explains each")]
        pub enum PloyKind { $($($kind,)*)* }

        impl PloyKind {
            pub(crate) const ALL: &[Self] = &[$($(Self::$kind,)*)*];

            const SHAPES: &[(Module, &str, Option<Allowance>, Needs)] =
                &[$($((Module::$module, $id, $spends, Needs::$needs),)*)*];
        }
    };
}

const MOVE: Option<Allowance> = Some(Allowance::Move);
const ACTION: Option<Allowance> = Some(Allowance::Action);
const FREE: Option<Allowance> = None;

ploys! {
    Strain {
        Change "change" MOVE, Weapon;
        Defend "defend" MOVE, Nothing;
        Outmanoeuvre "outmanoeuvre" MOVE, Unit;
        Disengage "disengage" MOVE, Unit;
        Intimidate "intimidate" MOVE, Unit;
        Support "support" MOVE, Nothing;
        Call "call" MOVE, Unit;
        Insight "insight" MOVE, Unit;
        Consult "consult" MOVE, Nothing;
        Refresh "refresh" ACTION, Nothing;
        Push "push" FREE, Nothing;
        Resist "resist" FREE, Attack;
        Fend "fend" FREE, Attack;
        Recovery "recovery" FREE, Automatic;
    }
    Momentum {
        Steady "steady" MOVE, Nothing;
        Hedge "hedge" MOVE, Nothing;
        Draw "draw" MOVE, Weapon;
        Interact "interact" MOVE, Space;
        Prepare "prepare" MOVE, Nothing;
        Direct "direct" ACTION, Unit;
        Brace "brace" ACTION, Nothing;
        Shelter "shelter" ACTION, Unit;
        Recover "recover" ACTION, Nothing;
        Rally "rally" FREE, Nothing;
        Revive "revive" FREE, Nothing;
        Surge "surge" FREE, Nothing;
        Press "press" FREE, Nothing;
        Resolve "resolve" FREE, Nothing;
        Pass "pass" FREE, Nothing;
    }
    Options {
        Aggressive "aggressive" ACTION, Blow;
        Defensive "defensive" ACTION, Blow;
        Heedless "heedless" ACTION, Blow;
        AllIn "all_in" ACTION, Blow;
        Precision "precision" ACTION, Blow;
        TwoWeapons "two_weapons" ACTION, Blow;
        OffHand "off_hand" ACTION, Blow;
        Incapacitate "incapacitate" ACTION, Blow;
        Stun "stun" ACTION, Blow;
        Slash "slash" ACTION, Blow;
        Distract "distract" ACTION, Blow;
        Feint "feint" ACTION, Blow;
        ComplexFeint "complex_feint" ACTION, Blow;
        CutAndRun "cut_and_run" ACTION, Blow;
        AtMount "at_mount" ACTION, Blow;
        Brawl "brawl" ACTION, Blow;
        AtRiderless "at_riderless" ACTION, Space;
        GoAggressive "go_aggressive" FREE, Nothing;
        GoDefensive "go_defensive" FREE, Nothing;
        GoHeedless "go_heedless" FREE, Nothing;
        Charge "charge" ACTION, Blow;
        MountedCharge "mounted_charge" ACTION, Blow;
        Swoop "swoop" ACTION, Blow;
        Spur "spur" ACTION, Space;
        Receive "receive" ACTION, Nothing;
        TakeAim "take_aim" ACTION, Nothing;
        FullDefence "full_defence" ACTION, Nothing;
        Evade "evade" ACTION, Nothing;
        Consider "consider" ACTION, Nothing;
        Timed "timed" ACTION, Nothing;
        Trigger "trigger" ACTION, Ready;
        Bodyguard "bodyguard" ACTION, Unit;
        AssistAttack "assist_attack" ACTION, Unit;
        ForceBack "force_back" ACTION, Unit;
        Overrun "overrun" ACTION, Unit;
        Sunder "sunder" ACTION, Gear;
        GiveGround "give_ground" FREE, Attack;
        Desperate "desperate" FREE, Attack;
        Interpose "interpose" FREE, Attack;
        Catch "catch" FREE, Attack;
        Grab "grab" FREE, Attack;
        Block "block" FREE, Hit;
        Parry "parry" FREE, Hit;
        UnarmedParry "unarmed_parry" FREE, Hit;
        RollWith "roll_with" FREE, Hit;
        AssistDefence "assist_defence" FREE, Hit;
        SecondWeapon "second_weapon" FREE, Automatic;
        Repulse "repulse" FREE, Automatic;
        Bolt "bolt" FREE, Automatic;
    }
}

impl PloyKind {
    pub(crate) fn module(self) -> Module {
        Self::SHAPES[self as usize].0
    }

    /// Its row in the data, and its word in the notation.
    pub(crate) fn id(self) -> &'static str {
        Self::SHAPES[self as usize].1
    }

    pub(crate) fn spends(self) -> Option<Allowance> {
        Self::SHAPES[self as usize].2
    }

    pub(crate) fn needs(self) -> Needs {
        Self::SHAPES[self as usize].3
    }

    /// Whether it uses the Move as well as the Action.
    pub(crate) fn uses_the_move(self) -> bool {
        use PloyKind::*;
        matches!(self, Charge | MountedCharge | Swoop | Receive | TakeAim | Consider | ForceBack)
    }

    /// Whether the Move must be unspent, though some of it may be left afterwards.
    pub(crate) fn needs_the_move(self) -> bool {
        self.uses_the_move() || matches!(self, Self::CutAndRun | Self::Evade | Self::Overrun)
    }

    /// Whether it is a way of giving one of the core's orders.
    pub(crate) fn is_a_style(self) -> bool {
        matches!(self.needs(), Needs::Blow | Needs::Ready) && !self.uses_the_move()
    }

    /// Whether it is rolled for like one of the core's manoeuvres.
    pub(crate) fn is_a_manoeuvre(self) -> bool {
        matches!(self, Self::Overrun | Self::Sunder)
    }

    /// Whether its use is reported even if it brings a roll, because Reactions may come between.
    pub(crate) fn is_announced(self) -> bool {
        self.module() == Module::Options
    }

    /// Those that can be ordered, in any module.
    pub fn orders() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|kind| kind.needs() != Needs::Automatic)
    }
}

/// An order that only a module allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ploy {
    /// Which it is.
    pub kind: PloyKind,
    /// What it is done to, or with.
    pub object: Object,
}

/// What a [`Ploy`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Object {
    /// It needs nothing named.
    Nothing,
    /// An enemy or an ally.
    Unit(UnitId),
    /// A keg or a task.
    Space(Space),
    /// One that is carried.
    Weapon(WeaponKind),
    /// An attack. With no weapon named, the rules pick it.
    Blow(UnitId, Option<WeaponKind>),
    /// Something that an enemy has.
    Gear(UnitId, Gear),
    /// An Action to hold Ready.
    Ready(Ready),
}

impl Order {
    /// This attack or Ready, in a style. Whether the style suits it is for the rules to say.
    pub(crate) fn in_style(self, kind: PloyKind) -> Option<Self> {
        let object = match (self, kind.needs()) {
            (Self::Attempt(Attempt::Attack(unit, weapon)), Needs::Blow) => {
                Object::Blow(unit, weapon)
            }
            (Self::Ready(ready), Needs::Ready) => Object::Ready(ready),
            _ => return None,
        };
        kind.is_a_style().then_some(Self::Ploy(Ploy { kind, object }))
    }
}

impl Ploy {
    pub(crate) fn plain(kind: PloyKind) -> Self {
        Self { kind, object: Object::Nothing }
    }

    pub(crate) fn on(kind: PloyKind, unit: UnitId) -> Self {
        Self { kind, object: Object::Unit(unit) }
    }

    pub(crate) fn target(self) -> Option<UnitId> {
        match self.object {
            Object::Unit(unit) | Object::Blow(unit, _) | Object::Gear(unit, _) => Some(unit),
            _ => None,
        }
    }

    /// The core's order that it is a way of giving, if it is a style.
    pub(crate) fn unstyled(self) -> Option<Order> {
        match self.object {
            _ if !self.kind.is_a_style() => None,
            Object::Blow(unit, weapon) => Some(Order::Attempt(Attempt::Attack(unit, weapon))),
            Object::Ready(ready) => Some(Order::Ready(ready)),
            _ => None,
        }
    }

    pub(super) fn is_well_formed(self) -> bool {
        matches!(
            (self.kind.needs(), self.object),
            (Needs::Nothing | Needs::Attack | Needs::Hit, Object::Nothing)
                | (Needs::Blow, Object::Blow(..))
                | (Needs::Gear, Object::Gear(..))
                | (Needs::Ready, Object::Ready(_))
                | (Needs::Unit, Object::Unit(_))
                | (Needs::Space, Object::Space(_))
                | (Needs::Weapon, Object::Weapon(_))
        )
    }
}

impl Level {
    /// Those that its modules let be ordered.
    pub(crate) fn ploys(&self) -> impl Iterator<Item = PloyKind> + use<> {
        let modules = self.modules;
        let all = if modules.any() { PloyKind::ALL } else { &[] };
        all.iter()
            .copied()
            .filter(move |it| modules.has(it.module()) && it.needs() != Needs::Automatic)
    }
}

impl Battle {
    /// Every order for this ploy that is worth checking.
    pub(crate) fn propose_ploys(
        &self,
        unit: UnitId,
        kind: PloyKind,
        propose: &mut dyn FnMut(Ploy),
    ) {
        let (here, mut offer) = (self.unit(unit).space, |object| propose(Ploy { kind, object }));
        match kind.needs() {
            Needs::Nothing | Needs::Attack | Needs::Hit => offer(Object::Nothing),
            Needs::Blow => {
                for target in self.targets_of(unit) {
                    let weapons = self.unit(unit).arms.kinds_or_unarmed();
                    weapons.for_each(|weapon| offer(Object::Blow(target, Some(weapon))));
                }
            }
            Needs::Gear => {
                for target in self.targets_of(unit) {
                    let weapons = self.unit(target).arms.kinds().map(|it| Gear::Weapon(Some(it)));
                    let gear = weapons.chain([Gear::Shield, Gear::Armour]);
                    gear.for_each(|gear| offer(Object::Gear(target, gear)));
                }
            }
            Needs::Ready => self.propose(OrderKind::Ready, &mut |order| {
                if let Order::Ready(ready) = order {
                    offer(Object::Ready(ready));
                }
            }),
            Needs::Unit => {
                self.level.units().filter(|&it| it != unit).map(Object::Unit).for_each(offer)
            }
            Needs::Space if kind == PloyKind::AtRiderless => {
                self.ground.mounts.iter().map(|mount| Object::Space(mount.space)).for_each(offer)
            }
            Needs::Space => {
                let range = if kind == PloyKind::Spur { self.move_points(unit).0 / 2 } else { 1 };
                self.board().within(here, Distance(range)).map(Object::Space).for_each(offer)
            }
            Needs::Weapon => self.unit(unit).arms.kinds().map(Object::Weapon).for_each(offer),
            Needs::Automatic => {}
        }
    }
}
