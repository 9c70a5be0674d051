//! Fortifications: a fort that both sides want, a siege's lines, or the inside of a citadel.

use super::Layout;
use crate::{
    random::Random,
    rules::Direction,
    skirmish::{
        MapSize,
        patch::{Patch, Spot, patch},
        pieces::PACKED,
        plan::{MapPlan, Symmetry},
    },
};

pub(super) const LAYOUTS: &[Layout] = &[
    Layout {
        names: &["Fort *", "* Castle", "The * Magazine"],
        description: "The garrison has gone and left its powder. Both sides are at the gates, and the walls are breached.",
        draw: stronghold,
    },
    Layout {
        names: &["The Lines of *", "* Redoubts", "* Sally"],
        description: "Two works face each other over churned ground. Someone will have to come out.",
        draw: lines,
    },
    Layout {
        names: &["* Citadel", "* Battery", "The Walls of *"],
        description: "The fight is inside the walls. The rampart commands the parade, and the magazine stands in the way.",
        draw: citadel,
    },
];

/// How high a rampart stands: too high to step up to.
const RAMPART: u8 = 2;

fn stronghold(size: MapSize, random: &mut Random) -> MapPlan {
    let mut plan = meadow(size, Symmetry::HalfTurn);
    let (columns, rows) = plan.extent();
    let walls = plan
        .middle((columns - 2 * plan.camp.east - 2).clamp(8, 30), (rows * 3 / 4 - 1).clamp(7, 21));
    let Patch { west, north, east, south } = walls;
    enclose(&mut plan, walls);
    tower(&mut plan, (west, north));
    plan.draw(Patch::sized((west - 1, south - 1), 2, 2).spots(), '#');
    plan.aim((west - 1, south), 'D', Direction::SW);

    let gate = (west, random.within(north + 3..=south - 3));
    plan.draw([gate], '/');
    plan.pave(Patch::sized(gate, 3, 1).spots());
    plan.pave(plan.winding(Patch::sized(gate, 1, 1), Direction::W, 2, random));
    let hole = random.within(west + 4..=east - 4);
    breach(&mut plan, Patch::sized((hole, north), 2, 1));
    if walls.rows() >= 11 {
        let y = if gate.1 - north > south - gate.1 { north + 3 } else { south - 4 };
        breach(&mut plan, Patch::sized((west, y), 1, 2));
    }
    guns(&mut plan, patch(west + 3..east - 2, north..north + 1), Direction::N);
    guns(&mut plan, patch(west..west + 1, north + 2..south - 1), Direction::W);
    let store = plan.middle((walls.columns() / 4).min(4), 2);
    magazine(&mut plan, store);
    // Where there is room, a way is left clear along the foot of the walls.
    garrison(&mut plan, walls.grown(if walls.rows() >= 11 { -2 } else { -1 }), random);
    plan.keep(walls.grown(1).spots());
    outskirts(plan, random)
}

fn lines(size: MapSize, random: &mut Random) -> MapPlan {
    let mut plan = meadow(size, Symmetry::HalfTurn);
    let camp = plan.camp;
    let work = patch(-1..camp.east + 2, camp.north - 1..camp.south);
    let front = work.east - 1;
    enclose(&mut plan, work);
    // A battery on a terrace takes the place of the northern corner.
    let battery = Patch::sized((front - 2, work.north), 3, 3);
    plan.level(battery.spots(), RAMPART);
    plan.draw(battery.spots(), '.');
    plan.draw(
        Patch { south: battery.north + 1, ..battery }.spots().chain([(front, battery.south - 1)]),
        'o',
    );
    plan.aim((front, battery.north + 1), 'G', Direction::E);
    plan.draw([(front - 2, battery.south)], 'l');
    plan.keep(battery.grown(1).spots());

    let gate = (front, random.within(battery.south + 1..=work.south - 3));
    plan.draw([gate], '/');
    plan.pave(Patch::spanning((0, gate.1), gate).spots());
    let cross = plan.middle(1, 1);
    let bend = (cross.west, gate.1);
    plan.pave(
        Patch::spanning(gate, bend)
            .spots()
            .chain(Patch::spanning(bend, (cross.west, cross.north)).spots()),
    );
    breach(&mut plan, Patch::sized((front - 2, work.south - 1), 2, 1));
    if work.rows() >= 13 {
        let y = if gate.1 - battery.south > work.south - gate.1 {
            battery.south + 1
        } else {
            work.south - 4
        };
        breach(&mut plan, Patch::sized((front, y), 1, 2));
    }
    guns(&mut plan, patch(front..work.east, battery.south..work.south), Direction::E);
    plan.furnish(work.grown(-1), "ordnance", 16, random);
    plan.keep(work.grown(1).spots());
    let between = plan.middle(plan.whole.east - 2 * work.east, plan.whole.south);
    plan.cover(between.grown(1).oval(), "earth");
    plan.furnish(between, "ruins", 70, random);
    plan.furnish(between, "earthworks", PACKED, random);
    outskirts(plan, random)
}

