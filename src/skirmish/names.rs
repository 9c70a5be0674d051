//! Names for places and people, from `assets/skirmish/names.json`.

use std::sync::LazyLock;

use crate::{level::limits::MOST_UNITS, random::Random};

#[derive(serde::Deserialize)]
struct NameLists {
    places: Vec<String>,
    given: Vec<String>,
    family: Vec<String>,
}

static WORDS: LazyLock<NameLists> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/skirmish/names.json"))
        .expect("the built-in names are valid")
});

#[derive(Clone)]
pub(super) struct PersonName {
    pub id: String,
    pub name: String,
}

/// One of `patterns`, with a place for its `*`.
pub(super) fn place(patterns: &[&str], random: &mut Random) -> String {
    random.pick(patterns).replace('*', random.pick::<String>(&WORDS.places))
}

/// Enough for the largest force on each side. Ids are numbered once the given names run out.
pub(super) fn people(random: &mut Random) -> [Vec<PersonName>; 2] {
    let (given, family) = (random.shuffled(&WORDS.given), random.shuffled(&WORDS.family));
    let person = |index: usize| {
        let (lap, first) = (index / given.len(), given[index % given.len()]);
        let number = if lap == 0 { String::new() } else { (lap + 1).to_string() };
        PersonName {
            id: first.to_lowercase() + &number,
            name: format!("{first} {}", family[(index % given.len() + lap) % family.len()]),
        }
    };
    [0, 1].map(|side| (0..MOST_UNITS).map(|rank| person(2 * rank + side)).collect())
}
