//! Spaces and their edges, as geometry.

use serde::{Deserialize, Serialize};

use crate::{
    art::{
        SPACE,
        sketch::{Block, Point, point},
    },
    rules::Space,
};

/// A space's column and row, which may be off the map.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub(super) struct Cell {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) enum CellSide {
    North,
    East,
    South,
    West,
}

/// One side of a space, seen from inside it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) struct Edge {
    pub cell: Cell,
    pub side: CellSide,
}

impl From<Space> for Cell {
    fn from(space: Space) -> Self {
        Self { x: space.column.into(), y: space.row.into() }
    }
}

impl Cell {
    pub fn offset(self, east: i32, south: i32) -> Self {
        Self { x: self.x + east, y: self.y + south }
    }

    pub fn beside(self, side: CellSide) -> Self {
        self.towards(side, 1)
    }

    /// The space so many `steps` to one side.
    pub fn towards(self, side: CellSide, steps: i32) -> Self {
        let (east, south) = side.step();
        self.offset(east * steps, south * steps)
    }

    /// The square of spaces within `reach`, this one included, in reading order.
    pub fn around(self, reach: i32) -> impl Iterator<Item = Self> {
        (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| self.offset(x, y)))
    }

    pub fn edge(self, side: CellSide) -> Edge {
        Edge { cell: self, side }
    }

    /// The north-west corner.
    pub fn corner(self) -> Point {
        point(self.x as f32, self.y as f32) * SPACE
    }

    pub fn centre(self) -> Point {
        self.corner() + point(0.5, 0.5) * SPACE
    }

    pub fn block(self) -> Block {
        Block::sized(self.corner(), SPACE, SPACE)
    }
}

impl CellSide {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The side this many quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    fn step(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// One unit this way.
    pub fn unit(self) -> Point {
        let (east, south) = self.step();
        point(east as f32, south as f32)
    }
}

impl Edge {
    /// The space on the other side.
    pub fn beyond(self) -> Cell {
        self.cell.beside(self.side)
    }

    /// The point `along` the edge, going clockwise round its space, and `out` from it.
    pub fn at(self, along: f32, out: f32) -> Point {
        let half = SPACE / 2.0;
        self.cell.centre()
            + self.side.unit() * (half + out)
            + self.side.turned(1).unit() * (along - half)
    }

    /// A band the length of the edge, between two distances out from it.
    pub fn strip(self, from: f32, to: f32) -> Block {
        Block::between(self.at(0.0, from), self.at(SPACE, to))
    }
}
