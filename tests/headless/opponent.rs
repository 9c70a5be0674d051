//! How the AI plays.

use std::{fs, sync::Arc};

use ramrod::{
    ai::{Bot, Grade},
    level,
    notation::read_order,
    rules::{Battle, Decision, Dice, Level, Order, Side},
};

use crate::{LEVELS, ramrod, scratch_file};

const THINKERS: [Grade; 3] = [Grade::Veteran, Grade::Captain, Grade::Marshal];

/// Plays to the end. `decide` is asked for every decision, and told whose it is.
fn fight(level: &Arc<Level>, seed: u64, mut decide: impl FnMut(&Battle, Side) -> Order) -> Battle {
    let (mut battle, mut dice) = (Battle::new(level.clone()), Dice::seeded(seed));
    battle.roll_initiative(&mut dice, &mut Vec::new());
    while let Some(side) = battle.deciding_side() {
        battle.step(&decide(&battle, side), &mut dice, &mut Vec::new()).unwrap();
    }
    battle
}

fn winner(battle: &Battle) -> Option<Side> {
    battle.verdict().unwrap().winner
}

fn every_thinker_passes(file: &str) {
    let cases = fs::read_to_string(format!("{}/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    for grade in THINKERS {
        let cases = cases.replace("ai marshal", &format!("ai {}", grade.name()));
        let (_folder, file) = scratch_file("cases.ron", cases);
        let ran = ramrod(&["test", &file], "");
        assert_eq!(ran.status, 0, "{grade:?}: {}{}", ran.out, ran.err);
    }
}

#[test]
fn every_grade_from_veteran_up_finds_the_plain_answer_to_each_puzzle() {
    every_thinker_passes("tests/puzzles.ron");
}

#[test]
fn every_grade_from_veteran_up_plays_each_role() {
    every_thinker_passes("tests/roles.ron");
}

#[test]
fn the_searching_grades_set_off_for_an_objective_that_a_later_round_will_bring() {
    // The zone is too far to reach in the one round for which it counts.
    let text = r#"(version: 1, name: "t", initiative: First("blue"), rounds: 2, time_winner: "red",
        map: ["..................", "..................", "__________________", ".................."],
        triggers: [(when: Round(first: 2), then: [AddObjectives(side: "blue", objectives: [Reach("A1:A2")])])],
        sides: [
            (id: "blue", units: [(id: "ana", at: "M1", facing: E, weapons: ["sabre"])]),
            (id: "red", units: [(id: "rex", at: "R4", facing: W, weapons: ["sabre"])]),
        ])"#;
    let level = Arc::new(level::parse("t", text).unwrap());
    for grade in [Grade::Captain, Grade::Marshal] {
        let mut bots = [grade, Grade::Veteran].map(|grade| Bot::new(grade, 1));
        let decide = |battle: &Battle, side: Side| bots[side.index()].decide(battle).unwrap();
        assert_eq!(winner(&fight(&level, 1, decide)), Some(Side::First), "{grade:?}");
    }
}

#[test]
fn the_veteran_beats_random_from_either_side_of_every_level() {
    for name in LEVELS {
        let level = Arc::new(level::load(name).unwrap());
        let wins = (0..20).filter(|&seed| {
            let veteran = Side::BOTH[seed as usize % 2];
            let mut bots = Side::BOTH.map(|side| {
                Bot::new(if side == veteran { Grade::Veteran } else { Grade::Random }, seed)
            });
            let decide = |battle: &Battle, side: Side| bots[side.index()].decide(battle).unwrap();
            winner(&fight(&level, seed, decide)) == Some(veteran)
        });
        assert!(wins.count() >= 19, "{name}");
    }
}

#[test]
fn no_grade_is_swayed_by_the_dice_to_come() {
    for grade in Grade::ALL.iter().map(|grade| grade.name()) {
        let first_order = |dice: &str| {
            let lines = format!("first blue\nactivate ana\ndice {dice}\nai {grade}\n");
            let ran = ramrod(&["run", "toll-gate", "--seed", "1", "--json"], lines);
            let answer: serde_json::Value =
                serde_json::from_str(ran.out.lines().last().unwrap()).unwrap();
            answer["order"].as_str().unwrap().to_owned()
        };
        assert_eq!(first_order("6 6 6 6 6 6"), first_order("1 1 1 1 1 1"), "{grade}");
    }
}

