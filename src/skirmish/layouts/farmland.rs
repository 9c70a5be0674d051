//! Farmland: a lane through fields and woods, with a brook, a hamlet, a knoll or a mere between.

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
        names: &["* Brook", "* Bridge", "* Ford"],
        description: "A brook parts the fields. The bridge is quick and the fords are slow, and deep water soaks powder.",
        draw: brook,
    },
    Layout {
        names: &["* Cross", "* Green", "* End"],
        description: "A hamlet where two lanes meet. Whoever holds its corners can watch both.",
        draw: crossroads,
    },
    Layout {
        names: &["* Knoll", "* Rise", "* Barrow"],
        description: "A ruin stands on a low hill, which hides each side from the other until they are close.",
        draw: knoll,
    },
    Layout {
        names: &["* Mere", "* Fen", "* Pool"],
        description: "A reedy pool lies between the farms. Go round by either bank, or split and go by both.",
        draw: mere,
    },
];

/// How far apart the lanes of a wide country are.
const PARISH: usize = 16;

fn brook(size: MapSize, random: &mut Random) -> MapPlan {
    let mut plan = MapPlan::new(size, Symmetry::HalfTurn);
    let (bridge, (columns, _)) = (plan.middle(2, 1), plan.extent());
    let (mut stray, mut lean, mut reaches) = (0, *random.pick(&[-1, 1]), Vec::new());
    for y in (0..bridge.south).rev() {
        if y < bridge.north - 1 && random.one_in(2) {
            lean = if i32::abs(stray + lean) > (columns / 8).min(4) { -lean } else { lean };
            stray += lean;
        }
        reaches.push(Patch::sized((bridge.west + stray, y), bridge.columns(), 1));
    }
    let ford = random.within(1..=2);
    for reach in &reaches {
        let is_ford = (ford..ford + 2).contains(&(reach.north % 9)) && reach.south < bridge.north;
        plan.draw(reach.spots(), if is_ford { '-' } else { '~' });
        if is_ford {
            plan.keep(patch(reach.west - 1..reach.east + 1, reach.north..reach.south).spots());
        }
    }
    plan.bridge(bridge.spots(), 0);
    plan.keep(bridge.grown(1).spots());
    lanes(&mut plan, Patch::sized((bridge.west - 1, bridge.north), 1, 1), random);
    random.shuffled(reaches).into_iter().any(|reach| mill(&mut plan, reach));
    countryside(plan, random)
}

/// Builds a mill on this reach of the brook, if there is room. Its twin is a stand of willows.
fn mill(plan: &mut MapPlan, reach: Patch) -> bool {
    let (wheel, house) =
        ((reach.west, reach.north), Patch::sized((reach.west - 2, reach.north), 2, 2));
    let has_room = plan.is(wheel, '~') && house.spots().all(|spot| plan.is_free(spot));
    if has_room {
        plan.draw(house.spots(), 't');
        plan.keep(house.grown(1).spots());
        house.spots().for_each(|spot| plan.restyle(spot, |plot| plot.mark = 'h'));
        plan.restyle(wheel, |plot| (plot.mark, plot.facing) = ('M', Direction::W));
    }
    has_room
}

fn crossroads(size: MapSize, random: &mut Random) -> MapPlan {
    let mut plan = MapPlan::new(size, Symmetry::HalfTurn);
    let cross = plan.middle(1, 1);
    let start = Patch::sized((cross.west, cross.north), 1, 1);
    plan.pave(cross.spots());
    plan.pave(plan.winding(start, Direction::N, 2, random));
    lanes(&mut plan, start, random);
    let signpost = (cross.west - 1, cross.north - 1);
    if plan.is_free(signpost) {
        plan.keep([signpost]);
        plan.restyle(signpost, |plot| plot.mark = 'X');
    }
    plan.furnish(plan.middle(12, 10), "cottages", 50, random);
    countryside(plan, random)
}

fn knoll(size: MapSize, random: &mut Random) -> MapPlan {
    let mut plan = MapPlan::new(size, Symmetry::HalfTurn);
    let (columns, rows) = plan.extent();
    let hill = plan.middle((columns / 2 - 1).min(16), (rows / 2 + 1).min(13));
    plan.level(hill.oval(), 1);
    if hill.rows() >= 11 {
        plan.level(hill.grown(-2).oval(), 2);
    }
    ruin(&mut plan, random);
    plan.furnish(hill, "thickets", 16, random);
    plan.keep(hill.oval());
    skirt(&mut plan, hill, random);
    countryside(plan, random)
}

/// Two corners of a fallen tower.
fn ruin(plan: &mut MapPlan, random: &mut Random) {
    let tower = plan.middle(4, 4 - plan.whole.south % 2);
    let (x, y) = (tower.west, tower.north);
    plan.draw(Patch::sized((x, y), random.within(2..=3), 1).spots().chain([(x, y + 1)]), '#');
    plan.draw([(tower.east - 1, y)], 'u');
    plan.cover(tower.spots(), "earth");
    plan.keep(tower.grown(1).spots());
}

fn mere(size: MapSize, random: &mut Random) -> MapPlan {
    let mut plan = MapPlan::new(size, Symmetry::HalfTurn);
    let (columns, rows) = plan.extent();
    let pool = plan.middle((columns / 3).min(14), (rows / 3).min(9));
    let bay =
        Patch::sized((pool.west - random.within(0..=1), pool.north - random.within(0..=1)), 4, 3);
    plan.draw(pool.oval().chain(bay.oval()), '-');
    plan.draw(pool.grown(-1).oval(), '~');
    for spot in pool.grown(1).oval() {
        if plan.is_free(spot) && random.one_in(4) {
            plan.draw([spot], *random.pick(&[',', ',', 't']));
        }
    }
    skirt(&mut plan, pool.grown(1), random);
    countryside(plan, random)
}

/// A lane that comes up to the corner of `middle`, and leaves by the north.
fn skirt(plan: &mut MapPlan, middle: Patch, random: &mut Random) {
    let corner = Patch::sized((middle.west - 1, middle.north), 1, 1);
    plan.pave(plan.winding(corner, Direction::N, 0, random));
    lanes(plan, corner, random);
}

/// The lane west from `start`, and others if the country is wide.
fn lanes(plan: &mut MapPlan, start: Patch, random: &mut Random) {
    let (columns, rows) = plan.extent();
    let others = (8..rows / 2 - 12).rev().step_by(PARISH).map(|y| (columns - 1, y));
    for from in others.chain([(start.west, start.north)]) {
        let course = plan.winding(Patch::sized(from, 1, 1), Direction::W, 2, random);
        plan.pave(course.iter().copied());
        plan.bridge(course, 0);
    }
}

fn countryside(mut plan: MapPlan, random: &mut Random) -> MapPlan {
    let whole = plan.whole;
    plan.filler = 't';
    plan.cover(whole.spots(), "grass");
    plan.furnish(whole, "farms", 330, random);
    plan.furnish(whole, "fields", 170, random);
    plan.furnish(whole, "woods", 150, random);
    plan.furnish(whole, "thickets", PACKED, random);
    plan
}
