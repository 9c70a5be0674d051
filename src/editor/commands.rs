//! The editor's commands, and their keys. A button and a key send the same message.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use super::work::Work;
use crate::{
    game::{
        Stage,
        input::{Rebinding, TextField, key_name},
        screens::Screen,
        theme::{ButtonApp, Modal},
    },
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    let mut map = InputMap::new(PLAIN);
    for (command, key) in WITH_CONTROL {
        for modifier in [ModifierKey::Control, ModifierKey::Super] {
            map.insert(command, ButtonlikeChord::modified(modifier, key));
        }
    }
    app.add_plugins(InputManagerPlugin::<Command>::default())
        .add_buttons::<Command>()
        .add_systems(Update, listen.in_set(Stage::Listen).run_if(resource_exists::<Work>));
    app.world_mut().spawn((Name::new("Editor's keys"), map));
}

#[derive(Actionlike, Message, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Command {
    New,
    Open,
    Save,
    SaveAs,
    Leave,
    Undo,
    Redo,
    Playtest,
    /// One of the trays of tools, the shapes of stroke, or the lenses, from 0.
    Tray(u8),
    Shape(u8),
    Lens(u8),
    /// By eighths of a circle, clockwise.
    Turn(i8),
    /// One of the ways to flip, from 0.
    Flip(u8),
    Mirror(u8),
    SelectAll,
    Copy,
    Cut,
    Paste,
    Delete,
}

/// No key is in both lists, since letting go of Ctrl first would press the bare key.
const PLAIN: [(Command, KeyCode); 19] = {
    use {self::Command::*, KeyCode as Key};
    [
        (Tray(0), Key::Digit1),
        (Tray(1), Key::Digit2),
        (Tray(2), Key::Digit3),
        (Tray(3), Key::Digit4),
        (Tray(4), Key::Digit5),
        (Shape(0), Key::KeyB),
        (Shape(1), Key::KeyL),
        (Shape(2), Key::KeyR),
        (Shape(3), Key::KeyF),
        (Lens(0), Key::F2),
        (Lens(1), Key::F3),
        (Lens(2), Key::F4),
        (Turn(-1), Key::KeyQ),
        (Turn(1), Key::KeyE),
        (Flip(0), Key::KeyM),
        (Flip(1), Key::KeyU),
        (Delete, Key::Delete),
        (Delete, Key::Backspace),
        (Playtest, Key::KeyP),
    ]
};

const WITH_CONTROL: [(Command, KeyCode); 9] = {
    use {self::Command::*, KeyCode as Key};
    [
        (New, Key::KeyN),
        (Open, Key::KeyO),
        (Save, Key::KeyS),
        (Undo, Key::KeyZ),
        (Redo, Key::KeyY),
        (SelectAll, Key::KeyA),
        (Copy, Key::KeyC),
        (Cut, Key::KeyX),
        (Paste, Key::KeyV),
    ]
};

impl Command {
    pub fn plain_key(self) -> Option<KeyCode> {
        PLAIN.iter().find(|bound| bound.0 == self).map(|bound| bound.1)
    }

    pub fn key_name(self) -> Option<String> {
        let chord = WITH_CONTROL.iter().find(|bound| bound.0 == self);
        let chord = chord.map(|bound| say!("editor-with-control", key = key_name(bound.1)));
        chord.or(self.plain_key().map(key_name))
    }
}

fn listen(
    keys: Single<&ActionState<Command>>,
    screen: Res<State<Screen>>,
    (fields, rebinding): (Query<(), With<TextField>>, Query<(), With<Rebinding>>),
    veils: Query<(), With<Modal>>,
    mut commands: MessageWriter<Command>,
) {
    let is_typing = !fields.is_empty() || !rebinding.is_empty();
    let is_heard = |command: &Command| match **screen {
        Screen::Editor => veils.is_empty() && (!is_typing || *command == Command::Save),
        _ => !is_typing && *command == Command::Playtest,
    };
    commands.write_batch(keys.get_just_pressed().into_iter().filter(is_heard));
}
