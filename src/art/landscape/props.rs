//! Things that stand alone in a space: trees, masts, stores and ladders.

use resvg::tiny_skia::Transform;

use super::{
    cell::{Cell, CellSide},
    look::TerrainLook,
    noise::Noise,
    scene::{PARTS, PaintedArea},
};
use crate::art::canvas::Canvas;

/// Those whose shadow is their own silhouette.
const LOW: [TerrainLook; 4] =
    [TerrainLook::Ladder, TerrainLook::Crates, TerrainLook::Hay, TerrainLook::Keg];

/// The part for a space, and where it goes.
fn prop(scene: &PaintedArea, cell: Cell, look: TerrainLook) -> (&'static str, Transform) {
    let mut noise = Noise::of(cell, 100);
    let place = (cell.centre() + noise.nudge(1.5)).place();
    let size = noise.between(0.98, 1.06);
    let place = place.pre_scale(size, size);
    match look {
        TerrainLook::Tree if scene.is_aboard(cell) => {
            // A yard lies athwart the keel, braced a little round.
            let turn = if scene.survey.is_keel_upright { -90.0 } else { 0.0 };
            ("mast", place.pre_rotate(turn + noise.between(-7.0, 7.0)))
        }
        TerrainLook::Tree => {
            let part = noise.pick(&["tree-0", "tree-1", "tree-2"]);
            (part, place.pre_rotate(noise.between(-20.0, 20.0)).pre_scale(1.06, 1.06))
        }
        TerrainLook::Crates => (noise.pick(&["crates-0", "crates-1", "crates-2"]), place),
        TerrainLook::Hay => ("hay", place.pre_rotate(noise.between(-7.0, 7.0))),
        TerrainLook::Ladder => ("ladder", ladder(scene, cell)),
        _ => ("keg", place),
    }
}

/// The side whose height differs most, and how far it rises. Up wins a tie, and then north.
pub(super) fn climb(scene: &PaintedArea, cell: Cell) -> (CellSide, i32) {
    let height = |cell| i32::from(scene.at(cell).height);
    let rises = CellSide::ALL.map(|side| (side, height(cell.beside(side)) - height(cell)));
    let steepest = rises.into_iter().min_by_key(|&(_, rise)| (-rise.abs(), -rise));
    steepest.unwrap_or((CellSide::North, 0))
}

/// A ladder reaches over the brink, with its top on the higher side.
fn ladder(scene: &PaintedArea, cell: Cell) -> Transform {
    let (side, rise) = climb(scene, cell);
    let top = if rise < 0 { side.turned(2) } else { side };
    let reach = [19.0, 0.0, 9.0][(rise.signum() + 1) as usize];
    (cell.centre() + side.unit() * reach).place().pre_rotate(90.0 * top as usize as f32)
}

pub(super) fn cast(scene: &PaintedArea, canvas: &mut Canvas) {
    for cell in scene.all(TerrainLook::Tree) {
        let (part, place) = prop(scene, cell, TerrainLook::Tree);
        let part = if scene.is_aboard(cell) { part } else { "tree-shadow" };
        PARTS.stamp(canvas, part, place.post_translate(11.0, 13.0));
    }
    for look in LOW {
        for cell in scene.all(look) {
            let (part, place) = prop(scene, cell, look);
            PARTS.stamp(canvas, part, place.post_translate(4.5, 4.5));
        }
    }
}

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    for look in LOW.into_iter().chain([TerrainLook::Tree]) {
        for cell in scene.all(look) {
            let (part, place) = prop(scene, cell, look);
            PARTS.stamp(canvas, part, place);
        }
    }
}
