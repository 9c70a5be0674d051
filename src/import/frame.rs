//! The part of Tiled's endless grid that the level holds.

use std::ops::Range;

use crate::rules::Space;

#[derive(Clone, Copy)]
pub(super) struct MapBounds {
    pub corner: [i64; 2],
    pub size: [i64; 2],
}

impl MapBounds {
    pub fn around(cells: impl IntoIterator<Item = [i64; 2]>) -> Option<Self> {
        cells.into_iter().map(|corner| Self { corner, size: [1, 1] }).reduce(Self::with)
    }

    pub fn with(self, other: Self) -> Self {
        let corner = [0, 1].map(|axis| self.corner[axis].min(other.corner[axis]));
        let end = |frame: Self, axis: usize| frame.corner[axis] + frame.size[axis];
        Self {
            corner,
            size: [0, 1].map(|axis| end(self, axis).max(end(other, axis)) - corner[axis]),
        }
    }

    pub fn area(self) -> usize {
        (self.size[0] * self.size[1]) as usize
    }

    /// The same spaces, on a grid whose `[0, 0]` is `cell`.
    pub fn seen_from(self, cell: [i64; 2]) -> Self {
        Self { corner: [0, 1].map(|axis| self.corner[axis] - cell[axis]), ..self }
    }

    /// Those of its spaces that are among `cells`.
    pub fn spaces_in(self, cells: Self) -> impl Iterator<Item = Space> {
        let [columns, rows] = [0, 1].map(|axis| {
            let end = |frame: Self| frame.corner[axis] + frame.size[axis];
            self.corner[axis].max(cells.corner[axis])..end(self).min(end(cells))
        });
        let rows = if columns.is_empty() { 0..0 } else { rows };
        rows.flat_map(move |y| columns.clone().map(move |x| self.nearest([x, y])))
    }

    pub fn space(self, cell: [i64; 2]) -> Option<Space> {
        let is_inside =
            |axis: usize| (0..self.size[axis]).contains(&(cell[axis] - self.corner[axis]));
        (is_inside(0) && is_inside(1)).then(|| self.nearest(cell))
    }

    pub fn nearest(self, cell: [i64; 2]) -> Space {
        let along = |axis: usize| (cell[axis] - self.corner[axis]).clamp(0, self.size[axis] - 1);
        Space { row: along(1) as u8, column: along(0) as u8 }
    }

    /// The columns, or rows, whose middles lie from `from` up to `to`.
    pub fn between(self, axis: usize, from: f64, to: f64) -> Range<i64> {
        let (first, end) = (self.corner[axis], self.corner[axis] + self.size[axis]);
        let bound = |edge: f64| ((edge - 0.5).ceil() as i64).clamp(first, end);
        bound(from)..bound(to)
    }
}
