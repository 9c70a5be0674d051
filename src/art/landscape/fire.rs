//! Fires. These flames are the low ones, which the looping flames stand over.

use super::cell::{Cell, Side};
use super::look::Look;
use super::noise::Luck;
use super::scene::{PARTS, Scene};
use crate::art::canvas::Canvas;
use crate::art::sketch::{Point, point};

/// Painted after the weather, which does not dim them.
pub(super) fn paint(scene: &Scene, canvas: &mut Canvas) {
    for cell in scene.all(Look::Fire) {
        tongues(scene, canvas, cell);
        let part = Luck::of(cell, 100).pick(&["fire-0", "fire-1"]);
        PARTS.stamp(canvas, part, heart(cell).place());
    }
}

/// The middle of a space's flames. It strays, or a blaze would show the grid.
pub(super) fn heart(cell: Cell) -> Point {
    cell.centre() + point(0.0, -5.0) + Luck::of(cell, 102).nudge(4.0)
}

/// Small flames towards burning neighbours to the north and west, so that fires join in one blaze.
fn tongues(scene: &Scene, canvas: &mut Canvas, cell: Cell) {
    let mut luck = Luck::of(cell, 101);
    for (side, along) in [(Side::North, 14.0), (Side::North, 50.0), (Side::West, 36.0)] {
        let at = cell.edge(side).at(along, 0.0) + luck.nudge(6.0);
        let (size, flip) = (luck.between(0.5, 0.85), luck.pick(&[1.0, -1.0]));
        if scene.is(cell.beside(side), Look::Fire) {
            PARTS.stamp(canvas, "tongue", at.place().pre_scale(size * flip, size));
        }
    }
}
