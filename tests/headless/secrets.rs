//! Reinforcements that do not come with a round are secret from the other side.

use ramrod::{
    ai::{Bot, Grade},
    notation::read_order,
    rules::{Battle, Dice, Order, Side},
};

use crate::{ramrod, scratch_file};

/// Ana's way east passes D2, and Zeb may come beside it. `$when` brings him.
const LANE: &str = r#"(version: 1, name: "Lane", initiative: First("blue"),
    map: ["..........", "..........", ".........."],
    triggers: [(when: $when, then: [Reinforce("zebulon")])],
    sides: [
        (id: "blue", objectives: [Reach("H2")], units: [(id: "ana", at: "A2", facing: E, weapons: ["sabre"])]),
        (id: "red", units: [(id: "rex", at: "J1", facing: W)],
         reinforcements: [(id: "zebulon", at: "E1", facing: S, profile: "champion")]),
    ])"#;

fn told(when: &str, lines: &str) -> String {
    let (_folder, level) = scratch_file("lane.ron", LANE.replace("$when", when));
    let ran = ramrod(&["run", &level, "--seed", "1"], lines);
    (ran.out + &ran.err).to_lowercase()
}

#[test]
fn nothing_names_an_ambusher_until_the_trap_is_sprung_and_that_cannot_be_undone() {
    let asked = "activate ana\nstate\nhint\nlegal\nstakes move B2 C2 D2 E2\nattack zebulan\n";
    let before = told(r#"Entered("C2")"#, asked);
    assert!(before.contains("needs no roll") && !before.contains("zebulon"), "{before}");

    let after = told(r#"Entered("C2")"#, "activate ana\nmove B2 C2\nundo\n");
    assert!(after.contains("zebulon") && after.contains("had been secret"), "{after}");
}

#[test]
fn one_who_comes_with_a_round_is_announced() {
    let before = told("Round(3)", "activate ana\nstate\n");
    assert!(before.contains("zebulon"), "{before}");
}

#[test]
fn a_bot_fights_the_same_battle_however_many_ambushers_never_come() {
    let ambusher = |id| format!(r#"(id: "{id}", at: "L1", facing: W, profile: "champion")"#);
    for grade in [Grade::Veteran, Grade::Captain] {
        let battles = [&["x"][..], &["x", "y", "z"]].map(|ids| {
            let ambushers = Vec::from_iter(ids.iter().map(ambusher)).join(", ");
            let text = format!(
                r#"(version: 1, name: "t", initiative: First("blue"), rounds: 9, map: ["..........#.", "..o....o..#.", "..........#."],
                triggers: [(when: Entered("L3"), then: [Reinforce({ids:?})])],
                sides: [(id: "blue", units: [(id: "ana", at: "A1", facing: E, profile: "musketeer"), (id: "ben", at: "A3", facing: E, profile: "sailor"), (id: "col", at: "A2", facing: E, condition: Broken)]),
                        (id: "red", units: [(id: "rex", at: "J1", facing: W, profile: "musketeer"), (id: "sam", at: "J3", facing: W, condition: Broken)], reinforcements: [{ambushers}])])"#
            );
            let mut battle = Battle::new(ramrod::level::parse("t", &text).unwrap().into());
            let (mut dice, mut bot, mut orders) = (Dice::seeded(1), Bot::new(grade, 1), Vec::new());
            while let Some(side) = battle.deciding_side() {
                let idle = [Order::End, Order::Decline].into_iter().chain(battle.legal()).find(|it| battle.check(it).is_ok());
                let order = if side == Side::First { bot.decide(&battle) } else { idle };
                orders.push(battle.step(&order.unwrap(), &mut dice, &mut Vec::new()).unwrap());
            }
            orders
        });
        assert_eq!(battles[0], battles[1], "{grade:?}");
    }
}

#[test]
fn a_bot_does_the_same_wherever_an_ambush_lies() {
    for grade in [Grade::Veteran, Grade::Captain] {
        let orders = ["B2:C2", "A1", "B1:D3"].map(|zone| {
            let text = LANE.replace("$when", &format!("Entered({zone:?})"));
            let mut battle = Battle::new(ramrod::level::parse("t", &text).unwrap().into());
            let (mut dice, mut events) = (Dice::seeded(1), Vec::new());
            battle.roll_initiative(&mut dice, &mut events);
            let order = read_order(battle.level(), "activate ana").unwrap();
            battle.step(&order, &mut dice, &mut events).unwrap();
            Bot::new(grade, 1).decide(&battle).unwrap()
        });
        assert_eq!(orders, [orders[0]; 3], "{grade:?}");
    }
}
