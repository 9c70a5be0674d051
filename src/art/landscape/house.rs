//! Buildings: a tiled roof over joined spaces, and a plastered front wherever they face south.

use super::{
    cell::{Cell, CellSide, Edge},
    look::TerrainLook,
    masonry::Bond,
    noise::Noise,
    outline::Region,
    roof::{FRONT, Roof},
    scene::{PARTS, PaintedArea},
    setting::Setting,
};
use crate::art::{
    SPACE,
    canvas::Canvas,
    colour::{Colour, INK, SHADOW, hex},
    sketch::{Block, Point, Sketch, point},
};

const TILES: Bond = Bond {
    width: 10.0,
    height: 8.0,
    stagger: 0.5,
    stray: 0.0,
    joint: 0.9,
    radius: 2.6,
    mortar: 0x94503F,
    tones: [0xB4674C, 0xAE6048, 0xBC7254, 0xB16A50],
};

const SLATES: Bond =
    Bond { mortar: 0x4C577E, tones: [0x627098, 0x5C6A92, 0x6A789E, 0x5F6C96], ..TILES };

/// A long front has a door in every stretch of this many spaces.
const STRETCH: i32 = 7;

pub(super) fn footprint(scene: &PaintedArea) -> Region {
    Region::new(scene, |cell| scene.is(cell, TerrainLook::Building))
}

pub(super) fn cast(scene: &PaintedArea, canvas: &mut Canvas) {
    let walls = footprint(scene).square(0.0, |_| -2.0);
    canvas.fill(&walls.swept(point(21.0, 17.0)), SHADOW);
}

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    if scene.setting == Setting::Deck || scene.all(TerrainLook::Building).next().is_none() {
        return;
    }
    fronts(scene, canvas, hex(0xE6DAC0));

    let eaves = |edge: Edge| match edge.side {
        CellSide::South => -FRONT,
        _ => 0.0,
    };
    for (bond, slated) in [(&TILES, false), (&SLATES, true)] {
        let roofs = Region::new(scene, |cell| {
            let house = scene.at(cell).house;
            scene.is(cell, TerrainLook::Building)
                && house.is_some_and(|it| Noise::of(it, 80).chance(scene.setting.slate()) == slated)
        });
        bond.lay(canvas, &roofs.square(0.0, eaves).sketch());
    }
    let roof = Roof::new(scene);
    let light = [hex(0xFFF0DC).at(0.14), SHADOW.at(0.36), SHADOW.at(0.17), hex(0xFFE6C0).at(0.06)];
    for (slope, light) in roof.slopes.iter().zip(light) {
        canvas.fill(slope, light);
    }
    canvas.fill(&roof.flats, hex(0x8A8A9C));
    let outline = footprint(scene).square(0.0, eaves).sketch();
    canvas.within(&outline, |canvas| {
        canvas.stroke(&roof.ridges, 5.0, SHADOW.at(0.25));
        canvas.stroke(&roof.ridges, 2.8, hex(0xFFE2C8).at(0.48));
    });
    canvas.stroke(&outline, 1.8, INK);

    for cell in scene.all(TerrainLook::Building) {
        if let Some(first) = scene.at(cell).house {
            chimney(scene, canvas, cell, first);
        }
    }
}

fn chimney(scene: &PaintedArea, canvas: &mut Canvas, cell: Cell, first: Cell) {
    let joined = |side| scene.is(cell.beside(side), TerrainLook::Building);
    let lone = cell == first && !joined(CellSide::East) && joined(CellSide::South);
    let in_step = (cell.x - first.x) % 5 == 1 && (cell.y - first.y) % 4 == 0;
    if lone || in_step {
        let south = if joined(CellSide::South) { 0.0 } else { -12.0 };
        let east = if joined(CellSide::East) { 20.0 } else { -8.0 };
        PARTS.stamp(canvas, "chimney", (cell.centre() + point(east, south)).place());
    }
}

fn is_front(scene: &PaintedArea, cell: Cell) -> bool {
    scene.is(cell, TerrainLook::Building) && !scene.is(cell.offset(0, 1), TerrainLook::Building)
}

/// The foot of each door and window within `margin` of the area, and its part.
pub(super) fn openings(
    scene: &PaintedArea,
    margin: i32,
) -> impl Iterator<Item = (Point, &'static str)> {
    scene.cells(margin).filter(|&cell| is_front(scene, cell)).map(|cell| {
        let part = if door(scene, cell) == Some(cell) { "door" } else { "window" };
        (cell.edge(CellSide::South).at(32.0, 0.0), part)
    })
}

pub(super) fn fronts(scene: &PaintedArea, canvas: &mut Canvas, colour: Colour) {
    let walls = footprint(scene).square(0.0, |edge| match edge.side {
        CellSide::South => -1.0,
        CellSide::North => -9.0,
        _ => -3.5,
    });
    canvas.ink_under(&walls.sketch());
    canvas.fill(&walls.sketch(), colour);
    let mut shade = Sketch::default();
    for (foot, part) in openings(scene, 1) {
        shade.block(Block::sized(foot - point(SPACE / 2.0, FRONT), SPACE, 3.5));
        PARTS.stamp(canvas, part, foot.place());
        let has_box = Noise::new(foot.x as i32, foot.y as i32, 81).chance(0.5);
        if has_box && part == "window" && !matches!(scene.setting, Setting::Deck | Setting::Fort) {
            PARTS.stamp(canvas, "window-box", foot.place());
        }
    }
    canvas.within(&walls.sketch(), |canvas| canvas.fill(&shade, SHADOW));
}

/// Where the door is on this stretch of front: at a road if there is one, or else in the middle.
/// A front beside a door that really opens has no painted one.
fn door(scene: &PaintedArea, cell: Cell) -> Option<Cell> {
    let extent = |east: i32| {
        let cells = (1..).map(|steps| cell.offset(east * steps, 0));
        cells.take_while(|&other| is_front(scene, other)).count() as i32
    };
    let ends = [-1, 1].map(|east| cell.offset(east * (extent(east) + 1), 0));
    if ends.into_iter().any(|end| scene.at(end).look.is_door()) {
        return None;
    }
    let before = extent(-1) % STRETCH;
    let length = (before + 1 + extent(1)).min(STRETCH);
    let front = |index: i32| cell.offset(index - before, 0);
    let best = (0..length).min_by_key(|&index| {
        let outside = scene.at(front(index).offset(0, 1)).look;
        let rank = [TerrainLook::Road, TerrainLook::Ground].map(|look| outside != look);
        (rank, (index - length / 2).abs())
    });
    best.map(front)
}
