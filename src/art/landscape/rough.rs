//! Rough ground: scrub and crops ashore, and fallen rigging and canvas on a ship.

use super::{
    cell::{Cell, Edge},
    ground::strew,
    look::TerrainLook,
    noise::Noise,
    outline::Region,
    scene::{PARTS, PaintedArea},
};
use crate::art::{
    canvas::Canvas,
    colour::hex,
    sketch::{Block, Sketch, point},
};

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    scrub(scene, canvas);
    crops(scene, canvas);
    for (look, part) in [(TerrainLook::Scrub, "wreckage"), (TerrainLook::Crops, "sailcloth")] {
        for cell in scene.all(look).filter(|&cell| scene.is_aboard(cell)) {
            let mut noise = Noise::of(cell, 35);
            let turn = noise.pick(&[0.0, 90.0, 180.0, 270.0]) + noise.between(-8.0, 8.0);
            PARTS.stamp(canvas, part, cell.centre().place().pre_rotate(turn));
        }
    }
}

fn grows(scene: &PaintedArea, cell: Cell, look: TerrainLook) -> bool {
    scene.at(cell).bed == look && !scene.is_aboard(cell)
}

fn scrub(scene: &PaintedArea, canvas: &mut Canvas) {
    let heath = Region::new(scene, |cell| grows(scene, cell, TerrainLook::Scrub));
    let outline = |grow: f32| {
        let inset = |edge: Edge| if scene.is_wet(edge.beyond()) { 7.0 } else { 0.0 };
        heath.soft(2, 4.5, |edge| grow - inset(edge)).sketch()
    };
    canvas.fill(&outline(0.0), hex(0x6C9150));
}

/// Painted after the heights, so that rough ground stays plain to see on a pale hilltop.
pub(super) fn bushes(scene: &PaintedArea, canvas: &mut Canvas) {
    for cell in scene.all(TerrainLook::Scrub).filter(|&cell| !scene.is_aboard(cell)) {
        let mut noise = Noise::of(cell, 30);
        let stony = noise.below(5);
        let spots = [(-14.0, -15.0), (14.0, -13.0), (-13.0, 14.0), (15.0, 15.0)];
        for (index, (x, y)) in spots.into_iter().enumerate() {
            let at = cell.centre() + point(x, y) + noise.nudge(4.5);
            let parts = if index == stony { ["rock-0", "rock-1"] } else { ["bush-0", "bush-1"] };
            let size = noise.between(0.8, 1.15);
            PARTS.stamp(canvas, noise.pick(&parts), at.place().pre_scale(size, size));
        }
        strew(canvas, cell, 31, &["tuft-dry"], 3, 0.8);
    }
}

fn crops(scene: &PaintedArea, canvas: &mut Canvas) {
    let field = Region::new(scene, |cell| grows(scene, cell, TerrainLook::Crops));
    canvas.fill(&field.soft(1, 2.0, |_| 0.8).sketch(), hex(0x8F7536));
    let soil = field.soft(1, 2.0, |_| -1.0).sketch();
    canvas.fill(&soil, hex(0xB08E40));
    canvas.within(&soil, |canvas| {
        for cell in scene.all(TerrainLook::Crops) {
            let mut noise = Noise::of(cell, 32);
            let mut stalks = Sketch::default();
            let mut ears: [Sketch; 3] = Default::default();
            for index in 0..35 {
                let (column, row) = ((index % 7) as f32, (index / 7) as f32);
                let at = cell.corner() + point(4.6 + column * 9.14, 5.5 + row * 12.8);
                let at = at + noise.nudge(1.1);
                stalks.block(Block::sized(at + point(-1.4, 2.0), 1.2, 6.0));
                let ear = [(-1.4, -5.2), (3.4, -4.4), (1.4, 5.2), (-3.4, 4.4)];
                ears[noise.below(3)].rounded(&ear.map(|(x, y)| at + point(x, y)), 6.0);
            }
            canvas.fill(&stalks, hex(0x866A30));
            for (ears, tone) in ears.iter().zip([0xE6C45E, 0xD8B24E, 0xF4DA7C]) {
                canvas.fill(ears, hex(tone));
            }
        }
    });
}
