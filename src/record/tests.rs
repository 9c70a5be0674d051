//! Records, saves and snapshots, tried on whole battles of every built-in level.

use std::{fs, sync::Arc};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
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

/// Replaces one value, anywhere but among the events, with one that is likely to do harm.
fn forge(value: &mut Value, whims: &mut impl Rng) {
    let mut pick = |count: usize| (whims.next_u64() % count as u64) as usize;
    let forgeries = json!([
        null,
        true,
        0,
        3,
        255,
        70_000,
        "A1",
        "IV256",
        "Dead",
        "left",
        "Pinned",
        "k",
        "ana",
        [],
        {}
    ]);
    let forgery = forgeries[pick(15)].clone();
    let mut place = value;
    loop {
        let is_deep_enough = pick(12) == 0;
        let count = place.as_array().map(Vec::len).or(place.as_object().map(|object| object.len()));
        let Some(index) = count.filter(|&count| count > 0 && !is_deep_enough).map(&mut pick) else {
            break;
        };
        place = match place {
            Value::Array(items) => &mut items[index],
            other => {
                other.as_object_mut().and_then(|object| object.values_mut().nth(index)).unwrap()
            }
        };
    }
    *place = forgery;
}

#[test]
fn no_forged_save_causes_a_panic_in_opening_or_in_play() {
    let mut whims = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut refused, mut mended) = (0, 0);
    for level in levels() {
        let mut record = Record::new(level, Dice::seeded(4));
        play(&mut record, 40);
        for attempt in 0..60 {
            let opened = reopened(&record, |body| {
                // The first state is written in full, so every part of it can be forged.
                let history = body["history"].as_array_mut().unwrap();
                let first_state =
                    history.iter_mut().find_map(|entry| entry.get_mut("changes")).unwrap();
                match attempt % 3 {
                    0 => forge(first_state, &mut whims),
                    1 => forge(&mut first_state["units"], &mut whims),
                    _ => forge(body, &mut whims),
                }
            });
            let Ok(mut save) = opened.inspect_err(|_| refused += 1) else { continue };
            mended += usize::from(save.notice.is_some());
            save.record.report();
            save.record.recall(40);
            play(&mut save.record, 6);
        }
    }
    assert!(refused > 100 && mended > 30, "{refused} refused and {mended} mended");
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
