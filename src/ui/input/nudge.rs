//! Steps of the arrow keys, the D-pad or the stick, which repeat while they are held.

use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;

use super::{Control, Controls};
use crate::ui::pacing::Awake;

/// Seconds before the first repeat, and between the rest.
const DELAY: f32 = 0.35;
const REPEAT: f32 = 0.09;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Nudge>().add_systems(PreUpdate, nudge.after(InputManagerSystem::Update));
}

/// One step. As on the screen, y runs down.
#[derive(Message, Clone, Copy)]
pub struct Nudge(pub IVec2);

fn nudge(
    controls: Controls,
    time: Res<Time>,
    mut until_repeat: Local<f32>,
    mut nudges: MessageWriter<Nudge>,
    mut awake: ResMut<Awake>,
) {
    let ways = [
        (Control::Up, IVec2::NEG_Y),
        (Control::Down, IVec2::Y),
        (Control::Left, IVec2::NEG_X),
        (Control::Right, IVec2::X),
    ];
    let sum = |is_down: &dyn Fn(&Control) -> bool| {
        ways.iter().filter(|(control, _)| is_down(control)).map(|&(_, way)| way).sum::<IVec2>()
    };
    let fresh = sum(&|control| controls.just_pressed(control));
    let held = sum(&|control| controls.pressed(control));
    *until_repeat -= time.delta_secs();
    if fresh != IVec2::ZERO {
        nudges.write(Nudge(fresh));
        *until_repeat = DELAY;
    } else if held != IVec2::ZERO && *until_repeat <= 0.0 {
        nudges.write(Nudge(held));
        *until_repeat = REPEAT;
    }
    if held != IVec2::ZERO {
        awake.stay();
    }
}
