//! What a battle's save holds. A replay is the same file.

use std::{borrow::Cow, collections::BTreeMap, path::Path};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Record, SaveKind, Sealed, entry::SavedEntry, patch, reopen, seal::leave_a_gap, unseal,
};
use crate::{
    ai::Grade,
    notation::quoted,
    rules::{Attachments, Die, Round},
    text::{plain, plain_path, say},
};

const HUMAN: &str = "human";

/// The AI that plays each side, or `None` for a person.
pub(crate) type Players = [Option<Grade>; 2];

/// A save that has been opened.
#[derive(Clone)]
pub(crate) struct Save {
    pub record: Record,
    pub players: Players,
    /// What the player should be told, if today's rules play it differently.
    pub notice: Option<String>,
}

/// Why a file cannot be opened or written, in a player's words that name it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{file}: {why}")]
pub(crate) struct SaveError {
    pub file: String,
    pub why: String,
}

impl SaveError {
    pub fn new(path: &Path, why: String) -> Self {
        Self { file: plain_path(path), why: plain(why) }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Body<'a> {
    /// The level's name, for a list of saves.
    pub name: Cow<'a, str>,
    pub players: [Cow<'a, str>; 2],
    pub seed: u64,
    pub level: Cow<'a, str>,
    pub rules: BTreeMap<Cow<'a, str>, Cow<'a, str>>,
    /// The factions and pictures that the level names.
    #[serde(default, skip_serializing_if = "Attachments::is_empty")]
    pub files: Cow<'a, Attachments>,
    /// Those that the players chose in place of the level's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub modules: Option<Vec<Cow<'a, str>>>,
    /// This is only read. What comes before it never changes in a battle, so a file can be brought
    /// up to date from here on.
    #[serde(serialize_with = "leave_a_gap")]
    pub(super) history: Vec<SavedEntry>,
    /// Scripted dice that are still to be rolled.
    pub queued_dice: Vec<u8>,
    pub state: Value,
}

/// What a list shows of a save, without playing it through.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    pub name: String,
    pub round: Round,
    pub players: Players,
    pub is_over: bool,
}

impl Record {
    /// Writes the battle up to this place. On any failure, what was at `path` is left whole.
    pub fn save(&self, path: &Path, players: Players) -> Result<(), SaveError> {
        self.sealed(players).write(path).map(drop)
    }

    pub fn sealed(&self, players: Players) -> Sealed<'_> {
        Sealed::new(SaveKind::Battle, &self.body(players), Some(self))
    }

    pub fn body(&self, players: Players) -> Body<'_> {
        let origin = &self.level().origin;
        Body {
            name: self.level().name().into(),
            players: players.map(|player| player.map_or(HUMAN, Grade::name).into()),
            seed: self.seed(),
            queued_dice: self.dice().queued().map(Die::pips).collect(),
            level: origin.level.as_str().into(),
            rules: origin.rules.iter().map(|(name, text)| (name.into(), text.into())).collect(),
            files: Cow::Borrowed(&origin.files),
            modules: self
                .level()
                .chosen_modules()
                .map(|all| all.iter().map(|it| it.name().into()).collect()),
            history: Vec::new(),
            state: patch::comparable(&self.battle()),
        }
    }
}

impl Save {
    pub fn open(path: &Path) -> Result<Self, SaveError> {
        let (body, version) = unseal::<Body>(path, SaveKind::Battle)?;
        body.open(version).map_err(|why| SaveError::new(path, why))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let (body, version) = super::unseal_bytes::<Body>(bytes, SaveKind::Battle)?;
        body.open(version)
    }
}

impl Summary {
    pub(super) fn of(path: &Path) -> Result<Self, SaveError> {
        let (body, _) = unseal::<Body>(path, SaveKind::Battle)?;
        Ok(Self {
            name: quoted(&body.name),
            round: Round(
                body.state["round"].as_u64().and_then(|round| round.try_into().ok()).unwrap_or(1),
            ),
            players: body.players().map_err(|why| SaveError::new(path, why))?,
            is_over: !body.state["winner"].is_null(),
        })
    }
}

impl Body<'_> {
    pub fn open(mut self, version: u64) -> Result<Save, String> {
        self.migrate_from(version).map_err(|error| say!("save-damaged", cause = error))?;
        let players = self.players()?;
        let (record, notice) = reopen::replay(self)?;
        Ok(Save { record, players, notice })
    }

    fn players(&self) -> Result<Players, String> {
        let [first, second] = self.players.each_ref().map(|name| match Grade::named(name) {
            None if name != HUMAN => Err(say!("save-unknown-player", player = quoted(name))),
            grade => Ok(grade),
        });
        Ok([first?, second?])
    }
}
