//! Reading the entries out of their Fluent file, whose head explains its form.

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{RulebookEntry, markup, tables};
use crate::text::bundle_of;

pub(super) const ENGLISH: &str = include_str!("../../assets/text/en/rulebook.ftl");

pub(super) fn read() -> Vec<RulebookEntry> {
    let (book, level) = (Book::english(), tables::plain_level());
    let (mut entries, mut chapter) = (Vec::new(), String::new());
    for key in keys() {
        match key.split_once('-') {
            Some(("chapter", _)) => chapter = book.text(key, None, &FluentArgs::new()),
            Some(("rule" | "term", _)) => {
                entries.push(book.entry(key, &chapter, &FluentArgs::new()))
            }
            Some(("each", table)) => {
                for mut row in tables::rows(&level, table) {
                    let own_key = format!("{table}-{}", tables::id_of(&row));
                    row.set("rule", book.text(&own_key, Some("body"), &row));
                    entries.push(book.entry(key, &chapter, &row));
                }
            }
            _ => {}
        }
    }
    entries
}

/// In the file's order, which a bundle forgets.
pub(super) fn keys() -> impl Iterator<Item = &'static str> {
    let heads = ENGLISH.lines().filter(|line| !line.starts_with([' ', '#']));
    heads.filter_map(|line| Some(line.split_once(" =")?.0))
}

pub(super) struct Book(FluentBundle<FluentResource>);

impl Book {
    pub fn english() -> Self {
        Self(bundle_of(&[ENGLISH]))
    }

    fn entry(&self, key: &str, chapter: &str, facts: &FluentArgs) -> RulebookEntry {
        let part = |attribute| self.text(key, Some(attribute), facts);
        let list = |attribute| pieces(&part(attribute), ',').map(str::to_owned).collect();
        RulebookEntry {
            title: self.text(key, None, facts),
            chapter: chapter.to_owned(),
            gist: part("gist"),
            body: markup::to_plain_text(&part("body")),
            forms: list("forms"),
            labels: list("labels"),
            keywords: list("keywords"),
        }
    }

    /// A message's value, or one of its attributes. What is not there is empty.
    pub fn text(&self, key: &str, attribute: Option<&str>, facts: &FluentArgs) -> String {
        let pattern = self.0.get_message(key).and_then(|message| match attribute {
            Some(name) => message.get_attribute(name).map(|attribute| attribute.value()),
            None => message.value(),
        });
        let Some(pattern) = pattern else { return String::new() };
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(facts), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        // A sentence that does not apply to a row leaves a gap behind it.
        pieces(&text, '\n').collect::<Vec<_>>().join("\n")
    }
}

fn pieces(text: &str, separator: char) -> impl Iterator<Item = &str> {
    text.split(separator).map(str::trim).filter(|piece| !piece.is_empty())
}
