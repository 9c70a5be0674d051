//! A JSON map, with its layers and objects; and a template, which is one object.

use super::{
    value::{Json, JsonObject},
    writer::Writer,
};
use crate::{
    import::{error::ImportError, tmx::copy::DEEPEST},
    notation::quoted,
};

impl Writer {
    pub fn map(&mut self, map: &JsonObject) -> Result<(), ImportError> {
        let keys = "class orientation renderorder infinite width height tilewidth tileheight";
        self.element("map", map, keys)?.put(">").properties(map)?;
        for tileset in map.items("tilesets")? {
            self.tileset(&tileset.object("a tileset")?)?;
        }
        self.layers(map, 0)?;
        self.put("</map>");
        Ok(())
    }

    pub fn template(&mut self, template: &JsonObject) -> Result<(), ImportError> {
        self.start("template", template.whole)?.put(">");
        if let Some(tileset) = template.object("tileset")? {
            self.tileset(&tileset)?;
        }
        if let Some(object) = template.object("object")? {
            self.object(&object)?;
        }
        self.put("</template>");
        Ok(())
    }

    fn layers(&mut self, parent: &JsonObject, depth: usize) -> Result<(), ImportError> {
        // The copy refuses a group so deep, whatever is in it.
        if depth > DEEPEST {
            return Ok(());
        }
        for layer in parent.items("layers")? {
            let layer = layer.object("a layer")?;
            let kind = layer.text("type")?.unwrap_or_default();
            let tag = match kind.as_str() {
                "tilelayer" => "layer",
                same @ ("objectgroup" | "imagelayer" | "group") => same,
                other => {
                    let choices = "tilelayer, objectgroup, imagelayer or group";
                    let given = format!("this layer's `type` is `{}`", quoted(other));
                    return Err(layer.whole.fault(format!("{given}, and must be {choices}")));
                }
            };
            self.element(tag, &layer, "name class visible offsetx offsety width height")?;
            self.put(">").properties(&layer)?;
            match tag {
                "layer" => self.data(&layer)?,
                "objectgroup" => self.objects(&layer)?,
                "group" => self.layers(&layer, depth + 1)?,
                _ => {}
            }
            self.put(&format!("</{tag}>"));
        }
        Ok(())
    }

    fn data(&mut self, layer: &JsonObject) -> Result<(), ImportError> {
        let Some(source) = layer.get("data").or(layer.get("chunks")) else { return Ok(()) };
        self.start("data", source)?;
        match layer.text("encoding")?.as_deref() {
            None | Some("csv") => self.set("encoding", "csv"),
            Some(other) => {
                self.set("encoding", other).field("compression", layer, "compression")?
            }
        };
        self.put(">").tile_numbers(layer)?;
        for chunk in layer.items("chunks")? {
            let chunk = chunk.object("a chunk")?;
            self.element("chunk", &chunk, "x y width height")?.put(">").tile_numbers(&chunk)?;
            self.put("</chunk>");
        }
        self.put("</data>");
        Ok(())
    }

    fn tile_numbers(&mut self, owner: &JsonObject) -> Result<&mut Self, ImportError> {
        Ok(match owner.get("data") {
            // Without its brackets, an array of numbers is CSV.
            Some(array) if array.is_array() => self.text(&array.raw[1..array.raw.len() - 1]),
            _ => self.text(&owner.text("data")?.unwrap_or_default()),
        })
    }

    pub fn objects(&mut self, layer: &JsonObject) -> Result<(), ImportError> {
        let objects = layer.items("objects")?;
        objects.into_iter().try_for_each(|object| self.object(&object.object("an object")?))
    }

    fn object(&mut self, object: &JsonObject) -> Result<(), ImportError> {
        let keys = "id name class type gid template visible x y width height rotation";
        self.element("object", object, keys)?.put(">").properties(object)?;
        for tag in ["ellipse", "capsule", "point", "text"] {
            if let Some(shape) = object.get(tag).filter(|shape| shape.raw != "false") {
                self.start(tag, shape)?.put("/>");
            }
        }
        for tag in ["polygon", "polyline"] {
            if let Some(shape) = object.get(tag) {
                let points: Result<Vec<_>, _> = object.items(tag)?.into_iter().map(point).collect();
                self.start(tag, shape)?.set("points", &points?.join(" ")).put("/>");
            }
        }
        self.put("</object>");
        Ok(())
    }
}

fn point(json: Json) -> Result<String, ImportError> {
    let point = json.object("a point")?;
    let along =
        |axis| point.text(axis)?.ok_or_else(|| json.fault(format!("this point has no `{axis}`")));
    Ok(format!("{},{}", along("x")?, along("y")?))
}
