//! Rules 9.1 to 9.4: Harm at least as severe as the present condition raises it a step, or to the
//! Harm's own level. Broken Harm leaves its victim Unstable, with four rounds to live.

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use crate::rules::{
    Battle, Danger, Deed, Event, Moment, Referee, Space, Stance, TriggerEvent, UnitId,
};

/// The segments of an Unstable combatant's clock.
pub(crate) const UNSTABLE_SEGMENTS: u8 = 4;

/// How hurt a combatant is.
#[derive(
    Component,
    Reflect,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    Serialize,
    Deserialize,
)]
#[reflect(Component)]
pub enum Condition {
    /// Whole.
    Unhurt,
    /// Shaken, but no slower.
    Strained,
    /// Slowed, and one wound from Broken.
    Wounded,
    /// Out of the fight.
    Broken,
    /// Off the board.
    Dead,
}

/// How hard a blow is.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, Serialize, Deserialize,
)]
pub enum Harm {
    /// Nothing to the Wounded.
    Strained,
    /// Breaks the Wounded, and kills the Broken.
    Wounded,
    /// Breaks anyone, and leaves them Unstable.
    Broken,
}

/// Where Harm came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HarmSource {
    /// A blow, shot or blast, a friend's included.
    Attack,
    /// The combatant's own poor roll.
    Consequence,
    /// Fire or deep water.
    Terrain,
    /// Hitting the ground.
    Fall,
    /// A powder keg.
    Blast,
    /// One of the level's triggers.
    Scene,
    /// With the Options module, a cut that has not been Treated.
    Bleeding,
}

impl Harm {
    pub(crate) const ALL: [Self; 3] = [Self::Strained, Self::Wounded, Self::Broken];

    pub(in crate::rules) fn one_step_less(self) -> Option<Self> {
        [None, Some(Self::Strained), Some(Self::Wounded)][self as usize]
    }
}

impl Condition {
    pub(crate) const ALL: [Self; 5] =
        [Self::Unhurt, Self::Strained, Self::Wounded, Self::Broken, Self::Dead];

    /// The condition that `harm` would leave.
    pub(crate) fn after(self, harm: Harm) -> Self {
        match (self, harm) {
            (Self::Unhurt, Harm::Strained) => Self::Strained,
            (Self::Strained, Harm::Strained) | (Self::Unhurt | Self::Strained, Harm::Wounded) => {
                Self::Wounded
            }
            (_, Harm::Strained) => self,
            (Self::Broken | Self::Dead, _) => Self::Dead,
            _ => Self::Broken,
        }
    }
}

impl Battle {
    /// Who is to blame for Harm or a fall that has just been told, if anyone is.
    pub(crate) fn culprit(&self, event: &Event) -> Option<UnitId> {
        let stakes = self.last_roll()?.stakes;
        let was_pushed = stakes.deed != Deed::Riding && Some(stakes.roller) != event.unit();
        match (*event, stakes.danger) {
            (
                Event::Harmed { source: HarmSource::Consequence, .. },
                Some(Danger::Threatened(enemy)),
            ) => Some(enemy),
            (Event::Harmed { source: HarmSource::Fall, .. }, _) => {
                was_pushed.then_some(stakes.roller)
            }
            (
                Event::Harmed { source: HarmSource::Attack, .. }
                | Event::Subdued { .. }
                | Event::Plunged { pushed: true, .. },
                _,
            ) => Some(stakes.roller),
            _ => None,
        }
    }

    /// One who is no longer able lies Down, and keeps nothing that takes effort.
    pub(in crate::rules) fn collapse(&mut self, unit: UnitId) {
        self.leave_mount(unit);
        self.halt(unit);
        let combatant = self.unit_mut(unit);
        combatant.stance = Stance::Down;
        combatant.cover.0 = false;
        combatant.readied.0 = None;
        combatant.setup.0 = None;
        combatant.unstable.0 = None;
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn harm(&mut self, unit: UnitId, harm: Harm, source: HarmSource) {
        let was = self.unit(unit).condition;
        let now = was.after(harm);
        self.worsen(unit, now, Event::Harmed { unit, harm, source, was, now });
        if harm == Harm::Broken && now == Condition::Broken {
            self.begin_dying(unit);
        }
        self.notify(Moment::Harmed { unit, harm, source, was });
    }

    pub(in crate::rules) fn begin_dying(&mut self, unit: UnitId) {
        self.unit_mut(unit).unstable.0 = Some(0);
        self.tell(Event::Bleeding { unit, marked: 0 });
    }

    /// Harm to everyone in some spaces, with no roll. Those whom it cannot hurt are passed over.
    pub(in crate::rules) fn harm_area(
        &mut self,
        harm: Harm,
        source: HarmSource,
        covers: impl Fn(Space) -> bool,
    ) {
        for unit in self.level.units() {
            let combatant = self.unit(unit);
            let was = combatant.condition;
            match combatant.spaces().any(&covers) {
                true if was.after(harm) != was => self.harm(unit, harm, source),
                true => self.notify(Moment::Harmed { unit, harm, source, was }),
                false => {}
            }
        }
        self.notify(Moment::AreaHarmed(harm, &covers));
    }

    /// Sets a condition that is no better than before, and tells why.
    pub(in crate::rules) fn worsen(&mut self, unit: UnitId, condition: Condition, why: Event) {
        let was = std::mem::replace(&mut self.unit_mut(unit).condition, condition);
        let falls = was != condition && self.unit(unit).has_fallen();
        if falls {
            self.collapse(unit);
        }
        self.tell(why);
        if falls {
            self.end_hold(unit);
            self.part_company(unit);
        }
        if falls && was < Condition::Broken {
            self.note(TriggerEvent::Fell(unit));
            self.open_for_a_fall(unit, &why);
        }
    }

    pub(in crate::rules) fn mark_unstable_clocks(&mut self) {
        for unit in self.level.units() {
            match self.unit(unit).unstable.0.map(|marked| marked + 1) {
                None => {}
                Some(UNSTABLE_SEGMENTS) => {
                    self.worsen(unit, Condition::Dead, Event::BledOut { unit })
                }
                Some(marked) => {
                    self.unit_mut(unit).unstable.0 = Some(marked);
                    self.tell(Event::Bleeding { unit, marked });
                }
            }
        }
    }
}
