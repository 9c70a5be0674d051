//! Painting terrain, as jobs.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    art::{Area, Landscape, Picture},
    platform::tasks::Job,
    record::PortableLevel,
};

/// One picture of a level's map, at `detail` pixels to a space.
#[derive(Serialize, Deserialize)]
pub(super) struct PaintLevel {
    pub level: PortableLevel,
    pub area: Area,
    pub detail: u32,
}

impl Job for PaintLevel {
    type Output = Picture;

    fn run(self) -> Picture {
        Landscape::of(&self.level.0).paint(self.area, self.detail)
    }
}

/// A column of tiles, with one for each space in reading order.
#[derive(Serialize, Deserialize)]
pub(super) struct PaintTiles {
    #[serde(serialize_with = "serialize_shared", deserialize_with = "deserialize_shared")]
    pub landscape: Arc<Landscape>,
    pub area: Area,
    pub detail: u32,
}

fn serialize_shared<S: Serializer>(landscape: &Arc<Landscape>, to: S) -> Result<S::Ok, S::Error> {
    Landscape::serialize(landscape, to)
}

fn deserialize_shared<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Landscape>, D::Error> {
    Landscape::deserialize(from).map(Arc::new)
}

impl Job for PaintTiles {
    type Output = Picture;

    fn run(self) -> Picture {
        let (whole, detail) = (self.landscape.paint(self.area, self.detail), self.detail as usize);
        let (tile_bytes, row_bytes) = (4 * detail, 4 * whole.width as usize);
        // WebGL takes one layer for a flat texture, and a multiple of six for a cube.
        let spaces = self.area.columns * self.area.rows;
        let tiles = spaces + u32::from(spaces == 1 || spaces.is_multiple_of(6));
        let mut rgba = Vec::with_capacity(tiles as usize * detail * tile_bytes);
        for band in whole.rgba.chunks(row_bytes * detail) {
            for left in (0..row_bytes).step_by(tile_bytes) {
                band.chunks(row_bytes)
                    .for_each(|row| rgba.extend_from_slice(&row[left..left + tile_bytes]));
            }
        }
        rgba.resize(tiles as usize * detail * tile_bytes, 0);
        Picture { width: self.detail, height: self.detail * tiles, rgba }
    }
}
