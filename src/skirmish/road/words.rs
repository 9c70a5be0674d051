//! The story of a generated campaign, from `assets/skirmish/road.json`.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use crate::skirmish::Mission;

/// `{place}` stands for a battle's name, `{goal}` for the last place, and `{champion}` for who is there.
#[derive(Deserialize)]
pub(super) struct RoadWords {
    pub causes: Vec<Cause>,
    pub bands: Vec<String>,
    pub enemies: Vec<String>,
    pub chapters: [String; 2],
    pub about: Vec<String>,
    pub missions: BTreeMap<Mission, MissionWords>,
    pub won: Vec<String>,
    pub lost: Vec<String>,
    pub latecomer: String,
    pub last: String,
    pub challenge: String,
    pub second_wind: String,
}

/// Why the company is on the road.
#[derive(Deserialize)]
pub(super) struct Cause {
    pub description: String,
    pub opening: String,
    pub victory: String,
    pub defeat: String,
}

#[derive(Deserialize)]
pub(super) struct MissionWords {
    /// The words on the button that chooses it.
    pub way: String,
    pub briefing: String,
    pub before: Vec<String>,
    /// What one of the company may say of it.
    pub remarks: Vec<String>,
}

pub(super) static WORDS: LazyLock<RoadWords> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/skirmish/road.json"))
        .expect("the built-in story is valid")
});
