//! Plank floors, piers and bridges.

use super::{
    cell::{Cell, CellSide, Edge},
    deck::is_staging,
    look::TerrainLook,
    noise::Noise,
    outline::Region,
    scene::{PARTS, PaintedArea},
    setting::Setting,
};
use crate::art::{
    SPACE,
    canvas::Canvas,
    colour::{SHADOW, hex},
    sketch::{Block, Sketch, point},
};

const BOARDS: i32 = 6;
const TONES: [u32; 4] = [0xB07C4A, 0xBA8754, 0xA87444, 0xC08F5E];

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    let is_deck = |cell| is_staging(scene, cell);
    let deck = Region::new(scene, is_deck);
    let overhangs = |edge: Edge| scene.at(edge.beyond()).floor.is_gulf();
    let mut beams = deck.square(0.0, |_| 0.0).sketch();
    let brinks: Vec<_> =
        scene.edges().filter(|&edge| is_deck(edge.cell) && overhangs(edge)).collect();
    let (mut shadow, mut braces) = (Sketch::default(), Sketch::default());
    for edge in &brinks {
        let [here, below] = [edge.cell, edge.beyond()].map(|cell| scene.at(cell).height);
        let lift = here.saturating_sub(below).min(3);
        let (from, to) = (edge.at(0.0, 0.0), edge.at(SPACE, 0.0));
        let offset = point(9.0, 14.0) + point(4.0, 8.0) * f32::from(lift);
        if matches!(edge.side, CellSide::South | CellSide::East) {
            shadow.polygon(&[from, from + offset, to + offset, to]);
        }
        if edge.side == CellSide::South {
            // A deck too high to climb shows its trestle.
            let depth = if lift >= 2 { 20.0 } else { 5.0 };
            beams.block(edge.strip(0.0, depth));
            if lift >= 2 {
                let zigzag = [(2.0, 3.0), (17.0, 17.0), (32.0, 3.0), (47.0, 17.0), (62.0, 3.0)];
                braces.line(&zigzag.map(|(along, out)| edge.at(along, out)));
            }
        }
    }
    canvas.fill(&shadow, SHADOW);
    canvas.ink_under(&beams);
    canvas.fill(&beams, hex(0x5C3A2C));
    canvas.stroke(&braces, 3.0, hex(0x94603A));
    for cell in scene.cells(1).filter(|&cell| is_deck(cell)) {
        skirting(scene, canvas, cell);
    }
    for cell in scene.cells(1).filter(|&cell| is_deck(cell)) {
        boards(canvas, cell, runs_east(scene, cell));
    }
    let mut piles = Vec::new();
    for end in brinks.iter().flat_map(|it| [it.at(0.0, 0.0), it.at(SPACE, 0.0)]) {
        if scene.setting != Setting::Deck && !piles.contains(&end) {
            piles.push(end);
            PARTS.stamp(canvas, "pile", end.place());
            let mut noise = Noise::new(end.x as i32, end.y as i32, 52);
            if scene.setting == Setting::Quay && noise.chance(0.14) {
                PARTS.stamp(canvas, "gull", end.place().pre_scale(noise.pick(&[1.0, -1.0]), 1.0));
            }
        }
    }
}

/// A wall is narrower than its space, so a floor reaches into that space to meet it.
fn skirting(scene: &PaintedArea, canvas: &mut Canvas, cell: Cell) {
    let reach = cell.block().grown(10.0);
    let mut skirting = Sketch::default();
    for wall in cell.around(1).filter(|&other| scene.is(other, TerrainLook::Wall)).map(Cell::block)
    {
        let min = point(reach.min.x.max(wall.min.x), reach.min.y.max(wall.min.y));
        let max = point(reach.max.x.min(wall.max.x), reach.max.y.min(wall.max.y));
        skirting.block(Block::between(min, max));
    }
    canvas.fill(&skirting, hex(0x94603A));
}

/// Whether this is a bridge from west to east, whose boards should lie across it.
fn runs_east(scene: &PaintedArea, cell: Cell) -> bool {
    let ends_in_air = |side: CellSide| {
        (1..=4)
            .map(|steps| scene.at(cell.towards(side, steps)).floor)
            .find(|&floor| floor != TerrainLook::Planks)
            .is_some_and(TerrainLook::is_gulf)
    };
    ends_in_air(CellSide::North) && ends_in_air(CellSide::South)
}

fn boards(canvas: &mut Canvas, cell: Cell, upright: bool) {
    let at = |along: f32, across: f32| match upright {
        true => cell.corner() + point(across, along),
        false => cell.corner() + point(along, across),
    };
    let (run, lane) = match upright {
        true => (cell.y, cell.x),
        false => (cell.x, cell.y),
    };
    let width = SPACE / BOARDS as f32;
    let (mut grain, mut nails) = (Sketch::default(), Sketch::default());
    let mut noise = Noise::of(cell, 50);
    for board in 0..BOARDS {
        // A board is two spaces long, and its neighbours' ends fall halfway along it.
        let half = run + board;
        let tone = Noise::new(half.div_euclid(2), lane * BOARDS + board, 51).pick(&TONES);
        let start = if half & 1 == 0 { 0.8 } else { 0.0 };
        let side = board as f32 * width;
        let face = Block::between(at(start, side + 0.55), at(SPACE, side + width - 0.55));
        canvas.fill(Sketch::default().block(face), hex(tone));
        let (from, line) = (noise.between(8.0, 34.0), side + noise.between(3.0, 7.0));
        let to = from + noise.between(8.0, 22.0);
        grain.block(Block::between(at(from, line), at(to, line + 0.8)));
        for along in [4.5, SPACE - 4.5] {
            let nail = at(along, side + width / 2.0);
            nails.block(Block::between(nail, nail).grown(0.7));
        }
    }
    canvas.fill(&grain, hex(0x7A4C30).at(0.4));
    canvas.fill(&nails, hex(0x5C3A2C).at(0.8));
}
