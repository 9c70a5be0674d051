//! The chances to React that the options add to those of the core.

use crate::rules::{
    Attempt, Battle, Exception, Manoeuvre, PloyKind, Reaction, Referee, Refusal, Stakes, UnitId,
    WeaponKind, turn::reaction::Opening,
};

/// Something that the active combatant has done, to which a module lets its enemies React.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModuleOpening {
    /// It has made an attack or a manoeuvre.
    Attacked,
    /// It has laid itself open to this enemy, or else to all.
    Unguarded(Option<UnitId>),
    /// It has just failed to Disarm this enemy.
    Fumbled(UnitId),
}

impl ModuleOpening {
    pub fn reaction(self) -> Reaction {
        if self == Self::Attacked { Reaction::Readied } else { Reaction::Strike }
    }

    /// Whether `unit` may React to this opening, which `by` has left.
    pub fn is_open_to(self, battle: &Battle, unit: UnitId, by: UnitId) -> bool {
        let can_roll = || {
            battle.can_react(unit, self.reaction()) && self.stakes(battle, unit, by, None).is_ok()
        };
        match self {
            _ if !battle.unit(by).is_able() => false,
            Self::Attacked => battle.unit(unit).in_force.has(PloyKind::Timed) && can_roll(),
            _ if battle.makes_exception(Exception::NoStrike { unit: by, enemy: unit }) => false,
            Self::Unguarded(only) => {
                only.is_none_or(|only| only == unit)
                    && battle.could_strike_at(unit, battle.unit(by).space)
            }
            Self::Fumbled(only) => only == unit && can_roll(),
        }
    }

    /// The roll with which `unit` would React.
    pub fn stakes(
        self,
        battle: &Battle,
        unit: UnitId,
        by: UnitId,
        weapon: Option<WeaponKind>,
    ) -> Result<Stakes, Refusal> {
        match self {
            Self::Attacked => {
                let weapon =
                    weapon.or_else(|| battle.best_melee_weapon(unit, by)).unwrap_or_default();
                battle.styled(battle.melee_stakes(unit, by, weapon)?, PloyKind::Timed)
            }
            Self::Unguarded(_) => battle.strike_stakes(unit, by, weapon),
            Self::Fumbled(_) => {
                battle.stakes(unit, Attempt::Manoeuvre(Manoeuvre::Disarm, by, Default::default()))
            }
        }
    }
}

impl Referee<'_> {
    pub(super) fn leave_open(&mut self, how: ModuleOpening, by: UnitId) {
        self.open(Opening::Module(how), by);
    }
}
