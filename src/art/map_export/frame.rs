//! Where the map lies in the picture, and the heading above it.

use super::{MapExport, key, layout::MarkLayout};
use crate::{
    art::{
        SPACE,
        colour::{BLUE_LIGHT, Colour, INK, PAPER, RED_LIGHT, hex},
        lettering::LetterStyle,
        sketch::{Block, Point, point},
    },
    rules::{Battle, Level, Space},
    text::say,
};

/// Lengths round the map are in points, each [`PageLayout::scale`] pixels.
const MARGIN: f32 = 44.0;
/// A narrower map is centred over its key.
const NARROWEST: f32 = 720.0;
/// The room for a ruler above the map, and below it.
const RULER: f32 = 34.0;

#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub ground: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub rule: Colour,
    pub border: Colour,
    pub sides: [Colour; 2],
}

const ON_SCREEN: Inks = Inks {
    ground: INK,
    text: PAPER,
    muted: hex(0xA3ABC2),
    rule: hex(0x3E4663),
    border: hex(0xF0BD54),
    sides: [BLUE_LIGHT, RED_LIGHT],
};

const ON_PAPER: Inks = Inks {
    ground: hex(0xFFFFFF),
    text: INK,
    muted: hex(0x5A5648),
    rule: hex(0xD9C9A0),
    border: INK,
    sides: [hex(0x1F4796), hex(0x8F2324)],
};

/// The picture's measures, in pixels.
pub(super) struct PageLayout {
    pub width: u32,
    pub height: u32,
    /// The map's corner.
    pub left: u32,
    pub top: u32,
    pub columns: u32,
    pub rows: u32,
    pub space: u32,
    /// Pixels to a point. The words grow with the map, to be legible when it is seen whole.
    pub scale: f32,
    pub inks: Inks,
}

/// A column of words, written from the top down.
pub(super) struct Column<'a> {
    pub layout: &'a mut MarkLayout,
    /// Where the next line's box begins.
    pub at: Point,
    pub width: f32,
    pub scale: f32,
}

impl Column<'_> {
    pub fn skip(&mut self, points: f32) {
        self.at.y += points * self.scale;
    }

    /// Wraps `words` onto at most `most` lines.
    pub fn write(
        &mut self,
        words: &str,
        (face, points): (LetterStyle, f32),
        colour: Colour,
        most: usize,
    ) {
        for line in face.lines(words, points * self.scale, self.width, most) {
            self.layout.write(&line, self.at + point(0.0, points * self.scale), colour);
            self.skip(1.3 * points);
        }
    }

    /// A narrower column that starts level with this one, `left` pixels in.
    pub fn part(&mut self, left: f32, width: f32) -> Column<'_> {
        Column { layout: self.layout, at: self.at + point(left, 0.0), width, scale: self.scale }
    }
}

impl PageLayout {
    /// The frame for `space` pixels a space, and what is written in it, but for the rulers.
    pub fn around(battle: &Battle, export: MapExport, space: u32) -> (Self, MarkLayout) {
        let (columns, rows) = (battle.board().columns() as u32, battle.board().rows() as u32);
        let (width, height) = (columns * space, rows * space);
        let least = space as f32 / if export.is_for_print { 96.0 } else { 72.0 };
        let scale = (width.max(height) as f32 / 1400.0).max(least).max(0.8);
        let inks = if export.is_for_print { ON_PAPER } else { ON_SCREEN };
        let mut frame = Self { width, height, left: 0, top: 0, columns, rows, space, scale, inks };
        let mut layout = MarkLayout::default();
        if !export.has_frame {
            return (frame, layout);
        }

        let (inside, margin) = (width.max((NARROWEST * scale) as u32), (MARGIN * scale) as u32);
        let at = point(margin as f32, 26.0 * scale);
        let mut page = Column { layout: &mut layout, at, width: inside as f32, scale };
        heading(&mut page, battle.level(), inks);
        page.skip(RULER);
        (frame.left, frame.top) = (margin + (inside - width) / 2, page.at.y as u32);
        page.at.y = frame.board().max.y;
        page.skip(RULER);
        key::write(&mut page, battle, export, inks);
        page.skip(24.0);
        (frame.width, frame.height) = (inside + 2 * margin, page.at.y as u32);
        frame.border(&mut layout);
        (frame, layout)
    }

    /// Pixels to one of the art's units.
    pub fn unit(&self) -> f32 {
        self.space as f32 / SPACE
    }

    pub fn board(&self) -> Block {
        let [width, height] = [self.columns, self.rows].map(|count| (count * self.space) as f32);
        Block::sized(point(self.left as f32, self.top as f32), width, height)
    }

    pub fn centre(&self, space: Space) -> Point {
        let spaces = point(f32::from(space.column) + 0.5, f32::from(space.row) + 0.5);
        self.board().min + spaces * self.space as f32
    }

    fn border(&self, layout: &mut MarkLayout) {
        let (inner, width) = (self.board(), (1.2 * self.scale).round().min(3.0));
        let (inner, outer) = (inner.corners(), inner.grown(width).corners());
        for corner in 0..4 {
            layout.fill(Block::between(outer[corner], inner[(corner + 1) % 4]), self.inks.border);
        }
    }
}

fn heading(page: &mut Column, level: &Level, inks: Inks) {
    let (board, scale) = (level.board(), page.scale);
    let facts = say!(
        "plate-facts",
        columns = board.columns(),
        rows = board.rows(),
        rounds = level.last_round.0
    );
    let facts = LetterStyle::Plain.line(&facts, 13.0 * scale);
    let room = page.width - facts.width - 24.0 * scale;
    // A long name shrinks, and then wraps.
    let points = (0.99 * room / LetterStyle::Serif.line(&level.name, 100.0).width * 100.0 / scale)
        .clamp(24.0, 40.0);
    page.layout.write(
        &facts,
        page.at + point(page.width - facts.width, points * scale),
        inks.muted,
    );
    let mut title = page.part(0.0, room);
    title.write(&level.name, (LetterStyle::Serif, points), inks.text, usize::MAX);
    page.at.y = title.at.y;
    page.write(&level.description, (LetterStyle::Italic, 18.0), inks.muted, usize::MAX);
}
