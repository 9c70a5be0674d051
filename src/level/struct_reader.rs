//! Taking the fields out of `(name: value, …)`, or out of a form such as `Fill("lay")`.

use super::{
    problem::Problem,
    reader::Reader,
    suppressed_errors::{meant, suggestion, surely_meant},
    tree::{Node, Value},
};
use crate::notation::{find, quoted};

/// More than any record has.
const MOST_FIELDS: usize = 32;

/// The name of something that is written `Name(…)`, and its fields in order.
pub(super) type Form = (&'static str, &'static [&'static str]);

/// The fields of `(name: value, …)`, or of a [`Form`] that gives them in order.
#[derive(Clone, Copy)]
pub(super) struct StructReader<'a> {
    pub node: &'a Node,
    what: &'static str,
    known: &'static [&'static str],
    /// In the order of `known`. A field that is misspelt stands for the one that was meant.
    values: [Option<&'a Node>; MOST_FIELDS],
}

impl<'a> StructReader<'a> {
    fn blank(node: &'a Node, (what, known): Form) -> Self {
        Self { node, what, known, values: [None; MOST_FIELDS] }
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.known.iter().position(|&known| known == name)
    }

    /// A field's value, even if that is `None`.
    pub fn given(self, name: &str) -> Option<&'a Node> {
        self.values[self.place(name)?]
    }

    pub fn get(self, name: &str) -> Option<&'a Node> {
        self.given(name).filter(|node| !node.is_none())
    }
}

impl Reader<'_> {
    pub fn record<'a>(
        &mut self,
        node: &'a Node,
        what: &'static str,
        known: &'static [&'static str],
    ) -> Option<StructReader<'a>> {
        let fields = match &node.value {
            Value::Record(_, fields) => fields,
            Value::Map(_) => {
                let hint = "this looks like JSON; RON puts fields in parentheses, unquoted";
                return self.mismatch(node, what, hint);
            }
            Value::List(items) if items.iter().any(|item| item.field("script").is_some()) => {
                return self.mismatch(node, what, "these are scenario tests, for `ramrod test`");
            }
            _ => return self.mismatch(node, what, &format!("write it as `({}: …)`", known[0])),
        };
        let (mut record, mut strangers) = (StructReader::blank(node, (what, known)), Vec::new());
        for (key, value) in fields {
            self.has_patience()?;
            let name = key.name().unwrap_or_default();
            let Some(place) = record.place(name) else {
                let message = format!("{what} has no field `{}`", quoted(name));
                self.fault::<()>(key, message, suggestion(name, known));
                strangers.push((name, value));
                continue;
            };
            if let Some(first) = record.values[place] {
                let message = format!("the field `{name}` is given twice");
                let twice = Problem::error(key.span.clone(), message, "keep one of them");
                self.note(twice.with_note(first.span.clone(), "it is first given here"));
                self.suppressed.pass_over(value);
            }
            record.values[place].get_or_insert(value);
        }
        for (name, value) in strangers {
            match surely_meant(name, known).and_then(|name| record.place(name)) {
                Some(place) if record.values[place].is_none() => record.values[place] = Some(value),
                _ => self.suppressed.pass_over(value),
            }
        }
        Some(record)
    }

    /// Which of `forms` this is, or was surely meant to be, and its fields.
    pub fn form<'a>(
        &mut self,
        node: &'a Node,
        what: &str,
        forms: &[Form],
    ) -> Option<(&'static str, StructReader<'a>)> {
        self.has_patience()?;
        let name = match &node.value {
            Value::Record(name, _) => name,
            Value::Tuple(name, _) => name.as_str(),
            _ => node.name().unwrap_or_default(),
        };
        let named = |name| find(name, forms.iter().map(|&form| (form.0, form)));
        let form = named(name).or_else(|| {
            let names: Vec<_> = forms.iter().map(|form| form.0).collect();
            let hint = suggestion(name, &names);
            if name.is_empty() {
                return self.mismatch(node, &format!("the name of the {what}"), &hint);
            }
            self.fault::<()>(node, format!("there is no {what} `{}`", quoted(name)), hint);
            let guess = surely_meant(name, &names).and_then(named);
            if guess.is_none() {
                self.suppressed.pass_over(node);
            }
            guess
        });
        let (form, known) = form?;
        let in_order = match &node.value {
            Value::Record(..) => return Some((form, self.record(node, form, known)?)),
            Value::Tuple(_, values) => values.as_slice(),
            _ => &[],
        };
        let (given, extra) = in_order.split_at(known.len().min(in_order.len()));
        if let Some(first) = extra.first() {
            let takes = if known.is_empty() { "its name".to_owned() } else { known.join(", ") };
            self.fault::<()>(first, format!("{form} takes only: {takes}"), "");
            extra.iter().for_each(|node| self.suppressed.pass_over(node));
        }
        let mut record = StructReader::blank(node, (form, known));
        record.values.iter_mut().zip(given).for_each(|(value, node)| *value = Some(node));
        Some((form, record))
    }

    pub fn required<'a>(&mut self, record: StructReader<'a>, name: &str) -> Option<&'a Node> {
        record.get(name).or_else(|| {
            self.has_patience()?;
            let fields = match &record.node.value {
                Value::Record(_, fields) => fields.as_slice(),
                _ => &[],
            };
            let mut keys = fields.iter().filter_map(|(key, _)| key.name());
            // A hint has then asked whether it was meant.
            if keys.any(|key| record.place(key).is_none() && meant(key, record.known) == Some(name))
            {
                return None;
            }
            let message = format!("{} needs the field `{name}`", record.what);
            self.fault(record.node, message, format!("add `{name}: …`"))
        })
    }
}
