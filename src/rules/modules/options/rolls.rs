//! What the options do to a roll. Most of it is read from their rows.

use crate::rules::{
    Battle, Deed, Forgoes, Hold, Lasting, Manoeuvre, ModuleOpening, ModuleRule, Passive, Ploy,
    PloyKind, Referee, Roll, Skill, Stakes, Stance, StatusKind, UnitId, WeaponHead, WeaponKind,
};

/// The totals on which a shot into a melee hits a friend.
const STRAYS: [u8; 2] = [5, 6];
/// The total on which a Disarm can be countered.
const FUMBLE: u8 = 6;

impl Battle {
    pub(super) fn amend_for_options(&self, stakes: &mut Stakes) {
        use PloyKind::*;
        use StatusKind::Considered;
        let (roller, in_force) = (stakes.roller, self.unit(stakes.roller).in_force);
        if let Some(style) = stakes.style {
            self.apply(stakes, style);
            stakes.throw.best_of_three = style == AllIn;
        }
        self.apply_if(stakes, Considered, in_force.has(Considered));
        self.apply_if(stakes, Evade, in_force.has(Evade) && stakes.skill == Skill::Mobility);
        if let Some(weapon) = stakes.deed.weapon() {
            self.amend_attack(stakes, weapon);
        } else if let Some(target) = stakes.deed.wrestled() {
            let larger = self.sheet(roller).kit.size as i8 - self.sheet(target).kit.size as i8;
            stakes.modifiers.shift(Passive::Size, 0, larger * self.numbers(Passive::Size).steps);
            self.amend_extra_manoeuvre(stakes);
        }
        let uses_the_hold = matches!(stakes.style, Some(Brawl | ForceBack))
            || matches!(
                stakes.deed,
                Deed::Manoeuvre { manoeuvre: Manoeuvre::KnockDown, .. }
                    | Deed::Ploy(Ploy { kind: Overrun, .. })
            );
        let holds =
            stakes.deed.target().is_some_and(|it| self.unit(roller).hold == Hold::Holding(it));
        self.apply_if(stakes, Passive::Holder, uses_the_hold && holds);
    }

    fn amend_attack(&self, stakes: &mut Stakes, weapon: WeaponKind) {
        use Passive::*;
        use PloyKind::*;
        let (roller, rules) = (stakes.roller, self.weapon(weapon));
        for lasting in self.unit(roller).in_force.iter().filter(|lasting| lasting.target.is_none())
        {
            stakes.modifiers.add(lasting.rule, self.numbers(lasting.rule).hinders);
        }
        self.apply_attitude(stakes, weapon);
        self.apply_if(stakes, FromTheGround, self.unit(roller).stance == Stance::Down);
        let distracted = self.is_under(Distract, roller);
        stakes.modifiers.add(Distract, i8::from(distracted) * self.numbers(Distract).hinders);
        let is_aimed = matches!(stakes.deed, Deed::Shot { .. } | Deed::KegShot { .. });
        self.apply_if(stakes, TakeAim, is_aimed && self.unit(roller).in_force.has(TakeAim));
        let Some(target) = stakes.deed.attacked() else { return };

        let (victim, pierces) = (self.unit(target), rules.head == WeaponHead::Piercing);
        for lasting in victim.in_force.iter().filter(|lasting| lasting.target.is_none()) {
            stakes.modifiers.add_for_the_target(lasting.rule, self.numbers(lasting.rule).against);
        }
        if victim.in_force.has_on(ComplexFeint, roller) {
            stakes.modifiers.add_for_the_target(ComplexFeint, self.numbers(ComplexFeint).hinders);
        }
        self.apply_if(stakes, Held, victim.hold.other_party().is_some_and(|it| it != roller));
        self.assistance(roller, target).into_iter().for_each(|(_, kind)| self.apply(stakes, kind));
        match (stakes.deed, stakes.style) {
            (Deed::Shot { .. }, _) => {
                let distance = self.unit(roller).space.distance(victim.space);
                let is_far = rules.firearm().is_some_and(|gun| distance > gun.normal);
                self.apply_if(stakes, IntoMelee, self.ally_engaging(roller, target).is_some());
                self.apply_if(stakes, Wind, self.level.is_windy && is_far);
            }
            (_, Some(Charge | Swoop)) => self.apply_if(stakes, Point, pierces),
            (_, Some(MountedCharge)) => {
                self.apply_if(stakes, Point, pierces);
                self.apply_if(stakes, Couched, pierces && rules.has_reach());
            }
            (_, Some(Timed)) => self.apply_if(stakes, Opportunity, victim.in_force.has(Heedless)),
            _ => {}
        }
    }

