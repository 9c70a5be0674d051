//! The path that the game fills in, against a search of every path that could be walked.

use std::collections::BTreeMap;

use proptest::prelude::*;
use ramrod::{ai::Grade, rules::*};

use crate::sketch::{Sketch, plain_sketches, seeded, spaces};

/// Hazards, Strikes, cost, diagonal steps, and then the spaces in reading order.
type Rank = (usize, usize, usize, usize, Vec<Space>);

/// Every Sprint that the rules accept exactly as it is spelled.
fn all_sprints(battle: &Battle, so_far: &[Space], found: &mut Vec<Vec<Space>>) {
    for next in
        spaces().filter(|next| so_far.last().is_none_or(|last| last.distance(*next) <= Distance(2)))
    {
        let walked = [so_far, &[next]].concat();
        let order = Order::Travel(Gait::Sprint, Path::through(walked.clone()).unwrap(), None);
        if battle.check(&order) == Ok(order) {
            all_sprints(battle, &walked, found);
            found.push(walked);
        }
    }
}

fn rank(sketch: &Sketch, battle: &Battle, start: Space, path: Vec<Space>) -> Rank {
    let on = |symbols: &str| {
        path.iter().filter(|&&space| symbols.contains(sketch.ground(space).0)).count()
    };
    let steps = || [start].into_iter().chain(path.iter().copied()).zip(&path);
    // A vault costs 2 more. Slipping past an ally costs what the ally's space does.
    let crossed =
        steps().filter(|(from, to)| from.distance(**to) > Distance(1)).map(|(from, to)| {
            let between =
                Space { row: (from.row + to.row) / 2, column: (from.column + to.column) / 2 };
            if "o,".contains(sketch.ground(between).0) { 2 } else { 1 }
        });
    let crossing: usize = crossed.sum();
    let diagonals =
        steps().filter(|(from, to)| from.row != to.row && from.column != to.column).count();

    // The Strikes are those offered when every offer is declined, and every riding roll is kept.
    let (mut battle, mut dice, mut events) = (battle.clone(), Dice::seeded(0), Vec::new());
    dice.script([Die::new(6).unwrap(); 2]);
    let mut order = Order::Travel(Gait::Sprint, Path::through(path.clone()).unwrap(), None);
    while battle.step(&order, &mut dice, &mut events).is_ok() {
        order = Order::Decline;
    }
    let strikes = events
        .iter()
        .filter(|event| matches!(event, Event::Offered { reaction: Reaction::Strike, .. }))
        .count();
    (on("~^"), strikes, path.len() + on(",~") + crossing, diagonals, path)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_filled_path_is_the_best_of_all_that_can_be_paid_for(sketch in plain_sketches()) {
        let mut tried = 0;
        sketch.play(Grade::Random, |battle, given| {
            let Some(Decision::Act(unit)) = battle.decision() else { return };
            // A hold would end at the first step, and change who can Strike at the next.
            if given.kind() != OrderKind::Travel(Gait::Sprint) || battle.unit(unit).hold != Hold::Free || tried == 3 {
                return;
            }
            tried += 1;
            let (start, mut sprints, mut best) = (battle.unit(unit).space, Vec::new(), BTreeMap::new());
            all_sprints(battle, &[], &mut sprints);
            for path in sprints {
                let (end, rank) = (path[path.len() - 1], rank(&sketch, battle, start, path));
                // One step or vault to the listed space is taken as it is.
                let ranked = (rank.4.len() > 1, rank);
                best.entry(end).and_modify(|known: &mut (bool, Rank)| *known = known.clone().min(ranked.clone())).or_insert(ranked);
            }
            for end in spaces().filter(|&end| end != start) {
                let filled = battle.check(&Order::Travel(Gait::Sprint, Path::to(end), None)).ok();
                let expected = best.remove(&end).map(|(_, (.., path))| Order::Travel(Gait::Sprint, Path::through(path).unwrap(), None));
                assert_eq!(filled, expected, "from {start} to {end}");
            }
        });
    }
}
