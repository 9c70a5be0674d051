//! Reading a campaign's people.

use std::sync::Arc;

use super::Person;
use crate::{
    level::{
        ids::Taken,
        reader::{Reader, StructReader},
        tree::Node,
    },
    rules::{Kit, Level, WeaponKind},
};

pub(super) const MOST_PEOPLE: usize = 64;
const MOST_STORED: usize = 64;

/// Those from `name` on never change, and go into each battle as they are written.
const FIELDS: &[&str] = &[
    "id",
    "about",
    "epitaph",
    "volunteer",
    "skills",
    "weapons",
    "techniques",
    "items",
    "name",
    "profile",
    "armour",
    "mount",
    "workings",
    "activations",
    "threshold",
    "value",
    "options",
    "size",
    "flyer",
];

impl Reader<'_> {
    pub(super) fn person(&mut self, node: &Node, taken: &mut Taken) -> Option<Person> {
        let row = self.record(node, "a person", FIELDS)?;
        let id = self.fresh_id(row, "person", taken, "two people have the id");
        let profile = self.profile(row).unwrap_or_default();
        let lasting = FIELDS.iter().skip_while(|&&field| field != "name").filter_map(|&field| {
            Some(format!("{field}: {}, ", &self.source.text[row.given(field)?.span.clone()]))
        });
        Some(Person {
            lasting: lasting.collect(),
            kit: self.kit(row, &profile.kit),
            name: self.name(row, id),
            about: self.words(row, "about"),
            epitaph: self.words(row, "epitaph"),
            is_a_volunteer: self.flag_or(row, "volunteer", false),
            id: id?.to_owned(),
        })
    }

    /// The kits of these people, who have been read once already, by a level's own rule data.
    pub(super) fn kits_under(&mut self, level: &Level, people: &[&Node]) -> Vec<Kit> {
        let usual = std::mem::replace(&mut self.data, Arc::clone(&level.data));
        let noted = self.problems.len();
        let kit = |node: &&Node| {
            let row = self.record(node, "a person", FIELDS)?;
            let profile = self.profile(row).unwrap_or_default();
            Some(self.kit(row, &profile.kit))
        };
        let kits = people.iter().filter_map(kit).collect();
        self.problems.truncate(noted);
        self.data = usual;
        kits
    }

    pub(super) fn stores(&mut self, row: StructReader, field: &str) -> Vec<WeaponKind> {
        self.items(row, field, MOST_STORED).iter().filter_map(|node| self.weapon(node)).collect()
    }
}
