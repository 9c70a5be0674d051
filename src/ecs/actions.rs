//! Sections 2, 7 and 8: attacks, manoeuvres and the other Actions that one roll settles.

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::{Rules, RunRules};
use crate::rules::{Deed, Task};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RunRules, (set_stakes, roll_for_action));
}

/// The stakes are set only now, since a Reaction may have changed them or foiled the Action.
fn set_stakes(mut rules: Rules) -> Result {
    let Some((unit, Task::Proceed(attempt))) = rules.next_task() else { return Ok(()) };
    rules.do_task(|referee| referee.proceed(unit, attempt))
}

fn roll_for_action(mut rules: Rules) -> Result {
    let Some((_, Task::Roll(stakes))) = rules.next_task() else { return Ok(()) };
    match stakes.deed {
        // Each of these has a system of its own.
        Deed::Leap { .. } | Deed::Riding | Deed::Scatter { .. } => Ok(()),
        _ => rules.roll(stakes),
    }
}
