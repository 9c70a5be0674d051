//! Reads a map, and settles what lies under each prop and which spaces make one house.

use super::cell::{Cell, Side};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Look {
    Ground,
    Scrub,
    Wall,
    Barricade,
    Water,
    Fire,
    Drop,
    Road,
    Planks,
    Crops,
    Shallows,
    Tree,
    Building,
    Crates,
    Fence,
}

impl Look {
    fn named(name: &str) -> Self {
        match name {
            "scrub" => Self::Scrub,
            "wall" => Self::Wall,
            "barricade" => Self::Barricade,
            "water" => Self::Water,
            "fire" => Self::Fire,
            "drop" => Self::Drop,
            "road" => Self::Road,
            "planks" => Self::Planks,
            "crops" => Self::Crops,
            "shallows" => Self::Shallows,
            "tree" => Self::Tree,
            "building" => Self::Building,
            "crates" => Self::Crates,
            "fence" => Self::Fence,
            _ => Self::Ground,
        }
    }

    /// Whether it stands on some other surface.
    fn is_prop(self) -> bool {
        use Look::{Barricade, Building, Crates, Fence, Fire, Tree, Wall};
        matches!(self, Wall | Barricade | Fire | Tree | Building | Crates | Fence)
    }

    pub fn is_wet(self) -> bool {
        matches!(self, Self::Water | Self::Shallows)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Space {
    pub look: Look,
    pub height: u8,
    /// The surface that a prop stands on; otherwise the look itself.
    pub floor: Look,
    /// What planks are laid over; otherwise the floor itself.
    pub bed: Look,
    /// For a building, the first space of its house in reading order.
    pub house: Option<Cell>,
}

impl Space {
    fn new(look: Look, height: u8) -> Self {
        Self { look, height: height.min(9), floor: look, bed: look, house: None }
    }
}

/// How many spaces of props or planks to look past for the surface beyond.
const SIGHT: usize = 6;

/// A map of at least one space.
pub(super) struct Survey {
    columns: i32,
    rows: i32,
    spaces: Vec<Space>,
}

impl Survey {
    /// A short last row is made up with open ground.
    pub fn new<'a>(columns: u32, spaces: impl IntoIterator<Item = (&'a str, u8)>) -> Self {
        let mut spaces: Vec<_> = spaces
            .into_iter()
            .map(|(look, height)| Space::new(Look::named(look), height))
            .collect();
        let count = spaces.len().max(1);
        let columns = (columns as usize).clamp(1, count);
        let rows = count.div_ceil(columns);
        spaces.resize(columns * rows, Space::new(Look::Ground, 0));
        let mut survey = Self { columns: columns as i32, rows: rows as i32, spaces };
        survey.settle(Self::floor, |space, floor| space.floor = floor);
        survey.settle(Self::bed, |space, bed| space.bed = bed);
        survey.join_houses();
        survey
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.columns).contains(&cell.x) && (0..self.rows).contains(&cell.y)
    }

    /// Off the map this is the nearest space on it, so that rivers and roads run on.
    pub fn at(&self, cell: Cell) -> Space {
        self.spaces[self.index(cell)]
    }

    fn index(&self, cell: Cell) -> usize {
        let (x, y) = (cell.x.clamp(0, self.columns - 1), cell.y.clamp(0, self.rows - 1));
        (y * self.columns + x) as usize
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |y| (0..columns).map(move |x| Cell { x, y }))
    }

    fn settle(&mut self, judge: fn(&Self, Cell) -> Look, record: fn(&mut Space, Look)) {
        let looks: Vec<_> = self.cells().map(|cell| judge(self, cell)).collect();
        for (space, look) in self.spaces.iter_mut().zip(looks) {
            record(space, look);
        }
    }

    /// The first thing that `see` makes out on each side.
    fn horizon(&self, cell: Cell, see: impl Fn(Space) -> Option<Look>) -> [Option<Look>; 4] {
        Side::ALL.map(|side| {
            std::iter::successors(Some(cell.beside(side)), |cell| Some(cell.beside(side)))
                .take(SIGHT)
                .find_map(|cell| see(self.at(cell)))
        })
    }

    /// A prop stands on whatever runs through it, or clearly surrounds it.
    fn floor(&self, cell: Cell) -> Look {
        let here = self.at(cell);
        if !here.look.is_prop() {
            return here.look;
        }
        let seen = self.horizon(cell, |space| (!space.look.is_prop()).then_some(space.look));
        let count = |look| seen.iter().filter(|&&other| other == Some(look)).count();
        let runs_through = |look| (0..2).any(|n| seen[n] == Some(look) && seen[n + 2] == seen[n]);
        let suits = |look| match look {
            Look::Water | Look::Shallows => {
                matches!(here.look, Look::Wall | Look::Fence) && runs_through(look)
            }
            Look::Scrub => here.look == Look::Tree && count(look) >= 2,
            Look::Road if here.look == Look::Tree => count(look) >= 3,
            _ => runs_through(look) || count(look) > count(Look::Ground).max(1),
        };
        use Look::{Planks, Road, Scrub, Shallows, Water};
        let floors = [Planks, Road, Shallows, Water, Scrub];
        let floor = floors.into_iter().find(|&look| suits(look));
        floor.unwrap_or(Look::Ground)
    }

    /// Planks are a bridge or a pier if water or a drop lies on two sides.
    fn bed(&self, cell: Cell) -> Look {
        let floor = self.at(cell).floor;
        if floor != Look::Planks {
            return floor;
        }
        let seen = self.horizon(cell, |space| Some(space.floor).filter(|&it| it != floor));
        let count = |look| seen.iter().filter(|&&other| other == Some(look)).count();
        match (count(Look::Water), count(Look::Shallows), count(Look::Drop)) {
            (0, 2.., _) => Look::Shallows,
            (2.., ..) | (1, 1.., _) => Look::Water,
            (.., 2..) => Look::Drop,
            _ => Look::Ground,
        }
    }

    fn join_houses(&mut self) {
        for first in self.cells() {
            let mut pending = vec![first];
            while let Some(cell) = pending.pop() {
                let (index, on_map) = (self.index(cell), self.contains(cell));
                let space = &mut self.spaces[index];
                if on_map && space.look == Look::Building && space.house.is_none() {
                    space.house = Some(first);
                    pending.extend(Side::ALL.map(|side| cell.beside(side)));
                }
            }
        }
    }
}
