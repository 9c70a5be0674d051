//! Points, boxes and the shapes built from them.

use std::ops::{Add, Mul, Sub};

use resvg::tiny_skia::{Path, PathBuilder, Transform};
use serde::{Deserialize, Serialize};

/// A position or an offset, in units; `y` runs south.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// The point `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// Puts a part's origin here.
    pub fn place(self) -> Transform {
        Transform::from_translate(self.x, self.y)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    pub min: Point,
    pub max: Point,
}

impl Block {
    /// The rectangle with these opposite corners, in either order.
    pub fn between(a: Point, b: Point) -> Self {
        Self { min: point(a.x.min(b.x), a.y.min(b.y)), max: point(a.x.max(b.x), a.y.max(b.y)) }
    }

    pub fn sized(corner: Point, width: f32, height: f32) -> Self {
        Self::between(corner, corner + point(width, height))
    }

    pub fn grown(self, by: f32) -> Self {
        Self { min: self.min - point(by, by), max: self.max + point(by, by) }
    }

    /// Clockwise from the north-west.
    pub fn corners(self) -> [Point; 4] {
        let Self { min, max } = self;
        [min, point(max.x, min.y), max, point(min.x, max.y)]
    }
}

/// Shapes to be painted as one. Those that run clockwise merge where they overlap.
#[derive(Clone, Default)]
pub(super) struct Sketch(PathBuilder);

impl Sketch {
    pub fn block(&mut self, block: Block) -> &mut Self {
        self.polygon(&block.corners())
    }

    pub fn disc(&mut self, centre: Point, radius: f32) -> &mut Self {
        self.0.push_circle(centre.x, centre.y, radius);
        self
    }

    /// An open line, for stroking.
    pub fn line(&mut self, points: &[Point]) -> &mut Self {
        if let [first, rest @ ..] = points {
            self.0.move_to(first.x, first.y);
            for next in rest {
                self.0.line_to(next.x, next.y);
            }
        }
        self
    }

    /// An open curve that bends towards `via`, for stroking.
    pub fn curve(&mut self, from: Point, via: Point, to: Point) -> &mut Self {
        self.0.move_to(from.x, from.y);
        self.0.quad_to(via.x, via.y, to.x, to.y);
        self
    }

    pub fn polygon(&mut self, points: &[Point]) -> &mut Self {
        self.line(points).0.close();
        self
    }

    /// A polygon with rounded corners; a large `radius` makes it one smooth curve.
    pub fn rounded(&mut self, points: &[Point], radius: f32) -> &mut Self {
        for (index, &corner) in points.iter().enumerate() {
            let [from, to] = [points.len() - 1, 1].map(|step| {
                let other = points[(index + step) % points.len()];
                corner.towards(other, (radius / (other - corner).length()).min(0.5))
            });
            if index == 0 {
                self.0.move_to(from.x, from.y);
            } else {
                self.0.line_to(from.x, from.y);
            }
            self.0.quad_to(corner.x, corner.y, to.x, to.y);
        }
        self.0.close();
        self
    }

    /// `None` if nothing has been drawn.
    pub fn path(&self) -> Option<Path> {
        self.0.clone().finish()
    }
}