fn citadel(size: MapSize, random: &mut Random) -> MapPlan {
    let mut plan = meadow(size, Symmetry::Mirror);
    let (columns, rows) = plan.extent();
    let moat = if rows >= 16 { 2 } else { 1 };
    let yard = patch(0..columns, moat + 1..rows - 1);
    plan.flood(patch(0..columns, 0..moat).spots());
    plan.level(patch(0..columns, moat..rows).spots(), 1);
    enclose(&mut plan, yard.grown(1));
    // The rampart runs along the middle of the sea wall, with a ladder at each end.
    let rampart = Patch { north: moat, south: moat + 3, ..plan.middle(columns / 2 - 1, 1) };
    plan.level(rampart.spots(), 1 + RAMPART);
    plan.cover(rampart.spots(), "flagstones");
    for x in rampart.west..(columns + 1) / 2 {
        plan.aim((x, moat), if (x - rampart.west) % 3 == 1 { 'G' } else { 'o' }, Direction::N);
    }
    plan.draw([(rampart.west - 1, moat + 1)], 'l');
    plan.draw([(rampart.west + 1, moat + 2)], 'o');
    plan.keep(rampart.grown(1).spots());
    // A water stair, so that the moat can be reached and left.
    plan.draw([(random.within(1..=rampart.west - 3), moat)], '/');
    plan.keep(patch(0..rampart.west, yard.north..yard.north + 1).spots());
    guns(&mut plan, patch(0..rampart.west, moat..moat + 1), Direction::N);

    let gate = Patch { north: rows - 1, south: rows, ..plan.middle(1, 1) };
    plan.draw(gate.spots(), '+');
    plan.draw([(gate.west - 1, rows - 1)], 'F');
    guns(&mut plan, patch(0..gate.west - 1, rows - 1..rows), Direction::S);
    let top = random.within(rampart.south + 1..=(rows - 5).min(rows / 2)).max(rows / 2 - 2);
    let store = Patch { north: top, south: top + 2 + i32::from(rows >= 13), ..plan.middle(3, 1) };
    magazine(&mut plan, store);
    plan.pave(Patch { north: store.south, ..gate }.spots());
    plan.pave(plan.winding(
        Patch::sized((gate.west - 1, store.south), 1, 1),
        Direction::W,
        1,
        random,
    ));
    plan.camp.north = plan.camp.north.max(yard.north);
    garrison(&mut plan, yard, random);
    plan
}

fn meadow(size: MapSize, symmetry: Symmetry) -> MapPlan {
    let mut plan = MapPlan::new(size, symmetry);
    plan.cover(plan.whole.spots(), "grass");
    plan
}

fn enclose(plan: &mut MapPlan, walls: Patch) {
    plan.cover(walls.spots(), "flagstones");
    plan.draw(walls.rim(), '#');
}

/// A gun platform over the north-west corner of the walls.
fn tower(plan: &mut MapPlan, (x, y): Spot) {
    let top = Patch::sized((x - 1, y - 1), 3, 3);
    plan.level(top.spots(), RAMPART);
    plan.cover(top.spots(), "flagstones");
    plan.draw(top.spots(), 'o');
    plan.draw(Patch::sized((x, y), 2, 2).spots(), '.');
    plan.aim((x - 1, y - 1), 'G', Direction::NW);
    plan.draw([(x + 2, y + 1)], 'l');
    plan.keep(top.grown(1).spots().chain([(x + 3, y + 1), (x + 3, y + 2)]));
}

fn breach(plan: &mut MapPlan, gap: Patch) {
    plan.draw(gap.spots(), 'u');
    plan.keep(gap.grown(1).spots());
}

/// Mounts a gun every few spaces along what is left of a wall.
fn guns(plan: &mut MapPlan, wall: Patch, facing: Direction) {
    for spot in wall.spots().skip(1).step_by(4) {
        if plan.is(spot, '#') {
            plan.aim(spot, 'D', facing);
        }
    }
}

/// A powder store, with a keg left outside it.
fn magazine(plan: &mut MapPlan, store: Patch) {
    plan.draw(store.spots(), 'h');
    plan.draw([(store.west - 1, store.north)], 'k');
    plan.keep(
        store.grown(1).spots().chain(Patch::sized((store.west - 2, store.north - 1), 1, 3).spots()),
    );
}

fn garrison(plan: &mut MapPlan, yard: Patch, random: &mut Random) {
    plan.furnish(yard, "barracks", 75, random);
    plan.furnish(yard, "ordnance", PACKED, random);
}

fn outskirts(mut plan: MapPlan, random: &mut Random) -> MapPlan {
    plan.furnish(plan.camp, "tents", 20, random);
    plan.furnish(plan.whole, "woods", 200, random);
    plan.furnish(plan.whole, "thickets", 45, random);
    plan
}