    pub(super) fn apply(&self, stakes: &mut Stakes, rule: impl Into<ModuleRule> + Copy) {
        stakes.modifiers.shift(rule, self.numbers(rule).modifier, self.numbers(rule).steps);
    }

    pub(super) fn apply_if(&self, stakes: &mut Stakes, rule: impl Into<ModuleRule>, applies: bool) {
        if applies {
            self.apply(stakes, rule.into());
        }
    }

    /// Whether some enemy has this in force against `unit`.
    fn is_under(&self, kind: PloyKind, unit: UnitId) -> bool {
        self.enemies_of(unit).any(|enemy| self.unit(enemy).in_force.has_on(kind, unit))
    }

    fn ally_engaging(&self, unit: UnitId, target: UnitId) -> Option<UnitId> {
        let space = self.unit(target).space;
        let mut others = self.enemies_of(target).filter(|&ally| ally != unit);
        others.find(|&ally| self.presses(ally, space))
    }

    /// The ally that `roll` hits, if it is a shot into a melee that goes astray.
    pub(super) fn stray(&self, roll: &Roll) -> Option<UnitId> {
        let Stakes { roller, deed, modifiers, .. } = roll.stakes;
        let strays = STRAYS.contains(&roll.total()) && !modifiers.has(PloyKind::TakeAim);
        self.ally_engaging(roller, deed.target().filter(|_| strays)?)
    }

    /// The most that its own options have made `unit` give up.
    pub(super) fn forgone(&self, unit: UnitId) -> Forgoes {
        let each =
            self.unit(unit).in_force.iter().map(|lasting| self.numbers(lasting.rule).forgoes);
        each.max().unwrap_or_default()
    }

    pub(super) fn is_guard_down(&self, unit: UnitId, attacker: UnitId) -> bool {
        self.forgone(unit) >= Forgoes::Guard
            || self.is_under(PloyKind::Distract, unit)
            || self.unit(attacker).in_force.has_on(PloyKind::ComplexFeint, unit)
    }
}

impl Referee<'_> {
    pub(super) fn use_up_options(&mut self, roll: &Roll) {
        use PloyKind::*;
        let stakes = roll.stakes;
        let ploys = [TakeAim, Trigger, Timed, Receive].map(ModuleRule::Ploy);
        for kind in [StatusKind::Considered.into()].into_iter().chain(ploys) {
            if stakes.modifiers.has(kind) {
                self.unit_mut(stakes.roller).in_force.remove(kind);
            }
        }
        if let Some(target) = stakes.deed.attacked() {
            self.unit_mut(target).in_force.remove(StatusKind::Feinted);
            if let Some((ally, kind)) = self.assistance(stakes.roller, target) {
                self.unit_mut(ally).in_force.remove(Lasting::on(kind, target));
            }
        }
        self.apply_feints(roll);
    }

    /// The target of a Disarm that has only just failed may try one of its own.
    pub(super) fn invite_a_counter(&mut self) {
        if let Some(roll) = self.flow.last_roll
            && let Deed::Manoeuvre { manoeuvre: Manoeuvre::Disarm, target, .. } = roll.stakes.deed
            && roll.total() == FUMBLE
        {
            self.leave_open(ModuleOpening::Fumbled(target), roll.stakes.roller)
        }
    }

    /// What was considered in this round serves in the next, and no later.
    pub(super) fn finish_considering(&mut self) {
        for unit in &mut self.units {
            if unit.in_force.has(PloyKind::Consider) {
                unit.in_force.remove(PloyKind::Consider);
                unit.in_force.add(StatusKind::Considered);
            }
        }
    }
}
