//! The editor's commands, and their keys. A button and a key send the same message.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use super::open_level::OpenLevel;
use crate::{
    game::screens::Screen,
    text::say,
    ui::{
        ButtonApp, FrameSystems, Modal,
        input::{Chord, EditorBindings, EditorKeys, Rebinding, TextField, key_name},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<EditorCommand>::default())
        .add_buttons::<EditorCommand>()
        .insert_resource(bindings())
        .add_systems(Last, bind.run_if(resource_changed::<EditorKeys>))
        .add_systems(
            Update,
            listen.in_set(FrameSystems::Listen).run_if(resource_exists::<OpenLevel>),
        );
    app.world_mut().spawn((Name::new("Editor's keys"), InputMap::new(PLAIN)));
}

#[derive(Actionlike, Message, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum EditorCommand {
    New,
    Open,
    Save,
    SaveAs,
    Link,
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

const PLAIN: [(EditorCommand, KeyCode); 19] = {
    use self::EditorCommand::*;
    use KeyCode as Key;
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

const WITH_CONTROL: [(EditorCommand, KeyCode); 9] = {
    use self::EditorCommand::*;
    use KeyCode as Key;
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

impl EditorCommand {
    fn of(chord: &Chord) -> Option<Self> {
        let &(command, _) = WITH_CONTROL.iter().find(|bound| bound.1 == chord.key)?;
        match (command, chord.shift) {
            (Self::Undo, true) => Some(Self::Redo),
            (Self::Save, true) => Some(Self::SaveAs),
            (_, shift) => (!shift).then_some(command),
        }
    }
    pub fn plain_key(self, keys: &EditorKeys) -> Option<KeyCode> {
        PLAIN.iter().find(|bound| bound.0 == self).map(|bound| keys.of(bound.1))
    }

    pub fn key_name(self, keys: &EditorKeys) -> Option<String> {
        let chord = WITH_CONTROL.iter().find(|bound| bound.0 == self);
        let chord = chord.map(|bound| say!("editor-with-control", key = key_name(bound.1)));
        chord.or(self.plain_key(keys).map(key_name))
    }

    /// What the page of controls calls it.
    fn name(self) -> String {
        match self {
            Self::Tray(index) => say!("editor-key-tray", index = index),
            Self::Shape(index) => say!("editor-key-shape", index = index),
            Self::Lens(index) => say!("editor-key-lens", index = index),
            Self::Flip(index) => say!("editor-key-flip", index = index),
            Self::Turn(..0) => say!("editor-key-turn-left"),
            Self::Turn(_) => say!("editor-key-turn-right"),
            Self::Delete => say!("select-delete"),
            _ => say!("editor-playtest"),
        }
    }
}

/// A command with two keys is listed with its first.
fn bindings() -> EditorBindings {
    let commands = PLAIN.chunk_by(|one, other| one.0 == other.0).map(|keys| keys[0]);
    EditorBindings(commands.map(|(command, key)| (command.name(), key)).collect())
}

fn bind(keys: Res<EditorKeys>, mut map: Single<&mut InputMap<EditorCommand>>) {
    **map = InputMap::new(PLAIN.map(|(command, usual)| (command, keys.of(usual))));
}

fn listen(
    (keys, mut chords): (Single<&ActionState<EditorCommand>>, MessageReader<Chord>),
    screen: Res<State<Screen>>,
    (fields, rebinding): (Query<(), With<TextField>>, Query<(), With<Rebinding>>),
    veils: Query<(), With<Modal>>,
    mut commands: MessageWriter<EditorCommand>,
) {
    let is_typing = !fields.is_empty() || !rebinding.is_empty();
    let is_heard = |command: &EditorCommand| match **screen {
        Screen::Editor => veils.is_empty() && (!is_typing || *command == EditorCommand::Save),
        _ => !is_typing && *command == EditorCommand::Playtest,
    };
    let given =
        keys.get_just_pressed().into_iter().chain(chords.read().filter_map(EditorCommand::of));
    commands.write_batch(given.filter(is_heard));
}
