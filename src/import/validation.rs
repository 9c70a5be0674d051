//! Asking the level reader what it would accept, so that its rules are not stated twice.

use std::sync::LazyLock;

use crate::{
    level::{self, RuleTables, in_quotes},
    rules::{Level, RuleData, Space},
};

/// A field of a level or of a unit, and its value as RON.
pub(super) type RonField = (&'static str, String);

/// The built-in terrain, weapons, mounts and profiles.
pub(super) fn standard() -> &'static RuleData {
    &RuleTables::standard().data
}

/// The least level that is sound, with something put into it.
pub(super) struct Validator<'a> {
    pub rows: &'a [String],
    pub sides: [&'a str; 2],
    /// Where each side has its one unit.
    pub spaces: [Space; 2],
    pub fields: &'a [RonField],
    /// The fields of a neutral in `C1`.
    pub unit: Option<&'a [RonField]>,
}

impl Default for Validator<'_> {
    fn default() -> Self {
        static ROWS: LazyLock<[String; 1]> = LazyLock::new(|| ["...".to_owned()]);
        let spaces = [0, 1].map(|column| Space { row: 0, column });
        Self { rows: &*ROWS, sides: ["a", "b"], spaces, fields: &[], unit: None }
    }
}

impl Validator<'_> {
    /// The level, or the first thing that is wrong with it.
    pub fn read(&self) -> Result<Level, String> {
        let side = |index: usize| {
            let (id, at) = (in_quotes(self.sides[index]), self.spaces[index]);
            format!(r#"(id: {id}, units: [(id: "{index}", at: "{at}", facing: N)])"#)
        };
        let unit =
            self.unit.map(|unit| format!(r#"(id: "2", at: "C1", facing: N, {})"#, joined(unit)));
        let text = format!(
            r#"(version: 1, name: "", map: {}, sides: [{}, {}], neutrals: [{}], {})"#,
            list(self.rows.iter().map(|row| in_quotes(row))),
            side(0),
            side(1),
            unit.unwrap_or_default(),
            joined(self.fields),
        );
        level::parse("", &text).map_err(|problems| match problems.findings().first() {
            Some(first) if first.hint.is_empty() => first.message.clone(),
            Some(first) => format!("{}; {}", first.message, first.hint),
            None => problems.to_string(),
        })
    }
}

/// Those of `fields` that `read` accepts, taken in order. Each other is given to `refused`, with why.
pub(super) fn sift(
    fields: Vec<RonField>,
    read: impl Fn(&[RonField]) -> Result<Level, String>,
    mut refused: impl FnMut(&str, String),
) -> Vec<RonField> {
    let mut kept = Vec::new();
    for (name, value) in fields {
        kept.push((name, value));
        if let Err(why) = read(&kept) {
            kept.pop();
            refused(name, why);
        }
    }
    kept
}

pub(super) fn joined(fields: &[RonField]) -> String {
    fields.iter().map(|(name, value)| format!("{name}: {value}")).collect::<Vec<_>>().join(", ")
}

pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

/// A whole number or a word bare, as a level has them, and anything else as a string.
pub(super) fn bare(text: &str) -> String {
    let is_word =
        text.starts_with(char::is_alphabetic) && text.bytes().all(|b| b.is_ascii_alphabetic());
    match text.parse::<i32>() {
        Ok(number) => number.to_string(),
        Err(_) if is_word => text.to_owned(),
        Err(_) => in_quotes(text),
    }
}

/// The items of a property such as `sabre, pistol`.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    let items =
        text.split([',', ';']).map(|item| item.trim_matches([' ', '[', ']', '{', '}', '"']));
    items.filter(|item| !item.is_empty())
}
