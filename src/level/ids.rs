//! Ids and names: what they may hold, that no two are alike, and finding the one that is meant.

use std::ops::Range;

use super::{
    problem::Problem,
    reader::{Reader, StructReader},
    tree::Node,
    units::LONGEST_NAME,
};
use crate::{
    notation::{quoted, same_id},
    text::capitalised,
};

/// The ids of one sort that have been given, and where each is written.
pub(super) type Taken = Vec<(String, Range<usize>)>;

impl Reader<'_> {
    /// The field `id`, which a `what` must have.
    pub fn id_of<'a>(&mut self, row: StructReader<'a>, what: &'static str) -> Option<&'a Node> {
        let node = self.required(row, "id");
        if node.and_then(Node::name).is_none_or(str::is_empty) {
            self.suppressed.add_nameless(what);
        }
        node
    }

    /// The same, read and claimed. One that clashes is still given, so that it makes only one error.
    pub fn fresh_id<'a>(
        &mut self,
        row: StructReader<'a>,
        what: &'static str,
        taken: &mut Taken,
        clash: &str,
    ) -> Option<&'a str> {
        let node = self.id_of(row, what)?;
        let id = self.id(node)?;
        self.claim(taken, node, id, clash);
        Some(id)
    }

    /// An id, which must be one word of an order and one part of a dotted path.
    pub fn id<'a>(&mut self, node: &'a Node) -> Option<&'a str> {
        let id = self.text(node, LONGEST_NAME).and_then(|id| match id {
            "" => self.fault(node, "an id cannot be empty", ""),
            id if id.contains(|c: char| c.is_whitespace() || c == '.' || c == '#') => self.fault(
                node,
                format!("the id `{}` holds a space, `.` or `#`", quoted(id)),
                "use `_` in the id, and give the full name in `name`",
            ),
            id => Some(id),
        });
        if id.is_none() {
            self.suppressed.pass_over(node);
        }
        id
    }

    /// Takes `id`, and says whether it was free. `clash` begins the message if it was not.
    pub fn claim(&mut self, taken: &mut Taken, node: &Node, id: &str, clash: &str) -> bool {
        let Some((first, span)) = taken.iter().find(|(other, _)| same_id(id, other)) else {
            taken.push((id.to_owned(), node.span.clone()));
            return true;
        };
        let case = if first == id { "" } else { "; letter case does not tell them apart" };
        let (message, hint) = (format!("{clash} `{id}`"), format!("give each its own{case}"));
        let problem = Problem::error(node.span.clone(), message, hint);
        self.note(problem.with_note(span.clone(), "the first is here"));
        self.suppressed.add(id);
        false
    }

    /// The place among `ids` of the one that `node` names.
    pub fn place_among(&mut self, node: &Node, what: &str, ids: &[&str]) -> Option<usize> {
        let name = node.name().or_else(|| {
            self.mismatch(node, &format!("a {what}'s id"), "put it in double quotes")
        })?;
        let mut places = (0..ids.len()).filter(|&place| same_id(ids[place], name));
        let place = places.next().or_else(|| self.unknown(node, what, name, ids))?;
        // If two share the id, that has been told of, and either may be meant.
        (!self.suppressed.cover(name) || places.next().is_none()).then_some(place)
    }

    /// The `name` that players see, which is by default made from the id.
    pub fn name(&mut self, record: StructReader, id: Option<&str>) -> String {
        let given = record.get("name").and_then(|node| self.text(node, LONGEST_NAME));
        given.map_or_else(|| capitalised(&id.unwrap_or_default().replace('_', " ")), str::to_owned)
    }

    /// The same, for a name that stands in the middle of a sentence.
    pub fn plain_name(&mut self, record: StructReader, id: &str) -> String {
        let given = record.get("name").and_then(|node| self.text(node, LONGEST_NAME));
        given.map_or_else(|| id.replace('_', " "), str::to_owned)
    }
}
