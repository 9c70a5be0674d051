//! Dry land, from the bottom up: sand, road, earth, paving and grass; and the grid.

use super::{
    cell::{Cell, CellSide, Edge},
    look::TerrainLook,
    noise::Noise,
    outline::{Outline, Region},
    paving,
    scene::{PARTS, PaintedArea},
    setting::Setting,
};
use crate::{
    art::{
        canvas::Canvas,
        colour::{SHADOW, hex},
        sketch::{Block, Sketch, point},
    },
    rules::{Surface, Weather},
};

/// How far a lower layer runs on under a higher one, whose corners are rounded.
pub(super) const UNDERLAP: f32 = 22.0;

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    sand(scene, canvas);
    road(scene, canvas);
    earth(scene, canvas);
    paving::paint(scene, canvas);
    grass(scene, canvas);
}

/// Scatters up to `count` of `parts` over a space, each with the given odds.
pub(super) fn strew(
    canvas: &mut Canvas,
    cell: Cell,
    topic: u32,
    parts: &[&str],
    count: u32,
    odds: f32,
) {
    let mut noise = Noise::of(cell, topic);
    for _ in 0..count {
        if noise.chance(odds) {
            let place = (cell.centre() + noise.nudge(24.0)).place();
            let size = noise.between(0.85, 1.15);
            PARTS.stamp(canvas, noise.pick(parts), place.pre_scale(size, size));
        }
    }
}

/// Whether nothing grows on this surface here, and no road runs over it.
fn is_bare(scene: &PaintedArea, cell: Cell, surface: Surface) -> bool {
    scene.is_on(cell, surface) && scene.at(cell).bed == TerrainLook::Ground
}

/// A dirt road. It runs on under the end of a bridge, so that no grass comes between them.
fn is_track(scene: &PaintedArea, cell: Cell) -> bool {
    let is_road = |cell: Cell| scene.at(cell).bed == TerrainLook::Road;
    let is_landing = || {
        scene.at(cell).floor == TerrainLook::Planks
            && CellSide::ALL.iter().any(|&it| is_road(cell.beside(it)))
    };
    scene.is_soil(cell) && (is_road(cell) || is_landing())
}

pub(super) fn is_grass(scene: &PaintedArea, cell: Cell) -> bool {
    match scene.at(cell).bed {
        _ if is_track(scene, cell) => false,
        TerrainLook::Scrub | TerrainLook::Crops => scene.is_soil(cell),
        _ => scene.is_on(cell, Surface::Grass),
    }
}

/// The edge of the soft land, moved out by `grow` where it meets water.
pub(super) fn coast(scene: &PaintedArea, soil: &Region, grow: f32) -> Outline {
    soil.natural(|edge| if scene.is_wet(edge.beyond()) { grow } else { UNDERLAP })
}

/// How far turf or road stops short of an edge to leave a strand, if it does.
fn strand(scene: &PaintedArea, edge: Edge) -> Option<f32> {
    let beyond = scene.at(edge.beyond());
    let bare = beyond.floor == TerrainLook::Planks || scene.fall(edge) > 0;
    let width = if bare { 4.0 } else { 17.0 };
    beyond.bed.is_wet().then_some(width)
}

fn sand(scene: &PaintedArea, canvas: &mut Canvas) {
    let soil = Region::new(scene, |cell| scene.is_soil(cell));
    canvas.fill(&coast(scene, &soil, -1.5).sketch(), hex(0xD6C496));
    canvas.fill(&coast(scene, &soil, -8.5).sketch(), hex(0xECD9A4));
    for cell in scene.cells(1).filter(|&cell| is_bare(scene, cell, Surface::Sand)) {
        PARTS.stamp(canvas, "grit", cell.centre().place().pre_rotate(spin(cell)));
        let mut noise = Noise::of(cell, 20);
        if noise.chance(0.45) {
            let place = (cell.centre() + noise.nudge(13.0)).place();
            let parts = ["pebble", "pebble", "shell", "starfish", "wrack", "dune", "dune"];
            PARTS.stamp(canvas, noise.pick(&parts), place);
        }
    }
}

