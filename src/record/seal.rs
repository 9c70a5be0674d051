//! A save's wrapping: one JSON object, with a format version and a checksum.

use std::{
    io::{self, Seek, SeekFrom, Write},
    path::Path,
};

use crc32fast::Hasher;
use serde::{Deserialize, Serialize, Serializer, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};

use super::{
    Record, SaveError, disk,
    entry::{Totals, as_text},
};
use crate::text::say;

const VERSION: u64 = 2;
const FORMAT: &str = "ramrod save";
const END: &str = "}\n";

/// What a save is of.
#[derive(Clone, Copy)]
pub(crate) enum SaveKind {
    Battle,
    Campaign,
}

impl SaveKind {
    fn key(self) -> &'static str {
        ["battle", "campaign"][self as usize]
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

/// What these are the first bytes of, if it is a save.
pub(crate) fn kind_of_save(bytes: &[u8]) -> Option<SaveKind> {
    let is_a_campaign = after_the_format(bytes)?.contains(",\"campaign\":");
    Some(if is_a_campaign { SaveKind::Campaign } else { SaveKind::Battle })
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

/// A save that is ready to be written: a record's history, and the text on either side of it.
pub(crate) struct Sealed<'a> {
    contents: SaveKind,
    before: String,
    record: Option<&'a Record>,
    after: String,
}

/// What a file holds, as far as a later save of the same battle could share it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    before: (usize, u32),
    pub history: Totals,
}

/// Writes a list that holds one line break. Compact JSON has no other, so it can be found again.
pub(super) fn leave_a_gap<T, S: Serializer>(_: &T, serializer: S) -> Result<S::Ok, S::Error> {
    RawValue::from_string("[\n]".to_owned())
        .map_err(serde::ser::Error::custom)?
        .serialize(serializer)
}

impl<'a> Sealed<'a> {
    /// `record`'s history goes in the gap that `body` leaves for it.
    pub fn new(contents: SaveKind, body: &impl Serialize, record: Option<&'a Record>) -> Self {
        let body = as_text(body);
        let (before, after) = body.get().split_once('\n').unwrap_or((body.get(), ""));
        Self { contents, before: before.to_owned(), record, after: after.to_owned() }
    }

    pub fn is_of_a_campaign(&self) -> bool {
        matches!(self.contents, SaveKind::Campaign)
    }

    pub(super) fn extent(&self) -> Extent {
        Extent {
            before: (self.before.len(), crc32fast::hash(self.before.as_bytes())),
            history: self.record.map(|it| it.totals_at(it.place())).unwrap_or_default(),
        }
    }

    pub(super) fn len(&self) -> u64 {
        (self.head().len() + self.before.len() + self.after.len() + END.len()) as u64
            + self.extent().history.bytes
    }

    /// Whether this is what a file with that `extent` holds, and then perhaps more.
    pub(super) fn goes_on_from(&self, Extent { before, history }: Extent) -> bool {
        let has_it =
            |it: &Record| history.entries <= it.place() && it.totals_at(history.entries) == history;
        before == self.extent().before && self.record.is_some_and(has_it)
    }

    /// Its length is always the same.
    fn head(&self) -> String {
        let Extent { before: (_, before), history } = self.extent();
        let mut sum = Hasher::new_with_initial(before);
        sum.combine(&Hasher::new_with_initial_len(history.checksum, history.bytes));
        sum.update(self.after.as_bytes());
        let (sum, key) = (sum.finalize(), self.contents.key());
        format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"checksum\":\"{sum:08x}\",\"{key}\":"
        )
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = io::Cursor::new(Vec::new());
        self.write_into(&mut file, None).expect("memory can be written to");
        file.into_inner()
    }

    /// Writes all that `file` lacks, given that this [goes on from](Self::goes_on_from) what it `has`.
    pub(super) fn write_into(
        &self,
        file: impl Write + Seek,
        has: Option<Extent>,
    ) -> io::Result<()> {
        let mut file = io::BufWriter::new(file);
        file.write_all(self.head().as_bytes())?;
        match has {
            Some(has) => {
                _ = file
                    .seek(SeekFrom::Current(self.before.len() as i64 + has.history.bytes as i64))?
            }
            None => file.write_all(self.before.as_bytes())?,
        }
        let from = has.map_or(0, |has| has.history.entries);
        for text in self.record.iter().flat_map(|record| record.text_from(from)) {
            file.write_all(text.as_bytes())?;
        }
        write!(file, "{}{END}", self.after)?;
        file.flush()
    }
}

/// What a save holds, and its format version.
pub(crate) fn unseal<T: DeserializeOwned>(
    path: &Path,
    contents: SaveKind,
) -> Result<(T, u64), SaveError> {
    unseal_bytes(&disk::read(path)?, contents).map_err(|why| SaveError::new(path, why))
}

#[derive(Deserialize)]
struct Wrapping<'a> {
    #[serde(default)]
    version: u64,
    #[serde(default)]
    checksum: String,
    #[serde(borrow)]
    battle: Option<&'a RawValue>,
    #[serde(borrow)]
    campaign: Option<&'a RawValue>,
}

pub(crate) fn unseal_bytes<T: DeserializeOwned>(
    bytes: &[u8],
    contents: SaveKind,
) -> Result<(T, u64), String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.trim().is_empty() {
        return Err(say!("save-empty"));
    } else if !begins_as_a_save(text.as_bytes()) {
        return Err(say!("save-foreign"));
    }
    let damaged = |error: serde_json::Error| say!("save-damaged", cause = abridged(&error));
    check_version(bytes)?;
    let file: Wrapping = serde_json::from_str(&text).map_err(damaged)?;
    let mut body = match (contents, file.battle, file.campaign) {
        (SaveKind::Battle, None, Some(_)) => return Err(say!("save-is-a-campaign")),
        (SaveKind::Campaign, Some(_), None) => return Err(say!("save-is-a-battle")),
        (SaveKind::Battle, body, _) | (SaveKind::Campaign, _, body) => {
            body.map_or("null", RawValue::get)
        }
    };
    let compact;
    if file.checksum != checksum(body) {
        // An editor may have indented it.
        compact = serde_json::from_str::<Value>(body).map_err(damaged)?.to_string();
        body = &compact;
    }
    if !(1..=VERSION).contains(&file.version) || file.checksum != checksum(body) {
        return Err(say!("save-damaged", cause = say!("save-checksum")));
    }
    Ok((serde_json::from_str(body).map_err(damaged)?, file.version))
}

/// The two ends of a long message. One about a string of the wrong sort quotes the whole string.
fn abridged(error: &serde_json::Error) -> String {
    const KEPT: usize = 80;
    let mut message = error.to_string();
    let from = message.ceil_char_boundary(KEPT);
    let to = message.floor_char_boundary(message.len().saturating_sub(KEPT));
    if from < to {
        message.replace_range(from..to, "…");
    }
    message
}
