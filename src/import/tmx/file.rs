//! One file, from its name to a tree of XML, within limits.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use roxmltree::{Document, Error, ParsingOptions, TextPos};

use super::FileRole;
use crate::{import::error::ImportError, notation::quoted};

const LARGEST_FILE: u64 = 16 << 20;
pub(super) const MOST_NODES: u32 = 1_000_000;
/// The parser compares each attribute, and each namespace, with all those before it.
const MOST_ATTRIBUTES: usize = 256;
const MOST_NAMESPACES: usize = 16;

const SAVE_AS: &str = "open it in Tiled, and use File > Save As to save it as XML or as JSON";

/// Where the file at `from` finds `name`. If nothing is there, it may have been put beside `from`.
pub(super) fn resolve(from: &Path, name: &str) -> PathBuf {
    let (folder, name) = (from.parent().unwrap_or(from), name.replace('\\', "/"));
    let (named, beside) = (folder.join(&name), folder.join(name.rsplit('/').next().unwrap_or("")));
    // Even to look for a file on another computer would call that computer.
    let is_remote = name.starts_with("//");
    if is_remote || !named.exists() && beside.is_file() { beside } else { named }
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub(super) fn read(path: &Path) -> Result<String, ImportError> {
    let unreadable = |error| ImportError::new(format!("the file cannot be read: {error}"));
    let facts = path.metadata().map_err(unreadable)?;
    // Opening a pipe or a device could wait for ever.
    if !facts.is_file() {
        return Err(ImportError::new("this is not an ordinary file")
            .hint("name a file, not a folder, a pipe or a device"));
    } else if facts.len() > LARGEST_FILE {
        let limit = LARGEST_FILE >> 20;
        return Err(ImportError::new(format!("the file is larger than the limit of {limit} MiB")));
    }
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(facts.len()).read_to_end(&mut bytes).map_err(unreadable)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    match text.find(|c| c == '\0' || malformed && c == char::REPLACEMENT_CHARACTER) {
        Some(offset) => Err(ImportError::new("this is not UTF-8 text")
            .at(place_of(&text, offset))
            .hint("save it as UTF-8; it may now be Latin-1, compressed, or not text at all")),
        None => Ok(text.into_owned()),
    }
}

pub(super) fn parse(text: &str, role: FileRole) -> Result<Document<'_>, ImportError> {
    let wanted = role.root();
    match text.trim_start().chars().next() {
        None => return Err(ImportError::new("the file is empty")),
        Some('<') => check_cost(text)?,
        Some(_) => {
            let message = format!("this is neither XML nor JSON, so it is not a Tiled {wanted}");
            return Err(ImportError::new(message).hint(SAVE_AS));
        }
    }
    // Old maps name a DTD, which is never fetched.
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        Error::NodesLimitReached => {
            ImportError::new(format!("the XML has more nodes than the limit of {MOST_NODES}"))
        }
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
            ImportError::new("the XML is cut short").at(place_of(text, text.len()))
        }
        _ => ImportError::new(format!("the XML is malformed: {error}")).at(error.pos()),
    })?;
    let root = document.root_element();
    match root.tag_name().name() {
        found if found == wanted => Ok(document),
        found => {
            let message = format!("this file holds a `{}`, not a Tiled {wanted}", quoted(found));
            Err(ImportError::of(root, message))
        }
    }
}

/// Refuses what Tiled never writes, and would take too long to parse.
fn check_cost(text: &str) -> Result<(), ImportError> {
    let refuse =
        |offset, message: String| Err(ImportError::new(message).at(place_of(text, offset)));
    if let Some(offset) = text.find("<!ENTITY") {
        return refuse(offset, "XML entities cannot be imported".to_owned());
    }
    if let Some((offset, _)) = text.match_indices("xmlns").nth(MOST_NAMESPACES) {
        return refuse(offset, format!("the limit is {MOST_NAMESPACES} XML namespaces"));
    }
    let mut offset = 0;
    for tag in text.split_inclusive('<') {
        let mut values = tag.split('=').filter(|rest| rest.trim_start().starts_with(['"', '\'']));
        if values.nth(MOST_ATTRIBUTES).is_some() {
            return refuse(offset, format!("the limit for a tag is {MOST_ATTRIBUTES} attributes"));
        }
        offset += tag.len();
    }
    Ok(())
}

pub(super) fn place_of(text: &str, offset: usize) -> TextPos {
    let lines = text[..offset].split('\n');
    let column = lines.clone().next_back().unwrap_or_default().chars().count() + 1;
    TextPos::new(lines.count() as u32, column as u32)
}
