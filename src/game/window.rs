//! Opening the window, and fitting it and the interface to the screen.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::PluginGroupBuilder,
    ecs::system::NonSendMarker,
    log::LogPlugin,
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        mesh::allocator::MeshAllocatorSettings,
        settings::{MemoryHints, WgpuSettings},
    },
    window::{Monitor, OnMonitor, PrimaryMonitor, WindowCreated, WindowMode, WindowResolution},
    winit::WINIT_WINDOWS,
};

use super::settings::Settings;
use crate::{
    art::Piece,
    platform::IS_BROWSER,
    record::cause_of,
    text::say,
    ui::{
        input::{Control, Controls},
        palette,
    },
};

/// The size that the interface is designed for, the least in which it is whole, and the least that
/// it can be laid out in.
const LAYOUT: UVec2 = UVec2::new(1600, 900);
const SNUG: UVec2 = UVec2::new(1280, 720);
const TIGHTEST: UVec2 = UVec2::new(960, 540);

/// What a desktop's panels and the window's own title bar may take of the screen.
const TRIMMINGS: Vec2 = Vec2::new(100.0, 120.0);
/// Bytes. A block goes back only once it is empty, and every zoom replaces the textures.
const GPU_BLOCK: u64 = 4 << 20;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::INK))
        .add_observer(outlive_the_monitor)
        .add_systems(
            PreUpdate,
            (scale_interface, (fit_the_screen, set_icon).run_if(|| !IS_BROWSER)),
        )
        .add_systems(
            Update,
            (toggle_full_screen, fill_the_screen.run_if(resource_changed::<Settings>)).chain(),
        );
    app.world_mut().spawn((Camera2d, Msaa::Off));
}

/// Bevy's [`DefaultPlugins`], set up as the game needs them. The window does not close by itself, so
/// that the game can first ask about unsaved work.
pub fn default_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: "Ramrod".to_owned(),
        // The desktop finds the icon by this, in `ramrod.desktop`.
        name: Some("ramrod".to_owned()),
        resolution: WindowResolution::new(LAYOUT.x, LAYOUT.y),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    };
    let memory_hints =
        MemoryHints::Manual { suballocated_device_memory_block_size: GPU_BLOCK..GPU_BLOCK };
    let frugal = WgpuSettings { memory_hints, ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(RenderPlugin { render_creation: frugal.into(), ..default() })
        .set(LogPlugin { level: bevy::log::Level::WARN, ..default() })
        .add(without_mesh_slabs);
    // Work is saved as it is done, so a signal can end the process at once.
    #[cfg(not(target_family = "wasm"))]
    let plugins = plugins.disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    plugins
}

/// The only mesh is a quad that Bevy makes for itself, and two slabs to pack it in would take 10 MB.
fn without_mesh_slabs(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.world_mut().resource_mut::<MeshAllocatorSettings>().large_threshold = 0;
    }
}

/// An app with Bevy's own plugins, or what this machine lacks to run them.
pub(super) fn open() -> Result<App, String> {
    let mut app = App::new();
    without_panicking(|| _ = app.add_plugins(default_plugins()))
        .map_err(|cause| what_is_missing(&cause))?;
    Ok(app)
}

fn what_is_missing(cause: &str) -> String {
    let lack = if cause.contains("GPU") {
        say!("window-no-gpu")
    } else if cause.contains("event loop") {
        say!("window-no-display")
    } else {
        say!("window-failed", cause = cause)
    };
    format!("{lack}\n{}", say!("window-not-needed"))
}

/// Bevy panics if there is no display or no GPU, which is no fault of the game's.
fn without_panicking(start: impl FnOnce()) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(start));
    panic::set_hook(usual_hook);
    result.map_err(|cause| cause_of(&*cause).to_owned())
}

/// Wayland and macOS take the icon from the desktop's own files instead.
fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        let picture = Piece::AppIcon.paint(64);
        let icon = winit::window::Icon::from_rgba(picture.rgba, picture.width, picture.height);
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon.ok());
            }
        });
    }
}

/// Bevy despawns a monitor's windows with it, as when a laptop's lid is shut.
fn outlive_the_monitor(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).remove::<OnMonitor>();
}

/// The window opens before the size of the screen is known. Wayland names no primary monitor, so
/// there it is fitted to the smallest.
fn fit_the_screen(
    monitors: Populated<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window>,
    mut is_done: Local<bool>,
) {
    if std::mem::replace(&mut *is_done, true) {
        return;
    }
    let size = |monitor: &Monitor| monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let chosen = monitors.iter().min_by_key(|&(it, is_primary)| (!is_primary, size(it).y as u32));
    let screen = chosen.map_or(Vec2::MAX, |(monitor, _)| size(monitor));
    if (window.size() + TRIMMINGS).cmpgt(screen).any() {
        let fitted = window.size().min(screen);
        window.resolution.set(fitted.x, fitted.y);
        // Only the desktop knows where its panels are.
        window.set_maximized(true);
    }
}

/// The largest scale at which nothing is clipped.
pub(super) fn largest_scale(window: &Window) -> f32 {
    scale_for(window, TIGHTEST)
}

fn scale_for(window: &Window, layout: UVec2) -> f32 {
    (window.size() / layout.as_vec2()).min_element().max(0.1)
}

fn scale_interface(window: Single<&Window>, settings: Res<Settings>, mut scale: ResMut<UiScale>) {
    let fitted = scale_for(&window, LAYOUT).max(scale_for(&window, SNUG).min(1.0));
    let wanted = settings.scale.map_or(fitted, |scale| scale.factor()).min(largest_scale(&window));
    if scale.0 != wanted {
        scale.0 = wanted;
    }
}

fn toggle_full_screen(controls: Controls, mut settings: ResMut<Settings>) {
    if controls.just_pressed(&Control::FullScreen) {
        settings.full_screen = !settings.full_screen;
    }
}

fn fill_the_screen(settings: Res<Settings>, mut window: Single<&mut Window>) {
    window.mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
}
