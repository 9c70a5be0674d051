//! The spaces that a mover lands in, kept on the stack.

use std::{fmt, ops::Deref};

use crate::rules::Space;

/// The spaces that a mover lands in, in order, without the one that it starts from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Path {
    spaces: [Space; Self::LONGEST],
    len: u8,
}

impl Path {
    /// No Move has more points than this, and no step costs less than one.
    pub(crate) const LONGEST: usize = 16;

    /// `None` if there are more spaces than any Move could pay for.
    pub fn through(spaces: impl IntoIterator<Item = Space>) -> Option<Self> {
        spaces.into_iter().try_fold(Self::default(), Self::then)
    }

    /// A path that names only where it ends.
    pub fn to(space: Space) -> Self {
        let mut path = Self { len: 1, ..Self::default() };
        path.spaces[0] = space;
        path
    }

    /// This path and one space more.
    pub(crate) fn then(mut self, space: Space) -> Option<Self> {
        *self.spaces.get_mut(usize::from(self.len))? = space;
        self.len += 1;
        Some(self)
    }

    /// Each step, as the spaces that it leaves and lands in.
    pub(crate) fn steps(&self, start: Space) -> impl Iterator<Item = (Space, Space)> {
        let landings = self.iter().copied();
        std::iter::once(start).chain(landings.clone()).zip(landings)
    }
}

/// A path as its steps, four bits each with the first highest. Two from one start then compare as
/// their spaces do in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::rules) struct PackedPath(u64);

impl PackedPath {
    /// Where a step or a vault can land, east and south, in reading order. They are counted from 1.
    const LANDINGS: [(i32, i32); 12] = [
        (0, -2),
        (-1, -1),
        (0, -1),
        (1, -1),
        (-2, 0),
        (-1, 0),
        (1, 0),
        (2, 0),
        (-1, 1),
        (0, 1),
        (1, 1),
        (0, 2),
    ];

    /// This and one step more. No Move has the points to overfill it.
    pub fn then(self, (east, south): (i32, i32)) -> Self {
        let landing = match south {
            -2 => 1,
            -1 => 3 + east,
            0 => 6 + east + i32::from(east < 0),
            1 => 10 + east,
            _ => 12,
        };
        let free_bits = self.0.trailing_zeros() / 4 * 4;
        Self(self.0 | (landing as u64) << (free_bits - 4))
    }

    pub fn path_from(mut self, mut space: Space) -> Path {
        let mut path = Path::default();
        while self.0 != 0 {
            space = space.shifted(Self::LANDINGS[(self.0 >> 60) as usize - 1]).unwrap_or(space);
            path.spaces[usize::from(path.len)] = space;
            path.len += 1;
            self.0 <<= 4;
        }
        path
    }
}

impl Deref for Path {
    type Target = [Space];

    fn deref(&self) -> &[Space] {
        &self.spaces[..usize::from(self.len)]
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(Space::to_string)).finish()
    }
}
