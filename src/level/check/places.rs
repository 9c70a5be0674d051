//! Naming places: spaces, rectangles, markers drawn in the map, and zones.

use std::ops::Range;

use super::{grid::Grid, ids::plain_name, prelude::*};
use crate::{
    level::{
        PlaceOffset,
        read::{meant, suggestion},
    },
    notation::{quoted, same_id},
};

const HOW_TO_NAME: &str = "give the column's letter and then the row's number, like \"B2\"";

/// The names that one level has given.
#[derive(Default)]
pub(crate) struct Places {
    /// Each character that is only a marker, and the terrain under it.
    pub aliases: Vec<(char, char)>,
    markers: Vec<Marker>,
    pub named: Vec<(String, Zone)>,
}

#[derive(Clone)]
struct Marker {
    symbol: char,
    id: String,
    span: Range<usize>,
}

impl Places {
    pub fn zone(&self, name: &str) -> Option<&Zone> {
        // No name looks like a space, and most places are spaces.
        Space::named(name).is_none().then_some(())?;
        self.named.iter().find(|(id, _)| same_id(id, name.trim())).map(|(_, zone)| zone)
    }

    /// The place that gives out a space for `name`, and how far aside from that space it is.
    pub fn source_of<'a>(&self, name: &'a str) -> Option<(&Zone, PlaceOffset<'a>)> {
        let readings = [PlaceOffset { marker: name, offset: (0, 0) }, PlaceOffset::read(name)];
        readings.into_iter().find_map(|aside| Some((self.zone(aside.marker)?, aside)))
    }
}

