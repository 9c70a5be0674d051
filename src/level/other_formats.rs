//! Files that are taken for levels and are something else, each told by how it begins.

use super::problem::Problem;

const SAVE_AS_UTF_8: &str = "save the file as UTF-8";
const IMPORT: &str = "`ramrod import` makes a level from a Tiled map";

/// What `bytes` are, if they are plainly not text that can be read, and what to do about it.
pub(super) fn other_than_text(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    Some(match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => ("this file is UTF-32", SAVE_AS_UTF_8),
        [1..0x80, 0, 1..0x80, 0, ..] | [0, 1..0x80, 0, 1..0x80, ..] => (
            "this file looks like UTF-16 with no byte-order mark",
            "save the file as UTF-8, or as UTF-16 with the mark",
        ),
        [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, 0xFF, ..] => {
            ("this file is a picture", "name the .ron file")
        }
        [b'P', b'K', 3, 4, ..] | [0x1F, 0x8B, ..] => (
            "this file is an archive, or a word processor's document",
            "unpack it, or save it as plain text",
        ),
        _ => return None,
    })
}

/// The fault of a `text` that is in some other format than a level's.
pub(super) fn other_than_a_level(text: &str) -> Option<Problem> {
    let rest = text.trim_start();
    let opens_with = |first: char, second: char| {
        rest.strip_prefix(first).is_some_and(|inner| inner.trim_start().starts_with(second))
    };
    let is_json = opens_with('{', '"') || opens_with('[', '{');
    let (what, hint) = match () {
        _ if is_json && rest.contains("\"ramrod save\"") => {
            ("is a saved battle", "open it with `ramrod watch` or `ramrod run --resume`")
        }
        _ if is_json && rest.contains("\"tilewidth\"") => ("is a Tiled map in JSON", IMPORT),
        _ if is_json => ("looks like JSON", "RON puts fields in parentheses, unquoted"),
        _ if rest.starts_with('<') && rest.contains("<map") => ("is a Tiled map", IMPORT),
        _ if rest.starts_with('<') => ("looks like XML", "a level is written in RON"),
        _ if rest.starts_with("{\\rtf") => ("is rich text", "save it as plain text"),
        _ if rest.starts_with("```") => ("begins as Markdown", "take out the lines of backticks"),
        _ if rest.starts_with("version:") => (
            "has no opening parenthesis",
            "a level's fields stand between `(` and `)`, with commas between",
        ),
        _ => return None,
    };
    let start = text.len() - rest.len();
    Some(Problem::error(start..start + 1, format!("this file {what}, so it is not a level"), hint))
}
