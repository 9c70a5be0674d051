//! Checking a campaign's story: its scenes, and what follows from each battle and choice.

use super::{Consequences, Days, Fact, Flag, Person, PersonId, Requirement, Scene, SceneLine};
use crate::{
    level::{
        format::{Field, LineFormat, List, RequirementFormat, SequelFormat},
        read::Reader,
    },
    notation::same_id,
};

/// What the story can name.
pub(super) struct StoryNames<'a> {
    pub people: &'a [Person],
    pub founders: usize,
    pub flags: Vec<&'a str>,
    pub battles: Vec<&'a str>,
}

impl StoryNames<'_> {
    fn people(&self) -> Vec<&str> {
        self.people.iter().map(|person| person.id.as_str()).collect()
    }
}

impl Reader<'_> {
    pub(super) fn scene(&mut self, lines: &Field<List<LineFormat>>, names: &StoryNames) -> Scene {
        let line = |row: &LineFormat| {
            if row.by.is_given {
                self.forbid(&row.name, "a line has one speaker", "keep `by` or `name`");
            }
            SceneLine {
                by: self.place_among(&row.by, "person", &names.people()).map(PersonId),
                name: row.name.value.clone(),
                text: row.text.or_empty(),
                requirement: self.requirement(&row.requirement, names),
            }
        };
        lines.values().map(line).collect()
    }

    pub(super) fn requirement(
        &mut self,
        row: &RequirementFormat,
        names: &StoryNames,
    ) -> Requirement {
        let ids = [names.people(), names.flags.clone()].concat();
        let [when, unless] = [&row.when, &row.unless].map(|facts| {
            self.each_of(facts, |reader, id| {
                let place = reader.place_among(id, "person or flag", &ids)?;
                let flag = place.checked_sub(names.people.len()).map(Flag);
                Some(flag.map_or(Fact::Present(PersonId(place)), Fact::Set))
            })
        });
        Requirement { when, unless }
    }

    /// What follows the battle at `place`.
    pub(super) fn sequel(
        &mut self,
        row: &SequelFormat,
        place: usize,
        names: &StoryNames,
    ) -> Consequences {
        let people = names.people();
        Consequences {
            text: String::new(),
            scene: self.scene(&row.scene, names),
            days: Days(row.days.or(0)),
            joins: self.each_of(&row.joins, |reader, id| {
                let recruit = reader.place_among(id, "recruit", &people[names.founders..])?;
                Some(PersonId(names.founders + recruit))
            }),
            gains: self.stores(&row.gains),
            sets: self.each_of(&row.sets, |reader, flag| match flag.text()? {
                id if people.iter().any(|person| same_id(person, id)) => {
                    reader.fault(flag, "a person has this id", "give the flag its own")
                }
                _ => reader.place_among(flag, "flag", &names.flags).map(Flag),
            }),
            next: self.later_battle(&row.next, place, names),
        }
    }

    /// Only a later one will do, so that every campaign ends.
    pub(super) fn later_battle(
        &mut self,
        id: &Field<String>,
        place: usize,
        names: &StoryNames,
    ) -> Option<usize> {
        match self.place_among(id, "battle", &names.battles)? {
            next if next > place => Some(next),
            _ => self.fault(id, "this battle is not a later one", "a campaign cannot go back"),
        }
    }

    /// Like [`Self::several`], for a list that may be empty.
    fn each_of<T: PartialEq>(
        &mut self,
        list: &Field<List<String>>,
        read: impl FnMut(&mut Self, &Field<String>) -> Option<T>,
    ) -> Vec<T> {
        list.items().first().and_then(|_| self.several(list, read)).unwrap_or_default()
    }
}
