//! The map's layers, taken out of their groups, and the tiles that are drawn on them.

use tiled::{ChunkData, Layer, LayerTile, LayerType, Map, TileLayer};

use super::{
    clues::{Clues, TerrainGuesser},
    error::ImportError,
    frame::MapBounds,
    options::key_for,
    picture::TilePlacement,
    report::Topic,
    shape::GridPoint,
    tmx::check_size,
    words::{self, Meaning},
};
use crate::notation::quoted;

/// A layer of tiles or of objects, with all that it has from its groups.
#[derive(Clone, Default)]
pub(super) struct FlatLayer<'m> {
    /// The layer, and then its groups from the inside out.
    pub lineage: Vec<Layer<'m>>,
    /// In pixels.
    pub offset: GridPoint,
    pub clues: Clues,
    /// It is named for a height, and its tiles only mark where.
    pub is_only_height: bool,
    /// It is hidden, and named for where one can walk.
    pub is_mask: bool,
    is_hidden: bool,
}

/// The layers that count, from the bottom up.
pub(super) fn flat_layers<'m>(map: &'m Map, guesser: &mut TerrainGuesser) -> Vec<FlatLayer<'m>> {
    let mut flat_layers = Vec::new();
    map.layers().for_each(|layer| FlatLayer::default().gather(layer, guesser, &mut flat_layers));
    // A collision layer holds, whatever is drawn over it.
    flat_layers.sort_by_key(FlatLayer::is_collision);
    flat_layers
}

impl<'m> FlatLayer<'m> {
    fn gather(&self, layer: Layer<'m>, guesser: &mut TerrainGuesser, all: &mut Vec<Self>) {
        let is_group = layer.as_group_layer().is_some();
        let source = if is_group { "from the group" } else { "from the layer" };
        let mut names = guesser.name("from the class", &layer.user_type);
        names = names.or(&guesser.name(source, &layer.name));
        names.height = words::height_in(&layer.name).and_then(|height| guesser.height(&height));
        let clues = guesser.properties(&layer.properties, &names).or(&self.clues);
        let is_named_for_height = words::mentions(&layer.name, words::HEIGHT);
        let is_hidden = self.is_hidden || !layer.visible;
        let is_open = clues.verdict().is_none_or(|clue| clue.meaning == words::OPEN);
        let is_named_for_mask =
            [&layer.user_type, &layer.name].iter().any(|name| words::mentions(name, words::MASK));
        let inner = Self {
            lineage: [layer].into_iter().chain(self.lineage.iter().copied()).collect(),
            offset: [
                self.offset[0] + f64::from(layer.offset_x),
                self.offset[1] + f64::from(layer.offset_y),
            ],
            is_only_height: is_named_for_height && !is_group && clues.verdict().is_none(),
            is_mask: is_hidden && is_open && is_named_for_mask,
            is_hidden,
            clues,
        };
        match layer.as_group_layer() {
            Some(group) => group.layers().for_each(|layer| inner.gather(layer, guesser, all)),
            None if inner.is_wanted() || guesser.options.reads_hidden => all.push(inner),
            None => {
                let mut line = format!("the layer `{}`", quoted(&layer.name));
                // `--hidden` would lay nothing from a mask with a name such as `Meta`.
                if is_open && layer.as_tile_layer().is_some() && !layer.name.is_empty() {
                    let key = key_for(&layer.name);
                    line += &format!(" (if it marks obstacles, use --terrain {key}=wall instead)");
                }
                guesser.report.note(Topic::Hidden, line);
            }
        }
    }

    /// Layers that hold only data are usually kept hidden.
    fn is_wanted(&self) -> bool {
        let Clues { chosen, solid, .. } = &self.clues;
        let is_data = self.is_only_height || self.is_mask;
        !self.is_hidden || is_data || chosen.is_some() || solid.is_some()
    }

    pub fn is_collision(&self) -> bool {
        self.clues.verdict().is_some_and(|clue| clue.meaning == Meaning::Solid)
    }

    pub fn layer(&self) -> Layer<'m> {
        self.lineage[0]
    }

    /// The class and name of the layer, and then those of its groups.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.lineage.iter().flat_map(|layer| [&layer.user_type, &layer.name]).map(String::as_str)
    }

    /// Each tile, and the column and row that the layer's offset brings it nearest to.
    pub fn tiles(&self) -> Vec<([i64; 2], LayerTile<'m>)> {
        let LayerType::Tiles(layer) = self.layer().layer_type() else { return Vec::new() };
        let patches: Vec<_> = match &layer {
            TileLayer::Finite(all) => vec![([0, 0], [all.width(), all.height()])],
            TileLayer::Infinite(all) => {
                let size = [ChunkData::WIDTH, ChunkData::HEIGHT];
                let corner = |(x, y)| [x * size[0] as i32, y * size[1] as i32];
                all.chunks().map(|(place, _)| (corner(place), size)).collect()
            }
        };
        let scale = scale(self.layer().map());
        let shift = [0, 1].map(|axis| (self.offset[axis] / scale[axis]).round() as i64);
        let cells = patches.into_iter().flat_map(|([left, top], [columns, rows])| {
            (top..top + rows as i32)
                .flat_map(move |y| (left..left + columns as i32).map(move |x| (x, y)))
        });
        let shifted = |x, y| [i64::from(x) + shift[0], i64::from(y) + shift[1]];
        cells.filter_map(|(x, y)| Some((shifted(x, y), layer.get_tile(x, y)?))).collect()
    }
}

/// The size of a space, in pixels.
pub(super) fn scale(map: &Map) -> GridPoint {
    [map.tile_width, map.tile_height].map(f64::from)
}

/// All of a finite map. Of an infinite one, what is drawn; and the `pieces` too, if they fit.
pub(super) fn frame(
    map: &Map,
    flat_layers: &[FlatLayer],
    pieces: Option<MapBounds>,
) -> Result<MapBounds, ImportError> {
    let whole = MapBounds { corner: [0, 0], size: [map.width, map.height].map(i64::from) };
    if !map.infinite() {
        return Ok(whole);
    }
    let drawn = flat_layers.iter().flat_map(FlatLayer::tiles);
    let drawn =
        drawn.map(|([x, y], tile)| TilePlacement::on_layer(&tile).cells().seen_from([-x, -y]));
    let drawn = drawn.reduce(MapBounds::with);
    let drawn = drawn.unwrap_or(whole);
    check_size("what is drawn on this map", drawn.size)?;
    let both = pieces.map(|pieces| drawn.with(pieces));
    Ok(both.filter(|both| check_size("", both.size).is_ok()).unwrap_or(drawn))
}
