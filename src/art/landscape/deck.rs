//! A ship: its hull against the water, and the planking of its deck.

use super::{
    cell::{Cell, CellSide, Edge},
    look::TerrainLook,
    masonry::Bond,
    noise::Noise,
    outline::{Outline, Region},
    scene::{PARTS, PaintedArea},
    water::FOAM,
};
use crate::art::{
    canvas::Canvas,
    colour::{INK, SHADOW, hex},
    sketch::point,
};

const PLANKING: Bond = Bond {
    width: 150.0,
    height: 10.67,
    stagger: 0.5,
    stray: 45.0,
    joint: 1.0,
    radius: 0.0,
    mortar: 0x8A6444,
    tones: [0xCCA46E, 0xC59C66, 0xD2AC78, 0xC09762],
};

/// A road on a ship: scrubbed boards, laid athwart the others.
const WALKWAY: Bond =
    Bond { mortar: 0xB08E62, tones: [0xE0C494, 0xDABC8A, 0xE4CA9C, 0xD8BA8C], ..PLANKING };

/// The bulwark stands outside the deck's spaces, so that it does not look like Cover in them.
const BULWARK: f32 = 9.0;

/// How much of the hull shows above the water to its south.
const FREEBOARD: f32 = 15.0;

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    let ship = Region::new(scene, |cell| scene.is_aboard(cell));
    if ship.is_empty() {
        return;
    }
    // Smoothing turns a stepped row of spaces into the curve of a bow.
    let sheer = |grow: f32| ship.soft(7, 0.0, |_| grow);
    hull(scene, canvas, sheer);
    let deck = sheer(2.0).sketch();
    canvas.stroke(&deck, 2.0, hex(0x5C3A2C));
    PLANKING.lay_turned(canvas, &deck, scene.survey.is_keel_upright);
    let boards = Region::new(scene, |cell| scene.at(cell).floor == TerrainLook::Planks);
    let boards = boards.square(0.0, |edge| if scene.is_wet(edge.beyond()) { 30.0 } else { 0.0 });
    canvas.within(&deck, |canvas| {
        // Planks, which burn, are tarred darker than open deck.
        canvas.fill(&boards.sketch(), hex(0x7A4424).at(0.3));
        canvas.fill(&sheer(4.0).minus(&sheer(2.0).shifted(point(4.0, 5.0))), SHADOW.at(0.22));
        for cell in scene.cells(1).filter(|&cell| scene.is_aboard(cell)) {
            fittings(scene, canvas, cell);
        }
    });
    let is_walk = |cell| scene.at(cell).bed == TerrainLook::Road && scene.is_aboard(cell);
    let walk = Region::new(scene, is_walk).square(0.0, |_| -5.0).sketch();
    WALKWAY.lay_turned(canvas, &walk, !scene.survey.is_keel_upright);
    canvas.stroke(&walk, 3.0, hex(0xA87C50));
}

fn hull(scene: &PaintedArea, canvas: &mut Canvas, sheer: impl Fn(f32) -> Outline) {
    let lowered = |grow, by| sheer(grow).shifted(point(0.0, by)).sketch();
    let rim = |grow| sheer(grow).shifted(point(0.0, FREEBOARD));
    canvas.fill(&rim(BULWARK).shifted(point(10.0, 8.0)).minus(&sheer(-4.0)), SHADOW);
    let lapping = rim(BULWARK + 9.0).shifted(point(0.0, -3.0)).rippled();
    let water = Region::new(scene, |cell| scene.is_wet(cell) || scene.is_aboard(cell));
    canvas.within(&water.square(0.0, |_| 0.0).sketch(), |canvas| {
        canvas.stroke(&lapping.sketch(), 1.9, FOAM.at(0.75));
    });
    let waterline = sheer(BULWARK + 4.0).shifted(point(0.0, FREEBOARD - 4.0));
    canvas.fill(&waterline.minus(&sheer(-4.0)), hex(0x2C2434));
    // An ochre band runs between black wales.
    canvas.stroke(&lowered(BULWARK, FREEBOARD / 2.0), 5.0, hex(0xC2963E));
    for edge in sides(scene) {
        let part =
            ["gunport", "channels", "gunport"][(edge.cell.x + edge.cell.y).rem_euclid(3) as usize];
        let drop = if edge.side == CellSide::South { 4.0 } else { 0.0 };
        let place = edge.at(32.0, BULWARK + drop).place();
        PARTS.stamp(canvas, part, place.pre_rotate(90.0 * edge.side as usize as f32));
    }
    let rail = sheer(BULWARK / 2.0 + 1.0).sketch();
    canvas.stroke(&rail, BULWARK + 1.6, INK);
    canvas.stroke(&rail, BULWARK - 1.0, hex(0x96603A));
    canvas.stroke(
        &sheer(BULWARK / 2.0 + 1.5).shifted(point(-0.8, -0.8)).sketch(),
        2.2,
        hex(0xC8945C),
    );
}

/// The edges in the middle of a straight run of a ship's side.
fn sides(scene: &PaintedArea) -> impl Iterator<Item = Edge> {
    let is_side = |edge: Edge| scene.is_aboard(edge.cell) && scene.is_wet(edge.beyond());
    scene.edges().filter(move |&Edge { cell, side }| {
        let is_abeam =
            matches!(side, CellSide::East | CellSide::West) == scene.survey.is_keel_upright;
        let run = [cell, cell.beside(side.turned(1)), cell.beside(side.turned(3))];
        is_abeam && run.into_iter().all(|cell| is_side(cell.edge(side)))
    })
}

/// All of these are flush with the deck.
fn fittings(scene: &PaintedArea, canvas: &mut Canvas, cell: Cell) {
    let mut noise = Noise::of(cell, 140);
    let turn = if scene.survey.is_keel_upright { 90.0 } else { 0.0 };
    let place = cell.centre().place().pre_rotate(turn);
    PARTS.stamp(
        canvas,
        "grain",
        place.pre_scale(noise.pick(&[1.0, -1.0]), noise.pick(&[1.0, -1.0])),
    );
    if noise.chance(0.2) {
        let part = noise.pick(&["ringbolt", "ringbolt", "coil", "puddle"]);
        PARTS.stamp(canvas, part, (cell.centre() + noise.nudge(17.0)).place());
    }
}

/// The spaces of planks that are not part of a ship's own deck.
pub(super) fn is_staging(scene: &PaintedArea, cell: Cell) -> bool {
    let here = scene.at(cell);
    here.floor == TerrainLook::Planks && (here.bed.is_gulf() || !scene.is_aboard(cell))
}
