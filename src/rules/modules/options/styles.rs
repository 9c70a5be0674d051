//! The styles of attack: what each asks of the weapon, whom it provokes, and what it does on a hit.

use crate::rules::{
    Attempt, Band, Bar, Battle, Deed, Effect, Event, Harm, HarmSource, Lasting, Manoeuvre,
    ModuleOpening, Moment, Object, Ploy, PloyKind, Referee, Refusal, Roll, Stakes, Stance,
    StatusKind, Suits, UnitId, Weapon, WeaponKind,
};

impl Battle {
    pub(super) fn style_stakes(
        &self,
        unit: UnitId,
        style: PloyKind,
        target: UnitId,
        named: Option<WeaponKind>,
    ) -> Result<Stakes, Refusal> {
        use PloyKind::*;
        self.require_able_enemy(unit, target)?;
        let mut stakes = match (style, named) {
            (Brawl, None | Some(WeaponKind::UNARMED)) => {
                self.melee_stakes(unit, target, WeaponKind::UNARMED)?
            }
            (Brawl, Some(weapon)) => return Err(Bar::Unsuited(style, weapon).into()),
            (OffHand, _) => {
                let weapon = self.off_hand(unit, None)?;
                match named.filter(|&named| named != weapon.kind) {
                    Some(other) => return Err(Bar::Unsuited(style, other).into()),
                    None => self.off_hand_stakes(unit, target, weapon.kind)?,
                }
            }
            // One who Received the charge may have brought it down.
            (Charge | MountedCharge | Swoop, _) if self.unit(unit).stance == Stance::Down => {
                return Err(Refusal::NotStanding(unit));
            }
            (SecondWeapon, Some(weapon)) => self.off_hand_stakes(unit, target, weapon)?,
            _ => self.attack_stakes(unit, target, named)?,
        };
        let weapon = stakes.deed.weapon().unwrap_or_default();
        self.require_suited(style, weapon)?;
        match (style, &mut stakes.deed) {
            (_, Deed::Scatter { .. }) => return Err(Bar::Unsuited(style, weapon).into()),
            (TwoWeapons, _) => {
                let second = self.off_hand(unit, Some(weapon))?.kind;
                self.style_stakes(unit, SecondWeapon, target, Some(second)).map_err(
                    |why| match why {
                        Refusal::Module(Bar::NoEffectLeft) => Bar::Unsuited(style, second).into(),
                        why => why,
                    },
                )?;
            }
            (AtMount, _) if !self.unit(target).is_rider() => {
                return Err(Refusal::NotMounted(target));
            }
            (AtMount, Deed::Melee { protection, .. } | Deed::Shot { protection, .. }) => {
                *protection = None
            }
            _ => {}
        }
        self.styled(stakes, style)
    }

    pub(super) fn require_suited(&self, style: PloyKind, kind: WeaponKind) -> Result<(), Refusal> {
        let weapon = self.weapon(kind);
        let is_suited = match self.numbers(style).suits {
            Suits::Any => true,
            Suits::Melee => weapon.is_melee(),
            Suits::OneHanded => self.is_one_handed(kind),
            Suits::Blunt | Suits::Edged => {
                weapon.is_melee() && self.numbers(style).suits.head() == Some(weapon.head)
            }
        };
        is_suited.then_some(()).ok_or(Bar::Unsuited(style, kind).into())
    }

    fn is_one_handed(&self, kind: WeaponKind) -> bool {
        let weapon = self.weapon(kind);
        kind != WeaponKind::UNARMED
            && !(weapon.has_reach() || weapon.is_long_firearm() || weapon.scatters())
    }

    /// The first one-handed weapon that can be used, besides `main` or else the first carried. It may
    /// be stowed, unless `unit` is held.
    fn off_hand(&self, unit: UnitId, main: Option<WeaponKind>) -> Result<Weapon, Refusal> {
        let is_held = self.require_not_held(unit).is_err();
        let arms =
            self.unit(unit).arms.first(if is_held { self.most_at_hand() } else { usize::MAX });
        let in_hand =
            arms.clone().position(|it| main.is_none_or(|main| it.kind == main && !it.is_fired()));
        let mut others =
            arms.enumerate().filter(|&(slot, _)| Some(slot) != in_hand).map(|(_, it)| it);
        let serves = |it: &Weapon| !it.is_fired() && self.is_one_handed(it.kind);
        others.find(serves).ok_or(Bar::NoSecondWeapon(unit).into())
    }

    fn off_hand_stakes(
        &self,
        unit: UnitId,
        target: UnitId,
        weapon: WeaponKind,
    ) -> Result<Stakes, Refusal> {
        self.require_weapon(unit, weapon)?;
        let is_loaded = self.unit(unit).arms.iter().any(|it| it.kind == weapon && it.is_loaded());
        match self.weapon(weapon).firearm() {
            None => self.blow_stakes(unit, target, weapon),
            Some(_) if !is_loaded => Err(Refusal::NotLoaded(weapon)),
            Some(firearm) => self.stakes_of_firing(unit, target, weapon, firearm),
        }
    }

    /// `effect`, less what the roll's style loses on a 7–9. Like any step, that counts before the cap.
    pub(super) fn as_it_lands(&self, stakes: &Stakes, band: Band, effect: Effect) -> Effect {
        let Some((style, sum)) = stakes.style.zip(stakes.effect).filter(|_| band == Band::Partial)
        else {
            return effect;
        };
        let [staked, glancing] = [0, self.numbers(style).partial]
            .map(|more| sum.shifted(stakes.modifiers.steps() + more));
        Effect::from_steps(effect as i8 + glancing as i8 - staked as i8)
    }

