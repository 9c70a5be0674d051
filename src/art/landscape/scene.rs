//! The part of a map that is being painted, as each layer sees it.

use std::sync::LazyLock;

use super::Area;
use super::cell::{Cell, Edge, Side};
use super::look::Look;
use super::setting::Setting;
use super::survey::{Space, Survey};
use crate::art::sheet::Sheet;

/// The drawn parts that terrain is dressed with.
pub(super) static PARTS: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::new(&[
        include_str!("../../../assets/art/terrain/doors.svg"),
        include_str!("../../../assets/art/terrain/fittings.svg"),
        include_str!("../../../assets/art/terrain/nature.svg"),
        include_str!("../../../assets/art/terrain/ruin.svg"),
        include_str!("../../../assets/art/terrain/works.svg"),
    ])
});

/// Far beyond any map, and small enough that sums of coordinates cannot overflow.
const FAR: u32 = 1 << 16;

pub(super) struct Scene<'a> {
    survey: &'a Survey,
    pub setting: &'static Setting,
    first: Cell,
    last: Cell,
}

impl<'a> Scene<'a> {
    pub fn new(survey: &'a Survey, setting: &'static Setting, area: Area) -> Self {
        let [x, y, columns, rows] =
            [area.left, area.top, area.columns, area.rows].map(|value| value.min(FAR) as i32);
        let first = Cell { x, y };
        Self { survey, setting, first, last: first.offset(columns - 1, rows - 1) }
    }

    /// The north-west and south-east spaces of the area, grown by `margin`.
    pub fn bounds(&self, margin: i32) -> (Cell, Cell) {
        (self.first.offset(-margin, -margin), self.last.offset(margin, margin))
    }

    /// The spaces within `margin` of the area, in reading order.
    pub fn cells(&self, margin: i32) -> impl Iterator<Item = Cell> + use<> {
        let (first, last) = self.bounds(margin);
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Cell { x, y }))
    }

    /// The spaces of one look that are near enough to show.
    pub fn all(&self, look: Look) -> impl Iterator<Item = Cell> {
        self.cells(1).filter(move |&cell| self.is(cell, look))
    }

    /// Every side of every space that is near enough to show.
    pub fn edges(&self) -> impl Iterator<Item = Edge> + use<> {
        self.cells(1).flat_map(|cell| Side::ALL.map(|side| cell.edge(side)))
    }

    /// The space, or off the map the nearest one.
    pub fn at(&self, cell: Cell) -> Space {
        self.survey.at(cell)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.survey.contains(cell)
    }

    /// Whether the space is on the map and has this look.
    pub fn is(&self, cell: Cell, look: Look) -> bool {
        self.contains(cell) && self.at(cell).look == look
    }

    pub fn is_wet(&self, cell: Cell) -> bool {
        self.at(cell).bed.is_wet()
    }

    /// How far the ground falls across an edge. A drop has no height to compare, and a pier stands
    /// on piles rather than on ground.
    pub fn fall(&self, edge: Edge) -> u8 {
        let (here, beyond) = (self.at(edge.cell), self.at(edge.beyond()));
        let on_piles = here.floor == Look::Planks && beyond.floor.is_wet();
        if on_piles || here.look == Look::Drop || beyond.look == Look::Drop {
            return 0;
        }
        here.height.saturating_sub(beyond.height)
    }
}
