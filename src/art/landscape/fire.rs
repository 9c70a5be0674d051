//! Fires. These flames are the low ones, which the looping flames stand over.

use super::{
    cell::{Cell, CellSide},
    look::TerrainLook,
    noise::Noise,
    scene::{PARTS, PaintedArea},
};
use crate::art::{
    canvas::Canvas,
    sketch::{Point, point},
};

/// Painted after the weather, which does not dim them.
pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    for cell in scene.all(TerrainLook::Fire) {
        tongues(scene, canvas, cell);
        let part = Noise::of(cell, 100).pick(&["fire-0", "fire-1"]);
        PARTS.stamp(canvas, part, heart(cell).place());
    }
}

/// The middle of a space's flames. It strays, or a blaze would show the grid.
pub(super) fn heart(cell: Cell) -> Point {
    cell.centre() + point(0.0, -5.0) + Noise::of(cell, 102).nudge(4.0)
}

/// Small flames towards burning neighbours to the north and west, so that fires join in one blaze.
fn tongues(scene: &PaintedArea, canvas: &mut Canvas, cell: Cell) {
    let mut noise = Noise::of(cell, 101);
    for (side, along) in [(CellSide::North, 14.0), (CellSide::North, 50.0), (CellSide::West, 36.0)]
    {
        let at = cell.edge(side).at(along, 0.0) + noise.nudge(6.0);
        let (size, flip) = (noise.between(0.5, 0.85), noise.pick(&[1.0, -1.0]));
        if scene.is(cell.beside(side), TerrainLook::Fire) {
            PARTS.stamp(canvas, "tongue", at.place().pre_scale(size * flip, size));
        }
    }
}
