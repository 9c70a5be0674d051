//! What lies over the terrain and round it, lowest first, in the picture's pixels.

use std::{collections::HashMap, sync::Arc};

use resvg::tiny_skia::{ColorU8, FilterQuality, IntSize, Path, Pixmap, PixmapPaint, Transform};

use crate::art::{
    Piece,
    canvas::Canvas,
    colour::Colour,
    lettering::TextLine,
    sketch::{Block, Point, Sketch, point},
};

/// So many stamps are kept for using again. A band of smoke or water needs only a few.
const MOST_KEPT: usize = 24;

/// A piece, just as it is to appear.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct PlacedPiece {
    piece: Piece,
    width: u32,
    /// Clockwise, in degrees.
    turn: i16,
    /// What red, green, blue and alpha are multiplied by.
    tint: [u8; 4],
}

enum Mark {
    Stamp(PlacedPiece),
    Fill(Colour),
    Shape(Arc<Path>, Point, Colour),
}

/// Marks, each with the box that holds it.
#[derive(Default)]
pub(super) struct MarkLayout(Vec<(Block, Mark)>);

impl PlacedPiece {
    pub fn new(piece: Piece, width: f32) -> Self {
        Self { piece, width: width.round().max(1.0) as u32, turn: 0, tint: [255; 4] }
    }

    pub fn turned(self, turn: i16) -> Self {
        Self { turn, ..self }
    }

    pub fn lit(self, [red, green, blue]: [u8; 3]) -> Self {
        Self { tint: [red, green, blue, self.tint[3]], ..self }
    }

    pub fn faded(mut self, alpha: f32) -> Self {
        self.tint[3] = (alpha * 255.0).round() as u8;
        self
    }

    /// One that turns is painted at twice the size, to stay sharp.
    fn paint(&self) -> Option<Pixmap> {
        if self.turn == 0 {
            return self.upright(self.width);
        }
        let (large, half) = (self.upright(2 * self.width)?, self.width as f32 / 2.0);
        let place = Transform::from_rotate_at(self.turn.into(), half, half).pre_scale(0.5, 0.5);
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        let mut turned = Pixmap::new(self.width, self.width)?;
        turned.draw_pixmap(0, 0, large.as_ref(), &paint, place, None);
        Some(turned)
    }

    fn upright(&self, width: u32) -> Option<Pixmap> {
        let mut picture = self.piece.paint(width);
        for pixel in picture.rgba.as_chunks_mut::<4>().0 {
            let [red, green, blue, alpha] = [0, 1, 2, 3]
                .map(|it| (u16::from(pixel[it]) * u16::from(self.tint[it]) / 255) as u8);
            let tinted = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
            *pixel = [tinted.red(), tinted.green(), tinted.blue(), alpha];
        }
        Pixmap::from_vec(picture.rgba, IntSize::from_wh(picture.width, picture.height)?)
    }
}

impl MarkLayout {
    pub fn stamp(&mut self, stamp: PlacedPiece, centre: Point) {
        let width = stamp.width as f32;
        let corner = point((centre.x - width / 2.0).round(), (centre.y - width / 2.0).round());
        self.0.push((Block::sized(corner, width, width), Mark::Stamp(stamp)));
    }

    /// On whole pixels, and at least one of them each way, so that rules are crisp.
    pub fn fill(&mut self, Block { min, max }: Block, colour: Colour) {
        let [width, height] = [max.x - min.x, max.y - min.y].map(|side| side.round().max(1.0));
        let block = Block::sized(point(min.x.round(), min.y.round()), width, height);
        self.0.push((block, Mark::Fill(colour)));
    }

    /// A line of letters that starts at `at`, and stands on it.
    pub fn write(&mut self, line: &TextLine, at: Point, colour: Colour) {
        let Some(outline) = &line.outline else { return };
        let (bounds, at) = (outline.bounds(), point(at.x, at.y.round()));
        let block =
            Block::sized(at + point(bounds.x(), bounds.y()), bounds.width(), bounds.height());
        self.0.push((block, Mark::Shape(Arc::clone(outline), at, colour)));
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let mut kept = HashMap::new();
        for (block, mark) in &self.0 {
            match mark {
                _ if !canvas.shows(*block) => {}
                Mark::Fill(colour) => canvas.fill(Sketch::default().block(*block), *colour),
                Mark::Shape(path, at, colour) => canvas.fill_path(path, *colour, at.place()),
                Mark::Stamp(stamp) => {
                    if kept.len() > MOST_KEPT {
                        kept.clear();
                    }
                    if let Some(pixmap) = kept.entry(stamp).or_insert_with(|| stamp.paint()) {
                        canvas.lay(pixmap, block.min);
                    }
                }
            }
        }
    }
}
