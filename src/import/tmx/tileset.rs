//! Copying a tileset. Its count of tiles is left out, since the crate makes room for every one.

use roxmltree::Node;

use super::{
    Role,
    copy::{ANY, Copier, TILE_SIZES, children, number, required, short},
};
use crate::import::fault::Fault;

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
    pub fn tileset_in_use(&mut self, node: Node, first: u32) -> Result<(), Fault> {
        let Some(name) = node.attribute("source") else { return self.tileset(node, first) };
        let file = self.vetter.want(node, self.path, name, Role::Tileset)?;
        self.start("tileset").set("firstgid", first).set("source", file).put("/>");
        Ok(())
    }

    pub fn tileset(&mut self, node: Node, first: u32) -> Result<(), Fault> {
        self.start("tileset").names(node).set("firstgid", first);
        self.set("tilecount", 0).set("columns", 0).size(node, ["tilewidth", "tileheight"])?;
        if let Some(anchor) = node.attribute("objectalignment").filter(|a| ALIGNMENTS.contains(a)) {
            self.set("objectalignment", anchor);
        }
        self.put(">").properties(node)?;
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

    fn size(&mut self, node: Node, attributes: [&str; 2]) -> Result<&mut Self, Fault> {
        for attribute in attributes {
            self.set(attribute, number(node, attribute, &TILE_SIZES)?.unwrap_or(0));
        }
        Ok(self)
    }

    fn tile(&mut self, node: Node) -> Result<(), Fault> {
        self.start("tile").set("id", required(node, "id", &ANY)?).names(node);
        self.put(">").properties(node)?;
        // An image is never opened, but its name may say what it shows.
        if let Some(image) = children(node, "image").next() {
            let name = image.attribute("source").and_then(|path| path.rsplit(['/', '\\']).next());
            self.start("image").set("source", short(name.unwrap_or_default()));
            self.size(image, ["width", "height"])?.put("/>");
        }
        self.put("<objectgroup>");
        for shape in children(node, "objectgroup").flat_map(|shapes| children(shapes, "object")) {
            self.object(shape, None)?;
        }
        self.put("</objectgroup></tile>");
        Ok(())
    }

    fn wang_set(&mut self, node: Node) -> Result<(), Fault> {
        let (name, kind) = (node.attribute("name"), node.attribute("type"));
        self.start_set(name.unwrap_or_default(), kind.unwrap_or("mixed"));
        self.colours(children(node, "wangcolor"))?;
        for tile in children(node, "wangtile") {
            // Before Tiled 1.5 these were numbers of another form, for colours with no names.
            if let Some(id) = tile.attribute("wangid").filter(|id| id.split(',').count() == 8) {
                self.wang_tile(required(tile, "tileid", &ANY)?, id);
            }
        }
        self.put("</wangset>");
        Ok(())
    }

    /// Before Tiled 1.5, each tile listed the terrain at its corners. The crate knows only sets.
    fn older_terrains(&mut self, tileset: Node) -> Result<(), Fault> {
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
    ) -> Result<(), Fault> {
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
