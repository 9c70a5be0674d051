//! Copying a map, with its layers and objects; and a template, which is one object.

use roxmltree::Node;

use super::{
    FileRole,
    copy::{ANY, Copier, PIXELS, TILE_SIZES, check_depth, children, number, required, tag},
    data::Format,
};
use crate::{
    import::{error::ImportError, report::Topic},
    notation::quoted,
    rules::LARGEST_MAP,
};

const MOST_TILESETS: usize = 256;
const MOST_LAYERS: usize = 1024;
const MOST_OBJECTS: usize = 65_536;
/// As many as 64 layers of the largest map.
const MOST_TILES: usize = 64 * LARGEST_MAP * LARGEST_MAP;
const FARTHEST_CHUNK: i32 = 1_000_000;
/// The crate keeps an infinite layer in squares of this side, however little is in each.
const BLOCK: i32 = tiled::ChunkData::WIDTH as i32;

/// What is known of the map, and how much of it has been copied.
#[derive(Default)]
struct CopyProgress {
    is_infinite: bool,
    layers: usize,
    objects: usize,
    tiles: usize,
}

pub(in crate::import) fn check_size(
    what: &str,
    [columns, rows]: [i64; 2],
) -> Result<(), ImportError> {
    if columns.max(rows) <= LARGEST_MAP as i64 {
        return Ok(());
    }
    let limit = format!("the limit for a map is {LARGEST_MAP}×{LARGEST_MAP}");
    Err(ImportError::new(format!("{what} is {columns}×{rows} tiles, and {limit}"))
        .hint("in Tiled, select a part and use Map > Crop to Selection"))
}

/// The columns and rows of a map, a layer or a chunk.
fn size(node: Node) -> Result<[u32; 2], ImportError> {
    let side = |name| required(node, name, &(1..=u32::MAX));
    let size = [side("width")?, side("height")?];
    check_size(&format!("this {}", tag(node)), size.map(i64::from))
        .map_err(|fault| fault.at_node(node))?;
    Ok(size)
}

fn count(
    node: Node,
    so_far: &mut usize,
    more: usize,
    most: usize,
    what: &str,
) -> Result<(), ImportError> {
    *so_far += more;
    match *so_far > most {
        true => {
            Err(ImportError::of(node, format!("the map has more {what} than the limit of {most}")))
        }
        false => Ok(()),
    }
}

