//! Records, saves and snapshots, tried on whole battles of every built-in level.

use std::{fs, sync::Arc};

use serde_json::{Value, json};

use super::{Record, Save, SaveError, patch, snapshot};
use crate::{
    ai::{Bot, Grade},
    level,
    notation::read_order,
    rules::{Band, Battle, Dice, Die, Level, Module, Modules, NoWitness},
};

fn levels() -> impl Iterator<Item = Arc<Level>> {
    level::built_in().unwrap().into_iter().map(|(_, level)| level.into())
}

/// Plays on for at most so many decisions, and gives the battle after each. The `random` player's
/// share reaches states that `veteran` would not.
fn play(record: &mut Record, decisions: usize) -> Vec<Battle> {
    let mut battle = record.battle();
    record.open(&mut battle, &mut NoWitness);
    let mut course = vec![battle.clone()];
    for turn in 0..decisions {
        let grade = if turn % 3 == 0 { Grade::Random } else { Grade::Veteran };
        let Some(order) = Bot::new(grade, record.bot_seed()).decide(&battle) else { break };
        record.step(&mut battle, &order, &mut NoWitness).unwrap();
        course.push(battle.clone());
    }
    course
}

/// Saves `record`, changes the file as an older Ramrod or a forger might have written it, and opens it.
fn reopened(record: &Record, change: impl FnOnce(&mut Value)) -> Result<Save, SaveError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json");
    record.save(&path, [None; 2]).unwrap();
    let mut file: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    change(&mut file["battle"]);
    file["checksum"] =
        format!("{:08x}", crc32fast::hash(file["battle"].to_string().as_bytes())).into();
    fs::write(&path, file.to_string()).unwrap();
    Save::open(&path)
}

#[test]
fn seeking_and_replaying_give_each_moment_and_the_dice_that_followed_it() {
    for level in levels() {
        let mut record = Record::new(level, Dice::seeded(3));
        let course = play(&mut record, 150);
        let opening = record.len() + 1 - course.len();
        for (index, expected) in course.iter().enumerate().rev() {
            assert!(record.seek(opening + index) == *expected, "back to {index}");
        }
        let mut battle = record.battle();
        for expected in &course[1..] {
            assert!(record.redo(&mut battle, &mut NoWitness) && battle == *expected);
        }
        // Taking over and deciding the same way meets the same dice.
        record.seek(opening + 30);
        assert!(play(&mut record, 120) == course[30..]);
    }
}

#[test]
fn a_battle_rebuilt_from_its_state_between_activations_plays_on_the_same() {
    let lessons = level::lessons().unwrap().into_iter().map(|(_, level)| level.into());
    let with_modules = levels().flat_map(|level| {
        Module::ALL.map(|it| Level::played_with(level.clone(), Modules::of([it]).ok()))
    });
    for (level, seed) in levels()
        .chain(lessons)
        .chain(with_modules.take(8))
        .flat_map(|level| (0..3).map(move |seed| (level.clone(), seed)))
    {
        let mut record = Record::new(level.clone(), Dice::seeded(seed));
        let course = play(&mut record, 2000);
        let opening = record.len() + 1 - course.len();
        let mut rebuilt = record.seek(opening);
        for expected in &course[1..] {
            if rebuilt.activation().is_none() {
                rebuilt = snapshot::restore(&level, &patch::comparable(&rebuilt)).unwrap();
            }
            let (_, order) = record.decision_before(record.place() + 1).unwrap();
            rebuilt.step(&order, &mut record.dice().clone(), &mut NoWitness).unwrap();
            record.seek(record.place() + 1);
            assert_eq!(patch::comparable(&rebuilt), patch::comparable(expected), "{}", level.name);
        }
        let ended = snapshot::restore(&level, &patch::comparable(&rebuilt)).unwrap();
        assert!(ended.verdict().is_some() && ended.verdict() == rebuilt.verdict());
    }
}

