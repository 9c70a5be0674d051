//! Stone walls, joined to their neighbours.

use super::cell::{Edge, Side};
use super::look::Look;
use super::masonry;
use super::noise::Luck;
use super::outline::{Outline, Region};
use super::scene::{PARTS, Scene};
use crate::art::canvas::Canvas;
use crate::art::colour::{INK, SHADOW, hex};
use crate::art::sketch::{Block, Point, point};

/// The height of the dark south face.
const FACE: f32 = 14.0;

/// The walls' shape, less `trim` on the south and `bevel` on the sunlit north and west.
fn shape(scene: &Scene, trim: f32, bevel: f32) -> Outline {
    let is_wall = |cell| scene.is(cell, Look::Wall);
    let mut outline = Region::new(scene, is_wall).square(3.5, |edge: Edge| match edge.side {
        Side::North => -4.0 - bevel,
        Side::South => -4.0 - trim,
        Side::East => -9.0,
        Side::West => -9.0 - bevel,
    });
    let mut join = |middle: Point, reach: Point| {
        let (min, max) = (middle - reach, middle + reach);
        let block = Block::between(min + point(bevel, bevel), max - point(0.0, trim));
        outline.rings.push(block.corners().into());
    };
    for cell in scene.all(Look::Wall) {
        for (east, side) in [(1, Side::East), (-1, Side::West)] {
            // Nothing passes between walls that touch at a corner, so a pier closes the gap.
            let flanks = [cell.beside(side), cell.beside(Side::South)];
            if is_wall(cell.offset(east, 1)) && !flanks.into_iter().any(is_wall) {
                let corner = cell.centre() + point(east as f32, 1.0) * 32.0;
                join(corner, point(21.0, 25.0));
            }
            // A wall runs up to a house or a door beside it.
            if scene.is(cell.beside(side), Look::Building) {
                join(cell.edge(side).at(32.0, 0.0), point(16.0, 28.0));
            }
            if scene.at(cell.beside(side)).look.is_door() {
                join(cell.edge(side).at(32.0, -12.0), point(9.0, 28.0));
            }
        }
    }
    outline
}

pub(super) fn cast(scene: &Scene, canvas: &mut Canvas) {
    canvas.fill(&shape(scene, 0.0, 0.0).swept(point(14.0, 13.0)), SHADOW);
}

pub(super) fn paint(scene: &Scene, canvas: &mut Canvas) {
    if scene.all(Look::Wall).next().is_none() {
        return;
    }
    let (body, top) = (shape(scene, 0.0, 0.0), shape(scene, FACE, 0.0));
    canvas.ink_under(&body.sketch());
    masonry::FACE.lay(canvas, &body.minus(&top));
    let cap = top.sketch();
    canvas.stroke(&cap, 2.2, INK);
    canvas.fill(&cap, hex(0xF2EAD6));
    masonry::ASHLAR.lay(canvas, &shape(scene, FACE, 1.6).sketch());
    canvas.within(&cap, |canvas| {
        for cell in scene.all(Look::Wall) {
            let mut luck = Luck::of(cell, 70);
            if luck.chance(0.45) {
                let at = cell.centre() + point(0.0, -7.0) + luck.nudge(17.0);
                PARTS.stamp(canvas, "moss", at.place().pre_rotate(luck.between(0.0, 360.0)));
            }
        }
    });
}
