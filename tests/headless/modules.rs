//! The rule modules: what must hold in every battle with one on, and the ways to switch one on.

use std::sync::Arc;

use proptest::prelude::*;
use ramrod::{
    ai::{Bot, Grade},
    notation::{read_order, write_order},
    rules::*,
    text,
};
use serde_json::Value;

use crate::{
    ramrod, scratch_file,
    sketch::{Sketch, Symmetry, seeded, sketches},
};

/// Plays a whole battle, and shows `before_each` every position.
fn play(sketch: &Sketch, modules: Modules, grade: Grade, mut before_each: impl FnMut(&Battle)) {
    let level = Arc::unwrap_or_clone(sketch.level(Symmetry::default()));
    let mut battle = Battle::new(level.with_modules(modules).into());
    let (mut bot, mut dice) = (Bot::new(grade, sketch.seed), Dice::seeded(sketch.seed));
    battle.roll_initiative(&mut dice, &mut Vec::new());
    for _ in 0..5000 {
        let Some(order) = bot.decide(&battle) else { return assert!(battle.verdict().is_some()) };
        before_each(&battle);
        let mut events = Vec::new();
        battle.step(&order, &mut dice, &mut events).unwrap();
        assert!(events.iter().all(|event| !text::event(&battle, event).contains('{')));
    }
    panic!("the battle goes on for ever");
}

fn modules() -> impl Strategy<Value = Modules> {
    use Module::*;
    let sets: [&[_]; 5] =
        [&[Strain], &[Momentum], &[Options], &[Strain, Options], &[Momentum, Options]];
    prop::sample::select(sets.map(|set| Modules::of(set.iter().copied()).unwrap()).to_vec())
}

proptest! {
    #![proptest_config(seeded(750))]

    #[test]
    fn every_listed_order_is_accepted_and_reads_back(sketch in sketches(), module in modules()) {
        play(&sketch, module, Grade::Random, |battle| {
            for order in battle.legal().into_iter().filter(|order| !matches!(order, Order::Travel(..))) {
                let written = write_order(battle.level(), &order);
                assert_eq!(read_order(battle.level(), &written), Ok(order));
                assert!(battle.forecast(&order).is_ok(), "{written}");
                assert!(battle.clone().step(&order, &mut Dice::seeded(0), &mut Vec::new()).is_ok(), "{written}");
            }
        });
    }

    #[test]
    fn every_battle_ends_and_no_two_share_a_space(sketch in sketches(), module in modules(), grade in 0..3_usize) {
        play(&sketch, module, Grade::ALL[grade], |battle| {
            let able = battle.level().units().map(|unit| battle.unit(unit)).filter(|unit| unit.is_able());
            let mut spaces: Vec<_> = able.map(|unit| unit.space).collect();
            spaces.sort();
            assert!(spaces.windows(2).all(|pair| pair[0] != pair[1]));
        });
    }
}

fn last_answer(arguments: &[&str], lines: &str) -> Value {
    let ran = ramrod(arguments, lines);
    assert_eq!(ran.status, 0, "{}", ran.err);
    serde_json::from_str(ran.out.lines().last().unwrap()).unwrap()
}

#[test]
fn a_save_keeps_the_module_that_the_flag_chose() {
    for module in ["Strain", "Momentum", "Options"] {
        let (_folder, save) = scratch_file("battle.json", "");
        let (flag, lines) =
            (module.to_lowercase(), "ai veteran\nai random\n".repeat(30) + "state\n");
        let run =
            ["run", "mill-brook", "--seed", "1", "--json", "--modules", &flag, "--save", &save];
        let played = last_answer(&run, &lines);
        assert_eq!(played["state"]["modules"][0], module);
        assert_eq!(last_answer(&["run", "--resume", &save, "--json"], "state\n"), played);
    }
}

#[test]
fn the_flag_refuses_strain_with_momentum_and_says_why() {
    for (names, why) in [("strain,momentum", "only one can be on"), ("stress", "Strain, Momentum")]
    {
        let ran = ramrod(&["run", "toll-gate", "--modules", names], "");
        assert!(ran.status != 0 && ran.err.contains(why), "{}", ran.err);
    }
}

#[test]
fn a_player_who_abstains_takes_no_option() {
    let sim = ["sim", "toll-gate", "--games", "6", "--modules", "strain", "--abstain", "--json"];
    let counts = &last_answer(&sim, "")["orders"]["push"];
    assert!(counts[0].as_u64().unwrap() > 0 && counts[1] == 0, "{counts}");
}

#[test]
fn the_stakes_show_each_modifier_and_the_odds_that_they_make() {
    let level = r#"(version: 1, name: "t", modules: [Strain], initiative: First("blue"), map: ["...."], sides: [
        (id: "blue", units: [(id: "ana", at: "A1", facing: E, weapons: ["musket"], strain: 6)]),
        (id: "red", units: [(id: "rex", at: "D1", facing: W)]),
    ])"#;
    let (_folder, level) = scratch_file("t.ron", level);
    let out = ramrod(&["run", &level, "--seed", "1"], "activate ana\nstakes attack rex\n").out;
    for words in ["roll 2d6 − 1", "−1 Fatigue", "3 in 36", "21 in 36", "Strain 6/10"] {
        assert!(out.contains(words), "no `{words}` in:\n{out}");
    }
}

#[test]
fn a_master_must_be_an_ally_with_no_master() {
    for (master, why) in [("rex", "must be on one side"), ("ana", "cannot be a master")] {
        let level = format!(
            r#"(version: 1, name: "t", map: [".."], sides: [
            (id: "blue", units: [(id: "ana", at: "A1", facing: E, master: "{master}")]),
            (id: "red", units: [(id: "rex", at: "B1", facing: W)]),
        ])"#
        );
        assert!(ramrod::level::parse("t", &level).unwrap_err().to_string().contains(why));
    }
}
