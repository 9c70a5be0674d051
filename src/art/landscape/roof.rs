//! The slopes and ridges of a hipped roof over any footprint.
//!
//! A roof's height at a point is its chessboard distance from the eaves. On a fine enough lattice
//! every crease of that surface follows a lattice line or a diagonal.

use super::{cell::CellSide, look::TerrainLook, scene::PaintedArea};
use crate::art::{
    SPACE,
    sketch::{Block, Point, Sketch, point},
};

/// Lattice squares to a space.
const STEPS: usize = 8;
const STEP: f32 = SPACE / STEPS as f32;

/// How far the south eaves are drawn back to show the wall: a whole, even number of steps.
pub(super) const FRONT: f32 = 2.0 * STEP;

/// A roof is flat above this height, so that it depends only on nearby spaces.
const PEAK: u8 = 20;
const MARGIN: i32 = 3;

#[derive(Default)]
pub(super) struct Roof {
    /// The slopes that face each side.
    pub slopes: [Sketch; 4],
    pub flats: Sketch,
    pub ridges: Sketch,
}

/// Which way a piece of roof faces.
#[derive(Clone, Copy, PartialEq)]
enum RoofSlope {
    Outside,
    Flat,
    Towards(CellSide),
}

/// Roof heights at the lattice points round an area.
struct Lattice {
    origin: Point,
    width: usize,
    heights: Vec<u8>,
}

impl Lattice {
    fn new(scene: &PaintedArea) -> Self {
        let (first, last) = scene.bounds(MARGIN);
        let [width, depth] =
            [last.x - first.x, last.y - first.y].map(|span| (span as usize + 1) * STEPS + 1);
        let mut heights = vec![PEAK; width * depth];
        for cell in scene.cells(MARGIN) {
            let open_from =
                match [cell, cell.offset(0, 1)].map(|it| scene.is(it, TerrainLook::Building)) {
                    [true, true] => continue,
                    [true, false] => STEPS - (FRONT / STEP) as usize,
                    [false, _] => 0,
                };
            let [x, y] = [cell.x - first.x, cell.y - first.y].map(|it| it as usize * STEPS);
            for row in y + open_from..=y + STEPS {
                heights[row * width + x..][..=STEPS].fill(0);
            }
        }
        // Two opposite sweeps give the exact distance.
        for _ in 0..2 {
            for index in width + 1..heights.len() {
                let behind = [1, width - 1, width, width + 1].map(|back| heights[index - back]);
                heights[index] = behind.into_iter().fold(heights[index], |h, b| h.min(b + 1));
            }
            heights.reverse();
        }
        Self { origin: first.corner(), width, heights }
    }

    fn corner(&self, x: usize, y: usize) -> Point {
        self.origin + point(x as f32, y as f32) * STEP
    }

    /// The pitch of the four triangles between a square's diagonals, by the side each touches.
    fn pitches(&self, x: usize, y: usize) -> [RoofSlope; 4] {
        let height = |east, south| i32::from(self.heights[(y + south) * self.width + x + east]);
        let [nw, ne, se, sw] = [height(0, 0), height(1, 0), height(1, 1), height(0, 1)];
        let pitch = |east: i32, south: i32| match (east, south) {
            (1.., _) => RoofSlope::Towards(CellSide::West),
            (..=-1, _) => RoofSlope::Towards(CellSide::East),
            (_, 1..) => RoofSlope::Towards(CellSide::North),
            (_, ..=-1) => RoofSlope::Towards(CellSide::South),
            _ if nw == 0 => RoofSlope::Outside,
            _ => RoofSlope::Flat,
        };
        // A crease runs through the corner that differs from the other three.
        if ne == sw {
            let (upper, lower) = (pitch(ne - nw, se - ne), pitch(se - sw, sw - nw));
            [upper, upper, lower, lower]
        } else {
            let (upper, lower) = (pitch(ne - nw, sw - nw), pitch(se - sw, se - ne));
            [upper, lower, lower, upper]
        }
    }
}

impl Roof {
    pub fn new(scene: &PaintedArea) -> Self {
        let lattice = Lattice::new(scene);
        // One square beyond the area, for the width of a ridge.
        let skip = MARGIN as usize * STEPS - 1;
        let columns = skip..lattice.width - 1 - skip;
        let mut roof = Self::default();
        for y in skip..lattice.heights.len() / lattice.width - 1 - skip {
            let row: Vec<_> = columns.clone().map(|x| lattice.pitches(x, y)).collect();
            let mut x = skip;
            for run in row.chunk_by(|a, b| a == b && a[0] == a[2]) {
                let block = Block::sized(lattice.corner(x, y), run.len() as f32 * STEP, STEP);
                roof.cover(block, run[0]);
                x += run.len();
            }
            for (x, here) in columns.clone().zip(row) {
                let [nw, ne, _, sw] = Block::sized(lattice.corner(x, y), STEP, STEP).corners();
                roof.crease(here[0], lattice.pitches(x, y - 1)[2], [nw, ne]);
                roof.crease(here[3], lattice.pitches(x - 1, y)[1], [nw, sw]);
            }
        }
        roof
    }

    fn cover(&mut self, block: Block, [north, east, south, _]: [RoofSlope; 4]) {
        let [nw, ne, se, sw] = block.corners();
        if north == south {
            self.facet(north, &[nw, ne, se, sw]);
        } else if north == east {
            self.facet(north, &[nw, ne, se]);
            self.facet(south, &[nw, se, sw]);
            self.crease(north, south, [nw, se]);
        } else {
            self.facet(north, &[nw, ne, sw]);
            self.facet(south, &[ne, se, sw]);
            self.crease(north, south, [ne, sw]);
        }
    }

    fn facet(&mut self, pitch: RoofSlope, corners: &[Point]) {
        match pitch {
            RoofSlope::Outside => return,
            RoofSlope::Flat => &mut self.flats,
            RoofSlope::Towards(side) => &mut self.slopes[side as usize],
        }
        .polygon(corners);
    }

    fn crease(&mut self, one: RoofSlope, other: RoofSlope, ends: [Point; 2]) {
        if one != other && one != RoofSlope::Outside && other != RoofSlope::Outside {
            self.ridges.line(&ends);
        }
    }
}
