//! Sunlight, night and fog. Each is thin enough that every terrain can still be told by its pattern.

use resvg::tiny_skia::BlendMode;

use super::{
    cell::CellSide,
    fixture::REACH,
    house,
    look::TerrainLook,
    noise::{Noise, drift},
    scene::{PARTS, PaintedArea},
};
use crate::{
    art::{
        SPACE,
        canvas::Canvas,
        colour::{Colour, SHADOW, hex},
        sketch::{Block, Point, Sketch, point},
    },
    rules::{Level, Weather},
};

/// How far a fire lights, in units. No lamp lights farther.
const FIRELIGHT: f32 = 170.0;

const MOONLIGHT: Colour = hex(0x808CD2);
const LAMPLIGHT: Colour = hex(0xFFE0B4);
const MIST: Colour = hex(0xE4EAF0);

/// What figures, ripples and flags are multiplied by. It is paler than the light on the ground, so
/// that they stand out.
pub(crate) fn light(level: &Level) -> [u8; 3] {
    match level.weather {
        Weather::Clear => [255; 3],
        Weather::Fog => [244, 247, 252],
        Weather::Night => [212, 216, 250],
    }
}

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    match scene.weather {
        Weather::Clear => sunlight(scene, canvas),
        Weather::Fog => fog(scene, canvas),
        Weather::Night => night(scene, canvas),
    }
}

/// The light falls off towards the edges of the table.
fn sunlight(scene: &PaintedArea, canvas: &mut Canvas) {
    let map = Block::between(point(0.0, 0.0), scene.survey.last().block().max);
    let corners = map.corners();
    for (index, side) in CellSide::ALL.into_iter().enumerate() {
        let (from, to) = (corners[index], corners[(index + 1) % 4]);
        let inwards = side.unit() * -2.0 * SPACE;
        canvas.fade(Block::between(from, to + inwards), [from, from + inwards], SHADOW.at(0.17));
    }
}

/// From 0 at `from` to 1 at `to`, without a crease at either.
fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Banks are long and level, so that they cannot be taken for smoke, which is round.
fn fog(scene: &PaintedArea, canvas: &mut Canvas) {
    let depth = |at: Point| {
        let at = point(at.x * 0.38, at.y + at.x * 0.1);
        ease(-0.5, 0.65, drift(at, 125.0).x * 0.75 + drift(at, 44.0).y * 0.4)
    };
    canvas.wash(16.0, BlendMode::SourceOver, |at| MIST.at(0.15 + 0.32 * depth(at)));
    for cell in scene.cells(2) {
        let mut noise = Noise::of(cell, 150);
        let at = cell.centre() + noise.nudge(24.0);
        if noise.chance(0.03 + 0.17 * depth(at)) {
            let place =
                at.place().pre_scale(noise.pick(&[1.0, -1.0]) * noise.between(0.8, 1.2), 1.0);
            PARTS.stamp(canvas, noise.pick(&["mist-0", "mist-1"]), place);
        }
    }
}

fn night(scene: &PaintedArea, canvas: &mut Canvas) {
    let lanterns = || scene.fixtures.iter().filter(|it| it.kind == "lantern").map(|it| it.at);
    let fires = scene.cells(REACH).filter(|&cell| scene.is(cell, TerrainLook::Fire));
    let mut lamps: Vec<_> = (fires.map(|cell| (cell.centre(), FIRELIGHT)))
        .chain(lanterns().map(|at| (at, 135.0)))
        .chain(house::openings(scene, REACH).map(|(foot, _)| (foot + point(0.0, 20.0), 62.0)))
        .collect();
    lamps.sort_by(|(one, _), (other, _)| one.y.total_cmp(&other.y));
    // Multiplying alone would leave timber and tile brown; a haze first turns them violet.
    canvas.fill(Sketch::default().block(canvas.extent()), hex(0xC4B8FF).at(0.1));
    canvas.wash(10.0, BlendMode::Modulate, |at| {
        let mut dark = 1.0;
        let [from, to] =
            [-FIRELIGHT, FIRELIGHT].map(|by| lamps.partition_point(|it| it.0.y < at.y + by));
        for &(lamp, radius) in &lamps[from..to] {
            if (lamp.x - at.x).abs() < radius && (lamp.y - at.y).abs() < radius {
                dark *= ease(0.0, radius, (lamp - at).length());
            }
        }
        LAMPLIGHT.towards(MOONLIGHT, dark)
    });
    for at in lanterns() {
        canvas.glow(at, 62.0, hex(0xFFB050).at(0.4));
        PARTS.stamp(canvas, "lantern-lit", at.place());
    }
    for (foot, _) in house::openings(scene, 1).filter(|&(_, part)| part == "window") {
        canvas.glow(foot - point(0.0, 7.0), 22.0, hex(0xFFC860).at(0.45));
        PARTS.stamp(canvas, "window-lit", foot.place());
    }
}
