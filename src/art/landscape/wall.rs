//! Walls, ramparts and bulkheads, joined to their neighbours.

use super::{
    cell::{CellSide, Edge},
    look::TerrainLook,
    masonry::{self, Bond},
    noise::Noise,
    outline::{Outline, Region},
    scene::{PARTS, PaintedArea},
    setting::Setting,
};
use crate::art::{
    canvas::Canvas,
    colour::{INK, SHADOW, hex},
    sketch::{Block, Point, point},
};

/// The height of the dark south face.
const FACE: f32 = 14.0;

const BRICKS: Bond = Bond {
    width: 14.0,
    height: 7.11,
    stray: 0.0,
    radius: 0.0,
    mortar: 0xD8BEA4,
    tones: [0xC08468, 0xB87A60, 0xC89070, 0xB27864],
    ..masonry::ASHLAR
};

const BRICK_FACE: Bond = Bond {
    height: 4.7,
    mortar: 0x4E3648,
    tones: [0x7E5058, 0x744A54, 0x86585C, 0x7A4E5A],
    ..BRICKS
};

/// Darker than the merlons, so that they stand out from it.
const WALL_WALK: Bond =
    Bond { mortar: 0x7E7886, tones: [0xA39CA0, 0xABA4A4, 0x9C969C, 0x968F9A], ..masonry::ASHLAR };

const BEAMS: Bond = Bond {
    height: 10.67,
    mortar: 0x54322C,
    tones: [0x96603A, 0x8C5836, 0x9E6840, 0x905C3A],
    ..masonry::STRAKES
};

/// The walls' shape, less `trim` on the south and `bevel` on the sunlit north and west.
fn shape(scene: &PaintedArea, trim: f32, bevel: f32) -> Outline {
    let is_wall = |cell| scene.is(cell, TerrainLook::Wall);
    let mut outline = Region::new(scene, is_wall).square(3.5, |edge: Edge| match edge.side {
        CellSide::North => -4.0 - bevel,
        CellSide::South => -4.0 - trim,
        CellSide::East => -9.0,
        CellSide::West => -9.0 - bevel,
    });
    let mut join = |middle: Point, reach: Point| {
        let (min, max) = (middle - reach, middle + reach);
        let block = Block::between(min + point(bevel, bevel), max - point(0.0, trim));
        outline.rings.push(block.corners().into());
    };
    for cell in scene.all(TerrainLook::Wall) {
        for (east, side) in [(1, CellSide::East), (-1, CellSide::West)] {
            // Nothing passes between walls that touch at a corner, so a pier closes the gap.
            let flanks = [cell.beside(side), cell.beside(CellSide::South)];
            if is_wall(cell.offset(east, 1)) && !flanks.into_iter().any(is_wall) {
                let corner = cell.centre() + point(east as f32, 1.0) * 32.0;
                join(corner, point(21.0, 25.0));
            }
            // A wall runs up to a house or a door beside it.
            if scene.is(cell.beside(side), TerrainLook::Building) {
                join(cell.edge(side).at(32.0, 0.0), point(16.0, 28.0));
            }
            if scene.at(cell.beside(side)).look.is_door() {
                join(cell.edge(side).at(32.0, -12.0), point(9.0, 28.0));
            }
        }
    }
    outline
}

pub(super) fn cast(scene: &PaintedArea, canvas: &mut Canvas) {
    canvas.fill(&shape(scene, 0.0, 0.0).swept(point(14.0, 13.0)), SHADOW);
}

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    if scene.all(TerrainLook::Wall).next().is_none() {
        return;
    }
    let (body, top) = (shape(scene, 0.0, 0.0), shape(scene, FACE, 0.0));
    canvas.ink_under(&body.sketch());
    let (face, edging, cope) = match scene.setting {
        Setting::Deck => (&masonry::STRAKES, 0xD8AC74, &BEAMS),
        Setting::Town => (&BRICK_FACE, 0xF2DCC0, &BRICKS),
        Setting::Fort => (&masonry::FACE, 0xC6BCB2, &WALL_WALK),
        Setting::Farmland | Setting::Quay => (&masonry::FACE, 0xF2EAD6, &masonry::ASHLAR),
    };
    face.lay(canvas, &body.minus(&top));
    let cap = top.sketch();
    canvas.stroke(&cap, 2.2, INK);
    canvas.fill(&cap, hex(edging));
    cope.lay(canvas, &shape(scene, FACE, 1.6).sketch());
    canvas.within(&cap, |canvas| {
        for cell in scene.all(TerrainLook::Wall) {
            let (mut noise, middle) = (Noise::of(cell, 70), cell.centre() + point(0.0, -7.0));
            if scene.setting == Setting::Deck {
                let is_upright =
                    [-1, 1].iter().any(|&y| scene.is(cell.offset(0, y), TerrainLook::Wall));
                let turn = if is_upright { 90.0 } else { 0.0 };
                PARTS.stamp(canvas, "strap", middle.place().pre_rotate(turn));
            } else if noise.chance(0.45) {
                let place = (middle + noise.nudge(17.0)).place();
                PARTS.stamp(canvas, "moss", place.pre_rotate(noise.between(0.0, 360.0)));
            }
        }
    });
    if scene.setting == Setting::Fort {
        battlements(scene, canvas);
    }
}

/// Merlons stand on a lattice, three to a space, wherever it meets the edge of the wall's top.
fn battlements(scene: &PaintedArea, canvas: &mut Canvas) {
    for cell in scene.all(TerrainLook::Wall) {
        let joins = |east, south| scene.is(cell.offset(east, south), TerrainLook::Wall);
        for (east, south) in (-1..=1).flat_map(|south| (-1..=1).map(move |east| (east, south))) {
            if !(joins(east, 0) && joins(0, south) && joins(east, south)) {
                let x = east as f32 * if joins(east, 0) { 21.3 } else { 17.5 };
                let y = south as f32 * if joins(0, south) { 21.3 } else { 17.5 };
                PARTS.stamp(canvas, "merlon", (cell.centre() + point(x, y - 8.0)).place());
            }
        }
    }
}
