//! Which key and which gamepad button stands for each control. The player may change both.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Control, Remapping, TextField};
use crate::text::say;

/// How far a stick must lean to count as a press.
pub(super) const LEAN: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keys>().init_resource::<PadButtons>().init_resource::<EditorKeys>();
    app.add_systems(Last, bind);
    app.world_mut().spawn((Name::new("Controls"), without_keys(&Remapping::default())));
}

pub struct Binding {
    pub control: Control,
    /// Its name in the settings file.
    id: &'static str,
    usual_key: KeyCode,
    /// A control with none is reached through its button on the screen.
    pub button: Option<GamepadButton>,
}

/// Controls that share a gamepad button are never on offer together, but for Back and Decline: B
/// returns to the board from a button in focus, and on the board it declines.
pub const BINDINGS: [Binding; 43] = {
    use Control::*;
    use GamepadButton as Pad;
    use KeyCode as Key;
    const fn bind(control: Control, id: &'static str, key: Key, button: Option<Pad>) -> Binding {
        Binding { control, id, usual_key: key, button }
    }
    [
        bind(Up, "up", Key::ArrowUp, Some(Pad::DPadUp)),
        bind(Down, "down", Key::ArrowDown, Some(Pad::DPadDown)),
        bind(Left, "left", Key::ArrowLeft, Some(Pad::DPadLeft)),
        bind(Right, "right", Key::ArrowRight, Some(Pad::DPadRight)),
        bind(Confirm, "confirm", Key::Enter, Some(Pad::South)),
        bind(Back, "back", Key::Escape, Some(Pad::East)),
        bind(Panels, "panels", Key::KeyC, Some(Pad::North)),
        bind(NextUnit, "next_unit", Key::Tab, Some(Pad::RightTrigger2)),
        bind(End, "end", Key::Space, Some(Pad::West)),
        bind(Decline, "decline", Key::KeyX, Some(Pad::East)),
        bind(Waypoint, "waypoint", Key::KeyV, None),
        bind(Undo, "undo", Key::KeyZ, Some(Pad::LeftTrigger2)),
        bind(Redo, "redo", Key::KeyY, None),
        bind(Hurry, "hurry", Key::KeyF, Some(Pad::RightTrigger2)),
        bind(MoveSlot(0), "move", Key::KeyQ, None),
        bind(MoveSlot(1), "withdraw", Key::KeyW, None),
        bind(MoveSlot(2), "low", Key::KeyE, None),
        bind(MoveSlot(3), "more", Key::KeyR, None),
        bind(ActionSlot(1), "shoot", Key::Digit1, None),
        bind(ActionSlot(2), "melee", Key::Digit2, None),
        bind(ActionSlot(3), "reload", Key::Digit3, None),
        bind(ActionSlot(4), "sprint", Key::Digit4, None),
        bind(ActionSlot(5), "manoeuvre", Key::Digit5, None),
        bind(ActionSlot(6), "ready", Key::Digit6, None),
        bind(ActionSlot(7), "help", Key::Digit7, None),
        bind(ActionSlot(8), "use", Key::Digit8, None),
        bind(ActionSlot(9), "ploy", Key::Digit9, None),
        bind(PreviousTool, "previous_tool", Key::BracketLeft, Some(Pad::LeftTrigger)),
        bind(NextTool, "next_tool", Key::BracketRight, Some(Pad::RightTrigger)),
        bind(Danger, "danger", Key::KeyD, Some(Pad::Select)),
        bind(Hint, "hint", Key::KeyH, Some(Pad::LeftThumb)),
        bind(Briefing, "briefing", Key::KeyB, None),
        bind(Rulebook, "rulebook", Key::F1, None),
        bind(Menu, "menu", Key::KeyM, Some(Pad::Start)),
        bind(Save, "save", Key::F5, None),
        bind(FullScreen, "full_screen", Key::F11, None),
        bind(ZoomIn, "zoom_in", Key::Equal, None),
        bind(ZoomOut, "zoom_out", Key::Minus, None),
        bind(Fit, "fit", Key::Home, Some(Pad::RightThumb)),
        bind(ScrollUp, "scroll_up", Key::PageUp, None),
        bind(ScrollDown, "scroll_down", Key::PageDown, None),
        bind(StepBack, "step_back", Key::Comma, Some(Pad::LeftTrigger)),
        bind(StepOn, "step_on", Key::Period, Some(Pad::RightTrigger)),
    ]
};

