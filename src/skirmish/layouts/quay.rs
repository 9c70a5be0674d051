//! A waterfront: jetties, stores and warehouses, along a wharf, a dock, a channel or a beach.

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
        names: &["* Quay", "* Wharf", "The * Tollhouse"],
        description: "The harbour office stands across the quay. Go behind it by the street, or before it by the staging.",
        draw: wharf,
    },
    Layout {
        names: &["* Dock", "* Basin", "* Lock"],
        description: "A dock runs up among the warehouses. The lock gate is the short way over, and a Shove from it ends in the water.",
        draw: dock,
    },
    Layout {
        names: &["* Reach", "* Staithe", "* Narrows"],
        description: "Two wharves face each other over the channel, with the cargo still stacked on them.",
        draw: channel,
    },
    Layout {
        names: &["* Strand", "* Hard", "* Haven"],
        description: "A fishing village at low water. The sand is open and the lanes are blind.",
        draw: strand,
    },
];

/// Land with the sea to its south, and the first row of that sea.
fn seaboard(size: MapSize) -> (MapPlan, i32) {
    let mut plan = MapPlan::new(size, Symmetry::Mirror);
    let (columns, rows) = plan.extent();
    let shore = rows - (rows / 4 + 1).min(8);
    plan.level(plan.whole.spots(), 1);
    plan.flood(patch(0..columns, shore..rows).spots());
    plan.camp = Patch { north: (shore - plan.camp.rows()).max(0), south: shore, ..plan.camp };
    (plan, shore)
}

fn wharf(size: MapSize, random: &mut Random) -> MapPlan {
    let (mut plan, shore) = seaboard(size);
    let middle = plan.middle(random.within(3..=4), 1);
    let office = Patch { north: shore - 3, south: shore - 1, ..middle };
    plan.draw(office.spots(), 'h');
    plan.cover(office.grown(1).spots(), "flagstones");
    plan.keep(office.grown(1).spots());
    plan.bridge(Patch { north: shore, south: shore + 1, ..office.grown(2) }.spots(), 1);
    plan.bridge(
        Patch { north: shore, south: plan.whole.south - 1, ..plan.middle(2, 1) }.spots(),
        1,
    );
    street(&mut plan, office.north - 1, random);
    jetties(&mut plan, shore, office.west - 5, random);
    stocked(plan, shore, random)
}

fn dock(size: MapSize, random: &mut Random) -> MapPlan {
    let (mut plan, shore) = seaboard(size);
    let middle = plan.middle((plan.whole.east / 5).clamp(3, 6), 1);
    let basin = Patch { north: shore - (shore * 3 / 5).min(12), south: shore, ..middle };
    plan.flood(basin.spots());
    let gate = Patch { north: shore - 1, ..basin };
    plan.bridge(gate.spots(), 1);
    plan.draw([(basin.west - 1, shore - 2)], 'P');
    plan.keep(Patch::sized((basin.west - 2, shore - 2), 2, 2).spots());
    street(&mut plan, basin.north - 1, random);
    jetties(&mut plan, shore, basin.west - 3, random);
    stocked(plan, shore, random)
}

fn channel(size: MapSize, random: &mut Random) -> MapPlan {
    let mut plan = MapPlan::new(size, Symmetry::HalfTurn);
    let (columns, rows) = plan.extent();
    let water = plan.middle((columns / 5).clamp(3, 6), rows);
    plan.level(plan.whole.spots(), 1);
    plan.flood(water.spots());
    let first = (rows / 2 - random.within(3..=4)).max(1);
    for y in (0..=first).rev().step_by(12) {
        plan.bridge(patch(water.west - 1..water.east + 1, y..y + 2).spots(), 1);
    }
    plan.pave(plan.winding(Patch::sized((water.west - 1, first), 1, 2), Direction::W, 2, random));
    plan.furnish(patch(water.west - 3..water.west, 0..rows), "cargo", 14, random);
    plan.keep(patch(water.west - 1..water.west, 0..rows).spots());
    warehouses(plan, random)
}

fn strand(size: MapSize, random: &mut Random) -> MapPlan {
    let (mut plan, shore) = seaboard(size);
    let (columns, rows) = plan.extent();
    plan.level(plan.whole.spots(), 0);
    plan.cover(plan.whole.spots(), "grass");
    let mut tide = shore;
    for x in 0..(columns + 1) / 2 {
        if x % 2 == 1 {
            tide = (tide + random.within(-1..=1)).clamp(shore, shore + 1);
        }
        plan.draw(patch(x..x + 1, shore..tide).spots(), '.');
        plan.draw([(x, tide)], '-');
        // The dunes need not match, since they are only a look.
        for x in [x, columns - 1 - x] {
            let dunes = shore - 2 - i32::from((x + tide) % 7 < 3);
            (dunes..rows).for_each(|y| plan.restyle((x, y), |plot| plot.surface = Some("sand")));
        }
    }
    let pier = Patch { north: shore, south: rows - 1, ..plan.middle(1, 1) };
    plan.draw(pier.spots(), '=');
    plan.pave(Patch { north: shore - 4, south: shore, ..pier }.spots());
    street(&mut plan, shore - 5, random);
    plan.furnish(patch(0..columns, shore - 3..shore), "tackle", 22, random);
    plan.keep(patch(0..columns, shore - 2..shore).spots());
    plan.furnish(plan.whole, "cottages", 70, random);
    plan.furnish(plan.whole, "thickets", PACKED, random);
    plan
}

/// The street that crosses the middle in row `y`, and more behind it if the town goes far back.
fn street(plan: &mut MapPlan, y: i32, random: &mut Random) {
    for y in (0..=y).rev().step_by(10) {
        let start = Patch::sized((plan.whole.east / 2 - 2, y), 3, 1);
        plan.pave(start.spots());
        plan.pave(plan.winding(Patch { east: start.west + 1, ..start }, Direction::W, 1, random));
    }
}

/// The first is in column `x`, and the rest lie west of it.
fn jetties(plan: &mut MapPlan, shore: i32, mut x: i32, random: &mut Random) {
    while x >= 1 {
        let end = random.within(shore + 2..=plan.whole.south - 1);
        plan.bridge(patch(x - 1..x + 1, shore - 1..end).spots(), 1);
        x -= random.within(8..=10);
    }
}

fn stocked(mut plan: MapPlan, shore: i32, random: &mut Random) -> MapPlan {
    let front = Patch { north: shore - 3, south: shore, ..plan.whole };
    plan.furnish(front, "cargo", 20, random);
    plan.keep(Patch { north: shore - 1, ..front }.spots());
    warehouses(plan, random)
}

fn warehouses(mut plan: MapPlan, random: &mut Random) -> MapPlan {
    plan.furnish(plan.whole, "warehouses", PACKED, random);
    plan.furnish(plan.whole, "cargo", PACKED, random);
    plan
}
