//! Named parts, read once from the SVG sheets.
//!
//! A part is a `<g id="…">` drawn about its own origin. Its `transform` only lays the sheet out for
//! viewing and is ignored. Parts are flat colour: gradients, clips and filters are not read, and
//! `opacity` applies to each shape in turn.

use std::collections::HashMap;

use resvg::{
    tiny_skia::{Path, Transform},
    usvg::{Group, ImageHrefResolver, Node, Options, Paint, PaintOrder, Resolvers, Tree},
};

use super::{
    canvas::Canvas,
    colour::{Colour, Swap, hex},
    sketch::{Block, point},
};

/// Strokes are turned into fills once, finely enough for this many pixels a unit.
const FINEST_SCALE: f32 = 6.0;

/// One fill of one colour.
struct PartLayer {
    path: Path,
    colour: Colour,
    /// Only outlined shapes cast a shadow; the rest is detail inside them.
    casts: bool,
}

/// The parts of one or more SVG files, by id.
pub(super) struct PartSheet(HashMap<String, Vec<PartLayer>>);

/// Resolvers that find nothing. By default, an `<image>` would be read from whatever file it names.
pub(super) fn sealed() -> Resolvers<'static> {
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    Resolvers { image_href, ..Resolvers::default() }
}

/// Parses an embedded SVG file.
pub(super) fn parse(text: &str) -> Tree {
    Tree::from_str(text, &Options::default(), &sealed()).expect("the embedded art is valid SVG")
}

impl PartSheet {
    pub fn new(files: &[&str]) -> Self {
        let mut sheet = Self(HashMap::new());
        for file in files {
            sheet.collect(parse(file).root());
        }
        sheet
    }

    fn collect(&mut self, parent: &Group) {
        for node in parent.children() {
            match node {
                Node::Group(group) if group.id().is_empty() => self.collect(group),
                Node::Group(group) => {
                    let mut layers = Vec::new();
                    flatten(group, Transform::identity(), 1.0, &mut layers);
                    self.0.insert(group.id().to_owned(), layers);
                }
                _ => {}
            }
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Paints a part in the colours it was drawn in.
    pub fn stamp(&self, canvas: &mut Canvas, name: &str, place: Transform) {
        self.stamp_in(canvas, name, place, &[]);
    }

    /// Paints a part, recoloured by the first swap that matches each colour.
    pub fn stamp_in(&self, canvas: &mut Canvas, name: &str, place: Transform, swaps: &[Swap]) {
        debug_assert!(self.has(name), "no part is called {name}");
        for layer in self.0.get(name).into_iter().flatten() {
            if canvas.is_casting() && !layer.casts {
                continue;
            }
            let visible = layer.path.bounds().transform(place).is_some_and(|bounds| {
                let corner = point(bounds.x(), bounds.y());
                canvas.shows(Block::sized(corner, bounds.width(), bounds.height()))
            });
            if visible {
                let swap = swaps.iter().find(|(from, _)| *from == layer.colour.rgb);
                let colour = swap.map_or(layer.colour, |&(_, to)| hex(to).at(layer.colour.alpha));
                canvas.fill_path(&layer.path, colour, place);
            }
        }
    }
}

fn flatten(parent: &Group, place: Transform, opacity: f32, layers: &mut Vec<PartLayer>) {
    for node in parent.children() {
        match node {
            Node::Group(group) => {
                let place = place.pre_concat(group.transform());
                flatten(group, place, opacity * group.opacity().get(), layers);
            }
            Node::Path(shape) => {
                let layer = |path: Path, paint: &Paint, alpha: f32| {
                    let Paint::Color(colour) = paint else {
                        return None;
                    };
                    let rgb = u32::from_be_bytes([0, colour.red, colour.green, colour.blue]);
                    Some(PartLayer {
                        path: path.transform(place)?,
                        colour: hex(rgb).at(alpha * opacity),
                        casts: shape.stroke().is_some(),
                    })
                };
                let fill = shape.fill().and_then(|fill| {
                    layer(shape.data().clone(), fill.paint(), fill.opacity().get())
                });
                let stroke = shape.stroke().and_then(|stroke| {
                    let pen = stroke.to_tiny_skia();
                    let line = match &pen.dash {
                        Some(dash) => shape.data().dash(dash, FINEST_SCALE)?,
                        None => shape.data().clone(),
                    };
                    let path = line.stroke(&pen, FINEST_SCALE)?;
                    layer(path, stroke.paint(), stroke.opacity().get())
                });
                let ordered = match shape.paint_order() {
                    PaintOrder::FillAndStroke => [fill, stroke],
                    PaintOrder::StrokeAndFill => [stroke, fill],
                };
                layers.extend(ordered.into_iter().flatten());
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_picture_reads_a_file() {
        let wrapped = |body: &str| {
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{body}</svg>"#)
        };
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("other.svg");
        std::fs::write(&path, wrapped(r#"<rect width="9" height="9"/>"#)).unwrap();
        let text = wrapped(&format!(r#"<image href="{}" width="9" height="9"/>"#, path.display()));
        let unsealed = Tree::from_str(&text, &Options::default(), &Resolvers::default()).unwrap();
        assert!(unsealed.root().has_children());
        assert!(!parse(&text).root().has_children());
    }
}