#[test]
fn the_marshal_gives_the_same_orders_on_any_number_of_cores() {
    let level = Arc::new(level::load("toll-gate").unwrap());
    let orders = [1, 2, 5].map(|cores| {
        let (mut battle, mut dice) = (Battle::new(level.clone()), Dice::seeded(2));
        let mut bot = Bot::new(Grade::Marshal, 2);
        battle.roll_initiative(&mut dice, &mut Vec::new());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap();
        let next =
            |_| battle.step(&bot.decide(&battle).unwrap(), &mut dice, &mut Vec::new()).unwrap();
        pool.install(|| Vec::from_iter((0..16).map(next)))
    });
    assert!(orders[0] == orders[1] && orders[0] == orders[2], "{orders:#?}");
}

#[test]
fn a_bold_side_comes_to_blows_sooner_than_a_wary_one() {
    let rounds_of_waiting = |temper: &str| {
        let text = fs::read_to_string("tests/camp.ron").unwrap();
        let text = text.replacen(r#"id: "blue","#, &format!(r#"id: "blue", temper: {temper},"#), 1);
        let level = Arc::new(level::parse("camp", &text).unwrap());
        let first_blow = |seed| {
            let (mut bot, mut round) = (Bot::new(Grade::Veteran, seed), u16::MAX);
            let end = fight(&level, seed, |battle, side| {
                let is_engaged = battle.able_of(Side::First).any(|it| battle.is_engaged(it));
                round = round.min(if is_engaged { battle.round().0 } else { u16::MAX });
                if side == Side::First { bot.decide(battle).unwrap() } else { camp(battle, "end") }
            });
            round.min(end.round().0)
        };
        (0..20).map(first_blow).sum::<u16>()
    };
    let [bold, wary] = ["Bold", "Wary"].map(rounds_of_waiting);
    assert!(bold + 20 <= wary, "{bold} rounds in all, against {wary}");
}

#[test]
fn it_finds_its_way_through_a_large_maze_without_dithering() {
    // Five walls, open at alternate ends, make a walk of about 190 spaces, and a round is 8.
    let is_a_wall = |column: usize, row: usize| {
        column % 10 == 9 && column < 50 && row != if column % 20 == 9 { 39 } else { 0 }
    };
    let map: Vec<String> = (0..40)
        .map(|row| (0..60).map(|column| if is_a_wall(column, row) { '#' } else { '.' }).collect())
        .collect();
    let text = format!(
        r#"(version: 1, name: "Maze", rounds: 34, map: {map:?}, sides: [
            (id: "blue", units: [(id: "ana", at: "A1", facing: E, profile: "champion", activations: 1)]),
            (id: "red", units: [(id: "rex", at: "BH20", facing: W, condition: Wounded)])])"#
    );
    let level = Arc::new(level::parse("maze", &text).unwrap());
    for grade in THINKERS {
        let mut bot = Bot::new(grade, 1);
        let battle = fight(&level, 1, |battle, side| match side {
            Side::First => bot.decide(battle).unwrap(),
            Side::Second => [Order::End, Order::Decline]
                .into_iter()
                .chain(battle.legal())
                .find(|order| battle.check(order).is_ok())
                .unwrap(),
        });
        assert_eq!(winner(&battle), Some(Side::First), "{grade:?}");
    }
}

/// Never moves. It shoots whatever it can, Reloads, and otherwise gives the order `waiting`.
fn camp(battle: &Battle, waiting: &str) -> Order {
    let level = battle.level();
    let shots = level.units().map(|unit| format!("attack {}", level.unit_id(unit)));
    let wishes = shots.chain(["reload", waiting, "end", "react"].map(String::from));
    let mut orders = wishes.map(|line| read_order(level, &line).unwrap());
    match battle.decision().unwrap() {
        Decision::Act(_) | Decision::React(..) => {
            orders.find(|order| battle.check(order).is_ok()).unwrap()
        }
        _ => battle.legal()[0],
    }
}

fn assert_that_it_storms_the_camp(waiting: &str) {
    let level = Arc::new(level::load("tests/camp.ron").unwrap());
    for (grade, games) in [(Grade::Veteran, 40), (Grade::Captain, 12)] {
        let wins = (0..games).filter(|&seed| {
            let mut bot = Bot::new(grade, seed);
            let decide = |battle: &Battle, side| match side {
                Side::First => bot.decide(battle).unwrap(),
                Side::Second => camp(battle, waiting),
            };
            winner(&fight(&level, seed, decide)) == Some(Side::First)
        });
        let wins = wins.count() as u64;
        assert!(4 * wins >= 3 * games, "{grade:?} won {wins} of {games}");
    }
}

#[test]
fn waiting_in_cover_with_a_ready_does_not_beat_it() {
    assert_that_it_storms_the_camp("ready attack when within 8");
}

#[test]
fn waiting_in_cover_with_loaded_guns_does_not_beat_it() {
    assert_that_it_storms_the_camp("end");
}
