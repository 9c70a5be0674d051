//! Checking a campaign's story: its scenes, and what follows from each battle and choice.

use super::{Consequences, Days, Fact, Flag, Person, PersonId, Scene, SceneLine};
use crate::{
    level::{
        format::{ConditionFormat, Field, LineFormat, List, RequirementFormat, SequelFormat},
        read::Reader,
    },
    notation::same_id,
    rules::Requirement,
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
    ) -> Requirement<Fact> {
        let ids = [names.people(), names.flags.clone()].concat();
        let [when, unless] = [&row.when, &row.unless].map(|facts| {
            self.each_of(facts, |reader, id| {
                let place = reader.place_among(id, "person or flag", &ids)?;
                let flag = place.checked_sub(names.people.len()).map(Flag);
                Some(flag.map_or(Fact::Present(PersonId(place)), Fact::Set))
            })
        });
        let [when, unless] =
            [when, unless].map(|facts| facts.into_iter().map(Requirement::Is).collect());
        let only_if = self.conditions(&row.only_if, &mut |reader, field| match field.get()? {
            ConditionFormat::Flag { flag } => {
                reader.place_among(flag, "flag", &names.flags).map(|it| Fact::Set(Flag(it)))
            }
            ConditionFormat::Able { unit } => reader
                .place_among(unit, "person", &names.people())
                .map(|it| Fact::Present(PersonId(it))),
            _ => reader.fault(
                field,
                "only a battle can test this",
                "have its level set a shared flag",
            ),
        });
        Requirement::All(vec![
            Requirement::All(when),
            Requirement::Not(unless),
            Requirement::All(only_if),
        ])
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
            joins: self.recruits(&row.joins, names),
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

    pub(super) fn recruits(
        &mut self,
        ids: &Field<List<String>>,
        names: &StoryNames,
    ) -> Vec<PersonId> {
        self.each_of(ids, |reader, id| {
            let recruit = reader.place_among(id, "recruit", &names.people()[names.founders..])?;
            Some(PersonId(names.founders + recruit))
        })
    }

    pub(super) fn heroes(
        &mut self,
        ids: &Field<List<String>>,
        names: &StoryNames,
    ) -> Vec<PersonId> {
        self.each_of(ids, |reader, id| match reader.place_among(id, "person", &names.people())? {
            hero if names.people[hero].must_live => Some(PersonId(hero)),
            _ => reader.fault(
                id,
                "one who must go might be dead by then",
                "give the person `must_live: true`",
            ),
        })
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
