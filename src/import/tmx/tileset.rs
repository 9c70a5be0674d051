//! Copying a tileset. Its count of tiles is left out, since the crate makes room for every one.

use std::ops::RangeInclusive;

use roxmltree::Node;

use super::{
    FileRole,
    copy::{ANY, Copier, TILE_SIZES, children, number, required, short, tag},
};
use crate::{import::error::ImportError, notation::quoted};

const OFFSETS: RangeInclusive<i32> = -(1 << 16)..=1 << 16;

const ALIGNMENTS: [&str; 9] = [
    "topleft",
    "top",
    "topright",
    "left",
    "center",
    "right",
    "bottomleft",
    "bottom",
    "bottomright",
];

impl Copier<'_, '_> {
    /// A tileset as a map or a template has it: in full, or as the name of a file.
    pub fn tileset_in_use(&mut self, node: Node, first: u32) -> Result<(), ImportError> {
        let Some(name) = node.attribute("source") else { return self.tileset(node, first) };
        let file = self.checked_files.want(node, self.path, name, FileRole::Tileset)?;
        self.start("tileset").set("firstgid", first).set("source", file).put("/>");
        Ok(())
    }

    pub fn tileset(&mut self, node: Node, first: u32) -> Result<(), ImportError> {
        self.start("tileset").names(node).set("firstgid", first);
        self.set("tilecount", 0).set("columns", 0).size(node, ["tilewidth", "tileheight"])?;
        for (attribute, choices) in [
            ("objectalignment", &ALIGNMENTS[..]),
            ("tilerendersize", &["grid"]),
            ("fillmode", &["preserve-aspect-fit"]),
        ] {
            if let Some(choice) = node.attribute(attribute).filter(|it| choices.contains(it)) {
                self.set(attribute, choice);
            }
        }
        self.put(">").properties(node)?;
        if let Some(offset) = children(node, "tileoffset").next() {
            self.start("tileoffset");
            for axis in ["x", "y"] {
                self.set(axis, number(offset, axis, &OFFSETS)?.unwrap_or(0));
            }
            self.put("/>");
        }
        for tile in children(node, "tile") {
            self.tile(tile)?;
        }
        self.put("<wangsets>");
        for set in children(node, "wangsets").flat_map(|sets| children(sets, "wangset")) {
            self.wang_set(set)?;
        }
        self.older_terrains(node)?;
        self.put("</wangsets></tileset>");
        Ok(())
    }

    fn size(&mut self, node: Node, attributes: [&str; 2]) -> Result<&mut Self, ImportError> {
        for attribute in attributes {
            self.set(attribute, number(node, attribute, &TILE_SIZES)?.unwrap_or(0));
        }
        Ok(self)
    }

    fn tile(&mut self, node: Node) -> Result<(), ImportError> {
        self.start("tile").set("id", required(node, "id", &ANY)?).names(node);
        self.numbers(node, &["width", "height"], &TILE_SIZES)?.put(">").properties(node)?;
        // An image is never opened, but its name may say what it shows.
        if let Some(image) = children(node, "image").next() {
            let name = image.attribute("source").and_then(|path| path.rsplit(['/', '\\']).next());
            self.start("image").set("source", short(name.unwrap_or_default()));
            self.size(image, ["width", "height"])?.put("/>");
        }
        self.put("<objectgroup>");
        for shape in children(node, "objectgroup").flat_map(|shapes| children(shapes, "object")) {
            // A point marks something such as a muzzle, and stops no one.
            if !shape.children().any(|part| matches!(tag(part), "point" | "text")) {
                self.object(shape, None)?;
            }
        }
        self.put("</objectgroup></tile>");
        Ok(())
    }

    fn wang_set(&mut self, node: Node) -> Result<(), ImportError> {
        let (name, kind) = (node.attribute("name"), node.attribute("type"));
        self.start_set(name.unwrap_or_default(), kind.unwrap_or("mixed"));
        self.colours(children(node, "wangcolor"))?;
        for tile in children(node, "wangtile") {
            // Before Tiled 1.5 these were numbers of another form, for colours with no names.
            if let Some(id) = tile.attribute("wangid").filter(|id| id.split(',').count() == 8) {
                if let Some(bad) = id.split(',').find(|it| it.trim().parse::<u8>().is_err()) {
                    let message = format!("`{}` is not the number of a Wang colour", quoted(bad));
                    return Err(ImportError::of(tile, message));
                }
                self.wang_tile(required(tile, "tileid", &ANY)?, id);
            }
        }
        self.put("</wangset>");
        Ok(())
    }

    /// Before Tiled 1.5, each tile listed the terrain at its corners. The crate knows only sets.
    fn older_terrains(&mut self, tileset: Node) -> Result<(), ImportError> {
        self.start_set("", "corner");
        self.colours(children(tileset, "terraintypes").flat_map(|all| children(all, "terrain")))?;
        for tile in children(tileset, "tile") {
            let Some(corners) = tile.attribute("terrain") else { continue };
            let mut corners = corners.split(',').map(|corner| corner.trim().parse::<u8>().ok());
            let id = [(); 4].map(|()| {
                let colour = corners.next().flatten().and_then(|from_0| from_0.checked_add(1));
                format!("0,{}", colour.unwrap_or(0))
            });
            self.wang_tile(required(tile, "id", &ANY)?, &id.join(","));
        }
        self.put("</wangset>");
        Ok(())
    }

    fn start_set(&mut self, name: &str, kind: &str) {
        self.start("wangset").set("name", short(name)).set("type", kind).set("tile", -1).put(">");
    }

    fn colours<'a, 'i: 'a>(
        &mut self,
        all: impl Iterator<Item = Node<'a, 'i>>,
    ) -> Result<(), ImportError> {
        for colour in all {
            let name = short(colour.attribute("name").unwrap_or_default());
            self.start("wangcolor").set("name", name);
            self.put(r#" color="000000" tile="-1" probability="1">"#);
            self.properties(colour)?.put("</wangcolor>");
        }
        Ok(())
    }

    fn wang_tile(&mut self, tile: u32, colours: &str) {
        self.start("wangtile").set("tileid", tile).set("wangid", colours).put("/>");
    }
}
