//! Finding the game's terms in a line of interface text.

use std::{cmp::Reverse, collections::HashMap, ops::Range, sync::LazyLock};

use super::entries;
use crate::text::capitalised;

#[derive(Default)]
struct Glossary {
    /// Every spelling of every form with its entry, under its first word.
    forms: HashMap<String, Vec<(String, usize)>>,
    labels: HashMap<String, usize>,
}

static GLOSSARY: LazyLock<Glossary> = LazyLock::new(|| {
    let mut glossary = Glossary::default();
    for (number, entry) in entries().iter().enumerate() {
        for form in entry.forms.iter().flat_map(|form| spellings(form)) {
            glossary.forms.entry(first_word(&form).to_owned()).or_default().push((form, number));
        }
        let labels = entry.labels.iter().flat_map(|label| spellings(label));
        glossary.labels.extend(labels.map(|label| (label, number)));
    }
    glossary
});

/// A capital marks a term off from the everyday word, so a form is never made lower case.
pub(super) fn spellings(form: &str) -> Vec<String> {
    let mut spellings = vec![form.to_owned(), capitalised(form), form.to_uppercase()];
    spellings.dedup();
    spellings
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default()
}

/// Each term's bytes in `text` and its index in [`entries`], in order. Of two that overlap, the
/// longer is kept.
pub(crate) fn terms_in(text: &str) -> Vec<(Range<usize>, usize)> {
    let line = text.trim();
    if let Some(&number) = GLOSSARY.labels.get(line) {
        let start = text.len() - text.trim_start().len();
        return vec![(start..start + line.len(), number)];
    }
    let mut terms: Vec<_> = word_starts(text).flat_map(|start| forms_at(text, start)).collect();
    terms.sort_by_key(|(range, _)| Reverse(range.len()));
    let mut taken = vec![false; text.len()];
    terms.retain(|(range, _)| {
        let bytes = &mut taken[range.clone()];
        let is_free = !bytes.contains(&true);
        if is_free {
            bytes.fill(true);
        }
        is_free
    });
    terms.sort_by_key(|(range, _)| range.start);
    terms
}

fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let starts = text.char_indices().map(|(start, _)| start);
    starts.filter(|&start| !text[..start].ends_with(char::is_alphanumeric))
}

fn forms_at(text: &str, start: usize) -> impl Iterator<Item = (Range<usize>, usize)> {
    let rest = &text[start..];
    GLOSSARY.forms.get(first_word(rest)).into_iter().flatten().filter_map(move |(form, number)| {
        let is_whole = !rest.strip_prefix(form.as_str())?.starts_with(char::is_alphanumeric);
        is_whole.then(|| (start..start + form.len(), *number))
    })
}
