//! A JSON tileset, in full or as the name of a file.

use super::{value::JsonObject, writer::Writer};
use crate::import::error::ImportError;

impl Writer {
    pub fn tileset(&mut self, set: &JsonObject) -> Result<(), ImportError> {
        let keys = "firstgid source name class tilewidth tileheight objectalignment \
                    tilerendersize fillmode";
        self.element("tileset", set, keys)?.put(">").properties(set)?;
        if let Some(offset) = set.object("tileoffset")? {
            self.element("tileoffset", &offset, "x y")?.put("/>");
        }
        match set.get("tiles") {
            Some(tiles) if !tiles.is_object() => {
                for tile in set.items("tiles")? {
                    let tile = tile.object("a tile")?;
                    self.element("tile", &tile, "id")?.tile(&tile)?.put("</tile>");
                }
            }
            _ => self.older_tiles(set)?,
        }
        self.start("terraintypes", set.whole)?.put(">").colours("terrain", set, "terrains")?;
        self.put("</terraintypes>").start("wangsets", set.whole)?.put(">");
        for wang_set in set.items("wangsets")? {
            self.wang_set(&wang_set.object("a Wang set")?)?;
        }
        self.put("</wangsets></tileset>");
        Ok(())
    }

    /// The rest of a tile's tag, and all inside it.
    fn tile(&mut self, tile: &JsonObject) -> Result<&mut Self, ImportError> {
        for key in ["class", "type", "width", "height"] {
            self.field(key, tile, key)?;
        }
        self.joined("terrain", tile)?.put(">").properties(tile)?;
        if let Some(image) = tile.get("image") {
            self.start("image", image)?.field("source", tile, "image")?;
            self.field("width", tile, "imagewidth")?.field("height", tile, "imageheight")?;
            self.put("/>");
        }
        if let Some(shapes) = tile.object("objectgroup")? {
            self.start("objectgroup", shapes.whole)?.put(">").objects(&shapes)?;
            self.put("</objectgroup>");
        }
        Ok(self)
    }

    /// Before Tiled 1.2, tiles and their properties were two objects whose keys were the IDs.
    fn older_tiles(&mut self, set: &JsonObject) -> Result<(), ImportError> {
        let (tiles, properties) = (set.object("tiles")?, set.object("tileproperties")?);
        for (id, tile) in tiles.iter().flat_map(JsonObject::fields) {
            self.start("tile", tile)?.set("id", id).tile(&tile.object("a tile")?)?;
            if let Some(list) = properties.as_ref().and_then(|all| all.get(id)) {
                self.property_list(list, 1)?;
            }
            self.put("</tile>");
        }
        for (id, list) in properties.iter().flat_map(JsonObject::fields) {
            if tiles.as_ref().is_none_or(|tiles| tiles.get(id).is_none()) {
                self.start("tile", list)?.set("id", id).put(">").property_list(list, 1)?;
                self.put("</tile>");
            }
        }
        Ok(())
    }

    fn wang_set(&mut self, set: &JsonObject) -> Result<(), ImportError> {
        self.element("wangset", set, "name type")?.put(">").colours("wangcolor", set, "colors")?;
        for tile in set.items("wangtiles")? {
            let tile = tile.object("a Wang tile")?;
            self.element("wangtile", &tile, "tileid")?.joined("wangid", &tile)?.put("/>");
        }
        self.put("</wangset>");
        Ok(())
    }

    fn colours(&mut self, tag: &str, set: &JsonObject, key: &str) -> Result<(), ImportError> {
        for colour in set.items(key)? {
            let colour = colour.object("a terrain")?;
            self.element(tag, &colour, "name class")?.put(">").properties(&colour)?;
            self.put(&format!("</{tag}>"));
        }
        Ok(())
    }

    /// Copies an array of numbers, if it is given, with commas between.
    fn joined(&mut self, key: &str, from: &JsonObject) -> Result<&mut Self, ImportError> {
        let what = format!("each of `{key}`");
        let numbers = from.items(key)?.into_iter().map(|number| number.text(&what));
        let numbers = numbers.collect::<Result<Vec<_>, _>>()?;
        Ok(if numbers.is_empty() { self } else { self.set(key, &numbers.join(",")) })
    }
}
