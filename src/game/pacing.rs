//! Drawing only when something changes. A system that animates asks for the next frame.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

/// A change takes a few frames to pass through layout, picking and the renderer.
const FRAMES_TO_SETTLE: u8 = 4;

pub(super) fn plugin(app: &mut App) {
    // Shaders finish compiling without waking the loop, so it never sleeps for long.
    let mode = UpdateMode::reactive_low_power(Duration::from_millis(500));
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        // The first frame after a sleep must not skip an animation.
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(100)))
        .insert_resource(Awake(60))
        .add_systems(Last, redraw_while_awake);
}

/// How many more frames to draw.
#[derive(Resource)]
pub(super) struct Awake(u8);

impl Awake {
    pub fn stay(&mut self) {
        self.0 = self.0.max(FRAMES_TO_SETTLE);
    }
}

fn redraw_while_awake(
    mut awake: ResMut<Awake>,
    mut window_events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if window_events.read().count() > 0 {
        awake.stay();
    }
    if let Some(left) = awake.0.checked_sub(1) {
        awake.0 = left;
        redraw.write(RequestRedraw);
    }
}
