//! Clock dials, 32 units square about the origin.

use std::f32::consts::TAU;

use super::{
    canvas::Canvas,
    colour::{INK, hex},
    sketch::{Point, Sketch, point},
};

/// Beyond this many segments the gaps would swallow them, so they are only ticked at the rim.
const MOST_RULED: u8 = 16;

const TEETH: u8 = 12;

/// Paints a dial with `marked` of its `segments` filled, clockwise from the top.
pub(super) fn paint(canvas: &mut Canvas, segments: u8, marked: u8, pressure: bool) {
    let segments = segments.max(1);
    let share = |count: u8| f32::from(count.min(segments)) / f32::from(segments);
    let (rim, radius, metal, lit) = match pressure {
        true => (toothed(), 10.0, hex(0xDC3F2E), hex(0xFF9478)),
        false => (disc(14.6), 11.6, hex(0xC8923A), hex(0xFFD066)),
    };
    canvas.stroke(&rim, 2.2, INK);
    canvas.fill(&rim, metal);
    canvas.fill(&disc(radius + 1.2), INK);
    canvas.fill(&disc(radius), hex(0x454C6E));
    canvas.fill(&sector(radius, share(marked)), lit);

    let inner = if segments <= MOST_RULED { 0.0 } else { radius * 0.62 };
    let mut gaps = Sketch::default();
    for index in 0..segments {
        gaps.line(&[inner, radius].map(|radius| polar(radius, share(index))));
    }
    canvas.stroke(&gaps, (12.0 / f32::from(segments)).clamp(0.3, 1.4), INK);
    canvas.fill(&disc(2.6), INK);
    canvas.fill(&disc(1.4), metal);
}

/// The point `turns` clockwise from the top.
fn polar(radius: f32, turns: f32) -> Point {
    let (sine, cosine) = (turns * TAU).sin_cos();
    point(sine, -cosine) * radius
}

fn disc(radius: f32) -> Sketch {
    let mut disc = Sketch::default();
    disc.disc(point(0.0, 0.0), radius);
    disc
}

/// A slice that starts at the top.
fn sector(radius: f32, turns: f32) -> Sketch {
    let arc = (0..=64).map(|step| polar(radius, turns * step as f32 / 64.0));
    let mut sector = Sketch::default();
    sector.polygon(&arc.chain([point(0.0, 0.0)]).collect::<Vec<_>>());
    sector
}

fn toothed() -> Sketch {
    let corner = |index: u8| {
        polar([15.0, 12.0][usize::from(index % 2)], f32::from(index) / f32::from(2 * TEETH))
    };
    let mut rim = Sketch::default();
    rim.polygon(&(0..2 * TEETH).map(corner).collect::<Vec<_>>());
    rim
}
