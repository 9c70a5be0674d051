//! Rule 4.7: going Low and standing each use the Move. Being knocked Down is done to you.

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use crate::rules::{Battle, Event, Hold, Referee, Refusal, UnitId};

/// How a combatant holds itself.
#[derive(
    Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize,
)]
#[reflect(Component)]
pub enum Stance {
    /// Upright, or in the saddle.
    Standing,
    /// Kneeling or lying by choice: hard to hit from afar, and slow.
    Low,
    /// Knocked flat.
    Down,
}

impl Battle {
    pub(in crate::rules) fn check_low(&self, unit: UnitId) -> Result<(), Refusal> {
        self.require_not_held(unit)?;
        match self.unit(unit) {
            combatant if combatant.is_rider() => Err(Refusal::Mounted(unit)),
            combatant if combatant.stance == Stance::Low => Err(Refusal::AlreadyLow(unit)),
            combatant if combatant.stance == Stance::Down => Err(Refusal::NotStanding(unit)),
            _ => Ok(()),
        }
    }

    pub(in crate::rules) fn check_stand(&self, unit: UnitId) -> Result<(), Refusal> {
        self.require_not_held(unit)?;
        match self.unit(unit).stance {
            Stance::Standing => Err(Refusal::AlreadyStanding(unit)),
            Stance::Low | Stance::Down => Ok(()),
        }
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn go_low(&mut self, unit: UnitId) {
        self.set_stance(unit, Stance::Low);
    }

    pub(in crate::rules) fn stand(&mut self, unit: UnitId) {
        self.set_stance(unit, Stance::Standing);
    }

    /// A rider is thrown instead. A holder lets go, but the one who is held stays held.
    pub(in crate::rules) fn knock_down(&mut self, unit: UnitId) {
        let combatant = *self.unit(unit);
        if combatant.is_rider() {
            return self.throw(unit);
        }
        if let Hold::Holding(_) = combatant.hold {
            self.end_hold(unit);
        }
        self.halt(unit);
        self.unit_mut(unit).cover.0 = false;
        self.set_stance(unit, Stance::Down);
        self.let_go(unit);
    }

    fn set_stance(&mut self, unit: UnitId, stance: Stance) {
        if std::mem::replace(&mut self.unit_mut(unit).stance, stance) != stance {
            self.tell(Event::StanceChanged { unit, stance });
        }
    }
}