fn earth(scene: &PaintedArea, canvas: &mut Canvas) {
    let yard =
        Region::new(scene, |cell| scene.is_on(cell, Surface::Earth) && !is_track(scene, cell));
    let yard = yard.natural(|edge| 4.0 - strand(scene, edge).unwrap_or(0.0)).sketch();
    canvas.fill(&yard, hex(0xC2A46E));
    canvas.within(&yard, |canvas| {
        for cell in scene.cells(1).filter(|&cell| is_bare(scene, cell, Surface::Earth)) {
            strew(canvas, cell, 33, &["wear-pale", "wear-pale", "damp"], 1, 0.6);
            strew(canvas, cell, 34, &["clods", "clods", "hoofprints", "tuft-trodden"], 3, 0.55);
        }
    });
}

fn spin(cell: Cell) -> f32 {
    Noise::of(cell, 21).between(0.0, 360.0)
}

fn road(scene: &PaintedArea, canvas: &mut Canvas) {
    let is_road = |cell: Cell| scene.at(cell).bed == TerrainLook::Road;
    let is_dirt = |cell: Cell| is_track(scene, cell) || scene.is_on(cell, Surface::Earth);
    // The dirt spreads under the grass, so a road that steps diagonally is unbroken.
    let dirt = Region::new(scene, is_dirt).natural(|edge| match strand(scene, edge) {
        Some(width) => 3.0 - width,
        None if is_bare(scene, edge.beyond(), Surface::Sand) => 0.0,
        None => UNDERLAP,
    });
    canvas.fill(&dirt.sketch(), hex(0xD8B980));
    for cell in scene.all(TerrainLook::Road).filter(|&cell| is_track(scene, cell)) {
        let runs =
            |side: CellSide| is_road(cell.beside(side)) && is_road(cell.beside(side.turned(2)));
        let mut noise = Noise::of(cell, 22);
        let place = (cell.centre() + noise.nudge(3.0)).place();
        let ruts = noise.pick(&["ruts-0", "ruts-1", "ruts-2"]);
        match (runs(CellSide::East), runs(CellSide::North)) {
            (true, false) => PARTS.stamp(canvas, ruts, place),
            (false, true) => PARTS.stamp(canvas, ruts, place.pre_rotate(90.0)),
            _ => PARTS.stamp(canvas, "dust", place.pre_translate(0.0, noise.between(-9.0, 9.0))),
        }
        PARTS.stamp(canvas, "gravel", place.pre_rotate(spin(cell)));
    }
}

fn grass(scene: &PaintedArea, canvas: &mut Canvas) {
    let turf = Region::new(scene, |cell| is_grass(scene, cell));
    let outline =
        |grow: f32| turf.natural(|edge| grow - strand(scene, edge).unwrap_or(0.0)).ragged();
    let verge = outline(1.6).shifted(point(0.0, 0.5));
    let lawn = outline(0.0);
    let shade = outline(2.0).shifted(point(1.2, 2.2));
    canvas.fill(&shade.minus(&outline(-4.0)), SHADOW.at(0.13));
    canvas.fill(&verge.sketch(), hex(0x69954C));
    canvas.fill(&lawn.sketch(), hex(0x88AD56));
    canvas.within(&lawn.sketch(), |canvas| {
        for cell in scene.cells(1) {
            strew(canvas, cell, 23, &["sward-0", "sward-1", "sward-2"], 1, 0.6);
        }
        for cell in scene.all(TerrainLook::Ground) {
            strew(canvas, cell, 24, &["tuft-dark", "tuft-pale"], 4, 0.5);
            strew(canvas, cell, 25, &["daisies", "buttercups"], 1, 0.18);
        }
    });
    for &at in lawn.rings.iter().flatten() {
        let mut noise = Noise::new(at.x as i32, at.y as i32, 26);
        if noise.chance(0.36) {
            PARTS.stamp(canvas, "tuft-verge", (at + point(0.0, 2.0)).place());
        }
    }
}

/// Faint lines, on whole pixels so that they are even at any zoom.
pub(super) fn grid(scene: &PaintedArea, canvas: &mut Canvas) {
    let pixel = canvas.pixel();
    let width = (1.0 / pixel).round().max(1.0) * pixel;
    // Weather, or the seams of a deck, would drown the faintest lines.
    let is_drowned = scene.weather != Weather::Clear || scene.setting == Setting::Deck;
    let colour = SHADOW.at(if is_drowned { 0.23 } else { 0.125 } / width.sqrt());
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
