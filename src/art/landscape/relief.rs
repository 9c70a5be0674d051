//! Heights. Higher ground is lighter. A fall of one can be walked, so it is a soft bank or a flight
//! of steps with no ink; a greater fall is a dark, inked cliff.

use super::{
    cell::{CellSide, Edge},
    look::TerrainLook,
    masonry::{self, Bond, Edging},
    noise::Noise,
    outline::{Outline, Region},
    scene::{PARTS, PaintedArea},
};
use crate::art::{
    SPACE,
    canvas::Canvas,
    colour::{CREAM, Colour, SHADOW, hex},
    sketch::{Block, Sketch, point},
};

const SUNLIGHT: Colour = hex(0xFFF8B4);
const TURF_SHADE: Colour = hex(0x2C4436);

/// What steps and retaining walls are built of.
struct WallMaterial {
    is_aboard: bool,
    riser: u32,
    /// From the lowest.
    treads: [u32; 3],
    face: &'static Bond,
    edging: &'static Edging,
}

const STONE: WallMaterial = WallMaterial {
    is_aboard: false,
    riser: 0x857D8C,
    treads: [0xCFC3AA, 0xDDD2B8, 0xEBE2CA],
    face: &masonry::FACE,
    edging: &masonry::KERB,
};

const TIMBER: WallMaterial = WallMaterial {
    is_aboard: true,
    riser: 0x6C4430,
    treads: [0xB88A58, 0xCCA06A, 0xE2BC86],
    face: &masonry::STRAKES,
    edging: &masonry::COAMING,
};

impl WallMaterial {
    fn edges(&self, scene: &PaintedArea, edge: Edge) -> bool {
        scene.is_laid(edge.cell) && scene.is_aboard(edge.cell) == self.is_aboard
    }
}

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    let cliffs: Vec<_> = cliffs(scene).collect();
    let highest = scene.cells(1).map(|cell| scene.at(cell).height).max();
    for level in 1..=highest.unwrap_or(0) {
        let [terrace, plateau] = [true, false].map(|laid| {
            Region::new(scene, |cell| {
                let space = scene.at(cell);
                space.height >= level
                    && space.look != TerrainLook::Drop
                    && scene.is_laid(cell) == laid
            })
        });
        // The lowest land keeps its own colours, however far it stands above the water.
        if level > scene.survey.datum {
            // The light adds up, so the upper levels add less to keep their colours.
            let strength = if level - scene.survey.datum <= 3 { 0.11 } else { 0.055 };
            canvas.fill(&terrace.square(0.0, |_| 0.0).sketch(), CREAM.at(strength));
            canvas.fill(&brow(scene, &plateau, 0.0).sketch(), SUNLIGHT.at(strength));
            banks(scene, canvas, &plateau);
        }
        let tops_out =
            |edge: &&Edge| scene.at(edge.cell).height == level && !scene.is_laid(edge.cell);
        crags(scene, canvas, &plateau, cliffs.iter().filter(tops_out).copied());
    }
    for works in [&STONE, &TIMBER] {
        steps(scene, canvas, works);
        retaining_walls(scene, canvas, &cliffs, works);
    }
}

fn cliffs(scene: &PaintedArea) -> impl Iterator<Item = Edge> {
    scene.edges().filter(|&edge| scene.fall(edge) >= 2)
}

/// How far a cliff's face reaches into the space below it.
fn face_depth(scene: &PaintedArea, edge: Edge) -> f32 {
    match edge.side {
        CellSide::North => 3.0,
        CellSide::East | CellSide::West => 8.0,
        CellSide::South => 15.0 + 3.0 * f32::from(scene.fall(edge).min(4)),
    }
}

/// A plateau's outline, with its banks moved out by `bank` and its cliffs by `cliff`.
fn contour(scene: &PaintedArea, plateau: &Region, bank: [f32; 4], cliff: f32) -> Outline {
    plateau.soft(1, 3.5, |edge| match scene.fall(edge) {
        0 => 0.0,
        1 => bank[edge.side as usize],
        _ => cliff,
    })
}

/// Where a plateau's top ends, or `inset` short of that.
fn brow(scene: &PaintedArea, plateau: &Region, inset: f32) -> Outline {
    contour(scene, plateau, [-6.0 - inset; 4], -inset)
}

fn banks(scene: &PaintedArea, canvas: &mut Canvas, plateau: &Region) {
    let top = brow(scene, plateau, 0.0);
    let foot = contour(scene, plateau, [5.0, 9.0, 13.0, 5.0], 0.0);
    let shaded = contour(scene, plateau, [-6.0, 4.0, 7.0, -6.0], 0.0);
    canvas.fill(&foot.minus(&top), TURF_SHADE.at(0.2));
    canvas.fill(&shaded.minus(&top), SHADOW.at(0.15));
    canvas.fill(&top.minus(&brow(scene, plateau, 2.6)), SUNLIGHT.at(0.4));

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
    canvas.fill(&hachures, TURF_SHADE.at(0.3));
}

