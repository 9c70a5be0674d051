//! Rule 12.2: a level's triggers fire between tasks, so that none interrupts a rule half-way.

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::{Rules, RunRules};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RunRules, fire_triggers);
}

fn fire_triggers(mut rules: Rules) -> Result {
    if !rules.are_triggers_due() {
        return Ok(());
    }
    rules.change(|battle, _, reports| battle.referee(reports).fire_triggers())
}
