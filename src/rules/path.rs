//! The spaces that a mover lands in, kept on the stack.

use std::{fmt, ops::Deref};

use super::Space;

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
