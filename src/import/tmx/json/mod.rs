//! Tiled's JSON, rewritten as its XML, so that one set of checks and limits serves both.

mod map;
mod properties;
mod tileset;
mod value;
mod writer;

use roxmltree::Document;

use super::{FileRole, file::place_of};
use crate::{import::error::ImportError, notation::quoted};
use value::{Json, JsonObject};
use writer::Writer;

pub(super) use value::parse;

pub(super) fn is_json(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}

/// Gives `read` the XML form of `text`, and moves any fault that it finds to its place in `text`.
pub(super) fn read_as_xml(
    text: &str,
    role: FileRole,
    read: impl FnOnce(&Document) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    let root = Json::root(text)?.object(&format!("a Tiled {}", role.root()))?;
    check_role(&root, role)?;
    let mut writer = Writer::default();
    match role {
        FileRole::Map => writer.map(&root)?,
        FileRole::Tileset => writer.tileset(&root)?,
        FileRole::Template => writer.template(&root)?,
    }
    let document = Document::parse(&writer.xml)
        .map_err(|error| ImportError::new(format!("the JSON cannot be read as XML: {error}")))?;
    read(&document).map_err(|fault| {
        fault.moved(|place| Some(place_of(text, *writer.offsets.get(place.row as usize - 1)?)))
    })
}

fn check_role(root: &JsonObject, role: FileRole) -> Result<(), ImportError> {
    // Files from before Tiled 1.0 have no `type`, and nor do projects.
    const SIGNS: [(&str, &str); 6] = [
        ("layers", "map"),
        ("object", "template"),
        ("tilewidth", "tileset"),
        ("tiles", "tileset"),
        ("folders", "project"),
        ("maps", "world"),
    ];
    let sign = SIGNS.iter().find(|(key, _)| root.get(key).is_some());
    let wanted = role.root();
    let message = match root.text("type")?.as_deref().or(sign.map(|&(_, kind)| kind)) {
        Some(found) if found == wanted => return Ok(()),
        Some(found) => format!("this file holds a `{}`, not a Tiled {wanted}", quoted(found)),
        None => format!("this JSON is not a Tiled {wanted}"),
    };
    Err(root.whole.fault(message))
}
