//! Keeping the battle when a system panics. A worker thread's panic is raised again in the system
//! that waits for it, so it comes here too.

use std::{
    any::Any,
    io::{self, Write},
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
};

use bevy::{
    app::Main,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{BattleSetup, autosave::Saves};
use crate::{
    ecs::{CrashContext, CurrentRecord},
    record::Crash,
};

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

fn run_frame(world: &mut World) {
    let Err(cause) = catch_unwind(AssertUnwindSafe(|| world.run_schedule(Main))) else { return };
    if let Some(told) = keep(world, &*cause) {
        let _ = writeln!(io::stderr(), "{told}");
    }
    resume_unwind(cause);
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
