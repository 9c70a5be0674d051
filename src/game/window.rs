//! Opening the window, and scaling the interface to it.

use std::panic::{self, AssertUnwindSafe};

use bevy::{audio::AudioPlugin, log::LogPlugin, prelude::*, window::WindowResolution};

use super::theme::palette;
use crate::text::say;

/// The size that the interface is laid out for. Other sizes scale it.
const LAYOUT: UVec2 = UVec2::new(1600, 900);

/// An app with Bevy's own plugins, or what this machine lacks to run them.
pub(super) fn open() -> Result<App, String> {
    let window = Window {
        title: "Ramrod".to_owned(),
        resolution: WindowResolution::new(LAYOUT.x, LAYOUT.y),
        resize_constraints: WindowResizeConstraints {
            min_width: 960.0,
            min_height: 540.0,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin { level: bevy::log::Level::WARN, ..default() })
        .disable::<AudioPlugin>();

    let mut app = App::new();
    without_panicking(|| _ = app.add_plugins(plugins))
        .map_err(|cause| say!("window-failed", cause = cause))?;
    app.insert_resource(ClearColor(palette::INK)).add_systems(PreUpdate, scale_interface);
    app.world_mut().spawn((Camera2d, Msaa::Off));
    Ok(app)
}

/// Bevy panics if there is no display or no GPU, which is no fault of the game's.
fn without_panicking(start: impl FnOnce()) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(start));
    panic::set_hook(usual_hook);
    result.map_err(|cause| match cause.downcast::<String>() {
        Ok(message) => *message,
        Err(cause) => cause.downcast_ref::<&str>().copied().unwrap_or_default().to_owned(),
    })
}

fn scale_interface(window: Single<&Window>, mut scale: ResMut<UiScale>) {
    let fit = (window.size() / LAYOUT.as_vec2()).min_element().max(0.25);
    if scale.0 != fit {
        scale.0 = fit;
    }
}