/// A band along an edge that also wraps an outer corner, if `wraps` gives a width for that side.
fn wrapped(edge: Edge, from: f32, to: f32, wraps: impl Fn(Edge) -> Option<f32>) -> Block {
    let [before, after] = [3, 1].map(|turn| wraps(edge.cell.edge(edge.side.turned(turn))));
    Block::between(edge.at(-before.unwrap_or(0.0), from), edge.at(SPACE + after.unwrap_or(0.0), to))
}

fn steps(scene: &PaintedArea, canvas: &mut Canvas, works: &WallMaterial) {
    // A quay has its own wall.
    let is_step = |edge: Edge| {
        scene.fall(edge) == 1 && works.edges(scene, edge) && !scene.is_wet(edge.beyond())
    };
    let flights: Vec<_> = scene.edges().filter(|&edge| is_step(edge)).collect();
    for (reach, tone) in [12.0, 6.0, 0.0].into_iter().zip(works.treads) {
        // A riser shows most on the south.
        let riser = |edge: Edge| reach + [1.0, 1.6, 2.4, 1.0][edge.side as usize];
        let (mut risers, mut treads) = (Sketch::default(), Sketch::default());
        for &edge in &flights {
            let wraps = |other| is_step(other).then(|| riser(other));
            risers.block(wrapped(edge, -5.0, riser(edge), wraps));
            let wraps = |other| is_step(other).then_some(reach);
            treads.block(wrapped(edge, -5.0, reach, wraps));
        }
        canvas.fill(&risers, hex(works.riser));
        canvas.fill(&treads, hex(tone));
    }
}

fn retaining_walls(
    scene: &PaintedArea,
    canvas: &mut Canvas,
    cliffs: &[Edge],
    works: &WallMaterial,
) {
    let cliffs: Vec<_> = cliffs.iter().copied().filter(|&it| works.edges(scene, it)).collect();
    let wraps = |edge| (scene.fall(edge) >= 2).then(|| face_depth(scene, edge));
    let mut faces = Sketch::default();
    for &edge in &cliffs {
        faces.block(wrapped(edge, 0.0, face_depth(scene, edge), wraps));
    }
    canvas.ink_under(&faces);
    works.face.lay(canvas, &faces);
    masonry::coping(canvas, &cliffs, 10.0, works.edging);
}

/// Rocks stand under the brow, so that the turf overhangs them.
fn crags(
    scene: &PaintedArea,
    canvas: &mut Canvas,
    plateau: &Region,
    cliffs: impl Iterator<Item = Edge>,
) {
    let mut rocks = Vec::new();
    for edge in cliffs {
        let mut noise = Noise::of(edge.cell, 60 + edge.side as u32);
        for along in [7.0, 24.0, 40.0, 57.0] {
            let flip = noise.pick(&[1.0, -1.0]);
            let (parts, width, height): (&[_], _, _) = match edge.side {
                CellSide::South => {
                    (&["crag-0", "crag-1", "crag-2"], flip, face_depth(scene, edge) / 20.0)
                }
                CellSide::North => (&["rim-0", "rim-1"], flip, 1.0),
                CellSide::East => (&["flank-0", "flank-1"], 1.0, 1.0),
                CellSide::West => (&["flank-0", "flank-1"], -1.0, 1.0),
            };
            let at = edge.at(along, 0.0) + noise.nudge(1.4);
            let place = at.place().pre_scale(width, height * noise.between(0.88, 1.14));
            rocks.push((at.y, noise.pick(parts), place));
        }
    }
    if rocks.is_empty() {
        return;
    }
    // From north to south, so that nearer rock hides farther.
    rocks.sort_by(|a, b| a.0.total_cmp(&b.0));
    let top = brow(scene, plateau, 0.0);
    canvas.within(&top.outside(canvas.extent()), |canvas| {
        for (_, part, place) in rocks {
            PARTS.stamp(canvas, part, place);
        }
    });
    let overhang = contour(scene, plateau, [-6.0; 4], 2.0);
    canvas.fill(&overhang.minus(&top), TURF_SHADE.at(0.75));
}

pub(super) fn cast(scene: &PaintedArea, canvas: &mut Canvas) {
    for edge in cliffs(scene) {
        if !matches!(edge.side, CellSide::South | CellSide::East) {
            continue;
        }
        // Crags are ragged, so their shadow starts a little way up them.
        let overlap = if scene.is_laid(edge.cell) { 0.0 } else { 4.0 };
        let foot = |edge| face_depth(scene, edge) - overlap;
        let wraps = |edge| (scene.fall(edge) >= 2).then(|| foot(edge));
        let [_, north_east, south_east, south_west] =
            wrapped(edge, 0.0, foot(edge), wraps).corners();
        let from = match edge.side {
            CellSide::South => south_west,
            _ => north_east,
        };
        let offset = point(1.0, 0.85) * (overlap + 7.0 + 3.0 * f32::from(scene.fall(edge).min(5)));
        let shadow = [from, from + offset, south_east + offset, south_east];
        canvas.fill(Sketch::default().polygon(&shadow), SHADOW);
    }
}
