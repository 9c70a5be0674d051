//! Traces the boundary of a set of spaces: the autotiling behind every shore, verge and wall.

use std::collections::HashSet;

use super::{
    cell::{Cell, CellSide, Edge},
    noise::drift,
    scene::PaintedArea,
};
use crate::art::{
    SPACE,
    sketch::{Block, Point, Sketch, point},
};

/// A region is cut off this many spaces outside the area, where the cut cannot show.
const MARGIN: i32 = 3;

/// A soft outline has this many points to each edge.
pub(super) const POINTS_PER_EDGE: usize = 4;

/// The boundary of a set of spaces, as rings of edges with the set on their right.
/// Spaces that touch only at a corner are kept apart.
pub(super) struct Region(Vec<Vec<Edge>>);

/// Closed rings of points.
pub(super) struct Outline {
    pub rings: Vec<Vec<Point>>,
    radius: f32,
}

impl Region {
    pub fn new(scene: &PaintedArea, member: impl Fn(Cell) -> bool) -> Self {
        let (first, last) = scene.bounds(MARGIN);
        let members: Vec<bool> = scene.cells(MARGIN).map(member).collect();
        let inside = |Cell { x, y }| {
            (first.x..=last.x).contains(&x)
                && (first.y..=last.y).contains(&y)
                && members[((y - first.y) * (last.x - first.x + 1) + x - first.x) as usize]
        };
        let mut traced = HashSet::new();
        let mut rings = Vec::new();
        for cell in scene.cells(MARGIN).filter(|&cell| inside(cell)) {
            for side in CellSide::ALL {
                let mut edge = cell.edge(side);
                let mut ring = Vec::new();
                while !inside(edge.beyond()) && traced.insert(edge) {
                    ring.push(edge);
                    let ahead = edge.cell.beside(edge.side.turned(1));
                    edge = if !inside(ahead) {
                        edge.cell.edge(edge.side.turned(1))
                    } else if !inside(ahead.beside(edge.side)) {
                        ahead.edge(edge.side)
                    } else {
                        ahead.beside(edge.side).edge(edge.side.turned(3))
                    };
                }
                if !ring.is_empty() {
                    rings.push(ring);
                }
            }
        }
        Self(rings)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A square outline, each edge moved out by `grow`, which must be under half a space inwards.
    pub fn square(&self, radius: f32, grow: impl Fn(Edge) -> f32) -> Outline {
        let corners = |ring: &Vec<Edge>| {
            let before = ring.iter().cycle().skip(ring.len() - 1);
            let corner = |(&edge, &before): (&Edge, &Edge)| {
                if edge.side == before.side {
                    edge.at(0.0, (grow(edge) + grow(before)) / 2.0)
                } else {
                    edge.at(0.0, grow(edge)) + before.side.unit() * grow(before)
                }
            };
            ring.iter().zip(before).map(corner).collect()
        };
        Outline { rings: self.0.iter().map(corners).collect(), radius }
    }

    /// The curve shared by shores, verges and roads, so that they run parallel.
    pub fn natural(&self, grow: impl Fn(Edge) -> f32) -> Outline {
        self.soft(4, 5.0, grow)
    }

    /// As [`Self::square`], but smoothed `passes` times and wandering by up to `wobble`.
    pub fn soft(&self, passes: usize, wobble: f32, grow: impl Fn(Edge) -> f32) -> Outline {
        let mut outline = self.square(SPACE, grow);
        for ring in &mut outline.rings {
            let count = ring.len() * POINTS_PER_EDGE;
            let divide = |index: usize| {
                let edge = index / POINTS_PER_EDGE;
                let share = (index % POINTS_PER_EDGE) as f32 / POINTS_PER_EDGE as f32;
                ring[edge].towards(ring[(edge + 1) % ring.len()], share)
            };
            *ring = (0..count).map(divide).collect();
            for _ in 0..passes {
                let smooth = |index: usize| {
                    let between = ring[(index + count - 1) % count] + ring[(index + 1) % count];
                    ring[index].towards(between * 0.5, 0.5)
                };
                *ring = (0..count).map(smooth).collect();
            }
            for at in ring.iter_mut().filter(|_| wobble > 0.0) {
                *at = *at + (drift(*at, 57.0) * 0.7 + drift(*at, 19.0) * 0.45) * wobble;
            }
        }
        outline
    }
}

impl Outline {
    pub fn shifted(mut self, by: Point) -> Self {
        for at in self.rings.iter_mut().flatten() {
            *at = *at + by;
        }
        self
    }

    /// With small bites and tongues, as turf has.
    pub fn ragged(mut self) -> Self {
        for at in self.rings.iter_mut().flatten() {
            *at = *at + drift(*at, 13.0) * 2.6;
        }
        self
    }

    /// With its points set to either side by turns, as water laps.
    pub fn rippled(mut self) -> Self {
        for ring in &mut self.rings {
            for (index, at) in ring.iter_mut().enumerate() {
                *at = *at + point(2.2, 2.2) * [1.0, -1.0][index % 2];
            }
        }
        self
    }

    /// All of `extent` that lies outside the outline.
    pub fn outside(&self, extent: Block) -> Sketch {
        let frame = Self {
            rings: vec![extent.grown(SPACE * (MARGIN + 1) as f32).corners().into()],
            radius: 0.0,
        };
        frame.minus(self)
    }

    /// The band between this outline and one inside it.
    pub fn minus(&self, inner: &Self) -> Sketch {
        let mut sketch = self.sketch();
        for ring in &inner.rings {
            let reversed: Vec<_> = ring.iter().rev().copied().collect();
            sketch.rounded(&reversed, inner.radius);
        }
        sketch
    }

    pub fn sketch(&self) -> Sketch {
        let mut sketch = Sketch::default();
        for ring in &self.rings {
            if self.radius > 0.0 {
                sketch.rounded(ring, self.radius);
            } else {
                sketch.polygon(ring);
            }
        }
        sketch
    }

    /// The area that the outline sweeps as it slides by `offset`: the shadow of a solid.
    pub fn swept(&self, offset: Point) -> Sketch {
        let mut sketch = self.sketch();
        for ring in &self.rings {
            for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                let along = to - from;
                if along.y * offset.x > along.x * offset.y {
                    sketch.polygon(&[from, from + offset, to + offset, to]);
                }
            }
        }
        sketch
    }
}
