//! Rule 7.3: a shot rolls Firearms. It needs a Loaded gun and a sightline, loses a step each for
//! range, being Engaged, a screen and smoke, and leaves the gun Fired whatever is rolled.

use crate::rules::{
    Battle, Cause, Combatant, Deed, Distance, EffectSum, Event, Exception, Permission, Powder,
    Protection, Referee, Refusal, Skill, Space, Stakes, Stance, UnitId, WeaponKind,
    combat::sight::{is_on_the_line, on_the_line},
    is_ahead,
    state::weapon::{Firearm, WhileEngaged},
};

/// This many spaces of smoke stop a shot.
const BLINDING_SMOKE: usize = 3;

impl Battle {
    pub(super) fn shot_stakes(
        &self,
        unit: UnitId,
        target: UnitId,
        weapon: WeaponKind,
    ) -> Result<Stakes, Refusal> {
        self.stakes_of_firing(unit, target, weapon, self.require_fireable(unit, weapon)?)
    }

    /// The same, for a gun that is known to be fit to fire.
    #[inline]
    pub(in crate::rules) fn stakes_of_firing(
        &self,
        unit: UnitId,
        target: UnitId,
        weapon: WeaponKind,
        firearm: Firearm,
    ) -> Result<Stakes, Refusal> {
        let (near, victim) = (self.nearest_part(unit, target), self.unit(target));
        let aim = self.line_with(unit, near, weapon, firearm).or_else(|why| {
            let far = victim.spaces().find(|&space| space != near).ok_or(why)?;
            self.line_with(unit, far, weapon, firearm)
        });
        let (effect, screening_ally) = aim.map_err(|why| match why {
            Refusal::NoSightlineTo(_) => Refusal::NoSightline(target),
            _ => why,
        })?;
        let protection = self.protection_from_a_shot(unit, target);
        let deed = Deed::Shot { target, weapon, protection, screening_ally };
        let effect = effect.with(Cause::Flanking, self.flanks(unit, target));
        self.set_stakes(unit, deed, Skill::Firearms, effect)
    }

    /// The Effect of a shot into `to`, and the ally whom a miss would hit.
    pub(in crate::rules) fn line_of_fire(
        &self,
        unit: UnitId,
        to: Space,
        weapon: WeaponKind,
    ) -> Result<(EffectSum, Option<UnitId>), Refusal> {
        self.line_with(unit, to, weapon, self.require_fireable(unit, weapon)?)
    }

    fn line_with(
        &self,
        unit: UnitId,
        to: Space,
        weapon: WeaponKind,
        firearm: Firearm,
    ) -> Result<(EffectSum, Option<UnitId>), Refusal> {
        let (from, held) = (self.unit(unit).space, self.unit(unit).hold.other_party());
        if let Some(other) = held.filter(|&other| self.unit(other).space != to) {
            return Err(Refusal::OnlyAtOtherParty(other));
        }
        if from.distance(to) > firearm.extended {
            return Err(Refusal::OutOfRange(weapon, firearm.extended));
        }
        if !self.has_sightline(from, to) {
            return Err(Refusal::NoSightlineTo(to));
        }
        let is_screened = self.is_screened(unit, to);
        let effect = self
            .gun_effect(unit, weapon, firearm)
            .with(Cause::LongRange, from.distance(to) > firearm.normal)
            .with(Cause::Screened, is_screened)
            .with(Cause::Obscured, self.is_obscured(from, to)?);
        Ok((effect, is_screened.then(|| self.screening_ally(unit, to)).flatten()))
    }

    /// The nearest ally who screens a shot into `to`.
    fn screening_ally(&self, unit: UnitId, to: Space) -> Option<UnitId> {
        let from = self.unit(unit).space;
        let mut there = on_the_line(from, to).filter_map(|space| self.able_at(space));
        there.find(|&it| self.are_allies(unit, it) && self.screens(unit, self.unit(it).space, from))
    }

