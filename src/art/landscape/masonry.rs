//! Anything laid in courses: cobbles, flags, walls, roof tiles and a deck's planks.

use super::{cell::Edge, noise::Noise};
use crate::art::{
    SPACE,
    canvas::Canvas,
    colour::hex,
    sketch::{Block, Sketch, point},
};

/// A pattern of stones. It is fixed to the map, not to the shape that it fills.
pub(super) struct Bond {
    pub width: f32,
    pub height: f32,
    /// How far alternate courses are shifted, as a share of the width.
    pub stagger: f32,
    /// How far each upright joint may stray.
    pub stray: f32,
    pub joint: f32,
    pub radius: f32,
    pub mortar: u32,
    pub tones: [u32; 4],
}

pub(super) const COBBLES: Bond = Bond {
    width: 16.0,
    height: 12.8,
    stagger: 0.5,
    stray: 2.2,
    joint: 1.5,
    radius: 4.5,
    mortar: 0xA59A8A,
    tones: [0xBCB09A, 0xB4A792, 0xC7BBA2, 0xAFA392],
};

pub(super) const FLAGS: Bond = Bond {
    width: 32.0,
    height: 32.0,
    stagger: 0.0,
    stray: 0.0,
    joint: 1.3,
    radius: 0.0,
    mortar: 0xC2B190,
    tones: [0xDECDA5, 0xDAC8A0, 0xE2D2AC, 0xD7C6A2],
};

/// The sunlit top of a wall.
pub(super) const ASHLAR: Bond = Bond {
    width: 17.0,
    height: 10.67,
    stagger: 0.5,
    stray: 3.0,
    joint: 1.3,
    radius: 2.2,
    mortar: 0xA0969A,
    tones: [0xD9D0BB, 0xE3DAC6, 0xD3C9B6, 0xC6BCB2],
};

/// The shaded face of a wall, a terrace or a quay.
pub(super) const FACE: Bond = Bond {
    width: 16.0,
    height: 7.11,
    stagger: 0.5,
    stray: 2.0,
    joint: 1.2,
    radius: 0.0,
    mortar: 0x4B4760,
    tones: [0x757085, 0x6B667E, 0x807A8C, 0x706A80],
};

/// A town's street.
pub(super) const SETTS: Bond = Bond {
    width: 12.8,
    height: 10.67,
    radius: 3.5,
    mortar: 0x948A88,
    tones: [0xADA298, 0xA69C96, 0xB6AB9E, 0xA29894],
    ..COBBLES
};

/// The side of anything built of timber.
pub(super) const STRAKES: Bond = Bond {
    width: 64.0,
    height: 5.33,
    stagger: 0.5,
    stray: 12.0,
    joint: 1.0,
    radius: 0.0,
    mortar: 0x38242A,
    tones: [0x684438, 0x5E3E36, 0x704A3A, 0x644036],
};

/// What a brink is edged with: the joints, and then the tones.
pub(super) type Edging = (u32, [u32; 3]);

pub(super) const KERB: Edging = (0x8E8590, [0xE4DBC4, 0xD9D0BB, 0xECE4CE]);
pub(super) const COAMING: Edging = (0x5C3A2C, [0xB07C4A, 0xA87444, 0xBA8754]);

impl Bond {
    /// Fills `region` with stones.
    pub fn lay(&self, canvas: &mut Canvas, region: &Sketch) {
        self.lay_turned(canvas, region, false);
    }

    /// As [`Self::lay`], with the courses running north and south if `upright`.
    pub fn lay_turned(&self, canvas: &mut Canvas, region: &Sketch, upright: bool) {
        let turned = |block: Block| match upright {
            true => {
                Block::between(point(block.min.y, block.min.x), point(block.max.y, block.max.x))
            }
            false => block,
        };
        canvas.fill(region, hex(self.mortar));
        canvas.within(region, |canvas| {
            let Block { min, max } = turned(canvas.extent());
            let span =
                |from: f32, to: f32, size: f32| (from / size) as i32 - 2..=(to / size) as i32 + 1;
            for row in span(min.y, max.y, self.height) {
                let mut batches: [Sketch; 4] = Default::default();
                for column in span(min.x, max.x, self.width) {
                    let stone = turned(self.stone(column, row));
                    if canvas.shows(stone) {
                        let batch = &mut batches[Noise::new(column, row, 1).below(4)];
                        if self.radius > 0.0 {
                            batch.rounded(&stone.corners(), self.radius);
                        } else {
                            batch.block(stone);
                        }
                    }
                }
                for (batch, tone) in batches.iter().zip(self.tones) {
                    canvas.fill(batch, hex(tone));
                }
            }
        });
    }

    fn stone(&self, column: i32, row: i32) -> Block {
        let joint = |column: i32| {
            let stray = Noise::new(column, row, 2).between(-self.stray, self.stray);
            (column as f32 + self.stagger * (row & 1) as f32) * self.width + stray
        };
        let top = row as f32 * self.height;
        Block::between(point(joint(column), top), point(joint(column + 1), top + self.height))
            .grown(-self.joint / 2.0)
    }
}

/// Lays kerbstones or beams just inside each edge.
pub(super) fn coping(canvas: &mut Canvas, edges: &[Edge], width: f32, (joints, tones): &Edging) {
    for edge in edges {
        let mut noise = Noise::of(edge.cell, 3 + edge.side as u32);
        let bed = edge.strip(-width, 0.0);
        canvas.fill(Sketch::default().block(bed), hex(*joints));
        for along in [0.0, SPACE / 2.0] {
            let stone = Block::between(edge.at(along, -width), edge.at(along + SPACE / 2.0, 0.0));
            let tone = noise.pick(tones);
            canvas.fill(Sketch::default().block(stone.grown(-0.6)), hex(tone));
        }
    }
}
