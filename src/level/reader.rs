//! Taking records and lists out of the tree. A fault is noted and reading goes on, so that one run
//! reports them all.

use std::sync::Arc;

use super::{
    Problems, Rulebook, Source,
    places::Places,
    problem::Problem,
    syntax,
    tree::{Node, Value},
};
use crate::{
    notation::{find, nearest, quoted},
    rules::RuleData,
};

pub(super) struct Reader<'a> {
    pub source: &'a Source,
    pub book: &'a Rulebook,
    /// The book's data, and then the level's own.
    pub data: Arc<RuleData>,
    pub places: Places,
    pub problems: Vec<Problem>,
}

/// The name of something that is written `Name(…)`, and its fields in order.
pub(super) type Form = (&'static str, &'static [&'static str]);

/// The fields of `(name: value, …)`, or of a [`Form`] that gives them in order.
#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    pub node: &'a Node,
    what: &'static str,

    known: &'static [&'static str],
    in_order: &'a [Node],
}

impl<'a> Record<'a> {
    /// A field's value, even if that is `None`.
    pub fn given(self, name: &str) -> Option<&'a Node> {
        let in_order = || self.in_order.get(self.known.iter().position(|&known| known == name)?);
        self.node.field(name).or_else(in_order)
    }

    pub fn is_a(self, what: &str) -> bool {
        self.what == what
    }

    pub fn get(self, name: &str) -> Option<&'a Node> {
        self.given(name).filter(|node| !node.is_none())
    }
}

impl<'s> Reader<'s> {
    /// What `read` makes of the file, and the warnings; or else every problem.
    pub fn read<T>(
        source: &'s Source,
        book: &'s Rulebook,
        read: impl FnOnce(&mut Self, &Node) -> Option<T>,
    ) -> Result<(T, Problems), Problems> {
        let tree =
            syntax::parse(&source.text).map_err(|problem| Problems::new(source, vec![problem]))?;
        let (data, places) = (Arc::clone(&book.data), Places::default());
        let mut reader = Self { source, book, data, places, problems: Vec::new() };
        let value = read(&mut reader, &tree)
            .filter(|_| !reader.problems.iter().any(|problem| problem.is_error));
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
        self.has_patience()?;
        self.problems.push(Problem::error(node.span.clone(), message, hint));
        None
    }

    /// A file that is nothing but faults is refused without a note of every one.
    pub fn has_patience(&self) -> Option<()> {
        let last_is_error = self.problems.last().is_some_and(|problem| problem.is_error);
        (self.problems.len() < 1000 || !last_is_error).then_some(())
    }

    pub fn mismatch<T>(&mut self, node: &Node, wanted: &str, hint: &str) -> Option<T> {
        self.fault(node, format!("expected {wanted}, but found {}", node.describe()), hint)
    }

    pub fn record<'a>(
        &mut self,
        node: &'a Node,
        what: &'static str,
        known: &'static [&'static str],
    ) -> Option<Record<'a>> {
        let fields = match &node.value {
            Value::Record(_, fields) => fields,
            Value::Map(_) => {
                let hint = "this looks like JSON; RON puts fields in parentheses, unquoted";
                return self.mismatch(node, what, hint);
            }
            _ => return self.mismatch(node, what, &format!("write it as `({}: …)`", known[0])),
        };
        let mut seen = Vec::new();
        for (key, _) in fields {
            self.has_patience()?;
            let name = key.name().unwrap_or_default();
            if !known.contains(&name) {
                self.fault::<()>(
                    key,
                    format!("{what} has no field `{}`", quoted(name)),
                    suggestion(name, known),
                );
            } else if seen.contains(&name) {
                self.fault::<()>(
                    key,
                    format!("the field `{name}` is given twice"),
                    "keep one of them",
                );
            } else {
                seen.push(name);
            }
        }
        Some(Record { node, what, known, in_order: &[] })
    }

    /// Which of `forms` this is, and its fields.
    pub fn form<'a>(
        &mut self,
        node: &'a Node,
        what: &str,
        forms: &[Form],
    ) -> Option<(&'static str, Record<'a>)> {
        let name = match &node.value {
            Value::Record(name, _) => name,
            Value::Tuple(name, _) | Value::Word(name) => name.as_str(),
            _ => "",
        };
        let Some(&(form, known)) = find(name, forms.iter().map(|form| (form.0, form))) else {
            let hint = suggestion(name, &forms.iter().map(|form| form.0).collect::<Vec<_>>());
            return match name {
                "" => self.mismatch(node, &format!("the name of the {what}"), &hint),
                _ => self.fault(node, format!("there is no {what} `{}`", quoted(name)), hint),
            };
        };
        let in_order = match &node.value {
            Value::Record(..) => return Some((form, self.record(node, form, known)?)),
            Value::Tuple(_, values) => values.as_slice(),
            _ => &[],
        };
        match in_order.get(known.len()) {
            Some(extra) => {
                self.fault(extra, format!("{form} takes only: {}", known.join(", ")), "")
            }
            None => Some((form, Record { node, what: form, known, in_order })),
        }
    }

    pub fn required<'a>(&mut self, record: Record<'a>, name: &str) -> Option<&'a Node> {
        let missing = || {
            self.fault(
                record.node,
                format!("{} needs the field `{name}`", record.what),
                format!("add `{name}: …`"),
            )
        };
        record.get(name).or_else(missing)
    }

    /// The items of a list of at most `most`.
    pub fn list<'a>(&mut self, node: &'a Node, what: &str, most: usize) -> Option<&'a [Node]> {
        match &node.value {
            Value::List(items) if items.len() > most => self.fault(
                &items[most],
                format!("there are {} {what}, and the limit is {most}", items.len()),
                "",
            ),
            Value::List(items) => Some(items),
            _ => self.mismatch(node, &format!("a list of {what}"), "put them in square brackets"),
        }
    }

    /// The items of a list that may be left out.
    pub fn items<'a>(&mut self, record: Record<'a>, field: &str, most: usize) -> &'a [Node] {
        record
            .get(field)
            .and_then(|node| self.list(node, &format!("`{field}`"), most))
            .unwrap_or_default()
    }
}

pub(super) fn suggestion(word: &str, known: &[&str]) -> String {
    match nearest(word, known.iter().copied()).filter(|_| !word.is_empty()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("the choices are: {}", known.join(", ")),
    }
}
