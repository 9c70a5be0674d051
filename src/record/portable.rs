//! Battles and levels in a job's input. Each is serialised as a save, which holds all that it needs.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Record, Save};
use crate::{
    platform::IS_BROWSER,
    rules::{Battle, Dice, Level},
};

/// A battle up to its record's place.
#[derive(Clone)]
pub(crate) struct PortableRecord(pub Record);

impl Serialize for PortableRecord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.sealed([None; 2]).to_bytes().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PortableRecord {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let save = Save::from_bytes(&Vec::deserialize(deserializer)?);
        Ok(Self(save.map_err(D::Error::custom)?.record))
    }
}

/// A battle as it stands. Only a browser needs the way there, which is dear to copy in a long battle.
#[derive(Serialize, Deserialize)]
pub(crate) struct PortableBattle {
    #[serde(skip)]
    battle: Option<Battle>,
    record: Option<PortableRecord>,
}

impl PortableBattle {
    /// `battle` must be the one at the record's place.
    pub fn new(battle: &Battle, record: &Record) -> Self {
        let record = IS_BROWSER.then(|| PortableRecord(record.clone()));
        Self { battle: Some(battle.clone()), record }
    }

    pub fn into_battle(self) -> Battle {
        let replayed = || self.record.map(|record| record.0.battle());
        self.battle.or_else(replayed).expect("only a browser serialises a job")
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "PortableRecord", into = "PortableRecord")]
pub(crate) struct PortableLevel(pub Arc<Level>);

impl From<PortableLevel> for PortableRecord {
    fn from(level: PortableLevel) -> Self {
        Self(Record::new(level.0, Dice::seeded(0)))
    }
}

impl From<PortableRecord> for PortableLevel {
    fn from(record: PortableRecord) -> Self {
        Self(Arc::clone(record.0.level()))
    }
}