#[test]
fn a_save_whose_rules_now_play_differently_opens_as_it_was_recorded() {
    let mut record = Record::new(level::load("mill-brook").unwrap().into(), Dice::seeded(2));
    let course = play(&mut record, 120);
    let under_way = course.iter().rev().take_while(|battle| battle.activation().is_some()).count();
    let then = record.seek(record.place() - under_way);
    let change_the_rules = |body: &mut Value| {
        let weapons = body["rules"]["weapons"].as_str().unwrap();
        body["rules"]["weapons"] = weapons.replace("effect: Standard", "effect: Great").into();
    };
    let Save { record: mut mended, notice, .. } = reopened(&record, change_the_rules).unwrap();
    assert!(notice.unwrap().contains("stands as it was recorded"));
    assert_eq!(patch::comparable(&mended.battle()), patch::comparable(&then));
    assert_eq!((mended.dice(), mended.report()), (record.dice(), record.report()));

    // It can be watched, played on, and saved again.
    let mut battle = mended.seek(0);
    while mended.redo(&mut battle, &mut NoWitness) {}
    assert_eq!(patch::comparable(&battle), patch::comparable(&then));
    let end = play(&mut mended, 2000).pop().unwrap();
    let again = reopened(&mended, |_| {}).unwrap().record.battle();
    assert_eq!(patch::comparable(&again), patch::comparable(&end));
}

#[test]
fn an_activation_under_way_that_the_rules_now_refuse_begins_again() {
    let mut record = Record::new(level::load("toll-gate").unwrap().into(), Dice::seeded(2));
    let course = play(&mut record, 3);
    assert!(course[1].activation().is_none() && course[3].activation().is_some());
    let save = reopened(&record, |body| body["history"][3]["order"] = "move Z9".into()).unwrap();
    assert!(save.notice.unwrap().contains("begins again"));
    assert_eq!(patch::comparable(&save.record.battle()), patch::comparable(&course[1]));
}

#[test]
fn taking_over_meets_the_scripted_dice_that_came_next() {
    let level = crate::level::load("toll-gate").unwrap();
    let mut record = Record::new(level.into(), Dice::seeded(1));
    record.script_dice([6, 1, 2, 3].into_iter().filter_map(crate::rules::Die::new));
    record.open(&mut record.battle(), &mut NoWitness);
    assert_eq!(record.dice().queued().count(), 2);
    record.seek(0);
    record.take_over();
    assert!(record.dice().queued().map(|die| die.pips()).eq([6, 1, 2, 3]));
}

/// A battle that has just been opened, so that its one entry holds a whole state.
fn opened(level: &str) -> Record {
    let mut record = Record::new(level::load(level).unwrap().into(), Dice::seeded(1));
    play(&mut record, 0);
    record
}

#[test]
fn past_256_mended_activations_the_rest_are_mended_as_one_and_none_is_lost() {
    let save = reopened(&opened("toll-gate"), |body| {
        let history = body["history"].as_array_mut().unwrap();
        history.extend(vec![json!({"changes": {}}); 5000]);
        history.extend([json!({"changes": {"round": 7}}), json!({"changes": {}})]);
    });
    let record = save.unwrap().record;
    assert_eq!((record.len(), record.written().count()), (1 + 256 + 1, 1 + 5002));
    assert_eq!(record.battle().round().0, 7);
}

#[test]
fn a_state_with_more_on_the_ground_than_the_level_holds_is_refused() {
    for (field, thing) in [
        ("weapons", json!({"at": "A1", "kind": "sabre"})),
        ("mounts", json!({"at": "A1", "kind": "horse"})),
        ("terrain", json!({"at": "A1", "is": ","})),
        ("smoke", json!({"at": "A1", "rounds": 1})),
    ] {
        let with = |count| {
            let litter = Value::from(vec![thing.clone(); count]);
            reopened(&opened("lesson-riding"), |body| {
                body["history"][0]["changes"][field] = litter;
            })
        };
        assert!(with(1).is_ok(), "{field}");
        assert!(with(1000).err().unwrap().why.ends_with("in the part \"ground\""), "{field}");
    }
}

#[test]
fn a_save_whose_dice_tie_initiative_without_end_is_refused() {
    let unopened = Record::new(opened("toll-gate").level().clone(), Dice::seeded(1));
    let ones = || Value::from(vec![1; 5000]);
    let queued = reopened(&unopened, |body| body["queued_dice"] = ones());
    let rolled = reopened(&opened("toll-gate"), |body| body["history"][0]["dice"] = ones());
    for save in [queued, rolled] {
        assert!(save.err().unwrap().why.contains("tie initiative"));
    }
    assert!(reopened(&opened("toll-gate"), |body| body["queued_dice"] = ones()).is_ok());
}

