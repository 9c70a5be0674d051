//! Rule 12.2: terrain that changes in play, and fire that spreads.

use crate::rules::{
    Battle, Direction, Event, LootLocation, Nature, Referee, Space, Spaces, TerrainKind, Tile,
    TriggerAction, TriggerSet, UnitId,
};

/// One terrain taking over its neighbours.
#[derive(Clone, Debug)]
pub(crate) struct Spread {
    pub tile: Tile,
    pub feeds: Vec<TerrainKind>,
    pub towards: Vec<Direction>,
    /// What the spaces that it spread from become.
    pub leaves: Option<Tile>,
}

fn in_reading_order(spaces: impl Iterator<Item = Space>) -> Spaces {
    let mut spaces = Spaces::from_iter(spaces);
    spaces.sort_unstable();
    spaces.dedup();
    spaces
}

impl Battle {
    /// The spaces where a wall cannot form, nor a door shut.
    pub(in crate::rules) fn taken_spaces(&self) -> impl Iterator<Item = Space> {
        let units = self.units.iter().filter_map(|unit| unit.at());
        let mounts = self.ground.mounts.iter().map(|mount| mount.space);
        let tails = self.tails().map(|(tail, ..)| tail);
        units.chain(mounts).chain(tails).chain(self.ground.loot.iter().filter_map(|loot| loot.at()))
    }

    /// A copy whose board is as these triggers would lay it, whoever stands there.
    pub(crate) fn with_terrain_of(&self, triggers: TriggerSet) -> Self {
        let mut changed = self.clone();
        for action in triggers.iter().flat_map(|index| &self.level.scenario.triggers[index].actions)
        {
            if let TriggerAction::Terrain(zone, tile) = action {
                zone.spaces().for_each(|space| changed.ground.board_mut().lay(space, *tile));
            }
        }
        changed
    }

    /// The kegs that go up if `tile` is laid in `spaces`.
    pub(in crate::rules) fn kegs_lit_by(&self, tile: Tile, spaces: &[Space]) -> Spaces {
        let fires = spaces.iter().filter(|_| tile.nature == Nature::Fire);
        in_reading_order(fires.flat_map(|&space| self.kegs_around(space)))
    }

    /// Whether `spread` would take `space` next.
    fn is_next_for(&self, spread: &Spread, space: Space) -> bool {
        let board = self.board();
        let mut behind =
            spread.towards.iter().filter_map(|way| board.neighbour(space, way.turned(4)));
        spread.feeds.contains(&self.tile(space).terrain)
            && behind.any(|from| self.tile(from).terrain == spread.tile.terrain)
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn spread(&mut self, spread: &Spread) {
        let all = || self.board().spaces();
        let taken = all().filter(|&space| self.is_next_for(spread, space)).collect();
        let old = all().filter(|&space| self.tile(space).terrain == spread.tile.terrain).collect();
        self.change_terrain(taken, spread.tile);
        if let Some(tile) = spread.leaves {
            self.change_terrain(old, tile);
        }
    }

    /// `spaces` are in reading order.
    pub(in crate::rules) fn change_terrain(&mut self, mut spaces: Spaces, tile: Tile) {
        let kegs = self.kegs_lit_by(tile, &spaces);
        let barred = in_reading_order(self.taken_spaces().filter(|_| tile.nature.is_obstacle()));
        spaces.retain(|space| {
            self.tile(*space).terrain != tile.terrain
                && barred.binary_search(space).is_err()
                && kegs.binary_search(space).is_err()
        });
        if let Some(&first) = spaces.first() {
            let count = spaces.len() as u32;
            self.lay(&spaces, tile, Event::TerrainChanged { terrain: tile.terrain, first, count });
        }
        self.set_off_kegs(kegs);
    }

    /// Lays `tile` in `spaces`, which are in reading order, and lets it act on what is there.
    pub(in crate::rules) fn lay(&mut self, spaces: &[Space], tile: Tile, why: Event) {
        let board = self.ground.board_mut();
        spaces.iter().for_each(|&space| board.lay(space, tile));
        for unit in self.level.units() {
            self.unit_mut(unit).cover.0 &= self.could_take_cover(unit);
        }
        self.tell(why);
        let is_changed = |space: Space| spaces.binary_search(&space).is_ok();
        for unit in self.level.units() {
            if self.unit(unit).at().is_some_and(is_changed) {
                self.suffer_new_terrain(unit, tile);
            }
        }
        if tile.nature == Nature::Drop {
            self.swallow(is_changed);
        } else if tile.nature == Nature::Wall && !tile.is_shut_door() {
            self.ground.weapons.retain(|lying| !is_changed(lying.space));
        }
    }

    fn suffer_new_terrain(&mut self, unit: UnitId, tile: Tile) {
        let condition = self.unit(unit).condition;
        if tile.nature == Nature::Drop {
            self.plunge(unit, false);
        } else if tile.harm.is_none_or(|harm| condition.after(harm) != condition) {
            self.enter_terrain(unit);
        }
    }

    fn swallow(&mut self, is_gone: impl Fn(Space) -> bool) {
        let mounts: Spaces = self.ground.mounts.iter().map(|mount| mount.space).collect();
        for space in mounts.into_iter().filter(|&space| is_gone(space)) {
            self.unhitch(space);
        }
        self.ground.mounts.retain(|mount| !is_gone(mount.space));
        self.ground.weapons.retain(|lying| !is_gone(lying.space));
        for loot in self.ground.loot.iter_mut().filter(|loot| loot.at().is_some_and(&is_gone)) {
            loot.location = LootLocation::Lost;
        }
    }
}
