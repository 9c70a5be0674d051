//! The map in regions that no one can pass between. Each doubt is settled in favour of passing.

use std::sync::Arc;

use crate::rules::*;

/// Some kinds of terrain. A level has at most 128.
type TerrainSet = u128;

/// How far from its space a reinforcement is supposed to arrive, before it may be anywhere.
const WIDEST_ARRIVAL: u8 = 24;

pub(super) struct Regions {
    /// The level with open ground wherever play could make or clear a way.
    pub open: Battle,
    /// For each space, the region that it is in, if anyone can be there.
    labels: Vec<Option<usize>>,
    pub spaces: Vec<Vec<Space>>,
    /// Whether one can be pushed out of it, Broken but alive.
    pub leaks: Vec<bool>,
    /// For each space, whether a keg, a trigger or a new hazard could harm whoever is in it.
    perils: Vec<bool>,
}

/// Each kind of terrain that each space could ever have.
fn futures(level: &Level, tiles: &[Tile]) -> Vec<TerrainSet> {
    let bit = |kind: TerrainKind| -> TerrainSet { 1 << kind.index() };
    let (board, data) = (level.board(), &level.data);
    let mut kinds: Vec<_> = board.spaces().map(|space| bit(board.tile(space).terrain)).collect();
    let mut changes: Vec<_> =
        tiles.iter().filter_map(|&tile| Some((tile.terrain, data.successor(tile)?))).collect();
    let workings = level.sheets.iter().flat_map(|sheet| &sheet.kit.workings);
    if workings.flat_map(|&kind| data.working(kind).impacts).any(|impact| impact.fire) {
        let fuel = tiles.iter().filter(|&&tile| data.catches_fire(tile));
        changes.extend(fuel.filter_map(|tile| Some((tile.terrain, data.fire()?))));
    }
    for action in level.scenario.triggers.iter().flat_map(|trigger| &trigger.actions) {
        match action {
            TriggerAction::Terrain(zone, tile) => {
                zone.spaces().for_each(|space| kinds[board.index(space)] |= bit(tile.terrain));
            }
            TriggerAction::Spread(spread) => {
                changes.extend(spread.feeds.iter().map(|&fuel| (fuel, spread.tile)));
                changes.extend(spread.leaves.map(|left| (spread.tile.terrain, left)));
            }
            _ => {}
        }
    }
    let mut later: Vec<_> = tiles.iter().map(|tile| bit(tile.terrain)).collect();
    changes.iter().for_each(|&(from, to)| later[from.index()] |= bit(to.terrain));
    for via in 0..later.len() {
        let onward = later[via];
        later.iter_mut().filter(|set| **set >> via & 1 == 1).for_each(|set| *set |= onward);
    }
    kinds.into_iter().map(|set| members(set).fold(0, |all, kind| all | later[kind])).collect()
}

