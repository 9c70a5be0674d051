//! What a field may hold, as data that the reader, the editor and the manual can walk.

use std::fmt::Display;

use super::Names;

/// What a value must be, as far as that can be judged without the rest of the level.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Flag,
    /// A whole number from the first to the second.
    Number(i64, i64),
    /// A whole number from 0 to this, which the editor offers in a menu.
    SmallNumber(i64),
    /// A whole number whose range depends on other fields.
    AnyNumber,
    /// The id that a thing is given. [`Self::Name`] refers to one.
    Id,
    /// One line of at most this many characters.
    Text(usize),
    /// Text that may be written over several lines, and is read as one paragraph.
    Prose(usize),
    /// Any string at all. Messages call it by these words.
    AnyText(&'static str),
    /// A map character.
    Character,
    /// Map characters, in one string.
    Characters,
    /// A variant of an enum, and what messages call it.
    Choice(Option<&'static str>, &'static dyn Choices),
    /// The id of something.
    Name(Names),
    /// Any short text, though the editor offers these names.
    Suggested(Names),
    /// The same, or `None` to take away what would be inherited.
    OrNone(&'static Kind),
    Space,
    /// A space, a rectangle or a named place, or a list of those.
    Zone,
    /// The rows of the map, or of its heights.
    Rows,
    /// A list of at most this many.
    List(&'static Kind, usize),
    /// The same, but a single item needs no brackets.
    Several(&'static Kind, usize),
    /// A list whose items each have a form of their own in the editor.
    Entries(EntryKind, &'static Kind, usize),
    Record(&'static Record),
    /// Fields that are written among those of the record that holds them.
    Group(&'static Record),
    /// One of several records that are written `Name(…)`, and what messages call it.
    Forms(&'static str, &'static [Record]),
    /// Fields in braces.
    Table(&'static Record),
    /// Map characters and what they stand for, in braces.
    Legend(&'static Record),
    /// A value that is read later, by itself.
    Unread,
}

/// A sort of thing that has a form of its own in the editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EntryKind {
    Side,
    Objective,
    Unit,
    Zone,
    Clock,
    Trigger,
    Flag,
    Counter,
    Bonus,
    /// An entry of the legend.
    Terrain,
    /// An entry of one of the tables in `rules`.
    Rule,
    Loot,
    Weapon,
    Mount,
    Prop,
    Surface,
}

pub(crate) struct Record {
    /// What messages call it. A form goes by the name that is written.
    pub name: &'static str,
    pub doc: &'static str,
    pub fields: &'static [FieldSpec],
}

#[derive(Clone, Copy)]
pub(crate) struct FieldSpec {
    pub name: &'static str,
    pub doc: &'static str,
    pub kind: Kind,
    pub is_required: bool,
    /// What messages call its value, if not by the field's name.
    pub noun: Option<&'static str>,
    /// Whether `check` reports a list that is too long, because other fields bear on its limit.
    pub is_counted_later: bool,
}

pub(crate) trait Choices: Sync {
    fn names(&self) -> Vec<String>;
}

impl<T: Display + Sync, const N: usize> Choices for [T; N] {
    fn names(&self) -> Vec<String> {
        self.iter().map(T::to_string).collect()
    }
}

pub(super) const fn optional(kind: Kind) -> FieldSpec {
    FieldSpec { name: "", doc: "", kind, is_required: false, noun: None, is_counted_later: false }
}

pub(super) const fn required(kind: Kind) -> FieldSpec {
    FieldSpec { is_required: true, ..optional(kind) }
}

pub(super) const fn group(record: &'static Record) -> FieldSpec {
    optional(Kind::Group(record))
}

pub(super) const fn choice(all: &'static dyn Choices) -> Kind {
    Kind::Choice(None, all)
}

pub(super) const fn choice_of(noun: &'static str, all: &'static dyn Choices) -> Kind {
    Kind::Choice(Some(noun), all)
}

impl FieldSpec {
    /// A whole file, or another value that is no field.
    pub const fn root(kind: Kind) -> Self {
        required(kind)
    }

    pub const fn called(self, noun: &'static str) -> Self {
        Self { noun: Some(noun), ..self }
    }

    pub(super) const fn counted_later(self) -> Self {
        Self { is_counted_later: true, ..self }
    }

    pub fn noun(&self) -> String {
        self.noun.map_or_else(|| format!("`{}`", self.name), str::to_owned)
    }
}

impl Record {
    /// The fields as they are written, with those of each group in its place.
    pub fn written_fields(&self) -> impl Iterator<Item = &'static FieldSpec> + Clone + use<> {
        self.fields.iter().flat_map(|field| match field.kind {
            Kind::Group(group) => group.fields,
            _ => std::slice::from_ref(field),
        })
    }

    pub fn field(&self, name: &str) -> Option<&'static FieldSpec> {
        self.written_fields().find(|field| field.name == name)
    }
}
