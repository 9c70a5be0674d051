//! The way in for a browser. The page and each of its workers start the same program.

use bevy::prelude::*;

use crate::{
    editor::{EditorPlugin, balance::Batch},
    game::{self, GamePlugin, default_plugins},
    platform::browser::{jobs, page},
    record::cause_of,
};

/// Runs the game on the page's canvas, or in a worker, waits for jobs.
pub fn main() {
    if page::is_worker() {
        report_panics();
        return jobs::serve([game::browser::job_kinds(), vec![jobs::kind::<Batch>()]].concat());
    }
    let mut app = App::new();
    // Bevy sets a hook of its own.
    app.add_plugins(default_plugins());
    report_panics();
    app.add_plugins((GamePlugin::default(), EditorPlugin, game::browser::plugin)).run();
}

/// A panic cannot be caught here. The last decision is already stored, so the page offers to reload.
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        page::show_crash(&format!("{} ({place})", cause_of(panic.payload())));
    }));
}
