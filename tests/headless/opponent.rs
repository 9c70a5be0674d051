//! How the AI plays.

use std::sync::Arc;

use ramrod::{
    ai::{Bot, Grade},
    rules::{Battle, Dice, Side},
};

use crate::{LEVELS, ramrod};

#[test]
fn the_veteran_finds_the_plain_answer_to_each_puzzle() {
    let ran = ramrod(&["test", "tests/veteran.ron"], "");
    assert_eq!(ran.status, 0, "{}{}", ran.out, ran.err);
}

#[test]
fn the_veteran_beats_random_from_either_side_of_every_level() {
    for name in LEVELS {
        let level = Arc::new(ramrod::level::load(name).unwrap());
        let wins = (0..20).filter(|&seed| {
            let veteran = Side::BOTH[seed as usize % 2];
            let (mut battle, mut dice, mut events) =
                (Battle::new(level.clone()), Dice::seeded(seed), Vec::new());
            let mut bots = Side::BOTH.map(|side| {
                Bot::new(if side == veteran { Grade::Veteran } else { Grade::Random }, seed)
            });
            battle.roll_initiative(&mut dice, &mut events);
            while let Some(side) = battle.deciding_side() {
                let order = bots[side.index()].decide(&battle).unwrap();
                battle.step(&order, &mut dice, &mut events).unwrap();
            }
            battle.verdict().unwrap().winner == Some(veteran)
        });
        assert!(wins.count() >= 19, "{name}");
    }
}
