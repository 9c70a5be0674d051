//! Dry land: sand, road, cobbles and grass, the rough that grows on them, and the grid.

use super::cell::{Cell, Edge, Side};
use super::look::Look;
use super::masonry::{self, Bond};
use super::noise::Luck;
use super::outline::Region;
use super::scene::{PARTS, Scene};
use super::setting::Surface;
use super::water;
use crate::art::canvas::Canvas;
use crate::art::colour::{SHADOW, hex};
use crate::art::sketch::{Block, Sketch, point};

pub(super) fn paint(scene: &Scene, canvas: &mut Canvas) {
    let land = Region::new(scene, |cell| !scene.is_wet(cell));
    match scene.setting.surface {
        Surface::Turf => {
            sand(scene, canvas, &land);
            road(scene, canvas);
            grass(scene, canvas);
        }
        Surface::Laid { ground, road } => paving(scene, canvas, ground, road),
    }
    scrub(scene, canvas);
    crops(scene, canvas);
}

/// Scatters up to `count` of `parts` over a space, each with the given odds.
fn strew(canvas: &mut Canvas, cell: Cell, topic: u32, parts: &[&str], count: u32, odds: f32) {
    let mut luck = Luck::of(cell, topic);
    for _ in 0..count {
        if luck.chance(odds) {
            let place = (cell.centre() + luck.nudge(24.0)).place();
            let size = luck.between(0.85, 1.15);
            PARTS.stamp(canvas, luck.pick(parts), place.pre_scale(size, size));
        }
    }
}

fn is_beach(scene: &Scene, cell: Cell) -> bool {
    let here = scene.at(cell);
    here.beach && here.bed == Look::Ground
}

/// How far turf or road stops short of an edge to leave a strand, if it does.
fn strand(scene: &Scene, edge: Edge) -> Option<f32> {
    let beyond = scene.at(edge.beyond());
    let bare = beyond.floor == Look::Planks || scene.fall(edge) > 0;
    let width = if bare { 4.0 } else { 17.0 };
    beyond.bed.is_wet().then_some(width)
}

fn sand(scene: &Scene, canvas: &mut Canvas, land: &Region) {
    canvas.fill(&land.natural(|_| -1.5).sketch(), hex(0xD6C496));
    canvas.fill(&land.natural(|_| -8.5).sketch(), hex(0xECD9A4));
    for cell in scene.cells(1).filter(|&cell| is_beach(scene, cell)) {
        PARTS.stamp(canvas, "grit", cell.centre().place().pre_rotate(spin(cell)));
        let mut luck = Luck::of(cell, 20);
        if luck.chance(0.3) {
            let place = (cell.centre() + luck.nudge(14.0)).place();
            PARTS.stamp(canvas, luck.pick(&["pebble", "shell"]), place);
        }
    }
}

fn spin(cell: Cell) -> f32 {
    Luck::of(cell, 21).between(0.0, 360.0)
}

fn road(scene: &Scene, canvas: &mut Canvas) {
    let is_road = |cell: Cell| scene.at(cell).bed == Look::Road;
    // The dirt spreads under the grass, so a road that steps diagonally is unbroken.
    let dirt = Region::new(scene, is_road).natural(|edge| match strand(scene, edge) {
        Some(width) => 3.0 - width,
        None if is_beach(scene, edge.beyond()) => 0.0,
        None => 22.0,
    });
    canvas.fill(&dirt.sketch(), hex(0xD8B980));
    for cell in scene.all(Look::Road) {
        let runs = |side: Side| is_road(cell.beside(side)) && is_road(cell.beside(side.turned(2)));
        let mut luck = Luck::of(cell, 22);
        let place = (cell.centre() + luck.nudge(3.0)).place();
        let ruts = luck.pick(&["ruts-0", "ruts-1", "ruts-2"]);
        match (runs(Side::East), runs(Side::North)) {
            (true, false) => PARTS.stamp(canvas, ruts, place),
            (false, true) => PARTS.stamp(canvas, ruts, place.pre_rotate(90.0)),
            _ => PARTS.stamp(canvas, "dust", place.pre_translate(0.0, luck.between(-9.0, 9.0))),
        }
        PARTS.stamp(canvas, "gravel", place.pre_rotate(spin(cell)));
    }
}

fn grass(scene: &Scene, canvas: &mut Canvas) {
    let is_grass = |cell: Cell| {
        !scene.is_wet(cell) && scene.at(cell).bed != Look::Road && !is_beach(scene, cell)
    };
    let turf = Region::new(scene, is_grass);
    let outline = |grow: f32| turf.natural(|edge| grow - strand(scene, edge).unwrap_or(0.0));
    let verge = outline(1.6).shifted(point(0.0, 0.5));
    let lawn = outline(0.0);
    let shade = outline(2.0).shifted(point(1.2, 2.2));
    canvas.fill(&shade.minus(&outline(-4.0)), SHADOW.at(0.13));
    canvas.fill(&verge.sketch(), hex(0x69954C));
    canvas.fill(&lawn.sketch(), hex(0x88AD56));
    canvas.within(&lawn.sketch(), |canvas| {
        for cell in scene.cells(1) {
            strew(canvas, cell, 23, &["sward-0", "sward-1", "sward-2"], 1, 0.45);
        }
        for cell in scene.all(Look::Ground) {
            strew(canvas, cell, 24, &["tuft-dark", "tuft-pale"], 3, 0.45);
            strew(canvas, cell, 25, &["daisies", "buttercups"], 1, 0.13);
        }
    });
    for &at in lawn.rings.iter().flatten() {
        let mut luck = Luck::new(at.x as i32, at.y as i32, 26);
        if luck.chance(0.22) {
            PARTS.stamp(canvas, "tuft-verge", (at + point(0.0, 2.0)).place());
        }
    }
}