    /// Whether `unit` has such a gun, Loaded, and the hands to fire it.
    pub(super) fn require_fireable(
        &self,
        unit: UnitId,
        weapon: WeaponKind,
    ) -> Result<Firearm, Refusal> {
        self.require_at_hand(unit, weapon)?;
        let firearm = self.weapon(weapon).firearm().ok_or(Refusal::NotAFirearm(weapon))?;
        let shooter = self.unit(unit);
        if !self.at_hand(unit).any(|gun| gun.kind == weapon && gun.is_loaded()) {
            Err(Refusal::NotLoaded(weapon))
        } else if firearm.long && shooter.hold.other_party().is_some() {
            Err(Refusal::LongGunInHold)
        } else {
            Ok(firearm)
        }
    }

    /// The gun's own Effect, and its step while Engaged.
    pub(super) fn gun_effect(
        &self,
        unit: UnitId,
        weapon: WeaponKind,
        firearm: Firearm,
    ) -> EffectSum {
        let space = self.unit(unit).space;
        let awkward = match firearm.engaged {
            WhileEngaged::Handy => false,
            WhileEngaged::HamperedIfThreatened => {
                self.enemies_of(unit).any(|enemy| self.threatens(enemy, space))
            }
            WhileEngaged::Hampered => true,
        };
        EffectSum::from(self.weapon(weapon).effect)
            .with(Cause::Engaged, awkward && self.is_engaged(unit))
    }

    /// The spaces of the able and of riderless mounts, which are all that can screen a shot.
    pub(crate) fn screening_spaces(&self) -> impl Iterator<Item = Space> {
        let able = self.units.iter().filter(|unit| unit.is_able());
        let mounts = self.ground.mounts.iter().flat_map(|mount| mount.spaces());
        able.flat_map(Combatant::spaces).chain(mounts)
    }

    /// Whether anyone but `unit` would screen a shot that it made out of `from`. `taken` has at
    /// least those of the [`Self::screening_spaces`] that lie between.
    pub(crate) fn would_be_screened(
        &self,
        unit: UnitId,
        [from, to]: [Space; 2],
        mut taken: impl Iterator<Item = Space>,
    ) -> bool {
        taken.any(|space| {
            is_on_the_line(from, to, space)
                && space != self.unit(unit).space
                && self.screens(unit, space, from)
        })
    }

    /// Whether anyone screens a shot that `unit` makes into `to`.
    fn is_screened(&self, unit: UnitId, to: Space) -> bool {
        let line = [self.unit(unit).space, to];
        !self.makes_exception(Exception::ShootsPastOthers(unit))
            && self.would_be_screened(unit, line, self.screening_spaces())
    }

    /// Whether whatever is in `space` screens a shot that `unit` makes out of `shooter`.
    fn screens(&self, unit: UnitId, space: Space, shooter: Space) -> bool {
        let upright = |other| {
            self.unit(other).stance == Stance::Standing
                && !(self.are_allies(unit, other)
                    && self.is_permitted(unit, Permission::ShootPastAllies))
        };
        let filler = self.units.iter().position(|it| it.fills(space)).map(|it| UnitId(it as u16));
        let has_a_mount = || self.ground.mounts.iter().any(|mount| mount.fills(space));
        (filler.is_some_and(|other| other != unit && upright(other)) || has_a_mount())
            && self.tile(space).height >= self.tile(shooter).height
    }

    /// How many spaces on the line, and at its ends, hold smoke.
    pub(crate) fn smoke_between(&self, from: Space, to: Space) -> usize {
        if !self.board().has_smoke() {
            return 0;
        }
        on_the_line(from, to).chain([from, to]).filter(|&space| self.tile(space).is_smoky()).count()
    }

    /// Whether nothing in the way, and no smoke or fog, rules out a shot.
    pub(crate) fn can_make_out(&self, from: Space, to: Space) -> bool {
        from == to || self.has_sightline(from, to) && self.is_obscured(from, to).is_ok()
    }

