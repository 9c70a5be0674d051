//! Where an object lies, measured in spaces from the map's origin, and which spaces it covers.

use std::f64::consts::TAU;

use tiled::{ObjectAlignment, ObjectData, ObjectShape, Tileset};

use super::{fault::Fault, frame::Frame};
use crate::rules::Space;

/// East, then south.
pub(super) type Point = [f64; 2];

/// Of spaces covered and edges crossed, by all the shapes of one map.
const MOST_WORK: usize = 1 << 24;

pub(super) struct Shape {
    /// Where something that takes one space would stand.
    pub cell: [i64; 2],
    polygons: Vec<Vec<Point>>,
}

/// How much has been spent on finding what shapes cover.
#[derive(Default)]
pub(super) struct Work(usize);

impl Work {
    fn spend(&mut self, more: usize) -> Result<(), Fault> {
        self.0 += more;
        let limit = || format!("the map's shapes cover more than the limit of {MOST_WORK} spaces");
        if self.0 > MOST_WORK { Err(Fault::new(limit())) } else { Ok(()) }
    }
}

impl Shape {
    /// `scale` is the size of a space, and `offset` that of the layer, in pixels. An object that
    /// shows a tile has its `tileset`.
    pub fn of(object: &ObjectData, tileset: Option<&Tileset>, offset: Point, scale: Point) -> Self {
        let (sin, cos) = f64::from(object.rotation).to_radians().sin_cos();
        let origin = [f64::from(object.x) + offset[0], f64::from(object.y) + offset[1]];
        let place = |[x, y]: Point| {
            let pixel = [origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos];
            // Rounded, or a quarter turn would leave an edge a hair to either side of a middle.
            [0, 1].map(|axis| (pixel[axis] / scale[axis] * 1e6).round() / 1e6)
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
                return Self { cell: cell([mean(0), mean(1)]), polygons: vec![points] };
            }
            ObjectShape::Point(..) => {
                return Self { cell: cell(place([0.0; 2])), polygons: vec![] };
            }
            ObjectShape::Ellipse { width, height } => ([width, height], ellipse()),
            ObjectShape::Rect { width, height }
            | ObjectShape::Capsule { width, height }
            | ObjectShape::Text { width, height, .. } => ([width, height], SQUARE.to_vec()),
        };
        let size = match tileset {
            Some(_) if size == [0.0; 2] => scale,
            _ => size.map(f64::from),
        };
        let anchor = tileset.map_or([0.0; 2], |tileset| anchor(tileset.object_alignment));
        let middle = [0, 1].map(|axis| size[axis] * (0.5 - anchor[axis]));
        // A wall that is thinner than a space must not slip between the middles of two.
        let widened = |unit: Point| {
            place([0, 1].map(|axis| middle[axis] + unit[axis] * size[axis].max(scale[axis])))
        };
        // A tall figure stands where its feet are.
        let is_upright = tileset.is_some() && object.rotation == 0.0;
        let feet = if is_upright { (size[1] - scale[1]).max(0.0) / 2.0 } else { 0.0 };
        Self {
            cell: cell(place([middle[0], middle[1] + feet])),
            polygons: vec![outline.into_iter().map(widened).collect()],
        }
    }

    /// A band one space wide.
    fn line(points: &[Point]) -> Self {
        let band = |&[from, to]: &[Point; 2]| {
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
    pub fn spaces(&self, frame: Frame, work: &mut Work) -> Result<Vec<Space>, Fault> {
        let mut spaces = Vec::new();
        for polygon in &self.polygons {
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

const SQUARE: [Point; 4] = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];

fn ellipse() -> Vec<Point> {
    const SIDES: u8 = 32;
    let angles = (0..SIDES).map(|side| TAU * f64::from(side) / f64::from(SIDES));
    angles.map(|angle| [angle.cos() / 2.0, angle.sin() / 2.0]).collect()
}

fn cell(point: Point) -> [i64; 2] {
    point.map(|along| along.floor() as i64)
}

/// How far across and down its picture a tile object's position is.
fn anchor(alignment: ObjectAlignment) -> Point {
    use ObjectAlignment::*;
    match alignment {
        TopLeft => [0.0, 0.0],
        Top => [0.5, 0.0],
        TopRight => [1.0, 0.0],
        Left => [0.0, 0.5],
        Center => [0.5, 0.5],
        Right => [1.0, 0.5],
        Unspecified | BottomLeft => [0.0, 1.0],
        Bottom => [0.5, 1.0],
        BottomRight => [1.0, 1.0],
    }
}

/// Where the polygon's edges cross the line so far `south`, from west to east.
fn crossings(polygon: &[Point], south: f64) -> Vec<f64> {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crossing = edges.filter(|(from, to)| (from[1] <= south) != (to[1] <= south));
    let mut crossings: Vec<_> = crossing
        .map(|(from, to)| from[0] + (south - from[1]) / (to[1] - from[1]) * (to[0] - from[0]))
        .collect();
    crossings.sort_by(f64::total_cmp);
    crossings
}
