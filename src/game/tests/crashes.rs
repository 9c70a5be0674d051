//! Real panics, and the files that they leave.

use std::{
    fs,
    panic::{AssertUnwindSafe, catch_unwind},
};

use bevy::{input::keyboard::Key, prelude::*, tasks::AsyncComputeTaskPool};

use super::rig::Rig;
use crate::{
    ai::Grade,
    ecs::{CurrentRecord, GiveOrder},
    game::opponent::BotTask,
    record::{Record, Save},
    rules::{Hold, Order, UnitId},
};

/// Does `mischief` in a battle, sees that the window tells of it and closes, and gives the note that the crash leaves.
fn note_after(mischief: impl FnOnce(&mut World)) -> String {
    let mut rig = Rig::playing(crate::level::load("toll-gate").unwrap(), [None; 2], 1);
    rig.script("first blue");
    let before = Record::clone(rig.get::<CurrentRecord>());
    mischief(rig.app.world_mut());
    let is_told = |_| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        rig.app.update();
        rig.says("cannot go on")
    };
    assert!((0..2000).any(is_told) && rig.says("crashes"));
    rig.app.update();
    rig.queue_key(&[], KeyCode::Escape, Key::Escape);
    catch_unwind(AssertUnwindSafe(|| rig.app.update())).unwrap_err();

    let mut files = fs::read_dir(rig.home.path().join("crashes")).unwrap();
    let file = files.next().unwrap().unwrap().path();
    let kept = Save::open(&file.with_extension("json")).unwrap().record;
    assert_eq!((kept.place(), kept.dice()), (before.place(), before.dice()));
    fs::read_to_string(file.with_extension("txt")).unwrap()
}

#[test]
fn a_panic_in_the_rules_keeps_the_battle_and_names_the_order() {
    let note = note_after(|world| {
        for mut hold in world.query::<&mut Hold>().iter_mut(world) {
            *hold = Hold::Grappled(UnitId(999));
        }
        world.write_message(GiveOrder(Order::Concede));
    });
    assert!(note.ends_with(" concede\n"), "{note}");
}

#[test]
fn a_panic_on_a_bots_thread_ends_the_game_and_names_the_grade() {
    let note = note_after(|world| {
        let task = AsyncComputeTaskPool::get().spawn(async { panic!("a bot lost its head") });
        world.spawn(BotTask { task, grade: Grade::Captain });
    });
    assert!(note.contains("a bot lost its head") && note.ends_with(" ai captain\n"), "{note}");
}

#[test]
fn a_panic_in_any_other_system_keeps_the_battle_as_it_stands() {
    fn stumble() {
        panic!("a panel fell off");
    }
    let note = note_after(|world| {
        world.resource_mut::<Schedules>().add_systems(Last, stumble);
    });
    assert!(note.contains("a panel fell off") && note.contains("ramrod watch"), "{note}");
}
