//! Where a file gives each id, and where it uses one. They are found by walking the text beside the
//! schema, so the editor and the language server follow the same references.

use std::ops::Range;

use super::{
    Node, PlaceOffset, RuleTables, Value,
    format::{FieldSpec, Kind, Record},
    limits::LONGEST_NAME,
};
use crate::{
    notation::{same_id, same_name},
    rules::Space,
    text::is_control,
};

/// The sorts that rule data gives names to.
pub(crate) const RULE_SORTS: [&str; 5] = ["weapon", "mount", "Working", "Technique", "profile"];

#[derive(Clone, Debug)]
pub(crate) struct Symbol {
    /// What it may be, such as "unit" or "side or unit".
    pub sort: &'static str,
    pub name: String,
    /// The whole value, with any quotes.
    pub span: Range<usize>,
    /// What follows the name in that value, such as the steps from a marker.
    pub suffix: String,
    pub is_a_definition: bool,
}

impl Symbol {
    /// A campaign's person is the unit of the same id in its levels.
    fn sorts(sort: &str) -> impl Iterator<Item = &str> {
        sort.split(" or ").map(|it| if matches!(it, "person" | "recruit") { "unit" } else { it })
    }

    pub fn could_be(&self, sort: &str) -> bool {
        Self::sorts(self.sort).any(|own| Self::sorts(sort).any(|it| it == own))
    }

    pub fn is_the_same_as(&self, other: &Self) -> bool {
        let same = if RULE_SORTS.contains(&self.sort) { same_name } else { same_id };
        self.could_be(other.sort) && same(&self.name, &other.name)
    }

    /// An entry of rule data with a built-in id changes that entry, so the id is not its own.
    pub fn is_built_in(&self) -> bool {
        let ids = RuleTables::standard().data.ids_in(&format!("{}s", self.sort.to_lowercase()));
        ids.into_iter().any(|id| same_name(id, &self.name))
    }

    /// Why it cannot be called `name`, whatever else the file holds.
    pub fn check_rename(&self, name: &str) -> Result<(), String> {
        let is_unfit = |it: char| it.is_whitespace() || is_control(it) || ".#".contains(it);
        let is_a_space =
            self.could_be("place") && (Space::named(name).is_some() || name.contains([':', '+']));
        if self.is_built_in() || (Self { name: name.to_owned(), ..self.clone() }).is_built_in() {
            Err("a built-in id can be neither changed nor taken".to_owned())
        } else if name.is_empty()
            || name.contains(is_unfit)
            || name.chars().nth(LONGEST_NAME).is_some()
        {
            Err("an id is one word, with no `.` or `#`".to_owned())
        } else if is_a_space {
            Err("a place's id cannot look like a space".to_owned())
        } else {
            Ok(())
        }
    }

    /// The value to write in its place, were it called `name`. A bare word stays bare if it can.
    pub fn renamed(&self, text: &str, name: &str) -> String {
        let is_a_word = name.starts_with(char::is_alphabetic)
            && name.chars().all(|it| it.is_alphanumeric() || it == '_');
        match text[self.span.clone()] == self.name && is_a_word {
            true => name.to_owned(),
            false => super::in_quotes(&format!("{name}{}", self.suffix)),
        }
    }
}

impl Record {
    /// What the id of one of these names.
    pub fn sort(&self) -> &'static str {
        match self.name {
            "a zone" | "an entry of the legend" => "place",
            "a sequel" => "flag",
            name => name.strip_prefix("a ").unwrap_or(name),
        }
    }
}

impl Kind {
    /// The fields that a value has, if it is written with this name before its parentheses.
    pub fn record(self, name: &str) -> Option<&'static Record> {
        match self {
            Self::Record(record) => Some(record),
            Self::Forms(_, forms) => forms.iter().find(|form| same_name(form.name, name)),
            _ => None,
        }
    }

    /// What each item is, if this may be a list.
    pub fn each(self) -> Option<Self> {
        match self {
            Self::List(&item, _) | Self::Several(&item, _) | Self::Entries(_, &item, _) => {
                Some(item)
            }
            Self::Zone => Some(Self::Space),
            _ => None,
        }
    }

    /// Without what only says that it may be `None`.
    pub fn bare(self) -> Self {
        match self {
            Self::OrNone(&kind) => kind.bare(),
            _ => self,
        }
    }
}

/// In the order of the text.
pub(crate) fn symbols(root: &Node, record: &'static Record) -> Vec<Symbol> {
    let mut found = Vec::new();
    in_record(root, record, &mut found);
    found
}

fn in_record(node: &Node, record: &Record, found: &mut Vec<Symbol>) {
    let mut field = |spec: &FieldSpec, value| in_value(value, spec.kind, record, found);
    match &node.value {
        Value::Record(_, fields) => {
            let known =
                fields.iter().filter_map(|(key, value)| Some((record.field(key.name()?)?, value)));
            known.for_each(|(spec, value)| field(spec, value));
        }
        Value::Tuple(_, values) => {
            record.written_fields().zip(values).for_each(|(spec, it)| field(spec, it))
        }
        // In a legend, a string is short for the first field.
        Value::Text(_) => record.written_fields().take(1).for_each(|spec| field(spec, node)),
        _ => {}
    }
}

fn in_value(node: &Node, kind: Kind, holder: &Record, found: &mut Vec<Symbol>) {
    let mut symbol = |sort, name: &str, is_a_definition| {
        let suffix =
            node.name().and_then(|whole| whole.strip_prefix(name)).unwrap_or_default().to_owned();
        found.push(Symbol {
            sort,
            name: name.to_owned(),
            span: node.span.clone(),
            suffix,
            is_a_definition,
        });
    };
    match (kind.bare(), node.name().filter(|_| !node.is_none()), &node.value) {
        (Kind::Id, Some(name), _) => symbol(holder.sort(), name, true),
        (Kind::Name(names), Some(name), _) if names.noun == "table entry" => {
            symbol(holder.sort(), name, false)
        }
        (Kind::Name(names), Some(name), _) => symbol(names.noun, name, false),
        (Kind::Space, Some(name), _)
            if Space::named(name.trim()).is_none() && !name.contains(':') =>
        {
            symbol("place", PlaceOffset::read(name).marker, false)
        }
        (Kind::Legend(entry), _, Value::Map(entries)) => {
            entries.iter().for_each(|(_, value)| in_record(value, entry, found))
        }
        (kind, ..) => match (kind.each(), node.form_name().and_then(|name| kind.record(name))) {
            (Some(item), _) => node.items().iter().for_each(|it| in_value(it, item, holder, found)),
            (_, Some(record)) => in_record(node, record, found),
            _ => {}
        },
    }
}
