//! What each tile of a tileset says of itself.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    ptr,
};

use tiled::{LayerTile, TileData, TileId, Tileset, WangId, WangSet, WangSetType};

use super::{
    clues::{Clue, Clues, TerrainGuesser, keys, text},
    error::ImportError,
    frame::MapBounds,
    layers::FlatLayer,
    picture::TilePlacement,
    shape::{CoverageBudget, GridShape},
    tmx::Tmx,
    words::{BLANK, Meaning, mentions, truth},
};

/// A tile's collision shapes are tried at this many points each way. One row of them makes it solid.
const SAMPLES: u8 = 4;

/// The place of a tile's tileset in the map, and its ID there.
pub(super) type TileKey = (usize, TileId);

pub(super) fn key(tile: &LayerTile) -> TileKey {
    (tile.tileset_index(), tile.id())
}

/// One tile, as a layer or an object uses it.
#[derive(Default)]
pub(super) struct TileClues {
    /// As in the layers' data. A tile that only a template has may have none.
    pub number: Option<u32>,
    pub own: Clues,
    /// From the name of its tileset, which is the last resort.
    of_set: Clues,
    pub is_named_blank: bool,
    /// That it is solid, if it has collision shapes and says nothing else.
    by_shapes: Option<Clue>,
}

impl TileClues {
    /// Shapes that are a small part of a large picture may still fill a space.
    pub fn drawn_as(mut self, picture: &TilePlacement) -> Self {
        if picture.is_large() {
            self.own.solid = self.own.solid.or(self.by_shapes.take());
        }
        self
    }

    /// All that is said of it on a tile layer.
    pub fn on(&self, layer: &FlatLayer, is_bottom: bool) -> Clues {
        let clues = self.own.clone().or(&layer.clues);
        if layer.is_only_height {
            return Clues { chosen: Some(Clue::new(Meaning::Nothing, "", "")), ..clues };
        } else if clues.verdict().is_some() || is_bottom {
            // One tileset often holds a whole theme, so its name cannot speak for the bottom layer.
            return clues;
        }
        // A palm from a tileset called `beach` is not sand.
        let tells = |said: &Clue| !matches!(said.meaning, Meaning::Terrain('.', _));
        clues.or(&Clues { said: self.of_set.said.clone().filter(tells), ..self.of_set.clone() })
    }
}

struct Studied {
    first_number: Option<u32>,
    tiles: BTreeMap<TileId, Clues>,
    named_blank: BTreeSet<TileId>,
    by_shapes: BTreeMap<TileId, Clue>,
    of_set: Clues,
}

/// Each tileset is studied once, when it is first used.
pub(super) struct Tilesets<'m> {
    tmx: &'m Tmx,
    studied: HashMap<*const Tileset, Studied>,
    work: CoverageBudget,
}

impl<'m> Tilesets<'m> {
    pub fn new(tmx: &'m Tmx) -> Self {
        Self { tmx, studied: HashMap::new(), work: CoverageBudget::default() }
    }

    pub fn tile(
        &mut self,
        set: &Tileset,
        id: TileId,
        guesser: &mut TerrainGuesser,
    ) -> Result<TileClues, ImportError> {
        let key = ptr::from_ref(set);
        if !self.studied.contains_key(&key) {
            let studied = self.study(set, guesser)?;
            self.studied.insert(key, studied);
        }
        let Studied { first_number, tiles, named_blank, by_shapes, of_set } = &self.studied[&key];
        let number = first_number.and_then(|first| first.checked_add(id));
        let chosen = guesser.chosen(|mapping| mapping.names_tile(&set.name, id, number));
        let own = chosen.or(&tiles.get(&id).cloned().unwrap_or_default());
        let own = own.or(&Clues { chosen: of_set.chosen.clone(), ..Clues::default() });
        let (is_named_blank, by_shapes) = (named_blank.contains(&id), by_shapes.get(&id).cloned());
        Ok(TileClues { number, own, of_set: of_set.clone(), is_named_blank, by_shapes })
    }

