//! Rule 12.4: a door is a wall while shut. An Adjacent combatant opens or shuts it with its Move.

use crate::rules::{Battle, Event, Feature, Referee, Refusal, Space, Tile, UnitId};

impl Tile {
    pub(crate) fn is_shut_door(self) -> bool {
        self.feature == Some(Feature::Door) && self.cost.is_none()
    }
}

impl Battle {
    /// Whether `unit` may leave the door in `space` open, or shut.
    pub(in crate::rules) fn check_door(
        &self,
        unit: UnitId,
        space: Space,
        open: bool,
    ) -> Result<(), Refusal> {
        self.require_not_held(unit)?;
        self.require_on_board(space)?;
        let tile = self.tile(space);
        if tile.feature != Some(Feature::Door) {
            Err(Refusal::NoDoorAt(space))
        } else if tile.is_shut_door() != open {
            Err(if open { Refusal::AlreadyOpen(space) } else { Refusal::AlreadyShut(space) })
        } else if !open && self.taken_spaces().any(|taken| taken == space) {
            Err(Refusal::DoorwayBlocked(space))
        } else if !self.adjacent(self.unit(unit).space, space) {
            Err(Refusal::NotAdjacent(space))
        } else {
            Ok(())
        }
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn swing_door(&mut self, unit: UnitId, space: Space) {
        let tile = self.tile(space);
        let event = Event::DoorSwung { unit, space, open: tile.is_shut_door() };
        if let Some(swung) = self.level.data.successor(tile) {
            self.lay(&[space], swung, event);
            self.set_off_kegs(self.kegs_lit_by(swung, &[space]));
        }
    }
}
