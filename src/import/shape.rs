//! Where an object lies, measured in spaces from the map's origin, and which spaces it covers.

use std::f64::consts::TAU;

use tiled::{ObjectData, ObjectShape};

use super::{error::ImportError, frame::MapBounds};
use crate::rules::Space;

/// East, then south.
pub(super) type GridPoint = [f64; 2];

/// Of spaces covered and edges crossed, by all the shapes and large tiles of one map.
const MOST_WORK: usize = 1 << 24;

pub(super) struct GridShape {
    /// Where something that takes one space would stand.
    pub cell: [i64; 2],
    polygons: Vec<Vec<GridPoint>>,
}

/// How much has been spent on finding what shapes cover.
#[derive(Default)]
pub(super) struct CoverageBudget(usize);

impl CoverageBudget {
    pub fn spend(&mut self, more: usize) -> Result<(), ImportError> {
        self.0 += more;
        let limit = || {
            format!(
                "the map's large tiles and shapes cover more than the limit of {MOST_WORK} spaces"
            )
        };
        if self.0 > MOST_WORK { Err(ImportError::new(limit())) } else { Ok(()) }
    }
}

impl GridShape {
    /// `scale` is the size of a space, and `offset` that of the layer, in pixels.
    pub fn of(object: &ObjectData, offset: GridPoint, scale: GridPoint) -> Self {
        Self::mapped(object, scale, |at| [0, 1].map(|axis| (at[axis] + offset[axis]) / scale[axis]))
    }

    /// An object whose own pixels go `to_spaces` in any way, and in which a space measures `scale`.
    pub fn mapped(
        object: &ObjectData,
        scale: GridPoint,
        to_spaces: impl Fn(GridPoint) -> GridPoint,
    ) -> Self {
        let place = |point: GridPoint| {
            let [x, y] = turned(point, object.rotation);
            rounded(to_spaces([f64::from(object.x) + x, f64::from(object.y) + y]))
        };
        let placed = |points: &[(f32, f32)]| -> Vec<_> {
            points.iter().map(|&(x, y)| place([x.into(), y.into()])).collect()
        };
        let (size, outline) = match object.shape {
            ObjectShape::Polyline { ref points } => return Self::line(&placed(points)),
            ObjectShape::Polygon { ref points } => {
                let points = placed(points);
                let mean =
                    |axis: usize| points.iter().map(|p| p[axis]).sum::<f64>() / points.len() as f64;
                return Self::polygon(cell([mean(0), mean(1)]), points);
            }
            ObjectShape::Point(..) => {
                return Self { cell: cell(place([0.0; 2])), polygons: vec![] };
            }
            ObjectShape::Ellipse { width, height } => ([width, height], ellipse()),
            ObjectShape::Rect { width, height }
            | ObjectShape::Capsule { width, height }
            | ObjectShape::Text { width, height, .. } => ([width, height], SQUARE.to_vec()),
        };
        let size = size.map(f64::from);
        let middle = size.map(|side| side / 2.0);
        // A wall that is thinner than a space must not slip between the middles of two.
        let widened = |unit: GridPoint| {
            place([0, 1].map(|axis| middle[axis] + unit[axis] * size[axis].max(scale[axis])))
        };
        Self::polygon(cell(place(middle)), outline.into_iter().map(widened).collect())
    }

    pub fn polygon(cell: [i64; 2], points: Vec<GridPoint>) -> Self {
        Self { cell, polygons: vec![points] }
    }

    /// A band one space wide.
    fn line(points: &[GridPoint]) -> Self {
        let band = |&[from, to]: &[GridPoint; 2]| {
            let (sin, cos) = (to[1] - from[1]).atan2(to[0] - from[0]).sin_cos();
            let corners = SQUARE.map(|[along, across]| {
                let end = if along < 0.0 { from } else { to };
                [end[0] + along * cos - across * sin, end[1] + along * sin + across * cos]
            });
            corners.to_vec()
        };
        let cell = cell(points.first().copied().unwrap_or_default());
        Self { cell, polygons: points.array_windows().map(band).collect() }
    }

    /// The spaces whose middles it covers, or else the one that it is in. Some may come twice.
    pub fn spaces(
        &self,
        frame: MapBounds,
        work: &mut CoverageBudget,
    ) -> Result<Vec<Space>, ImportError> {
        let mut spaces = Vec::new();
        work.spend(1)?;
        for polygon in &self.polygons {
            // A tile's shapes are placed anew for each use, even if that is off the map.
            work.spend(polygon.len())?;
            let extreme = |pick: fn(f64, f64) -> f64| {
                polygon.iter().map(|point| point[1]).reduce(pick).unwrap_or_default()
            };
            for row in frame.between(1, extreme(f64::min), extreme(f64::max)) {
                let before = spaces.len();
                for &[from, to] in crossings(polygon, row as f64 + 0.5).as_chunks().0 {
                    spaces.extend(frame.between(0, from, to).map(|x| frame.nearest([x, row])));
                }
                work.spend(polygon.len() + spaces.len() - before)?;
            }
        }
        if spaces.is_empty() {
            spaces.extend(frame.space(self.cell));
        }
        Ok(spaces)
    }
}

pub(super) const SQUARE: [GridPoint; 4] = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];

fn ellipse() -> Vec<GridPoint> {
    const SIDES: u8 = 32;
    let angles = (0..SIDES).map(|side| TAU * f64::from(side) / f64::from(SIDES));
    angles.map(|angle| [angle.cos() / 2.0, angle.sin() / 2.0]).collect()
}

pub(super) fn cell(point: GridPoint) -> [i64; 2] {
    // Far off any map, and yet safe to add to.
    point.map(|along| along.floor().clamp(-1e15, 1e15) as i64)
}

/// Clockwise about the origin.
pub(super) fn turned([x, y]: GridPoint, degrees: f32) -> GridPoint {
    let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

/// Or else a quarter turn would leave an edge a hair to either side of a middle.
pub(super) fn rounded(point: GridPoint) -> GridPoint {
    point.map(|along| (along * 1e6).round() / 1e6)
}

/// Where the polygon's edges cross the line so far `south`, from west to east.
fn crossings(polygon: &[GridPoint], south: f64) -> Vec<f64> {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crossing = edges.filter(|(from, to)| (from[1] <= south) != (to[1] <= south));
    let mut crossings: Vec<_> = crossing
        .map(|(from, to)| from[0] + (south - from[1]) / (to[1] - from[1]) * (to[0] - from[0]))
        .collect();
    crossings.sort_by(f64::total_cmp);
    crossings
}
