//! Cobbles and flagstones, and the coping where they meet water.

use super::{
    cell::{Cell, Edge},
    ground::{UNDERLAP, is_grass, strew},
    look::TerrainLook,
    masonry::{self, COBBLES, FLAGS, KERB, SETTS},
    noise::Noise,
    outline::Region,
    scene::{PARTS, PaintedArea},
    water,
};
use crate::{
    art::{canvas::Canvas, colour::hex},
    rules::Surface,
};

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    if !scene.cells(2).any(|cell| scene.is_paved(cell)) {
        return;
    }
    let is_road = |cell: Cell| scene.at(cell).bed == TerrainLook::Road;
    // Turf hides the join, except at a shore, where it stops short.
    let is_verge = |edge: &Edge| {
        scene.is_paved(edge.cell)
            && is_grass(scene, edge.beyond())
            && !edge.beyond().around(1).any(|cell| scene.is_wet(cell))
    };
    // A street is laid in the other kind of stone from the ground beside it.
    for (surface, on_road, bond) in [
        (Surface::Cobbles, false, &COBBLES),
        (Surface::Flagstones, false, &FLAGS),
        (Surface::Cobbles, true, &FLAGS),
        (Surface::Flagstones, true, &SETTS),
    ] {
        let is_laid = |cell| scene.is_on(cell, surface) && is_road(cell) == on_road;
        let paved = Region::new(scene, is_laid).square(0.0, |_| 0.0).sketch();
        let mut stones = paved.clone();
        for edge in scene.edges().filter(|edge| is_laid(edge.cell)).filter(is_verge) {
            stones.block(edge.strip(0.0, UNDERLAP));
        }
        bond.lay(canvas, &stones);
        canvas.stroke(&paved, 1.4, hex(0x9C917F).at(0.7));
    }
    for cell in scene.cells(1).filter(|&cell| scene.is_paved(cell)) {
        wear(canvas, cell, scene.is_on(cell, Surface::Cobbles) == is_road(cell));
    }
    for edge in scene.edges().filter(|edge| scene.is_on(edge.cell, Surface::Cobbles)) {
        let is_level = scene.at(edge.cell).height == scene.at(edge.beyond()).height;
        if is_level && scene.is_soil(edge.beyond()) && !is_grass(scene, edge.beyond()) {
            let turn = 90.0 * edge.side as usize as f32;
            let place = edge.at(32.0, 0.0).place().pre_rotate(turn);
            let flip = Noise::of(edge.cell, 29).pick(&[1.0, -1.0]);
            PARTS.stamp(canvas, "loose-cobbles", place.pre_scale(flip, 1.0));
        }
    }
    quayside(scene, canvas);
}

/// Everything here lies flat, so that it cannot be taken for Cover.
fn wear(canvas: &mut Canvas, cell: Cell, is_flagged: bool) {
    let mut noise = Noise::of(cell, 28);
    if is_flagged {
        strew(canvas, cell, 27, &["crack-0", "crack-1"], 2, 0.3);
    } else if noise.chance(0.3) {
        let place = (cell.centre() + noise.nudge(5.0)).place().pre_scale(0.85, 0.85);
        PARTS.stamp(canvas, noise.pick(&["wear-pale", "wear-dark"]), place);
    }
    if noise.chance(0.2) {
        let parts = ["weed", "weed", "weed", "weed", "straw", "straw", "straw", "puddle", "drain"];
        PARTS.stamp(canvas, noise.pick(&parts), (cell.centre() + noise.nudge(15.0)).place());
    }
}

fn quayside(scene: &PaintedArea, canvas: &mut Canvas) {
    let shore: Vec<_> = water::quays(scene).collect();
    masonry::coping(canvas, &shore, 13.0, &KERB);
    for edge in shore {
        let moorable =
            scene.is(edge.cell, TerrainLook::Ground) && scene.is(edge.beyond(), TerrainLook::Water);
        if moorable && (edge.cell.x + edge.cell.y) % 2 == 0 {
            let place = edge.at(32.0, -7.0).place();
            let is_clear = scene.fixtures.iter().all(|it| it.cell != edge.cell);
            if is_clear && Noise::of(edge.cell, 36).chance(0.4) {
                let turn = 90.0 * edge.side as usize as f32;
                PARTS.stamp(canvas, "hawser", place.pre_rotate(turn));
            }
            PARTS.stamp(canvas, "bollard", place);
        }
    }
}
