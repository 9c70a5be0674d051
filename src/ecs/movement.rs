//! Section 4: a path is walked one space at a time, so that a Reaction can stop it anywhere.

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::{Rules, RunRules};
use crate::rules::{Deed, Stakes, Task};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RunRules, (leave_space, take_step, resume_move, roll_to_climb_or_jump));
}

/// Gives the enemies who threaten the mover's space their opening, or else ends the Move.
fn leave_space(mut rules: Rules) -> Result {
    let Some((_, Task::Leave)) = rules.next_task() else { return Ok(()) };
    rules.do_task(|referee| referee.leave())
}

/// Changes the mover's space and Facing, on foot or mounted. A hard step calls for a riding roll.
fn take_step(mut rules: Rules) -> Result {
    let Some((_, Task::Step)) = rules.next_task() else { return Ok(()) };
    rules.do_task(|referee| referee.take_step())
}

/// Goes on with a Move that a Readied Sprint interrupted.
fn resume_move(mut rules: Rules) -> Result {
    let Some((_, Task::Resume(movement))) = rules.next_task() else { return Ok(()) };
    rules.do_task(|referee| referee.resume(movement))
}

fn roll_to_climb_or_jump(mut rules: Rules) -> Result {
    match rules.next_task() {
        Some((_, Task::Roll(stakes @ Stakes { deed: Deed::Leap { .. }, .. }))) => {
            rules.roll(stakes)
        }
        _ => Ok(()),
    }
}
