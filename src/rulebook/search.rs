//! Finding entries by the words in them.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use super::entries;

/// How poorly an entry fits: 0 is best.
type Rank = usize;

/// Each word in the book, and for each entry that has it, its most telling place there.
static INDEX: LazyLock<BTreeMap<String, BTreeMap<usize, Rank>>> = LazyLock::new(|| {
    let mut index: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
    for (number, entry) in entries().iter().enumerate() {
        let forms = [entry.forms.join(" "), entry.labels.join(" ")].join(" ");
        let places = [&entry.title, &forms, &entry.keywords.join(" "), &entry.gist, &entry.body];
        for (place, text) in places.into_iter().enumerate() {
            for word in words(text) {
                index.entry(word).or_default().entry(number).or_insert(place);
            }
        }
    }
    index
});

/// The entries that have every word of `query`, best first, as indices into [`entries`].
pub(crate) fn search(query: &str) -> Vec<usize> {
    let all = 0..entries().len();
    let asked: Vec<_> = words(query).collect();
    if asked.is_empty() {
        return all.filter(|_| query.trim().is_empty()).collect();
    }
    let mut found: Vec<(usize, Rank)> = all.map(|number| (number, 0)).collect();
    for word in BTreeSet::from_iter(&asked) {
        let ranks = ranks_for(word);
        found.retain_mut(|(number, total)| {
            ranks.get(number).inspect(|&&rank| *total += rank).is_some()
        });
        if found.is_empty() {
            break;
        }
    }
    found.sort_by_cached_key(|&(number, total)| {
        let title: Vec<_> = words(&entries()[number].title).collect();
        // "Down" comes before "Knock Down", even when it is only half typed.
        (title != asked, total, title.len())
    });
    found.into_iter().map(|(number, _)| number).collect()
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

/// The entries that one word finds. It is taken for a misspelling only if it begins no word.
fn ranks_for(word: &str) -> BTreeMap<usize, Rank> {
    let begun = best_ranks(|known| known.starts_with(word).then(|| usize::from(known != word)));
    if !begun.is_empty() {
        return begun;
    }
    let length = word.chars().count();
    let slips = (length / 4).min(2);
    best_ranks(|known| {
        let is_close = known.chars().count().abs_diff(length) <= slips;
        let distance = is_close.then(|| strsim::osa_distance(word, known))?;
        (distance <= slips).then(|| usize::from(distance > 1))
    })
}

/// `looseness` is 0 or 1 for a word that fits, so it only orders entries within one place.
fn best_ranks(looseness: impl Fn(&str) -> Option<Rank>) -> BTreeMap<usize, Rank> {
    let mut ranks = BTreeMap::new();
    for (known, places) in &*INDEX {
        let Some(looseness) = looseness(known) else { continue };
        for (&number, place) in places {
            let best = ranks.entry(number).or_insert(Rank::MAX);
            *best = (2 * place + looseness).min(*best);
        }
    }
    ranks
}
