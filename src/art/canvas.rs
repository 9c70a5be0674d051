//! The surface that everything is painted on.

use resvg::{
    tiny_skia::{
        BlendMode, Color, FillRule, FilterQuality, GradientStop, LineCap, LineJoin, LinearGradient,
        Mask, Paint, Path, Pixmap, PixmapPaint, RadialGradient, Rect, SpreadMode, Stroke,
        Transform,
    },
    usvg::Tree,
};
use serde::{Deserialize, Serialize};

use super::{
    colour::{Colour, INK, SHADOW},
    sketch::{Block, Point, Sketch, point},
};

/// Straight (not premultiplied) sRGB RGBA8, in reading order.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// The width of the ink round figures and props.
const INK_WIDTH: f32 = 1.4;

/// Pixels, addressed in units.
pub(super) struct Canvas {
    pixmap: Pixmap,
    view: Transform,
    clip: Option<Mask>,
    /// While shadows are being cast, shapes gather here instead of being painted.
    silhouette: Option<Mask>,
}

impl Canvas {
    /// `view` scales and shifts units to pixels. `None` if the size is zero or absurd.
    pub fn new(width: u32, height: u32, view: Transform) -> Option<Self> {
        Some(Self::over(Pixmap::new(width, height)?, view))
    }

    pub fn over(pixmap: Pixmap, view: Transform) -> Self {
        Self { pixmap, view, clip: None, silhouette: None }
    }

    /// The width of one pixel, in units.
    pub fn pixel(&self) -> f32 {
        1.0 / self.view.sx
    }

    /// All that the canvas shows.
    pub fn extent(&self) -> Block {
        let size = point(self.pixmap.width() as f32, self.pixmap.height() as f32);
        let corner = point(-self.view.tx, -self.view.ty);
        Block::between(corner * self.pixel(), (corner + size) * self.pixel())
    }

    /// Whether painting inside `block` could change a pixel.
    pub fn shows(&self, block: Block) -> bool {
        let span = |from: f32, to: f32, shift: f32, limit: u32| {
            let pixel = |at: f32| (at * self.view.sx + shift).clamp(0.0, limit as f32);
            pixel(from).floor() as usize..pixel(to).ceil() as usize
        };
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        let columns = span(block.min.x, block.max.x, self.view.tx, width);
        let mut rows = span(block.min.y, block.max.y, self.view.ty, height);
        !columns.is_empty()
            && rows.any(|row| {
                self.clip.as_ref().is_none_or(|clip| {
                    let line = &clip.data()[row * width as usize..];
                    line[columns.clone()].iter().any(|&cover| cover > 0)
                })
            })
    }

    /// Replaces every pixel.
    pub fn flood(&mut self, colour: Colour) {
        self.pixmap.fill(skia(colour));
    }

    pub fn fill(&mut self, sketch: &Sketch, colour: Colour) {
        if let Some(path) = sketch.path() {
            self.fill_path(&path, colour, Transform::identity());
        }
    }

