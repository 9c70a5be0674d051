//! The ways to soften a hit, besides the core Guard. As with that, one protection is all that counts.

use crate::rules::{
    Band, Bar, Battle, Condition, Deed, Effect, Module, PloyKind, Reaction, Referee, Refusal, Roll,
    Stance, Task, UnitId, is_ahead,
};

/// The one total on which a weapon turns a shot.
const GLANCING: u8 = 7;

impl Battle {
    /// The Effect that would be left if `unit` met the latest roll in this way.
    pub(super) fn check_parry(&self, unit: UnitId, kind: PloyKind) -> Result<Effect, Refusal> {
        let left = self.last_roll().and_then(|roll| self.parried(roll, unit, kind));
        left.ok_or(Bar::NoAnswer(kind).into())
    }

    fn parried(&self, roll: &Roll, unit: UnitId, kind: PloyKind) -> Option<Effect> {
        use PloyKind::*;
        let (attacker, deed) = (roll.stakes.roller, roll.stakes.deed);
        let (target, staked) = (deed.attacked().or(deed.wrestled())?, roll.stakes.total_effect()?);
        let effect = self.as_it_lands(&roll.stakes, roll.band(), staked);
        let (own, from) = (self.unit(unit), self.unit(attacker).space);
        let is_a_shot = matches!(deed, Deed::Shot { .. });
        let faces_it = match is_a_shot || kind == AssistDefence {
            true => is_ahead(own.space, own.facing.0, from),
            false => self.threatens(unit, from),
        };
        let guards =
            faces_it && !self.is_guard_down(unit, attacker) && self.is_guardable(roll, unit);
        let is_armed =
            self.carries(unit, |weapon| weapon.guards) && !own.in_force.has(SecondWeapon);
        let size = |unit| self.sheet(unit).kit.size as i8;
        let works = match kind {
            AssistDefence => {
                guards
                    && self.has_shield(unit)
                    && self.are_allies(unit, target)
                    && self.adjacent(own.space, self.unit(target).space)
            }
            _ if unit != target => false,
            Block => guards && self.has_shield(unit),
            Parry => guards && is_armed && is_a_shot && roll.total() == GLANCING,
            UnarmedParry => {
                guards
                    && !is_armed
                    && !is_a_shot
                    && effect > Effect::Limited
                    && size(attacker) - size(unit) < 2
            }
            _ => {
                deed.attacked().is_some()
                    && self.protection_in(deed, roll.band()).is_none()
                    && roll.band() != Band::Failure
                    && roll.stakes.style != Some(AtMount)
                    && own.stance != Stance::Down
                    // Or one who stood up each round could never be Broken.
                    && own.condition < Condition::Wounded
            }
        };
        (works && effect != Effect::None && self.can_react(unit, Reaction::Guard))
            .then(|| staked.one_step_less())
    }

    /// The first way, besides the core Guard, in which `unit` could meet the latest roll.
    pub(in crate::rules::modules) fn first_parry(&self, unit: UnitId) -> Option<PloyKind> {
        use PloyKind::*;
        let is_open =
            |&kind: &PloyKind| self.check_ploy(unit, crate::rules::Ploy::plain(kind)).is_ok();
        [Block, Parry, UnarmedParry, RollWith, AssistDefence].into_iter().find(is_open)
    }

    pub(super) fn has_stamina_for(&self, unit: UnitId, kind: PloyKind) -> bool {
        !self.has(Module::Strain) || self.require_stamina(unit, kind).is_ok()
    }
}

impl Referee<'_> {
    pub(super) fn parry(&mut self, unit: UnitId, kind: PloyKind) {
        if let Ok(effect) = self.check_parry(unit, kind)
            && let Some(Task::Guard(stakes, _)) = self.flow.tasks.pop()
        {
            self.soften(&stakes, unit, effect);
            if kind == PloyKind::RollWith && self.unit(unit).is_able() {
                self.knock_down(unit);
            }
        }
    }
}