fn members(mut set: TerrainSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

/// Whether `new` in place of `old` could let anyone pass or see where they could not.
fn may_help(old: Tile, new: Tile) -> bool {
    let is_plain = matches!(new.nature, Nature::Open | Nature::Rough | Nature::Fire)
        && new.feature != Some(Feature::Ladder);
    old.terrain != new.terrain && new.nature != Nature::Wall && !(is_plain && old.cost.is_some())
}

impl Regions {
    pub fn of(level: &Level) -> Self {
        let (board, tiles) = (level.board(), level.data.tiles().collect::<Vec<_>>());
        let (mut opened, mut perils) = (board.clone(), vec![false; board.spaces().count()]);
        let (mut changeable, mut safe) = (perils.clone(), perils.clone());
        let ground = tiles.iter().find(|tile| tile.nature == Nature::Open);
        for (space, kinds) in board.spaces().zip(futures(level, &tiles)) {
            let (old, at) = (board.tile(space), board.index(space));
            let all = || members(kinds).map(|kind| tiles[kind]);
            let is_deadly = |new: Tile| new.is_hazard() || new.nature == Nature::Drop;
            changeable[at] = all().any(|new| may_help(old, new));
            safe[at] = all().all(|new| new.cost.is_some() && !new.is_hazard());
            perils[at] = all().any(|new| new.terrain != old.terrain && is_deadly(new));
            ground.filter(|_| changeable[at]).into_iter().for_each(|&tile| opened.lay(space, tile));
        }
        let mut open = level.clone();
        open.ground.board = Arc::new(opened);
        let open = Battle::new(open.into());
        let blasts = level.kegs.iter().flat_map(|&keg| open.blast_of(keg));
        blasts.for_each(|space| perils[board.index(space)] = true);
        let mut harmed = Zone::empty(String::new(), board);
        for action in level.scenario.triggers.iter().flat_map(|trigger| &trigger.actions) {
            if let TriggerAction::Harm(zone, _) = action {
                harmed.join(zone);
            }
        }
        harmed.spaces().for_each(|space| perils[board.index(space)] = true);
        let labels = vec![None; perils.len()];
        let mut regions = Self { open, labels, spaces: Vec::new(), leaks: Vec::new(), perils };
        regions.survey(level, &changeable, &safe);
        regions
    }

    /// Floods out from everyone and all loot. Floods that meet make one region.
    fn survey(&mut self, level: &Level, changeable: &[bool], safe: &[bool]) {
        let board = level.board();
        let crowd = level.sheets.len() + level.ground.mounts.len();
        let arrivals = |centre| {
            let room = |&far: &Distance| {
                board.within(centre, far).filter(|&s| safe[board.index(s)]).count()
            };
            let far = (0..=WIDEST_ARRIVAL).map(Distance).find(|far| room(far) >= crowd);
            board.within(centre, far.unwrap_or(Distance(u8::MAX)))
        };
        let units = level.sheets.iter().map(|sheet| (sheet.start.space, sheet.start.presence));
        let loot = level.ground.loot.iter().map(|loot| (loot.space, Presence::Present));
        let mut joined: Vec<usize> = Vec::new();
        for (flood, (start, presence)) in units.chain(loot).enumerate() {
            let mut edge = vec![start];
            if presence == Presence::Awaited {
                edge.extend(arrivals(start).filter(|&space| self.open.tile(space).cost.is_some()));
            }
            joined.push(flood);
            self.leaks.push(false);
            while let Some(from) = edge.pop() {
                if let Some(other) = self.labels[board.index(from)] {
                    let old = joined[other];
                    if old != flood {
                        joined
                            .iter_mut()
                            .filter(|root| **root == old)
                            .for_each(|root| *root = flood);
                        self.leaks[flood] |= self.leaks[old];
                    }
                    continue;
                }
                self.labels[board.index(from)] = Some(flood);
                for way in Direction::ALL {
                    for (to, breaks) in self.open.ways(from, way) {
                        self.leaks[flood] |= breaks;
                        edge.extend((!breaks).then_some(to));
                    }
                }
                // What changes may be a ladder, or something to vault, so height is no bar there.
                let is_changeable = |space| changeable[board.index(space)];
                edge.extend(board.neighbours(from).filter(|&to| {
                    (is_changeable(from) || is_changeable(to)) && self.open.tile(to).cost.is_some()
                }));
            }
        }
        self.spaces = vec![Vec::new(); joined.len()];
        for (space, label) in board.spaces().zip(&mut self.labels) {
            *label = label.map(|flood| joined[flood]);
            label.iter().for_each(|&region| self.spaces[region].push(space));
        }
    }

    pub fn may_be_a_door(&self, level: &Level, space: Space) -> bool {
        let is_one = |tile: Tile| tile.feature == Some(Feature::Door);
        let mut actions = level.scenario.triggers.iter().flat_map(|trigger| &trigger.actions);
        is_one(level.board().tile(space))
        || actions.any(|it| matches!(it, TriggerAction::Terrain(zone, tile) if is_one(*tile) && zone.contains(space)))
    }

    pub fn at(&self, space: Space) -> Option<usize> {
        self.labels[self.open.board().index(space)]
    }

    pub fn of_unit(&self, unit: UnitId) -> usize {
        self.at(self.open.unit(unit).space).unwrap_or_default()
    }

    /// How many spaces of `zone` each region has.
    pub fn shares(&self, zone: &Zone) -> Vec<usize> {
        let mut shares = vec![0; self.spaces.len()];
        zone.spaces().filter_map(|space| self.at(space)).for_each(|region| shares[region] += 1);
        shares
    }

    pub fn is_perilous(&self, region: usize) -> bool {
        self.spaces[region].iter().any(|&space| self.perils[self.open.board().index(space)])
    }
}
