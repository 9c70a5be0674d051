//! Keeping the battle when a system panics, and saying so in the window. A worker thread's panic is
//! raised again in the system that waits for it, so it comes here too.

use std::{
    any::Any,
    io::{self, Write},
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    time::Duration,
};

use bevy::{
    app::Main,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    window::WindowCloseRequested,
};

use super::{BattleSetup, autosave::Saves};
use crate::{
    ecs::{CrashContext, CurrentRecord},
    record::{Crash, cause_of},
    text::say,
    ui::{Face, column, pacing::waking_after, palette, text},
};

/// How often the message is drawn, and input is looked for.
const POLL: Duration = Duration::from_millis(200);

/// Runs in place of [`Main`], since the world is gone once a panic has left the event loop.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct GuardedMain;

pub(super) fn plugin(app: &mut App) {
    let mut frame = Schedule::new(GuardedMain);
    frame.set_executor(SingleThreadedExecutor::new());
    frame.add_systems(run_frame);
    app.add_schedule(frame);
    app.main_mut().update_schedule = Some(GuardedMain.intern());
}

/// The panic goes on its way once the player has read of it.
fn run_frame(world: &mut World, mut crash: Local<Option<Box<dyn Any + Send>>>) {
    if crash.is_some() {
        let is_dismissed = show_the_message(world);
        return crash.take_if(|_| is_dismissed).map_or((), |cause| resume_unwind(cause));
    }
    let Err(cause) = catch_unwind(AssertUnwindSafe(|| world.run_schedule(Main))) else { return };
    let kept = keep(world, &*cause);
    if let Some(kept) = &kept {
        let _ = writeln!(io::stderr(), "{kept}");
    }
    // The schedule that panicked is lost, and nothing can be shown without these.
    let schedules = world.resource::<Schedules>();
    if !(schedules.contains(First)
        && schedules.contains(PreUpdate)
        && schedules.contains(PostUpdate))
    {
        resume_unwind(cause);
    }

    world.insert_resource(waking_after(POLL));
    world.spawn(message(cause_of(&*cause), kept.unwrap_or_default()));
    *crash = Some(cause);
}

/// `None` if no battle is on.
fn keep(world: &World, cause: &(dyn Any + Send)) -> Option<String> {
    let record = world.get_resource::<CurrentRecord>()?;
    let crash = Crash {
        cause,
        record,
        players: world.get_resource::<BattleSetup>()?.bots,
        crash_context: world.get_resource::<CrashContext>()?.as_a_line(record.level()),
    };
    Some(crash.keep(world.get_resource::<Saves>()?.0.as_ref()))
}

fn message(cause: &str, kept: String) -> impl Bundle {
    let screen = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        padding: UiRect::horizontal(percent(15)),
        justify_content: JustifyContent::Center,
        ..column(16)
    };
    let lines = children![
        text(say!("window-crash-heading"), Face::Serif, 40.0, palette::PAPER),
        text(cause, Face::Plain, 16.0, palette::RED_LIGHT),
        text(kept, Face::Plain, 16.0, palette::PAPER),
        text(say!("window-crash-leave"), Face::Strong, 16.0, palette::BRASS),
    ];
    (screen, BackgroundColor(palette::INK), GlobalZIndex(i32::MAX), lines)
}

/// Only input and drawing go on, as the game's own systems are in `Update` and `Last`. Returns
/// whether the player has dismissed the message.
fn show_the_message(world: &mut World) -> bool {
    world.run_schedule(First);
    world.run_schedule(PreUpdate);
    world.run_schedule(PostUpdate);
    let mut gamepads = world.query::<&Gamepad>();
    world.resource::<ButtonInput<KeyCode>>().just_pressed(KeyCode::Escape)
        || gamepads.iter(world).any(|gamepad| gamepad.just_pressed(GamepadButton::Start))
        || !world.resource::<Messages<WindowCloseRequested>>().is_empty()
}
