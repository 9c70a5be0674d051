//! Every key, mouse button and gamepad button, as `leafwing-input-manager` actions. Picking says only
//! what is under the pointer.

mod bindings;
mod caps;
mod device;
mod keystrokes;
mod nudge;
mod remapping;
mod touch;
mod typing;
mod wheel;

use std::hash::Hash;

use bevy::prelude::*;
use leafwing_input_manager::{
    buttonlike::ButtonValue,
    plugin::InputManagerSystem,
    prelude::*,
    user_input::{gamepad::SpecificGamepadButton, updating::CentralInputStore},
};

pub(crate) use bindings::{
    BINDINGS, Binding, EditorBindings, EditorKeys, Keyboard, Keys, PadButtons, Rebinding,
    Workbench, can_be_remapped, is_free_at_a_workbench,
};
pub(crate) use caps::{Caps, KeyCap, button_name, control_name, key_name};
pub(crate) use device::Device;
pub(crate) use keystrokes::Chord;
pub(crate) use nudge::Nudge;
pub(crate) use remapping::Remapping;
pub(crate) use touch::{Cursor, Swipe};
pub(crate) use typing::{TextField, Typed};
pub(crate) use wheel::{NOTCH, Wheel};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        InputManagerPlugin::<Control>::default(),
        bindings::plugin,
        caps::plugin,
        device::plugin,
        keystrokes::plugin,
        nudge::plugin,
        touch::plugin,
        typing::plugin,
    ))
    .add_systems(
        PreUpdate,
        (keep_quick_taps::<KeyCode>, keep_quick_taps::<MouseButton>, handle_every_gamepad)
            .after(InputManagerSystem::Unify)
            .before(InputManagerSystem::Update),
    );
}

#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    /// Press whatever is under the pointer.
    Select,
    /// Drag the board, or with no drag, step back.
    Grab,
    Up,
    Down,
    Left,
    Right,
    /// Press the button in focus, pick the cursor's space, or else confirm.
    Confirm,
    Back,
    /// Go from the board to the buttons round it, or back.
    Panels,
    Decline,
    End,
    NextUnit,
    NextTool,
    PreviousTool,
    Waypoint,
    Hurry,
    Undo,
    Redo,
    Save,
    Briefing,
    Hint,
    Danger,
    Rulebook,
    Menu,
    FullScreen,
    StepBack,
    StepOn,
    /// One of the Move's buttons, from 0 at the left.
    MoveSlot(u8),
    /// One of the Action's buttons, from 1.
    ActionSlot(u8),
    ScrollUp,
    ScrollDown,
    ZoomIn,
    ZoomOut,
    Fit,
}

/// What the player is pressing.
pub(crate) type Controls<'w, 's> = Single<'w, 's, &'static ActionState<Control>>;

/// `leafwing` would lose a press and release that fall within one frame.
fn keep_quick_taps<B: Buttonlike + Copy + Eq + Hash>(
    buttons: Res<ButtonInput<B>>,
    mut store: ResMut<CentralInputStore>,
) {
    for &button in buttons.get_just_pressed() {
        store.update_buttonlike(button, ButtonValue::from_pressed(true));
    }
}

/// `leafwing` reads one gamepad, so it is given whichever was last used, and that one's quick taps.
fn handle_every_gamepad(
    gamepads: Query<(Entity, &Gamepad)>,
    window: Single<&Window>,
    mut map: Single<&mut InputMap<Control>>,
    mut store: ResMut<CentralInputStore>,
) {
    // Unlike keys, a gamepad's presses reach every program.
    if !window.focused {
        map.set_gamepad(Entity::PLACEHOLDER);
        return;
    }
    for (entity, gamepad) in &gamepads {
        let leans =
            gamepad.left_stick().length().max(gamepad.right_stick().length()) > bindings::LEAN;
        if leans || gamepad.get_just_pressed().next().is_some() {
            map.set_gamepad(entity);
        }
        for &button in gamepad.get_just_pressed() {
            store.update_buttonlike(
                SpecificGamepadButton::new(entity, button),
                ButtonValue::from_pressed(true),
            );
        }
    }
}
