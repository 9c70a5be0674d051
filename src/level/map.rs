//! A level's `map`, `heights` and `smoke`.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    problem::Problem,
    reader::{Reader, Record},
    tree::{Node, Value},
};
use crate::{
    notation::quoted,
    rules::{Board, Height, LARGEST_MAP, Nature, Smoke, Space, Zone},
};

/// One chain of them must not take long.
const MOST_KEGS: usize = 256;

impl Reader<'_> {
    pub fn board(&mut self, level: Record) -> Option<Board> {
        let map = self.required(level, "map")?;
        let rows = self.rows(map, "`map`", None)?;
        let (open, hint) = (self.data.tile('.')?, self.characters_hint());
        let symbols: Vec<_> = rows.iter().flat_map(|(_, row)| row.chars()).collect();
        let known: BTreeSet<_> = symbols.iter().copied().collect();
        let known: BTreeMap<_, _> =
            known.into_iter().filter_map(|symbol| Some((symbol, self.tile_of(symbol)?))).collect();
        let tiles =
            self.cells(&rows, "a map character", &hint, |symbol| known.get(&symbol).copied());
        let columns = rows[0].1.chars().count();
        let mut board =
            Board::new(columns, tiles.into_iter().map(|tile| tile.unwrap_or(open)).collect());
        if let Some(heights) = level.get("heights") {
            self.heights(heights, &mut board);
        }
        self.find_markers(&board, &symbols);
        self.zones(level, Some(&board));
        self.smoke(level, &mut board);
        Some(board)
    }

    /// Strings of one length, and of the `size` given if there is one.
    fn rows<'a>(
        &mut self,
        node: &'a Node,
        what: &str,
        size: Option<(usize, usize)>,
    ) -> Option<Vec<(&'a Node, &'a str)>> {
        let nodes = self.list(node, &format!("rows in {what}"), LARGEST_MAP)?;
        match size {
            _ if nodes.is_empty() => {
                return self.fault(
                    node,
                    format!("{what} has no rows"),
                    "each row is a string, such as \"..o.\"",
                );
            }
            Some((_, rows)) if rows != nodes.len() => {
                return self.fault(
                    node,
                    format!("{what} has {} rows, but the map has {rows}", nodes.len()),
                    "give one for each row of the map",
                );
            }
            _ => {}
        }
        let mut columns = size.map(|(columns, _)| columns);
        let row = |node: &'a Node| {
            let Value::Text(row) = &node.value else {
                return self.mismatch(node, "a row", "put it in double quotes");
            };
            let width = row.chars().count();
            match *columns.get_or_insert(width) {
                _ if width == 0 => self.fault(node, "this row is empty", ""),
                _ if width > LARGEST_MAP => {
                    let limit = format!("the limit for a map is {LARGEST_MAP}×{LARGEST_MAP}");
                    self.fault(node, format!("this row is {width} spaces wide, and {limit}"), "")
                }
                wanted if wanted != width => {
                    let first = format!("the map's first row is {wanted}");
                    let hint = "make every row the same length";
                    self.fault(node, format!("this row is {width} spaces wide, but {first}"), hint)
                }
                _ => Some((node, row.as_str())),
            }
        };
        // Collected twice, so that every row is judged.
        nodes.iter().map(row).collect::<Vec<_>>().into_iter().collect()
    }

    /// Reads each character, and points at each one that `read` does not know.
    fn cells<T>(
        &mut self,
        rows: &[(&Node, &str)],
        what: &str,
        hint: &str,
        read: impl Fn(char) -> Option<T>,
    ) -> Vec<Option<T>> {
        let mut cells = Vec::new();
        for &(node, row) in rows {
            // Escapes would shift the offsets, and then the whole row is marked.
            let start = self.source.text[node.span.clone()]
                .get(1..)
                .and_then(|inner| inner.find(row))
                .map(|at| node.span.start + 1 + at);
            for (offset, symbol) in row.char_indices() {
                let cell = read(symbol);
                if cell.is_none() {
                    let span = start.map_or(node.span.clone(), |start| {
                        start + offset..start + offset + symbol.len_utf8()
                    });
                    self.problems.push(Problem::error(
                        span,
                        format!("`{}` is not {what}", quoted(&symbol.to_string())),
                        hint,
                    ));
                }
                cells.push(cell);
            }
        }
        cells
    }

    fn heights(&mut self, node: &Node, board: &mut Board) {
        let Some(rows) = self.rows(node, "`heights`", Some((board.columns(), board.rows()))) else {
            return;
        };
        let heights = self.cells(&rows, "a height", "a height is a digit from 0 to 9", |digit| {
            digit.to_digit(10)
        });
        for (space, height) in board.spaces().zip(heights) {
            board.set_height(space, Height(height.unwrap_or(0) as u8));
        }
    }

    fn smoke(&mut self, level: Record, board: &mut Board) {
        let zone = level
            .get("smoke")
            .filter(|node| !node.items().is_empty())
            .and_then(|node| self.zone(node, Some(board)));
        for space in zone.iter().flat_map(Zone::spaces) {
            board.add_smoke(space, Smoke::LASTING);
        }
    }

    /// Where the powder kegs are.
    pub fn kegs(&mut self, level: Record, board: &Board) -> Option<Vec<Space>> {
        let map = level.get("map")?;
        let kegs: Vec<_> = board.spaces().filter(|&space| board.tile(space).is_keg()).collect();
        if kegs.len() > MOST_KEGS {
            return self.fault(
                map,
                format!("there are {} powder kegs, and the limit is {MOST_KEGS}", kegs.len()),
                "",
            );
        }
        for &keg in &kegs {
            if board.neighbours(keg).any(|space| board.tile(space).nature == Nature::Fire) {
                let row = &map.items()[usize::from(keg.row)];
                self.fault::<()>(
                    row,
                    format!("the powder keg at {keg} is next to fire"),
                    "it would go up before the battle began",
                );
            }
        }
        Some(kegs)
    }
}