    /// Strokes with round ends and joins.
    pub fn stroke(&mut self, sketch: &Sketch, width: f32, colour: Colour) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let scale = self.view.sx;
        if let Some(path) = sketch.path().and_then(|path| path.stroke(&stroke, scale)) {
            self.fill_path(&path, colour, Transform::identity());
        }
    }

    /// Inks round shapes that are about to be filled. The fill hides the lines where they overlap.
    pub fn ink_under(&mut self, sketch: &Sketch) {
        self.stroke(sketch, INK_WIDTH * 2.0, INK);
    }

    pub fn fill_path(&mut self, path: &Path, colour: Colour, place: Transform) {
        // A shape with no area shows nothing, and the rasteriser would log a warning for it.
        if path.bounds().width().min(path.bounds().height()) < 0.01 {
            return;
        }
        let transform = self.view.pre_concat(place);
        if let Some(silhouette) = &mut self.silhouette {
            silhouette.fill_path(path, FillRule::Winding, true, transform);
        } else {
            let clip = self.clip.as_ref();
            self.pixmap.fill_path(path, &solid(colour), FillRule::Winding, transform, clip);
        }
    }

    /// A pool of light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Point, radius: f32, colour: Colour) {
        let stops = [(0.0, 1.0), (0.55, 0.4), (1.0, 0.0)]
            .map(|(at, share)| GradientStop::new(at, skia(colour.at(colour.alpha * share))));
        let origin = (0.0, 0.0).into();
        let (spread, identity) = (SpreadMode::Pad, Transform::identity());
        let shader =
            RadialGradient::new(origin, 0.0, origin, radius, stops.into(), spread, identity);
        let square = Rect::from_ltrb(-radius, -radius, radius, radius);
        if let Some((shader, square)) = shader.zip(square) {
            let paint = Paint { shader, anti_alias: false, ..Paint::default() };
            let transform = self.view.pre_concat(centre.place());
            self.pixmap.fill_rect(square, &paint, transform, None);
        }
    }

    /// Fills `block` with a colour that fades to nothing on the way from one point to the other.
    pub fn fade(&mut self, block: Block, [from, to]: [Point; 2], colour: Colour) {
        let stops = [(0.0, 1.0), (0.4, 0.36), (1.0, 0.0)]
            .map(|(at, share)| GradientStop::new(at, skia(colour.at(colour.alpha * share))));
        let [from, to] = [from, to].map(|end| (end.x, end.y).into());
        let shader =
            LinearGradient::new(from, to, stops.into(), SpreadMode::Pad, Transform::identity());
        let rect = Rect::from_ltrb(block.min.x, block.min.y, block.max.x, block.max.y);
        if let Some((shader, rect)) = shader.zip(rect).filter(|_| self.shows(block)) {
            let paint = Paint { shader, anti_alias: false, ..Paint::default() };
            self.pixmap.fill_rect(rect, &paint, self.view, None);
        }
    }

    /// Blends a smooth field of colour over everything. `field` is sampled every `step` units, at
    /// points that are fixed to the map, so that neighbouring canvases agree.
    pub fn wash(&mut self, step: f32, blend_mode: BlendMode, field: impl Fn(Point) -> Colour) {
        // A whole map is painted small, and needs no more samples than it has pixels.
        let (extent, step) = (self.extent(), step.max(2.0 * self.pixel()));
        let [left, top] = [extent.min.x, extent.min.y].map(|at| (at / step).floor() - 1.0);
        let [columns, rows] = [extent.max.x / step - left, extent.max.y / step - top]
            .map(|span| (span.ceil() as u32).saturating_add(2));
        let Some(mut samples) = Pixmap::new(columns, rows) else { return };
        for (index, sample) in (0..).zip(samples.pixels_mut()) {
            let at = point(left + (index % columns) as f32, top + (index / columns) as f32);
            *sample = skia(field((at + point(0.5, 0.5)) * step)).premultiply().to_color_u8();
        }
        let place = self.view.pre_scale(step, step).pre_translate(left, top);
        let paint = PixmapPaint { opacity: 1.0, blend_mode, quality: FilterQuality::Bilinear };
        self.pixmap.draw_pixmap(0, 0, samples.as_ref(), &paint, place, None);
    }

    /// Replaces pixels with an opaque picture as tall as the canvas, from `left` pixels in.
    pub fn paste(&mut self, picture: &Picture, left: u32) {
        let [stride, length, start] =
            [self.pixmap.width(), picture.width.max(1), left].map(|pixels| 4 * pixels as usize);
        for (to, from) in self.pixmap.data_mut().chunks_mut(stride).zip(picture.rgba.chunks(length))
        {
            to[start..][..length].copy_from_slice(from);
        }
    }

    /// Blends pixels over the canvas, unscaled, from the whole pixel nearest to `corner`.
    pub fn lay(&mut self, pixmap: &Pixmap, corner: Point) {
        let at = corner * self.view.sx + point(self.view.tx, self.view.ty);
        let place = Transform::from_translate(at.x.round(), at.y.round());
        self.pixmap.draw_pixmap(0, 0, pixmap.as_ref(), &PixmapPaint::default(), place, None);
    }

    /// Paints a whole SVG document.
    pub fn render(&mut self, tree: &Tree) {
        resvg::render(tree, self.view, &mut self.pixmap.as_mut());
    }

    /// Confines `paint` to `region`. Clips do not nest.
    pub fn within(&mut self, region: &Sketch, paint: impl FnOnce(&mut Self)) {
        let Some(path) = region.path() else { return };
        self.clip = self.blank_mask();
        if let Some(clip) = &mut self.clip {
            clip.fill_path(&path, FillRule::Winding, true, self.view);
        }
        paint(self);
        self.clip = None;
    }

    /// Paints the silhouette of whatever `cast` draws as one shadow, no darker where it overlaps.
    pub fn shadows(&mut self, cast: impl FnOnce(&mut Self)) {
        self.silhouette = self.blank_mask();
        cast(self);
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        let all = Rect::from_xywh(0.0, 0.0, width as f32, height as f32);
        if let Some((mask, all)) = self.silhouette.take().zip(all) {
            self.pixmap.fill_rect(all, &solid(SHADOW), Transform::identity(), Some(&mask));
        }
    }

    /// Whether only silhouettes matter just now.
    pub fn is_casting(&self) -> bool {
        self.silhouette.is_some()
    }

    fn blank_mask(&self) -> Option<Mask> {
        Mask::new(self.pixmap.width(), self.pixmap.height())
    }

    /// Fills a square of this `side` about the origin with the middle of `picture`.
    pub fn cover_square(&mut self, picture: &Pixmap, side: f32) {
        let (width, height) = (picture.width() as f32, picture.height() as f32);
        let scale = side / width.min(height);
        let place = self.view.pre_scale(scale, scale).pre_translate(-width / 2.0, -height / 2.0);
        let smooth = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, picture.as_ref(), &smooth, place, None);
    }

    pub fn finish(self) -> Picture {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        let mut rgba = self.pixmap.take();
        for [red, green, blue, alpha] in rgba.as_chunks_mut().0 {
            if !matches!(*alpha, 0 | 255) {
                let alpha = u32::from(*alpha);
                for channel in [red, green, blue] {
                    *channel = ((u32::from(*channel) * 255 + alpha / 2) / alpha).min(255) as u8;
                }
            }
        }
        Picture { width, height, rgba }
    }
}

fn skia(colour: Colour) -> Color {
    let [red, green, blue, alpha] = colour.bytes();
    Color::from_rgba8(red, green, blue, alpha)
}

fn solid(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(skia(colour));
    paint
}
