//! Rule 7.4: Reload is an Action with no roll. A Slow gun takes two, which need not be in a row.

use crate::rules::{
    Battle, Event, Exception, Nature, Permission, Powder, Referee, Refusal, Stance, UnitId,
    WeaponKind,
};

impl Battle {
    /// The gun that `unit` would Reload: the named one, or the first that it can.
    pub(in crate::rules) fn check_reload(
        &self,
        unit: UnitId,
        named: Option<WeaponKind>,
    ) -> Result<WeaponKind, Refusal> {
        let combatant = self.unit(unit);
        let fired = combatant.arms.iter().filter(|gun| gun.is_fired()).map(|gun| gun.kind);
        let mut fired = fired.filter(|&kind| named.is_none_or(|named| named == kind));
        let Some(first) = fired.clone().next() else {
            return Err(self.why_nothing_to_reload(unit, named));
        };
        if self.tile(combatant.space).nature == Nature::DeepWater {
            return Err(Refusal::ReloadInWater);
        }
        if combatant.hold.other_party().is_some() {
            return Err(Refusal::ReloadInHold);
        }
        let manageable = |&kind: &WeaponKind| {
            combatant.stance == Stance::Standing
                || !self.weapon(kind).is_long_firearm()
                || combatant.stance == Stance::Low && self.is_permitted(unit, Permission::ReloadLow)
        };
        fired.find(manageable).ok_or(Refusal::ReloadLyingDown(first))
    }

    fn why_nothing_to_reload(&self, unit: UnitId, named: Option<WeaponKind>) -> Refusal {
        let Some(kind) = named else { return Refusal::NothingToReload(unit) };
        match self.require_weapon(unit, kind) {
            Err(why) => why,
            Ok(()) if self.weapon(kind).is_melee() => Refusal::NotAFirearm(kind),
            Ok(()) => Refusal::AlreadyLoaded(kind),
        }
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn reload(&mut self, unit: UnitId, weapon: Option<WeaponKind>) {
        let Some(weapon) = weapon else { return };
        let firearm = self
            .weapon(weapon)
            .firearm()
            .filter(|_| !self.makes_exception(Exception::ReloadsAtOnce(unit)));
        let actions = firearm.map_or(1, |firearm| firearm.reload);
        for gun in self.unit_mut(unit).arms.as_mut_slice() {
            if let (true, Some(Powder::Fired { rammed })) = (gun.kind == weapon, gun.powder) {
                let (rammed, left) = (rammed + 1, actions.saturating_sub(rammed + 1));
                gun.powder =
                    Some(if left == 0 { Powder::Loaded } else { Powder::Fired { rammed } });
                return self.tell(Event::Reloaded { unit, weapon, left });
            }
        }
    }
}
