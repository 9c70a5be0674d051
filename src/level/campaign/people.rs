//! Checking a campaign's people.

use super::{Gear, Person};
use crate::level::check::{Taken, name_or_id, prelude::*};

impl Reader<'_> {
    pub(super) fn person(&mut self, row: &PersonFormat, taken: &mut Taken) -> Option<Person> {
        let id = self.fresh_id(&row.id, "person", taken, "two people have the id");
        Some(Person {
            kit: self.kit_of(row),
            name: name_or_id(&row.name, &row.id),
            about: row.about.or_empty(),
            epitaph: row.epitaph.or_empty(),
            is_a_volunteer: row.volunteer.or(false),
            must_live: row.must_live.or(false),
            learns: self.techniques(&row.learns, &[]),
            id: id?.to_owned(),
            format: row.clone(),
        })
    }

    fn kit_of(&mut self, row: &PersonFormat) -> Kit {
        let profile = self.profile(&row.profile).unwrap_or_default();
        self.kit(&row.kit, &profile.kit)
    }

    /// The kits of these people, who have been checked once already, by a level's own rule data.
    pub(super) fn kits_under(&mut self, level: &Level, people: &[Person]) -> Vec<Kit> {
        let usual = std::mem::replace(&mut self.data, Arc::clone(&level.data));
        let noted = self.problems.len();
        let kits = people.iter().map(|person| self.kit_of(&person.format)).collect();
        self.problems.truncate(noted);
        self.data = usual;
        kits
    }

    pub(super) fn speaker(&mut self, row: &SpeakerFormat) -> (String, Kit) {
        let usual = self.profile(&row.profile).unwrap_or_default().kit;
        (row.name.or_empty(), Kit { face: self.face(&row.face, &usual.face), ..usual })
    }

    pub(super) fn stores(&mut self, listed: &Field<List<String>>) -> Vec<Gear> {
        let data = Arc::clone(&self.data);
        listed.items().iter().filter_map(|id| self.one_of(id, "gear", Gear::all(&data))).collect()
    }
}