    /// Whoever may Strike at `unit` before it makes this attempt.
    pub(super) fn provoked_by(&self, unit: UnitId, attempt: Attempt) -> Option<UnitId> {
        match attempt {
            Attempt::Attack(target, Some(WeaponKind::UNARMED)) => {
                self.at_hand(target).next().map(|_| target)
            }
            Attempt::Manoeuvre(Manoeuvre::Grapple, target, _) => {
                let is_untrained = self.stakes(unit, attempt).ok()?.capability.0 == 0;
                is_untrained.then_some(target)
            }
            _ => None,
        }
    }
}

impl Referee<'_> {
    pub(super) fn strike_in_style(&mut self, unit: UnitId, ploy: Ploy) {
        let Ok(Stakes { deed, .. }) = self.option_stakes(unit, ploy) else { return };
        let (Some(attempt), Some(target)) = (deed.attempt(), deed.target()) else { return };
        self.commit_to(unit, ploy.kind);
        if ploy.kind == PloyKind::Heedless {
            self.leave_open(ModuleOpening::Unguarded(None), unit);
        }
        self.notify(Moment::AttackOrdered(unit));
        let is_double = ploy.kind == PloyKind::TwoWeapons;
        if ploy.kind == PloyKind::OffHand {
            deed.weapon().into_iter().for_each(|weapon| self.commit_the_off_hand(unit, weapon));
        }
        if let Some(second) = self.off_hand(unit, deed.weapon()).ok().filter(|_| is_double) {
            self.commit_the_off_hand(unit, second.kind);
            let object = Object::Blow(target, Some(second.kind));
            self.afterwards(unit, Ploy { kind: PloyKind::SecondWeapon, object }, None);
        }
        self.afterwards(unit, Ploy { object: Object::Blow(target, deed.weapon()), ..ploy }, None);
        if is_double {
            self.leave_open(ModuleOpening::Unguarded(None), unit);
        }
        self.declare(unit, attempt);
    }

    /// The off hand that attacks cannot Guard, which matters if nothing else at hand can.
    fn commit_the_off_hand(&mut self, unit: UnitId, weapon: WeaponKind) {
        let guarding = self.at_hand(unit).filter(|it| self.weapon(it.kind).guards);
        // With one weapon at hand, the off hand's is stowed.
        if self.most_at_hand() > 1 && guarding.map(|it| it.kind).eq([weapon]) {
            self.unit_mut(unit).in_force.add(PloyKind::SecondWeapon);
        }
    }

    /// What a style does to its user holds from the moment that it is ordered.
    pub(super) fn commit_to(&mut self, unit: UnitId, style: PloyKind) {
        if self.numbers(style).lingers() {
            self.unit_mut(unit).in_force.add(style);
        }
        if style == PloyKind::AllIn {
            self.unit_mut(unit).exposed.0 = true;
            self.tell(Event::Exposed { unit });
        }
    }

    /// These take hold as the dice fall, so that the very attack cannot be Guarded.
    pub(super) fn apply_feints(&mut self, roll: &Roll) {
        if let Some(style @ (PloyKind::Distract | PloyKind::ComplexFeint)) = roll.stakes.style
            && let Some(target) = roll.stakes.deed.attacked()
            && roll.band() != Band::Failure
        {
            self.gain(roll.stakes.roller, Lasting::on(style, target));
        }
    }

    /// The result of a roll of 7 or more that was made in a style.
    pub(super) fn achieve_in_style(
        &mut self,
        stakes: &Stakes,
        style: PloyKind,
        band: Band,
        effect: Effect,
    ) {
        use PloyKind::*;
        let (unit, Some(target)) = (stakes.roller, stakes.deed.target()) else {
            return self.achieve(stakes, band, effect);
        };
        let (effect, before) = (self.as_it_lands(stakes, band, effect), *self.unit(target));
        let is_protected = self.protection_in(stakes.deed, band).is_some();
        let felt = if is_protected { effect.one_step_less() } else { effect };
        match (style, band, effect) {
            (AtMount, ..) => self.harm_the_mount(target, effect.harm()),
            (Incapacitate, Band::Success, Effect::Great) => self.subdue(target),
            _ => self.achieve(stakes, band, effect),
        }
        let after = *self.unit(target);
        match style {
            ForceBack => self.follow_into(unit, before.space, target),
            _ if !after.is_able() => {}
            Stun if felt != Effect::None => self.gain(target, StatusKind::Stunned),
            Slash if after.condition != before.condition => self.gain(target, StatusKind::Bleeding),
            Feint => self.gain(target, StatusKind::Feinted),
            CutAndRun => self.gain(unit, Lasting::on(CutAndRun, target)),
            _ => {}
        }
    }

    pub(super) fn bleed(&mut self) {
        for unit in self.level.units() {
            let it = self.unit(unit);
            if it.in_force.has(StatusKind::Bleeding)
                && it.is_able()
                && it.condition.after(Harm::Strained) != it.condition
            {
                self.harm(unit, Harm::Strained, HarmSource::Bleeding);
            }
        }
    }

    /// One who has been Stunned, or has evaded desperately, begins with its Action gone.
    pub(super) fn forfeit_the_action(&mut self, unit: UnitId) {
        if self.unit(unit).in_force.has(StatusKind::Stunned) {
            self.unit_mut(unit).in_force.remove(StatusKind::Stunned);
            if let Some(activation) = self.flow.activation_mut() {
                (activation.action_spent, activation.spending.has_lost_its_action) = (true, true);
            }
            self.report(crate::rules::ModuleEvent::LostAction { unit });
        }
    }
}
