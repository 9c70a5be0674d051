//! Section 10: a rider moves by its mount's points, and must roll to stay in the saddle on bad ground,
//! near fire, or when it is hit. The steps themselves are [`super::movement`]'s.

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::{Rules, RunRules};
use crate::rules::{Deed, Stakes, Task};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RunRules, roll_to_stay_mounted);
}

fn roll_to_stay_mounted(mut rules: Rules) -> Result {
    let Some((_, Task::Roll(stakes @ Stakes { deed: Deed::Riding, .. }))) = rules.next_task()
    else {
        return Ok(());
    };
    rules.roll(stakes)
}
