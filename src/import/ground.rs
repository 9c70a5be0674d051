//! The level's terrain and heights, painted layer upon layer.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    clues::{Clue, Clues},
    frame::MapBounds,
    report::{ImportReport, Topic, counted},
    validation::standard,
    words::{Meaning, OPEN, is_underfoot, tile_of},
};
use crate::rules::{Height, Space, Tile};

/// One space of the map.
#[derive(Clone)]
pub(super) struct ImportedSpace {
    pub symbol: char,
    pub surface: Option<&'static str>,
    pub height: Height,
    pub is_drawn: bool,
    /// What made it this terrain.
    clue: Option<Clue>,
    /// The number of the uppermost tile here, if that says nothing of itself.
    plain_tile: Option<u32>,
}

/// What one tile or shape does to each space under it.
pub(super) struct TileEffect {
    clue: Option<Clue>,
    /// What it would lay if it were not solid, such as the sand around a rock.
    footing: Option<Clue>,
    height: Option<Height>,
    plain_tile: Option<u32>,
}

impl From<&Clues> for TileEffect {
    fn from(clues: &Clues) -> Self {
        let footing = clues.said.clone().filter(|said| said.meaning.is_footing());
        Self { clue: clues.verdict().cloned(), footing, height: clues.height, plain_tile: None }
    }
}

impl TileEffect {
    /// `plain_tile` is the tile's number, if it says nothing of itself.
    pub fn of_tile(self, plain_tile: Option<u32>) -> Self {
        Self { plain_tile, ..self }
    }

    pub fn is_obstacle(&self) -> bool {
        self.clue.as_ref().is_some_and(|clue| clue.meaning.is_obstacle())
    }

    /// For the part of a picture that is outside its collision shapes, if it lays anything there.
    pub fn without_obstacle(&self) -> Option<Self> {
        let clue = Some(self.footing.clone()?);
        Some(Self { clue, footing: None, height: self.height, plain_tile: None })
    }
}

pub(super) struct ImportedGround {
    pub frame: MapBounds,
    plots: Vec<ImportedSpace>,
}

impl ImportedGround {
    pub fn new(frame: MapBounds) -> Self {
        let (height, clue) = (Height(0), None);
        let bare = ImportedSpace {
            symbol: '.',
            surface: None,
            height,
            is_drawn: false,
            clue,
            plain_tile: None,
        };
        Self { frame, plots: vec![bare; frame.area()] }
    }

    /// Every space, in reading order.
    pub fn spaces(&self) -> impl Iterator<Item = Space> + Clone + use<> {
        let [columns, rows] = self.frame.size;
        (0..rows * columns)
            .map(move |at| Space { row: (at / columns) as u8, column: (at % columns) as u8 })
    }

    pub fn contains(&self, space: Space) -> bool {
        i64::from(space.column) < self.frame.size[0] && i64::from(space.row) < self.frame.size[1]
    }

    pub fn index(&self, space: Space) -> usize {
        usize::from(space.row) * self.frame.size[0] as usize + usize::from(space.column)
    }

    pub fn plot(&self, space: Space) -> &ImportedSpace {
        &self.plots[self.index(space)]
    }

    pub fn tile(&self, space: Space) -> Tile {
        tile_of(self.plot(space).symbol)
    }

    pub fn lay(&mut self, space: Space, symbol: char) {
        let index = self.index(space);
        self.plots[index].symbol = symbol;
    }

    /// A letter for each space, as the rows of a level's `map`.
    pub fn rows(&self, letter: impl Fn(&ImportedSpace) -> char) -> Vec<String> {
        let rows = self.plots.chunks(self.frame.size[0] as usize);
        rows.map(|row| row.iter().map(&letter).collect()).collect()
    }

    pub fn heights(&self) -> Vec<String> {
        self.rows(|plot| char::from(b'0' + plot.height.0))
    }

    pub fn paint(&mut self, space: Space, stroke: &TileEffect) {
        let index = self.index(space);
        let plot = &mut self.plots[index];
        plot.height = stroke.height.unwrap_or(plot.height);
        match stroke.clue.as_ref().map(|clue| clue.meaning) {
            Some(Meaning::Nothing) => return,
            Some(Meaning::Solid) if !is_underfoot(plot.symbol) => {}
            Some(Meaning::Solid) => (plot.symbol, plot.clue) = ('#', stroke.clue.clone()),
            Some(Meaning::Terrain(symbol, surface)) => {
                // A tree that is drawn on sand still stands on sand.
                plot.surface = surface.or(plot.surface.filter(|_| symbol != '.'));
                (plot.symbol, plot.clue) = (symbol, stroke.clue.clone());
            }
            None => {}
        }
        (plot.is_drawn, plot.plain_tile) = (true, stroke.plain_tile);
    }

    pub fn is_bare(&self) -> bool {
        !self.plots.iter().any(|plot| plot.is_drawn)
    }

    /// Fills in where nothing was drawn, and reports how all the rest was decided.
    pub fn finish(&mut self, empty: Option<Meaning>, report: &mut ImportReport) {
        let bare: Vec<_> = self.spaces().filter(|&space| !self.plot(space).is_drawn).collect();
        let stroke = Clues {
            said: empty.map(|m| Clue::new(m, "as asked for", "--empty")),
            ..Clues::default()
        };
        match empty {
            Some(_) => bare.iter().for_each(|&space| self.paint(space, &TileEffect::from(&stroke))),
            None if bare.is_empty() => {}
            None => report.note(Topic::Empty, format!("{} taken as open ground", bare.len())),
        }
        let unknown = Clue { meaning: OPEN, reason: "for want of any clue".into() };
        let reasons = self.tally(|plot| {
            plot.is_drawn
                .then(|| (plot.symbol, plot.clue.as_ref().unwrap_or(&unknown).reason.clone()))
        });
        for ((symbol, reason), count, _) in reasons {
            let name = &standard().terrain(tile_of(symbol)).name;
            report.note(Topic::Terrain, format!("{count:>5} {symbol} {name}, {reason}"));
        }
        for (height, count, first) in self.tally(|plot| Some(plot.height.0).filter(|&it| it > 0)) {
            let spaces = counted(count, "space");
            report.note(Topic::Heights, format!("height {height}: {spaces}, first at {first}"));
        }
        for (tile, count, first) in
            self.tally(|plot| plot.plain_tile.filter(|_| plot.symbol == '.'))
        {
            let spaces = counted(count, "space");
            report.note(Topic::PlainTiles, format!("tile {tile}: {spaces}, first at {first}"));
        }
    }

    /// Each key with how many spaces have it and the first of them, commonest first.
    fn tally<K: Ord>(&self, key: impl Fn(&ImportedSpace) -> Option<K>) -> Vec<(K, usize, Space)> {
        let mut found = BTreeMap::new();
        for (key, space) in self.spaces().filter_map(|space| Some((key(self.plot(space))?, space)))
        {
            found.entry(key).or_insert((0, space)).0 += 1;
        }
        let mut found: Vec<_> =
            found.into_iter().map(|(key, (count, at))| (key, count, at)).collect();
        found.sort_by_key(|&(_, count, _)| Reverse(count));
        found
    }
}
