//! Legal and unique ids, from any names.

use std::collections::HashSet;

use crate::level::limits::LONGEST_NAME;

/// With room left for a number, under the limit of a level.
const LONGEST: usize = 40;

#[derive(Default)]
pub(super) struct Ids(HashSet<String>);

impl Ids {
    /// `name` made legal, or else `fallback`; and numbered, if that is taken.
    pub fn fresh(&mut self, name: &str, fallback: &str) -> String {
        let stem = legal(name).unwrap_or_else(|| fallback.to_owned());
        let numbered = (2..).map(|number| format!("{stem}_{number}"));
        let mut tries = [stem.clone()].into_iter().chain(numbered);
        tries.find(|id| self.0.insert(id.clone())).unwrap_or(stem)
    }
}

/// `Ana Ferro` is `ana_ferro`.
pub(super) fn legal(name: &str) -> Option<String> {
    // A letter at a time, as ids are compared.
    let small: String = name.chars().flat_map(char::to_lowercase).take(LONGEST).collect();
    let parts = small.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
    let id = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("_");
    (!id.is_empty()).then_some(id)
}

/// As much of a name as a level may hold.
pub(super) fn shortened(name: &str) -> String {
    name.chars().take(LONGEST_NAME).collect()
}
