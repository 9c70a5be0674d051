//! Rule 8.3: a Shove pushes straight away from the actor: one space, or two at Great Effect. Terrain
//! acts at once, a fall hurts and leaves the target Down, and a drop kills. By rule 12.6, a rail
//! tips the target over.

use crate::rules::{
    Battle, Condition, CoreAction, Direction, Distance, Event, Feature, Harm, HarmSource, Height,
    Nature, Permission, Referee, Refusal, Space, UnitId,
};

impl Battle {
    pub(super) fn check_shove(&self, unit: UnitId, target: UnitId) -> Result<(), Refusal> {
        if self.is_permitted(target, Permission::Immovable) {
            return Err(Refusal::Immovable(target));
        }
        let landing = self.space_behind(target, self.away_from(unit, target));
        landing.map(|_| ()).ok_or(Refusal::NoRoomToShove(target))
    }

    pub(in crate::rules) fn away_from(&self, unit: UnitId, target: UnitId) -> Direction {
        self.unit(unit).space.direction_to(self.nearest_part(unit, target))
    }

    /// How far down it is from one space to another, and the Harm of falling so far.
    pub(in crate::rules) fn fall(&self, from: Space, to: Space) -> (Height, Option<Harm>) {
        let heights = Height(self.tile(from).height.0.saturating_sub(self.tile(to).height.0));
        let harm = match heights.0 {
            0 | 1 => None,
            2 => Some(Harm::Wounded),
            3.. => Some(Harm::Broken),
        };
        (heights, harm)
    }

    /// The space that a push would carry `unit` into, if it can be entered.
    fn space_behind(&self, unit: UnitId, direction: Direction) -> Option<Space> {
        self.ground_behind(self.unit(unit).space, direction).filter(|&space| self.is_free(space))
    }

    /// The same for one in `from`, whoever may be in the way.
    pub(crate) fn ground_behind(&self, from: Space, direction: Direction) -> Option<Space> {
        let next = self.board().neighbour(from, direction)?;
        let (here, tile) = (self.tile(from), self.tile(next));
        if tile.feature == Some(Feature::Rail) {
            let beyond = self.board().neighbour(next, direction)?;
            let landing = self.tile(beyond);
            let is_low = landing.nature == Nature::Drop || landing.height.0 <= here.height.0 + 1;
            return (is_low && !landing.nature.is_obstacle()).then_some(beyond);
        }
        let downhill = tile.height < here.height && !tile.nature.is_obstacle();
        // A ladder has to be climbed.
        let level = tile.height.is_near(here.height) && self.step_cost(from, next).is_ok();
        let open = tile.nature == Nature::Drop || downhill || level;
        (open && !self.squeezes(from, next)).then_some(next)
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn shove(&mut self, unit: UnitId, target: UnitId, great: bool) {
        let is_stopped =
            self.drive(target, self.away_from(unit, target), Distance(1 + u8::from(great)));
        if is_stopped {
            self.knock_down(target);
        }
        self.call_for_riding_roll(target);
    }

    /// Pushes `unit` so far. Returns whether something behind it stopped the push.
    pub(in crate::rules) fn drive(
        &mut self,
        unit: UnitId,
        direction: Direction,
        distance: Distance,
    ) -> bool {
        if self.is_permitted(unit, Permission::Immovable) {
            return false;
        }
        for _ in 0..distance.0 {
            let from = self.unit(unit).space;
            let Some(to) = self.space_behind(unit, direction) else { return true };
            if self.replace(CoreAction::Push(unit, to)) {
                break;
            }
            let fell = self.displace(unit, to, Event::Pushed { unit, from, to });
            if fell || !self.unit(unit).is_able() {
                break;
            }
        }
        false
    }

    /// `unit` comes down in `to` through its own failure.
    pub(in crate::rules) fn tumble(&mut self, unit: UnitId, to: Space) {
        self.displace(unit, to, Event::Slipped { unit, from: self.unit(unit).space, to });
    }

    /// Moves `unit` against its will. Returns whether that was a fall.
    pub(in crate::rules) fn displace(&mut self, unit: UnitId, to: Space, how: Event) -> bool {
        let from = self.unit(unit).space;
        self.halt(unit);
        self.part_company(unit);
        self.change_space(unit, to);
        self.tell(how);
        if self.tile(to).nature == Nature::Drop {
            self.plunge(unit, true);
            return true;
        }
        let (heights, harm) = self.fall(from, to);
        if let Some(harm) = harm {
            self.tell(Event::Fell { unit, heights });
            self.harm(unit, harm, HarmSource::Fall);
        }
        let fell = harm.is_some() || from.distance(to) > Distance(1);
        if fell {
            self.knock_down(unit);
        }
        self.enter_terrain(unit);
        fell
    }

    /// Whoever is in a drop is Dead, and its mount is lost.
    pub(in crate::rules) fn plunge(&mut self, unit: UnitId, pushed: bool) {
        self.lose_mount(unit);
        self.worsen(unit, Condition::Dead, Event::Plunged { unit, pushed });
    }
}
