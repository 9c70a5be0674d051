//! Rules 8.1 and 8.4: a Disarmed weapon falls behind its owner, or at Great Effect the actor takes it.

use crate::rules::{Battle, Event, LyingWeapon, Referee, Refusal, Space, UnitId, WeaponKind};

impl Battle {
    /// The weapon that a Disarm is after: the named one, or the target's first.
    pub(in crate::rules) fn check_disarm(
        &self,
        target: UnitId,
        named: Option<WeaponKind>,
    ) -> Result<WeaponKind, Refusal> {
        let arms = self.unit(target).arms;
        match named {
            Some(WeaponKind::UNARMED) => Err(Refusal::DisarmHands),
            Some(kind) => arms.slot_of(kind).map(|_| kind).ok_or(Refusal::NotCarried(target, kind)),
            None => arms.kinds().next().ok_or(Refusal::NoWeapon(target)),
        }
    }

    /// The first Adjacent space with a terrain cost, clockwise from straight away from the actor.
    fn where_it_falls(&self, unit: UnitId, target: UnitId) -> Space {
        let (own, away) = (self.unit(target).space, self.away_from(unit, target));
        let mut clockwise =
            (0..8).filter_map(|eighths| self.board().neighbour(own, away.turned(eighths)));
        clockwise
            .find(|&space| self.adjacent(own, space) && self.tile(space).cost.is_some())
            .unwrap_or(own)
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn disarm(
        &mut self,
        unit: UnitId,
        target: UnitId,
        kind: Option<WeaponKind>,
        great: bool,
    ) {
        let Some(slot) = kind.and_then(|kind| self.unit(target).arms.slot_of(kind)) else { return };
        let weapon = self.unit_mut(target).arms.remove(slot);
        let can_take = self.require_not_held(unit).is_ok() && self.has_room_for(unit, weapon.kind);
        if great && can_take {
            self.tell(Event::Disarmed { unit: target, weapon: weapon.kind, space: None });
            self.gain_weapon(unit, weapon, self.unit(target).space, false);
        } else {
            let space = self.where_it_falls(unit, target);
            self.ground.weapons.push(LyingWeapon { space, weapon });
            self.tell(Event::Disarmed { unit: target, weapon: weapon.kind, space: Some(space) });
        }
    }
}
