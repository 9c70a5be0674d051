//! How the editor takes each kind of value in, and what its menus offer.

use std::collections::BTreeSet;

use super::{EntryKind, LevelDocument};
use crate::{
    level::{
        Node,
        format::{FieldSpec, Kind, NameSource, Names, to_ron},
        in_quotes,
    },
    notation,
    rules::{LANYARD, REFRESHMENTS, SHIELD},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Input {
    Text,
    Prose,
    Number,
    Ron,
    /// The map's, or the heights'.
    Rows,
    /// One choice from a menu.
    One,
    Many,
    Space,
    Zone,
    /// Spaces in order.
    Route,
    /// Fields in parentheses or braces.
    Fields,
    /// One of several things that are written `Name(…)`.
    Form,
    Forms,
    Entries(EntryKind),
}

impl Kind {
    pub(super) fn input(self) -> Input {
        match self {
            Self::Id | Self::Text(_) | Self::AnyText(_) | Self::Characters => Input::Text,
            Self::Prose(_) => Input::Prose,
            Self::Number(..) | Self::AnyNumber => Input::Number,
            Self::Unread => Input::Ron,
            Self::Legend(_) => Input::Entries(EntryKind::Terrain),
            Self::Rows => Input::Rows,
            Self::Flag
            | Self::SmallNumber(_)
            | Self::Character
            | Self::Choice(..)
            | Self::Name(_)
            | Self::Suggested(_)
            | Self::OrNone(_) => Input::One,
            Self::Space => Input::Space,
            Self::Zone => Input::Zone,
            Self::Record(_) | Self::Group(_) | Self::Table(_) => Input::Fields,
            Self::Forms(..) => Input::Form,
            Self::List(item, _) | Self::Several(item, _) => match item {
                Self::Space => Input::Route,
                Self::Forms(..) => Input::Forms,
                _ => Input::Many,
            },
            Self::Entries(sort, ..) => Input::Entries(sort),
        }
    }

    /// The fields that `node` may have, in their usual order.
    pub(super) fn slots(
        self,
        node: Option<&Node>,
    ) -> impl Iterator<Item = &'static FieldSpec> + use<> {
        let record = match self {
            Self::Record(record) | Self::Table(record) => Some(record),
            Self::Forms(_, forms) => {
                let named = |name| notation::find(name, forms.iter().map(|form| (form.name, form)));
                node.and_then(Node::form_name).and_then(named)
            }
            _ => None,
        };
        record.into_iter().flat_map(|record| record.written_fields())
    }

    pub(super) fn item(self) -> Option<Self> {
        match (self, self.input()) {
            (Self::Legend(entry), _) => Some(Self::Record(entry)),
            (Self::Entries(_, &item, _), _)
            | (Self::List(&item, _) | Self::Several(&item, _), Input::Forms) => Some(item),
            (_, Input::Rows | Input::Many | Input::Space | Input::Zone | Input::Route) => {
                Some(Self::Unread)
            }
            _ => None,
        }
    }

    pub(super) fn is_a_place(self) -> bool {
        matches!(self.input(), Input::Space | Input::Zone | Input::Route)
    }
}

impl LevelDocument {
    /// The values that a field can be given, or have added, each as RON.
    pub(super) fn menu(&self, kind: Kind) -> Vec<String> {
        match kind {
            Kind::Flag => [true, false].iter().map(to_ron).collect(),
            Kind::SmallNumber(most) => (0..=most).map(|number| number.to_string()).collect(),
            Kind::Character => {
                self.level().data.terrain.iter().map(|it| to_ron(&it.symbol)).collect()
            }
            Kind::Choice(_, choices) => choices.names(),
            Kind::Name(Names { source: NameSource::Files, .. }) => {
                self.source.neighbours.factions().iter().map(|name| in_quotes(name)).collect()
            }
            Kind::Name(names) | Kind::Suggested(names) => {
                self.names(names).into_iter().map(in_quotes).collect()
            }
            Kind::OrNone(&kind) => [self.menu(kind), vec!["None".to_owned()]].concat(),
            Kind::List(&item, _) | Kind::Several(&item, _) => self.menu(item),
            _ => Vec::new(),
        }
    }

    fn names(&self, names: Names) -> Vec<&str> {
        let (data, entries) = (&self.level().data, self.entries());
        let fields = |sorts: &[EntryKind], list: Option<&str>, field| -> Vec<_> {
            let listed =
                sorts.iter().flat_map(|&sort| entries.iter().filter(move |it| it.sort == sort));
            let listed = listed.filter(|it| list.is_none_or(|list| it.node_path.name() == list));
            listed.filter_map(|entry| self.name_at(&entry.node_path.field(field))).collect()
        };
        match names.source {
            NameSource::BuiltIn(known) | NameSource::Rules(known) => known(data),
            NameSource::Entries(sorts) => fields(sorts, None, "id"),
            NameSource::Reinforcements => fields(&[EntryKind::Unit], Some("reinforcements"), "id"),
            NameSource::Winners => [fields(&[EntryKind::Side], None, "id"), vec!["draw"]].concat(),
            // Those that a profile has, a clock asks for, or a module reads.
            NameSource::Items => {
                let issued = data.profiles.iter().flat_map(|it| &it.kit.items).map(String::as_str);
                let asked = fields(&[EntryKind::Clock], None, "item");
                let all = issued.chain(asked).chain([SHIELD, REFRESHMENTS, LANYARD]);
                BTreeSet::from_iter(all).into_iter().collect()
            }
            NameSource::Files | NameSource::Unlisted => Vec::new(),
        }
    }
}
