//! The level's name, look and terms, from the map's own properties.

use std::path::Path;

use tiled::Properties;

use super::{
    clues::text,
    ids::{legal, shortened},
    report::{ImportReport, Topic},
    validation::{bare, sift, trial},
    words::words,
};
use crate::{
    level::{SETTINGS, format::LevelFormat, in_quotes},
    notation::{find, quoted},
    text::capitalised,
};

pub(super) struct LevelHeader {
    pub name: String,
    pub setting: &'static str,
    /// A level that has the other fields that the map gives.
    pub fields: LevelFormat,
    pub surprised: Option<String>,
}

impl LevelHeader {
    pub fn new(
        properties: &Properties,
        path: &Path,
        sides: &[String; 2],
        report: &mut ImportReport,
    ) -> Self {
        let get = |key| text(properties, key);
        let mut refused = |field: &str, why: String| {
            report.note(Topic::Unread, format!("`{field}` of the map: {why}"));
        };
        let side = |name: &str| in_quotes(&legal(name).unwrap_or_default());
        let fields = [
            ("description", get("description").map(in_quotes)),
            ("briefing", get("briefing").map(in_quotes)),
            ("weather", get("weather").map(bare)),
            ("visibility", get("visibility").map(visibility)),
            ("initiative", get("initiative").map(initiative)),
            ("rounds", get("rounds").map(bare)),
            ("time_winner", get("time_winner").map(side)),
        ];
        let fields = fields.into_iter().filter_map(|(field, value)| Some((field, value?)));
        let ids = sides.each_ref().map(String::as_str);
        let read = sift(fields.collect(), |fields| trial(ids, fields, &[]), &mut refused);
        let fields = read.map(|(_, level)| level).unwrap_or_default();

        let mut one_of = |field, choices: &[&str]| {
            let given = get(field)?;
            let found = find(given, choices.iter().copied().zip(0_usize..));
            if found.is_none() {
                refused(field, format!("`{}` is none of: {}", quoted(given), choices.join(", ")));
            }
            found
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ");
        let name = get("name").or(get("title")).map_or_else(|| capitalised(&stem), str::to_owned);
        Self {
            name: shortened(&name),
            setting: SETTINGS[one_of("setting", &SETTINGS).unwrap_or(0)],
            surprised: one_of("surprised", &ids).map(|side| sides[side].clone()),
            fields,
        }
    }
}

/// From `4, 8`.
fn visibility(text: &str) -> String {
    let numbers: Vec<_> =
        words(text).into_iter().filter(|word| word.parse::<u16>().is_ok()).collect();
    match &numbers[..] {
        [clear, limit] => format!("(clear: {clear}, limit: {limit})"),
        _ => in_quotes(text),
    }
}

/// From `Roll`, `First blue` or `Advantage("blue")`.
fn initiative(text: &str) -> String {
    match text.split_once([' ', '(', ':']) {
        Some((way, side)) if bare(way) == way && way.parse::<i32>().is_err() => {
            format!("{}({})", capitalised(way), in_quotes(&legal(side).unwrap_or_default()))
        }
        _ => bare(text),
    }
}