impl Reader<'_> {
    pub(super) fn declare_marker(&mut self, symbol: char, field: &Field<String>) {
        if let Some(id) = self.place_id(field) {
            self.places.markers.push(Marker {
                symbol,
                id: id.to_owned(),
                span: field.span.clone(),
            });
        }
    }

    fn place_id<'a>(&mut self, field: &'a Field<String>) -> Option<&'a str> {
        match field.text()? {
            id if Space::named(id).is_some() || id.contains(':') => {
                self.suppressed.add(id);
                self.fault(
                    field,
                    format!("`{id}` could be taken for a space or a rectangle"),
                    "give the place a longer name, with no `:`",
                )
            }
            id => Some(id),
        }
    }

    /// Finds each marker among the map's characters.
    pub(super) fn find_markers(&mut self, board: &Board, map: &Grid) {
        let last_column = (board.columns() - 1) as u8;
        for Marker { symbol, id, span } in self.places.markers.clone() {
            let mut zone = Zone::empty(id.replace('_', " "), board);
            for (space, _) in map.cells().filter(|&(_, drawn)| drawn == symbol) {
                // A row that is too long may have pushed it off the map.
                let space = Space { column: space.column.min(last_column), ..space };
                zone.add(space, space);
            }
            if zone.spaces().next().is_none() && !map.is_partly_unread() {
                let message = format!("the marker `{symbol}` is not drawn in the map");
                self.note(Problem::error(span, message, "draw it, or take it out"));
            }
            match self.places.named.iter_mut().find(|(known, _)| same_id(known, &id)) {
                Some((_, known)) => known.join(&zone),
                None => self.places.named.push((id, zone)),
            }
        }
    }

    /// There is no map to find the markers in.
    pub fn lose_markers(&mut self) {
        self.places.markers.iter().for_each(|marker| self.suppressed.add(&marker.id));
    }

    pub(super) fn zones(&mut self, level: &LevelFormat, board: Option<&Board>) {
        let markers = self.places.markers.iter();
        let mut taken: Vec<_> = markers.map(|one| (one.id.clone(), one.span.clone())).collect();
        for row in level.zones.values() {
            let id = self.id_of(&row.id, "place").and_then(|_| self.place_id(&row.id));
            let id = id.and_then(|_| self.claim(&mut taken, &row.id, "two places have the name"));
            let (zone, name) = (self.zone(&row.spaces, board), plain_name(&row.name, &row.id));
            match id.zip(zone.or_else(|| Some(Zone::empty(String::new(), board?)))) {
                Some((id, mut zone)) => {
                    zone.name = name;
                    self.places.named.push((id.to_owned(), zone));
                }
                None => id.into_iter().for_each(|id| self.suppressed.add(id)),
            }
        }
    }

    /// A space, a rectangle or a named place, or a list of those.
    pub fn zone(&mut self, field: &Field<List<String>>, board: Option<&Board>) -> Option<Zone> {
        let parts = field.get()?;
        if parts.is_empty() {
            return self.fault(field, "this names no space", "");
        }
        let mut zone = board.map(|board| Zone::empty(String::new(), board));
        let names: Vec<_> =
            parts.iter().map(|part| self.add_to(zone.as_mut(), part, board)).collect();
        let (names, mut zone) = (names.into_iter().collect::<Option<Vec<_>>>()?, zone?);
        zone.name =
            names[..names.len().min(3)].join(", ") + if names.len() > 3 { "…" } else { "" };
        Some(zone)
    }

    /// Gives the name of what was added.
    fn add_to(
        &mut self,
        zone: Option<&mut Zone>,
        field: &Field<String>,
        board: Option<&Board>,
    ) -> Option<String> {
        let name = field.text()?;
        if let Some(known) = self.places.zone(name) {
            zone?.join(known);
            return Some(known.name.clone());
        }
        self.has_patience().filter(|()| !name.contains(':') || !self.suppressed.cover(name))?;
        let (one, other) = name.split_once(':').unwrap_or((name, name));
        let (one, other) = (self.on_board(field, one, board)?, self.on_board(field, other, board)?);
        zone?.add(one, other);
        Some(if one == other { one.to_string() } else { format!("{one}:{other}") })
    }

    /// One space. Without a `board`, which has faults of its own, any space will do.
    pub fn space(&mut self, field: &Field<String>, board: Option<&Board>) -> Option<Space> {
        let name = field.text()?;
        let Some(zone) = self.places.zone(name) else { return self.on_board(field, name, board) };
        let (first, count) = (zone.spaces().next(), zone.spaces().count());
        match count {
            0 | 1 => first,
            _ => {
                self.fault(field, format!("`{name}` is {count} spaces, and one is needed here"), "")
            }
        }
    }

    fn on_board(
        &mut self,
        field: &Field<String>,
        name: &str,
        board: Option<&Board>,
    ) -> Option<Space> {
        match (Space::named(name.trim()), board) {
            (None, _) => {
                self.has_patience()?;
                let ids: Vec<_> = self.places.named.iter().map(|(id, _)| id.clone()).collect();
                let known: Vec<_> = ids.iter().map(String::as_str).collect();
                if self.is_excused("place", name, &known) {
                    return None;
                }
                let hint = match (corners(name), meant(name, &known)) {
                    (Some([one, other]), _) => format!("a rectangle is written `{one}:{other}`"),
                    (_, Some(_)) => suggestion(name, &known),
                    _ if known.is_empty() => HOW_TO_NAME.to_owned(),
                    _ => format!("{HOW_TO_NAME}, or a place; {}", suggestion(name, &known)),
                };
                self.fault(field, format!("`{}` is not a space on the map", quoted(name)), hint)
            }
            (Some(space), Some(board)) if !board.contains(space) => {
                let corner =
                    Space { row: (board.rows() - 1) as u8, column: (board.columns() - 1) as u8 };
                self.fault(
                    field,
                    format!("{space} is off the map"),
                    format!("the map runs from A1 to {corner}"),
                )
            }
            (space, _) => space,
        }
    }
}

/// The two spaces of a rectangle that is written some other way, as in `F4-H6` or `F4 to H6`.
fn corners(name: &str) -> Option<[Space; 2]> {
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let spaces = words.filter(|word| !matches!(*word, "" | "to")).take(3).map(Space::named);
    spaces.collect::<Option<Vec<_>>>()?.try_into().ok()
}
