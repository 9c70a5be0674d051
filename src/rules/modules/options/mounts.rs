//! A mount can be attacked. A Wounded one bolts unless its rider makes a Willpower roll, and a
//! Broken one throws its rider.

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;

use crate::rules::{Condition, Effect, ModuleEvent, Ploy, PloyKind, Referee, Skill, Task, UnitId};

/// The condition of the mount that a combatant rides.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Steed(pub Condition);

impl Default for Steed {
    fn default() -> Self {
        Self(Condition::Unhurt)
    }
}

impl Referee<'_> {
    pub(super) fn harm_the_mount(&mut self, unit: UnitId, effect: Effect) {
        let Some(harm) = effect.harm() else { return };
        let was = self.unit(unit).steed.0;
        let now = was.after(harm);
        self.unit_mut(unit).steed.0 = now;
        self.report(ModuleEvent::MountHarmed { unit, was, now });
        match now {
            Condition::Broken => self.throw(unit),
            Condition::Wounded if was != now => self.next(Task::Roll(self.plain_stakes(
                unit,
                Ploy::plain(PloyKind::Bolt),
                Skill::Willpower,
            ))),
            _ => {}
        }
    }
}
