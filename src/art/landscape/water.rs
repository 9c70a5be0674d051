//! Deep water, shallows and the foam along their shores. The land is painted over them.

use super::{
    cell::{Cell, CellSide, Edge},
    ground,
    look::TerrainLook,
    masonry,
    noise::Noise,
    outline::{POINTS_PER_EDGE, Region},
    scene::{PARTS, PaintedArea},
};
use crate::{
    art::{
        canvas::Canvas,
        colour::{Colour, SHADOW, hex},
        sketch::{Sketch, point},
    },
    rules::Surface,
};

pub(super) const FOAM: Colour = hex(0xF2FCF0);

/// How much of a quay wall shows above the water to its south.
const QUAY_FACE: f32 = 13.0;

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    canvas.flood(hex(0x23708A));
    if !scene.cells(1).any(|cell| scene.is_wet(cell)) {
        return;
    }
    bands(scene, canvas);
    for cell in scene.all(TerrainLook::Water) {
        let mut noise = Noise::of(cell, 10);
        for south in [-18.0, 20.0] {
            if noise.chance(0.6) {
                let at =
                    cell.centre() + point(noise.between(-20.0, 20.0), south) + noise.nudge(6.0);
                PARTS.stamp(canvas, noise.pick(&["wave-0", "wave-1"]), at.place());
            }
        }
    }
    for cell in scene.all(TerrainLook::Shallows) {
        let mut noise = Noise::of(cell, 11);
        let part = noise.pick(&["shoal-0", "shoal-1", "shoal-2"]);
        let place = (cell.centre() + noise.nudge(3.0)).place();
        PARTS.stamp(canvas, part, place.pre_scale(noise.pick(&[1.0, -1.0]), 1.0));
        if noise.chance(0.22) {
            PARTS.stamp(canvas, "lilies", (cell.centre() + noise.nudge(14.0)).place());
        }
    }
    quay_wall(scene, canvas);
    surf(scene, canvas);
}

/// The bands are narrow and darker than shallows, so that even a brook of deep water looks deep.
fn bands(scene: &PaintedArea, canvas: &mut Canvas) {
    // A ship floats, so the water under it is deep.
    let is_shoal = |cell: Cell| scene.at(cell).bed != TerrainLook::Water && !scene.is_aboard(cell);
    let near = Region::new(scene, |cell| cell.around(1).any(is_shoal));
    canvas.fill(&near.soft(8, 10.0, |_| 4.0).sketch(), hex(0x297B91));
    let shoal = Region::new(scene, is_shoal);
    // A beach shelves gently, and a quay not at all.
    let shelf = |edge: Edge, [beach, bank, quay]: [f32; 3]| match edge.cell {
        cell if scene.is_paved(cell) => quay,
        cell if scene.is_on(cell, Surface::Sand) => beach,
        _ => bank,
    };
    let band = |passes, wobble, widths| shoal.soft(passes, wobble, |it| shelf(it, widths)).sketch();
    canvas.fill(&band(6, 7.0, [44.0, 26.0, 28.0]), hex(0x348F9C));
    canvas.fill(&band(4, 6.5, [20.0, 13.0, -12.0]), hex(0x4FB0B0));
    if scene.cells(1).any(|it| scene.at(it).bed == TerrainLook::Shallows) {
        // Shallows run on under the land, so that no deep water shows round a rounded shore.
        let reach = |edge: Edge| match scene.at(edge.cell).bed {
            TerrainLook::Shallows => 1.0,
            _ => -8.0,
        };
        let rim = shoal.natural(|edge| reach(edge) + 5.0);
        canvas.fill(&rim.sketch(), hex(0x58B6B0));
        canvas.fill(&shoal.natural(reach).sketch(), hex(0x86CDBA));
    }
}

fn surf(scene: &PaintedArea, canvas: &mut Canvas) {
    let land = Region::new(scene, |cell| scene.is_soil(cell));
    let mut ripples = Sketch::default();
    for ring in land.soft(4, 6.0, |_| 13.0).rings {
        for points in ring.as_chunks::<POINTS_PER_EDGE>().0 {
            let [a, b, c, d] = *points;
            let mut noise = Noise::new(b.x as i32, b.y as i32, 12);
            if noise.chance(0.85) {
                ripples.curve(a.towards(b, 0.5), b, b.towards(c, noise.between(0.2, 0.5)));
            }
            if noise.chance(0.7) {
                ripples.line(&[c.towards(d, 0.2), c.towards(d, 0.8)]);
            }
        }
    }
    canvas.stroke(&ripples, 1.5, FOAM.at(0.65));
    canvas.fill(&ground::coast(scene, &land, 2.5).sketch(), FOAM);
}

fn quay_wall(scene: &PaintedArea, canvas: &mut Canvas) {
    let land = Region::new(scene, |cell| scene.is_paved(cell));
    let reach = |edge: Edge| match edge.side {
        CellSide::South => QUAY_FACE,
        _ => 2.0,
    };
    let wall = land.square(0.0, reach);
    canvas.fill(&wall.swept(point(10.0, 12.0)), SHADOW.at(0.2));
    let lapping = land.soft(0, 1.5, |edge| reach(edge) + 3.5).rippled();
    canvas.stroke(&lapping.sketch(), 1.9, FOAM.at(0.8));
    canvas.fill(&wall.sketch(), hex(0x4B4760));
    let (mut faces, mut weed) = (Sketch::default(), Sketch::default());
    for edge in quays(scene).filter(|edge| edge.side == CellSide::South) {
        faces.block(edge.strip(0.0, QUAY_FACE));
        weed.block(edge.strip(QUAY_FACE - 4.0, QUAY_FACE));
    }
    masonry::FACE.lay(canvas, &faces);
    canvas.fill(&weed, hex(0x2F6656).at(0.7));
}

/// The edges of paving that meet water.
pub(super) fn quays(scene: &PaintedArea) -> impl Iterator<Item = Edge> {
    let is_shore = |edge: &Edge| scene.is_paved(edge.cell) && scene.is_wet(edge.beyond());
    scene.edges().filter(is_shore)
}
