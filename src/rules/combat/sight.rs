//! Rules 1.3 and 1.4: a sightline joins the centres of two spaces, and is blocked by a wall or by
//! ground higher than both ends. Neighbours that see each other, within one height, are Adjacent.

use std::cmp::Ordering;

use crate::rules::{Battle, Distance, Height, Nature, Space};

/// Something that the line between two centres passes.
#[derive(Clone, Copy)]
enum Crossing {
    /// The inside of a space, which is then "on the line".
    Through(Space),
    /// A grid corner, exactly between two spaces.
    Between(Space, Space),
}

/// What the line passes, in order, ends excluded.
fn crossings(from: Space, to: Space) -> impl Iterator<Item = Crossing> {
    let (east, south) = from.offset_to(to);
    let (columns, rows) = (east.abs(), south.abs());
    let at = move |across: i32, down: i32| Space {
        row: (i32::from(from.row) + down * south.signum()) as u8,
        column: (i32::from(from.column) + across * east.signum()) as u8,
    };
    let (mut across, mut down) = (0, 0);
    let mut past_corner = false;
    std::iter::from_fn(move || {
        if !std::mem::take(&mut past_corner) && (across, down) != (columns, rows) {
            // Which comes first: the next column's edge, or the next row's?
            match ((2 * across + 1) * rows).cmp(&((2 * down + 1) * columns)) {
                Ordering::Less => across += 1,
                Ordering::Greater => down += 1,
                Ordering::Equal => {
                    let corner = Crossing::Between(at(across + 1, down), at(across, down + 1));
                    (across, down, past_corner) = (across + 1, down + 1, true);
                    return Some(corner);
                }
            }
        }
        ((across, down) != (columns, rows)).then(|| Crossing::Through(at(across, down)))
    })
}

/// The spaces whose inside the line crosses, nearest `from` first, ends excluded.
pub(super) fn on_the_line(from: Space, to: Space) -> impl Iterator<Item = Space> {
    crossings(from, to).filter_map(|crossing| match crossing {
        Crossing::Through(space) => Some(space),
        Crossing::Between(..) => None,
    })
}

/// Whether [`on_the_line`] would give `space`, by separating axes.
pub(super) fn is_on_the_line(from: Space, to: Space, space: Space) -> bool {
    let ((east, south), (x, y)) = (from.offset_to(to), from.offset_to(space));
    let in_box = x * (x - east) <= 0 && y * (y - south) <= 0;
    in_box
        && 2 * (x * south - y * east).abs() < east.abs() + south.abs()
        && ![from, to].contains(&space)
}

impl Battle {
    /// Whether the two spaces can be seen from each other (rule 1.3).
    pub fn has_sightline(&self, from: Space, to: Space) -> bool {
        let higher_end = self.tile(from).height.max(self.tile(to).height);
        crossings(from, to).all(|crossing| self.sees_past(crossing, higher_end))
    }

    fn sees_past(&self, crossing: Crossing, higher_end: Height) -> bool {
        let blocks = |space| {
            let tile = self.tile(space);
            tile.nature == Nature::Wall || tile.height > higher_end
        };
        match crossing {
            Crossing::Through(space) => !blocks(space),
            Crossing::Between(one, other) => !blocks(one) || !blocks(other),
        }
    }

    #[inline]
    /// Whether the two spaces are Adjacent (rule 1.4).
    pub fn adjacent(&self, one: Space, other: Space) -> bool {
        one.distance(other) == Distance(1) && self.are_in_touch(one, other)
    }

    /// For neighbours. Most spaces that are asked about are not, so this is kept out of line.
    #[inline(never)]
    fn are_in_touch(&self, one: Space, other: Space) -> bool {
        let (here, there) = (self.tile(one).height, self.tile(other).height);
        let corner =
            Crossing::Between(Space { row: one.row, ..other }, Space { row: other.row, ..one });
        here.is_near(there)
            && (one.row == other.row
                || one.column == other.column
                || self.sees_past(corner, here.max(there)))
    }

    /// Close enough to pick something up, or to tend someone.
    pub(crate) fn within_arms_reach(&self, one: Space, other: Space) -> bool {
        one == other || self.adjacent(one, other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spaces_on_the_line_are_those_whose_inside_it_crosses() {
        let all = || (0..13).flat_map(|row| (0..13).map(move |column| Space { row, column }));
        let from = Space { row: 6, column: 6 };
        for to in all() {
            let mut found: Vec<_> = on_the_line(from, to).collect();
            found.sort();
            let expected: Vec<_> = all().filter(|&space| is_on_the_line(from, to, space)).collect();
            assert_eq!(found, expected, "to {to}");
        }
    }
}
