//! Reading single values: text, numbers, and names from a known set.

use std::{fmt::Display, ops::RangeInclusive};

use super::{
    reader::{Reader, StructReader},
    suppressed_errors::suggestion,
    tree::{Node, Value},
};
use crate::{notation::find, text::is_control};

impl Reader<'_> {
    /// A string of at most `longest` characters that is safe to show.
    pub fn text<'a>(&mut self, node: &'a Node, longest: usize) -> Option<&'a str> {
        match &node.value {
            Value::Text(text) if text.chars().nth(longest).is_some() => self.fault(
                node,
                format!("this is longer than the limit of {longest} characters"),
                "",
            ),
            Value::Text(text) if text.contains(is_control) => self.fault(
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

    pub fn number<T: TryFrom<i64> + PartialOrd + Display>(
        &mut self,
        node: &Node,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        let limit = match (range.start(), range.end()) {
            (only, most) if only == most => format!("{what} must be {only}"),
            (least, most) => format!("{what} must be from {least} to {most}"),
        };
        let Value::Integer(number) = node.value else {
            let written = self.source.text[node.span.clone()].trim_matches('"');
            let meant =
                written.parse::<f64>().ok().filter(|it| it.fract() == 0.0 && it.abs() < 1e9);
            let hint = meant.map_or(limit, |whole| format!("write it as `{whole}`"));
            return self.mismatch(node, "a whole number", &hint);
        };
        let number = T::try_from(number).ok().filter(|number| range.contains(number));
        number.or_else(|| self.fault(node, limit, ""))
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
        find(name, options.clone()).or_else(|| self.unknown(node, what, name, &names()))
    }

    /// The variant of an enum that a word names.
    pub fn variant<T: Copy + Display>(&mut self, node: &Node, what: &str, all: &[T]) -> Option<T> {
        let names: Vec<_> = all.iter().map(|variant| variant.to_string()).collect();
        self.one_of(node, what, names.iter().map(String::as_str).zip(all.iter().copied()))
    }

    /// Text that may be written over several lines, as one paragraph.
    pub fn prose(&mut self, node: &Node, longest: usize) -> Option<String> {
        let Value::Text(text) = &node.value else {
            return self.text(node, longest).map(str::to_owned);
        };
        let words: Vec<_> = text.split_whitespace().collect();
        let joined = Node { span: node.span.clone(), value: Value::Text(words.join(" ")) };
        self.text(&joined, longest).map(str::to_owned)
    }

    pub fn flag_or(&mut self, row: StructReader, field: &str, usual: bool) -> bool {
        row.get(field).and_then(|node| self.flag(node)).unwrap_or(usual)
    }

    pub fn number_in<T: TryFrom<i64> + PartialOrd + Display>(
        &mut self,
        row: StructReader,
        field: &str,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        self.number(row.get(field)?, &format!("`{field}`"), range)
    }

    pub fn variant_in<T: Copy + Display>(
        &mut self,
        row: StructReader,
        field: &str,
        all: &[T],
    ) -> Option<T> {
        self.variant(row.get(field)?, &format!("choice of `{field}` called"), all)
    }

    /// For a field where `None` takes away what is `usual`.
    pub fn optional_variant<T: Copy + Display>(
        &mut self,
        row: StructReader,
        field: &str,
        all: &[T],
        usual: Option<T>,
    ) -> Option<T> {
        let Some(node) = row.given(field) else { return usual };
        let names: Vec<_> = all.iter().map(|variant| variant.to_string()).collect();
        let options = names.iter().map(String::as_str).zip(all.iter().copied().map(Some));
        self.one_of(node, &format!("choice of `{field}` called"), options.chain([("None", None)]))?
    }

    /// Faults each of `fields` that is given, since it would be ignored.
    pub fn forbid(&mut self, row: StructReader, fields: &[&str], why: &str, hint: &str) {
        for node in fields.iter().filter_map(|field| row.get(field)) {
            self.fault::<()>(node, why, hint);
        }
    }
}
