//! Variation that depends only on position.

use super::cell::Cell;
use crate::art::sketch::{Point, point};

/// A repeatable stream of chance.
pub(super) struct Noise(u32);

impl Noise {
    /// The stream for a place; `topic` keeps different uses of one place apart.
    pub fn new(x: i32, y: i32, topic: u32) -> Self {
        let seed = (x as u32).wrapping_mul(0x85EB_CA6B) ^ topic.wrapping_mul(0x27D4_EB2F);
        Self(scramble(scramble(seed).wrapping_add(y as u32)))
    }

    pub fn of(cell: Cell, topic: u32) -> Self {
        Self::new(cell.x, cell.y, topic)
    }

    /// From 0 up to 1.
    fn unit(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9);
        (scramble(self.0) >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        self.unit() < odds
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.unit() * count as f32) as usize % count
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// An offset of up to `reach` on each axis.
    pub fn nudge(&mut self, reach: f32) -> Point {
        point(self.between(-reach, reach), self.between(-reach, reach))
    }
}

fn scramble(mut bits: u32) -> u32 {
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7FEB_352D);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846C_A68B);
    bits ^ (bits >> 16)
}

/// An offset of up to 1 on each axis that changes smoothly over `wavelength` units.
pub(super) fn drift(at: Point, wavelength: f32) -> Point {
    let [(x, across), (y, down)] = [at.x, at.y].map(|value| {
        let scaled = value / wavelength;
        let share = scaled - scaled.floor();
        (scaled.floor() as i32, share * share * (3.0 - 2.0 * share))
    });
    let knot = |x, y| Noise::new(x, y, 0).nudge(1.0);
    let row = |y| knot(x, y).towards(knot(x + 1, y), across);
    row(y).towards(row(y + 1), down)
}
