//! The rulebook that players read: its entries, a search of them, and the terms in a line of text.

#[cfg(test)]
mod manual;
mod markup;
mod pages;
mod search;
mod tables;
mod terms;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub(crate) use search::search;
pub(crate) use terms::terms_in;

/// One rule, or one row of the rule data.
#[derive(Debug)]
pub(crate) struct RulebookEntry {
    pub title: String,
    pub chapter: String,
    /// What it does in play, short enough for a tooltip.
    pub gist: String,
    /// The whole rule as plain text, a paragraph to a line.
    pub body: String,
    /// What counts as this term within a line.
    forms: Vec<String>,
    /// What counts as this term only when it is the whole line.
    labels: Vec<String>,
    /// Other words that a search finds it by.
    keywords: Vec<String>,
}

/// In reading order, so each chapter's entries are together.
pub(crate) fn entries() -> &'static [RulebookEntry] {
    static ENTRIES: LazyLock<Vec<RulebookEntry>> = LazyLock::new(pages::read);
    &ENTRIES
}
