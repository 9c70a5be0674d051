//! Section 3: initiative, and the sides' alternating Activations.

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;

use super::{CurrentRecord, EnforceStage, Rules, RunRules};
use crate::rules::Task;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        roll_initiative.run_if(is_a_new_battle).in_set(EnforceStage::Initiative),
    )
    .add_systems(RunRules, (finish_move_or_action, end_activation));
}

/// A record with decisions in it holds its own initiative.
fn is_a_new_battle(record: Option<Res<CurrentRecord>>) -> bool {
    record.is_some_and(|record| record.is_added() && record.len() == 0)
}

fn roll_initiative(mut rules: Rules) -> Result {
    rules.change(|battle, record, reports| record.open(battle, reports))
}

/// Once every Reaction to a Move or an Action is over, the Activation goes on only if the combatant
/// is still able and the battle is still undecided.
fn finish_move_or_action(mut rules: Rules) -> Result {
    let Some((unit, Task::Finish)) = rules.next_task() else { return Ok(()) };
    rules.do_task(|referee| referee.finish(unit))
}

/// Hands play to the other side, or ends the round when everyone has acted.
fn end_activation(mut rules: Rules) -> Result {
    let Some((unit, Task::End)) = rules.next_task() else { return Ok(()) };
    rules.do_task(|referee| referee.end_activation(unit))
}
