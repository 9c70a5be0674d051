//! Rules 4.8 and 7.7: a Move that ends beside a wall or barricade takes Cover, which protects
//! against shots from that side.

use crate::rules::{Battle, Direction, Distance, Event, Referee, Space, Stance, UnitId};

impl Battle {
    pub(in crate::rules) fn could_take_cover(&self, unit: UnitId) -> bool {
        let combatant = self.unit(unit);
        combatant.is_able()
            && !combatant.is_rider()
            && !self.sheet(unit).handicap.no_cover
            && combatant.stance != Stance::Down
            && combatant.hold.holder().is_none()
            && Direction::ALL.iter().any(|&side| self.has_obstacle(combatant.space, side))
    }

    /// Whether Cover protects `target` from a shot out of `from`.
    pub fn has_cover_from(&self, target: UnitId, from: Space) -> bool {
        let target = self.unit(target);
        target.cover.0 && !target.exposed.0 && self.shelters(target.space, from)
    }

    /// Whether being in Cover in `space` would protect against a shot out of `from`.
    pub(crate) fn shelters(&self, space: Space, from: Space) -> bool {
        space.distance(from) >= Distance(2) && self.shelters_from(space, space.direction_to(from))
    }

    /// The same, for any shot that is not from an Adjacent space and comes from `towards`.
    pub(crate) fn shelters_from(&self, space: Space, towards: Direction) -> bool {
        towards.front().into_iter().any(|side| self.has_obstacle(space, side))
    }

    pub(crate) fn has_obstacle(&self, space: Space, side: Direction) -> bool {
        let neighbour = self.board().neighbour(space, side);
        neighbour.is_some_and(|neighbour| self.tile(neighbour).nature.is_obstacle())
    }
}

impl Referee<'_> {
    pub(super) fn take_cover(&mut self, unit: UnitId) {
        if !self.unit(unit).cover.0 && self.could_take_cover(unit) {
            self.unit_mut(unit).cover.0 = true;
            self.tell(Event::TookCover { unit });
        }
    }
}
