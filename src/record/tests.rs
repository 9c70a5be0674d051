//! Records, saves and snapshots, tried on whole battles of every built-in level.

use std::{fs, sync::Arc};

use serde_json::{Value, json};

use super::{Record, Save, SaveError, patch, snapshot};
use crate::{
    ai::{Bot, Grade},
    level,
    rules::{Battle, Dice, Level, Unwitnessed},
};

fn levels() -> impl Iterator<Item = Arc<Level>> {
    level::built_in().unwrap().into_iter().map(|(_, level)| level.into())
}

/// Plays on for at most so many decisions, and gives the battle after each. The `random` player's
/// share reaches states that `veteran` would not.
fn play(record: &mut Record, decisions: usize) -> Vec<Battle> {
    let mut battle = record.battle();
    record.open(&mut battle, &mut Unwitnessed);
    let mut course = vec![battle.clone()];
    for turn in 0..decisions {
        let grade = if turn % 3 == 0 { Grade::Random } else { Grade::Veteran };
        let Some(order) = Bot::new(grade, record.bot_seed()).decide(&battle) else { break };
        record.step(&mut battle, &order, &mut Unwitnessed).unwrap();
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
            assert!(record.redo(&mut battle, &mut Unwitnessed) && battle == *expected);
        }
        // Taking over and deciding the same way meets the same dice.
        record.seek(opening + 30);
        assert!(play(&mut record, 120) == course[30..]);
    }
}

#[test]
fn a_battle_rebuilt_from_its_state_between_activations_plays_on_the_same() {
    let lessons = level::lessons().unwrap().into_iter().map(|(_, level)| level.into());
    for (level, seed) in
        levels().chain(lessons).flat_map(|level| (0..3).map(move |seed| (level.clone(), seed)))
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
            rebuilt.step(&order, &mut record.dice().clone(), &mut Unwitnessed).unwrap();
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
    while mended.redo(&mut battle, &mut Unwitnessed) {}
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
    record.open(&mut record.battle(), &mut Unwitnessed);
    assert_eq!(record.dice().queued().count(), 2);
    record.seek(0);
    record.take_over();
    assert!(record.dice().queued().map(|die| die.pips()).eq([6, 1, 2, 3]));
}
