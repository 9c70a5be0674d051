//! Rules 12.2 and 12.8: coming onto the board as a reinforcement, and leaving it by an exit.

use bevy_ecs::component::Component;

use super::{Battle, Event, Load, Refusal, Space, UnitId, Whereabouts, step::Referee};

/// Whether a combatant is on the board.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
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
        self.unit(unit).presence == Presence::Awaited
            && self.sheet(unit).summons.iter().any(|trigger| self.may_yet_fire(trigger))
    }

    pub(super) fn check_leave(&self, unit: UnitId) -> Result<(), Refusal> {
        self.require_not_held(unit)?;
        let exits = self.side_of(unit).and_then(|side| self.level.side(side).exits.as_ref());
        let at_one = exits.ok_or(Refusal::NoExits)?.contains(self.unit(unit).space);
        at_one.then_some(()).ok_or(Refusal::NotAtAnExit(unit))
    }

    /// The nearest space to `wanted` that someone could safely stand in.
    fn room_near(&self, wanted: Space) -> Option<Space> {
        let board = self.board();
        let ring = |reach: i32| {
            let row = move |south: i32| {
                let stride = if south.abs() == reach { 1 } else { 2 * reach as usize };
                (-reach..=reach).step_by(stride).map(move |east| (east, south))
            };
            (-reach..=reach).flat_map(row).filter_map(|offset| board.shifted(wanted, offset))
        };
        (0..board.columns().max(board.rows()) as i32).flat_map(ring).find(|&space| {
            let tile = self.tile(space);
            tile.cost.is_some() && !tile.is_hazard() && self.is_free(space)
        })
    }
}

impl Referee<'_> {
    pub(super) fn reinforce(&mut self, unit: UnitId) {
        let waiting = Some(self.unit(unit)).filter(|unit| unit.presence == Presence::Awaited);
        if let Some(space) = waiting.and_then(|unit| self.room_near(unit.space)) {
            let combatant = self.unit_mut(unit);
            (combatant.presence, combatant.space) = (Presence::Present, space);
            self.tell(Event::Reinforced { unit, space });
        }
    }

    /// `unit` goes by the exit that it stands in, and its burden with it.
    pub(super) fn leave_board(&mut self, unit: UnitId) {
        let exit = self.unit(unit).space;
        self.depart(unit);
        match self.unit_mut(unit).burden.0.take() {
            Some(Load::Loot(loot)) => self.ground.loot_mut(loot).whereabouts = Whereabouts::Away,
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
        combatant.cover.0 = false;
        combatant.readied.0 = None;
        combatant.unstable.0 = None;
        self.tell(Event::Left { unit });
    }
}
