//! What to press, in the words of the device in use.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiSystems};

use super::{
    BINDINGS, Control, Device, PadButtons, Remapping,
    bindings::{Keyboard, Mode},
    keystrokes::SIGNS,
};
use crate::text::say;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, print.before(UiSystems::Prepare));
}

/// Keeps a text saying what presses this control. With nothing to say, it takes no room.
#[derive(Component)]
pub struct KeyCap(pub Control);

#[derive(SystemParam)]
pub struct Caps<'w, 's> {
    device: Res<'w, Device>,
    keys: Keyboard<'w, 's>,
    buttons: Res<'w, PadButtons>,
}

impl Caps<'_, '_> {
    pub fn of(&self, control: Control) -> Option<String> {
        if *self.device == Device::Gamepad {
            return button_name(control, &self.buttons);
        }
        let keys = self.keys.in_force();
        keys.into_iter().find(|&(bound, _)| bound == control).map(|(_, key)| key_name(key))
    }
}

fn print(
    caps: Caps,
    mut last_mode: Local<Mode>,
    mut labels: Query<(Ref<KeyCap>, &mut Text, &mut Node)>,
) {
    let is_stale = std::mem::replace(&mut *last_mode, caps.keys.mode()) != caps.keys.mode()
        || caps.device.is_changed()
        || caps.buttons.is_changed()
        || caps.keys.have_changed();
    for (cap, mut text, mut node) in
        labels.iter_mut().filter(|(cap, ..)| is_stale || cap.is_changed())
    {
        let words = caps.of(cap.0);
        node.display = if words.is_some() { Display::Flex } else { Display::None };
        text.0 = words.unwrap_or_default();
    }
}

pub fn key_name(key: KeyCode) -> String {
    use KeyCode::*;
    let sign = match key {
        ArrowUp => "↑",
        ArrowDown => "↓",
        ArrowLeft => "←",
        ArrowRight => "→",
        _ if let Some((sign, _)) = SIGNS.iter().find(|(_, known)| *known == key) => sign,
        _ => {
            let code = format!("{key:?}").replace("Key", "").replace("Digit", "");
            return match code.strip_prefix("Numpad") {
                Some(code) => say!("key-keypad", key = say!("key-name", code = code)),
                None => say!("key-name", code = code),
            };
        }
    };
    sign.to_owned()
}

/// What presses `control` on a gamepad.
pub fn button_name(control: Control, buttons: &Remapping<GamepadButton>) -> Option<String> {
    use GamepadButton::*;
    let binding = BINDINGS.iter().find(|binding| binding.control == control)?;
    Some(match (binding.button.map(|usual| buttons.of(usual)), control) {
        (Some(South), _) => say!("pad-south"),
        (Some(East), _) => say!("pad-east"),
        (Some(West), _) => say!("pad-west"),
        (Some(North), _) => say!("pad-north"),
        (Some(LeftTrigger), _) => say!("pad-left-bumper"),
        (Some(RightTrigger), _) => say!("pad-right-bumper"),
        (Some(LeftTrigger2), _) => say!("pad-left-trigger"),
        (Some(RightTrigger2), _) => say!("pad-right-trigger"),
        (Some(LeftThumb), _) => say!("pad-left-thumb"),
        (Some(RightThumb), _) => say!("pad-right-thumb"),
        (Some(Select), _) => say!("pad-select"),
        (Some(Start), _) => say!("pad-start"),
        (Some(_), _) => key_name(super::Keys::default().of(control)?),
        (None, Control::ScrollUp) => say!("pad-right-stick", way = "↑"),
        (None, Control::ScrollDown) => say!("pad-right-stick", way = "↓"),
        (None, Control::ZoomIn) => say!("pad-right-stick", way = "→"),
        (None, Control::ZoomOut) => say!("pad-right-stick", way = "←"),
        (None, _) => return None,
    })
}

/// What a control does.
pub fn control_name(control: Control) -> String {
    use Control::*;
    match control {
        Up => say!("control-up"),
        Down => say!("control-down"),
        Left => say!("control-left"),
        Right => say!("control-right"),
        Select | Confirm => say!("control-confirm"),
        Grab | Back => say!("control-back"),
        Panels => say!("control-panels"),
        Decline => say!("card-decline"),
        End => say!("bar-end"),
        NextUnit => say!("control-next-unit"),
        NextTool => say!("control-next-tool"),
        PreviousTool => say!("control-previous-tool"),
        Waypoint => say!("card-waypoint"),
        Hurry => say!("card-skip"),
        Undo => say!("bar-undo"),
        Redo => say!("bar-redo"),
        Save => say!("menu-save"),
        Briefing => say!("briefing-heading"),
        Hint => say!("advice-button"),
        Danger => say!("bar-danger"),
        Rulebook => say!("page-rulebook"),
        Menu => say!("bar-menu"),
        FullScreen => say!("settings-full-screen"),
        StepBack => say!("replay-back"),
        StepOn => say!("replay-on"),
        MoveSlot(0) => say!("tool-move"),
        MoveSlot(1) => say!("tool-withdraw"),
        MoveSlot(2) => say!("tool-low"),
        MoveSlot(_) => say!("tool-more"),
        ActionSlot(1) => say!("tool-shoot"),
        ActionSlot(2) => say!("tool-melee"),
        ActionSlot(3) => say!("tool-reload"),
        ActionSlot(4) => say!("tool-sprint"),
        ActionSlot(5) => say!("tool-manoeuvre"),
        ActionSlot(6) => say!("tool-ready"),
        ActionSlot(7) => say!("tool-help"),
        ActionSlot(8) => say!("tool-use"),
        ActionSlot(_) => say!("ploy-slot-key"),
        ScrollUp => say!("control-scroll-up"),
        ScrollDown => say!("control-scroll-down"),
        ZoomIn => say!("control-zoom-in"),
        ZoomOut => say!("control-zoom-out"),
        Fit => say!("control-fit"),
    }
}
