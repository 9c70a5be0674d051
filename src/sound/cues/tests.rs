use std::{collections::HashSet, sync::Arc};

use super::{Footing, Gun, Place, Sound, Sting};
use crate::{
    ai::{Bot, Grade},
    level,
    rules::{Battle, Condition, Dice, Event, EventLog, Level, Space, UnitId},
};

/// A rider and a walker, above a row with one of each kind of ground.
fn yard(setting: &str) -> Level {
    let text = r#"#![enable(implicit_some)]
        (version: 1, name: "Yard", map: ["B.....R", ".:=,-a.", "......."],
         legend: {'B': "west", 'R': "east"},
         sides: [
            (id: "blue", units: [(id: "walker", at: "west", facing: E, profile: "militia")]),
            (id: "red", units: [
                (id: "rider", at: "east", facing: W, profile: "militia", mount: "horse"),
            ]),
         ])"#;
    Level { setting: setting.to_owned(), ..level::parse("yard", text).unwrap() }
}

fn step(battle: &Battle, unit: u16, row: u8, column: u8) -> Sound {
    let to = Space { row, column };
    Sound::of(&Event::Stepped { unit: UnitId(unit), from: to, to }, battle).unwrap()
}

#[test]
fn a_step_sounds_of_the_ground_and_the_setting() {
    use Footing::*;
    for (setting, footings) in [
        ("farmland", [Grass, Gravel, Planks, Brush, Water, Gravel]),
        ("quay", [Stone, Stone, Planks, Brush, Water, Gravel]),
        ("town", [Stone, Stone, Planks, Brush, Water, Gravel]),
        ("fort", [Stone, Stone, Planks, Brush, Water, Gravel]),
        ("deck", [Planks, Planks, Planks, Planks, Water, Planks]),
    ] {
        let battle = Battle::new(yard(setting).into());
        for (column, footing) in (0..).zip(footings) {
            let tread = 2 + column % 2;
            assert_eq!(step(&battle, 0, 1, column), Sound::Footstep(footing, tread), "{setting}");
            assert_eq!(step(&battle, 1, 1, column), Sound::Hooves(footing, tread), "{setting}");
        }
    }
}

#[test]
fn spaces_that_touch_have_different_treads() {
    let battle = Battle::new(yard("deck").into());
    let square =
        [(0, 1), (0, 2), (1, 1), (1, 2)].map(|(row, column)| step(&battle, 0, row, column));
    assert_eq!(HashSet::from(square).len(), 4);
}

#[test]
fn each_gun_has_its_report() {
    let battle = Battle::new(yard("farmland").into());
    for (id, gun) in [("pistol", Gun::Pistol), ("musket", Gun::Long), ("blunderbuss", Gun::Scatter)]
    {
        let (_, weapon) = battle.level().data.weapon_kinds().find(|kind| kind.0 == id).unwrap();
        let fired = Event::Fired { unit: UnitId(0), weapon };
        assert_eq!(Sound::of(&fired, &battle), Some(Sound::Shot(gun)));
    }
}

#[test]
fn a_place_is_known_by_its_setting_and_its_water() {
    let places = ["farmland", "quay", "deck", "fort"].map(|setting| Place::of(&yard(setting)));
    assert_eq!(places, [Place::Fields, Place::Shore, Place::Ship, Place::Fort]);

    let flooded = |spaces: usize| {
        let mut level = yard("farmland");
        let water = level.data.tile('~').unwrap();
        let board = Arc::make_mut(&mut level.ground.board);
        board.spaces().take(spaces).for_each(|space| board.lay(space, water));
        Place::of(&level)
    };
    assert_eq!([flooded(3), flooded(4)], [Place::Fields, Place::Shore]);
}

#[test]
fn a_real_battle_is_heard_from_the_drum_to_the_close() {
    let mut battle = Battle::new(level::load("mill-brook").unwrap().into());
    let (mut dice, mut bot) = (Dice::seeded(7), Bot::new(Grade::Veteran, 7));
    let mut event_log = EventLog::default();
    battle.roll_initiative(&mut dice, &mut event_log);
    while let Some(order) = bot.decide(&battle) {
        battle.step(&order, &mut dice, &mut event_log).unwrap();
    }

    let mut heard = Vec::new();
    for (event, battle) in event_log.iter() {
        let sound = Sound::of(event, battle);
        let fits = match *event {
            Event::Staked(_) | Event::InitiativeRolled(_) => sound.is_none(),
            Event::Rolled(roll) => match roll.total() {
                10.. => sound == Some(Sound::Sting(Sting::Success)),
                7..=9 => sound == Some(Sound::Sting(Sting::Partial)),
                _ => sound == Some(Sound::Sting(Sting::Failure)),
            },
            Event::Stepped { .. } => matches!(sound, Some(Sound::Footstep(..) | Sound::Hooves(..))),
            Event::Harmed { was: Condition::Wounded, now: Condition::Broken, .. } => {
                sound == Some(Sound::Felled)
            }
            Event::Harmed { .. } => sound.is_some(),
            _ => true,
        };
        assert!(fits, "{event:?} sounds as {sound:?}");
        heard.extend(sound);
    }
    assert_eq!(heard.first(), Some(&Sound::Drum));
    assert!(matches!(heard.last(), Some(Sound::Finale | Sound::Stalemate)));
    for sound in [Sound::Shot(Gun::Long), Sound::Ramrod, Sound::Felled] {
        assert!(heard.contains(&sound), "{sound:?}");
    }
}
