//! Painting tile layers and objects onto the ground, each over all the spaces that it covers.

use std::collections::{HashMap, HashSet, hash_map::Entry};

use super::{
    clues::TerrainGuesser,
    error::ImportError,
    frame::MapBounds,
    ground::{ImportedGround, TileEffect},
    layers::FlatLayer,
    objects::MapObject,
    picture::TilePlacement,
    shape::CoverageBudget,
    tiles::{TileKey, Tilesets, key},
};
use crate::rules::Space;

pub(super) struct Painter<'a, 'm> {
    pub ground: &'a mut ImportedGround,
    pub tilesets: &'a mut Tilesets<'m>,
    pub guesser: &'a mut TerrainGuesser<'m>,
    pub work: &'a mut CoverageBudget,
}

impl Painter<'_, '_> {
    /// Large tiles overlap, so they are painted in Tiled's `order`.
    pub fn tiles(
        &mut self,
        layer: &FlatLayer,
        fillers: &HashSet<TileKey>,
        order: [i64; 2],
    ) -> Result<(), ImportError> {
        let is_bottom = self.ground.is_bare();
        let mut tiles = layer.tiles();
        tiles.retain(|(_, tile)| !fillers.contains(&key(tile)));
        tiles.sort_by_key(|([x, y], _)| (y * order[1], x * order[0]));
        let mut brushes = HashMap::new();
        for (cell, tile) in tiles {
            let flips = [tile.flip_h, tile.flip_v, tile.flip_d];
            let (picture, cells, stroke) = match brushes.entry((key(&tile), flips)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let picture = TilePlacement::on_layer(&tile);
                    let clues = self.tilesets.tile(tile.get_tileset(), tile.id(), self.guesser)?;
                    let clues = clues.drawn_as(&picture);
                    let plain_tile = clues.number.filter(|_| clues.own.verdict().is_none());
                    let stroke = TileEffect::from(&clues.on(layer, is_bottom)).of_tile(plain_tile);
                    let cells = picture.cells();
                    new.insert((picture, cells, stroke))
                }
            };
            let frame = self.ground.frame.seen_from(cell);
            if cells.size != [1, 1] {
                let spaces: Vec<_> = frame.spaces_in(*cells).collect();
                self.work.spend(spaces.len())?;
                self.cover(&spaces, Some(picture), frame, stroke)?;
            } else if let Some(space) = frame.space(cells.corner) {
                self.ground.paint(space, stroke);
            }
        }
        Ok(())
    }

    pub fn object(&mut self, thing: &MapObject) -> Result<(), ImportError> {
        let frame = self.ground.frame;
        let spaces = thing.shape.spaces(frame, self.work)?;
        self.cover(&spaces, thing.picture.as_ref(), frame, &TileEffect::from(&thing.clues))
    }

    /// An obstacle whose picture has collision shapes stands only where they are.
    fn cover(
        &mut self,
        spaces: &[Space],
        picture: Option<&TilePlacement>,
        frame: MapBounds,
        stroke: &TileEffect,
    ) -> Result<(), ImportError> {
        let mut paint = |all: &[Space], stroke: &TileEffect| {
            all.iter().for_each(|&space| self.ground.paint(space, stroke));
        };
        match picture.filter(|it| !it.collision_shapes().is_empty() && stroke.is_obstacle()) {
            Some(picture) => {
                if let Some(around) = stroke.without_obstacle() {
                    paint(spaces, &around);
                }
                paint(&picture.collision_spaces(frame, self.work)?, stroke);
            }
            None => paint(spaces, stroke),
        }
        Ok(())
    }
}
