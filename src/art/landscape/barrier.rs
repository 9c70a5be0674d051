//! Sandbags, fences and rails, which reach out towards their neighbours.

use super::{
    cell::{Cell, CellSide},
    look::TerrainLook,
    noise::Noise,
    scene::{PARTS, PaintedArea},
};
use crate::art::{
    SPACE,
    canvas::Canvas,
    colour::{INK, SHADOW, hex},
    sketch::{Point, Sketch, point},
};

const SOLID: [TerrainLook; 5] = [
    TerrainLook::Wall,
    TerrainLook::Building,
    TerrainLook::Crates,
    TerrainLook::Door,
    TerrainLook::Doorway,
];

pub(super) fn cast(scene: &PaintedArea, canvas: &mut Canvas) {
    let mut bags = Sketch::default();
    for (centre, arms) in runs(scene, TerrainLook::Barricade) {
        for arm in arms {
            let from = centre + point(4.0, 5.0);
            bags.line(&[from, from + arm * (1.0 - 12.0 / arm.length())]);
        }
    }
    canvas.stroke(&bags, 33.0, SHADOW);
    let fences = runs(scene, TerrainLook::Fence);
    for spread in [-4.6, 4.6] {
        canvas.stroke(&rails(&fences, spread, point(6.0, 10.0)), 4.5, SHADOW);
    }
    canvas.stroke(&rails(&runs(scene, TerrainLook::Rail), 0.0, point(7.0, 12.0)), 9.0, SHADOW);
}

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    fences(canvas, &runs(scene, TerrainLook::Fence));
    balustrades(canvas, &runs(scene, TerrainLook::Rail));
    sandbags(canvas, &runs(scene, TerrainLook::Barricade));
    grilles(canvas, &runs(scene, TerrainLook::Portcullis));
}

/// Three iron bands, crossed by bars.
fn grilles(canvas: &mut Canvas, runs: &[BarrierRun]) {
    let mut bars = Sketch::default();
    for (centre, arms) in runs {
        for &arm in arms {
            let across = if arm.x == 0.0 { CellSide::East } else { CellSide::South }.unit() * 17.0;
            for at in [0.16, 0.5, 0.84].map(|share| *centre + arm * share) {
                bars.line(&[at - across, at + across]);
            }
        }
    }
    for iron in
        [-11.0, 0.0, 11.0].map(|spread| rails(runs, spread, point(0.0, 0.0))).iter().chain([&bars])
    {
        canvas.stroke(iron, 5.6, INK);
        canvas.stroke(iron, 3.0, hex(0x8C92A4));
    }
}

/// A space's centre, and the offsets from it to where the barrier leaves the space.
type BarrierRun = (Point, Vec<Point>);

fn runs(scene: &PaintedArea, look: TerrainLook) -> Vec<BarrierRun> {
    let run = |cell: Cell| (cell.centre(), arms(scene, cell, look));
    scene.all(look).map(run).collect()
}

fn arms(scene: &PaintedArea, cell: Cell, look: TerrainLook) -> Vec<Point> {
    let is_any = |cell: Cell, looks: &[TerrainLook]| looks.iter().any(|&look| scene.is(cell, look));
    let is_barrier = |cell| {
        is_any(
            cell,
            &[
                TerrainLook::Barricade,
                TerrainLook::Fence,
                TerrainLook::Rail,
                TerrainLook::Portcullis,
            ],
        )
    };
    let mut arms = Vec::new();
    for side in CellSide::ALL {
        let (next, round) = (cell.beside(side), side.turned(1));
        if is_barrier(next) {
            arms.push(side.unit());
        } else if is_barrier(next.beside(round)) && !is_barrier(cell.beside(round)) {
            arms.push(side.unit() + round.unit());
        }
    }
    // Loose ends close on something solid, but a run does not branch to every wall it passes.
    for side in CellSide::ALL {
        let solid = is_any(cell.beside(side), &SOLID);
        let straight_on = arms.first().is_none_or(|&arm| arm == side.unit() * -1.0);
        if solid && arms.len() < 2 && straight_on {
            arms.push(side.unit());
        }
    }
    if arms.is_empty() {
        // Alone on a road, it bars the way; a rail guards the brink.
        let is_road = |side| scene.is(cell.beside(side), TerrainLook::Road);
        let bars = is_road(CellSide::East) && is_road(CellSide::West) && !is_road(CellSide::North);
        let is_brink =
            |side| scene.at(cell.beside(side)).floor.is_gulf() || scene.fall(cell.edge(side)) > 0;
        let guards =
            look == TerrainLook::Rail && (is_brink(CellSide::East) || is_brink(CellSide::West));
        arms.push(if bars || guards { CellSide::North } else { CellSide::East }.unit());
    }
    if let [only] = arms[..] {
        let diagonal = only.x != 0.0 && only.y != 0.0;
        let short = if diagonal { 0.7 } else { 1.0 };
        let inset = if look == TerrainLook::Barricade { 1.0 } else { 0.85 };
        arms.push(only * -(short * inset));
    }
    arms.into_iter().map(|arm| arm * (SPACE / 2.0)).collect()
}

