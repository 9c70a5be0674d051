//! Ids and names: that no two are alike, and finding the one that is meant.

use std::ops::Range;

use super::prelude::*;
use crate::{level::Node, notation::same_id, text::capitalised};

/// The ids of one sort that have been given, and where each is written.
pub(crate) type Taken = Vec<(String, Range<usize>)>;

/// The `name` that players see, which is by default made from the id.
pub(crate) fn name_or_id(name: &Field<String>, id: &Field<String>) -> String {
    name.value.clone().unwrap_or_else(|| capitalised(&plain_name(name, id)))
}

/// The same, for a name that stands in the middle of a sentence.
pub(crate) fn plain_name(name: &Field<String>, id: &Field<String>) -> String {
    name.value.clone().unwrap_or_else(|| id.or_empty().replace('_', " "))
}

impl Reader<'_> {
    /// The id of a `what`. One that has none may be whatever is looked for and not found.
    pub fn id_of<'a>(&mut self, id: &'a Field<String>, what: &'static str) -> Option<&'a str> {
        if id.value.is_none() && self.written(id).and_then(Node::name).is_none_or(str::is_empty) {
            self.suppressed.add_nameless(what);
        }
        id.text()
    }

    /// The same, claimed. One that clashes is still given, so that it makes only one error.
    pub fn fresh_id<'a>(
        &mut self,
        id: &'a Field<String>,
        what: &'static str,
        taken: &mut Taken,
        clash: &str,
    ) -> Option<&'a str> {
        self.claim(taken, id, clash);
        self.id_of(id, what)
    }

    /// Takes the id, if it is free. `clash` begins the message if it is not.
    pub fn claim<'a>(
        &mut self,
        taken: &mut Taken,
        field: &'a Field<String>,
        clash: &str,
    ) -> Option<&'a str> {
        let id = field.text()?;
        let Some((first, span)) = taken.iter().find(|(other, _)| same_id(id, other)) else {
            taken.push((id.to_owned(), field.span.clone()));
            return Some(id);
        };
        let case = if first == id { "" } else { "; letter case does not tell them apart" };
        let (message, hint) = (format!("{clash} `{id}`"), format!("give each its own{case}"));
        let problem = Problem::error(field.span.clone(), message, hint);
        self.note(problem.with_note(span.clone(), "the first is here"));
        self.suppressed.add(id);
        None
    }

    /// The place among `ids` of the one that `field` names.
    pub fn place_among(
        &mut self,
        field: &Field<String>,
        what: &str,
        ids: &[&str],
    ) -> Option<usize> {
        let name = field.text()?;
        let mut places = (0..ids.len()).filter(|&place| same_id(ids[place], name));
        let place = places.next().or_else(|| self.unknown(field, what, name, ids))?;
        // If two share the id, that has been told of, and either may be meant.
        (!self.suppressed.cover(name) || places.next().is_none()).then_some(place)
    }
}
