//! Reading a tree of RON values as one of the formats. A fault is noted and reading goes on, so that
//! one run reports them all.

mod deserializer;
mod records;
mod suppressed_errors;
mod values;

use std::{ops::Range, sync::Arc};

use serde::de::DeserializeOwned;

pub(super) use self::{
    suppressed_errors::{SuppressedErrors, meant, suggestion},
    values::limit,
};
use super::{
    Problems, RuleTables, Source,
    check::Places,
    format::{Field, FieldSpec, Kind, Record},
    problem::{MOST_SHOWN, Problem},
    syntax::tree_of,
    tree::Node,
};
use crate::rules::{Attachments, RuleData};

pub(super) struct Reader<'a> {
    pub source: &'a Source,
    pub tree: &'a Node,
    pub book: &'a RuleTables,
    /// The book's data, and then the level's own.
    pub data: Arc<RuleData>,
    pub places: Places,
    pub problems: Vec<Problem>,
    pub suppressed: SuppressedErrors,
    /// The factions and pictures that have been taken in.
    pub attachments: Attachments,
    pub conditions_read: usize,
}

/// Something that a message can point at.
pub(super) trait Spanned {
    fn span(&self) -> Range<usize>;
}

impl Spanned for Node {
    fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

impl<T> Spanned for Field<T> {
    fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

impl<'a> Reader<'a> {
    /// What `read` makes of the file, and the warnings; or else every problem.
    pub fn read<T>(
        source: &Source,
        book: &RuleTables,
        read: impl FnOnce(&mut Reader, &Node) -> Option<T>,
    ) -> Result<(T, Problems), Problems> {
        let (tree, data) = (&tree_of(source)?, Arc::clone(&book.data));
        let (places, problems, suppressed, attachments, conditions_read) = Default::default();
        let mut reader = Reader {
            source,
            tree,
            book,
            data,
            places,
            problems,
            suppressed,
            attachments,
            conditions_read,
        };
        let value = read(&mut reader, tree).filter(|_| reader.errors() == 0);
        let problems = Problems::new(source, reader.problems);
        match value {
            Some(value) => Ok((value, problems)),
            None => Err(problems),
        }
    }

    /// Validates `node` against `spec`, and deserializes all of it that is sound.
    pub fn decode<T: DeserializeOwned>(&mut self, node: &Node, spec: &FieldSpec) -> Field<T> {
        let valid = self.field(node, spec.kind, spec);
        serde::Deserialize::deserialize(valid).expect("each field's kind fits its type")
    }

    pub fn decode_record<T: DeserializeOwned>(
        &mut self,
        node: &Node,
        record: &'static Record,
    ) -> Option<T> {
        self.decode(node, &FieldSpec::root(Kind::Record(record))).value
    }

    /// What a field was read from, faulty or not.
    pub fn written<T>(&self, field: &Field<T>) -> Option<&'a Node> {
        self.tree.at(&field.span).filter(|_| field.is_given)
    }

    /// How many items a list is written with, including those that could not be read.
    pub fn count<T>(&self, list: &Field<T>) -> usize {
        self.written(list).map_or(0, |node| node.items().len())
    }

    /// Whatever `field` would have given a name to may be named elsewhere.
    pub fn pass_over<T>(&mut self, field: &Field<T>) {
        self.written(field).into_iter().for_each(|node| self.suppressed.pass_over(node));
    }

    /// Notes an error, and gives the `None` that stands for the missing value.
    pub fn fault<T>(
        &mut self,
        at: &impl Spanned,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Option<T> {
        self.note(Problem::error(at.span(), message, hint));
        None
    }

    /// Says what a faulty field may hold, where only the rest of the level could tell.
    pub fn add_hint<T>(&mut self, field: &Field<T>, hint: impl FnOnce() -> String) {
        if field.is_faulty() && self.has_patience().is_some() {
            let hint = hint();
            self.problems.iter_mut().for_each(|problem| problem.add_hint(&field.span, &hint));
        }
    }

    /// Warnings take up at most half the room, so that they never keep out an error.
    pub fn note(&mut self, problem: Problem) {
        let has_room = problem.is_error || self.problems.len() <= MOST_SHOWN;
        self.problems.extend(self.has_patience().filter(|()| has_room).map(|()| problem));
    }

    /// A file that is nothing but faults is refused without a note of every one.
    pub fn has_patience(&self) -> Option<()> {
        (self.problems.len() <= 2 * MOST_SHOWN + 1).then_some(())
    }

    pub fn errors(&self) -> usize {
        self.problems.iter().filter(|problem| problem.is_error).count()
    }

    pub fn mismatch<T>(&mut self, node: &Node, wanted: &str, hint: &str) -> Option<T> {
        self.has_patience()?;
        self.suppressed.pass_over(node);
        self.fault(node, format!("expected {wanted}, but found {}", node.describe()), hint)
    }
}
