//! Section 10: a mount gives its Move and nothing else. Bad ground, fire, a hit or a Shove calls for
//! a riding roll: 7–9 puts the rider Off Balance, and a failure throws it.

use bevy_reflect::Reflect;

use crate::rules::{
    Band, Battle, Combatant, Deed, Distance, Event, Gait, Harm, HarmSource, Nature, Ploy, PloyKind,
    Points, Presence, Referee, RiderlessMount, Skill, Space, Stakes, Stance, Steed, Task,
    TechniqueKind, UnitId,
};

/// A kind of mount: a row of the level's mount table.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub struct MountKind(pub(in crate::rules) u8);

#[derive(Clone, Debug)]
pub(crate) struct MountRules {
    pub id: String,
    pub name: String,
    /// The built-in mount that it is drawn as.
    pub look: String,
    pub points: Points,
    /// A war-mount does not shy at fire, and adds its weight to a Shove or Knock Down.
    pub war: bool,
    /// Whether it also fills the space that it last left.
    pub is_long: bool,
    /// The prop that is drawn in that space.
    pub tows: String,
    /// What its rider can do.
    pub techniques: Vec<TechniqueKind>,
}

impl Battle {
    pub(in crate::rules) fn rides_a_war_mount(&self, unit: UnitId) -> bool {
        self.unit(unit).mount.0.is_some_and(|mount| self.level.data.mount(mount).war)
    }

    /// Whether this step calls for a riding roll.
    pub(super) fn tries_the_rider(&self, unit: UnitId, gait: Gait, from: Space, to: Space) -> bool {
        if !self.unit(unit).is_rider() || gait.is_one_step() {
            return false;
        }
        let mut within_one = self.board().neighbours(to).chain([to]);
        from.distance(to) > Distance(1)
            || gait == Gait::Sprint && self.tile(to).nature == Nature::Rough
            || !self.rides_a_war_mount(unit)
                && within_one.any(|space| self.tile(space).nature == Nature::Fire)
    }

    /// Whether the roller has left the board since this roll was called for, or has lost the saddle
    /// that it was to keep.
    pub(crate) fn is_moot(&self, stakes: &Stakes) -> bool {
        let roller = self.unit(stakes.roller);
        roller.presence != Presence::Present
            || matches!(stakes.deed, Deed::Riding | Deed::Ploy(Ploy { kind: PloyKind::Bolt, .. }))
                && !roller.is_rider()
    }

    /// The mount stays where `unit` is, riderless.
    pub(in crate::rules) fn leave_mount(&mut self, unit: UnitId) {
        let Combatant { space, steed, tail, .. } = *self.unit(unit);
        if let Some(kind) = self.lose_mount(unit) {
            self.ground.mounts.push(RiderlessMount { space, kind, steed, tail: tail.0 });
        }
    }

    pub(in crate::rules) fn lose_mount(&mut self, unit: UnitId) -> Option<MountKind> {
        self.unit_mut(unit).steed = Steed::default();
        self.unit_mut(unit).tail.0 = None;
        self.unit_mut(unit).mount.0.take()
    }
}

impl Referee<'_> {
    pub(super) fn take_mount(&mut self, unit: UnitId) {
        let space = self.unit(unit).space;
        if let Some(RiderlessMount { kind: mount, steed, tail, .. }) =
            self.ground.riderless_at(space)
        {
            self.ground.mounts.retain(|waiting| waiting.space != space);
            self.unit_mut(unit).steed = steed;
            self.unit_mut(unit).tail.0 = tail;
            self.unit_mut(unit).mount.0 = Some(mount);
            self.tell(Event::Mounted { unit, mount });
        }
    }

    /// Calls for a riding roll, if `unit` is still in the saddle. It waits behind any already due.
    pub(in crate::rules) fn call_for_riding_roll(&mut self, unit: UnitId) {
        if !self.unit(unit).is_rider() {
            return;
        }
        let stakes = self.amended(self.bare_stakes(unit, Deed::Riding, Skill::Mobility));
        let tasks = &mut self.flow.tasks;
        let due = tasks.iter().rev().take_while(|task| matches!(task, Task::Roll(_))).count();
        tasks.insert(tasks.len() - due, Task::Roll(stakes));
        self.tell(Event::Shaken { unit });
    }

    pub(in crate::rules) fn keep_seat(&mut self, unit: UnitId, band: Band) {
        match band {
            Band::Success => {}
            Band::Partial => self.unbalance(unit),
            Band::Failure => self.throw(unit),
        }
    }

    pub(in crate::rules) fn throw(&mut self, unit: UnitId) {
        if let Some(mount) = self.lose_mount(unit) {
            self.unit_mut(unit).stance = Stance::Down;
            self.halt(unit);
            self.tell(Event::Thrown { unit, mount });
            self.let_go(unit);
            self.harm(unit, Harm::Strained, HarmSource::Fall);
        }
    }
}
