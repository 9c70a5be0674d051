//! Whether the AI finds its way through errands that it has never seen.

mod generator;
mod positions;

use std::ops::Range;

use ramrod::{
    ai::{Bot, Grade},
    level,
    rules::{Battle, Dice, Side},
};
use rayon::prelude::*;

/// The battle once `grade` has played the first side to the end.
fn played(text: &str, grade: Grade, seed: u64) -> Battle {
    let level =
        level::parse("errand", text).unwrap_or_else(|problems| panic!("{text}\n{problems}"));
    let (mut battle, mut dice) = (Battle::new(level.into()), Dice::seeded(seed));
    let mut bots = [grade, Grade::Recruit].map(|grade| Bot::new(grade, seed));
    battle.roll_initiative(&mut dice, &mut Vec::new());
    while let Some(side) = battle.deciding_side() {
        let order = bots[side.index()].decide(&battle).unwrap();
        battle.step(&order, &mut dice, &mut Vec::new()).unwrap();
    }
    battle
}

fn is_won(battle: &Battle) -> bool {
    battle.verdict().unwrap().winner == Some(Side::First)
}

fn assert_that_it_solves(grade: Grade, seeds: Range<u64>, percent: usize) {
    let count = seeds.clone().count();
    let failed: Vec<_> = seeds
        .into_par_iter()
        .filter(|&seed| !is_won(&played(&generator::errand(seed), grade, seed)))
        .collect();
    println!("{grade:?} solved {} of {count}, and not {failed:?}", count - failed.len());
    assert!(100 * (count - failed.len()) >= percent * count, "{}", generator::errand(failed[0]));
}

// The AI was developed on seeds below a million.

#[test]
fn the_veteran_solves_nearly_all_of_a_thousand_errands() {
    assert_that_it_solves(Grade::Veteran, 1_000_000..1_001_000, 98);
}

#[test]
fn the_recruit_is_not_idle_on_an_errand() {
    assert_that_it_solves(Grade::Recruit, 1_000_000..1_000_300, 90);
}

#[test]
fn the_captain_solves_errands_too() {
    assert_that_it_solves(Grade::Captain, 1_000_000..1_000_030, 90);
}
