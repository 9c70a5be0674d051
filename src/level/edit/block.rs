//! A rectangle of spaces, and mirroring within one.

use std::fmt;

use crate::rules::{Board, Direction, Space};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SpaceBlock {
    /// The top left space, and the bottom right.
    pub first: Space,
    pub last: Space,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flip {
    EastWest,
    NorthSouth,
    /// Half a turn.
    Both,
}

impl SpaceBlock {
    pub fn between(one: Space, other: Space) -> Self {
        let corner = |pick: fn(u8, u8) -> u8| Space {
            row: pick(one.row, other.row),
            column: pick(one.column, other.column),
        };
        Self { first: corner(u8::min), last: corner(u8::max) }
    }

    pub fn of(board: &Board) -> Self {
        let last = Space { row: (board.rows() - 1) as u8, column: (board.columns() - 1) as u8 };
        Self { first: Space::default(), last }
    }

    /// Reads `B2` or `B2:D5`.
    pub fn named(name: &str) -> Option<Self> {
        let (one, other) = name.split_once(':').unwrap_or((name, name));
        Some(Self::between(Space::named(one.trim())?, Space::named(other.trim())?))
    }

    pub fn contains(self, space: Space) -> bool {
        (self.first.row..=self.last.row).contains(&space.row)
            && (self.first.column..=self.last.column).contains(&space.column)
    }

    /// In reading order.
    pub fn spaces(self) -> impl Iterator<Item = Space> {
        let columns = move |row| {
            (self.first.column..=self.last.column).map(move |column| Space { row, column })
        };
        (self.first.row..=self.last.row).flat_map(columns)
    }

    /// The part that is on `map`.
    pub fn cropped(self, map: Self) -> Option<Self> {
        self.shifted((0, 0), map)
    }

    /// What is still on `map` after moving so far east and south.
    pub fn shifted(self, (east, south): (i32, i32), map: Self) -> Option<Self> {
        let span = |from: u8, to: u8, by: i32, most: u8| {
            let [from, to] = [from, to].map(|end| i32::from(end) + by);
            (to >= 0 && from <= most.into()).then(|| (from.max(0) as u8, to.min(most.into()) as u8))
        };
        let (left, right) = span(self.first.column, self.last.column, east, map.last.column)?;
        let (top, bottom) = span(self.first.row, self.last.row, south, map.last.row)?;
        Some(Self {
            first: Space { row: top, column: left },
            last: Space { row: bottom, column: right },
        })
    }
}

impl fmt::Display for SpaceBlock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.first == self.last {
            true => write!(f, "{}", self.first),
            false => write!(f, "{}:{}", self.first, self.last),
        }
    }
}

impl Flip {
    pub const ALL: [Self; 3] = [Self::EastWest, Self::NorthSouth, Self::Both];

    /// The image of a space of `within`.
    pub fn space(self, Space { mut row, mut column }: Space, within: SpaceBlock) -> Space {
        if self != Self::NorthSouth {
            column = within.last.column - (column - within.first.column);
        }
        if self != Self::EastWest {
            row = within.last.row - (row - within.first.row);
        }
        Space { row, column }
    }

    pub fn block(self, block: SpaceBlock, within: SpaceBlock) -> SpaceBlock {
        SpaceBlock::between(self.space(block.first, within), self.space(block.last, within))
    }

    pub fn facing(self, facing: Direction) -> Direction {
        match self {
            Self::EastWest => Direction::N.turned(-(facing as i8)),
            Self::NorthSouth => Direction::S.turned(-(facing as i8)),
            Self::Both => facing.turned(4),
        }
    }
}
