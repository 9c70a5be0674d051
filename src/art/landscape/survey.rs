//! Reads a map, and settles what lies under each prop and which spaces make one house.

use serde::{Deserialize, Serialize};

use super::{
    cell::{Cell, CellSide},
    footing,
    look::TerrainLook,
    setting::Setting,
};
use crate::rules::Surface;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct SurveyedSpace {
    pub look: TerrainLook,
    pub height: u8,
    /// The surface that a prop stands on; otherwise the look itself.
    pub floor: TerrainLook,
    /// What planks are laid over; otherwise the floor itself.
    pub bed: TerrainLook,
    /// For a building, the first space of its house in reading order.
    pub house: Option<Cell>,
    /// What open ground here is made of.
    pub surface: Surface,
    /// Whether play has changed its look.
    pub is_altered: bool,
}

impl SurveyedSpace {
    fn new(look: TerrainLook, height: u8) -> Self {
        Self {
            look,
            height: height.min(9),
            floor: look,
            bed: look,
            house: None,
            surface: Surface::Grass,
            is_altered: false,
        }
    }

    /// The same space with another look, on the old floor if that could bear it.
    fn changed(self, look: TerrainLook, height: u8) -> Self {
        let new = Self { surface: self.surface, is_altered: true, ..Self::new(look, height) };
        match look {
            _ if look == self.look => Self { height: new.height, ..self },
            TerrainLook::Planks => Self { bed: self.bed, ..new },
            _ if !look.is_prop() => new,
            _ if self.floor.is_gulf() => {
                Self { floor: TerrainLook::Ground, bed: TerrainLook::Ground, ..new }
            }
            _ => Self { floor: self.floor, bed: self.bed, ..new },
        }
    }
}

/// A map of at least one space.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Survey {
    columns: i32,
    rows: i32,
    spaces: Vec<SurveyedSpace>,
    /// The height of the lowest land.
    pub datum: u8,
    /// Whether a ship here lies north and south, judged by which of its sides are longer.
    pub is_keel_upright: bool,
}

impl Survey {
    /// A short last row is made up with open ground.
    pub fn new<'a>(
        columns: u32,
        setting: Setting,
        spaces: impl IntoIterator<Item = (&'a str, u8)>,
    ) -> Self {
        let mut spaces: Vec<_> = spaces
            .into_iter()
            .map(|(look, height)| SurveyedSpace::new(TerrainLook::named(look), height))
            .collect();
        let count = spaces.len().max(1);
        let columns = (columns as usize).clamp(1, count);
        let rows = count.div_ceil(columns);
        spaces.resize(columns * rows, SurveyedSpace::new(TerrainLook::Ground, 0));
        let land = spaces.iter().filter(|space| !space.look.is_gulf());
        let datum = land.map(|space| space.height).min().unwrap_or(0);
        let (columns, rows) = (columns as i32, rows as i32);
        let mut survey = Self { columns, rows, spaces, datum, is_keel_upright: false };
        survey.settle(footing::floor, |space, floor| space.floor = floor);
        let bed = if setting == Setting::Deck { footing::bed_aboard } else { footing::bed };
        survey.settle(bed, |space, bed| space.bed = bed);
        survey.settle(|it, cell| setting.surface(it, cell), |space, it| space.surface = it);
        survey.is_keel_upright = survey.shores(CellSide::East) > survey.shores(CellSide::South);
        survey.join_houses();
        survey
    }

    /// Overrules the setting in one space of the map.
    pub fn lay(&mut self, cell: Cell, surface: Surface) {
        let index = self.index(cell);
        self.spaces[index].surface = surface;
    }

    /// How many times water gives way to land, or land to water, going this way.
    fn shores(&self, side: CellSide) -> usize {
        let is_wet = |cell| self.at(cell).bed.is_wet();
        self.cells().filter(|&cell| is_wet(cell) != is_wet(cell.beside(side))).count()
    }

    /// Nothing is judged afresh, since that would carry one change far across the map.
    pub fn changed<'a>(&self, spaces: impl IntoIterator<Item = (&'a str, u8)>) -> Self {
        let mut survey = self.clone();
        for (space, (look, height)) in survey.spaces.iter_mut().zip(spaces) {
            *space = space.changed(TerrainLook::named(look), height);
        }
        survey.join_houses();
        survey
    }

    /// The south-east space.
    pub fn last(&self) -> Cell {
        Cell { x: self.columns - 1, y: self.rows - 1 }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.columns).contains(&cell.x) && (0..self.rows).contains(&cell.y)
    }

    /// Off the map this is the nearest space on it, so that rivers and roads run on.
    pub fn at(&self, cell: Cell) -> SurveyedSpace {
        self.spaces[self.index(cell)]
    }

    fn index(&self, cell: Cell) -> usize {
        let (x, y) = (cell.x.clamp(0, self.columns - 1), cell.y.clamp(0, self.rows - 1));
        (y * self.columns + x) as usize
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |y| (0..columns).map(move |x| Cell { x, y }))
    }

    fn settle<T>(&mut self, judge: impl Fn(&Self, Cell) -> T, record: fn(&mut SurveyedSpace, T)) {
        let findings: Vec<_> = self.cells().map(|cell| judge(self, cell)).collect();
        for (space, finding) in self.spaces.iter_mut().zip(findings) {
            record(space, finding);
        }
    }

    fn join_houses(&mut self) {
        for first in self.cells() {
            let mut pending = vec![first];
            while let Some(cell) = pending.pop() {
                let (index, on_map) = (self.index(cell), self.contains(cell));
                let space = &mut self.spaces[index];
                if on_map && space.look == TerrainLook::Building && space.house.is_none() {
                    space.house = Some(first);
                    pending.extend(CellSide::ALL.map(|side| cell.beside(side)));
                }
            }
        }
    }
}
