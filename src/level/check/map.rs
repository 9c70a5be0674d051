//! A level's `map`, `heights` and `smoke`. A faulty map still makes a board, as near to what is
//! written as can be, so that everything on it is judged.

use std::collections::BTreeMap;

use super::{
    grid::{Grid, usual_width},
    prelude::*,
};

impl Reader<'_> {
    /// Takes in the level's rule data, terrain and places. `None` only if the map has no space at all.
    pub(super) fn board(&mut self, level: &LevelFormat) -> Option<Board> {
        self.factions(&level.factions);
        level.rules.get().into_iter().for_each(|rules| self.own_rules(rules));
        self.legend(&level.legend);
        let (map, heights) =
            (self.grid(&level.map, "`map`"), self.grid(&level.heights, "`heights`"));
        let width = map.as_ref().and_then(|map| usual_width(map, heights.as_ref()));
        let mut board = map.as_ref().and_then(|map| self.terrain_of(map, width));
        if let Some(heights) = heights {
            self.heights(&heights, map.as_ref().zip(width), board.as_mut());
        }
        if board.is_none() {
            self.lose_markers();
        }
        self.zones(level, board.as_ref());
        let smoke =
            level.smoke.items().first().and_then(|_| self.zone(&level.smoke, board.as_ref()));
        let mut board = board?;
        for space in smoke.iter().flat_map(Zone::spaces) {
            board.add_smoke(space, Smoke::LASTING);
        }
        Some(board)
    }

    fn terrain_of(&mut self, map: &Grid, width: Option<usize>) -> Option<Board> {
        self.check_size(map, width);
        let (width, open) = (width?, self.data.tile('.')?);
        let mut tiles = BTreeMap::new();
        for (_, symbol) in map.cells() {
            tiles.entry(symbol).or_insert_with(|| self.tile_of(symbol));
        }
        let strange = tiles.iter().filter(|(_, tile)| tile.is_none()).map(|(&symbol, _)| symbol);
        let strange: Vec<_> =
            strange.filter(|symbol| !self.suppressed.cover(&symbol.to_string())).collect();
        let is_strange = |symbol| strange.binary_search(&symbol).is_ok();
        self.check_cells(map, is_strange, "a map character", &self.characters_hint());
        let mut board = map.blank_board(width, open);
        for (space, symbol) in map.cells() {
            if let Some(tile) = tiles[&symbol].filter(|_| board.contains(space)) {
                board.lay(space, tile);
            }
        }
        self.find_markers(&board, map);
        Some(board)
    }

    fn heights(&mut self, heights: &Grid, map: Option<(&Grid, usize)>, board: Option<&mut Board>) {
        if let Some((map, width)) = map {
            self.check_fit(heights, map, width);
        }
        let hint = "a height is a digit from 0 to 9";
        self.check_cells(heights, |digit| !digit.is_ascii_digit(), "a height", hint);
        let Some(board) = board else { return };
        for (space, digit) in heights.cells() {
            if let Some(height) = digit.to_digit(10).filter(|_| board.contains(space)) {
                board.set_height(space, Height(height as u8));
            }
        }
    }

    /// Where the powder kegs are.
    pub(super) fn kegs(&mut self, level: &LevelFormat, board: &Board) -> Vec<Space> {
        let map = &level.map;
        let kegs: Vec<_> = board.spaces().filter(|&space| board.tile(space).is_keg()).collect();
        if kegs.len() > MOST_KEGS {
            self.fault::<()>(
                map,
                format!("there are {} powder kegs, and the limit is {MOST_KEGS}", kegs.len()),
                "",
            );
        }
        for &keg in kegs.iter().take(MOST_KEGS) {
            if board.neighbours(keg).any(|space| board.tile(space).nature == Nature::Fire) {
                let row = &map.items()[usize::from(keg.row)];
                self.fault::<()>(
                    row,
                    format!("the powder keg at {keg} is next to fire"),
                    "it would go up before the battle began",
                );
            }
        }
        kegs
    }
}
