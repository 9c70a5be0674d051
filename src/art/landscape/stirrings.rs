//! Where water, flames and flags loop.

use super::cell::Cell;
use super::fire;
use super::look::Look;
use super::noise::Luck;
use super::scene::Scene;
use crate::art::sketch::{Point, point};
use crate::art::stir::{Stir, Stirring};

/// From north to south, so that nearer flames hide farther.
pub(super) fn find(scene: &Scene) -> Vec<Stirring> {
    let mut stirrings = Vec::new();
    for cell in scene.cells(0).filter(|&cell| scene.contains(cell)) {
        let phase = Luck::of(cell, 120).below(Stir::FRAMES.into()) as u8;
        let mut add = |stir, at: Point| stirrings.push(Stirring { stir, at: [at.x, at.y], phase });
        if let Some(at) = ripple(scene, cell) {
            add(Stir::Ripple, at);
        }
        if scene.is(cell, Look::Fire) {
            add(Stir::Flame, fire::heart(cell));
        }
        for fixture in scene.fixtures.iter().filter(|fixture| fixture.cell == cell) {
            fixture.flag().into_iter().for_each(|(team, at)| add(Stir::Flag(team), at));
        }
    }
    stirrings
}

/// It keeps to the middle of its space, between the painted waves and clear of any shore.
fn ripple(scene: &Scene, cell: Cell) -> Option<Point> {
    let mut luck = Luck::of(cell, 121);
    let ripples = scene.at(cell).look.is_wet() && luck.chance(0.3);
    let at = cell.centre() + point(luck.between(-5.0, 5.0), 1.0);
    (ripples && !scene.fixtures.iter().any(|fixture| fixture.covers(at))).then_some(at)
}
