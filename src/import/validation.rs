//! Asking the level reader what it would accept, so that its rules are not stated twice.

use crate::{
    level::{self, RuleTables, format::LevelFormat, in_quotes},
    rules::{Level, RuleData},
};

/// A field of a level or of a unit, and what the map gives for it, as RON that may be faulty.
pub(super) type RonField = (&'static str, String);

/// The built-in terrain, weapons, mounts and profiles.
pub(super) fn standard() -> &'static RuleData {
    &RuleTables::standard().data
}

/// The least level that is sound, with these fields of its own, and these of a neutral in `C1`.
/// An error is the first thing that is wrong with them.
pub(super) fn trial(
    sides: [&str; 2],
    fields: &[RonField],
    neutral: &[RonField],
) -> Result<(Level, LevelFormat), String> {
    let ([first, second], fields, neutral) =
        (sides.map(in_quotes), joined(fields), joined(neutral));
    let text = format!(
        r#"(version: 1, name: "", map: ["..."],
            sides: [(id: {first}, units: [(id: "0", at: "A1", facing: N)]),
                    (id: {second}, units: [(id: "1", at: "B1", facing: N)])],
            neutrals: [(id: "2", at: "C1", facing: N, {neutral})], {fields})"#
    );
    level::parse_with_format("", &text).map_err(|problems| match problems.findings().first() {
        Some(first) if first.hint.is_empty() => first.message.clone(),
        Some(first) => format!("{}; {}", first.message, first.hint),
        None => problems.to_string(),
    })
}

/// What `read` makes of those of `fields` that it accepts, taken in order. Each other is given to
/// `refused`, with why.
pub(super) fn sift<T>(
    fields: Vec<RonField>,
    read: impl Fn(&[RonField]) -> Result<T, String>,
    mut refused: impl FnMut(&str, String),
) -> Option<T> {
    let (mut kept, mut made) = (Vec::new(), None);
    for (name, value) in fields {
        kept.push((name, value));
        match read(&kept) {
            Ok(value) => made = Some(value),
            Err(why) => {
                kept.pop();
                refused(name, why);
            }
        }
    }
    made
}

fn joined(fields: &[RonField]) -> String {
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
