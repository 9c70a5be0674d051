//! Rectangles and ovals to draw with. They may overhang the map.

use std::ops::Range;

/// A column and a row.
pub(super) type Spot = (i32, i32);

/// `east` and `south` are just outside it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub west: i32,
    pub north: i32,
    pub east: i32,
    pub south: i32,
}

pub(super) fn patch(columns: Range<i32>, rows: Range<i32>) -> Patch {
    Patch { west: columns.start, north: rows.start, east: columns.end, south: rows.end }
}

impl Patch {
    pub fn sized((x, y): Spot, columns: i32, rows: i32) -> Self {
        patch(x..x + columns, y..y + rows)
    }

    /// The least that holds both.
    pub fn spanning(one: Spot, other: Spot) -> Self {
        let span = |a: i32, b: i32| a.min(b)..a.max(b) + 1;
        patch(span(one.0, other.0), span(one.1, other.1))
    }

    pub fn columns(self) -> i32 {
        (self.east - self.west).max(0)
    }

    pub fn rows(self) -> i32 {
        (self.south - self.north).max(0)
    }

    pub fn grown(self, by: i32) -> Self {
        patch(self.west - by..self.east + by, self.north - by..self.south + by)
    }

    pub fn contains(self, (x, y): Spot) -> bool {
        (self.west..self.east).contains(&x) && (self.north..self.south).contains(&y)
    }

    /// In reading order.
    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        (self.north..self.south).flat_map(move |y| (self.west..self.east).map(move |x| (x, y)))
    }

    /// Its outermost spots.
    pub fn rim(self) -> impl Iterator<Item = Spot> + Clone {
        self.spots().filter(move |&spot| !self.grown(-1).contains(spot))
    }

    /// The spots whose middles lie in the oval that it frames.
    pub fn oval(self) -> impl Iterator<Item = Spot> + Clone {
        let (across, down) = (i64::from(self.columns()), i64::from(self.rows()));
        self.spots().filter(move |&(x, y)| {
            let east = i64::from(2 * x + 1 - self.west - self.east);
            let south = i64::from(2 * y + 1 - self.north - self.south);
            (east * down).pow(2) + (south * across).pow(2) <= (across * down).pow(2)
        })
    }
}
