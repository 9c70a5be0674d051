//! Where water, flames and flags loop.

use super::{cell::Cell, fire, look::TerrainLook, noise::Noise, scene::PaintedArea};
use crate::art::{
    ambient_animation::{AmbientAnimation, AmbientKind},
    sketch::{Point, point},
};

/// From north to south, so that nearer flames hide farther.
pub(super) fn find(scene: &PaintedArea) -> Vec<AmbientAnimation> {
    let mut animations = Vec::new();
    for cell in scene.cells(0).filter(|&cell| scene.contains(cell)) {
        let phase = Noise::of(cell, 120).below(AmbientKind::FRAMES.into()) as u8;
        let mut add =
            |stir, at: Point| animations.push(AmbientAnimation { stir, at: [at.x, at.y], phase });
        if let Some(at) = ripple(scene, cell) {
            add(AmbientKind::Ripple, at);
        }
        if scene.is(cell, TerrainLook::Fire) {
            add(AmbientKind::Flame, fire::heart(cell));
        }
        for fixture in scene.fixtures.iter().filter(|fixture| fixture.cell == cell) {
            fixture.flag().into_iter().for_each(|(team, at)| add(AmbientKind::Flag(team), at));
        }
    }
    animations
}

/// It keeps to the middle of its space, between the painted waves and clear of any shore.
fn ripple(scene: &PaintedArea, cell: Cell) -> Option<Point> {
    let mut noise = Noise::of(cell, 121);
    let ripples = scene.at(cell).look.is_wet() && noise.chance(0.3);
    let at = cell.centre() + point(noise.between(-5.0, 5.0), 1.0);
    (ripples && !scene.fixtures.iter().any(|fixture| fixture.covers(at))).then_some(at)
}
