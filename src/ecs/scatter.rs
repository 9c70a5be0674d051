//! Rule 7.5: a Scatter gun fired at Contact sweeps the three front spaces.

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::{Rules, RunRules};
use crate::rules::{Deed, Stakes, Task};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RunRules, roll_for_scatter);
}

/// One roll settles the blast for everyone in the three spaces. After a 7–9 that catches several,
/// the battle waits for the shooter to choose who takes the full blast.
fn roll_for_scatter(mut rules: Rules) -> Result {
    match rules.next_task() {
        Some((_, Task::Roll(stakes @ Stakes { deed: Deed::Scatter { .. }, .. }))) => {
            rules.roll(stakes)
        }
        _ => Ok(()),
    }
}
