//! The fields that name spaces: reading them, drawing in them, and following the map when it moves.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Blank, Block, Manuscript, Outcome, Row, Sort, Trail, ground::at, schema::Kind, trail::items,
};
use crate::{
    level::{Value, in_quotes, rectangles},
    rules::Space,
};

impl Manuscript {
    /// Every written field within `entry` that names spaces.
    pub fn places_in(&self, entry: &Trail) -> Vec<Trail> {
        let places = self.everything().into_iter().filter(|(.., kind)| kind.is_a_place());
        places.map(|(trail, ..)| trail).filter(|trail| trail.is_within(entry)).collect()
    }

    /// The first field within `holder` that needs spaces, and has none yet.
    pub fn unplaced(&self, holder: &Trail) -> Option<Trail> {
        let mut rows = self.form(&self.entry_of(holder)).into_iter();
        let lacks =
            |row: &Row| row.blank == Blank::Place && !row.is_optional && !self.has(&row.trail);
        rows.find(|row| row.trail.is_within(holder) && lacks(row)).map(|row| row.trail)
    }

    /// The name of each marker and zone that `space` is in.
    pub fn places_around(&self, space: Space) -> impl Iterator<Item = String> {
        self.stand_in()
            .places()
            .filter(move |(_, zone)| zone.contains(space))
            .map(|(id, _)| id.clone())
    }

    /// The markers that the legend has, drawn or not.
    pub fn marker_symbols(&self) -> impl Iterator<Item = char> {
        self.stand_in().marker_symbols()
    }

    /// Each character of the map that is only a marker.
    pub fn markers(&self) -> BTreeMap<Space, char> {
        let grid = self.grid("map");
        let symbols = self.map().spaces().filter_map(|space| Some((space, at(&grid, space)?)));
        symbols.filter(|&(_, symbol)| self.stand_in().under(symbol).is_some()).collect()
    }

    /// Whether a field takes any number of spaces, in no order.
    pub fn takes_a_zone(&self, trail: &Trail) -> bool {
        matches!(self.follow(trail), Some((_, Kind::Zone)))
    }

    pub fn spaces_at(&self, trail: &Trail) -> BTreeSet<Space> {
        let is_a_place = self.follow(trail).is_some_and(|(_, kind)| kind.is_a_place());
        let names = self.names_at(trail).into_iter().filter(|_| is_a_place);
        names.flat_map(|name| self.spaces_called(name)).collect()
    }

    pub(super) fn names_at(&self, trail: &Trail) -> Vec<&str> {
        items(self.find(trail)).iter().filter_map(|node| node.name()).collect()
    }

    fn spaces_called(&self, name: &str) -> Vec<Space> {
        let on_the_map = Block::named(name).and_then(|block| block.cropped(self.map()));
        let named = self.stand_in().place(name).into_iter().flat_map(|zone| zone.spaces());
        on_the_map.into_iter().flat_map(Block::spaces).chain(named).collect()
    }

    /// Makes a zone just these spaces. It keeps each name that is still wholly in it.
    pub(super) fn set_zone(&mut self, trail: &Trail, spaces: &BTreeSet<Space>) -> Outcome {
        if self.spaces_at(trail) == *spaces {
            return Ok(());
        }
        let (mut names, mut left) = (Vec::new(), spaces.clone());
        for name in self.names_at(trail) {
            let own = self.spaces_called(name);
            if own.iter().all(|space| spaces.contains(space)) {
                own.iter().for_each(|space| _ = left.remove(space));
                names.push(name.to_owned());
            }
        }
        names.extend(rectangles(left));
        self.set_names(trail, &names)
    }

    pub(super) fn set_names(&mut self, trail: &Trail, names: &[String]) -> Outcome {
        let is_a_list = self.find(trail).is_some_and(|node| matches!(node.value, Value::List(_)))
            || matches!(trail.name(), "smoke" | "route");
        match &names.iter().map(|name| in_quotes(name)).collect::<Vec<_>>()[..] {
            [] => self.remove(trail),
            [one] if !is_a_list => self.set(trail, one),
            all => self.set(trail, &format!("[{}]", all.join(", "))),
        }
    }

    pub(super) fn set_space(&mut self, trail: &Trail, space: Space) -> Outcome {
        self.set(trail, &in_quotes(&space.to_string()))
    }

    /// Gives a field one space, or adds it to a route.
    pub fn pick(&mut self, trail: &Trail, space: Space) -> Outcome {
        let entry = self.entry_of(trail);
        match self.follow(trail) {
            Some((_, Kind::Route)) => self.push(trail, &in_quotes(&space.to_string())).map(drop),
            _ if *trail == entry.field("at") => self.shift(&entry, space),
            _ => self.set_space(trail, space),
        }
    }

    /// Moves each space and rectangle that is spelt out. What is left with no place is removed.
    pub(super) fn relocate(&mut self, to: impl Fn(Block) -> Option<Block>) -> Outcome {
        let (mut splices, mut lost) = (Vec::new(), Vec::new());
        for place in self.places_in(&Trail::default()) {
            for (index, node) in items(self.find(&place)).iter().enumerate() {
                let Some(block) = node.name().and_then(Block::named) else { continue };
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
            match is_its_all && self.sort_of(&entry) != Some(Sort::Clock) {
                true => self.remove(&entry)?,
                false => self.remove(&place.item(index))?,
            }
        }
        Ok(())
    }
}
