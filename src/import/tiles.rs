//! What each tile of a tileset says of itself.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    ptr,
};

use tiled::{TileData, TileId, Tileset, WangId, WangSet, WangSetType};

use super::{
    clues::{Clue, Clues, Sleuth},
    fault::Fault,
    frame::Frame,
    shape::{Shape, Work},
    tmx::Tmx,
    words::Meaning,
};

/// A tile's collision shapes are tried at this many points each way. One row of them makes it solid.
const SAMPLES: u8 = 4;

/// One tile, as a layer or an object uses it.
#[derive(Default)]
pub(super) struct TileClues {
    /// As in the layers' data. A tile that only a template has may have none.
    pub number: Option<u32>,
    pub own: Clues,
    /// From the name of its tileset, which is the last resort.
    pub of_set: Clues,
}

struct Studied {
    first_number: Option<u32>,
    tiles: BTreeMap<TileId, Clues>,
    of_set: Clues,
}

/// Each tileset is studied once, when it is first used.
pub(super) struct Tilesets<'m> {
    tmx: &'m Tmx,
    studied: HashMap<*const Tileset, Studied>,
    work: Work,
}

impl<'m> Tilesets<'m> {
    pub fn new(tmx: &'m Tmx) -> Self {
        Self { tmx, studied: HashMap::new(), work: Work::default() }
    }

    pub fn tile(
        &mut self,
        set: &Tileset,
        id: TileId,
        sleuth: &mut Sleuth,
    ) -> Result<TileClues, Fault> {
        let key = ptr::from_ref(set);
        if !self.studied.contains_key(&key) {
            let studied = self.study(set, sleuth)?;
            self.studied.insert(key, studied);
        }
        let Studied { first_number, tiles, of_set } = &self.studied[&key];
        let number = first_number.and_then(|first| first.checked_add(id));
        let chosen = sleuth.chosen(|mapping| mapping.names_tile(&set.name, id, number));
        let own = chosen.or(&tiles.get(&id).cloned().unwrap_or_default());
        let own = own.or(&Clues { chosen: of_set.chosen.clone(), ..Clues::default() });
        Ok(TileClues { number, own, of_set: of_set.clone() })
    }

    fn study(&mut self, set: &Tileset, sleuth: &mut Sleuth) -> Result<Studied, Fault> {
        let mut tiles = BTreeMap::new();
        for wang_set in set.wang_sets.iter().rev() {
            tiles.extend(painted_by(wang_set, sleuth));
        }
        for (id, tile) in set.tiles().collect::<BTreeMap<_, _>>() {
            let class = sleuth.name("from the class", &tile.user_type);
            let image = tile.image.as_ref().and_then(|image| image.source.file_stem()?.to_str());
            let image = sleuth.name("from the picture", image.unwrap_or_default());
            let painted = tiles.get(&id).cloned().unwrap_or_default();
            let mut clues = sleuth.properties(&tile.properties, &class.or(&painted).or(&image));
            // The shapes on a tile that is known to be a bridge are only its rails.
            if clues.verdict().is_none() && self.is_filled(&tile, set)? {
                let source = "from collision shapes in";
                clues.solid = Some(Clue::new(Meaning::Solid, source, &set.name));
            }
            tiles.insert(id, clues);
        }
        let place = self.tmx.map.tilesets().iter().position(|other| ptr::eq(&**other, set));
        let first_number = place.map(|place| self.tmx.first_numbers[place]);
        let name = sleuth.name("from the tileset", &set.name);
        Ok(Studied { first_number, tiles, of_set: sleuth.properties(&set.properties, &name) })
    }

    fn is_filled(&mut self, tile: &TileData, set: &Tileset) -> Result<bool, Fault> {
        let size = match &tile.image {
            Some(image) if image.width > 0 => [image.width, image.height].map(f64::from),
            _ => [set.tile_width, set.tile_height].map(f64::from),
        };
        let scale = size.map(|side| side.max(1.0) / f64::from(SAMPLES));
        let frame = Frame { corner: [0, 0], size: [SAMPLES.into(); 2] };
        let mut covered = BTreeSet::new();
        for object in tile.collision.iter().flat_map(|shapes| shapes.object_data()) {
            covered.extend(Shape::of(object, None, [0.0; 2], scale).spaces(frame, &mut self.work)?);
        }
        Ok(covered.len() >= SAMPLES.into())
    }
}

/// The tiles of a terrain set, each with the clues of the terrain that it mostly shows.
fn painted_by(set: &WangSet, sleuth: &mut Sleuth) -> Vec<(TileId, Clues)> {
    const SOURCE: &str = "from the Tiled terrain";
    let is_alone = set.wang_colors.len() == 1;
    let of_set = sleuth.name(SOURCE, if is_alone { &set.name } else { "" });
    let colours = set.wang_colors.iter().map(|colour| {
        let name = sleuth.name(SOURCE, &colour.name);
        sleuth.properties(&colour.properties, &name.or(&of_set))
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
