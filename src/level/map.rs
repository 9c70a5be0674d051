//! A level's `map`, `heights` and `smoke`, and the names of spaces.

use super::{
    problem::Problem,
    reader::{Reader, Record},
    tree::{Node, Value},
};
use crate::{
    notation::quoted,
    rules::{Board, Height, LARGEST_MAP, Space},
};

impl Reader<'_> {
    pub fn board(&mut self, level: Record) -> Option<Board> {
        let map = self.required(level, "map")?;
        let rows = self.rows(map, "`map`", None)?;
        let (data, open) = (self.data, self.data.tile('.')?);
        let symbols: Vec<_> =
            data.terrain.iter().map(|terrain| terrain.symbol.to_string()).collect();
        let hint = format!("the map's characters are: {}", symbols.join(" "));
        let tiles = self.cells(&rows, "a map character", &hint, |symbol| data.tile(symbol));
        let columns = rows[0].1.chars().count();
        let mut board =
            Board::new(columns, tiles.into_iter().map(|tile| tile.unwrap_or(open)).collect());
        if let Some(heights) = level.get("heights") {
            self.heights(heights, &mut board);
        }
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
            board.tile_mut(space).height = Height(height.unwrap_or(0) as u8);
        }
    }

    fn smoke(&mut self, level: Record, board: &mut Board) {
        // How far east the smoke that starts in each space reaches, so that no rectangle costs its area.
        let mut reaches = vec![None; board.columns() * board.rows()];
        for node in self.items(level, "smoke", usize::MAX) {
            let Some((one, other)) = self.rectangle(node, board) else { continue };
            for row in one.row.min(other.row)..=one.row.max(other.row) {
                let reach =
                    &mut reaches[board.index(Space { row, column: one.column.min(other.column) })];
                *reach = Some(one.column.max(other.column)).max(*reach);
            }
        }
        let mut reach = None;
        for (space, starting) in board.spaces().zip(reaches) {
            reach = reach.filter(|_| space.column > 0).max(starting);
            board.tile_mut(space).smoke = reach >= Some(space.column);
        }
    }

    /// The corners of `"B2:D5"`, or twice the one space of `"B2"`.
    fn rectangle(&mut self, node: &Node, board: &Board) -> Option<(Space, Space)> {
        let name = self.space_name(node)?;
        let (one, other) = name.split_once(':').unwrap_or((name, name));
        Some((self.on_board(node, one, Some(board))?, self.on_board(node, other, Some(board))?))
    }

    /// A space's name. Without a `board`, which has faults of its own, any space will do.
    pub fn space(&mut self, node: &Node, board: Option<&Board>) -> Option<Space> {
        let name = self.space_name(node)?;
        self.on_board(node, name, board)
    }

    fn space_name<'a>(&mut self, node: &'a Node) -> Option<&'a str> {
        node.name().or_else(|| self.mismatch(node, "a space", "name it like \"B2\""))
    }

    fn on_board(&mut self, node: &Node, name: &str, board: Option<&Board>) -> Option<Space> {
        match (Space::named(name.trim()), board) {
            (None, _) => self.fault(
                node,
                format!("`{}` is not a space on the map", quoted(name)),
                "give the column's letter and then the row's number, like \"B2\"",
            ),
            (Some(space), Some(board)) if !board.contains(space) => {
                let corner =
                    Space { row: (board.rows() - 1) as u8, column: (board.columns() - 1) as u8 };
                self.fault(
                    node,
                    format!("{space} is off the map"),
                    format!("the map runs from A1 to {corner}"),
                )
            }
            (space, _) => space,
        }
    }
}