impl Copier<'_, '_> {
    pub fn map(&mut self, node: Node) -> Result<(), ImportError> {
        if let Some(other) = node.attribute("orientation").filter(|&way| way != "orthogonal") {
            let only = "only orthogonal maps can be imported";
            return Err(ImportError::of(
                node,
                format!("this map is {}, and {only}", quoted(other)),
            )
            .hint("in Tiled, set Map > Map Properties > Orientation to Orthogonal, and save"));
        }
        let is_infinite = matches!(node.attribute("infinite"), Some("1" | "true"));
        self.start("map").put(r#" version="1" orientation="orthogonal""#);
        // An infinite map's own size stands only until something is drawn.
        let nominal = |name| number(node, name, &ANY).map(|side| side.unwrap_or(1).max(1));
        let [columns, rows] =
            if is_infinite { [nominal("width")?, nominal("height")?] } else { size(node)? };
        self.set("width", columns).set("height", rows).set("infinite", u8::from(is_infinite));
        for side in ["tilewidth", "tileheight"] {
            self.set(side, required(node, side, &(1..=*TILE_SIZES.end()))?);
        }
        let order = node.attribute("renderorder").unwrap_or_default();
        self.checked_files.draw_order =
            ["left", "up"].map(|back| if order.contains(back) { -1 } else { 1 });
        self.put(">").properties(node)?.tilesets(node)?;
        self.layers(node, 0, &mut CopyProgress { is_infinite, ..CopyProgress::default() })?;
        self.put("</map>");
        Ok(())
    }

    /// The crate needs them in order, and takes a tile that is in none for no tile at all.
    fn tilesets(&mut self, map: Node) -> Result<(), ImportError> {
        let (mut all, mut so_far) = (Vec::new(), 0);
        for node in children(map, "tileset") {
            count(node, &mut so_far, 1, MOST_TILESETS, "tilesets")?;
            all.push((required(node, "firstgid", &(1..=u32::MAX))?, node));
        }
        all.sort_by_key(|&(first, _)| first);
        self.put(
            r#"<tileset firstgid="1" tilecount="0" columns="0" tilewidth="0" tileheight="0"/>"#,
        );
        self.checked_files.first_numbers.push(1);
        for (first, node) in all {
            self.checked_files.first_numbers.push(first);
            self.tileset_in_use(node, first)?;
        }
        Ok(())
    }

    fn layers(
        &mut self,
        parent: Node,
        depth: usize,
        so_far: &mut CopyProgress,
    ) -> Result<(), ImportError> {
        check_depth(parent, depth, "groups")?;
        for node in parent.children() {
            if tag(node) == "imagelayer" {
                let name = quoted(node.attribute("name").unwrap_or_default());
                self.checked_files.report.note(Topic::Unseen, format!("the image layer `{name}`"));
            }
            let kind @ ("layer" | "objectgroup" | "group") = tag(node) else { continue };
            count(node, &mut so_far.layers, 1, MOST_LAYERS, "layers")?;
            self.start(kind).names(node).visibility(node);
            self.numbers(node, &["offsetx", "offsety"], &PIXELS)?;
            match kind {
                "layer" => self.tile_layer(node, so_far)?,
                "group" => self.put(">").layers(node, depth + 1, so_far)?,
                _ => self.put(">").objects(node, so_far)?,
            }
            self.properties(node)?.put(&format!("</{kind}>"));
        }
        Ok(())
    }

    fn tile_layer(&mut self, layer: Node, so_far: &mut CopyProgress) -> Result<(), ImportError> {
        let format = Format::of(layer, so_far.is_infinite)?;
        let [columns, rows] = if so_far.is_infinite { [0, 0] } else { size(layer)? };
        self.set("width", columns).set("height", rows).put(r#"><data encoding="csv">"#);
        if !so_far.is_infinite {
            let tiles = (columns * rows) as usize;
            count(layer, &mut so_far.tiles, tiles, MOST_TILES, "tiles in its layers")?;
            self.put(&format.as_csv(format.data, tiles)?);
        }
        for chunk in children(format.data, "chunk") {
            let place = |axis| required(chunk, axis, &(-FARTHEST_CHUNK..=FARTHEST_CHUNK));
            let (x, y, [columns, rows]) = (place("x")?, place("y")?, size(chunk)?);
            let kept = |from: i32, side: u32| {
                (from.rem_euclid(BLOCK) as u32 + side).div_ceil(BLOCK as u32)
            };
            let room = (kept(x, columns) * kept(y, rows)) as usize * tiled::ChunkData::TILE_COUNT;
            count(chunk, &mut so_far.tiles, room, MOST_TILES, "tiles in its layers")?;
            self.start("chunk").set("x", x).set("y", y).set("width", columns).set("height", rows);
            self.put(">").put(&format.as_csv(chunk, (columns * rows) as usize)?).put("</chunk>");
        }
        self.put("</data>");
        Ok(())
    }

    fn objects(&mut self, layer: Node, so_far: &mut CopyProgress) -> Result<(), ImportError> {
        for node in children(layer, "object") {
            count(node, &mut so_far.objects, 1, MOST_OBJECTS, "objects")?;
            let template = node.attribute("template");
            let file = template
                .map(|name| self.checked_files.want(node, self.path, name, FileRole::Template));
            self.object(node, file.transpose()?)?;
        }
        Ok(())
    }

    pub fn template(&mut self, node: Node) -> Result<(), ImportError> {
        let object = children(node, "object").next();
        let object =
            object.ok_or_else(|| ImportError::of(node, "this template holds no object"))?;
        if object.has_attribute("template") {
            return Err(ImportError::of(
                object,
                "a template cannot name a template, itself or another",
            )
            .hint("remove this object's `template` attribute"));
        }
        self.put("<template>");
        if let Some(tileset) = children(node, "tileset").next() {
            self.tileset_in_use(tileset, 1)?;
        }
        self.object(object, None)?;
        self.put("</template>");
        Ok(())
    }

    pub fn object(&mut self, node: Node, template: Option<usize>) -> Result<(), ImportError> {
        self.start("object").names(node).visibility(node).numbers(node, &["id", "gid"], &ANY)?;
        self.numbers(node, &["x", "y", "width", "height", "rotation"], &PIXELS)?;
        if let Some(file) = template {
            self.set("template", file);
        }
        self.put(">").properties(node)?;
        for shape in node.children() {
            match tag(shape) {
                kind @ ("ellipse" | "capsule" | "point" | "text") => self.start(kind).put("/>"),
                kind @ ("polygon" | "polyline") => {
                    self.start(kind).set("points", points(shape)?).put("/>")
                }
                _ => self,
            };
        }
        self.put("</object>");
        Ok(())
    }
}

fn points(shape: Node) -> Result<String, ImportError> {
    let points: Vec<_> = shape.attribute("points").unwrap_or("").split_whitespace().collect();
    let is_length = |text: &str| text.parse().is_ok_and(|length| PIXELS.contains(&length));
    let is_point =
        |text: &str| text.split_once(',').is_some_and(|(x, y)| is_length(x) && is_length(y));
    match points.iter().find(|point| !is_point(point)) {
        Some(bad) => {
            Err(ImportError::of(shape, format!("`{}` is not a point, as in 8,-4", quoted(bad))))
        }
        None if points.is_empty() => Ok("0,0".to_owned()),
        None => Ok(points.join(" ")),
    }
}
