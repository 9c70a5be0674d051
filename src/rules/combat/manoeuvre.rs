//! Rule 8.1: a manoeuvre rolls the better of Athletics and Close Combat against an Adjacent enemy in
//! front. At Limited Effect, any of them only puts its target Off Balance.

use bevy_reflect::Reflect;

use crate::rules::{
    Battle, Cause, CoreAction, Deed, Effect, EffectSum, Harm, HarmSource, HeldItem, Referee,
    Refusal, Skill, Space, Stakes, Stance, UnitId,
};

/// A way to master an enemy without a weapon.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Manoeuvre {
    /// Take hold.
    Grapple,
    /// Make a Grappled enemy Helpless.
    Pin,
    /// Push straight back.
    Shove,
    /// Strike a weapon from its hand.
    Disarm,
    /// Put it on the ground.
    KnockDown,
}

/// What is settled before a manoeuvre is rolled, besides its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ManoeuvreChoice {
    /// What a Disarm is after. By default it is the first thing that the target holds.
    pub item: Option<HeldItem>,
    /// What Great Effect does, if not the usual.
    pub great: Option<GreatResult>,
}

/// The other thing that a manoeuvre can do at Great Effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GreatResult {
    /// A Shove knocks its target Down, and does not push it.
    KnockDown,
    /// A Grapple only holds, and does not Pin.
    Hold,
    /// A Disarm throws the item here, and does not take it.
    Throw(Space),
}

impl Manoeuvre {
    pub(crate) const ALL: [Self; 5] =
        [Self::Grapple, Self::Pin, Self::Shove, Self::Disarm, Self::KnockDown];
}

impl Battle {
    pub(in crate::rules) fn manoeuvre_stakes(
        &self,
        unit: UnitId,
        manoeuvre: Manoeuvre,
        target: UnitId,
        mut choice: ManoeuvreChoice,
    ) -> Result<Stakes, Refusal> {
        self.require_able_enemy(unit, target)?;
        self.require_reach(unit, target, false)?;
        choice.great = choice.great.filter(|great| match great {
            GreatResult::KnockDown => manoeuvre == Manoeuvre::Shove,
            GreatResult::Hold => manoeuvre == Manoeuvre::Grapple,
            GreatResult::Throw(_) => manoeuvre == Manoeuvre::Disarm,
        });
        choice.item = choice.item.filter(|_| manoeuvre == Manoeuvre::Disarm);
        match manoeuvre {
            Manoeuvre::Grapple => self.check_grapple(unit, target)?,
            Manoeuvre::Pin => self.check_pin(unit, target)?,
            Manoeuvre::Shove if choice.great.is_none() => self.check_shove(unit, target)?,
            Manoeuvre::Shove => {}
            Manoeuvre::Disarm => choice.item = Some(self.check_disarm(target, choice)?),
            Manoeuvre::KnockDown if self.unit(target).stance == Stance::Down => {
                return Err(Refusal::AlreadyDown(target));
            }
            Manoeuvre::KnockDown => {}
        }
        let barges = matches!(manoeuvre, Manoeuvre::Shove | Manoeuvre::KnockDown);
        let deed = Deed::Manoeuvre { manoeuvre, target, choice };
        let stakes = self.wrestling_stakes(unit, target, deed, barges)?;
        // Short of Great Effect it is a plain Shove after all, which needs room.
        if choice.great == Some(GreatResult::KnockDown)
            && stakes.total_effect() < Some(Effect::Great)
        {
            self.check_shove(unit, target)?;
        }
        Ok(stakes)
    }

    /// What every manoeuvre's stakes share. A war-mount lends its weight to one that `barges`.
    pub(in crate::rules) fn wrestling_stakes(
        &self,
        unit: UnitId,
        target: UnitId,
        deed: Deed,
        barges: bool,
    ) -> Result<Stakes, Refusal> {
        let skill =
            |unit| self.sheet(unit).kit.skills.best(Skill::Athletics, &[Skill::CloseCombat]);
        let grade = |unit| self.sheet(unit).kit.skills.of(skill(unit)).0;
        let (actor, victim) = (self.unit(unit), self.unit(target));
        let effect = EffectSum::from(Effect::Standard)
            .with(Cause::AgainstRider, victim.is_rider() && !actor.is_rider())
            .with(Cause::Outmatched, grade(target) >= grade(unit) + 2)
            .with(Cause::WarMount, barges && self.rides_a_war_mount(unit) && !victim.is_rider())
            .with(Cause::Flanking, self.flanks(unit, target));
        self.set_stakes(unit, deed, skill(unit), effect)
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn manoeuvre(
        &mut self,
        unit: UnitId,
        manoeuvre: Manoeuvre,
        target: UnitId,
        choice: ManoeuvreChoice,
        effect: Effect,
    ) {
        let great = effect == Effect::Great;
        match (effect, manoeuvre) {
            (Effect::None, _) => {}
            (Effect::Limited, _) => self.unbalance(target),
            (_, Manoeuvre::Shove) if great && choice.great.is_some() => self.knock_down(target),
            (_, Manoeuvre::Grapple) if !great || choice.great.is_some() => {
                self.grapple(unit, target)
            }
            (_, Manoeuvre::Pin) if great => self.subdue(target),
            (_, Manoeuvre::Grapple | Manoeuvre::Pin) => self.pin(unit, target),
            (_, Manoeuvre::Shove) => self.shove(unit, target, great),
            (_, Manoeuvre::Disarm) if self.replace(CoreAction::Disarm(target, choice, effect)) => {}
            (_, Manoeuvre::Disarm) => self.disarm(unit, target, choice, great),
            (_, Manoeuvre::KnockDown) => {
                self.knock_down(target);
                if great {
                    self.harm(target, Harm::Strained, HarmSource::Fall);
                }
            }
        }
    }
}
