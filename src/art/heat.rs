//! A heat map: where many battles were fought, over the ground that they were fought on.

use std::collections::BTreeMap;

use resvg::tiny_skia::{IntSize, Pixmap, PixmapPaint, Transform};

use super::{
    Area, Landscape, Picture, SPACE,
    canvas::Canvas,
    colour::{CREAM, Colour, INK, hex},
    sketch::{Block, Sketch, point},
};
use crate::rules::{Level, Space};

/// A map is drawn with at most so many pixels a space, and so many across.
const LARGEST_SPACE: u32 = 56;
const WIDEST: u32 = 2048;
const GUTTER: u32 = 12;

const FOUGHT: Colour = hex(0xFFC233);
const FELL: [Colour; 2] = [hex(0x2F7BEA), hex(0xE2382B)];

/// For each space, the attacks made from it, and how many of each side fell there.
type Heat = BTreeMap<Space, [u64; 3]>;

/// A PNG of each level, one below another. `None` if it would be absurdly large.
pub(crate) fn heat_map<'a>(levels: impl Iterator<Item = (&'a Level, &'a Heat)>) -> Option<Vec<u8>> {
    let maps: Vec<_> = levels.map(|(level, heat)| paint(level, heat)).collect::<Option<_>>()?;
    let height = maps.iter().map(|map| map.height() + GUTTER).sum::<u32>() - GUTTER;
    let (mut sheet, mut top) = (Pixmap::new(maps.iter().map(Pixmap::width).max()?, height)?, 0);
    sheet.fill(resvg::tiny_skia::Color::WHITE);
    for map in maps {
        sheet.draw_pixmap(
            0,
            top,
            map.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
        top += (map.height() + GUTTER) as i32;
    }
    let (width, height) = (sheet.width(), sheet.height());
    let picture = super::Picture { width, height, rgba: sheet.take() };
    Some(super::png::encode((width, height), None, [picture]))
}

/// Each count against the greatest of its kind, as the side of a square of that area.
pub(crate) fn heat_shares(heat: &Heat) -> impl Iterator<Item = (Space, [f32; 3])> + Clone {
    let most = |columns: std::ops::Range<usize>| {
        let counts = heat.values().flat_map(|counts| &counts[columns.clone()]);
        counts.max().map_or(1.0, |&most| most.max(1) as f32)
    };
    let most = [most(0..1), most(1..3), most(1..3)];
    let shares = move |counts: &[u64; 3]| [0, 1, 2].map(|it| (counts[it] as f32 / most[it]).sqrt());
    heat.iter().map(move |(&space, counts)| (space, shares(counts)))
}

fn paint(level: &Level, heat: &Heat) -> Option<Pixmap> {
    let (columns, rows) = (level.board().columns() as u32, level.board().rows() as u32);
    let space_px = (WIDEST / columns.max(rows)).min(LARGEST_SPACE);
    let ground = Landscape::of(level).paint(Area { left: 0, top: 0, columns, rows }, space_px);
    let scale = space_px as f32 / SPACE;
    let mut canvas = Canvas::over(opaque(ground)?, Transform::from_scale(scale, scale));
    canvas.fill(Sketch::default().block(canvas.extent()), INK.at(0.5));

    for (space, [fought, ..]) in heat_shares(heat).filter(|(_, shares)| shares[0] > 0.0) {
        let square =
            Block::sized(point(space.column.into(), space.row.into()) * SPACE, SPACE, SPACE);
        canvas.fill(Sketch::default().block(square.grown(-1.5)), FOUGHT.at(0.9 * fought));
    }
    for (space, shares) in heat_shares(heat) {
        for (side, &fell) in shares[1..].iter().enumerate().filter(|&(_, &fell)| fell > 0.0) {
            let centre = point(
                f32::from(space.column) + 0.32 + 0.36 * side as f32,
                f32::from(space.row) + 0.5,
            ) * SPACE;
            // Its area is as the count. The sides differ in shape as well as colour.
            let (radius, mut mark) = (2.0 + 16.0 * fell, Sketch::default());
            match side {
                0 => mark.disc(centre, radius),
                _ => mark.polygon(
                    &[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]
                        .map(|(x, y)| centre + point(x, y) * (1.25 * radius)),
                ),
            };
            canvas.stroke(&mark, 2.5, CREAM);
            canvas.fill(&mark, FELL[side]);
        }
    }
    opaque(canvas.finish())
}

fn opaque(picture: Picture) -> Option<Pixmap> {
    Pixmap::from_vec(picture.rgba, IntSize::from_wh(picture.width, picture.height)?)
}