fn paving(scene: &Scene, canvas: &mut Canvas, ground: &Bond, road: &Bond) {
    let is_road = |cell: Cell| scene.at(cell).bed == Look::Road;
    let open = Region::new(scene, |cell| !scene.is_wet(cell) && !is_road(cell));
    ground.lay(canvas, &open.square(0.0, |_| 0.0).sketch());
    let street = Region::new(scene, is_road).square(0.0, |_| 0.0).sketch();
    road.lay(canvas, &street);
    canvas.stroke(&street, 1.6, hex(0x9C917F));
    for cell in scene.all(Look::Road) {
        strew(canvas, cell, 27, &["crack-0", "crack-1"], 1, 0.3);
    }
    for cell in scene.all(Look::Ground) {
        let mut luck = Luck::of(cell, 28);
        if luck.chance(0.1) {
            PARTS.stamp(canvas, "weed", (cell.centre() + luck.nudge(18.0)).place());
        }
    }
    let shore: Vec<_> = water::shore(scene).collect();
    masonry::coping(canvas, &shore, 13.0);
    for edge in shore {
        let moorable = scene.is(edge.cell, Look::Ground) && scene.is(edge.beyond(), Look::Water);
        if moorable && (edge.cell.x + edge.cell.y) % 3 == 0 {
            PARTS.stamp(canvas, "bollard", edge.at(32.0, -7.0).place());
        }
    }
}

fn scrub(scene: &Scene, canvas: &mut Canvas) {
    let heath = Region::new(scene, |cell| scene.at(cell).bed == Look::Scrub);
    let outline = |grow: f32| {
        let inset = |edge| strand(scene, edge).map_or(0.0, |_| 7.0);
        heath.soft(2, 4.5, |edge| grow - inset(edge)).sketch()
    };
    if scene.setting.is_laid() {
        canvas.fill(&outline(2.5), hex(0x94866A));
    }
    canvas.fill(&outline(0.0), hex(0x6C9150));
}

/// Painted after the heights, so that rough ground stays plain to see on a pale hilltop.
pub(super) fn bushes(scene: &Scene, canvas: &mut Canvas) {
    for cell in scene.all(Look::Scrub) {
        let mut luck = Luck::of(cell, 30);
        let stony = luck.below(5);
        let spots = [(-14.0, -15.0), (14.0, -13.0), (-13.0, 14.0), (15.0, 15.0)];
        for (index, (x, y)) in spots.into_iter().enumerate() {
            let at = cell.centre() + point(x, y) + luck.nudge(4.5);
            let parts = if index == stony { ["rock-0", "rock-1"] } else { ["bush-0", "bush-1"] };
            let size = luck.between(0.8, 1.15);
            PARTS.stamp(canvas, luck.pick(&parts), at.place().pre_scale(size, size));
        }
        strew(canvas, cell, 31, &["tuft-dry"], 3, 0.8);
    }
}

fn crops(scene: &Scene, canvas: &mut Canvas) {
    let field = Region::new(scene, |cell| scene.at(cell).bed == Look::Crops);
    canvas.fill(&field.soft(1, 2.0, |_| 0.8).sketch(), hex(0x8F7536));
    let soil = field.soft(1, 2.0, |_| -1.0).sketch();
    canvas.fill(&soil, hex(0xB08E40));
    canvas.within(&soil, |canvas| {
        for cell in scene.all(Look::Crops) {
            let mut luck = Luck::of(cell, 32);
            let mut stalks = Sketch::default();
            let mut ears: [Sketch; 3] = Default::default();
            for index in 0..35 {
                let (column, row) = ((index % 7) as f32, (index / 7) as f32);
                let at = cell.corner() + point(4.6 + column * 9.14, 5.5 + row * 12.8);
                let at = at + luck.nudge(1.1);
                stalks.block(Block::sized(at + point(-1.4, 2.0), 1.2, 6.0));
                let ear = [(-1.4, -5.2), (3.4, -4.4), (1.4, 5.2), (-3.4, 4.4)];
                ears[luck.below(3)].rounded(&ear.map(|(x, y)| at + point(x, y)), 6.0);
            }
            canvas.fill(&stalks, hex(0x866A30));
            for (ears, tone) in ears.iter().zip([0xE6C45E, 0xD8B24E, 0xF4DA7C]) {
                canvas.fill(ears, hex(tone));
            }
        }
    });
}

/// Faint lines, on whole pixels so that they are even at any zoom.
pub(super) fn grid(scene: &Scene, canvas: &mut Canvas) {
    let pixel = canvas.pixel();
    let width = (1.0 / pixel).round().max(1.0) * pixel;
    let colour = SHADOW.at(0.125 / width.sqrt());
    let (first, last) = scene.bounds(0);
    let size = last.block().max - first.corner();
    let mut rule = |block| canvas.fill(Sketch::default().block(block), colour);
    for x in first.x..=last.x {
        rule(Block::sized(Cell { x, ..first }.corner(), width, size.y));
    }
    for y in first.y..=last.y {
        rule(Block::sized(Cell { y, ..first }.corner(), size.x, width));
    }
}
