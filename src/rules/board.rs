//! The map: a rectangle of spaces, each with its terrain and height.

use super::{Direction, Harm, Nature, Points, Space, terrain::Terrain};

/// The most columns, and the most rows, that a map may have.
pub(crate) const LARGEST_MAP: usize = 256;

/// How high a space is, from 0 to 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Height(pub u8);

impl Height {
    /// Whether the two differ by no more than a step can climb.
    pub(crate) fn is_near(self, other: Self) -> bool {
        self.0.abs_diff(other.0) <= 1
    }
}

/// What the rules need to know of one space, without a trip to the terrain table.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    /// The row of the terrain table.
    pub terrain: u8,
    pub nature: Nature,
    pub cost: Option<Points>,
    pub harm: Option<Harm>,
    pub height: Height,
    pub smoke: bool,
}

impl Tile {
    pub fn new(row: u8, terrain: &Terrain) -> Self {
        Self {
            terrain: row,
            nature: terrain.nature,
            cost: terrain.cost,
            harm: terrain.harm,
            height: Height(0),
            smoke: false,
        }
    }

    /// A filled-in path keeps out of these if it can.
    pub fn is_hazard(self) -> bool {
        self.harm.is_some() || self.nature == Nature::DeepWater
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    columns: usize,
    rows: usize,
    tiles: Vec<Tile>,
}

impl Board {
    /// `tiles` are whole rows, in reading order.
    pub fn new(columns: usize, tiles: Vec<Tile>) -> Self {
        let rows = tiles.len() / columns;
        Self { columns, rows, tiles }
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn contains(&self, space: Space) -> bool {
        usize::from(space.column) < self.columns && usize::from(space.row) < self.rows
    }

    /// The place of `space` in reading order.
    pub fn index(&self, space: Space) -> usize {
        usize::from(space.row) * self.columns + usize::from(space.column)
    }

    pub fn tile(&self, space: Space) -> Tile {
        self.tiles[self.index(space)]
    }

    pub fn tile_mut(&mut self, space: Space) -> &mut Tile {
        let index = self.index(space);
        &mut self.tiles[index]
    }

    /// Every space, in reading order.
    pub fn spaces(&self) -> impl Iterator<Item = Space> + use<> {
        let columns = self.columns;
        (0..self.tiles.len()).map(move |index| Space {
            row: (index / columns) as u8,
            column: (index % columns) as u8,
        })
    }

    pub fn shifted(&self, space: Space, offset: (i32, i32)) -> Option<Space> {
        space.shifted(offset).filter(|&space| self.contains(space))
    }

    pub fn neighbour(&self, space: Space, direction: Direction) -> Option<Space> {
        self.shifted(space, direction.offset())
    }

    pub fn neighbours(&self, space: Space) -> impl Iterator<Item = Space> {
        let directions = Direction::ALL.into_iter();
        directions.filter_map(move |direction| self.neighbour(space, direction))
    }
}
