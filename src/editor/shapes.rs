//! Which spaces a stroke covers.

use std::collections::BTreeSet;

use crate::{
    level::edit::{Ink, LevelDocument, SpaceBlock},
    rules::Space,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Brush,
    Line,
    Rectangle,
    Fill,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Brush, Self::Line, Self::Rectangle, Self::Fill];

    /// `path` is every space that the pointer was seen in, from where it was pressed.
    pub fn spaces(self, path: &[Space], ink: &Ink, text: &LevelDocument) -> BTreeSet<Space> {
        let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
            return BTreeSet::new();
        };
        match self {
            Self::Brush => {
                path.windows(2).flat_map(|leg| line(leg[0], leg[1])).chain([first]).collect()
            }
            Self::Line => line(first, last).collect(),
            Self::Rectangle => SpaceBlock::between(first, last).spaces().collect(),
            Self::Fill => text.flood(ink, first),
        }
    }
}

fn line(from: Space, to: Space) -> impl Iterator<Item = Space> {
    let ((east, south), steps) = (from.offset_to(to), i32::from(from.distance(to).0).max(1));
    let part = move |whole: i32, step: i32| (2 * whole * step + steps).div_euclid(2 * steps);
    (0..=steps).filter_map(move |step| from.shifted((part(east, step), part(south, step))))
}
