//! A ploy is anything that a module lets a combatant do, or does to it. Its shape is here, and its
//! numbers are in `assets/rules/ploys.ron`.

use super::Module;
use crate::rules::{Allowance, Battle, Distance, Level, Space, UnitId, WeaponKind};

/// What an order for a ploy must name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Needs {
    Nothing,
    Unit,
    Space,
    Weapon,
    /// It answers an attack, and is written `react NAME`.
    Attack,
    /// It is no order, but a rule that has numbers.
    NoOrder,
}

macro_rules! ploys {
    ($($module:ident { $($kind:ident $id:literal $spends:expr, $needs:ident;)* })*) => {
        /// A row of the modules' tables.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        Exertion "exertion" FREE, NoOrder;
        Fatigue "fatigue" FREE, NoOrder;
        Doubles "doubles" FREE, NoOrder;
        Shield "shield" FREE, NoOrder;
        Recovery "recovery" FREE, NoOrder;
    }
    Momentum {
        Steady "steady" MOVE, Nothing;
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
        Pool "pool" FREE, NoOrder;
        Minor "minor" FREE, NoOrder;
        Assist "assist" FREE, NoOrder;
        Prone "prone" FREE, NoOrder;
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

    /// Those that can be ordered, in any module.
    pub(crate) fn orders() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|kind| kind.needs() != Needs::NoOrder)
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
}

impl Ploy {
    pub(crate) fn plain(kind: PloyKind) -> Self {
        Self { kind, object: Object::Nothing }
    }

    pub(crate) fn on(kind: PloyKind, unit: UnitId) -> Self {
        Self { kind, object: Object::Unit(unit) }
    }

    pub(crate) fn target(self) -> Option<UnitId> {
        if let Object::Unit(unit) = self.object { Some(unit) } else { None }
    }

    pub(super) fn is_well_formed(self) -> bool {
        matches!(
            (self.kind.needs(), self.object),
            (Needs::Nothing | Needs::Attack, Object::Nothing)
                | (Needs::Unit, Object::Unit(_))
                | (Needs::Space, Object::Space(_))
                | (Needs::Weapon, Object::Weapon(_))
        )
    }
}

/// One row of the data. Each ploy's entry in the manual says which of these it reads.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PloyRules {
    /// In Strain, or in Momentum.
    pub cost: u8,
    /// To the roll.
    pub modifier: i8,
    pub range: Distance,
    pub amount: u8,
}

impl Level {
    pub(crate) fn ploy(&self, kind: PloyKind) -> PloyRules {
        self.data.ploys[kind as usize]
    }

    /// Those that its modules let be ordered.
    pub(crate) fn ploys(&self) -> impl Iterator<Item = PloyKind> + use<> {
        let modules = self.modules;
        let all = if modules.any() { PloyKind::ALL } else { &[] };
        all.iter()
            .copied()
            .filter(move |it| modules.has(it.module()) && it.needs() != Needs::NoOrder)
    }
}

impl Battle {
    pub(crate) fn ploy(&self, kind: PloyKind) -> PloyRules {
        self.level.ploy(kind)
    }

    /// Every order for this ploy that is worth checking.
    pub(crate) fn propose_ploys(
        &self,
        unit: UnitId,
        kind: PloyKind,
        propose: &mut dyn FnMut(Ploy),
    ) {
        let (here, mut offer) = (self.unit(unit).space, |object| propose(Ploy { kind, object }));
        match kind.needs() {
            Needs::Nothing | Needs::Attack => offer(Object::Nothing),
            Needs::Unit => {
                self.level.units().filter(|&it| it != unit).map(Object::Unit).for_each(offer)
            }
            Needs::Space => {
                self.board().within(here, Distance(1)).map(Object::Space).for_each(offer)
            }
            Needs::Weapon => self.unit(unit).arms.kinds().map(Object::Weapon).for_each(offer),
            Needs::NoOrder => {}
        }
    }
}