/// A key for each of [`BINDINGS`], and no key twice. The file lists only those that were changed.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Changes", into = "Changes")]
pub struct Keys(Vec<KeyCode>);

type Changes = BTreeMap<String, KeyCode>;

impl Default for Keys {
    fn default() -> Self {
        Self(BINDINGS.iter().map(|binding| binding.usual_key).collect())
    }
}

impl Keys {
    pub fn of(&self, control: Control) -> Option<KeyCode> {
        self.all().find(|&(bound, _)| bound == control).map(|(_, key)| key)
    }

    /// A control that had `key` takes the one that is given up, so none is ever left without.
    pub fn rebind(&mut self, control: Control, key: KeyCode) {
        let Some(old) = self.of(control) else { return };
        for bound in &mut self.0 {
            if *bound == old {
                *bound = key;
            } else if *bound == key {
                *bound = old;
            }
        }
    }

    fn all(&self) -> impl Iterator<Item = (Control, KeyCode)> {
        BINDINGS.iter().map(|binding| binding.control).zip(self.0.iter().copied())
    }
}

impl From<Keys> for Changes {
    fn from(keys: Keys) -> Self {
        let changed = BINDINGS.iter().zip(keys.0).filter(|(usual, key)| usual.usual_key != *key);
        changed.map(|(binding, key)| (binding.id.to_owned(), key)).collect()
    }
}

impl TryFrom<Changes> for Keys {
    type Error = String;

    fn try_from(changes: Changes) -> Result<Self, String> {
        let (mut keys, mut taken) = (Self::default(), Vec::new());
        for (id, key) in changes {
            let binding = BINDINGS.iter().find(|binding| binding.id == id);
            let binding = binding.ok_or_else(|| say!("settings-no-control", id = id))?;
            if taken.contains(&key) {
                return Err(say!("settings-key-twice", key = super::key_name(key)));
            }
            taken.push(key);
            keys.rebind(binding.control, key);
        }
        Ok(keys)
    }
}

/// The gamepad's buttons. Controls that share a button move with it.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct PadButtons(pub Remapping<GamepadButton>);

/// The D-pad always steers, and a button with no name could not be shown.
pub fn can_be_remapped(button: GamepadButton) -> bool {
    use GamepadButton::*;
    !matches!(button, DPadUp | DPadDown | DPadLeft | DPadRight | C | Z | Mode | Other(_))
}

/// The editor's keys, but for those that go with Ctrl.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct EditorKeys(pub Remapping<KeyCode>);

/// The name and the usual key of each of those, if the editor's plugin has been added.
#[derive(Resource)]
pub struct EditorBindings(pub Vec<(String, KeyCode)>);

pub fn is_free_at_a_workbench(key: KeyCode) -> bool {
    in_force(&Keys::default(), Mode::AtAWorkbench).iter().all(|&(_, taken)| taken != key)
}

/// The next key that is pressed is for changing a control, and does nothing else.
#[derive(Component)]
pub struct Rebinding;

fn without_keys(buttons: &Remapping<GamepadButton>) -> InputMap<Control> {
    use GamepadControlDirection as Stick;
    let sticks = [
        (Control::Up, Stick::LEFT_UP),
        (Control::Down, Stick::LEFT_DOWN),
        (Control::Left, Stick::LEFT_LEFT),
        (Control::Right, Stick::LEFT_RIGHT),
        (Control::ScrollUp, Stick::RIGHT_UP),
        (Control::ScrollDown, Stick::RIGHT_DOWN),
        (Control::ZoomIn, Stick::RIGHT_RIGHT),
        (Control::ZoomOut, Stick::RIGHT_LEFT),
    ];
    InputMap::new(
        BINDINGS.iter().filter_map(|binding| Some((binding.control, buttons.of(binding.button?)))),
    )
    .with_multiple(sticks.map(|(control, way)| (control, way.threshold(LEAN))))
    .with(Control::Select, MouseButton::Left)
    .with_one_to_many(Control::Grab, [MouseButton::Right, MouseButton::Middle])
}

