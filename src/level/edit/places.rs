//! The fields that name spaces: reading them, drawing in them, and following the map when it moves.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Blank, EditResult, EntryKind, FormRow, LevelDocument, NodePath, SpaceBlock, ground::at,
    inputs::Input, node_path::items,
};
use crate::{
    level::{Value, in_quotes, rectangles},
    rules::Space,
};

impl LevelDocument {
    /// Every written field within `entry` that names spaces.
    pub fn places_in(&self, entry: &NodePath) -> Vec<NodePath> {
        let places = self.everything().into_iter().filter(|(.., kind)| kind.is_a_place());
        places
            .map(|(node_path, ..)| node_path)
            .filter(|node_path| node_path.is_within(entry))
            .collect()
    }

    /// The first field within `holder` that needs spaces, and has none yet.
    pub fn unplaced(&self, holder: &NodePath) -> Option<NodePath> {
        let mut rows = self.form(&self.entry_of(holder)).into_iter();
        let lacks = |row: &FormRow| {
            row.blank == Blank::Place && !row.is_optional && !self.has(&row.node_path)
        };
        rows.find(|row| row.node_path.is_within(holder) && lacks(row)).map(|row| row.node_path)
    }

    /// The name of each marker and zone that `space` is in.
    pub fn places_around(&self, space: Space) -> impl Iterator<Item = String> {
        self.partial_level()
            .places()
            .filter(move |(_, zone)| zone.contains(space))
            .map(|(id, _)| id.clone())
    }

    /// The markers that the legend has, drawn or not.
    pub fn marker_symbols(&self) -> impl Iterator<Item = char> {
        self.partial_level().marker_symbols()
    }

    /// Each character of the map that is only a marker.
    pub fn markers(&self) -> BTreeMap<Space, char> {
        let grid = self.grid("map");
        let symbols = self.map().spaces().filter_map(|space| Some((space, at(&grid, space)?)));
        symbols.filter(|&(_, symbol)| self.partial_level().under(symbol).is_some()).collect()
    }

    /// The id of each zone at its first space, and of each patrol at its numbered points.
    pub fn labels(&self) -> BTreeMap<Space, String> {
        let mut labels = BTreeMap::<_, Vec<_>>::new();
        for field in self.places_in(&NodePath::default()) {
            let entry = self.entry_of(&field);
            let id = self.name_at(&entry.field("id")).unwrap_or_default();
            if self.sort_of(&entry) == Some(EntryKind::Zone) {
                let first = self.spaces_at(&field).pop_first();
                first.into_iter().for_each(|it| labels.entry(it).or_default().push(id.to_owned()));
            } else if self.input_at(&field) == Some(Input::Route) {
                let points = self.names_at(&field).into_iter();
                for (space, number) in points.filter_map(|it| self.spaces_called(it).pop()).zip(1..)
                {
                    labels.entry(space).or_default().push(format!("{id} {number}"));
                }
            }
        }
        labels.into_iter().map(|(space, words)| (space, words.join(", "))).collect()
    }

    /// Whether a field takes any number of spaces, in no order.
    pub fn takes_a_zone(&self, node_path: &NodePath) -> bool {
        self.input_at(node_path) == Some(Input::Zone)
    }

    pub fn spaces_at(&self, node_path: &NodePath) -> BTreeSet<Space> {
        let is_a_place = self.follow(node_path).is_some_and(|(_, kind)| kind.is_a_place());
        let names = self.names_at(node_path).into_iter().filter(|_| is_a_place);
        names.flat_map(|name| self.spaces_called(name)).collect()
    }

    pub(super) fn names_at(&self, node_path: &NodePath) -> Vec<&str> {
        items(self.find(node_path)).iter().filter_map(|node| node.name()).collect()
    }

    fn spaces_called(&self, name: &str) -> Vec<Space> {
        let on_the_map = SpaceBlock::named(name).and_then(|block| block.cropped(self.map()));
        let named = self.partial_level().place(name).into_iter().flat_map(|zone| zone.spaces());
        on_the_map.into_iter().flat_map(SpaceBlock::spaces).chain(named).collect()
    }

    /// Makes a zone just these spaces. It keeps each name that is still wholly in it.
    pub(super) fn set_zone(
        &mut self,
        node_path: &NodePath,
        spaces: &BTreeSet<Space>,
    ) -> EditResult {
        if self.spaces_at(node_path) == *spaces {
            return Ok(());
        }
        let (mut names, mut left) = (Vec::new(), spaces.clone());
        for name in self.names_at(node_path) {
            let own = self.spaces_called(name);
            if own.iter().all(|space| spaces.contains(space)) {
                own.iter().for_each(|space| _ = left.remove(space));
                names.push(name.to_owned());
            }
        }
        names.extend(rectangles(left));
        self.set_names(node_path, &names)
    }

    pub(super) fn set_names(&mut self, node_path: &NodePath, names: &[String]) -> EditResult {
        let is_a_list =
            self.find(node_path).is_some_and(|node| matches!(node.value, Value::List(_)))
                || matches!(node_path.name(), "smoke" | "route");
        match &names.iter().map(|name| in_quotes(name)).collect::<Vec<_>>()[..] {
            [] => self.remove(node_path),
            [one] if !is_a_list => self.set(node_path, one),
            all => self.set(node_path, &format!("[{}]", all.join(", "))),
        }
    }

    pub(super) fn set_space(&mut self, node_path: &NodePath, space: Space) -> EditResult {
        self.set(node_path, &in_quotes(&space.to_string()))
    }

    /// Gives a field one space, or adds it to a route.
    pub fn pick(&mut self, node_path: &NodePath, space: Space) -> EditResult {
        let entry = self.entry_of(node_path);
        match self.input_at(node_path) {
            Some(Input::Route) => self.push(node_path, &in_quotes(&space.to_string())).map(drop),
            _ if *node_path == entry.field("at") => self.shift(&entry, space),
            _ => self.set_space(node_path, space),
        }
    }

    /// Moves each space and rectangle that is spelt out. What is left with no place is removed.
    pub(super) fn relocate(&mut self, to: impl Fn(SpaceBlock) -> Option<SpaceBlock>) -> EditResult {
        let (mut splices, mut lost) = (Vec::new(), Vec::new());
        for place in self.places_in(&NodePath::default()) {
            for (index, node) in items(self.find(&place)).iter().enumerate() {
                let Some(block) = node.name().and_then(SpaceBlock::named) else { continue };
                match to(block) {
                    Some(same) if same == block => {}
                    Some(new) => splices.push((node.span.clone(), in_quotes(&new.to_string()))),
                    None => lost.push((place.clone(), index)),
                }
            }
        }
        self.splice(splices)?;
        for (place, index) in lost.into_iter().rev() {
            let entry = self.entry_of(&place);
            let is_its_all = place == entry.field("at") && self.count(&place) == 1;
            match is_its_all && self.sort_of(&entry) != Some(EntryKind::Clock) {
                true => self.remove(&entry)?,
                false => self.remove(&place.item(index))?,
            }
        }
        Ok(())
    }
}
