//! What may be typed next: a field's name, a form, a choice, or an id.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Server, cursor::Cursor, document::Document, hover::prose};
use crate::level::{
    RuleTables,
    format::{Kind, NameSource, Names},
    in_quotes,
};

/// The protocol's numbers for the icon beside a completion.
const FORM: u8 = 4;
const FIELD: u8 = 5;
const VALUE: u8 = 12;

impl Server {
    pub(super) fn completions(&self, document: &Document, offset: usize) -> Vec<Value> {
        let Some(cursor) = Cursor::at(document.text(), offset, document.kind.record()) else {
            return Vec::new();
        };
        let is_quoted = document.text()[cursor.token.clone()].starts_with('"');
        let range = document.range(&cursor.token);
        let item = |label: &str, written: String, icon: u8, doc: &str| {
            json!({
                "label": label,
                "kind": icon,
                "filterText": if is_quoted { in_quotes(label) } else { label.to_owned() },
                "textEdit": {"range": range, "newText": written},
                "documentation": {"kind": "markdown", "value": prose(doc)},
            })
        };
        let fields = cursor.record.iter().flat_map(|record| record.written_fields());
        let fields = fields.filter(|field| !cursor.given.contains(&field.name));
        let mut items: Vec<_> =
            fields.map(|it| item(it.name, format!("{}: ", it.name), FIELD, it.doc)).collect();
        let word = |name: &str| item(name, name.to_owned(), VALUE, "");
        let ids = |names: BTreeSet<String>| {
            names.into_iter().map(|it| item(&it, in_quotes(&it), VALUE, ""))
        };
        match cursor.kind.map(|kind| kind.each().unwrap_or(kind)) {
            Some(Kind::Flag) => items.extend(["true", "false"].map(word)),
            Some(Kind::Choice(_, choices)) => {
                items.extend(choices.names().iter().map(|it| word(it)))
            }
            Some(Kind::Forms(_, forms)) => {
                items.extend(forms.iter().map(|it| item(it.name, it.name.to_owned(), FORM, it.doc)))
            }
            Some(Kind::Name(names) | Kind::Suggested(names)) => {
                items.extend(ids(self.names(document, names)))
            }
            Some(Kind::Space) => items.extend(ids(defined(document, "place").collect())),
            _ => {}
        }
        items
    }

    fn names(&self, document: &Document, Names { noun, source }: Names) -> BTreeSet<String> {
        let mut names: BTreeSet<_> = defined(document, noun).collect();
        match source {
            NameSource::BuiltIn(known) | NameSource::Rules(known) => {
                names.extend(known(&RuleTables::standard().data).into_iter().map(str::to_owned));
                self.visit_factions(document, |faction| names.extend(defined(faction, noun)));
            }
            NameSource::Files => names.extend(document.source.neighbours.factions()),
            NameSource::Winners => _ = names.insert("draw".to_owned()),
            _ => {}
        }
        names
    }
}

fn defined(document: &Document, sort: &str) -> impl Iterator<Item = String> {
    document
        .symbols
        .iter()
        .filter(|it| it.is_a_definition && it.could_be(sort))
        .map(|it| it.name.clone())
}
