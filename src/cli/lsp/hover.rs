//! What is said of the thing under the cursor: a field, a form, or a space of the map.

use serde_json::{Value, json};

use super::{cursor::Cursor, document::Document};
use crate::{level::PartialLevel, rules::Space};

/// The schema's words, without their links into the manual.
pub(super) fn prose(doc: &str) -> String {
    let mut parts = doc.trim().split("](");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        plain.rfind('[').into_iter().for_each(|open| _ = plain.remove(open));
        plain += part.split_once(')').map_or(part, |(_, rest)| rest);
    }
    plain
}

pub(super) fn hover(document: &Document, offset: usize) -> Option<Value> {
    let cursor = Cursor::at(document.text(), offset, document.kind.record())?;
    let word = &document.text()[cursor.token.clone()];
    let is_a_key = document.text()[cursor.token.end..].trim_start().starts_with(':');
    let key = cursor.record.filter(|_| is_a_key).and_then(|record| record.field(word));
    let form = cursor
        .kind
        .and_then(|it| it.each().unwrap_or(it).record(word))
        .filter(|it| it.name == word);
    let words = match (cursor.space, key, form) {
        (Some(space), ..) => about_space(document, space),
        (_, None, Some(form)) => {
            let fields: Vec<_> = form
                .fields
                .iter()
                .map(|it| format!("{}{}", it.name, if it.is_required { "" } else { "?" }))
                .collect();
            format!("`{}({})`\n\n{}", form.name, fields.join(", "), prose(form.doc))
        }
        _ => {
            let field = key.or(cursor.field).filter(|_| !word.is_empty())?;
            // A form's fields are explained by the form.
            let doc =
                Some(field.doc).filter(|it| !it.is_empty()).or(cursor.record.map(|it| it.doc));
            let required = if field.is_required { " (required)" } else { "" };
            format!("`{}`{required}\n\n{}", field.name, prose(doc.unwrap_or_default()))
        }
    };
    Some(json!({"contents": {"kind": "markdown", "value": words.trim_end()}}))
}

/// Its name, and if the level can be read that far, what is there.
fn about_space(document: &Document, space: Space) -> String {
    let partial =
        PartialLevel::read(&document.source).ok().filter(|it| it.level.board().contains(space));
    let facts = partial.iter().flat_map(|partial| {
        let (level, tile) = (&partial.level, partial.level.board().tile(space));
        let ground = format!("{}, height {}", level.data.terrain(tile).name, tile.height.0);
        let places = partial
            .places()
            .filter(|(_, zone)| zone.contains(space))
            .map(|(id, _)| format!("in `{id}`"));
        let units = level
            .sheets
            .iter()
            .filter(|it| it.start.space == space)
            .map(|it| format!("`{}` stands here", it.id));
        [ground].into_iter().chain(places).chain(units)
    });
    [format!("**{space}**")].into_iter().chain(facts).collect::<Vec<_>>().join(" · ")
}
