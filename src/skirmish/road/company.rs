//! The people of a generated campaign.

use super::words::WORDS;
use crate::{level::format::*, random::Random, skirmish::names::PersonName};

/// Every company has these, and the rest are drawn from [`RANKS`] with no two alike.
const CORE: [&str; 3] = ["officer", "musketeer", "surgeon"];
const RANKS: [&str; 8] =
    ["rifleman", "pikeman", "sailor", "boarder", "grenadier", "sapper", "dragoon", "targeteer"];
const FOUNDERS: usize = 7;
const VOLUNTEERS: [&str; 4] = ["militia", "sailor", "militia", "sapper"];

pub(super) struct Company {
    pub founders: Vec<PersonFormat>,
    pub recruits: Vec<PersonFormat>,
    /// What is left to draw from, for those who are met on the road.
    names: Vec<PersonName>,
    abouts: Vec<&'static String>,
}

impl Company {
    pub fn new(mut names: Vec<PersonName>, random: &mut Random) -> Self {
        names.reverse();
        let abouts = random.shuffled(&WORDS.about);
        let mut company = Self { founders: Vec::new(), recruits: Vec::new(), names, abouts };
        let profiles = CORE.into_iter().chain(random.shuffled(RANKS)).take(FOUNDERS);
        company.founders = profiles.map(|profile| company.next_person(profile).1).collect();
        let volunteer =
            |profile| PersonFormat { volunteer: true.into(), ..company.next_person(profile).1 };
        company.recruits = VOLUNTEERS.map(volunteer).into();
        company
    }

    /// Someone who is escorted, and takes up arms if that goes well.
    pub fn add_guest(&mut self, random: &mut Random) -> PersonName {
        let (name, person) = self.next_person(random.pick::<&str>(&RANKS));
        self.recruits.push(person);
        name
    }

    fn next_person(&mut self, profile: &str) -> (PersonName, PersonFormat) {
        let name = self.names.pop().expect("there are more names than people");
        self.abouts.rotate_left(1);
        let person = PersonFormat {
            id: name.id.as_str().into(),
            name: name.name.as_str().into(),
            about: self.abouts[0].as_str().into(),
            profile: profile.into(),
            kit: name.kit(),
            ..PersonFormat::default()
        };
        (name, person)
    }
}
