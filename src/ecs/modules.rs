//! The optional rule modules.

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::{Rules, RunRules};
use crate::rules::Task;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RunRules, follow_up_ploy);
}

/// Does the part of a ploy that had to wait, such as the blow at the end of a Charge.
fn follow_up_ploy(mut rules: Rules) -> Result {
    let Some((_, Task::FollowUp(follow_up))) = rules.next_task() else { return Ok(()) };
    rules.do_task(|referee| referee.follow_up(follow_up))
}
