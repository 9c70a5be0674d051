//! Naming places: spaces, rectangles, markers drawn in the map, and zones.

use std::ops::Range;

use super::{
    problem::Problem,
    reader::{Reader, Record, suggestion},
    tables::MOST_ROWS,
    tree::Node,
};
use crate::{
    notation::{nearest, quoted, same_id},
    rules::{Board, Space, Zone},
};

/// The names that one level has given.
#[derive(Default)]
pub(super) struct Places {
    /// Each character that is only a marker, and the terrain under it.
    pub aliases: Vec<(char, char)>,
    markers: Vec<Marker>,
    pub named: Vec<(String, Zone)>,
}

struct Marker {
    symbol: char,
    id: String,
    span: Range<usize>,
}

impl Places {
    pub fn zone(&self, name: &str) -> Option<&Zone> {
        self.named.iter().find(|(id, _)| same_id(id, name.trim())).map(|(_, zone)| zone)
    }
}

impl Reader<'_> {
    pub fn declare_marker(&mut self, symbol: char, node: &Node) {
        if let Some(id) = self.place_id(node) {
            self.places.markers.push(Marker { symbol, id: id.to_owned(), span: node.span.clone() });
        }
    }

    fn place_id<'a>(&mut self, node: &'a Node) -> Option<&'a str> {
        match self.id(node)? {
            id if Space::named(id).is_some() || id.contains(':') => self.fault(
                node,
                format!("`{id}` could be taken for a space or a rectangle"),
                "give the place a longer name, with no `:`",
            ),
            id => Some(id),
        }
    }

    /// Finds each marker among the map's characters, which are in reading order.
    pub fn find_markers(&mut self, board: &Board, symbols: &[char]) {
        let places = &mut self.places;
        for marker in &places.markers {
            let mut zone = Zone::empty(marker.id.replace('_', " "), board);
            let drawn = board.spaces().zip(symbols).filter(|&(_, &symbol)| symbol == marker.symbol);
            drawn.for_each(|(space, _)| zone.add(space, space));
            if zone.spaces().next().is_none() {
                let message = format!("the marker `{}` is not drawn in the map", marker.symbol);
                self.problems.push(Problem::error(
                    marker.span.clone(),
                    message,
                    "draw it, or take it out",
                ));
            }
            match places.named.iter_mut().find(|(id, _)| same_id(id, &marker.id)) {
                Some((_, known)) => known.join(&zone),
                None => places.named.push((marker.id.clone(), zone)),
            }
        }
    }

    pub fn zones(&mut self, level: Record, board: Option<&Board>) {
        for node in self.items(level, "zones", MOST_ROWS) {
            let Some(row) = self.record(node, "a zone", &["id", "name", "spaces"]) else {
                continue;
            };
            let id = self.required(row, "id").and_then(|node| match self.place_id(node)? {
                id if self.places.zone(id).is_some() => self.fault(
                    node,
                    format!("two places have the name `{id}`"),
                    "give each its own",
                ),
                id => Some(id),
            });
            let zone = self.required(row, "spaces").and_then(|node| self.zone(node, board));
            let zone = zone.or_else(|| Some(Zone::empty(String::new(), board?)));
            if let Some((id, mut zone)) = id.zip(zone) {
                zone.name = self.plain_name(row, id);
                self.places.named.push((id.to_owned(), zone));
            }
        }
    }

    /// A space, a rectangle or a named place, or a list of those.
    pub fn zone(&mut self, node: &Node, board: Option<&Board>) -> Option<Zone> {
        let parts = node.items();
        if parts.is_empty() {
            return self.fault(node, "this names no space", "");
        }
        let mut zone = Zone::empty(String::new(), board?);
        let names: Vec<_> = parts.iter().map(|part| self.add_to(&mut zone, part, board)).collect();
        let names: Vec<_> = names.into_iter().collect::<Option<_>>()?;
        zone.name =
            names[..names.len().min(3)].join(", ") + if names.len() > 3 { "…" } else { "" };
        Some(zone)
    }

    /// Gives the name of what was added.
    fn add_to(&mut self, zone: &mut Zone, node: &Node, board: Option<&Board>) -> Option<String> {
        let name = self.space_name(node)?;
        if let Some(known) = self.places.zone(name) {
            zone.join(known);
            return Some(known.name.clone());
        }
        let (one, other) = name.split_once(':').unwrap_or((name, name));
        let (one, other) = (self.on_board(node, one, board)?, self.on_board(node, other, board)?);
        zone.add(one, other);
        Some(if one == other { one.to_string() } else { format!("{one}:{other}") })
    }

    /// One space. Without a `board`, which has faults of its own, any space will do.
    pub fn space(&mut self, node: &Node, board: Option<&Board>) -> Option<Space> {
        let name = self.space_name(node)?;
        let Some(zone) = self.places.zone(name) else { return self.on_board(node, name, board) };
        let (first, count) = (zone.spaces().next(), zone.spaces().count());
        match count {
            0 | 1 => first,
            _ => {
                self.fault(node, format!("`{name}` is {count} spaces, and one is needed here"), "")
            }
        }
    }

    fn space_name<'a>(&mut self, node: &'a Node) -> Option<&'a str> {
        node.name().or_else(|| self.mismatch(node, "a space", "name it like \"B2\""))
    }

    fn on_board(&mut self, node: &Node, name: &str, board: Option<&Board>) -> Option<Space> {
        match (Space::named(name.trim()), board) {
            // Its markers were never found.
            (None, None) if !self.places.markers.is_empty() => None,
            (None, _) => {
                let known: Vec<_> = self.places.named.iter().map(|(id, _)| id.as_str()).collect();
                let hint = match nearest(name, known.iter().copied()) {
                    Some(_) => suggestion(name, &known),
                    None => {
                        "give the column's letter and then the row's number, like \"B2\"".to_owned()
                    }
                };
                self.fault(node, format!("`{}` is not a space on the map", quoted(name)), hint)
            }
            (Some(space), Some(board)) if !board.contains(space) => {
                let corner =
                    Space { row: (board.rows() - 1) as u8, column: (board.columns() - 1) as u8 };
                self.fault(
                    node,
                    format!("{space} is off the map"),
                    format!("the map runs from A1 to {corner}"),
                )
            }
            (space, _) => space,
        }
    }
}
