//! Blank tiles that fill an upper layer, where Tiled would leave it empty. Images are never opened,
//! so they are known by their names, or by how they would bury the map.

use std::collections::{BTreeMap, HashSet, btree_map::Entry};

use super::{
    clues::TerrainGuesser,
    error::ImportError,
    frame::MapBounds,
    layers::FlatLayer,
    report::{Topic, counted},
    tiles::{TileClues, TileKey, Tilesets, key},
    words::Meaning,
};
use crate::notation::quoted;

/// One tile, as one layer uses it.
struct Use {
    key: TileKey,
    clues: TileClues,
    meaning: Option<Meaning>,
    count: usize,
}

/// What may fill one layer.
#[derive(Default)]
struct Suspects {
    tiles: Vec<Use>,
    are_named_blank: bool,
    /// How many of the layer's tiles lay something to walk on.
    footing: usize,
}

/// The fillers of each of `flat_layers`.
pub(super) fn find(
    flat_layers: &[FlatLayer],
    frame: MapBounds,
    tilesets: &mut Tilesets,
    guesser: &mut TerrainGuesser,
) -> Result<Vec<HashSet<TileKey>>, ImportError> {
    let (mut beneath, mut all) = (HashSet::new(), Vec::new());
    for flat_layer in flat_layers {
        let (mut uses, mut spaces) = (BTreeMap::new(), Vec::new());
        for (cell, tile) in flat_layer.tiles() {
            let Some(space) = frame.space(cell) else { continue };
            spaces.push(space);
            let known = match uses.entry(key(&tile)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let clues = tilesets.tile(tile.get_tileset(), tile.id(), guesser)?;
                    let meaning =
                        clues.on(flat_layer, beneath.is_empty()).verdict().map(|c| c.meaning);
                    new.insert(Use { key: key(&tile), clues, meaning, count: 0 })
                }
            };
            known.count += 1;
        }
        // A map need not be a rectangle, but a few tiles below are not the map.
        let (covered, area) = match beneath.len() * 2 >= frame.area() {
            true => (spaces.iter().filter(|space| beneath.contains(*space)).count(), beneath.len()),
            false => (spaces.len(), frame.area()),
        };
        let is_upper = !beneath.is_empty() || flat_layer.is_collision();
        let covered = if is_upper { covered } else { 0 };
        all.push(Suspects::among(uses.into_values().collect(), flat_layer, covered, area));
        beneath.extend(spaces);
    }
    let mut footing_above: usize = all.iter().map(|layer| layer.footing).sum();
    let fillers = all.into_iter().zip(flat_layers).map(|(mut layer, flat_layer)| {
        footing_above -= layer.footing;
        // A sea with islands on a higher layer is no filler.
        if !layer.are_named_blank && footing_above * 10 >= frame.area() {
            layer.tiles.clear();
        }
        for Use { clues, count, .. } in &layer.tiles {
            let (tile, layer) =
                (clues.number.unwrap_or_default(), quoted(&flat_layer.layer().name));
            let line = format!("tile {tile}: {} of the layer `{layer}`", counted(*count, "space"));
            guesser.report.note(Topic::Filler, line);
        }
        layer.tiles.iter().map(|tile| tile.key).collect()
    });
    Ok(fillers.collect())
}

impl Use {
    fn is_named_blank(&self) -> bool {
        self.clues.is_named_blank && self.clues.own.chosen.is_none()
    }

    fn is_footing(&self) -> bool {
        !self.is_named_blank() && self.meaning.is_some_and(Meaning::is_footing)
    }
}

fn count(uses: &[Use], which: impl Fn(&Use) -> bool) -> usize {
    uses.iter().filter(|tile| which(tile)).map(|tile| tile.count).sum()
}

impl Suspects {
    /// The layer has these `uses`, with which it has `covered` so much of the map's `area`.
    fn among(uses: Vec<Use>, flat_layer: &FlatLayer, covered: usize, area: usize) -> Self {
        let are_named_blank = blanks_fill(&uses, covered, area);
        let covering_tile = if covered == area { covering_tile(&uses, flat_layer) } else { None };
        let (tiles, rest): (Vec<_>, Vec<_>) = uses.into_iter().partition(|tile| {
            if are_named_blank { tile.is_named_blank() } else { covering_tile == Some(tile.key) }
        });
        Self { tiles, are_named_blank, footing: count(&rest, Use::is_footing) }
    }
}

/// Whether the tiles that are named as blank are a filler, and not holes or invisible walls.
fn blanks_fill(uses: &[Use], covered: usize, area: usize) -> bool {
    let (blanks, total) = (count(uses, Use::is_named_blank), count(uses, |_| true));
    let is_full = covered * 10 >= area * 9;
    let are_most = blanks.min(covered) * 2 > area;
    let is_ground = count(uses, Use::is_footing) > blanks;
    blanks > 0 && (is_full && !is_ground || are_most && blanks < total)
}

/// The commonest tile of a layer that covers the map, if it would bury all that is beneath.
fn covering_tile(uses: &[Use], flat_layer: &FlatLayer) -> Option<TileKey> {
    // The first of equals, since a tileset's blank is usually its first tile.
    let commonest = uses.iter().rev().max_by_key(|tile| tile.count)?;
    let is_asked_for = commonest.clues.own.chosen.is_some()
        || uses.len() == 1 && flat_layer.clues.chosen.is_some();
    let leaves_no_footing = uses.iter().all(|tile| tile.meaning.is_some_and(Meaning::is_obstacle));
    let is_backing = uses.len() > 1
        && commonest.count * 2 > count(uses, |_| true)
        && commonest.clues.own.verdict().is_none()
        && matches!(commonest.meaning, Some(Meaning::Terrain(symbol, _)) if symbol != '.');
    (!is_asked_for && (leaves_no_footing || is_backing)).then_some(commonest.key)
}
