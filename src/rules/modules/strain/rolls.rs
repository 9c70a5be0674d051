//! What Strain does to a roll: its modifiers, the target's answer before it, and doubles.

use crate::rules::{
    Band, Bar, Battle, Deed, Lasting, ModuleRule, Passive, PloyKind, Referee, Refusal, Stakes,
    Task, UnitId,
};

impl Battle {
    pub(super) fn amend_for_strain(&self, stakes: &mut Stakes) {
        use PloyKind::*;
        let (in_force, target) = (self.unit(stakes.roller).in_force, stakes.deed.attacked());
        let causes = [
            (Passive::Fatigue.into(), self.is_fatigued(stakes.roller)),
            (Push.into(), in_force.has(Push)),
            (Support.into(), in_force.has(Support)),
            (Outmanoeuvre.into(), target.is_some_and(|it| in_force.has_on(Outmanoeuvre, it))),
        ];
        let applying = causes.into_iter().filter_map(|(cause, applies)| applies.then_some(cause));
        let defence =
            target.filter(|&it| self.unit(it).in_force.has(Defend) && !self.is_studied(it));
        for cause in applying.chain(defence.map(|target| self.way_of_defending(target))) {
            stakes.modifiers.add(cause, self.numbers(cause).modifier);
        }
    }

    pub(crate) fn way_of_defending(&self, unit: UnitId) -> ModuleRule {
        if self.has_shield(unit) { Passive::Shield.into() } else { PloyKind::Defend.into() }
    }

    /// Whether an enemy has used Insight on `unit`.
    pub(super) fn is_studied(&self, unit: UnitId) -> bool {
        self.unit(unit).in_force.has(PloyKind::Insight)
    }

    /// The one enemy that a roll is against, if it is in a state to spend Strain on it.
    pub(super) fn may_resist(&self, stakes: &Stakes) -> Option<UnitId> {
        stakes.deed.target().filter(|&target| {
            self.are_enemies(stakes.roller, target)
                && !self.unit(target).is_helpless()
                && !self.is_surprised(target)
                && self.require_stamina(target, PloyKind::Resist).is_ok()
        })
    }

    /// To Defend is no use against what is no attack, or twice over, or once one has been studied.
    pub(super) fn check_defence(&self, kind: PloyKind) -> Result<(), Refusal> {
        let is_of_use = |unit, deed: Deed| {
            deed.attacked().is_some()
                && !self.unit(unit).in_force.has(PloyKind::Defend)
                && !self.is_studied(unit)
        };
        match self.flow.tasks.last() {
            Some(&Task::Defend(stakes, unit))
                if self.may_resist(&stakes) == Some(unit)
                    && (kind == PloyKind::Resist || is_of_use(unit, stakes.deed)) =>
            {
                Ok(())
            }
            _ => Err(Bar::NothingToFend.into()),
        }
    }
}

impl Referee<'_> {
    pub(super) fn defend(&mut self, unit: UnitId, kind: PloyKind) {
        if let Some(Task::Defend(mut stakes, _)) = self.flow.tasks.pop() {
            let mut change = self.numbers(kind).modifier;
            if kind == PloyKind::Fend {
                change += self.numbers(self.way_of_defending(unit)).modifier;
            }
            stakes.modifiers.add(kind, change);
            self.next(Task::Roll(stakes));
        }
    }

    pub(super) fn use_up_gambits(&mut self, stakes: &Stakes) {
        let in_force = &mut self.unit_mut(stakes.roller).in_force;
        let used =
            [PloyKind::Push, PloyKind::Support].into_iter().filter(|&it| stakes.modifiers.has(it));
        used.for_each(|kind| in_force.remove(kind));
        if let Some(target) = stakes.deed.attacked() {
            in_force.remove(Lasting::on(PloyKind::Outmanoeuvre, target));
            self.unit_mut(target).in_force.remove(PloyKind::Insight);
        }
    }

    /// Doubles on an attack deal Strain to its target, or if it fails, to the attacker. A Scatter's
    /// targets are the enemies that it catches.
    pub(super) fn inflict_doubles(&mut self) {
        let Some(roll) = self.flow.last_roll else { return };
        let stakes @ Stakes { roller, deed, .. } = roll.stakes;
        if deed.weapon().is_none() || roll.dice[0] != roll.dice[1] {
            return;
        }
        for unit in self.level.units() {
            let suffers = match (roll.band(), deed.attacked()) {
                (Band::Failure, _) => unit == roller,
                (_, Some(target)) => unit == target,
                _ => self.are_enemies(roller, unit) && self.caught(&stakes).any(|it| it == unit),
            };
            if suffers {
                self.add_strain(unit, self.numbers(Passive::Doubles).amount);
            }
        }
    }
}
