//! The yardstick for the game's page: Bevy with the game's features, drawing nothing.

use bevy::{diagnostic::FrameCount, prelude::*};

fn main() {
    let window = Window { fit_canvas_to_parent: true, ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .add_systems(Update, announce.run_if(|frame: Res<FrameCount>| frame.0 == 2))
        .run();
}

/// The title becomes the canvas's `alt`, which the benchmark waits for.
fn announce(mut window: Single<&mut Window>) {
    window.title = "Drawn".to_owned();
}
