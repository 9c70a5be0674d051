//! Drawing only when something changes. A system that animates asks for the next frame.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{PipelineCache, PipelineDescriptor::RenderPipelineDescriptor},
    },
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

/// A change takes a few frames to pass through layout, picking and the renderer.
const FRAMES_TO_SETTLE: u8 = 4;

/// A gamepad does not wake the loop: one that is connected is polled, and a new one is looked for.
const POLL: Duration = Duration::from_millis(25);
const DOZE: Duration = Duration::from_secs(5);
const SLEEP: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    let compiling = Compiling::default();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(compiling.clone())
            .add_systems(Render, watch_shaders.in_set(RenderSystems::Cleanup));
    }
    app.insert_resource(compiling)
        .insert_resource(waking_after(DOZE))
        // The first frame after a sleep must not skip an animation.
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(100)))
        .insert_resource(Awake { frames: 2 * FRAMES_TO_SETTLE, longest_sleep: DOZE })
        .add_systems(Last, (poll_gamepads, redraw_while_awake).chain().in_set(FramePacer));
}

/// Decides when the next frame is drawn.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FramePacer;

#[derive(Resource)]
pub(crate) struct Awake {
    /// How many more to draw at once.
    frames: u8,
    longest_sleep: Duration,
}

impl Awake {
    pub fn stay(&mut self) {
        self.frames = self.frames.max(FRAMES_TO_SETTLE);
    }

    /// Asks for frames no further apart than this, for as long as it is asked each frame.
    pub fn every(&mut self, period: Duration) {
        self.longest_sleep = self.longest_sleep.min(period);
    }

    pub fn has_settled(&self) -> bool {
        self.frames == 0
    }
}

/// Lets another thread wake the game.
#[derive(SystemParam)]
pub(crate) struct Alarm<'w>(Option<Res<'w, EventLoopProxyWrapper>>);

impl Alarm<'_> {
    pub fn waker(&self) -> impl Fn() + Clone + Send + use<> {
        let proxy = self.0.as_ref().map(|proxy| (***proxy).clone());
        move || proxy.iter().for_each(|proxy| _ = proxy.send_event(WinitUserEvent::WakeUp))
    }
}

/// Whether the renderer is waiting for a shader, which will not wake the loop when it is ready.
#[derive(Resource, Clone, Default)]
pub(crate) struct Compiling(Arc<AtomicBool>);

fn watch_shaders(pipelines: Res<PipelineCache>, compiling: Res<Compiling>) {
    // Under WebGL, Bevy queues a compute pipeline that never gets its shader.
    let mut waiting = pipelines.waiting_pipelines().filter_map(|id| pipelines.pipelines().nth(id));
    let is_waiting = waiting.any(|it| matches!(it.descriptor, RenderPipelineDescriptor(_)));
    compiling.0.fetch_or(is_waiting, Ordering::Relaxed);
}

/// Whether the first screen has been drawn whole. It is laid out in one frame, and lettered in the next.
#[cfg(target_family = "wasm")]
pub(crate) fn has_drawn(
    frame: Res<bevy::diagnostic::FrameCount>,
    compiling: Res<Compiling>,
) -> bool {
    frame.0 >= 2 && !compiling.0.load(Ordering::Relaxed)
}

pub fn waking_after(wait: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(wait);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

fn poll_gamepads(window: Single<&Window>, gamepads: Query<&Gamepad>, mut awake: ResMut<Awake>) {
    if window.focused {
        awake.every(if gamepads.is_empty() { DOZE } else { POLL });
    }
}

fn redraw_while_awake(
    mut awake: ResMut<Awake>,
    compiling: Res<Compiling>,
    mut window_events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut pace: ResMut<WinitSettings>,
) {
    if window_events.read().count() > 0 || compiling.0.swap(false, Ordering::Relaxed) {
        awake.stay();
    }
    if let Some(left) = awake.frames.checked_sub(1) {
        awake.frames = left;
        redraw.write(RequestRedraw);
    }
    *pace = waking_after(std::mem::replace(&mut awake.longest_sleep, SLEEP));
}
