//! Reading a campaign's story: its scenes, and what follows from each battle and choice.

use super::{
    Consequences, Days, Fact, Flag, Person, PersonId, Requirement, Scene, SceneLine,
    reading::MOST_DAYS,
};
use crate::{
    level::{
        reader::{Reader, StructReader},
        tree::Node,
        units::LONGEST_NAME,
    },
    notation::same_id,
};

const MOST_LINES: usize = 32;
const LONGEST_TEXT: usize = 500;

/// Only a choice has the last.
const SEQUEL: &[&str] = &["scene", "days", "joins", "gains", "sets", "next", "text"];

/// What the story can name.
pub(super) struct Names<'a> {
    pub people: &'a [Person],
    pub founders: usize,
    pub flags: Vec<&'a str>,
    pub battles: Vec<&'a str>,
}

impl Names<'_> {
    fn people(&self) -> Vec<&str> {
        self.people.iter().map(|person| person.id.as_str()).collect()
    }
}

impl Reader<'_> {
    /// Prose that may be left out.
    pub(super) fn words(&mut self, row: StructReader, field: &str) -> String {
        row.get(field).and_then(|node| self.prose(node, LONGEST_TEXT)).unwrap_or_default()
    }

    pub(super) fn scene(&mut self, row: StructReader, field: &str, names: &Names) -> Scene {
        let lines = self.items(row, field, MOST_LINES).iter();
        lines.filter_map(|node| self.line_of_a_scene(node, names)).collect()
    }

    fn line_of_a_scene(&mut self, node: &Node, names: &Names) -> Option<SceneLine> {
        let row = self.record(node, "a line", &["text", "by", "name", "when", "unless"])?;
        self.required(row, "text");
        if row.get("by").is_some() {
            self.forbid(row, &["name"], "a line has one speaker", "keep `by` or `name`");
        }
        let by = row.get("by").and_then(|node| self.place_among(node, "person", &names.people()));
        let name = row.get("name").and_then(|node| self.text(node, LONGEST_NAME));
        Some(SceneLine {
            by: by.map(PersonId),
            name: name.map(str::to_owned),
            text: self.words(row, "text"),
            requirement: self.requirement(row, names),
        })
    }

    pub(super) fn requirement(&mut self, row: StructReader, names: &Names) -> Requirement {
        let ids = [names.people(), names.flags.clone()].concat();
        let [when, unless] = ["when", "unless"].map(|field| {
            self.each_of(row, field, |reader, node| {
                let place = reader.place_among(node, "person or flag", &ids)?;
                let flag = place.checked_sub(names.people.len()).map(Flag);
                Some(flag.map_or(Fact::Present(PersonId(place)), Fact::Set))
            })
        });
        Requirement { when, unless }
    }

    /// What follows the battle at `place`.
    pub(super) fn sequel(
        &mut self,
        node: &Node,
        place: usize,
        is_a_choice: bool,
        names: &Names,
    ) -> Option<Consequences> {
        let fields = &SEQUEL[..SEQUEL.len() - usize::from(!is_a_choice)];
        let row = self.record(node, "a sequel", fields)?;
        if is_a_choice {
            self.required(row, "text");
        }
        let recruits = &names.people()[names.founders..];
        Some(Consequences {
            text: self.words(row, "text"),
            scene: self.scene(row, "scene", names),
            days: Days(self.number_in(row, "days", 0..=MOST_DAYS).unwrap_or(0)),
            joins: self.each_of(row, "joins", |reader, node| {
                Some(PersonId(names.founders + reader.place_among(node, "recruit", recruits)?))
            }),
            gains: self.stores(row, "gains"),
            sets: self.each_of(row, "sets", |reader, node| {
                if names.people().iter().any(|id| node.name().is_some_and(|flag| same_id(id, flag)))
                {
                    return reader.fault(node, "a person has this id", "give the flag its own");
                }
                reader.id(node)?;
                reader.place_among(node, "flag", &names.flags).map(Flag)
            }),
            next: self.later_battle(row, place, names),
        })
    }

    /// Only a later one will do, so that every campaign ends.
    pub(super) fn later_battle(
        &mut self,
        row: StructReader,
        place: usize,
        names: &Names,
    ) -> Option<usize> {
        let node = row.get("next")?;
        match self.place_among(node, "battle", &names.battles)? {
            next if next > place => Some(next),
            _ => self.fault(node, "this battle is not a later one", "a campaign cannot go back"),
        }
    }

    /// One name or a list of them, which may be empty or left out.
    fn each_of<T: PartialEq>(
        &mut self,
        row: StructReader,
        field: &str,
        read: impl FnMut(&mut Self, &Node) -> Option<T>,
    ) -> Vec<T> {
        let node = row.get(field).filter(|node| !node.items().is_empty());
        node.and_then(|node| self.several(node, read)).unwrap_or_default()
    }
}
