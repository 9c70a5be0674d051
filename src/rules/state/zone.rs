//! A set of spaces that a level names: a goal, an exit, or where a trigger acts.

use fixedbitset::FixedBitSet;

use crate::rules::{Board, Space};

#[derive(Clone, Debug)]
pub(crate) struct Zone {
    /// What players call it.
    pub name: String,
    columns: usize,
    /// A bit for each space of the board, in reading order.
    spaces: FixedBitSet,
}

impl Zone {
    pub fn empty(name: String, board: &Board) -> Self {
        let spaces = FixedBitSet::with_capacity(board.columns() * board.rows());
        Self { name, columns: board.columns(), spaces }
    }

    /// Adds the rectangle with these corners, which are on the board.
    pub fn add(&mut self, one: Space, other: Space) {
        let (left, right) = (one.column.min(other.column), one.column.max(other.column));
        for row in one.row.min(other.row)..=one.row.max(other.row) {
            let start = usize::from(row) * self.columns;
            self.spaces.insert_range(start + usize::from(left)..start + usize::from(right) + 1);
        }
    }

    pub fn join(&mut self, other: &Self) {
        self.spaces.union_with(&other.spaces);
    }

    pub fn contains(&self, space: Space) -> bool {
        self.spaces.contains(usize::from(space.row) * self.columns + usize::from(space.column))
    }

    /// In reading order.
    pub fn spaces(&self) -> impl Iterator<Item = Space> {
        self.spaces.ones().map(|index| Space {
            row: (index / self.columns) as u8,
            column: (index % self.columns) as u8,
        })
    }
}
