//! Validating fields: those of `(name: value, …)`, of a form such as `Fill("lay")`, and in braces.

use super::{
    Reader, Spanned,
    deserializer::Valid,
    suppressed_errors::{meant, suggestion, surely_meant},
};
use crate::{
    level::{
        format::{FieldSpec, Kind, Record, limits::MOST_ROWS},
        problem::Problem,
        tree::{Node, Value},
    },
    notation::{find, quoted},
};

/// What is written for one field of a record.
#[derive(Clone, Copy)]
enum Written<'n> {
    Nothing,
    Value(&'n Node),
    /// An unknown field, whose hint has asked whether this one was meant.
    Perhaps(&'n Node),
}

impl Reader<'_> {
    pub(super) fn record<'n>(&mut self, node: &'n Node, record: &Record) -> Option<Valid<'n>> {
        let (what, known) = (record.name, record.written_fields().map(|field| field.name));
        let known: Vec<_> = known.collect();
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
        let place_of = |name: &str| known.iter().position(|&known| known == name);
        let (mut written, mut strangers) = (vec![Written::Nothing; known.len()], Vec::new());
        for (key, value) in fields {
            self.has_patience()?;
            let name = key.name().unwrap_or_default();
            match place_of(name).map(|place| &mut written[place]) {
                Some(Written::Value(first)) => {
                    self.given_twice(key, first, &format!("the field `{name}`"));
                    self.suppressed.pass_over(value);
                }
                Some(free) => *free = Written::Value(value),
                None => {
                    let message = format!("{what} has no field `{}`", quoted(name));
                    self.fault::<()>(key, message, suggestion(name, &known));
                    strangers.push((name, key, value));
                }
            }
        }
        for (name, key, value) in strangers {
            let place = meant(name, &known).and_then(place_of);
            match place.filter(|&place| !matches!(written[place], Written::Value(_))) {
                // A field that is only misspelt stands for the one that was meant.
                Some(place) if surely_meant(name, &known).is_some() => {
                    written[place] = Written::Value(value);
                }
                place => {
                    place.into_iter().for_each(|place| written[place] = Written::Perhaps(key));
                    self.suppressed.pass_over(value);
                }
            }
        }
        Some(self.fields(node, what, record, &mut written.into_iter()))
    }

    /// Which of `forms` this is, or was surely meant to be, and its fields.
    pub(super) fn form<'n>(
        &mut self,
        node: &'n Node,
        what: &str,
        forms: &'static [Record],
    ) -> Option<Valid<'n>> {
        let name = node.form_name().or(node.name()).unwrap_or_default();
        let named = |name| find(name, forms.iter().map(|form| (form.name, form)));
        let form = named(name).or_else(|| {
            let names: Vec<_> = forms.iter().map(|form| form.name).collect();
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
        })?;
        let fields = match &node.value {
            Value::Record(..) => self.record(node, form)?,
            Value::Tuple(_, values) => self.fields_in_order(node, form, values),
            _ => self.fields_in_order(node, form, &[]),
        };
        Some(match form.fields {
            [] => Valid::Variant(form.name.to_owned()),
            _ => Valid::Form(form.name, fields.into()),
        })
    }

    fn fields_in_order<'n>(&mut self, node: &Node, form: &Record, values: &'n [Node]) -> Valid<'n> {
        let (given, extra) = values.split_at(form.fields.len().min(values.len()));
        if let Some(first) = extra.first() {
            let known: Vec<_> = form.fields.iter().map(|field| field.name).collect();
            let takes = if known.is_empty() { "its name".to_owned() } else { known.join(", ") };
            self.fault::<()>(first, format!("{} takes only: {takes}", form.name), "");
            extra.iter().for_each(|node| self.suppressed.pass_over(node));
        }
        self.fields(node, form.name, form, &mut given.iter().map(Written::Value))
    }

    /// `written` has what stands for each of the record's written fields, in order.
    fn fields<'n>(
        &mut self,
        node: &Node,
        what: &str,
        record: &Record,
        written: &mut dyn Iterator<Item = Written<'n>>,
    ) -> Valid<'n> {
        let field = |spec: &'static FieldSpec| {
            if let Kind::Group(group) = spec.kind {
                return Some((spec.name, self.fields(node, what, group, written)));
            }
            match written.next().unwrap_or(Written::Nothing) {
                Written::Value(value)
                    if !value.is_none() || matches!(spec.kind, Kind::OrNone(_)) =>
                {
                    Some((spec.name, self.field(value, spec.kind, spec)))
                }
                Written::Perhaps(key) => Some((spec.name, Valid::field(&key.span, None))),
                _ if spec.is_required => self.lacks(node, what, spec.name),
                _ => None,
            }
        };
        Valid::Fields(record.fields.iter().filter_map(field).collect())
    }

    /// Faults a record for not having the field `name`.
    pub fn lacks<T>(&mut self, record: &impl Spanned, what: &str, name: &str) -> Option<T> {
        self.fault(record, format!("{what} needs the field `{name}`"), format!("add `{name}: …`"))
    }

    fn given_twice(&mut self, key: &Node, first: &Node, what: &str) {
        let twice =
            Problem::error(key.span(), format!("{what} is given twice"), "keep one of them");
        self.note(twice.with_note(first.span(), "it is first given here"));
    }

    pub(super) fn table<'n>(&mut self, node: &'n Node, table: &Record) -> Option<Valid<'n>> {
        let (Value::Map(entries) | Value::Record(_, entries)) = &node.value else {
            return self.mismatch(node, "Skills", "write them as `{Firearms: 2}`");
        };
        let (mut pairs, mut seen) = (Vec::new(), Vec::new());
        for (key, value) in entries {
            self.has_patience()?;
            let spec = self.choose(key, table.name, table.fields.iter().map(|it| (it.name, it)));
            // Every field of a table holds the same, so the value is judged whatever its key.
            let value = self.field(value, table.fields[0].kind, &table.fields[0]);
            let Some(&FieldSpec { name, .. }) = spec else { continue };
            match seen.iter().find(|&&(other, _)| other == name) {
                Some(&(_, first)) => self.given_twice(key, first, &format!("`{name}`")),
                None => {
                    seen.push((name, key));
                    let key = Valid::field(&key.span, Some(Valid::Variant(name.to_owned())));
                    pairs.push(Valid::List(vec![key, value]));
                }
            }
        }
        Some(Valid::List(pairs))
    }

    pub(super) fn legend_entries<'n>(
        &mut self,
        node: &'n Node,
        entry: &Record,
    ) -> Option<Valid<'n>> {
        let Value::Map(entries) = &node.value else {
            return self.mismatch(node, "a legend", "write it as `{'A': (…), 'B': (…)}`");
        };
        if let Some((key, _)) = entries.get(MOST_ROWS) {
            let message =
                format!("the legend has {} entries, and the limit is {MOST_ROWS}", entries.len());
            self.fault::<()>(key, message, "");
        }
        let (mut pairs, mut seen) = (Vec::new(), Vec::new());
        for (place, (key, value)) in entries.iter().enumerate() {
            let symbol = (place < MOST_ROWS).then(|| self.character(key)).flatten();
            match (symbol, seen.iter().find(|&&(other, _)| Some(other) == symbol)) {
                (Some(symbol), None) => {
                    seen.push((symbol, key));
                    let fields = match value.value {
                        // A string is short for the first field.
                        Value::Text(_) => {
                            Some(self.fields_in_order(value, entry, std::slice::from_ref(value)))
                        }
                        _ => self.record(value, entry),
                    };
                    let key = Valid::field(&key.span, Some(Valid::Character(symbol)));
                    pairs.push(Valid::List(vec![key, Valid::field(&value.span, fields)]));
                    continue;
                }
                (Some(symbol), Some(&(_, first))) => {
                    self.given_twice(key, first, &format!("`{symbol}`"));
                }
                (None, _) => {}
            }
            [key, value].into_iter().for_each(|node| self.suppressed.pass_over(node));
        }
        Some(Valid::List(pairs))
    }
}