    /// Whether the shot loses a step to smoke or fog. No step up lifts the refusals.
    pub(in crate::rules) fn is_obscured(&self, from: Space, to: Space) -> Result<bool, Refusal> {
        if self.adjacent(from, to) {
            return Ok(false);
        }
        let smoke = self.smoke_between(from, to);
        let distance = from.distance(to);
        match self.level.visibility {
            _ if smoke >= BLINDING_SMOKE => Err(Refusal::TooMuchSmoke),
            Some(fog) if distance > fog.limit => Err(Refusal::BeyondVisibility(fog.limit)),
            fog => Ok(smoke > 0 || fog.is_some_and(|fog| distance > fog.clear)),
        }
    }

    pub(in crate::rules) fn protection_from_a_shot(
        &self,
        unit: UnitId,
        target: UnitId,
    ) -> Option<Protection> {
        let aimed =
            self.activation().is_some_and(|activation| activation.unit == unit && activation.aimed);
        self.protection_from_afar(unit, target, false, self.is_armoured(target) && !aimed)
    }

    /// Against a shot or a Working. Low gives nothing against `an_area`.
    pub(super) fn protection_from_afar(
        &self,
        unit: UnitId,
        target: UnitId,
        an_area: bool,
        is_armoured: bool,
    ) -> Option<Protection> {
        let (from, victim) = (self.unit(unit).space, self.unit(target));
        let lies_low = victim.stance == Stance::Low
            && !an_area
            && !victim.exposed.0
            && from.distance(victim.space) >= Distance(3)
            && self.tile(from).height <= self.tile(victim.space).height;
        if self.has_cover_from(target, from) {
            Some(Protection::Cover)
        } else if lies_low {
            Some(Protection::Low)
        } else if is_armoured && !self.adjacent(from, victim.space) {
            Some(Protection::Armour)
        } else {
            None
        }
    }

    pub(in crate::rules) fn check_aim(&self, unit: UnitId) -> Result<(), Refusal> {
        self.require_not_held(unit)?;
        self.is_permitted(unit, Permission::Aim).then_some(()).ok_or(Refusal::NoDeadeye(unit))
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn aim(&mut self, unit: UnitId) {
        if let Some(activation) = self.flow.activation_mut() {
            activation.aimed = true;
        }
        self.tell(Event::Aimed { unit });
    }

    /// If the roll is for a gun, the shooter turns if it must, and the gun goes off.
    pub(in crate::rules) fn discharge(&mut self, stakes: &Stakes) {
        let unit = stakes.roller;
        let shooter = *self.unit(unit);
        // One who is Broken may lie at the shooter's feet.
        let is_in_view = |it| it == shooter.space || is_ahead(shooter.space, shooter.facing.0, it);
        let towards = |space| match is_in_view(space) {
            true => shooter.facing.0,
            false => shooter.space.direction_to(space),
        };
        let (weapon, direction) = match stakes.deed {
            Deed::Shot { target, weapon, .. } => (weapon, towards(self.nearest_part(unit, target))),
            Deed::KegShot { keg, weapon, .. } => (weapon, towards(keg)),
            Deed::Scatter { direction, weapon, .. } => (weapon, direction),
            _ => return,
        };
        if shooter.hold.other_party().is_none() {
            self.face(unit, direction);
        }
        // One aim serves one shot.
        let own = self.flow.activation_mut().filter(|activation| activation.unit == unit);
        own.into_iter().for_each(|activation| activation.aimed = false);
        self.fire(unit, weapon, self.makes_exception(Exception::FiresSecondGun(stakes)).into());
    }

    /// Empties the first Loaded gun of this kind, from the `first` slot on.
    pub(in crate::rules) fn fire(&mut self, unit: UnitId, weapon: WeaponKind, first: usize) {
        let mut arms = self.unit_mut(unit).arms.as_mut_slice()[first..].iter_mut();
        if let Some(gun) = arms.find(|gun| gun.kind == weapon && gun.is_loaded()) {
            gun.powder = Some(Powder::FIRED);
            self.tell(Event::Fired { unit, weapon });
        }
    }
}
