//! Values as RON text, for whatever writes a level.

use std::collections::BTreeSet;

use crate::{rules::Space, text::is_control};

/// `text` as a RON string on one line. A control character, which no level may hold, becomes a space.
pub(crate) fn in_quotes(text: &str) -> String {
    let plain = text.replace(is_control, " ");
    format!("\"{}\"", plain.replace('\\', "\\\\").replace('"', "\\\""))
}

/// A few names, such as `B2` and `C4:E6`, that between them cover just these spaces.
pub(crate) fn rectangles(spaces: impl IntoIterator<Item = Space>) -> Vec<String> {
    let (mut left, mut names) = (spaces.into_iter().collect::<BTreeSet<_>>(), Vec::new());
    while let Some(&first) = left.first() {
        let is_left = |row, column| left.contains(&Space { row, column });
        let along = (first.column..=u8::MAX).take_while(|&column| is_left(first.row, column));
        let columns = first.column..=along.last().unwrap_or(first.column);
        let is_whole = |&row: &u8| columns.clone().all(|column| is_left(row, column));
        let bottom = (first.row..=u8::MAX).take_while(is_whole).last().unwrap_or(first.row);
        for row in first.row..=bottom {
            columns.clone().for_each(|column| _ = left.remove(&Space { row, column }));
        }
        let last = Space { row: bottom, column: *columns.end() };
        names.push(if first == last { first.to_string() } else { format!("{first}:{last}") });
    }
    names
}
