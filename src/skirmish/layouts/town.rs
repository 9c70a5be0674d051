//! A town: crooked streets of houses and walled yards, about a square, a canal or a church.

use super::Layout;
use crate::{
    random::Random,
    rules::Direction,
    skirmish::{
        MapSize,
        patch::{Patch, patch},
        pieces::PACKED,
        plan::{MapPlan, Symmetry},
    },
};

pub(super) const LAYOUTS: &[Layout] = &[
    Layout {
        names: &["* Market", "* Square", "Fair Day at *"],
        description: "Every street leads to the market, and every alley comes out behind someone's stall.",
        draw: market,
    },
    Layout {
        names: &["* Canal", "The Bridges of *", "* Cut"],
        description: "A canal cuts the town in two. Few can hold a bridge, but there is always another.",
        draw: canal,
    },
    Layout {
        names: &["* Minster", "* Close", "* Churchyard"],
        description: "The church stands between you, on its green. They may be coming round either side of it.",
        draw: minster,
    },
];

/// How far apart the streets are.
const BLOCK: usize = 11;

fn market(size: MapSize, random: &mut Random) -> MapPlan {
    let mut plan = MapPlan::new(size, Symmetry::HalfTurn);
    let (columns, rows) = plan.extent();
    let square = plan.middle((columns / 3).min(12), (rows / 3 + 1).min(9));
    let heart = plan.middle(1, 1);
    plan.cover(square.spots(), "cobbles");
    plan.draw(heart.spots(), 'B');
    plan.restyle((heart.west, heart.north), |plot| plot.mark = 'W');
    plan.keep(heart.grown(1).spots());
    plan.furnish(square, "stalls", 18, random);
    plan.keep(square.spots());
    streets(&mut plan, square, random);
    built_up(plan, random)
}

fn canal(size: MapSize, random: &mut Random) -> MapPlan {
    let mut plan = MapPlan::new(size, Symmetry::HalfTurn);
    let (water, rows) = (plan.middle(2, plan.whole.south), plan.whole.south);
    plan.level(plan.whole.spots(), 1);
    plan.flood(water.spots());
    let banks = patch(water.west - 1..water.east + 1, 0..rows);
    let crossing = |y, breadth| patch(banks.west..banks.east, y..y + breadth).spots();
    let first = random.within(1..=(rows / 2 - 5).min(3));
    for y in (first..rows / 2 - 2).step_by(BLOCK) {
        plan.bridge(crossing(y, 2), 1);
        plan.pave(Patch::sized((banks.west - 2, y), 2, 2).spots());
    }
    let centre = plan.middle(1, 1);
    plan.bridge(crossing(centre.north, centre.rows()), 1);
    plan.pave(plan.winding(
        Patch::sized((banks.west, centre.north), 1, 1),
        Direction::W,
        2,
        random,
    ));
    plan.cover(banks.spots(), "cobbles");
    plan.furnish(banks, "stalls", 30, random);
    plan.keep(banks.spots());
    side_streets(&mut plan, banks, random);
    built_up(plan, random)
}

fn minster(size: MapSize, random: &mut Random) -> MapPlan {
    let mut plan = MapPlan::new(size, Symmetry::HalfTurn);
    let (columns, rows) = plan.extent();
    let nave = plan.middle((columns / 4).min(8), 2);
    let crossing = plan.middle(2, nave.rows() + if rows >= 16 { 2 } else { 0 });
    let close = patch(nave.west - 2..nave.east + 2, crossing.north - 2..crossing.south + 2);
    plan.cover(close.spots(), "grass");
    plan.draw(nave.spots().chain(crossing.spots()), 'h');
    // The wall has a gate in each side.
    let arm = close.columns() / 2 - 1;
    plan.draw(Patch::sized((close.west, close.north), arm, 1).spots(), 'f');
    plan.draw([(close.west, close.north + 1), (close.east - 2, close.north)], 'f');
    plan.draw([(close.east - 1, close.north)], 't');
    plan.draw([(nave.west - 1, crossing.south)], 't');
    plan.keep(close.spots());
    plan.pave(close.grown(1).rim());
    streets(&mut plan, close.grown(1), random);
    built_up(plan, random)
}

/// The high street and a lane, from `middle` to the edges of the map.
fn streets(plan: &mut MapPlan, middle: Patch, random: &mut Random) {
    let breadth = if plan.whole.south >= 16 { 2 } else { 1 };
    let west = (middle.west - 1, random.within(middle.north..=middle.south - breadth));
    let north = (random.within(middle.west..=middle.east - 1), middle.north - 1);
    plan.pave(plan.winding(Patch::sized(west, 1, breadth), Direction::W, 2, random));
    plan.pave(plan.winding(Patch::sized(north, 1, 1), Direction::N, 2, random));
    side_streets(plan, middle, random);
}

/// A larger town has more.
fn side_streets(plan: &mut MapPlan, middle: Patch, random: &mut Random) {
    let (columns, rows) = plan.extent();
    for x in (4..middle.west - 5).rev().step_by(BLOCK) {
        plan.pave(plan.winding(Patch::sized((x, rows - 1), 1, 1), Direction::N, 1, random));
    }
    for y in (4..rows / 2 - 8).rev().step_by(BLOCK) {
        plan.pave(plan.winding(Patch::sized((columns - 1, y), 1, 1), Direction::W, 2, random));
    }
}

fn built_up(mut plan: MapPlan, random: &mut Random) -> MapPlan {
    let (whole, camp) = (plan.whole, plan.camp);
    plan.keep(Patch::sized((0, (camp.north + camp.south) / 2 - 1), 2, 3).spots());
    plan.furnish(whole, "yards", 220, random);
    plan.furnish(whole, "houses", PACKED, random);
    plan.furnish(whole, "corners", PACKED, random);
    plan
}