#[test]
fn a_report_names_only_ground_that_the_level_has() {
    let tale = |terrain: &str| {
        let fall = json!([{"kind": "harmed", "unit": "ana", "now": "Dead", "terrain": terrain}]);
        let save = reopened(&opened("toll-gate"), |body| body["history"][0]["events"] = fall);
        let record = save.unwrap().record;
        record.report().falls[0].in_words(record.level())
    };
    assert_eq!(tale("fire"), "Fell to the fire in round 1");
    assert_eq!(tale("\u{1b}[2J"), "Fell to a fall in round 1");
}

#[test]
fn a_report_expects_more_of_the_best_two_of_three_dice() {
    let text = r#"(version: 1, name: "t", modules: [Options], initiative: First("blue"), map: [".."], sides: [
        (id: "blue", units: [(id: "ana", at: "A1", facing: E, weapons: ["sabre"], options: ["all_in"])]),
        (id: "red", units: [(id: "rex", at: "B1", facing: E)]),
    ])"#;
    let mut record = Record::new(level::parse("t", text).unwrap().into(), Dice::seeded(0));
    let mut battle = record.battle();
    record.script_dice([6, 1, 5].map(|pips| Die::new(pips).unwrap()));
    record.open(&mut battle, &mut NoWitness);
    for line in ["activate ana", "all_in rex", "decline"] {
        let order = read_order(record.level(), line).unwrap();
        record.step(&mut battle, &order, &mut NoWitness).unwrap();
    }
    let [luck, _] = record.report().luck;
    assert_eq!(Band::ALL.map(|band| luck.expected(band)), [77.0, 97.0, 42.0].map(|it| it / 216.0));
    assert_eq!(luck.in_words(), "1 roll, averaging 11.0 against 8.5 expected");
}

#[test]
fn a_report_counts_each_roll_for_the_side_that_the_roller_was_then_on() {
    let roll = json!({"kind": "rolled", "unit": "ana", "dice": [6, 4], "total": 10});
    let events = json!([roll, {"kind": "changed_sides", "unit": "ana", "side": "red"}, roll, roll]);
    let save = reopened(&opened("toll-gate"), |body| body["history"][0]["events"] = events);
    assert_eq!(save.unwrap().record.report().luck.map(|luck| luck.rolls()), [1, 2]);
}

#[test]
fn a_report_expects_more_of_a_roll_whose_lower_die_may_be_thrown_again() {
    let roll =
        json!([{"kind": "rolled", "unit": "ana", "dice": [6, 4], "total": 10, "rerolls": true}]);
    let save = reopened(&opened("toll-gate"), |body| body["history"][0]["events"] = roll);
    let [luck, _] = save.unwrap().record.report().luck;
    assert_eq!(luck.expected(Band::Success), 77.0 / 216.0);
    assert_eq!(luck.in_words(), "1 roll, averaging 10.0 against 8.2 expected");
}

#[test]
fn a_refusal_quotes_only_the_ends_of_a_long_string() {
    let save = reopened(&opened("toll-gate"), |body| body["seed"] = "é".repeat(9999).into());
    let why = save.err().unwrap().why;
    assert!(why.len() < 200 && why.contains("é…é") && why.contains("expected u64 at"), "{why}");
}

#[test]
fn a_change_from_outside_is_kept_by_undo_and_by_a_save() {
    let (level, ana) = (levels().next().unwrap(), crate::rules::UnitId(0));
    let mut record = Record::new(level, Dice::seeded(1));
    let mut battle = play(&mut record, 0).remove(0);
    let wounded = crate::rules::Condition::Wounded;
    record.change(&mut battle, ana, |unit| unit.condition = wounded).unwrap();
    let off_the_map = crate::rules::Space { row: 200, column: 200 };
    assert!(record.change(&mut battle, ana, |unit| unit.space = off_the_map).is_err());

    let place = record.place();
    let last = play(&mut record, 12).pop().unwrap();
    let save = reopened(&record, |_| ()).unwrap();
    assert_eq!(
        (save.notice, patch::comparable(&save.record.battle())),
        (None, patch::comparable(&last))
    );
    assert_eq!(record.seek(place).unit(ana).condition, wounded);
    assert!(record.undo().is_err());
}
