//! The parts of a level that each have a form: listing them, adding one, and finding a fault's.

use super::{
    EditError, EditResult, EntryKind, LevelDocument, NodePath,
    inputs::Input,
    node_path::{PathStep, items},
};
use crate::{
    level::{Value, in_quotes},
    notation::same_id,
    rules::Space,
    text::is_control,
};

impl EntryKind {
    /// The rest are placed on the map.
    pub fn is_added_by_form(self) -> bool {
        matches!(
            self,
            Self::Objective
                | Self::Zone
                | Self::Clock
                | Self::Trigger
                | Self::Flag
                | Self::Counter
                | Self::Bonus
                | Self::Terrain
                | Self::Rule
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub node_path: NodePath,
    pub sort: EntryKind,
}

impl LevelDocument {
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |(node_path, ..): (NodePath, _, _)| {
            Some(Entry { sort: self.sort_of(&node_path)?, node_path })
        };
        self.everything().into_iter().filter_map(entry).collect()
    }

    pub fn entries_in(&self, list: &NodePath) -> impl Iterator<Item = NodePath> {
        (0..self.count(list)).map(|index| list.item(index))
    }

    pub fn sort_of(&self, entry: &NodePath) -> Option<EntryKind> {
        match self.follow(&entry.parent()?)?.1.input() {
            Input::Entries(sort) => Some(sort),
            _ => None,
        }
    }

    /// The entry that holds a value, or else the level.
    pub fn entry_of(&self, node_path: &NodePath) -> NodePath {
        let mut holders = std::iter::successors(Some(node_path.clone()), NodePath::parent);
        holders.find(|holder| self.sort_of(holder).is_some()).unwrap_or_default()
    }

    /// A few words that tell an entry from the others of its list.
    pub fn title(&self, entry: &NodePath) -> String {
        let field = |name| self.name_at(&entry.field(name));
        let gist = ["when", "objective"].into_iter().find_map(|it| self.find(&entry.field(it)));
        let written = gist.or(self.find(entry));
        let title = field("name").or(field("id")).or(field("kind")).or(field("marks"));
        let symbol = self.symbol_of(entry).map(|symbol| format!("{symbol} ")).unwrap_or_default();
        let title = title.or(written.map(|node| self.written(node))).unwrap_or_default();
        let letters = symbol.chars().chain(title.chars().filter(|&it| it != '"')).take(100);
        let line: String = letters.map(|it| if is_control(it) { ' ' } else { it }).collect();
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The character that an entry of the legend is for, as it is written.
    fn symbol_of(&self, entry: &NodePath) -> Option<&str> {
        let (legend, PathStep::Item(index)) = entry.split()? else { return None };
        let Value::Map(entries) = &self.find(&legend)?.value else { return None };
        Some(self.written(&entries.get(index)?.0))
    }

    /// A letter that neither the map nor any legend has.
    fn fresh_symbol(&self) -> Option<char> {
        let (drawn, terrain) = (self.grid("map").concat(), &self.level().data.terrain);
        ('A'..='Z').chain('a'..='z').find(|&letter| {
            !drawn.contains(&letter)
                && terrain.iter().all(|it| it.symbol != letter)
                && self.marker_symbols().all(|it| it != letter)
        })
    }

    /// Adds an entry that has no place on the map, for the designer to fill in.
    pub fn add_entry(&mut self, list: &NodePath) -> EditResult<NodePath> {
        let id = |stem| in_quotes(&self.fresh_id(stem));
        let ron = match self.sort_of(&list.item(0)) {
            Some(EntryKind::Zone) => format!("(id: {})", id("zone")),
            Some(EntryKind::Clock) => format!("(id: {}, segments: 4)", id("clock")),
            Some(EntryKind::Trigger) => r#"(when: Round(1), then: [Story("…")])"#.to_owned(),
            Some(EntryKind::Objective) => "Rout".to_owned(),
            Some(EntryKind::Flag) => format!("(id: {})", id("flag")),
            Some(EntryKind::Counter) => format!("(id: {})", id("counter")),
            Some(EntryKind::Bonus) => "(objective: Rout)".to_owned(),
            Some(EntryKind::Terrain) => {
                let symbol = self.fresh_symbol().ok_or(EditError::Astray)?;
                format!("'{symbol}': (like: '.', name: {})", id("terrain"))
            }
            Some(EntryKind::Rule) => {
                let like = self.level().data.ids_in(list.name()).first().map(|it| in_quotes(it));
                let stem = format!("new_{}", list.name().trim_end_matches('s'));
                let id = in_quotes(&self.fresh_id(&stem));
                format!("(id: {id}, like: {})", like.ok_or(EditError::Astray)?)
            }
            _ => return Err(EditError::Astray),
        };
        self.push(list, &ron)
    }

    /// `id` if nothing has it, or else the same with the first number that is free.
    pub(super) fn fresh_id(&self, id: &str) -> String {
        let entries = self.entries();
        let taken: Vec<_> =
            entries.iter().filter_map(|entry| self.name_at(&entry.node_path.field("id"))).collect();
        let is_free = |id: &String| {
            !taken.iter().any(|other| same_id(id, other))
                && self.partial_level().place(id).is_none()
        };
        let numbered = id.rsplit_once('_').filter(|(_, number)| number.parse::<u16>().is_ok());
        let stem = numbered.map_or(id, |(stem, _)| stem);
        let others = (2_usize..).map(|number| format!("{stem}_{number}"));
        [id.to_owned()].into_iter().chain(others).find(is_free).unwrap_or_default()
    }

    /// The innermost value that is written at `offset`, and where on the map that is, if anywhere.
    pub fn place_of(&self, offset: usize) -> (NodePath, Option<Space>) {
        let mut around = self.everything().into_iter().rev();
        let Some((node_path, node, kind)) = around.find(|(_, node, _)| node.span.contains(&offset))
        else {
            return Default::default();
        };
        let space = match kind.input() {
            Input::Rows => items(Some(node)).iter().zip(0..=u8::MAX).find_map(|(line, row)| {
                let is_here = line.span.contains(&offset) && matches!(line.value, Value::Text(_));
                let before = self.text().get(line.span.start..offset).filter(|_| is_here)?;
                let column = before.chars().count().saturating_sub(1);
                Some(Space { row, column: u8::try_from(column).ok()? })
            }),
            _ => {
                self.spaces_at(&node_path).first().copied().filter(|_| kind.input() != Input::Space)
            }
        };
        let space = space.or_else(|| self.space_of(&self.entry_of(&node_path)));
        (node_path, space.filter(|&space| self.level().board().contains(space)))
    }

    /// Where an entry stands, or else the first space that it names.
    pub fn space_of(&self, entry: &NodePath) -> Option<Space> {
        let stands = self.partial_level().spaces.get(&self.find(entry)?.span.start).copied();
        let named = || self.places_in(entry).iter().find_map(|at| self.spaces_at(at).pop_first());
        stands.or_else(named).filter(|_| *entry != NodePath::default())
    }
}
