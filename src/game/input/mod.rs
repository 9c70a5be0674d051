//! Every key and mouse button, as `leafwing-input-manager` actions. Picking says only what is under
//! the pointer.

use std::hash::Hash;

use bevy::prelude::*;
use leafwing_input_manager::{
    buttonlike::ButtonValue, plugin::InputManagerSystem, prelude::*,
    user_input::updating::CentralInputStore,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<Control>::default()).add_systems(
        PreUpdate,
        (keep_quick_taps::<KeyCode>, keep_quick_taps::<MouseButton>)
            .after(InputManagerSystem::Unify)
            .before(InputManagerSystem::Update),
    );
    app.world_mut().spawn((Name::new("Controls"), bindings()));
}

#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Control {
    /// Press whatever is under the pointer.
    Select,
    /// Drag the board, or with no drag, step back.
    Grab,
    Confirm,
    Back,
    Decline,
    End,
    NextUnit,
    Waypoint,
    Hurry,
    Undo,
    Redo,
    Save,
    Briefing,
    Hint,
    StepBack,
    StepOn,
    /// One of the Move's buttons, from the left.
    MoveSlot(u8),
    /// One of the Action's buttons, or a digit of the seed.
    Digit(u8),
    Erase,
    ZoomIn,
    ZoomOut,
    Fit,
    #[actionlike(DualAxis)]
    Pan,
    #[actionlike(Axis)]
    Wheel,
}

/// What the player is pressing.
pub(super) type Controls<'w, 's> = Single<'w, 's, &'static ActionState<Control>>;

impl Control {
    /// The key to print on a button.
    pub fn key_cap(self) -> String {
        match self {
            Self::Confirm => "Enter".to_owned(),
            Self::Back => "Esc".to_owned(),
            Self::Decline => "X".to_owned(),
            Self::End => "Space".to_owned(),
            Self::Waypoint => "V".to_owned(),
            Self::StepBack => ",".to_owned(),
            Self::StepOn => ".".to_owned(),
            Self::MoveSlot(slot) => "QWER".chars().skip(slot.into()).take(1).collect(),
            Self::Digit(digit) => digit.to_string(),
            _ => String::new(),
        }
    }
}

fn bindings() -> InputMap<Control> {
    use KeyCode::*;
    let digits = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    let keypad =
        [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
    InputMap::new([
        (Control::Confirm, Enter),
        (Control::Confirm, NumpadEnter),
        (Control::Back, Escape),
        (Control::Decline, KeyX),
        (Control::End, Space),
        (Control::NextUnit, Tab),
        (Control::Waypoint, KeyV),
        (Control::Hurry, KeyF),
        (Control::Undo, KeyZ),
        (Control::Redo, KeyY),
        (Control::Save, F5),
        (Control::Briefing, KeyB),
        (Control::Hint, KeyH),
        (Control::StepBack, Comma),
        (Control::StepOn, Period),
        (Control::Erase, Backspace),
        (Control::ZoomIn, Equal),
        (Control::ZoomIn, NumpadAdd),
        (Control::ZoomOut, Minus),
        (Control::ZoomOut, NumpadSubtract),
        (Control::Fit, Home),
    ])
    .with_multiple((0..).map(Control::MoveSlot).zip([KeyQ, KeyW, KeyE, KeyR]))
    .with_multiple((0..10).map(Control::Digit).cycle().zip(digits.into_iter().chain(keypad)))
    .with(Control::Select, MouseButton::Left)
    .with_one_to_many(Control::Grab, [MouseButton::Right, MouseButton::Middle])
    .with_dual_axis(Control::Pan, VirtualDPad::arrow_keys())
    .with_axis(Control::Wheel, MouseScrollAxis::Y)
}

/// `leafwing` would lose a press and release that fall within one frame.
fn keep_quick_taps<B: Buttonlike + Copy + Eq + Hash>(
    buttons: Res<ButtonInput<B>>,
    mut store: ResMut<CentralInputStore>,
) {
    for &button in buttons.get_just_pressed() {
        store.update_buttonlike(button, ButtonValue::from_pressed(true));
    }
}