fn sandbags(canvas: &mut Canvas, runs: &[BarrierRun]) {
    // Each course is finished along the whole line before the next goes on top.
    for course in ["stakes", "bags-outer", "bags-middle", "bag-top"] {
        for (centre, arms) in runs {
            let mut noise = Noise::new(centre.x as i32, centre.y as i32, 90);
            let straight = matches!(arms[..], [a, b] if (a + b).length() < 1.0);
            for (index, &arm) in arms.iter().enumerate() {
                // A bag looks the same from either end; this keeps its lit side north or west.
                let angle = (arm.y.atan2(arm.x).to_degrees() + 314.0) % 180.0 - 134.0;
                let long = arm.length() > 40.0;
                let (part, distances): (_, &[f32]) = match course {
                    "stakes" if straight => (course, &[17.0]),
                    "bags-outer" if long => ("bags", &[36.0, 18.0]),
                    "bags-outer" => ("bags", &[20.8]),
                    "bags-middle" if index == 0 || !straight => ("bags", &[0.0]),
                    "bag-top" if long => (course, &[33.5, 11.0]),
                    "bag-top" => (course, &[11.0]),
                    _ => continue,
                };
                for distance in distances {
                    let at = *centre + arm * (distance / arm.length()) + noise.nudge(0.6);
                    let turn = angle + noise.between(-3.0, 3.0);
                    PARTS.stamp(canvas, part, at.place().pre_rotate(turn));
                }
            }
        }
    }
}

/// One rail of each fence, `spread` to the south or east of its line.
fn rails(runs: &[BarrierRun], spread: f32, offset: Point) -> Sketch {
    let mut rails = Sketch::default();
    for (centre, arms) in runs {
        for &arm in arms {
            let across = if arm.x == 0.0 { CellSide::East } else { CellSide::South };
            let from = *centre + across.unit() * spread + offset;
            rails.line(&[from, from + arm]);
        }
    }
    rails
}

fn fences(canvas: &mut Canvas, runs: &[BarrierRun]) {
    for (spread, tone) in [(-4.6, 0xDCB074), (4.6, 0xB9854E)] {
        let rail = rails(runs, spread, point(0.0, 0.0));
        canvas.stroke(&rail, 6.4, INK);
        canvas.stroke(&rail, 4.0, hex(tone));
    }
    let mut posts = Vec::new();
    for (centre, arms) in runs {
        posts.push(*centre);
        posts.extend(arms.iter().map(|&arm| *centre + arm));
    }
    posts.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
    posts.dedup();
    for post in posts {
        PARTS.stamp(canvas, "post", post.place());
    }
}

/// A dark handrail on pale balusters, with a newel in the middle of each space.
fn balustrades(canvas: &mut Canvas, runs: &[BarrierRun]) {
    let plinth = rails(runs, 0.0, point(0.0, 9.0));
    canvas.stroke(&plinth, 6.0, INK);
    canvas.stroke(&plinth, 3.6, hex(0x54303A));
    for (centre, arms) in runs {
        for &arm in arms {
            for share in [0.3, 0.58, 0.86] {
                // Under a rail that runs north they would be hidden, so they splay to both sides.
                let place = (*centre + arm * share).place();
                let place = if arm.x == 0.0 {
                    place.pre_rotate(90.0).pre_scale(1.0, 1.4).pre_translate(0.0, -7.0)
                } else {
                    place.pre_translate(0.0, -5.0)
                };
                PARTS.stamp(canvas, "baluster", place);
            }
        }
    }
    let handrail = rails(runs, 0.0, point(0.0, -6.0));
    canvas.stroke(&handrail, 9.4, INK);
    canvas.stroke(&handrail, 6.8, hex(0x74363A));
    canvas.stroke(&rails(runs, 0.0, point(-1.2, -7.2)), 1.8, hex(0xB4685A));
    for (centre, _) in runs {
        PARTS.stamp(canvas, "newel", centre.place());
    }
}
