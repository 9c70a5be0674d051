//! Touchpads, other keyboards, small screens, and devices that go away.

use bevy::{
    input::{
        keyboard::Key,
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    picking::hover::Hovered,
    prelude::*,
    window::{Monitor, OnMonitor},
};

use super::rig::Rig;
use crate::{
    game::{
        board::{BoardFrame, BoardView},
        screens::{Go, Overlay},
    },
    rules::Space,
};

fn in_a_battle() -> Rig {
    let text = r#"(version: 1, name: "t", initiative: First("blue"),
        map: ["....................", "...................."], sides: [
        (id: "blue", units: [(id: "ana", at: "A1", facing: E, weapons: ["musket"])]),
        (id: "red", units: [(id: "rex", at: "E1", facing: W, weapons: ["musket"])]),
    ])"#;
    let mut rig = Rig::playing(crate::level::parse("t", text).unwrap(), [None, None], 1);
    rig.go(Go::Over(Overlay::None));
    rig.script("activate ana");
    rig
}

fn monitor(width: u32, height: u32, scale_factor: f64) -> Monitor {
    Monitor {
        name: None,
        physical_height: height,
        physical_width: width,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor,
        video_modes: Vec::new(),
    }
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut rig = in_a_battle();
    let (window, world) = (rig.window().0, rig.app.world_mut());
    let lid = world.spawn(monitor(1920, 1080, 1.0)).id();
    world.entity_mut(window).insert(OnMonitor(lid));
    world.flush();
    world.despawn(lid);
    rig.script("low");
    assert_eq!(rig.window().0, window);
}

#[test]
fn the_window_is_fitted_to_a_scaled_screen_that_is_not_called_primary() {
    let mut rig = Rig::at_the_title();
    rig.app.world_mut().spawn(monitor(1920, 1080, 1.5));
    rig.settle();
    let (_, mut window) = rig.window();
    assert_eq!(window.size(), Vec2::new(1280.0, 720.0));
    assert_eq!(window.internal.take_maximize_request(), Some(true));
}

#[test]
fn a_gamepad_is_ignored_while_another_program_has_the_focus() {
    let mut rig = in_a_battle();
    rig.window().1.focused = false;
    rig.tap(GamepadButton::West);
    assert_eq!(rig.orders(), ["activate ana"]);
    rig.window().1.focused = true;
    rig.tap(GamepadButton::West);
    assert_eq!(rig.orders(), ["activate ana", "end"]);
}

#[test]
fn a_few_pixels_on_a_touchpad_zoom_less_than_one_notch_of_a_wheel() {
    let zoom_by = |unit, times| {
        let mut rig = in_a_battle();
        let (window, mut settings) = rig.window();
        settings.set_cursor_position(Some(Vec2::new(500.0, 400.0)));
        let over_the_board = |frame: Single<Entity, With<BoardFrame>>, mut commands: Commands| {
            commands.entity(*frame).insert(Hovered(true));
        };
        rig.app.add_systems(Update, over_the_board.before(crate::game::FrameSystems::Listen));
        let before = rig.get::<BoardView>().space();
        for _ in 0..times {
            rig.send(MouseWheel { unit, x: 0.0, y: 1.0, window, phase: TouchPhase::Moved });
        }
        rig.get::<BoardView>().space() / before
    };
    let (notch, pixels) = (zoom_by(MouseScrollUnit::Line, 1), zoom_by(MouseScrollUnit::Pixel, 12));
    assert!(1.0 < pixels && pixels < notch, "{pixels} and {notch}");
}

#[test]
fn a_key_goes_by_its_letter_and_is_not_the_bare_key_with_alt() {
    let mut rig = in_a_battle();
    rig.script("low");
    // A German keyboard has its Z where a US one has Y.
    rig.strike(&[], KeyCode::KeyY, Key::Character("z".into()));
    assert!(rig.orders().iter().all(|order| order != "low"), "{:?}", rig.orders());

    rig.point_at(Space::named("E1").unwrap());
    rig.tap(GamepadButton::South);
    rig.strike(&[Key::Alt], KeyCode::Enter, Key::Enter);
    assert!(rig.orders().is_empty());
    rig.strike(&[], KeyCode::Enter, Key::Enter);
    assert_eq!(rig.orders()[1], "attack rex with musket");
}
