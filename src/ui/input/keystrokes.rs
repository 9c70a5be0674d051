//! Putting key presses right before anything else reads them.
//!
//! A key goes by the sign that it types, so that what the screen names is what is on the cap. One
//! that is pressed with Ctrl, Alt or Super is not the bare key.

use std::collections::VecDeque;

use bevy::{
    ecs::message::MessageCursor,
    input::{
        InputSystems,
        keyboard::{Key, KeyboardFocusLost, KeyboardInput, NativeKeyCode},
    },
    platform::collections::HashMap,
    prelude::*,
};

use crate::ui::pacing::Awake;

const NO_KEY: KeyCode = KeyCode::Unidentified(NativeKeyCode::Unidentified);
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};
/// Each sign, and the key that has it on a US keyboard. A key's name is its first sign here.
pub(super) const SIGNS: [(&str, KeyCode); 13] = {
    use KeyCode::*;
    [
        ("[", BracketLeft),
        ("]", BracketRight),
        (",", Comma),
        (".", Period),
        ("+", Equal),
        ("=", Equal),
        ("−", Minus),
        ("-", Minus),
        ("/", Slash),
        ("\\", Backslash),
        (";", Semicolon),
        ("'", Quote),
        ("`", Backquote),
    ]
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Chord>().add_systems(PreUpdate, interpret.before(InputSystems));
}

/// A key has been pressed with Ctrl, or with a Mac's Command.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    pub key: KeyCode,
    pub shift: bool,
}

#[derive(Default)]
struct Keystrokes {
    cursor: MessageCursor<KeyboardInput>,
    waiting: VecDeque<KeyboardInput>,
    /// Each key that is down, by its place: what it was taken for, and what it typed.
    held: HashMap<KeyCode, (KeyCode, Key)>,
}

fn is_a_modifier(key: &Key) -> bool {
    matches!(key, Key::Shift | Key::Control | Key::Alt | Key::Super | Key::Meta)
}

/// Digits keep their places, as do the letters of other alphabets.
fn by_its_sign(place: KeyCode, typed: &Key) -> KeyCode {
    let Key::Character(sign) = typed else { return place };
    let has_a_sign = LETTERS.contains(&place) || SIGNS.iter().any(|&(_, key)| key == place);
    let known = SIGNS.iter().find(|(known, _)| known == sign).map(|&(_, key)| key);
    match (sign.to_ascii_lowercase().as_bytes(), known) {
        (&[letter @ b'a'..=b'z'], _) => LETTERS[usize::from(letter - b'a')],
        (b"[" | b"]", Some(bracket)) => bracket,
        (_, Some(key)) if has_a_sign => key,
        ([_], None) if LETTERS.contains(&place) => NO_KEY,
        _ => place,
    }
}

impl Keystrokes {
    fn is_down(&self, modifier: Key) -> bool {
        self.held.values().any(|(_, key)| *key == modifier)
    }

    /// Gives `input` the key that it stands for, and says what chord it makes.
    fn read(&mut self, input: &mut KeyboardInput) -> Option<Chord> {
        let place = input.key_code;
        if !input.state.is_pressed() {
            input.key_code = self.held.remove(&place).map_or(place, |(key, _)| key);
            return None;
        }
        let key = by_its_sign(place, &input.logical_key);
        let is_a_chord = self.is_down(Key::Control) || self.is_down(Key::Super);
        let is_bare = !is_a_chord && !self.is_down(Key::Alt) || is_a_modifier(&input.logical_key);
        let taken_for = if is_bare { key } else { NO_KEY };
        input.key_code = self.held.entry(place).or_insert((taken_for, input.logical_key.clone())).0;
        (is_a_chord && !is_bare && !self.is_down(Key::Alt))
            .then(|| Chord { key, shift: self.is_down(Key::Shift) })
    }
}

fn interpret(
    mut inputs: ResMut<Messages<KeyboardInput>>,
    mut lost: MessageReader<KeyboardFocusLost>,
    mut chords: MessageWriter<Chord>,
    mut keys: Local<Keystrokes>,
    mut awake: ResMut<Awake>,
) {
    let keys = &mut *keys;
    keys.waiting.extend(keys.cursor.read(&inputs).cloned());
    inputs.clear();
    // Text fields see the modifiers as they are at the end of a frame, and the focus as it is at the
    // start. So a change of modifiers waits for the next frame, as does a key after the focus moves.
    let (mut has_pressed, mut has_moved_focus) = (false, false);
    while let Some(mut input) = keys.waiting.pop_front_if(|next| {
        !(has_pressed && is_a_modifier(&next.logical_key)
            || has_moved_focus && next.state.is_pressed())
    }) {
        let is_new = input.state.is_pressed() && !input.repeat;
        has_moved_focus |=
            is_new && matches!(input.logical_key, Key::Enter | Key::Tab | Key::Escape);
        has_pressed |= input.state.is_pressed() && !is_a_modifier(&input.logical_key);
        chords.write_batch(keys.read(&mut input));
        inputs.write(input);
        awake.stay();
    }
    keys.cursor.clear(&inputs);
    if lost.read().count() > 0 {
        keys.held.clear();
        keys.waiting.clear();
    }
}
