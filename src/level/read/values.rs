//! Validating a value against its kind.

use std::{fmt::Display, ops::RangeInclusive};

use super::{Reader, Spanned, deserializer::Valid, suggestion};
use crate::{
    level::{
        format::{FieldSpec, Kind, NameSource, Names, limits::LONGEST_NAME},
        tree::{Node, Value},
    },
    notation::{find, quoted},
    rules::LARGEST_MAP,
    text::is_control,
};

pub(crate) fn limit<T: PartialEq + Display>(what: &str, range: &RangeInclusive<T>) -> String {
    match (range.start(), range.end()) {
        (only, most) if only == most => format!("{what} must be {only}"),
        (least, most) => format!("{what} must be from {least} to {most}"),
    }
}

impl Reader<'_> {
    pub(super) fn field<'n>(&mut self, node: &'n Node, kind: Kind, spec: &FieldSpec) -> Valid<'n> {
        Valid::field(&node.span, self.value(node, kind, spec))
    }

    /// `kind` is that of the field `spec`, or of its items.
    fn value<'n>(&mut self, node: &'n Node, kind: Kind, spec: &FieldSpec) -> Option<Valid<'n>> {
        self.has_patience()?;
        let borrowed = |text: &'n str| Valid::Text(text.into());
        match kind {
            Kind::Flag => self
                .choose(node, "truth value", [("true", true), ("false", false)])
                .map(Valid::Flag),
            Kind::Number(least, most) => self.number(node, spec, Some(least..=most)),
            Kind::SmallNumber(most) => self.number(node, spec, Some(0..=most)),
            Kind::AnyNumber => self.number(node, spec, None),
            Kind::Id => self.id(node).map(borrowed),
            Kind::Text(longest) => self.text(node, longest).map(borrowed),
            Kind::Suggested(_) => self.text(node, LONGEST_NAME).map(borrowed),
            Kind::Prose(longest) => {
                let words: Vec<_> = self.string(node, "a string")?.split_whitespace().collect();
                let paragraph = words.join(" ");
                self.check_text(node, &paragraph, longest).map(|()| Valid::Text(paragraph.into()))
            }
            Kind::AnyText(what) => self.string(node, what).map(borrowed),
            Kind::Character => self.character(node).map(Valid::Character),
            Kind::Characters => {
                let mismatch = || self.mismatch(node, "map characters", "put them in one string");
                node.characters().or_else(mismatch).map(borrowed)
            }
            Kind::Choice(noun, choices) => self.variant(node, noun, choices.names(), spec),
            Kind::Name(names) => self.reference(node, names),
            Kind::OrNone(_) if node.is_none() => Some(Valid::Optional(None)),
            Kind::OrNone(&Kind::Choice(noun, choices)) => {
                let names = [choices.names(), vec!["None".to_owned()]].concat();
                let chosen = Some(self.variant(node, noun, names, spec)?);
                let is_some = |it: &Valid| !matches!(it, Valid::Variant(name) if name == "None");
                Some(Valid::Optional(chosen.filter(is_some).map(Box::new)))
            }
            Kind::OrNone(&kind) => {
                Some(Valid::Optional(Some(self.value(node, kind, spec)?.into())))
            }
            Kind::Space => {
                let mismatch = || self.mismatch(node, "a space", "name it like \"B2\"");
                node.name().or_else(mismatch).map(borrowed)
            }
            Kind::Zone => Some(self.items(node.items(), Kind::Space, usize::MAX, spec)),
            Kind::Rows => self.list(node, Kind::AnyText("a row"), LARGEST_MAP, spec),
            Kind::List(&item, most) | Kind::Entries(_, &item, most) => {
                self.list(node, item, most, spec)
            }
            Kind::Several(&item, most) => Some(self.items(node.items(), item, most, spec)),
            Kind::Record(record) | Kind::Group(record) => self.record(node, record),
            Kind::Forms(noun, forms) => self.form(node, noun, forms),
            Kind::Table(table) => self.table(node, table),
            Kind::Legend(entry) => self.legend_entries(node, entry),
            Kind::Unread => Some(Valid::Nothing),
        }
    }

    fn list<'n>(
        &mut self,
        node: &'n Node,
        item: Kind,
        most: usize,
        spec: &FieldSpec,
    ) -> Option<Valid<'n>> {
        let Value::List(items) = &node.value else {
            let wanted = format!("a list of {}", spec.noun());
            return self.mismatch(node, &wanted, "put them in square brackets");
        };
        Some(self.items(items, item, most, spec))
    }

    fn items<'n>(
        &mut self,
        all: &'n [Node],
        item: Kind,
        most: usize,
        spec: &FieldSpec,
    ) -> Valid<'n> {
        // `check` needs one item past the limit, to point at.
        let kept = most.saturating_add(spec.is_counted_later.into()).min(all.len());
        let (within, past) = all.split_at(kept);
        if let Some(first) = past.first().filter(|_| !spec.is_counted_later) {
            let message =
                format!("there are {} {}, and the limit is {most}", all.len(), spec.noun());
            self.fault::<()>(first, message, "");
        }
        past.iter().for_each(|node| self.suppressed.pass_over(node));
        Valid::List(within.iter().map(|node| self.field(node, item, spec)).collect())
    }

    fn string<'n>(&mut self, node: &'n Node, what: &str) -> Option<&'n str> {
        match &node.value {
            Value::Text(text) => Some(text),
            _ => self.mismatch(node, what, "put it in double quotes"),
        }
    }

    fn text<'n>(&mut self, node: &'n Node, longest: usize) -> Option<&'n str> {
        self.string(node, "a string").filter(|text| self.check_text(node, text, longest).is_some())
    }

    /// Text must be short enough, and safe to show.
    fn check_text(&mut self, node: &Node, text: &str, longest: usize) -> Option<()> {
        if text.chars().nth(longest).is_some() {
            self.fault(node, format!("this is longer than the limit of {longest} characters"), "")
        } else if text.contains(is_control) {
            let message = "this holds a line break or another control character";
            self.fault(node, message, "keep it to plain text on one line")
        } else {
            Some(())
        }
    }

    /// An id must be one word of an order, and one part of a dotted path.
    fn id<'n>(&mut self, node: &'n Node) -> Option<&'n str> {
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

    /// One character, in single or double quotes.
    pub(super) fn character(&mut self, node: &Node) -> Option<char> {
        let mut letters = node.characters().unwrap_or_default().chars();
        match (letters.next(), letters.next()) {
            (Some(symbol), None) if !symbol.is_whitespace() && !is_control(symbol) => Some(symbol),
            _ => {
                self.fault(node, "expected one map character", "put it in single quotes, like 'A'")
            }
        }
    }

    fn number(
        &mut self,
        node: &Node,
        spec: &FieldSpec,
        range: Option<RangeInclusive<i64>>,
    ) -> Option<Valid<'static>> {
        let Value::Integer(number) = node.value else {
            let written = self.source.text[node.span.clone()].trim_matches('"');
            let meant =
                written.parse::<f64>().ok().filter(|it| it.fract() == 0.0 && it.abs() < 1e9);
            let hint = match (meant, range) {
                (Some(whole), _) => format!("write it as `{whole}`"),
                (None, Some(range)) => limit(&spec.noun(), &range),
                // `check` knows the range, and adds it.
                (None, None) => String::new(),
            };
            return self.mismatch(node, "a whole number", &hint);
        };
        let number = match range {
            Some(range) => self.in_range(node, number, &spec.noun(), range)?,
            None => number,
        };
        Some(Valid::Integer(number))
    }

    pub fn in_range<T: TryFrom<i64> + PartialOrd + Display>(
        &mut self,
        at: &impl Spanned,
        number: i64,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        let number = T::try_from(number).ok().filter(|number| range.contains(number));
        number.or_else(|| self.fault(at, limit(what, &range), ""))
    }

    fn variant(
        &mut self,
        node: &Node,
        noun: Option<&str>,
        names: Vec<String>,
        spec: &FieldSpec,
    ) -> Option<Valid<'static>> {
        let what = noun.map_or_else(|| format!("choice of `{}` called", spec.name), str::to_owned);
        let options = names.iter().map(|name| (name.as_str(), name));
        self.choose(node, &what, options).cloned().map(Valid::Variant)
    }

    /// Only a built-in name can be looked up before the rest of the level is known.
    fn reference<'n>(&mut self, node: &'n Node, names: Names) -> Option<Valid<'n>> {
        let (Names { noun, source }, book) = (names, self.book);
        match (source, node.name()) {
            // There are none while the built-in tables are themselves being read.
            (NameSource::BuiltIn(known), _) if !known(&book.data).is_empty() => {
                let options = known(&book.data).into_iter().map(|name| (name, name));
                self.choose(node, noun, options).map(|name| Valid::Text(name.to_owned().into()))
            }
            (_, Some(name)) => Some(Valid::Text(name.into())),
            // `check` knows the level's own names, and adds them.
            (NameSource::Rules(_), None) => self.mismatch(node, &format!("a {noun}"), ""),
            (_, None) => self.mismatch(node, &format!("a {noun}'s id"), "put it in double quotes"),
        }
    }

    /// The option that a string or a bare word names.
    pub(super) fn choose<'o, T>(
        &mut self,
        node: &Node,
        what: &str,
        options: impl IntoIterator<Item = (&'o str, T)> + Clone,
    ) -> Option<T> {
        let names = || options.clone().into_iter().map(|(name, _)| name).collect::<Vec<_>>();
        let Some(name) = node.name() else {
            return self.mismatch(node, &format!("a {what}"), &suggestion("", &names()));
        };
        find(name, options.clone()).or_else(|| self.unknown(node, what, name, &names()))
    }
}
