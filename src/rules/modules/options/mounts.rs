//! A mount can be attacked, and areas and terrain hurt it. A Wounded one bolts unless its rider makes
//! a Willpower roll, and a Broken one throws its rider. A riderless one that is Wounded is gone.

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;

use crate::rules::{
    Battle, Condition, Deed, Effect, EffectSum, Harm, ModuleEvent, Object, Ploy, PloyKind, Referee,
    Refusal, RiderlessMount, Skill, Space, Spaces, Stakes, Task, UnitId, WeaponKind,
};

/// The condition of the mount that a combatant rides.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Steed(pub Condition);

impl Default for Steed {
    fn default() -> Self {
        Self(Condition::Unhurt)
    }
}

impl Battle {
    /// The best blade that reaches `space`, or else the first Loaded gun that bears on it.
    fn weapon_against(&self, unit: UnitId, space: Space) -> Result<WeaponKind, Refusal> {
        let blade = self.best_blade(unit, |it| self.reaches(unit, space, it.has_reach()));
        let mut guns = self.at_hand(unit).map(|it| it.kind);
        let gun = || guns.find(|&gun| self.could_fire_into(unit, space, gun));
        blade.or_else(gun).ok_or(Refusal::NotAdjacent(space))
    }

    pub(super) fn riderless_stakes(&self, unit: UnitId, space: Space) -> Result<Stakes, Refusal> {
        self.require_on_board(space)?;
        self.mount_at(space).ok_or(Refusal::NoMountAt(space))?;
        let weapon = self.weapon_against(unit, space)?;
        let (skill, effect) = match self.weapon(weapon) {
            blade if blade.is_melee() => (Skill::CloseCombat, EffectSum::from(blade.effect)),
            _ => (Skill::Firearms, self.line_of_fire(unit, space, weapon)?.0),
        };
        let ploy = Ploy { kind: PloyKind::AtRiderless, object: Object::Space(space) };
        self.set_stakes(unit, Deed::Ploy(ploy), skill, effect)
    }
}

impl Referee<'_> {
    pub(super) fn harm_the_mount(&mut self, unit: UnitId, harm: Option<Harm>) {
        let Some(harm) = harm.filter(|_| self.unit(unit).is_rider()) else { return };
        let was = self.unit(unit).steed.0;
        let now = was.after(harm);
        self.unit_mut(unit).steed.0 = now;
        self.report(ModuleEvent::MountHarmed { unit, was, now });
        // As an Activation or a round ends, it is too late for a roll.
        let can_roll = self.activation().is_some_and(|activation| !activation.is_ending);
        match now {
            Condition::Broken => self.throw(unit),
            Condition::Wounded if was != now && can_roll => self.next(Task::Roll(
                self.plain_stakes(unit, Ploy::plain(PloyKind::Bolt), Skill::Willpower),
            )),
            _ => {}
        }
    }

    /// An attack on a riderless mount is made with `effect`, which is No Effect if it has failed.
    pub(super) fn attack_riderless(&mut self, unit: UnitId, space: Space, effect: Effect) {
        let Ok(weapon) = self.weapon_against(unit, space) else { return };
        self.fire(unit, weapon, 0);
        effect.harm().into_iter().for_each(|harm| self.harm_riderless(harm, &|it| it == space));
    }

    /// Harms each riderless mount in some spaces.
    pub(super) fn harm_riderless(&mut self, harm: Harm, covers: &dyn Fn(Space) -> bool) {
        let is_caught = |it: &&RiderlessMount| it.spaces().any(covers);
        let caught: Spaces =
            self.ground.mounts.iter().filter(is_caught).map(|it| it.space).collect();
        for at in caught {
            let Some(mount) = self.ground.mounts.iter_mut().find(|it| it.space == at) else {
                continue;
            };
            let now = mount.steed.0.after(harm);
            mount.steed.0 = now;
            if now >= Condition::Wounded {
                self.unhitch(at);
                self.ground.mounts.retain(|mount| mount.space != at);
            }
            self.report(ModuleEvent::RiderlessHarmed { at, now });
        }
    }

    /// As a round ends, a riderless mount suffers the terrain that it stands in.
    pub(super) fn burn_the_riderless(&mut self) {
        let spaces: Spaces = self.ground.mounts.iter().map(|mount| mount.space).collect();
        for space in spaces {
            if let Some(harm) = self.tile(space).harm {
                self.harm_riderless(harm, &|it| it == space);
            }
        }
    }
}
