//! What the options do to a roll. Most of it is read from their rows.

use crate::rules::{
    Battle, Deed, Forgoes, Manoeuvre, Ploy, PloyKind, Referee, Roll, Skill, Stakes, UnitId,
    WeaponHead, WeaponKind, turn::reaction::Opening,
};

/// The totals on which a shot into a melee hits a friend.
const STRAYS: [u8; 2] = [5, 6];
/// The total on which a Disarm can be countered.
const FUMBLE: u8 = 6;

impl Battle {
    pub(in crate::rules::modules) fn amend_for_options(&self, stakes: &mut Stakes) {
        use PloyKind::*;
        let (roller, edges) = (stakes.roller, self.unit(stakes.roller).edges);
        if let Some(style) = stakes.style {
            self.apply(stakes, style);
            stakes.throw.best_of_three = style == AllIn;
        }
        self.apply_if(stakes, Considered, edges.has(Considered));
        self.apply_if(stakes, Evade, edges.has(Evade) && stakes.skill == Skill::Mobility);
        if let Some(weapon) = stakes.deed.weapon() {
            self.amend_attack(stakes, weapon);
        } else if let Some(target) = stakes.deed.wrestled() {
            let larger = self.sheet(roller).kit.size as i8 - self.sheet(target).kit.size as i8;
            stakes.modifiers.shift(Size, 0, larger * self.ploy(Size).steps);
            self.amend_feat(stakes);
        }
    }

    fn amend_attack(&self, stakes: &mut Stakes, weapon: WeaponKind) {
        use PloyKind::*;
        let (roller, rules) = (stakes.roller, self.weapon(weapon));
        for edge in self.unit(roller).edges.iter().filter(|edge| edge.target().is_none()) {
            stakes.modifiers.add(edge.kind, self.ploy(edge.kind).hinders);
        }
        let distracted = self.is_under(Distract, roller);
        stakes.modifiers.add(Distract, i8::from(distracted) * self.ploy(Distract).hinders);
        let is_aimed = matches!(stakes.deed, Deed::Shot { .. } | Deed::KegShot { .. });
        self.apply_if(stakes, TakeAim, is_aimed && self.has_taken_aim(roller));
        let Some(target) = stakes.deed.attacked() else { return };

        let (victim, pierces) = (self.unit(target), rules.head == WeaponHead::Piercing);
        for edge in victim.edges.iter().filter(|edge| edge.target().is_none()) {
            stakes.modifiers.add_for_the_target(edge.kind, self.ploy(edge.kind).against);
        }
        if victim.edges.has_on(ComplexFeint, roller) {
            stakes.modifiers.add_for_the_target(ComplexFeint, self.ploy(ComplexFeint).hinders);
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
            (_, Some(Timed)) => self.apply_if(stakes, Opportunity, victim.edges.has(Heedless)),
            _ => {}
        }
    }

    pub(super) fn apply(&self, stakes: &mut Stakes, kind: PloyKind) {
        stakes.modifiers.shift(kind, self.ploy(kind).modifier, self.ploy(kind).steps);
    }

    pub(super) fn apply_if(&self, stakes: &mut Stakes, kind: PloyKind, applies: bool) {
        if applies {
            self.apply(stakes, kind);
        }
    }

    /// Whether some enemy has this in force against `unit`.
    fn is_under(&self, kind: PloyKind, unit: UnitId) -> bool {
        self.enemies_of(unit).any(|enemy| self.unit(enemy).edges.has_on(kind, unit))
    }

    fn ally_engaging(&self, unit: UnitId, target: UnitId) -> Option<UnitId> {
        let space = self.unit(target).space;
        let mut others = self.enemies_of(target).filter(|&ally| ally != unit);
        others.find(|&ally| self.presses(ally, space))
    }

    /// The ally that `roll` hits, if it is a shot into a melee that goes astray.
    pub(in crate::rules::modules) fn stray(&self, roll: &Roll) -> Option<UnitId> {
        let Stakes { roller, deed, modifiers, .. } = roll.stakes;
        let strays = STRAYS.contains(&roll.total()) && !modifiers.has(PloyKind::TakeAim);
        self.ally_engaging(roller, deed.target().filter(|_| strays)?)
    }

    /// The most that its own options have made `unit` give up.
    pub(in crate::rules::modules) fn forgone(&self, unit: UnitId) -> Forgoes {
        let each = self.unit(unit).edges.iter().map(|edge| self.ploy(edge.kind).forgoes);
        each.max().unwrap_or_default()
    }

    pub(in crate::rules::modules) fn is_guard_down(&self, unit: UnitId, attacker: UnitId) -> bool {
        self.forgone(unit) >= Forgoes::Guard
            || self.is_under(PloyKind::Distract, unit)
            || self.unit(attacker).edges.has_on(PloyKind::ComplexFeint, unit)
    }
}

impl Referee<'_> {
    pub(in crate::rules::modules) fn use_up_options(&mut self, roll: &Roll) {
        use PloyKind::*;
        let stakes = roll.stakes;
        for kind in [Considered, TakeAim, Trigger, Timed, Receive] {
            if stakes.modifiers.has(kind) {
                self.unit_mut(stakes.roller).edges.remove(Ploy::plain(kind));
            }
        }
        if let Some(target) = stakes.deed.attacked() {
            self.unit_mut(target).edges.remove(Ploy::plain(Feinted));
            if let Some((ally, kind)) = self.assistance(stakes.roller, target) {
                self.unit_mut(ally).edges.remove(Ploy::on(kind, target));
            }
        }
        self.beguile(roll);
    }

    /// The target of a Disarm that has only just failed may try one of its own.
    pub(in crate::rules::modules) fn invite_a_counter(&mut self, roll: &Roll) {
        if let Deed::Manoeuvre { manoeuvre: Manoeuvre::Disarm, target, .. } = roll.stakes.deed
            && roll.total() == FUMBLE
        {
            self.open(Opening::Fumbled(target), roll.stakes.roller)
        }
    }

    /// What was considered in this round serves in the next, and no later.
    pub(in crate::rules::modules) fn ripen_thoughts(&mut self) {
        for unit in &mut self.units {
            if unit.edges.has(PloyKind::Consider) {
                unit.edges.remove(Ploy::plain(PloyKind::Consider));
                unit.edges.add(Ploy::plain(PloyKind::Considered));
            }
        }
    }
}
