//! Section 6: leaving a threatened space, or setting off a Ready, lets an enemy React.

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::{Rules, RunRules};
use crate::rules::Task;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RunRules, offer_reaction);
}

/// Finds the next enemy who may take the opening, and waits for its player to React or decline.
fn offer_reaction(mut rules: Rules) -> Result {
    let Some((_, Task::Poll(opening, from))) = rules.next_task() else { return Ok(()) };
    rules.do_task(|referee| referee.poll(opening, from))
}
