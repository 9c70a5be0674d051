//! The Gambits, Refresh, and the ways to spend Strain. A Gambit's roll has no Risk.

use crate::rules::{
    Band, Bar, Battle, Cause, Deed, Effect, EffectSum, Object, Ploy, PloyKind, Referee, Refusal,
    Skill, Stakes, UnitId,
};

impl Battle {
    pub(super) fn check_gambit(&self, unit: UnitId, ploy: Ploy) -> Result<Option<Stakes>, Refusal> {
        use PloyKind::*;
        let range = self.numbers(ploy.kind).range;
        match (ploy.kind, ploy.object) {
            (Change, Object::Weapon(kind)) => self.stowed(unit, kind).map(|_| None),
            (Call, Object::Unit(retainer)) => self.check_call(unit, retainer).map(|()| None),
            (_, Object::Unit(enemy)) => self.stakes_against(unit, ploy, enemy).map(Some),
            (Consult | Refresh, _) => self.check_recovery(unit, ploy).map(Some),
            (Resist | Fend, _) => self.check_defence(ploy.kind).map(|()| None),
            (Support, _) if !self.has_ally_within(unit, range) => {
                Err(Bar::NoAllyNear(range).into())
            }
            _ => self.require_not_in_force(unit, ploy).map(|()| None),
        }
    }

    fn has_ally_within(&self, unit: UnitId, range: crate::rules::Distance) -> bool {
        self.level.units().any(|ally| {
            self.require_other_able_ally(unit, ally)
                .and(self.require_within(unit, ally, range))
                .is_ok()
        })
    }

    fn stakes_against(&self, unit: UnitId, ploy: Ploy, enemy: UnitId) -> Result<Stakes, Refusal> {
        self.require_able_enemy(unit, enemy)?;
        self.require_in_sight(unit, enemy, self.numbers(ploy.kind).range)?;
        let (here, there) = (self.unit(unit).space, self.unit(enemy).space);
        let opposed = |by: Option<Skill>| {
            self.require_not_held(unit)?;
            self.require_not_in_force(unit, ploy)?;
            let mut stakes = self.plain_stakes(unit, ploy, Skill::Mobility);
            let theirs = by.map_or(0, |skill| self.sheet(enemy).kit.skills.of(skill).0);
            stakes.modifiers.add(ploy.kind, -theirs.cast_signed());
            Ok(stakes)
        };
        match ploy.kind {
            PloyKind::Outmanoeuvre if !self.adjacent(here, there) => {
                Err(self.too_far_from(unit, enemy))
            }
            PloyKind::Outmanoeuvre => {
                let is_beset =
                    self.enemies_of(enemy).any(|ally| ally != unit && self.presses(ally, there));
                opposed((!is_beset).then_some(Skill::Mobility))
            }
            PloyKind::Disengage => opposed(Some(Skill::CloseCombat)),
            PloyKind::Insight => {
                self.require_not_in_force(enemy, Ploy::plain(PloyKind::Insight))?;
                Ok(self.plain_stakes(unit, ploy, Skill::Insight))
            }
            _ => {
                let effect = EffectSum::from(Effect::Standard)
                    .with(Cause::Flanking, self.flanks(unit, enemy));
                let stakes = self.set_stakes(unit, Deed::Ploy(ploy), Skill::Command, effect)?;
                Ok(Stakes { danger: None, ..stakes })
            }
        }
    }
}

impl Referee<'_> {
    pub(super) fn use_gambit(&mut self, unit: UnitId, ploy: Ploy) {
        self.spend_strain(unit, ploy.kind);
        match (ploy.kind, ploy.object) {
            (_, Object::Weapon(kind)) => self.take_in_hand(unit, kind),
            (_, Object::Unit(retainer)) => self.call(retainer),
            (PloyKind::Resist | PloyKind::Fend, _) => self.defend(unit, ploy.kind),
            _ => _ = self.unit_mut(unit).in_force.add(ploy),
        }
    }

    pub(super) fn achieve_gambit(&mut self, unit: UnitId, ploy: Ploy, band: Band, effect: Effect) {
        match (ploy.kind, ploy.target()) {
            (PloyKind::Intimidate, Some(enemy)) => {
                let effect = if band == Band::Partial { effect.one_step_less() } else { effect };
                self.add_strain(enemy, effect as u8 * self.numbers(ploy.kind).amount);
            }
            (PloyKind::Insight, Some(enemy)) => self.gain(enemy, ploy.kind),
            (_, Some(_)) => self.gain(unit, ploy),
            (_, None) => self.recover_strain(unit, band),
        }
    }
}
