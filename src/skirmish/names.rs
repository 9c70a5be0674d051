//! Names for places and people, from `assets/skirmish/names.json`.

use std::sync::LazyLock;

use crate::{
    level::{
        format::{FaceFormat, KitFormat},
        limits::MOST_UNITS,
    },
    random::Random,
    rules::Head,
};

#[derive(serde::Deserialize)]
struct NameLists {
    places: Vec<String>,
    given: Vec<String>,
    /// Those of the given names that are women's.
    women: Vec<String>,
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
    head: Head,
}

impl PersonName {
    /// A face that suits the name, and nothing else.
    pub fn kit(&self) -> KitFormat {
        let face = FaceFormat { head: self.head.into(), ..FaceFormat::default() };
        KitFormat { face: face.into(), ..KitFormat::default() }
    }

    /// Someone who is not in the ranks.
    pub fn envoy(side: &str) -> Self {
        Self {
            id: format!("{side}_envoy"),
            name: format!("{}'s envoy", crate::text::capitalised(side)),
            head: Head::Man,
        }
    }
}

pub(super) fn places(random: &mut Random) -> Vec<&'static str> {
    random.shuffled(WORDS.places.iter().map(String::as_str))
}

/// `pattern`, with `place` for its `*`.
pub(super) fn fill(pattern: &str, place: &str) -> String {
    pattern.replace('*', place)
}

/// One of `patterns`, with a place for its `*`.
pub(super) fn place(patterns: &[&str], random: &mut Random) -> String {
    fill(random.pick::<&str>(patterns), random.pick::<String>(&WORDS.places))
}

/// Enough for the largest force on each side. Ids are numbered once the given names run out.
pub(super) fn people(random: &mut Random) -> [Vec<PersonName>; 2] {
    let (given, family) = (random.shuffled(&WORDS.given), random.shuffled(&WORDS.family));
    let person = |index: usize| {
        let (lap, first) = (index / given.len(), given[index % given.len()]);
        let number = if lap == 0 { String::new() } else { (lap + 1).to_string() };
        PersonName {
            id: first.to_lowercase() + &number,
            head: if WORDS.women.contains(first) { Head::Woman } else { Head::Man },
            name: format!("{first} {}", family[(index % given.len() + lap) % family.len()]),
        }
    };
    [0, 1].map(|side| (0..MOST_UNITS).map(|rank| person(2 * rank + side)).collect())
}
