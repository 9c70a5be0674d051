//! Rules 12.2 and 12.8: coming onto the board as a reinforcement, and leaving it by an exit.

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use crate::rules::{
    Battle, Direction, Event, Goal, LARGEST_MAP, Load, LootLocation, Referee, Refusal, Space,
    Spaces, TriggerSet, UnitId,
};

/// Whether a combatant is on the board.
#[derive(
    Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize,
)]
#[reflect(Component)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    /// A reinforcement that has yet to arrive.
    Awaited,
    /// In the battle, or fallen in it.
    Present,
    /// Gone by an exit, or fled.
    Left,
}

impl Battle {
    /// Whether `unit` is a reinforcement that some trigger could still bring.
    pub(crate) fn may_yet_arrive(&self, unit: UnitId) -> bool {
        self.is_awaited(unit) && self.is_brought_by(unit, self.live_triggers())
    }

    pub(super) fn is_awaited(&self, unit: UnitId) -> bool {
        let (combatant, sheet) = (self.unit(unit), self.sheet(unit));
        combatant.presence == Presence::Awaited
            && !combatant.has_fallen()
            && self.meets(&sheet.only_if)
    }

    pub(super) fn is_brought_by(&self, unit: UnitId, triggers: TriggerSet) -> bool {
        self.sheet(unit).summons.iter().any(|it| triggers.contains(it) && !self.is_hidden(unit, it))
    }

    pub(in crate::rules) fn check_leave(&self, unit: UnitId) -> Result<(), Refusal> {
        self.require_not_held(unit)?;
        let side = self.side_of(unit).filter(|&side| self.level.side(side).exits.is_some());
        let (side, space) = (side.ok_or(Refusal::NoExits)?, self.unit(unit).space);
        let given = self.in_play(side).filter(|(_, it)| matches!(it.goal, Goal::Leave(_)));
        let mut open =
            given.filter_map(|(_, it)| it.goal.zone()).chain(&self.level.side(side).open_exits);
        open.any(|exits| exits.contains(space)).then_some(()).ok_or(Refusal::NotAtAnExit(unit))
    }

    /// The space that someone could safely stand in, and that is the fewest steps from `wanted`.
    pub(super) fn room_near(&self, wanted: Space) -> Option<Space> {
        let has_room = |&space: &Space| {
            let tile = self.tile(space);
            tile.cost.is_some() && !tile.is_hazard() && self.is_free(space)
        };
        // On the stack, since a search that brings reinforcements must not allocate.
        let mut seen = [[0_u8; LARGEST_MAP / 8]; LARGEST_MAP];
        let mut is_new = |space: &Space| {
            let byte = &mut seen[usize::from(space.row)][usize::from(space.column / 8)];
            let before = *byte;
            *byte |= 1 << (space.column % 8);
            *byte != before
        };
        let mut ring = Spaces::from_iter(Some(wanted).filter(&mut is_new));
        while !ring.is_empty() && !ring.iter().any(has_room) {
            ring = ring.iter().flat_map(|&from| self.ways_out(from)).filter(&mut is_new).collect();
        }
        ring.into_iter().filter(has_room).min()
    }

    /// Where one step from `from` leads, through any door. If a wall or a drop has formed there, the
    /// way out may lead through more of it.
    fn ways_out(&self, from: Space) -> impl Iterator<Item = Space> {
        let here = self.tile(from);
        let is_buried = here.cost.is_none() && !here.is_shut_door();
        let through = move |&to: &Space| is_buried || self.tile(to).is_shut_door();
        let steps_from =
            Direction::ALL.into_iter().filter_map(move |way| self.step_or_vault(from, way));
        steps_from.map(|(to, _)| to).chain(self.board().neighbours(from).filter(through))
    }
}

impl Referee<'_> {
    pub(super) fn reinforce(&mut self, unit: UnitId) {
        let waiting = Some(self.unit(unit)).filter(|_| self.is_awaited(unit));
        if let Some(space) = waiting.and_then(|unit| self.room_near(unit.space)) {
            let combatant = self.unit_mut(unit);
            (combatant.presence, combatant.space) = (Presence::Present, space);
            if self.is_resting(unit) {
                self.unit_mut(unit).activations.0 = 0;
            }
            self.lay_tail(unit);
            self.tell(Event::Reinforced { unit, space });
        }
    }

    /// `unit` goes by the exit that it stands in, and its burden with it.
    pub(in crate::rules) fn leave_board(&mut self, unit: UnitId) {
        let exit = self.unit(unit).space;
        self.depart(unit);
        match self.unit_mut(unit).burden.0.take() {
            Some(Load::Loot(loot)) => self.ground.loot_mut(loot).location = LootLocation::Away,
            Some(Load::Body(other) | Load::Follower(other)) => {
                self.unit_mut(other).space = exit;
                self.depart(other);
            }
            Some(Load::Mount(space)) => self.ground.mounts.retain(|mount| mount.space != space),
            None => {}
        }
    }

    pub(super) fn depart(&mut self, unit: UnitId) {
        self.end_hold(unit);
        let combatant = self.unit_mut(unit);

        combatant.presence = Presence::Left;
        combatant.tail.0 = None;
        combatant.cover.0 = false;
        combatant.readied.0 = None;
        combatant.unstable.0 = None;
        self.tell(Event::Left { unit });
    }
}
