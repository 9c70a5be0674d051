//! The shape of the JSON state, which `docs/text-play.md` describes. Programs and saves depend on
//! these names and on their order.
//!
//! A field that is never deserialised follows from the others, so a save is not asked for it.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::rules::{
    Condition, Direction, LootLocation, ObjectiveStatus, Presence, Setup, Space, Stance,
};

/// Things by their ids, in level order.
pub(crate) type ById<'a, T> = IndexMap<&'a str, T>;

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub(crate) struct StateJson<'a> {
    pub round: u16,
    /// A side's id, or `draw`.
    pub winner: Option<&'a str>,
    pub decision: Option<DecisionJson<'a>>,
    #[serde(skip_deserializing)]
    pub activation: Option<ActivationJson<'a>>,
    /// The fields of a `rolled` event.
    #[serde(skip_deserializing)]
    pub last_roll: Option<Value>,
    pub units: ById<'a, UnitJson<'a>>,
    pub weapons: Vec<LyingWeaponJson<'a>>,
    pub mounts: Vec<RiderlessMountJson<'a>>,
    pub surprised: Vec<&'a str>,
    /// For each side.
    pub objectives: ById<'a, Vec<ObjectiveJson<'a>>>,
    pub clocks: ById<'a, ClockJson>,
    pub loot: ById<'a, LootJson>,
    /// The spaces that differ from the level's map.
    pub terrain: Vec<TerrainJson>,
    /// The smoke that will clear.
    pub smoke: Vec<SmokeJson>,
    pub spent_triggers: Vec<usize>,
    pub ending: Option<EndingJson<'a>>,
    /// These four are left out by a level that has no use for them.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub flags: ById<'a, bool>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub counters: ById<'a, u16>,
    /// For each side that has sentries, whether its alarm has been raised.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub alarms: ById<'a, bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<QuestionJson<'a>>,
    /// With any module.
    #[serde(skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    pub modules: Vec<&'a str>,
    /// With Momentum: each side's pool.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub momentum: Option<ById<'a, u8>>,
    /// With Momentum: the kegs whose fuses are lit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fuses: Option<Vec<Space>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct DecisionJson<'a> {
    pub kind: &'a str,
    pub side: Option<&'a str>,
    pub unit: Option<&'a str>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct QuestionJson<'a> {
    #[serde(skip_deserializing)]
    pub text: &'a str,
    #[serde(skip_deserializing)]
    pub by: Option<&'a str>,
    #[serde(skip_deserializing)]
    pub answers: Vec<&'a str>,
    /// Each that has been asked and not yet answered, by its place among the level's questions.
    pub waiting: Vec<u8>,
    /// Between Activations, the side that activates once they are answered.
    pub then: Option<&'a str>,
}

#[derive(Serialize)]
pub(crate) struct ActivationJson<'a> {
    pub unit: &'a str,
    #[serde(rename = "move")]
    pub has_move: bool,
    #[serde(rename = "action")]
    pub has_action: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub(crate) struct UnitJson<'a> {
    pub side: Option<&'a str>,
    #[serde(skip_deserializing)]
    pub at: Option<Space>,
    pub facing: Direction,
    pub condition: Condition,
    #[serde(skip_deserializing)]
    pub unstable: bool,
    pub stance: Stance,
    pub in_cover: bool,
    pub reaction: bool,
    pub off_balance: bool,
    pub exposed: bool,
    /// `Grappled` or `Pinned`.
    pub hold: Option<&'a str>,
    pub mount: Option<&'a str>,
    #[serde(skip_deserializing)]
    pub readied: bool,
    pub setup: Option<Setup>,
    pub weapons: Vec<&'a str>,
    #[serde(skip_deserializing)]
    pub loaded: Vec<&'a str>,
    pub activations: u8,
    pub presence: Presence,
    pub last_at: Space,
    /// For each of `weapons`, the Reloads that it needs, if it is a firearm.
    pub reloads: Vec<Option<u8>>,
    /// The segments marked on its Unstable clock.
    pub dying: Option<u8>,
    pub held_by: Option<&'a str>,
    /// These three are written as they are in an order.
    pub ready: Option<String>,
    pub carrying: Option<String>,
    pub leading: Option<String>,
    #[serde(skip_deserializing)]
    pub workings: Vec<&'a str>,
    pub used: Vec<&'a str>,
    #[serde(skip_deserializing)]
    pub techniques: Vec<&'a str>,
    #[serde(default)]
    pub spent_techniques: Vec<&'a str>,
    #[serde(default)]
    pub crawled: bool,
    /// What triggers have given it, by its place among the level's `Change`s and `GiveRole`s.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changed: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given_role: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ally: bool,
    /// The second space of a long mount.
    pub tail: Option<Space>,
    /// With any module: its ploys that are in force.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_force: Option<Vec<String>>,
    /// With any module: its weapons that are not stowed.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub at_hand: Option<Vec<&'a str>>,
    /// With Strain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strain: Option<u8>,
    /// With Options, for a rider.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mount_condition: Option<Condition>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct LyingWeaponJson<'a> {
    pub at: Space,
    pub kind: &'a str,
    #[serde(skip_deserializing)]
    pub loaded: bool,
    pub reloads: Option<u8>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct RiderlessMountJson<'a> {
    pub at: Space,
    pub kind: &'a str,
    pub tail: Option<Space>,
    /// With Options.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub condition: Option<Condition>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ObjectiveJson<'a> {
    pub kind: &'a str,
    pub status: ObjectiveStatus,
    pub done: u16,
    #[serde(skip_deserializing)]
    pub needed: u16,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bonus: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ClockJson {
    pub marked: u8,
    #[serde(skip_deserializing)]
    pub segments: u8,
    pub running: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct LootJson {
    #[serde(skip_deserializing)]
    pub at: Option<Space>,
    pub last_at: Space,
    pub is: LootLocation,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct TerrainJson {
    /// A space, or in a save a run of them such as `C4:H4`.
    pub at: String,
    /// Its map character.
    pub is: char,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SmokeJson {
    /// A space, or in a save a run of them.
    pub at: String,
    pub rounds: u8,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct EndingJson<'a> {
    pub by: &'a str,
    pub text: Option<&'a str>,
}
