//! The map: a rectangle of spaces, each with its terrain and height.

use crate::rules::{
    Direction, Distance, Feature, Harm, Nature, Points, Smoke, Space, Terrain, TerrainKind,
};

/// The most columns, and the most rows, that a map may have.
pub(crate) const LARGEST_MAP: usize = 256;

/// How high a space is, from 0 to 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Height(pub u8);

impl Height {
    /// Whether the two differ by no more than a step can climb.
    pub(crate) fn is_near(self, other: Self) -> bool {
        self.0.abs_diff(other.0) <= 1
    }
}

/// Everything about the ground of one space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Its row of the level's terrain table.
    pub terrain: TerrainKind,
    /// The door, keg, ladder or rail that it is, if any.
    pub feature: Option<Feature>,
    /// How it plays.
    pub nature: Nature,
    /// What it costs to enter, or `None` if it cannot be entered.
    pub cost: Option<Points>,
    /// The Harm dealt on entering it, and on ending an Activation in it.
    pub harm: Option<Harm>,
    /// How high it is.
    pub height: Height,
    pub(crate) smoke: Smoke,
}

impl From<Tile> for TerrainKind {
    fn from(tile: Tile) -> Self {
        tile.terrain
    }
}

impl Tile {
    pub(crate) fn new(kind: TerrainKind, terrain: &Terrain) -> Self {
        Self {
            terrain: kind,
            feature: terrain.feature,
            nature: terrain.nature,
            cost: terrain.cost,
            harm: terrain.harm,
            height: Height(0),
            smoke: Smoke::NONE,
        }
    }

    /// Whether there is smoke in the space.
    pub fn is_smoky(self) -> bool {
        self.smoke != Smoke::NONE
    }

    /// A filled-in path keeps out of these if it can.
    pub(crate) fn is_hazard(self) -> bool {
        self.harm.is_some() || self.nature == Nature::DeepWater
    }
}

/// The map: a rectangle of [`Tile`]s.
#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    columns: usize,
    rows: usize,
    tiles: Vec<Tile>,
    /// How many tiles hold smoke that will clear, so that most rounds need not look.
    passing_smoke: usize,
    has_lasting_smoke: bool,
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self { tiles: self.tiles.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let mut tiles = std::mem::take(&mut self.tiles);
        tiles.clone_from(&source.tiles);
        *self = Self { tiles, ..*source };
    }
}

impl Board {
    /// `tiles` are whole rows, in reading order.
    pub(crate) fn new(columns: usize, tiles: Vec<Tile>) -> Self {
        let rows = tiles.len() / columns;
        Self { columns, rows, tiles, passing_smoke: 0, has_lasting_smoke: false }
    }

    /// The width of the map, in spaces.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The height of the map, in spaces.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Whether `space` is on the map.
    pub fn contains(&self, space: Space) -> bool {
        usize::from(space.column) < self.columns && usize::from(space.row) < self.rows
    }

    /// The place of `space` in reading order.
    pub(crate) fn index(&self, space: Space) -> usize {
        usize::from(space.row) * self.columns + usize::from(space.column)
    }

    /// The ground at `space`, unless that is off the map.
    pub fn get(&self, space: Space) -> Option<Tile> {
        self.contains(space).then(|| self.tile(space))
    }

    pub(crate) fn tile(&self, space: Space) -> Tile {
        self.tiles[self.index(space)]
    }

    /// Changes a space's terrain, and keeps its height and smoke.
    pub(crate) fn lay(&mut self, space: Space, tile: Tile) {
        let old = self.tile_mut(space);
        *old = Tile { height: old.height, smoke: old.smoke, ..tile };
    }

    pub(crate) fn set_height(&mut self, space: Space, height: Height) {
        self.tile_mut(space).height = height;
    }

    /// Of the smoke that is there and `smoke`, the longer-lasting stays.
    pub(crate) fn add_smoke(&mut self, space: Space, smoke: Smoke) {
        let was = self.tile(space).smoke;
        let passes = |smoke: Smoke| usize::from(smoke.rounds_left().is_some());
        self.passing_smoke = self.passing_smoke + passes(was.max(smoke)) - passes(was);
        self.has_lasting_smoke |= smoke != Smoke::NONE && smoke.rounds_left().is_none();
        self.tile_mut(space).smoke = was.max(smoke);
    }

    pub(crate) fn has_smoke(&self) -> bool {
        self.has_lasting_smoke || self.has_passing_smoke()
    }

    pub(crate) fn has_passing_smoke(&self) -> bool {
        self.passing_smoke > 0
    }

    /// A round has ended. Returns whether any smoke has cleared.
    pub(in crate::rules) fn thin_smoke(&mut self) -> bool {
        let before = self.passing_smoke;
        for tile in &mut self.tiles {
            if let Some(rounds) = tile.smoke.rounds_left() {
                tile.smoke = Smoke::for_rounds(rounds - 1).unwrap_or(Smoke::NONE);
                self.passing_smoke -= usize::from(!tile.is_smoky());
            }
        }
        self.passing_smoke < before
    }

    /// The spaces no farther than `reach` from `centre`, itself included, in reading order.
    pub fn within(&self, centre: Space, reach: Distance) -> impl Iterator<Item = Space> + use<> {
        let span = |middle: u8, length: usize| {
            middle.saturating_sub(reach.0)..=middle.saturating_add(reach.0).min((length - 1) as u8)
        };
        let columns = span(centre.column, self.columns);
        let rows = span(centre.row, self.rows);
        rows.flat_map(move |row| columns.clone().map(move |column| Space { row, column }))
    }

    fn tile_mut(&mut self, space: Space) -> &mut Tile {
        let index = self.index(space);
        &mut self.tiles[index]
    }

    /// Every space, in reading order.
    pub fn spaces(&self) -> impl Iterator<Item = Space> + use<> {
        let columns = self.columns;
        (0..self.tiles.len()).map(move |index| Space {
            row: (index / columns) as u8,
            column: (index % columns) as u8,
        })
    }

    pub(crate) fn shifted(&self, space: Space, offset: (i32, i32)) -> Option<Space> {
        space.shifted(offset).filter(|&space| self.contains(space))
    }

    /// The next space in `direction`, unless that is off the map.
    pub fn neighbour(&self, space: Space, direction: Direction) -> Option<Space> {
        self.shifted(space, direction.offset())
    }

    /// The spaces round `space` that are on the map.
    pub fn neighbours(&self, space: Space) -> impl Iterator<Item = Space> {
        let directions = Direction::ALL.into_iter();
        directions.filter_map(move |direction| self.neighbour(space, direction))
    }
}
