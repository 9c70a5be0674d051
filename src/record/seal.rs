//! A save's wrapping: one JSON object, with a format version and a checksum.

use std::path::Path;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{SaveError, disk};
use crate::text::say;

const VERSION: u64 = 1;
const FORMAT: &str = "ramrod save";

/// What a save is of.
#[derive(Clone, Copy)]
pub(crate) enum Contents {
    Battle,
    Campaign,
}

impl Contents {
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

/// On any failure, what was at `path` is left whole.
pub(crate) fn seal(
    path: &Path,
    contents: Contents,
    body: &impl Serialize,
) -> Result<(), SaveError> {
    let body = serde_json::to_string(body).map_err(|it| SaveError::new(path, it.to_string()))?;
    let (checksum, key) = (checksum(&body), contents.key());
    let text = format!(
        "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"checksum\":\"{checksum}\",\"{key}\":{body}}}\n"
    );
    disk::write(path, text.as_bytes())
}

pub(crate) fn unseal<T: DeserializeOwned>(path: &Path, contents: Contents) -> Result<T, SaveError> {
    parse(&disk::read(path)?, contents).map_err(|why| SaveError::new(path, why))
}

fn parse<T: DeserializeOwned>(bytes: &[u8], contents: Contents) -> Result<T, String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.trim().is_empty() {
        return Err(say!("save-empty"));
    } else if !begins_as_a_save(text.as_bytes()) {
        return Err(say!("save-foreign"));
    }
    let damaged = |error: serde_json::Error| say!("save-damaged", cause = abridged(&error));
    check_version(bytes)?;
    let mut file: Value = serde_json::from_str(&text).map_err(damaged)?;
    match (contents, file.get(Contents::Battle.key()), file.get(Contents::Campaign.key())) {
        (Contents::Battle, None, Some(_)) => return Err(say!("save-is-a-campaign")),
        (Contents::Campaign, Some(_), None) => return Err(say!("save-is-a-battle")),
        _ => {}
    }
    let body = file.get_mut(contents.key()).map(Value::take).unwrap_or_default();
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
