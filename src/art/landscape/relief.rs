//! Heights. Higher ground is lighter. A fall of one, which can be walked, is a soft bank or a flight
//! of steps with no ink; a greater fall is a dark, inked cliff.

use super::cell::{Edge, Side};
use super::masonry;
use super::noise::Luck;
use super::outline::Region;
use super::scene::{PARTS, Scene};
use super::survey::Look;
use crate::art::SPACE;
use crate::art::canvas::Canvas;
use crate::art::colour::{Colour, SHADOW, hex};
use crate::art::sketch::{Block, Sketch, point};

const SUNLIGHT: Colour = hex(0xFFF6C4);

pub(super) fn paint(scene: &Scene, canvas: &mut Canvas) {
    let highest = scene.cells(1).map(|cell| scene.at(cell).height).max();
    for level in 1..=highest.unwrap_or(0) {
        terrace(scene, canvas, level);
    }
    let cliffs: Vec<_> = cliffs(scene).collect();
    if scene.setting.is_laid() {
        steps(scene, canvas);
        retaining_walls(scene, canvas, &cliffs);
    } else {
        crags(scene, canvas, &cliffs);
    }
}

fn cliffs(scene: &Scene) -> impl Iterator<Item = Edge> {
    scene.edges().filter(|&edge| scene.fall(edge) >= 2)
}

/// How far a cliff's face reaches into the space below it.
fn face_depth(scene: &Scene, edge: Edge) -> f32 {
    match edge.side {
        Side::North => 3.0,
        Side::East | Side::West => 7.0,
        Side::South => 15.0 + 3.0 * f32::from(scene.fall(edge).min(4)),
    }
}

/// Lightens everything at or above `level`.
fn terrace(scene: &Scene, canvas: &mut Canvas, level: u8) {
    let plateau = Region::new(scene, |cell| {
        let space = scene.at(cell);
        space.height >= level && space.look != Look::Drop
    });
    // The light adds up, so the upper levels add less to keep their colours.
    let light = SUNLIGHT.at(if level <= 3 { 0.11 } else { 0.06 });
    if scene.setting.is_laid() {
        return canvas.fill(&plateau.square(0.0, |_| 0.0).sketch(), light);
    }
    let is_bank = |edge: Edge| scene.fall(edge) == 1;
    let top = plateau.soft(1, 2.5, |edge| if is_bank(edge) { -5.0 } else { 0.0 });
    let slope = |widths: [f32; 4]| {
        plateau.soft(1, 2.5, |edge| match is_bank(edge) {
            true => widths[edge.side as usize],
            false => 0.0,
        })
    };
    let foot = slope([4.0, 8.0, 11.0, 4.0]);
    canvas.fill(&top.sketch(), light);
    canvas.fill(&foot.minus(&top), hex(0x2C4436).at(0.17));
    canvas.fill(&slope([-5.0, 4.0, 6.0, -5.0]).minus(&top), SHADOW.at(0.15));
    let lip = plateau.soft(1, 2.5, |edge| if is_bank(edge) { -7.5 } else { 0.0 });
    canvas.fill(&top.minus(&lip), SUNLIGHT.at(0.45));

    // Hachures taper downhill, as on a survey map.
    let mut hachures = Sketch::default();
    for (top, foot) in top.rings.iter().zip(&foot.rings) {
        for index in 0..top.len() {
            let next = (index + 1) % top.len();
            for (share, reach) in [(0.3, 0.85), (0.75, 0.55)] {
                let from = top[index].towards(top[next], share);
                let to = foot[index].towards(foot[next], share);
                if (to - from).length() > 6.0 {
                    let width = (top[next] - top[index]) * 0.08;
                    hachures.polygon(&[from - width, from.towards(to, reach), from + width]);
                }
            }
        }
    }
    canvas.fill(&hachures, hex(0x2C4436).at(0.3));
}

