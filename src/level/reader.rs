//! Reading a tree of values. A fault is noted and reading goes on, so that one run reports them all.

use std::sync::Arc;

use super::{
    Problems, RuleTables, Source,
    places::Places,
    problem::{MOST_SHOWN, Problem},
    suppressed_errors::SuppressedErrors,
    syntax::tree_of,
    tree::{Node, Value},
};
use crate::rules::RuleData;

pub(super) use super::struct_reader::{Form, StructReader};

pub(super) struct Reader<'a> {
    pub source: &'a Source,
    pub book: &'a RuleTables,
    /// The book's data, and then the level's own.
    pub data: Arc<RuleData>,
    pub places: Places,
    pub problems: Vec<Problem>,
    pub suppressed: SuppressedErrors,
}

impl<'s> Reader<'s> {
    /// What `read` makes of the file, and the warnings; or else every problem.
    pub fn read<T>(
        source: &'s Source,
        book: &'s RuleTables,
        read: impl FnOnce(&mut Self, &Node) -> Option<T>,
    ) -> Result<(T, Problems), Problems> {
        let tree = tree_of(source)?;
        let (data, places, suppressed) =
            (Arc::clone(&book.data), Places::default(), SuppressedErrors::default());
        let mut reader = Self { source, book, data, places, problems: Vec::new(), suppressed };
        let value = read(&mut reader, &tree).filter(|_| reader.errors() == 0);
        let problems = Problems::new(source, reader.problems);
        match value {
            Some(value) => Ok((value, problems)),
            None => Err(problems),
        }
    }

    /// Notes an error, and gives the `None` that stands for the missing value.
    pub fn fault<T>(
        &mut self,
        node: &Node,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Option<T> {
        self.note(Problem::error(node.span.clone(), message, hint));
        None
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

    /// The items of a list. If there are more than `most`, that is a fault, and the rest are left.
    pub fn list<'a>(&mut self, node: &'a Node, what: &str, most: usize) -> Option<&'a [Node]> {
        let Value::List(items) = &node.value else {
            return self.mismatch(
                node,
                &format!("a list of {what}"),
                "put them in square brackets",
            );
        };
        let message = || format!("there are {} {what}, and the limit is {most}", items.len());
        Some(self.at_most(items, most, message))
    }

    /// The first `most` of `items`. `excess` words the fault of there being more.
    pub fn at_most<'a>(
        &mut self,
        items: &'a [Node],
        most: usize,
        excess: impl FnOnce() -> String,
    ) -> &'a [Node] {
        let (within, past) = items.split_at(most.min(items.len()));
        if let Some(first) = past.first() {
            self.fault::<()>(first, excess(), "");
            past.iter().for_each(|node| self.suppressed.pass_over(node));
        }
        within
    }

    /// The items of a list that may be left out.
    pub fn items<'a>(&mut self, record: StructReader<'a>, field: &str, most: usize) -> &'a [Node] {
        record
            .get(field)
            .and_then(|node| self.list(node, &format!("`{field}`"), most))
            .unwrap_or_default()
    }
}
