//! The commented level that a new one starts from.

use std::path::Path;

use super::{Source, format::limits::LONGEST_NAME, in_quotes};
use crate::text::{capitalised, is_control};

const STARTER: &str = include_str!("../../assets/starter.ron");
const STARTER_NAME: &str = "The Crossing";

/// It is named after its `file`: `old-mill.ron` is "Old Mill".
pub(crate) fn starter(file: Option<&Path>) -> Source {
    let stem = file.and_then(Path::file_stem).unwrap_or_default().to_string_lossy();
    let is_gap =
        |letter: char| "-_".contains(letter) || letter.is_whitespace() || is_control(letter);
    let words: Vec<_> =
        stem.split(is_gap).filter(|word| !word.is_empty()).map(capitalised).collect();
    let name = match words.is_empty() {
        true => STARTER_NAME.to_owned(),
        false => words.join(" ").chars().take(LONGEST_NAME).collect(),
    };
    let [old, new] = [STARTER_NAME, &name].map(in_quotes);
    Source::of_text("level", STARTER.replacen(&old, &new, 1))
}