/// A band along an edge that also wraps an outer corner, if `wraps` gives a width for that side.
fn wrapped(edge: Edge, from: f32, to: f32, wraps: impl Fn(Edge) -> Option<f32>) -> Block {
    let [before, after] = [3, 1].map(|turn| wraps(edge.cell.edge(edge.side.turned(turn))));
    Block::between(
        edge.at(-before.unwrap_or(0.0), from),
        edge.at(SPACE + after.unwrap_or(0.0), to),
    )
}

fn steps(scene: &Scene, canvas: &mut Canvas) {
    let is_step = |edge: Edge| scene.fall(edge) == 1;
    let flights: Vec<_> = scene.edges().filter(|&edge| is_step(edge)).collect();
    for (reach, tone) in [(12.0, 0xCFC3AA), (6.0, 0xDDD2B8), (0.0, 0xEBE2CA)] {
        // A riser shows most on the south.
        let riser = |edge: Edge| reach + [1.0, 1.6, 2.4, 1.0][edge.side as usize];
        let (mut risers, mut treads) = (Sketch::default(), Sketch::default());
        for &edge in &flights {
            let wraps = |other| is_step(other).then(|| riser(other));
            risers.block(wrapped(edge, -5.0, riser(edge), wraps));
            let wraps = |other| is_step(other).then_some(reach);
            treads.block(wrapped(edge, -5.0, reach, wraps));
        }
        canvas.fill(&risers, hex(0x857D8C));
        canvas.fill(&treads, hex(tone));
    }
}

fn retaining_walls(scene: &Scene, canvas: &mut Canvas, cliffs: &[Edge]) {
    let wraps = |edge| (scene.fall(edge) >= 2).then(|| face_depth(scene, edge));
    let mut faces = Sketch::default();
    for &edge in cliffs {
        faces.block(wrapped(edge, 0.0, face_depth(scene, edge), wraps));
    }
    canvas.ink_under(&faces);
    masonry::FACE.lay(canvas, &faces);
    masonry::coping(canvas, cliffs, 10.0);
}

fn crags(scene: &Scene, canvas: &mut Canvas, cliffs: &[Edge]) {
    let mut rocks = Vec::new();
    for &edge in cliffs {
        let mut luck = Luck::of(edge.cell, 60 + edge.side as u32);
        let depth = face_depth(scene, edge);
        for along in [8.0, 24.0, 40.0, 56.0] {
            let nudge = luck.nudge(1.4);
            let flip = luck.pick(&[1.0, -1.0]);
            let (parts, out, scale) = match edge.side {
                Side::South => (["crag-0", "crag-1", "crag-2"], 0.0, (flip, depth / 21.0)),
                Side::North => (["rim-0", "rim-1", "rim-0"], 0.0, (flip, 1.0)),
                Side::East => (["flank-0", "flank-1", "flank-0"], 1.0, (1.0, 1.0)),
                Side::West => (["flank-0", "flank-1", "flank-1"], 1.0, (-1.0, 1.0)),
            };
            let at = edge.at(along, out) + nudge;
            let place = at
                .place()
                .pre_scale(scale.0, scale.1 * luck.between(0.9, 1.12));
            rocks.push((at.y, luck.pick(&parts), place));
        }
    }
    // From north to south, so that nearer rock hides farther.
    rocks.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (_, part, place) in rocks {
        PARTS.stamp(canvas, part, place);
    }
}

pub(super) fn cast(scene: &Scene, canvas: &mut Canvas) {
    for edge in cliffs(scene) {
        if !matches!(edge.side, Side::South | Side::East) {
            continue;
        }
        let wraps = |edge| (scene.fall(edge) >= 2).then(|| face_depth(scene, edge));
        let depth = face_depth(scene, edge);
        let [_, north_east, south_east, south_west] = wrapped(edge, 0.0, depth, wraps).corners();
        let from = match edge.side {
            Side::South => south_west,
            _ => north_east,
        };
        let offset = point(1.0, 0.85) * (6.0 + 3.0 * f32::from(scene.fall(edge).min(5)));
        let shadow = [from, from + offset, south_east + offset, south_east];
        canvas.fill(Sketch::default().polygon(&shadow), SHADOW);
    }
}