    fn study(
        &mut self,
        set: &Tileset,
        guesser: &mut TerrainGuesser,
    ) -> Result<Studied, ImportError> {
        let mut tiles = BTreeMap::new();
        let (mut named_blank, mut by_shapes) = (BTreeSet::new(), BTreeMap::new());
        for wang_set in set.wang_sets.iter().rev() {
            tiles.extend(painted_by(wang_set, guesser));
        }
        for (id, tile) in set.tiles().collect::<BTreeMap<_, _>>() {
            let class = guesser.name("from the class", &tile.user_type);
            let image = guesser.name("from the picture", image_name(&tile).unwrap_or_default());
            let painted = tiles.get(&id).cloned().unwrap_or_default();
            let mut clues = guesser.properties(&tile.properties, &class.or(&painted).or(&image));
            // The shapes on a tile that is known to be a bridge are only its rails.
            let shapes = tile.collision.as_ref().map_or(0, |shapes| shapes.object_data().len());
            if clues.verdict().is_none() && shapes > 0 {
                let solid = Clue::new(Meaning::Solid, "from collision shapes in", &set.name);
                clues.solid = self.is_filled(&tile, set)?.then(|| solid.clone());
                by_shapes.insert(id, solid);
            }
            if is_named_blank(&tile, &clues) {
                named_blank.insert(id);
            }
            tiles.insert(id, clues);
        }
        let place = self.tmx.map.tilesets().iter().position(|other| ptr::eq(&**other, set));
        let first_number = place.map(|place| self.tmx.first_numbers[place]);
        let name = guesser.name("from the tileset", &set.name);
        let of_set = guesser.properties(&set.properties, &name);
        Ok(Studied { first_number, tiles, named_blank, by_shapes, of_set })
    }

    fn is_filled(&mut self, tile: &TileData, set: &Tileset) -> Result<bool, ImportError> {
        let size = match &tile.image_rect {
            Some(part) if part.width > 0 => [part.width, part.height].map(f64::from),
            _ => [set.tile_width, set.tile_height].map(f64::from),
        };
        let scale = size.map(|side| side.max(1.0) / f64::from(SAMPLES));
        let frame = MapBounds { corner: [0, 0], size: [SAMPLES.into(); 2] };
        let mut covered = BTreeSet::new();
        for object in tile.collision.iter().flat_map(|shapes| shapes.object_data()) {
            covered.extend(GridShape::of(object, [0.0; 2], scale).spaces(frame, &mut self.work)?);
        }
        Ok(covered.len() >= SAMPLES.into())
    }
}

/// The name of a tile's own image, in a collection of images.
pub(super) fn image_name(tile: &TileData) -> Option<&str> {
    tile.image.as_ref()?.source.file_stem()?.to_str()
}

fn is_named_blank(tile: &TileData, clues: &Clues) -> bool {
    // An `empty barrel` is a barrel, and an `invisible blocker` blocks.
    let is_void = |said: &Clue| matches!(said.meaning, Meaning::Nothing | Meaning::Terrain('_', _));
    let get = |key| text(&tile.properties, key);
    let values = ["name", "kind", "type", "class", "material"].into_iter().filter_map(get);
    let flags =
        keys(&tile.properties).into_iter().filter(|key| get(key).and_then(truth) == Some(true));
    let mut names = values.chain(flags).chain(image_name(tile)).chain([tile.user_type.as_str()]);
    clues.solid.is_none()
        && clues.said.as_ref().is_none_or(is_void)
        && names.any(|name| mentions(name, BLANK))
}

/// The tiles of a terrain set, each with the clues of the terrain that it mostly shows.
fn painted_by(set: &WangSet, guesser: &mut TerrainGuesser) -> Vec<(TileId, Clues)> {
    const SOURCE: &str = "from the Tiled terrain";
    let is_alone = set.wang_colors.len() == 1;
    let of_set = guesser.name(SOURCE, if is_alone { &set.name } else { "" });
    let colours = set.wang_colors.iter().map(|colour| {
        let name = guesser.name(SOURCE, &colour.name);
        guesser.properties(&colour.properties, &name.or(&of_set))
    });
    let colours: Vec<_> = colours.collect();
    let tiles = set.wang_tiles.iter().filter_map(|(&id, tile)| {
        Some((id, colours.get(commonest(tile.wang_id, set.wang_set_type)?)?.clone()))
    });
    tiles.collect()
}

/// A tie goes to the later colour, which is usually drawn upon the earlier: so a narrow river stays.
fn commonest(WangId(all): WangId, kind: WangSetType) -> Option<usize> {
    let colours: Vec<_> = match kind {
        WangSetType::Corner => all.into_iter().skip(1).step_by(2).collect(),
        WangSetType::Edge => all.into_iter().filter(|&colour| colour > 0).collect(),
        WangSetType::Mixed => all.to_vec(),
    };
    let count = |colour: u8| colours.iter().filter(|&&other| other == colour).count();
    let commonest = colours.iter().copied().max_by_key(|&colour| (count(colour), colour))?;
    usize::from(commonest).checked_sub(1)
}
