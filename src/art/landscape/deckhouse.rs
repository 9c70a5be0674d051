//! A ship's buildings: a flat, boarded roof over a panelled front.

use super::{
    cell::{CellSide, Edge},
    house,
    look::TerrainLook,
    masonry::Bond,
    roof::FRONT,
    scene::{PARTS, PaintedArea},
    setting::Setting,
};
use crate::art::{
    canvas::Canvas,
    colour::{INK, SHADOW, hex},
    sketch::point,
};

const BOARDS: Bond = Bond {
    width: 96.0,
    height: 8.0,
    stagger: 0.5,
    stray: 20.0,
    joint: 1.0,
    radius: 0.0,
    mortar: 0x34504E,
    tones: [0x527A70, 0x4C726A, 0x588076, 0x4F766E],
};

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    if scene.setting != Setting::Deck || scene.all(TerrainLook::Building).next().is_none() {
        return;
    }
    house::fronts(scene, canvas, hex(0x7A4434));
    let footprint = house::footprint(scene);
    let roof = |inset: f32| {
        let south = |edge: Edge| if edge.side == CellSide::South { FRONT } else { 0.0 };
        footprint.square(7.0, |edge| -inset - south(edge))
    };
    canvas.ink_under(&roof(2.0).sketch());
    canvas.fill(&roof(2.0).sketch(), hex(0xB9854E));
    canvas.stroke(&roof(4.5).sketch(), 1.5, hex(0xF0CE84));
    BOARDS.lay_turned(canvas, &roof(9.0).sketch(), scene.survey.is_keel_upright);
    canvas.stroke(&roof(10.5).sketch(), 3.0, SHADOW);
    canvas.stroke(&roof(9.0).sketch(), 1.2, INK);
    for cell in scene.all(TerrainLook::Building) {
        let Some(first) = scene.at(cell).house else { continue };
        let joined = |side| scene.is(cell.beside(side), TerrainLook::Building);
        let east = if joined(CellSide::East) && joined(CellSide::West) { 0.0 } else { 8.0 };
        let south = if joined(CellSide::South) { 16.0 } else { -8.0 };
        let part = match ((cell.x - first.x).rem_euclid(3), (cell.y - first.y) % 2) {
            (1, 0) => "skylight",
            (0, 0) => "stovepipe",
            _ => continue,
        };
        let east = if joined(CellSide::West) { -east } else { east };
        PARTS.stamp(canvas, part, (cell.centre() + point(east, south)).place());
    }
}
