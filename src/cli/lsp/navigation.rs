//! Following an id to where it is given and used, in its own file and in the others of its folder.

use serde_json::{Map, Value, json};

use super::{
    Server,
    cursor::Cursor,
    document::{Document, path_of},
};
use crate::{
    level::{self, FileKind, Symbol},
    notation::quoted,
};

impl Server {
    /// Each other RON file of the folder that is `wanted`, as the client has it if it is open.
    fn visit_neighbours(
        &self,
        document: &Document,
        wanted: impl Fn(&str) -> bool,
        mut visit: impl FnMut(&Document),
    ) {
        let neighbours = &document.source.neighbours;
        for name in neighbours.ron_files() {
            let uri = document.uri_beside(&name);
            // Clients differ in what they escape.
            match self.documents.values().find(|open| path_of(&open.uri) == path_of(&uri)) {
                Some(open) if open.uri != document.uri && wanted(open.text()) => visit(open),
                Some(_) => {}
                None => {
                    let read = neighbours.source(&name).ok().filter(|it| wanted(&it.text));
                    read.iter().for_each(|it| visit(&Document::new(&uri, &it.text, None)));
                }
            }
        }
    }

    pub(super) fn visit_factions(&self, document: &Document, mut visit: impl FnMut(&Document)) {
        self.visit_neighbours(
            document,
            |text| text.contains("faction"),
            |other| {
                if other.kind == FileKind::Faction {
                    visit(other);
                }
            },
        );
    }

    /// Each file that means the same thing by `symbol`. An id is a level's own, unless a campaign or a
    /// faction has it too, or it is a flag that levels share.
    fn visit_scope(&self, document: &Document, symbol: &Symbol, mut visit: impl FnMut(&Document)) {
        let has_it = |other: &Document| other.symbols.iter().any(|it| it.is_the_same_as(symbol));
        let is_common = |other: &Document| {
            let is_shared =
                || symbol.could_be("flag") && level::shares_flag(&other.source, &symbol.name);
            has_it(other) && (other.kind != FileKind::Level || is_shared())
        };
        let start = symbol
            .name
            .chars()
            .take_while(|it| it.is_alphanumeric())
            .collect::<String>()
            .to_lowercase();
        let could_have_it = |text: &str| text.to_lowercase().contains(&start);
        let mut is_shared = is_common(document);
        if !is_shared && !symbol.could_be("flag") && !symbol.could_be("side") {
            self.visit_neighbours(document, could_have_it, |other| is_shared |= is_common(other));
        }
        visit(document);
        if is_shared {
            self.visit_neighbours(document, could_have_it, |other| {
                if has_it(other) {
                    visit(other);
                }
            });
        }
    }

    fn locations(
        &self,
        document: &Document,
        symbol: &Symbol,
        wanted: impl Fn(&Symbol) -> bool,
    ) -> Vec<Value> {
        let mut found = Vec::new();
        self.visit_scope(document, symbol, |file| {
            let same = file
                .symbols
                .iter()
                .filter(|it| file.is_parsed && it.is_the_same_as(symbol) && wanted(it));
            found.extend(same.map(|it| file.location(&it.span)));
        });
        found
    }

    pub(super) fn definition(&self, document: &Document, offset: usize) -> Option<Value> {
        let cursor = Cursor::at(document.text(), offset, document.kind.record())?;
        if cursor.field.is_some_and(|field| matches!(field.name, "factions" | "level" | "next")) {
            let file = document
                .source
                .neighbours
                .ron_called(document.text()[cursor.token].trim_matches('"'))?;
            return Some(
                json!({"uri": document.uri_beside(&file), "range": document.range(&(0..0))}),
            );
        }
        self.locations(document, document.symbol_at(offset)?, |it| it.is_a_definition)
            .into_iter()
            .next()
    }

    pub(super) fn references(&self, document: &Document, offset: usize) -> Option<Vec<Value>> {
        Some(self.locations(document, document.symbol_at(offset)?, |_| true))
    }

    pub(super) fn rename(
        &self,
        document: &Document,
        offset: usize,
        name: &str,
    ) -> Result<Value, String> {
        let nothing =
            if document.is_parsed { "there is no id here" } else { "mend the file's syntax first" };
        let symbol = document.symbol_at(offset).ok_or(nothing)?;
        symbol.check_rename(name)?;
        let renamed = Symbol { name: name.to_owned(), ..symbol.clone() };
        let (mut changes, mut is_defined, mut fault) = (Map::new(), false, None);
        self.visit_scope(document, symbol, |file| {
            let same = file.symbols.iter().filter(|it| it.is_the_same_as(symbol));
            is_defined |= same.clone().any(|it| it.is_a_definition);
            if !file.is_parsed {
                fault = Some(format!("mend the syntax of {} first", file.source.name));
            } else if file.symbols.iter().any(|it| it.is_a_definition && it.is_the_same_as(&renamed) && !it.is_the_same_as(symbol)) {
                fault = Some(format!("`{}` is already an id in {}", quoted(name), file.source.name));
            } else {
                let edit = |it: &Symbol| json!({"range": file.range(&it.span), "newText": it.renamed(file.text(), name)});
                changes.insert(file.uri.clone(), same.map(edit).collect());
            }
        });
        match fault {
            Some(fault) => Err(fault),
            None if !is_defined => {
                Err(format!("no file here gives the id `{}`", quoted(&symbol.name)))
            }
            None => Ok(json!({"changes": changes})),
        }
    }
}
