//! A whole level as one picture, to share or to print.
//!
//! All but the terrain is first listed in a [`MarkLayout`], in pixels. The picture is then painted
//! and compressed a band at a time, so that memory does not grow with its height.

mod board_pieces;
mod frame;
mod guides;
mod key;
mod layout;

use std::{
    ops::{Range, RangeInclusive},
    sync::Arc,
};

use resvg::tiny_skia::Transform;

use super::{Area, Landscape, Picture, canvas::Canvas, png};
use crate::{
    platform::tasks,
    rules::{Battle, Level},
};
use frame::PageLayout;
use layout::MarkLayout;

/// The fewest and the most pixels to a space.
pub(crate) const SPACE_PIXELS: RangeInclusive<u32> = 8..=400;

/// Common viewers refuse a picture that is much larger, or longer.
const MOST_PIXELS: u64 = 100_000_000;
const LONGEST_SIDE: u32 = 30_000;

/// How a level is to be pictured.
#[derive(Clone, Copy)]
pub(crate) struct MapExport {
    /// Pixels to a space, within [`SPACE_PIXELS`]. `None` suits the map.
    pub space: Option<u32>,
    /// For the table: on white, with a clear grid and heights, and outlines in place of figures.
    pub is_for_print: bool,
    pub has_units: bool,
    /// Whether there is a title, rulers and a key round the map.
    pub has_frame: bool,
}

/// A finished PNG.
pub(crate) struct ExportedPng {
    pub png: Vec<u8>,
    pub width: u32,
    pub height: u32,
    pub space: u32,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "the picture would be {width} × {height} pixels, past the limit of {} million, or {LONGEST_SIDE} a side",
    MOST_PIXELS / 1_000_000
)]
pub(crate) struct TooLarge {
    width: u32,
    height: u32,
    /// The most pixels to a space that would do.
    pub largest_space: u32,
}

impl MapExport {
    /// Pictures the level as it stands before the first order. `painted` hears of each few rows of the map.
    pub fn render(self, level: Arc<Level>, painted: impl Fn(u32)) -> Result<ExportedPng, TooLarge> {
        let battle = Battle::new(level);
        let space = self.space.unwrap_or_else(|| self.usual_space(&battle));
        let (frame, mut layout) = self.frame(&battle, space)?;
        let landscape = Landscape::of(battle.level());
        board_pieces::lay_out(&mut layout, &frame, &battle, &landscape, self);
        if self.has_frame {
            guides::rulers(&mut layout, &frame);
        }

        let pictures = bands(&frame).map(|band| {
            let picture = band.paint(&frame, &landscape, &layout);
            painted(band.areas.first().map_or(0, |area| area.rows));
            picture
        });
        let png =
            png::encode((frame.width, frame.height), self.is_for_print.then_some(space), pictures);
        Ok(ExportedPng { png, width: frame.width, height: frame.height, space })
    }

    /// A large map gets fewer pixels to a space. In print, a four-foot table is not yet large.
    fn usual_space(self, battle: &Battle) -> u32 {
        let (best, longest) = if self.is_for_print { (150, 48 * 150) } else { (96, 4096) };
        let space = best.min(longest / battle.board().columns().max(battle.board().rows()) as u32);
        // A long key can take the picture past its limit.
        self.frame(battle, space).map_or_else(|fault| fault.largest_space.max(1), |_| space)
    }

    fn frame(self, battle: &Battle, space: u32) -> Result<(PageLayout, MarkLayout), TooLarge> {
        let fits = |&PageLayout { width, height, .. }: &PageLayout| {
            u64::from(width) * u64::from(height) <= MOST_PIXELS && width.max(height) <= LONGEST_SIDE
        };
        let (frame, layout) = PageLayout::around(battle, self, space);
        if fits(&frame) {
            return Ok((frame, layout));
        }
        let smaller: Vec<_> = (1..space).collect();
        let count =
            smaller.partition_point(|&space| fits(&PageLayout::around(battle, self, space).0));
        Err(TooLarge { width: frame.width, height: frame.height, largest_space: count as u32 })
    }
}

/// Some whole rows of the picture, and the terrain in them.
struct RowBand {
    pixels: Range<u32>,
    areas: Vec<Area>,
}

/// What is above the map, the map in strips of square areas, and what is below it.
fn bands(frame: &PageLayout) -> impl Iterator<Item = RowBand> {
    let step = (512 / frame.space).clamp(1, 12);
    let cut =
        move |all: u32| (0..all).step_by(step as usize).map(move |at| (at, step.min(all - at)));
    let row = |row: u32| frame.top + row * frame.space;
    let strips = cut(frame.rows).map(move |(top, rows)| RowBand {
        pixels: row(top)..row(top + rows),
        areas: cut(frame.columns)
            .map(|(left, columns)| Area { left, top, columns, rows })
            .collect(),
    });
    let [above, below] = [0..row(0), row(frame.rows)..frame.height]
        .map(|pixels| (!pixels.is_empty()).then_some(RowBand { pixels, areas: Vec::new() }));
    above.into_iter().chain(strips).chain(below)
}

impl RowBand {
    fn paint(&self, frame: &PageLayout, land: &Landscape, over: &MarkLayout) -> Picture {
        let view = Transform::from_translate(0.0, -(self.pixels.start as f32));
        let Some(mut canvas) = Canvas::new(frame.width, self.pixels.len() as u32, view) else {
            return Picture::default();
        };
        canvas.flood(frame.inks.ground);
        let paint = |&area: &Area| (area.left, land.paint(area, frame.space));
        for (column, terrain) in tasks::parallel_map(&self.areas, paint) {
            canvas.paste(&terrain, frame.left + column * frame.space);
        }
        over.paint(&mut canvas);
        canvas.finish()
    }
}
