//! Taking typed values out of the tree. A fault is noted and reading goes on, so that one run
//! reports them all.

use std::{fmt::Debug, ops::RangeInclusive};

use super::{
    Problems, Source,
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
    pub data: &'a RuleData,
    pub problems: Vec<Problem>,
}

/// The fields of `(name: value, …)`.
#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    pub node: &'a Node,
    what: &'static str,
    fields: &'a [(Node, Node)],
}

impl<'a> Record<'a> {
    /// A field's value, even if that is `None`.
    pub fn given(self, name: &str) -> Option<&'a Node> {
        self.fields.iter().find(|(key, _)| key.name() == Some(name)).map(|(_, value)| value)
    }

    pub fn get(self, name: &str) -> Option<&'a Node> {
        self.given(name).filter(|node| !node.is_none())
    }
}

impl<'s> Reader<'s> {
    /// What `read` makes of the file, and the warnings; or else every problem.
    pub fn read<T>(
        source: &'s Source,
        read: impl FnOnce(&mut Self, &Node) -> Option<T>,
    ) -> Result<(T, Problems), Problems> {
        let tree =
            syntax::parse(&source.text).map_err(|problem| Problems::new(source, vec![problem]))?;
        let mut reader = Self { source, data: RuleData::standard(), problems: Vec::new() };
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
    fn has_patience(&self) -> Option<()> {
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
        known: &[&str],
    ) -> Option<Record<'a>> {
        let fields = match &node.value {
            Value::Record(fields) => fields,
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
        Some(Record { node, what, fields })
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

    /// A string of at most `longest` characters that is safe to show.
    pub fn text<'a>(&mut self, node: &'a Node, longest: usize) -> Option<&'a str> {
        match &node.value {
            Value::Text(text) if text.chars().nth(longest).is_some() => self.fault(
                node,
                format!("this is longer than the limit of {longest} characters"),
                "",
            ),
            Value::Text(text) if text.contains(char::is_control) => self.fault(
                node,
                "this holds a line break or another control character",
                "keep it to plain text on one line",
            ),
            Value::Text(text) => Some(text),
            _ => self.mismatch(node, "a string", "put it in double quotes"),
        }
    }

    pub fn flag(&mut self, node: &Node) -> Option<bool> {
        self.one_of(node, "truth value", [("true", true), ("false", false)])
    }

    pub fn number<T: TryFrom<i64> + PartialOrd + Debug>(
        &mut self,
        node: &Node,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        let limit = format!("{what} must be from {:?} to {:?}", range.start(), range.end());
        let Value::Integer(number) = node.value else {
            return self.mismatch(node, "a whole number", &limit);
        };
        let number = T::try_from(number).ok().filter(|number| range.contains(number));
        number.or_else(|| self.fault(node, limit, ""))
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

    /// The option that a string or a bare word names.
    pub fn one_of<'a, T>(
        &mut self,
        node: &Node,
        what: &str,
        options: impl IntoIterator<Item = (&'a str, T)> + Clone,
    ) -> Option<T> {
        self.has_patience()?;
        let names = || options.clone().into_iter().map(|(name, _)| name).collect::<Vec<_>>();
        let Some(name) = node.name() else {
            return self.mismatch(node, &format!("a {what}"), &suggestion("", &names()));
        };
        find(name, options.clone()).or_else(|| {
            self.fault(
                node,
                format!("there is no {what} `{}`", quoted(name)),
                suggestion(name, &names()),
            )
        })
    }

    /// The variant of an enum that a word names.
    pub fn variant<T: Copy + Debug>(&mut self, node: &Node, what: &str, all: &[T]) -> Option<T> {
        let names: Vec<_> = all.iter().map(|variant| format!("{variant:?}")).collect();
        self.one_of(node, what, names.iter().map(String::as_str).zip(all.iter().copied()))
    }
}

pub(super) fn suggestion(word: &str, known: &[&str]) -> String {
    match nearest(word, known.iter().copied()).filter(|_| !word.is_empty()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("the choices are: {}", known.join(", ")),
    }
}
