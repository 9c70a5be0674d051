//! Drops: a pale lip, the far wall fading downwards, then darkness.

use super::{
    cell::{Cell, CellSide},
    look::TerrainLook,
    masonry,
    noise::Noise,
    outline::Region,
    scene::{PARTS, PaintedArea},
};
use crate::art::{
    canvas::Canvas,
    colour::{Colour, INK, hex},
    sketch::Sketch,
};

const DARK: Colour = hex(0x13111C);

/// How much of the north wall shows before it is lost in the dark.
const DEPTH: f32 = 32.0;

/// What a drop's sides are made of.
#[derive(Clone, Copy, PartialEq)]
enum ChasmMaterial {
    Rock,
    Stone,
    Timber,
}

fn make(scene: &PaintedArea, cell: Cell) -> ChasmMaterial {
    match (scene.is_aboard(cell), scene.is_laid(cell)) {
        (true, _) => ChasmMaterial::Timber,
        (_, true) => ChasmMaterial::Stone,
        _ => ChasmMaterial::Rock,
    }
}

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    for made in [ChasmMaterial::Rock, ChasmMaterial::Stone, ChasmMaterial::Timber] {
        pits(scene, canvas, made);
    }
}

fn pits(scene: &PaintedArea, canvas: &mut Canvas, made: ChasmMaterial) {
    let is_drop = |cell| scene.at(cell).bed == TerrainLook::Drop;
    let pit = Region::new(scene, |cell| is_drop(cell) && make(scene, cell) == made);
    if pit.is_empty() {
        return;
    }
    let laid = made != ChasmMaterial::Rock;
    let outline = |grow: f32| match laid {
        true => pit.square(0.0, |_| grow).sketch(),
        false => pit.soft(0, 4.0, |_| grow).sketch(),
    };
    let mouth = outline(0.0);
    let (rim, lip) = match made {
        ChasmMaterial::Rock => (0x7C7850, 0xCDB485),
        ChasmMaterial::Stone => (0x8E8590, 0xE4DBC4),
        ChasmMaterial::Timber => (0x38242A, 0x96603A),
    };
    canvas.fill(&outline(5.5), hex(rim));
    canvas.fill(&outline(4.3), hex(lip));
    canvas.fill(&mouth, DARK);

    let far_wall: Vec<_> = scene
        .edges()
        .filter(|edge| {
            edge.side == CellSide::North && is_drop(edge.cell) && !is_drop(edge.beyond())
        })
        .filter(|edge| make(scene, edge.cell) == made)
        .collect();
    let below = |depth: f32| {
        let mut band = Sketch::default();
        for edge in &far_wall {
            band.block(edge.strip(-depth, -DEPTH - 1.0));
        }
        band
    };
    if laid {
        let face = if made == ChasmMaterial::Timber { &masonry::STRAKES } else { &masonry::FACE };
        face.lay(canvas, &below(0.0));
        for (depth, alpha) in [(0.0, 0.2), (7.1, 0.3), (14.2, 0.4), (21.3, 0.5), (28.4, 1.0)] {
            canvas.fill(&below(depth), DARK.at(alpha));
        }
    } else {
        canvas.within(&mouth, |canvas| {
            for edge in &far_wall {
                let mut noise = Noise::of(edge.cell, 40);
                let place = edge.at(32.0, 0.0).place();
                let place = place.pre_scale(noise.pick(&[1.0, -1.0]), 1.0);
                PARTS.stamp(canvas, "chasm-wall", place);
            }
        });
    }
    canvas.stroke(&mouth, 1.6, INK);
}
