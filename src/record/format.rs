//! A save's file: one JSON object, with a format version and a checksum. A replay is the same file.

use std::{borrow::Cow, collections::BTreeMap, path::Path};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Record, disk, entry::Written, patch, reopen};
use crate::{
    ai::Grade,
    notation::quoted,
    rules::{Die, Round},
    text::{plain, plain_path, say},
};

const VERSION: u64 = 1;
const FORMAT: &str = "ramrod save";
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
    pub(super) fn new(path: &Path, why: String) -> Self {
        Self { file: plain_path(path), why: plain(why) }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Body<'a> {
    /// The level's name, for a list of saves.
    pub name: Cow<'a, str>,
    pub players: [Cow<'a, str>; 2],
    pub seed: u64,
    /// Scripted dice that are still to be rolled.
    pub queued_dice: Vec<u8>,
    pub level: Cow<'a, str>,
    pub rules: BTreeMap<Cow<'a, str>, Cow<'a, str>>,
    /// Those that the players chose in place of the level's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub modules: Option<Vec<Cow<'a, str>>>,
    pub history: Vec<Cow<'a, Written>>,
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
        let origin = &self.level().origin;
        let body = Body {
            name: self.level().name().into(),
            players: players.map(|player| player.map_or(HUMAN, Grade::name).into()),
            seed: self.seed(),
            queued_dice: self.dice().queued().map(Die::pips).collect(),
            level: origin.level.as_str().into(),
            rules: origin.rules.iter().map(|(name, text)| (name.into(), text.into())).collect(),
            modules: self
                .level()
                .chosen_modules()
                .map(|all| all.iter().map(|it| it.name().into()).collect()),
            history: self.written().map(Cow::Borrowed).collect(),
            state: patch::comparable(&self.battle()),
        };
        let body = serde_json::to_string(&body)
            .map_err(|error| SaveError::new(path, error.to_string()))?;
        let checksum = checksum(&body);
        let text = format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"checksum\":\"{checksum}\",\"battle\":{body}}}\n"
        );
        disk::write(path, text.as_bytes())
    }
}

impl Save {
    pub fn open(path: &Path) -> Result<Self, SaveError> {
        let open = |body: Body| {
            let players = body.players()?;
            let (record, notice) = reopen::replay(body)?;
            Ok(Self { record, players, notice })
        };
        open(read(path)?).map_err(|why| SaveError::new(path, why))
    }
}

impl Summary {
    pub(super) fn of(path: &Path) -> Result<Self, SaveError> {
        let body = read(path)?;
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
    fn players(&self) -> Result<Players, String> {
        let [first, second] = self.players.each_ref().map(|name| match Grade::named(name) {
            None if name != HUMAN => Err(say!("save-unknown-player", player = quoted(name))),
            grade => Ok(grade),
        });
        Ok([first?, second?])
    }
}

fn checksum(body: &str) -> String {
    format!("{:08x}", crc32fast::hash(body.as_bytes()))
}

/// What follows the `format` field, if these are the first bytes of a save, whole or not.
fn after_the_format(bytes: &[u8]) -> Option<String> {
    let (head, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(256)]);
    let packed = |text: &str| text.split_whitespace().collect::<String>();
    packed(&head).strip_prefix(&packed(&format!("{{\"format\":\"{FORMAT}\""))).map(str::to_owned)
}

pub(super) fn begins_as_a_save(bytes: &[u8]) -> bool {
    after_the_format(bytes).is_some()
}

/// Refuses a file from a newer Ramrod. Only its beginning is read, since the rest may be in any form.
pub(super) fn check_version(bytes: &[u8]) -> Result<(), String> {
    let version = after_the_format(bytes).and_then(|rest| {
        let digits =
            rest.strip_prefix(",\"version\":")?.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse::<u64>().ok()
    });
    match version {
        Some(newer) if newer > VERSION => {
            Err(say!("save-too-new", version = newer, known = VERSION))
        }
        _ => Ok(()),
    }
}

fn read(path: &Path) -> Result<Body<'static>, SaveError> {
    parse(&disk::read(path)?).map_err(|why| SaveError::new(path, why))
}

fn parse(bytes: &[u8]) -> Result<Body<'static>, String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.trim().is_empty() {
        return Err(say!("save-empty"));
    } else if !begins_as_a_save(text.as_bytes()) {
        return Err(say!("save-foreign"));
    }
    let damaged = |error: serde_json::Error| say!("save-damaged", cause = abridged(&error));
    check_version(bytes)?;
    let mut file: Value = serde_json::from_str(&text).map_err(damaged)?;
    let body = file.get_mut("battle").map(Value::take).unwrap_or_default();
    if file["version"] != VERSION || file["checksum"] != checksum(&body.to_string()) {
        return Err(say!("save-damaged", cause = say!("save-checksum")));
    }
    serde_json::from_value(body).map_err(damaged)
}

/// The two ends of a long message. One about a string of the wrong sort quotes the whole string.
fn abridged(error: &serde_json::Error) -> String {
    const END: usize = 80;
    let mut message = error.to_string();
    let from = message.ceil_char_boundary(END);
    let to = message.floor_char_boundary(message.len().saturating_sub(END));
    if from < to {
        message.replace_range(from..to, "…");
    }
    message
}
