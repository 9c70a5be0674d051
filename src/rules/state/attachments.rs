//! The factions and pictures that a level or a campaign was read with, which its save keeps.

use std::collections::BTreeMap;

use base64::prelude::*;
use serde::{Deserialize, Serialize};

/// Each file's bytes, by its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "BTreeMap<String, String>", try_from = "BTreeMap<String, String>")]
pub(crate) struct Attachments(pub BTreeMap<String, Vec<u8>>);

impl Attachments {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn size(&self) -> usize {
        self.0.values().map(Vec::len).sum()
    }
}

impl From<Attachments> for BTreeMap<String, String> {
    fn from(files: Attachments) -> Self {
        files.0.into_iter().map(|(name, bytes)| (name, BASE64_STANDARD.encode(bytes))).collect()
    }
}

impl TryFrom<BTreeMap<String, String>> for Attachments {
    type Error = base64::DecodeError;

    fn try_from(files: BTreeMap<String, String>) -> Result<Self, Self::Error> {
        let decoded =
            files.into_iter().map(|(name, text)| Ok((name, BASE64_STANDARD.decode(text)?)));
        decoded.collect::<Result<_, _>>().map(Self)
    }
}
