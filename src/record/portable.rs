//! Battles and levels in a job's input. A level is serialised as a save, which holds all that it needs.

use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    Record, Save,
    entry::{RecordStep, SavedEntry},
    patch, snapshot,
};
use crate::{
    notation::read_order,
    platform::IS_BROWSER,
    rules::{Battle, Dice, Level, NoWitness},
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

#[derive(Clone)]
pub(crate) struct PortableLevel(pub Arc<Level>);

impl Serialize for PortableLevel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PortableRecord(Record::new(Arc::clone(&self.0), Dice::seeded(0))).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PortableLevel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Reading a level takes longer than most decisions, and one job after another has the same.
        static LATEST: Mutex<Option<(Vec<u8>, Arc<Level>)>> = Mutex::new(None);
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        let bytes = Vec::deserialize(deserializer)?;
        let level = match latest.take() {
            Some((known, level)) if known == bytes => level,
            _ => Arc::clone(Save::from_bytes(&bytes).map_err(D::Error::custom)?.record.level()),
        };
        *latest = Some((bytes, Arc::clone(&level)));
        Ok(Self(level))
    }
}

/// A battle as it stands. Only a browser needs the way there.
#[derive(Serialize, Deserialize)]
pub(crate) struct PortableBattle {
    #[serde(skip)]
    battle: Option<Battle>,
    steps: Option<Steps>,
}

impl PortableBattle {
    /// `battle` must be the one at the record's place.
    pub fn new(battle: &Battle, record: &Record) -> Self {
        Self { battle: Some(battle.clone()), steps: IS_BROWSER.then(|| Steps::of(record)) }
    }

    pub fn into_battle(self) -> Battle {
        self.battle.or_else(|| self.steps?.replay()).expect("a job's own steps can be replayed")
    }
}

/// The least that leads to a battle. Unlike a save, it is not checked as it is replayed.
#[derive(Serialize, Deserialize)]
struct Steps {
    level: PortableLevel,
    /// The state after the last mended step, which no order leads to.
    start: Option<String>,
    /// Each order from there on, or `None` for the opening, with its dice.
    orders: Vec<(Option<String>, Vec<u8>)>,
}

impl Steps {
    fn of(record: &Record) -> Self {
        let mended = record.last_mended();
        let state_at = |place| patch::comparable(&record.battle_at(place)).to_string();
        let since = record.written().skip(record.totals_at(mended.unwrap_or(0)).decisions);
        Self {
            level: PortableLevel(Arc::clone(record.level())),
            start: mended.map(state_at),
            orders: since.map(|entry| (entry.order.clone(), entry.dice.clone())).collect(),
        }
    }

    fn replay(self) -> Option<Battle> {
        let level = self.level.0;
        let mut battle = match self.start {
            Some(state) => snapshot::restore(&level, &serde_json::from_str(&state).ok()?).ok()?,
            None => Battle::new(Arc::clone(&level)),
        };
        for (order, dice) in self.orders {
            let step = match order {
                Some(line) => RecordStep::Order(read_order(&level, &line).ok()?),
                None => RecordStep::Opening,
            };
            step.replay(
                &[SavedEntry { dice, ..SavedEntry::default() }],
                &mut battle,
                &mut NoWitness,
            );
        }
        Some(battle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{cli::pinned::BATTLES, notation};

    #[test]
    fn a_battle_comes_back_from_its_steps_even_after_a_rule_was_corrected() {
        let old = Save::open("tests/saves/version-1.json".as_ref()).unwrap().record;
        assert!(old.last_mended().is_some());
        for record in BATTLES.iter().step_by(7).chain([&old]) {
            let sent = serde_json::to_vec(&Steps::of(record)).unwrap();
            let back = serde_json::from_slice::<Steps>(&sent).unwrap().replay().unwrap();
            assert_eq!(notation::state(&back), notation::state(&record.battle()));
        }
    }
}
