//! Painting: terrain, heights, surfaces, smoke and zones.

use std::collections::BTreeSet;

use super::{EditResult, LevelDocument, NodePath, SpaceBlock, node_path::items};
use crate::{
    level::in_quotes,
    notation::same_name,
    rules::{Height, Space},
};

/// What a brush lays down.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ink {
    Terrain(char),
    Height(Height),
    /// `None` is the setting's own.
    Surface(Option<String>),
    /// Into the zone at this node path, or with `false`, out of it.
    Zone(NodePath, bool),
}

impl Ink {
    /// Lays smoke, or with `false`, clears it.
    pub fn smoke(adds: bool) -> Self {
        Self::Zone(NodePath::to("smoke"), adds)
    }
}

/// The characters of `map` or of `heights`, a row at a time.
pub(super) type CharGrid = Vec<Vec<char>>;

pub(super) fn at(grid: &CharGrid, space: Space) -> Option<char> {
    grid.get(usize::from(space.row))?.get(usize::from(space.column)).copied()
}

impl LevelDocument {
    /// Every space.
    pub fn map(&self) -> SpaceBlock {
        SpaceBlock::of(self.level().board())
    }

    pub(super) fn grid(&self, field: &'static str) -> CharGrid {
        let rows = items(self.find(&NodePath::to(field))).iter();
        rows.map(|row| row.name().unwrap_or_default().trim_end().chars().collect()).collect()
    }

    /// The map's character, which may be a marker.
    pub fn symbol_at(&self, space: Space) -> Option<char> {
        let row = self.name_at(&NodePath::to("map").item(space.row.into()))?;
        row.chars().nth(space.column.into())
    }

    /// Rewrites only the rows that differ.
    pub(super) fn set_grid(&mut self, field: &'static str, grid: &CharGrid) -> EditResult {
        let (node_path, old) = (NodePath::to(field), self.grid(field));
        let ron = |row: &Vec<char>| in_quotes(&String::from_iter(row));
        let rows = items(self.find(&node_path)).iter().zip(old.iter().zip(grid));
        let changed = rows.filter(|(_, (old, new))| old != new);
        self.splice(changed.map(|(node, (_, new))| (node.span.clone(), ron(new))).collect())?;
        (grid.len()..old.len()).rev().try_for_each(|row| self.remove(&node_path.item(row)))?;
        grid.iter().skip(old.len()).try_for_each(|row| self.push(&node_path, &ron(row)).map(drop))
    }

    /// A row that is too short, or missing, is made up with `blank`.
    fn write(&mut self, field: &'static str, blank: char, cells: &[(Space, char)]) -> EditResult {
        let (mut grid, board) = (self.grid(field), self.level().board());
        if cells.iter().all(|&(space, symbol)| at(&grid, space).unwrap_or(blank) == symbol) {
            return Ok(());
        }
        grid.resize(grid.len().max(board.rows()), vec![blank; board.columns()]);
        for &(space, symbol) in cells.iter().filter(|(space, _)| board.contains(*space)) {
            let row = &mut grid[usize::from(space.row)];
            row.resize(row.len().max(board.columns()), blank);
            row[usize::from(space.column)] = symbol;
        }
        self.set_grid(field, &grid)
    }

    pub(super) fn write_terrain(&mut self, cells: &[(Space, char)]) -> EditResult {
        self.write("map", '.', cells)
    }

    pub(super) fn write_heights(
        &mut self,
        cells: impl Iterator<Item = (Space, Height)>,
    ) -> EditResult {
        let digits = cells.map(|(space, height)| (space, char::from(b'0' + height.0)));
        self.write("heights", '0', &digits.collect::<Vec<_>>())
    }

    pub fn paint(&mut self, ink: &Ink, spaces: &BTreeSet<Space>) -> EditResult {
        let each = spaces.iter().copied();
        match ink {
            &Ink::Terrain(symbol) => {
                let things = self.things();
                self.write_terrain(&each.map(|space| (space, symbol)).collect::<Vec<_>>())?;
                self.keep_in_place(things)
            }
            &Ink::Height(height) => self.write_heights(each.map(|space| (space, height))),
            Ink::Surface(kind) => self.lay_surface(kind.as_deref(), spaces),
            Ink::Zone(node_path, true) => {
                self.set_zone(node_path, &(&self.spaces_at(node_path) | spaces))
            }
            Ink::Zone(node_path, false) => {
                self.set_zone(node_path, &(&self.spaces_at(node_path) - spaces))
            }
        }
    }

    /// Takes the spaces from every surface of another kind, so that their order does not matter.
    fn lay_surface(&mut self, kind: Option<&str>, spaces: &BTreeSet<Space>) -> EditResult {
        let list = NodePath::to("surfaces");
        let mut unlaid = kind.filter(|_| !spaces.is_empty());
        for index in (0..self.count(&list)).rev() {
            let (entry, place) = (list.item(index), list.item(index).field("at"));
            let own = self.name_at(&entry.field("kind")).unwrap_or_default();
            let was = self.spaces_at(&place);
            if kind.is_some_and(|kind| same_name(kind, own)) {
                if unlaid.take().is_some() {
                    self.set_zone(&place, &(&was | spaces))?;
                }
            } else if !was.is_empty() && was.is_subset(spaces) {
                self.remove(&entry)?;
            } else {
                self.set_zone(&place, &(&was - spaces))?;
            }
        }
        let Some(kind) = unlaid else { return Ok(()) };
        let entry = self.push(&list, &format!("(kind: {})", in_quotes(kind)))?;
        self.set_zone(&entry.field("at"), spaces)
    }

    /// The spaces joined to `start` by their sides that are like it: in height, for that ink, and
    /// for any other in terrain.
    pub fn flood(&self, ink: &Ink, start: Space) -> BTreeSet<Space> {
        let (board, grid) = (self.level().board(), self.grid("map"));
        let is_alike = |space| match ink {
            Ink::Height(_) => board.tile(space).height == board.tile(start).height,
            Ink::Terrain(_) => at(&grid, space) == at(&grid, start),
            _ => board.tile(space).terrain == board.tile(start).terrain,
        };
        let (mut found, mut edge) = (BTreeSet::new(), vec![start]);
        while let Some(space) = edge.pop() {
            if board.contains(start) && is_alike(space) && found.insert(space) {
                let sides = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter();
                edge.extend(sides.filter_map(|side| board.shifted(space, side)));
            }
        }
        found
    }

    /// Two documents with the same of this have the same picture of the ground.
    pub fn scenery(&self) -> String {
        [
            "map",
            "heights",
            "legend",
            "setting",
            "weather",
            "visibility",
            "zones",
            "props",
            "surfaces",
        ]
        .map(|field| self.find(&NodePath::to(field)).map_or("", |node| self.written(node)))
        .join("\n")
    }
}
