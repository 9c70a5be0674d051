//! Rows of characters, as `map` and `heights` are written, and what can be wrong with their shape.

use std::{collections::BTreeMap, ops::Range};

use super::prelude::*;

/// A character that the legend lacks may be all over the map, and must not bury other faults.
const MOST_ALIKE: usize = 20;

pub(super) struct Grid<'a> {
    field: &'a Field<List<String>>,
    /// How many rows are written.
    height: usize,
    /// As many as a map may have. One that is not a string is `None`.
    rows: Vec<Option<GridRow<'a>>>,
}

struct GridRow<'a> {
    field: &'a Field<String>,
    text: &'a str,
    width: usize,
}

impl<'a> Grid<'a> {
    fn rows(&self) -> impl Iterator<Item = &GridRow<'a>> + Clone {
        self.rows.iter().flatten()
    }

    /// Each character that some map could hold, and the space that it is written in.
    pub fn cells(&self) -> impl Iterator<Item = (Space, char)> {
        self.rows.iter().zip(0..=u8::MAX).flat_map(|(written, row)| {
            let symbols = written.as_ref().map_or("", |written| written.text).chars();
            symbols.zip(0..=u8::MAX).map(move |(symbol, column)| (Space { row, column }, symbol))
        })
    }

    pub fn is_partly_unread(&self) -> bool {
        self.rows().count() < self.height || self.rows().any(|row| row.width > LARGEST_MAP)
    }

    pub fn blank_board(&self, width: usize, tile: Tile) -> Board {
        let columns = width.min(LARGEST_MAP);
        Board::new(columns, vec![tile; columns * self.rows.len()])
    }
}

/// The width of most of the map's rows. `heights` settles a tie, or else the earlier row does.
pub(super) fn usual_width(map: &Grid, heights: Option<&Grid>) -> Option<usize> {
    let votes = |grid: &Grid, width| grid.rows().filter(|row| row.width == width).count();
    let widths = map.rows().map(|row| row.width).filter(|&width| width > 0);
    widths.min_by_key(|&width| {
        std::cmp::Reverse((votes(map, width), heights.map(|heights| votes(heights, width))))
    })
}

impl Reader<'_> {
    pub(super) fn grid<'a>(
        &mut self,
        field: &'a Field<List<String>>,
        what: &str,
    ) -> Option<Grid<'a>> {
        if field.get()?.is_empty() {
            let hint = "each row is a string, such as \"..o.\"";
            return self.fault(field, format!("{what} has no rows"), hint);
        }
        let row = |field: &'a Field<String>| {
            let text = field.text()?.trim_end();
            Some(GridRow { field, text, width: text.chars().count() })
        };
        let rows = field.items().iter().take(LARGEST_MAP).map(row).collect();
        Some(Grid { field, height: self.count(field), rows })
    }

    /// Faults a map that is too wide, and each row that is not of its usual `width`.
    pub(super) fn check_size(&mut self, map: &Grid, width: Option<usize>) {
        let Some(first) = map.rows().find(|row| width.is_none_or(|width| row.width == width))
        else {
            return;
        };
        if first.width == 0 {
            self.fault::<()>(first.field, "this row is empty", "draw a `.` for each open space");
        } else if first.width > LARGEST_MAP {
            let limit = format!("the limit for a map is {LARGEST_MAP}×{LARGEST_MAP}");
            let message = format!("this row is {} spaces wide, and {limit}", first.width);
            self.fault::<()>(first.field, message, "");
        }
        self.check_widths(map, first.width);
    }

    /// Faults `heights` where it is not the size of the `map`.
    pub(super) fn check_fit(&mut self, heights: &Grid, map: &Grid, width: usize) {
        let [has, needs] = [heights.height, map.height];
        if has != needs {
            let message = format!("`heights` has {has} rows, but the map has {needs}");
            self.fault::<()>(heights.field, message, "give one for each row of the map");
        }
        match usual_width(heights, None) {
            Some(own) if own != width && heights.rows().all(|row| row.width == own) => {
                let message = format!("`heights` is {own} spaces wide, but the map is {width}");
                self.fault::<()>(heights.field, message, "give a digit for each space of the map");
            }
            _ => self.check_widths(heights, width),
        }
    }

    fn check_widths(&mut self, grid: &Grid, width: usize) {
        for row in grid.rows().filter(|row| row.width != width) {
            let message = format!("this row is {} spaces wide, but the map is {width}", row.width);
            self.fault::<()>(row.field, message, "make every row the same length");
        }
    }

    /// Points at each run of a character that `is_strange`.
    pub(super) fn check_cells(
        &mut self,
        grid: &Grid,
        is_strange: impl Fn(char) -> bool,
        what: &str,
        hint: &str,
    ) {
        let mut runs: BTreeMap<char, Vec<Range<usize>>> = BTreeMap::new();
        for row in grid.rows() {
            // Escapes would shift the offsets, and then the whole row is marked.
            let written = &self.source.text[row.field.span.clone()];
            let inside = written.find('"').map_or(0, |quote| quote + 1);
            let start =
                written[inside..].starts_with(row.text).then_some(row.field.span.start + inside);
            let cells = row.text.char_indices().take(LARGEST_MAP);

            for (offset, symbol) in cells.filter(|&(_, symbol)| is_strange(symbol)) {
                let exact = |start| start + offset..start + offset + symbol.len_utf8();
                let span = start.map_or(row.field.span.clone(), exact);
                let alike = runs.entry(symbol).or_default();
                match alike.last_mut() {
                    Some(last) if last.end >= span.start => last.end = span.end,
                    _ => alike.push(span),
                }
            }
        }
        for (symbol, spans) in runs {
            let more = spans.len().saturating_sub(MOST_ALIKE);
            for (count, span) in (1..=MOST_ALIKE).zip(spans) {
                let mut message = match symbol.is_whitespace() {
                    true => format!("a blank is not {what}"),
                    false => format!("`{symbol}` is not {what}"),
                };
                if count == MOST_ALIKE && more > 0 {
                    message += &format!(", here and in {more} more places");
                }
                self.note(Problem::error(span, message, hint));
            }
        }
    }
}
