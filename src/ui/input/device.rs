//! Which device the player is using.

use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;

use super::{Control, Controls};
use crate::ui::pacing::Awake;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Device>().add_systems(PreUpdate, notice.after(InputManagerSystem::Update));
}

/// What does the pointing. A hand on the keys does not take that from the mouse until it steers.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    #[default]
    Mouse,
    Keyboard,
    Gamepad,
}

fn notice(
    controls: Controls,
    (keys, clicks): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>),
    mut pointer: MessageReader<CursorMoved>,
    mut device: ResMut<Device>,
    mut awake: ResMut<Awake>,
) {
    use Control::*;
    let pressed = controls.get_just_pressed();
    let has_moved = pointer.read().filter_map(|moved| moved.delta).any(|by| by != Vec2::ZERO);
    let steers = pressed.iter().any(|control| matches!(control, Up | Down | Left | Right | Panels));
    let now = if has_moved || clicks.get_just_pressed().len() > 0 {
        Device::Mouse
    } else if keys.get_just_pressed().len() > 0 {
        if steers || *device == Device::Gamepad { Device::Keyboard } else { *device }
    } else if !pressed.is_empty() {
        // A gamepad sends the window no event.
        awake.stay();
        Device::Gamepad
    } else {
        *device
    };
    device.set_if_neq(now);
}
