//! Resizing the map.

use super::{
    EditError, EditResult, LevelDocument, NodePath, SpaceBlock, Thing,
    ground::{CharGrid, at},
};
use crate::rules::{LARGEST_MAP, Nature, Space};

/// Rows and columns to add at each edge, or if below zero, to cut off.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Margins {
    pub north: i32,
    pub east: i32,
    pub south: i32,
    pub west: i32,
}

impl LevelDocument {
    /// Every space that the level spells out follows the ground. What stood on a cut is removed.
    pub fn resize(&mut self, margins: Margins) -> EditResult {
        let Margins { north, east, south, west } = margins;
        let (old, level) = (self.map(), self.level().clone());
        let last = |last: u8, more: [i32; 2]| {
            let last = usize::try_from(i64::from(last) + more.map(i64::from).iter().sum::<i64>());
            last.ok()
                .filter(|&last| last < LARGEST_MAP)
                .map(|last| last as u8)
                .ok_or(EditError::Size)
        };
        let corner = Space {
            row: last(old.last.row, [north, south])?,
            column: last(old.last.column, [west, east])?,
        };
        let new = SpaceBlock::between(Space::default(), corner);

        // Whoever stands by a marker has no space written that could show it to be on the cut.
        let moved = |space: Space| space.shifted((west, north)).filter(|&to| new.contains(to));
        self.delete_things(|space| moved(space).is_none())?;
        let follow = |thing: Thing| Some(Thing { space: moved(thing.space)?, ..thing });
        let things = self.things().into_iter().filter_map(follow).collect();

        // New ground carries on the edge's roads, water and heights.
        let nearest = |space: Space| Space {
            row: (i32::from(space.row) - north).clamp(0, old.last.row.into()) as u8,
            column: (i32::from(space.column) - west).clamp(0, old.last.column.into()) as u8,
        };
        let carried_on = |edge: Space| {
            let tile = level.board().tile(edge);
            let is_plain = matches!(tile.nature, Nature::Open | Nature::DeepWater | Nature::Drop);
            let terrain = level.data.terrain(tile);
            let is_built_in = !terrain.symbol.is_uppercase() && !terrain.symbol.is_ascii_digit();
            if is_plain && is_built_in && tile.feature.is_none() { terrain.symbol } else { '.' }
        };
        let (map, heights) = (self.grid("map"), self.grid("heights"));
        let symbol = |space: Space| {
            let was = space.shifted((-west, -north)).and_then(|was| at(&map, was));
            was.unwrap_or_else(|| carried_on(nearest(space)))
        };
        self.redraw("map", north, &grid_of(new, symbol))?;
        if !heights.is_empty() {
            let height = |space| at(&heights, nearest(space)).unwrap_or('0');
            self.redraw("heights", north, &grid_of(new, height))?;
        }
        self.relocate(|block| block.shifted((west, north), new))?;
        self.keep_in_place(things)
    }

    /// Rows come and go at the top first, so that each comment stays with its row.
    fn redraw(&mut self, field: &'static str, north: i32, grid: &CharGrid) -> EditResult {
        let rows = NodePath::to(field);
        (0..north).try_for_each(|_| self.push_front(&rows, "\"\""))?;
        (north..0).try_for_each(|_| self.remove(&rows.item(0)))?;
        self.set_grid(field, grid)
    }
}

fn grid_of(map: SpaceBlock, symbol: impl Fn(Space) -> char) -> CharGrid {
    let row = |row| (0..=map.last.column).map(|column| symbol(Space { row, column })).collect();
    (0..=map.last.row).map(row).collect()
}
