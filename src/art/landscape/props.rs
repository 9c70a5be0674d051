//! Things that stand alone in a space: trees, crates and fires.

use resvg::tiny_skia::Transform;

use super::cell::Cell;
use super::noise::Luck;
use super::outline::Region;
use super::scene::{PARTS, Scene};
use super::survey::Look;
use crate::art::canvas::Canvas;
use crate::art::colour::hex;

/// The part for a space, and where it goes.
fn prop(cell: Cell, look: Look) -> (&'static str, Transform) {
    let mut luck = Luck::of(cell, 100);
    let place = (cell.centre() + luck.nudge(1.5)).place();
    let size = luck.between(0.98, 1.06);
    let place = place.pre_scale(size, size);
    match look {
        Look::Tree => {
            let part = luck.pick(&["tree-0", "tree-1", "tree-2"]);
            (part, place.pre_rotate(luck.between(-20.0, 20.0)))
        }
        Look::Crates => (luck.pick(&["crates-0", "crates-1", "crates-2"]), place),
        _ => {
            let part = luck.pick(&["fire-0", "fire-1"]);
            (part, place.pre_scale(luck.pick(&[1.0, -1.0]), 1.0))
        }
    }
}

pub(super) fn cast(scene: &Scene, canvas: &mut Canvas) {
    for cell in scene.all(Look::Tree) {
        let (_, place) = prop(cell, Look::Tree);
        PARTS.stamp(canvas, "tree-shadow", place.post_translate(11.0, 13.0));
    }
    for cell in scene.all(Look::Crates) {
        let (part, place) = prop(cell, Look::Crates);
        PARTS.stamp(canvas, part, place.post_translate(4.5, 4.5));
    }
}

/// The burnt ground under fires, and their light on what is round it.
pub(super) fn scorch(scene: &Scene, canvas: &mut Canvas) {
    for cell in scene.all(Look::Fire) {
        canvas.glow(cell.centre(), 68.0, hex(0xFF9A2E).at(0.6));
    }
    let burnt = Region::new(scene, |cell| scene.is(cell, Look::Fire));
    canvas.fill(&burnt.soft(3, 6.0, |_| 2.0).sketch(), hex(0x5A3420).at(0.45));
    canvas.fill(&burnt.soft(3, 7.0, |_| -5.0).sketch(), hex(0x40221E).at(0.5));
}

pub(super) fn paint(scene: &Scene, canvas: &mut Canvas) {
    for look in [Look::Crates, Look::Tree, Look::Fire] {
        for cell in scene.all(look) {
            let (part, place) = prop(cell, look);
            PARTS.stamp(canvas, part, place);
        }
    }
}
