//! A checked campaign: everything about it that play does not change.

mod fielding;
mod gear;
mod people;
mod reading;
mod scenes;
mod sources;

use std::{collections::BTreeSet, fmt, sync::Arc};

pub(crate) use fielding::Soldier;
pub(crate) use gear::Gear;
pub(crate) use sources::CampaignSources;

use super::format::{LevelFormat, List, PersonFormat, UnitFormat};
use crate::rules::{Attachments, Kit, Level, Requirement, RuleData, Space, TechniqueKind, UnitId};

/// A day of the campaign, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub u16);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Days(pub u16);

impl std::ops::AddAssign<Days> for Day {
    fn add_assign(&mut self, days: Days) {
        self.0 = self.0.saturating_add(days.0);
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A place in [`Campaign::people`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PersonId(pub usize);

/// A place in [`Campaign::flags`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Flag(pub usize);

#[derive(Debug)]
pub(crate) struct Campaign {
    pub name: String,
    pub description: String,
    pub last_day: Day,
    /// What it costs to try a battle again.
    pub retry_days: Days,
    /// The company that sets out, and then the recruits.
    pub people: Vec<Person>,
    /// How many set out.
    pub founders: usize,
    /// How those who speak from outside the company look, by their names.
    pub speakers: Vec<(String, Kit)>,
    pub stores: Vec<Gear>,
    /// The built-in rule data, with its factions'. The company can keep only what is in this.
    pub data: Arc<RuleData>,
    pub flags: Vec<String>,
    /// The flags for Easy, Normal and Hard, unless the campaign has its own use for those names.
    pub difficulties: [Option<Flag>; 3],
    pub chapters: Vec<String>,
    pub stages: Vec<CampaignBattle>,
    pub victory: Scene,
    pub defeat: Scene,
    pub sources: CampaignSources,
}

#[derive(Debug)]
pub(crate) struct Person {
    pub id: String,
    pub name: String,
    pub about: String,
    pub epitaph: String,
    pub is_a_volunteer: bool,
    pub must_live: bool,
    /// The Techniques that their advances offer first.
    pub learns: Vec<TechniqueKind>,
    /// As they first join, by the built-in profile.
    pub kit: Kit,
    format: PersonFormat,
}

/// One battle, and what leads to it and from it.
#[derive(Debug)]
pub(crate) struct CampaignBattle {
    /// The name of its level.
    pub id: String,
    pub chapter: usize,
    /// With stand-ins for the company.
    pub level: Arc<Level>,
    format: LevelFormat,
    /// For each of the campaign's people, the kit that they would join with if their profile were as
    /// this level has it.
    pub kits: Vec<Kit>,
    /// The units whose places the company takes.
    pub stand_ins: Vec<UnitId>,
    pub must_go: Vec<PersonId>,
    /// Those who are in the level as units of its own.
    pub guests: Vec<PersonId>,
    /// The ids of the guests, and of whoever must live.
    guest_ids: Vec<String>,
    heroes: Vec<(String, String)>,
    /// The campaign's factions and pictures, and the level's.
    files: Arc<Attachments>,
    /// Where the company may stand.
    pub deployment: Vec<Space>,
    /// How many may go, and the fewest that its objectives allow.
    pub most: usize,
    pub fewest: usize,
    /// Whether it follows the last with no rest.
    pub is_joined: bool,
    /// Whether the camp before it has one.
    pub has_a_hospital: bool,
    /// Whether the company leaves its mounts behind.
    pub is_on_foot: bool,
    pub before: Scene,
    pub extras: Vec<ExtraEnemies>,
    pub won: Consequences,
    /// `None` if it must be won.
    pub lost: Option<Consequences>,
    pub also: Vec<(Requirement<Fact>, Consequences)>,
    pub choice: Vec<Consequences>,
    /// A later stage, or one past the last.
    pub next: usize,
}

/// Enemies who are there only if the player is late, or has earned them.
#[derive(Debug)]
pub(crate) struct ExtraEnemies {
    pub from_day: Option<Day>,
    pub requirement: Requirement<Fact>,
    pub text: String,
    units: List<UnitFormat>,
}

impl ExtraEnemies {
    pub fn count(&self) -> usize {
        self.units.len()
    }
}

/// What follows from a battle or a choice.
#[derive(Debug, Default)]
pub(crate) struct Consequences {
    /// For a choice, its button.
    pub text: String,
    pub scene: Scene,
    pub days: Days,
    pub joins: Vec<PersonId>,
    pub gains: Vec<Gear>,
    pub sets: Vec<Flag>,
    pub next: Option<usize>,
}

pub(crate) type Scene = Vec<SceneLine>;

#[derive(Debug)]
pub(crate) struct SceneLine {
    pub by: Option<PersonId>,
    /// A speaker from outside the company.
    pub name: Option<String>,
    pub text: String,
    pub requirement: Requirement<Fact>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fact {
    /// Alive, and with the company.
    Present(PersonId),
    Set(Flag),
}

impl CampaignBattle {
    /// Each stage that can come next, or one past the last.
    pub fn successors(&self) -> BTreeSet<usize> {
        let results =
            [&self.won].into_iter().chain(&self.lost).map(|it| it.next.unwrap_or(self.next));
        let nexts = results.chain(self.also.iter().filter_map(|(_, sequel)| sequel.next));
        match &self.choice[..] {
            [] => nexts.collect(),
            options => nexts
                .flat_map(|next| options.iter().map(move |it| it.next.unwrap_or(next)))
                .collect(),
        }
    }
}

impl Campaign {
    pub fn person(&self, person: PersonId) -> &Person {
        &self.people[person.0]
    }

    pub fn flag_called(&self, id: &str) -> Option<Flag> {
        self.flags.iter().position(|it| crate::notation::same_id(it, id)).map(Flag)
    }

    pub fn person_called(&self, id: &str) -> Option<PersonId> {
        self.people.iter().position(|it| crate::notation::same_id(&it.id, id)).map(PersonId)
    }
}
