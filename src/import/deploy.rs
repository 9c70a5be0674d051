//! Where to put a side that the map gives no units: together, and a fair walk from the enemy.

use std::{cmp::Reverse, collections::VecDeque};

use super::{
    error::ImportError,
    room::{Occupancy, is_safe, squared_distance},
    validation::standard,
    words::tile_of,
};
use crate::{
    level::format::{LevelFormat, SideFormat, UnitFormat},
    rules::{Battle, Direction, Space},
};

/// Far enough to be out of a musket's range, and near enough to meet in a few rounds.
const STEPS_APART: usize = 18;

/// A space, and how many steps away it is.
type Reached = (Space, usize);

/// From one to `wanted` free spaces. Where there are no `enemies` yet, room is left for them.
pub(super) fn deploy(
    room: &Occupancy,
    enemies: &[Space],
    wanted: usize,
) -> Result<Vec<Space>, ImportError> {
    let walker = Walker::new(room)?;
    let free = |mut all: Vec<Reached>| {
        all.retain(|&(space, _)| room.is_free(space) && is_safe(room.ground, space));
        all
    };
    let (mut reached, mut apart) = (free(walker.walk(enemies)), STEPS_APART);
    let mut share = reached.len();
    if reached.is_empty() {
        let region = walker.largest_region();
        let middle = middle_of(&region);
        let start = region.iter().copied().min_by_key(|&space| squared_distance(middle, space));
        (reached, apart) = (free(walker.walk(start.as_slice())), STEPS_APART / 2);
        share = reached.len() / 2;
    }
    let middle = middle_of(&reached.iter().map(|&(space, _)| space).collect::<Vec<_>>());
    // What is not drawn may lie outside the place that the map shows.
    let rank = |&(space, steps): &Reached| {
        let is_drawn = room.ground.plot(space).is_drawn && steps >= apart / 2;
        (
            is_drawn,
            steps.min(apart),
            Reverse(steps),
            // Not just the other side of a wall.
            enemies.iter().map(|&enemy| enemy.distance(space)).min(),
            Reverse(squared_distance(middle, space)),
            Reverse(space),
        )
    };
    let anchor = reached.into_iter().max_by_key(rank).map(|(space, _)| space);
    let mut near = free(walker.walk(anchor.as_slice()));
    near.sort_by_key(|&(space, steps)| (steps, anchor.map(|at| squared_distance(at, space))));
    Ok(near.into_iter().take(wanted.min(share).max(1)).map(|(space, _)| space).collect())
}

fn middle_of(spaces: &[Space]) -> Space {
    let mean = |part: fn(&Space) -> u8| {
        (spaces.iter().map(|space| usize::from(part(space))).sum::<usize>() / spaces.len().max(1))
            as u8
    };
    Space { row: mean(|space| space.row), column: mean(|space| space.column) }
}

/// Walks the ground by the rules, opening doors and keeping out of hazards.
struct Walker<'a> {
    room: &'a Occupancy<'a>,
    battle: Battle,
}

impl<'a> Walker<'a> {
    fn new(room: &'a Occupancy) -> Result<Self, ImportError> {
        let rows = room.ground.rows(|plot| match tile_of(plot.symbol) {
            door if door.is_shut_door() => standard().terrain(door).becomes.unwrap_or(plot.symbol),
            _ => plot.symbol,
        });
        let sides = [("a", room.safe[0]), ("b", room.safe[1])]
            .map(|(id, at)| SideFormat::new(id, [UnitFormat::new(id, at, Direction::N)]));
        let heights = room.ground.heights().into_iter().collect();
        let level = LevelFormat { heights, ..LevelFormat::new("", rows, sides) }.to_level("");
        let level = level.map_err(|problems| ImportError::new(problems.first().to_owned()))?;
        Ok(Self { room, battle: Battle::new(level.into()) })
    }

    /// Everywhere that can be reached, nearest first.
    fn walk(&self, from: &[Space]) -> Vec<Reached> {
        self.walk_unseen(from, &mut vec![false; self.room.ground.spaces().count()])
    }

    fn walk_unseen(&self, from: &[Space], seen: &mut [bool]) -> Vec<Reached> {
        let mut is_new = |space| !std::mem::replace(&mut seen[self.room.ground.index(space)], true);
        let mut queue: VecDeque<_> = from.iter().filter(|&&s| is_new(s)).map(|&s| (s, 0)).collect();
        let mut reached = Vec::new();
        while let Some((space, steps)) = queue.pop_front() {
            reached.push((space, steps));
            let next =
                Direction::ALL.into_iter().filter_map(|way| self.battle.step_or_vault(space, way));
            let next = next.filter(|&(to, _)| !self.battle.tile(to).is_hazard() && is_new(to));
            queue.extend(next.map(|(to, _)| (to, steps + 1)));
        }
        reached
    }

    /// The free spaces of the widest ground that hangs together. What is drawn counts for more.
    fn largest_region(&self) -> Vec<Space> {
        let mut seen = vec![false; self.room.ground.spaces().count()];
        let regions = self.room.free().map(|start| {
            let region = self.walk_unseen(&[start], &mut seen).into_iter().map(|(space, _)| space);
            region.filter(|&space| self.room.is_free(space)).collect::<Vec<_>>()
        });
        let worth = |region: &Vec<Space>| {
            let drawn = region.iter().filter(|&&space| self.room.ground.plot(space).is_drawn);
            (drawn.count() / 8, region.len())
        };
        regions.max_by_key(worth).unwrap_or_default()
    }
}
