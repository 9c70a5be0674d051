//! The game by gamepad alone.

use bevy::prelude::{GamepadButton::*, *};

use super::rig::Rig;
use crate::{
    ai::{Bot, Grade},
    game::{
        orders::{Draft, Prompt, Proposal},
        screens::{Go, Overlay, Page, Screen},
        settings::{Pace, Settings},
    },
    notation::write_order,
    rules::{Order, Side, Trigger},
};

fn pick(rig: &mut Rig, space: crate::rules::Space) {
    rig.point_at(space);
    rig.tap(South);
}

/// Drafts `order` and confirms it.
fn give(rig: &mut Rig, order: Order) {
    let battle = rig.get::<Prompt>().battle.clone();
    let order = battle.check(&order).unwrap();
    let wanted = match order {
        Order::First(_) => return rig.tap(South),
        Order::Activate(unit) => return pick(rig, battle.unit(unit).space),
        Order::End => return rig.tap(West),
        Order::Decline => return rig.tap(East),
        _ => Draft::of(&battle, &order).unwrap(),
    };
    for _ in 0..40 {
        if rig.get::<Draft>().tool != wanted.tool
            || rig.get::<Draft>().is_implied && wanted.space.is_some()
        {
            rig.tap(RightTrigger);
        }
    }
    for &waypoint in wanted.waypoints.iter() {
        pick(rig, waypoint);
        rig.press("Go on from here");
    }
    wanted
        .space
        .filter(|&space| rig.get::<Draft>().space != Some(space))
        .into_iter()
        .for_each(|space| pick(rig, space));
    wanted.facing.into_iter().for_each(|facing| rig.press(facing.name()));
    while let Some(trigger) = wanted.trigger
        && let Some(Order::Ready(drafted)) = rig.get::<Proposal>().chosen
        && drafted.trigger != trigger
    {
        rig.press(match (trigger, drafted.trigger) {
            (Trigger::Within(wanted), Trigger::Within(now)) if wanted < now => "−",
            (Trigger::Within(_), _) => "+",
            _ => "An enemy attacks",
        });
    }
    let option = write_order(battle.level(), &order);
    if rig.has_button("card/More") {
        rig.press("card/More");
    }
    if rig.has_button(&option) {
        rig.press(&option);
    }
    let (before, is_a_reaction) = (rig.orders().len(), matches!(order, Order::React(_)));
    rig.press(if is_a_reaction { "React" } else { "Confirm" });
    assert!(rig.orders()[before..].contains(&option), "{option} in {:?}", rig.orders());
}

#[test]
fn a_gamepad_picks_a_level_and_a_seed_fights_to_a_result_and_watches_it_again() {
    let mut rig = Rig::at_the_title();
    for name in ["Play", "The Powder Mill", "red/Recruit", "Clear", "type/4", "type/2", "Begin"] {
        rig.press(name);
    }
    rig.expect_text("The Powder Mill");
    rig.tap(South);

    let mut bot = Bot::new(Grade::Veteran, 1);
    while rig.overlay() != Some(Overlay::Result) {
        let prompt = rig.get::<Prompt>();
        assert_eq!(prompt.side, Side::First);
        let order = bot.decide(&prompt.battle.clone()).unwrap();
        give(&mut rig, order);
    }
    assert_eq!(rig.get::<crate::ecs::CurrentRecord>().seed(), 42);
    let orders = rig.orders();
    assert!(orders.len() > 60, "{orders:?}");

    rig.press("Watch it again");
    assert_eq!(rig.orders(), orders);
    rig.tap(LeftTrigger);
    assert!(rig.orders().len() < orders.len());
    rig.tap(Start);
    rig.press("Title screen");
    assert_eq!(**rig.get::<State<Screen>>(), Screen::Title);
}

#[test]
fn prompts_name_the_gamepads_buttons_once_it_is_used() {
    let mut rig = Rig::playing(crate::level::load("toll-gate").unwrap(), [None, None], 1);
    let has = |rig: &mut Rig, cap: &str| rig.texts().iter().any(|text| text == cap);
    assert!(has(&mut rig, "Space") && !has(&mut rig, "RT"));
    rig.tap(DPadDown);
    assert!(!has(&mut rig, "Space") && has(&mut rig, "RT"));
}

#[test]
fn a_gamepad_changes_settings_and_searches_the_rulebook() {
    let mut rig = Rig::at_the_title();
    for name in ["Settings", "Animation speed/Fast", "Music/−", "Music/−"] {
        rig.press(name);
    }
    let settings = rig.get::<Settings>();
    assert_eq!((settings.pace, settings.volumes.music.get()), (Pace::Fast, 50));
    rig.tap(East);
    for name in ["Rulebook", "type/E", "type/X", "type/P"] {
        rig.press(name);
    }
    assert!(rig.has_button("entry/Exposed"));
}

#[test]
fn the_focus_can_reach_every_button() {
    let mut rig = Rig::at_the_title();
    let tour = |rig: &mut Rig| {
        let buttons = rig.buttons();
        assert!(buttons.len() > 3);
        buttons.iter().for_each(|(name, ..)| rig.focus_on(name));
    };
    tour(&mut rig);
    let pages =
        [Page::Settings, Page::StandingOrders, Page::Keys, Page::Rulebook].map(Screen::Page);
    for screen in [Screen::Choice, Screen::Lessons, Screen::Saves].into_iter().chain(pages) {
        rig.go(Go::To(screen));
        tour(&mut rig);
    }
    let mut rig = Rig::playing(crate::level::load("toll-gate").unwrap(), [None, None], 1);
    for button in [South, RightTrigger2, DPadRight, South] {
        rig.tap(button);
    }
    assert!(rig.has_button("NE"));
    tour(&mut rig);
}

#[test]
fn a_gamepads_button_can_be_changed_and_is_then_named_as_it_is() {
    let mut rig = Rig::playing(crate::level::load("toll-gate").unwrap(), [None, None], 1);
    rig.script("first blue");
    rig.go(Go::Read(Page::Keys));
    rig.press("pad/Menu");
    rig.tap(West);
    rig.go(Go::Close);
    rig.tap(West);
    assert_eq!(rig.overlay(), Some(Overlay::Menu));
    rig.tap(West);
    assert!(rig.texts().iter().any(|text| text == "Start"), "{:?}", rig.texts());
}

#[test]
fn a_kind_for_hire_has_a_full_card() {
    let mut rig = Rig::at_the_title();
    ["Random skirmish", "Choose forces"].into_iter().for_each(|name| rig.press(name));
    rig.focus_on("Pikeman");
    for words in ["Holding a gap", "Close Combat +1", "Reach", "Sentinel"] {
        rig.expect_text(words);
    }
}
