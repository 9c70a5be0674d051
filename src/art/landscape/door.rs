//! Doors, shut and open, hung between jambs in the line of their wall.

use super::{
    cell::{Cell, CellSide},
    look::TerrainLook,
    scene::{PARTS, PaintedArea},
    setting::Setting,
};
use crate::art::{
    canvas::Canvas,
    colour::Swap,
    sketch::{Point, point},
};

/// Turns the stone of sills and jambs into timber.
const TIMBER: [Swap; 7] = [
    (0xECE4CE, 0xD8AC74),
    (0x757085, 0x684438),
    (0xA0969A, 0xA87444),
    (0x4B4760, 0x38242A),
    (0x8E8590, 0x6C4430),
    (0xD9D0BB, 0xB9854E),
    (0xE8E0CA, 0xC4925A),
];

fn frame(scene: &PaintedArea) -> &'static [Swap] {
    if scene.setting == Setting::Deck { &TIMBER } else { &[] }
}

fn doors(scene: &PaintedArea) -> impl Iterator<Item = Cell> {
    scene.all(TerrainLook::Door).chain(scene.all(TerrainLook::Doorway))
}

fn is_door(scene: &PaintedArea, cell: Cell) -> bool {
    scene.contains(cell) && scene.at(cell).look.is_door()
}

/// Whether the door's wall runs west to east. With no wall, it bars a road.
pub(super) fn is_across(scene: &PaintedArea, cell: Cell) -> bool {
    let support = |side| match scene.at(cell.beside(side)).look {
        // A breach is still part of the line, so a door does not turn when its wall falls.
        TerrainLook::Wall | TerrainLook::Building | TerrainLook::Rubble => 6,
        TerrainLook::Door | TerrainLook::Doorway => 5,
        TerrainLook::Fence | TerrainLook::Rail | TerrainLook::Barricade => 3,
        TerrainLook::Road => -1,
        _ => 0,
    };
    let [north, east, south, west] =
        CellSide::ALL.map(|side| if scene.contains(cell.beside(side)) { support(side) } else { 2 });
    east + west >= north + south
}

/// Sills lie under the shadows.
pub(super) fn sills(scene: &PaintedArea, canvas: &mut Canvas) {
    for cell in doors(scene) {
        let turn = if is_across(scene, cell) { 0.0 } else { 90.0 };
        PARTS.stamp_in(canvas, "sill", cell.centre().place().pre_rotate(turn), frame(scene));
    }
}

pub(super) fn cast(scene: &PaintedArea, canvas: &mut Canvas) {
    for cell in doors(scene) {
        let offset =
            if scene.is(cell, TerrainLook::Door) { point(9.0, 9.0) } else { point(4.0, 4.0) };
        hang(scene, canvas, cell, offset);
    }
}

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    for cell in doors(scene) {
        hang(scene, canvas, cell, point(0.0, 0.0));
    }
}

fn hang(scene: &PaintedArea, canvas: &mut Canvas, cell: Cell, offset: Point) {
    let place = (cell.centre() + offset).place();
    let (shut, across) = (scene.is(cell, TerrainLook::Door), is_across(scene, cell));
    if shut {
        PARTS.stamp(canvas, if across { "shut-across" } else { "shut-along" }, place);
    }
    let ends =
        if across { [CellSide::West, CellSide::East] } else { [CellSide::North, CellSide::South] };
    for (end, sign) in ends.into_iter().zip([-1.0, 1.0]) {
        // Doors side by side make one gate.
        if is_door(scene, cell.beside(end)) {
            continue;
        }
        let [leaf, jamb] = match across {
            true => ["leaf-across", "jamb-across"].map(|part| (part, place.pre_scale(-sign, 1.0))),
            false => [("leaf-along", 19.0), ("jamb-along", 31.0)]
                .map(|(part, out)| (part, place.pre_translate(0.0, sign * out))),
        };
        for (part, place) in (!shut).then_some(leaf).into_iter().chain([jamb]) {
            PARTS.stamp_in(canvas, part, place, frame(scene));
        }
    }
}