/// The keypad's key that does the same as `key`.
fn twin(key: KeyCode) -> Option<KeyCode> {
    use KeyCode::*;
    let main = [
        Enter, Equal, Minus, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ];
    let keypad = [NumpadEnter, NumpadAdd, NumpadSubtract]
        .into_iter()
        .chain([Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]);
    main.into_iter().zip(keypad).find(|&(main, _)| main == key).map(|(_, twin)| twin)
}

/// While one is on the screen, most keys are for its own commands.
#[derive(Component)]
pub struct Workbench;

/// What the keys are for just now.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Mode {
    #[default]
    Playing,
    Typing,
    AtAWorkbench,
}

/// Says which keys are in force.
#[derive(SystemParam)]
pub struct Keyboard<'w, 's> {
    keys: Res<'w, Keys>,
    fields: Query<'w, 's, (), With<TextField>>,
    benches: Query<'w, 's, (), With<Workbench>>,
}

impl Keyboard<'_, '_> {
    pub(super) fn mode(&self) -> Mode {
        if !self.fields.is_empty() {
            Mode::Typing
        } else if !self.benches.is_empty() {
            Mode::AtAWorkbench
        } else {
            Mode::Playing
        }
    }

    pub(super) fn have_changed(&self) -> bool {
        self.keys.is_changed()
    }

    /// Whether the player has given this key to something in a battle.
    pub fn has_taken(&self, key: KeyCode) -> bool {
        self.keys.0.contains(&key)
    }

    pub(super) fn in_force(&self) -> Vec<(Control, KeyCode)> {
        in_force(&self.keys, self.mode())
    }
}

/// Beside a text field, the keys are the usual ones that type nothing. A workbench adds the camera's.
fn in_force(keys: &Keys, mode: Mode) -> Vec<(Control, KeyCode)> {
    use Control::*;
    let types_nothing = |(control, _): &(Control, KeyCode)| {
        matches!(control, Up | Down | Left | Right | Confirm | Back | ScrollUp | ScrollDown)
    };
    let is_spare = |binding: &(Control, KeyCode)| {
        types_nothing(binding) || matches!(binding.0, ZoomIn | ZoomOut | Fit | FullScreen)
    };
    let own: Vec<_> = match mode {
        Mode::Typing => Keys::default().all().filter(types_nothing).collect(),
        Mode::AtAWorkbench => {
            Keys::default().all().filter(is_spare).chain([(Panels, KeyCode::Tab)]).collect()
        }
        Mode::Playing => keys.all().collect(),
    };
    let twins = own.iter().filter_map(|&(control, key)| Some((control, twin(key)?)));
    let twins = twins.filter(|&(_, twin)| own.iter().all(|&(_, key)| key != twin));
    own.iter().copied().chain(twins).collect()
}

fn bind(
    keys: Keyboard,
    (keyboard, gamepads): (Res<ButtonInput<KeyCode>>, Query<&Gamepad>),
    (buttons, mut bound_buttons): (Res<PadButtons>, Local<Remapping<GamepadButton>>),
    rebinding: Query<(), With<Rebinding>>,
    mut map: Single<&mut InputMap<Control>>,
    mut bound: Local<Vec<(Control, KeyCode)>>,
) {
    let mut wanted = keys.in_force();
    // A key that is already down must not become a press of whatever it is newly bound to.
    wanted.retain(|binding| {
        rebinding.is_empty() && (!keyboard.pressed(binding.1) || bound.contains(binding))
    });
    let is_at_rest = gamepads.iter().all(|gamepad| gamepad.get_pressed().next().is_none());
    let has_new_buttons = is_at_rest && *bound_buttons != buttons.0;
    if has_new_buttons {
        bound_buttons.clone_from(&buttons.0);
    }
    if *bound != wanted || has_new_buttons {
        let gamepad = map.gamepad();
        **map = without_keys(&bound_buttons).with_multiple(wanted.iter().copied());
        gamepad.into_iter().for_each(|gamepad| _ = map.set_gamepad(gamepad));
        *bound = wanted;
    }
}
