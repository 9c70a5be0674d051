//! The part of a map that is being painted, as each layer sees it.

use std::sync::LazyLock;

use super::{
    Area, Landscape,
    cell::{Cell, CellSide, Edge},
    fixture::{Fixture, REACH},
    look::TerrainLook,
    setting::Setting,
    survey::{Survey, SurveyedSpace},
};
use crate::{
    art::sheet::PartSheet,
    rules::{Surface, Weather},
};

/// The drawn parts that terrain is dressed with.
pub(in crate::art) static PARTS: LazyLock<PartSheet> = LazyLock::new(|| {
    PartSheet::new(&[
        include_str!("../../../assets/art/terrain/doors.svg"),
        include_str!("../../../assets/art/terrain/fittings.svg"),
        include_str!("../../../assets/art/terrain/nature.svg"),
        include_str!("../../../assets/art/terrain/props.svg"),
        include_str!("../../../assets/art/terrain/ruin.svg"),
        include_str!("../../../assets/art/terrain/ship.svg"),
        include_str!("../../../assets/art/terrain/trifles.svg"),
        include_str!("../../../assets/art/terrain/works.svg"),
    ])
});

/// Far beyond any map, and small enough that sums of coordinates cannot overflow.
const FAR: u32 = 1 << 16;

pub(super) struct PaintedArea<'a> {
    pub survey: &'a Survey,
    pub setting: Setting,
    pub weather: Weather,
    /// Those that are near enough to show, and still stand.
    pub fixtures: Vec<Fixture>,
    first: Cell,
    last: Cell,
}

impl<'a> PaintedArea<'a> {
    pub fn new(landscape: &'a Landscape, area: Area) -> Self {
        let Landscape { ref survey, setting, weather, ref fixtures } = *landscape;
        let [x, y, columns, rows] =
            [area.left, area.top, area.columns, area.rows].map(|value| value.min(FAR) as i32);
        let first = Cell { x, y };
        let last = first.offset(columns - 1, rows - 1);
        let shows = |&&Fixture { cell, .. }: &&Fixture| {
            (first.x - REACH..=last.x + REACH).contains(&cell.x)
                && (first.y - REACH..=last.y + REACH).contains(&cell.y)
                && !survey.at(cell).is_altered
        };
        let fixtures = fixtures.iter().filter(shows).copied().collect();
        Self { survey, setting, weather, fixtures, first, last }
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

    /// The spaces of one look that are near enough to show, less those that a fixture stands in for.
    pub fn all(&self, look: TerrainLook) -> impl Iterator<Item = Cell> {
        // Kegs, doors and rails have rules of their own, so they always show.
        use TerrainLook::{Barricade, Crates, Hay, Machinery, Tree};
        let gives_way = matches!(look, Barricade | Crates | Hay | Machinery | Tree);
        let is_replaced = move |cell| {
            gives_way && self.fixtures.iter().any(|it| it.cell == cell && it.is_bulky())
        };
        self.cells(1).filter(move |&cell| self.is(cell, look) && !is_replaced(cell))
    }

    /// Every side of every space that is near enough to show.
    pub fn edges(&self) -> impl Iterator<Item = Edge> + use<> {
        self.cells(1).flat_map(|cell| CellSide::ALL.map(|side| cell.edge(side)))
    }

    /// The space, or off the map the nearest one.
    pub fn at(&self, cell: Cell) -> SurveyedSpace {
        self.survey.at(cell)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.survey.contains(cell)
    }

    /// Whether the space is on the map and has this look.
    pub fn is(&self, cell: Cell, look: TerrainLook) -> bool {
        self.contains(cell) && self.at(cell).look == look
    }

    pub fn is_wet(&self, cell: Cell) -> bool {
        self.at(cell).bed.is_wet()
    }

    /// Whether the space is land with this surface.
    pub fn is_on(&self, cell: Cell, surface: Surface) -> bool {
        !self.is_wet(cell) && self.at(cell).surface == surface
    }

    pub fn is_aboard(&self, cell: Cell) -> bool {
        self.is_on(cell, Surface::Deck)
    }

    pub fn is_paved(&self, cell: Cell) -> bool {
        self.is_on(cell, Surface::Cobbles) || self.is_on(cell, Surface::Flagstones)
    }

    /// Whether the surface is built, so that its edges are square, and its heights steps and walls.
    pub fn is_laid(&self, cell: Cell) -> bool {
        matches!(self.at(cell).surface, Surface::Cobbles | Surface::Flagstones | Surface::Deck)
    }

    /// Whether the space is land with soft edges, whose heights are banks and crags.
    pub fn is_soil(&self, cell: Cell) -> bool {
        !self.is_wet(cell) && !self.is_laid(cell)
    }

    /// How far the ground falls across an edge. A drop has no height to compare, a pier stands
    /// on piles rather than on ground, and a ship has its hull.
    pub fn fall(&self, edge: Edge) -> u8 {
        let (here, beyond) = (self.at(edge.cell), self.at(edge.beyond()));
        let is_timber = here.floor == TerrainLook::Planks || here.surface == Surface::Deck;
        let on_piles = is_timber && beyond.floor.is_wet();
        if on_piles || here.look == TerrainLook::Drop || beyond.look == TerrainLook::Drop {
            return 0;
        }
        here.height.saturating_sub(beyond.height)
    }
}
