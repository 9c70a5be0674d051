//! Rule 8.3: a Shove pushes straight away from the actor: one space, or two at Great Effect. Terrain
//! acts at once, a fall hurts and leaves the target Down, and a drop kills.

use super::{
    Battle, Condition, Direction, Event, Harm, HarmSource, Height, Nature, Refusal, Space, UnitId,
    step::Referee,
};

impl Battle {
    pub(super) fn check_shove(&self, unit: UnitId, target: UnitId) -> Result<(), Refusal> {
        let landing = self.space_behind(target, self.away_from(unit, target));
        landing.map(|_| ()).ok_or(Refusal::NoRoomToShove(target))
    }

    pub(super) fn away_from(&self, unit: UnitId, target: UnitId) -> Direction {
        self.unit(unit).space.direction_to(self.unit(target).space)
    }

    /// The space that a push would carry `unit` into, if it can be entered.
    fn space_behind(&self, unit: UnitId, direction: Direction) -> Option<Space> {
        let from = self.unit(unit).space;
        let to = self.board().neighbour(from, direction)?;
        let tile = self.tile(to);
        let downhill = tile.height < self.tile(from).height && !tile.nature.is_obstacle();
        let open = tile.nature == Nature::Drop || downhill || self.step_cost(from, to).is_ok();
        (open && self.is_free(to) && !self.squeezes(from, to)).then_some(to)
    }
}

impl Referee<'_> {
    pub(super) fn shove(&mut self, unit: UnitId, target: UnitId, great: bool) {
        let direction = self.away_from(unit, target);
        for _ in 0..if great { 2 } else { 1 } {
            let Some(to) = self.space_behind(target, direction) else {
                self.knock_down(target);
                break;
            };
            let fell = self.push(target, to);
            if fell || !self.unit(target).is_able() {
                break;
            }
        }
        self.shake(target);
    }

    /// One space of a push. Returns whether it was a fall.
    fn push(&mut self, unit: UnitId, to: Space) -> bool {
        let from = self.unit(unit).space;
        self.halt(unit);
        self.change_space(unit, to);
        self.tell(Event::Pushed { unit, from, to });
        if self.tile(to).nature == Nature::Drop {
            self.unit_mut(unit).mount.0 = None;
            self.worsen(unit, Condition::Dead, Event::Plunged { unit });
            return true;
        }
        let heights = Height(self.tile(from).height.0.saturating_sub(self.tile(to).height.0));
        let harm = match heights.0 {
            0 | 1 => None,
            2 => Some(Harm::Wounded),
            3.. => Some(Harm::Broken),
        };
        if let Some(harm) = harm {
            self.tell(Event::Fell { unit, heights });
            self.harm(unit, harm, HarmSource::Fall);
            self.knock_down(unit);
        }
        self.enter_terrain(unit);
        harm.is_some()
    }
}
