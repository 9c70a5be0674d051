//! Typing into a field.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use crate::ui::{ButtonApp, FrameSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Typed>().add_systems(Update, listen.in_set(FrameSystems::Listen));
}

/// While one is on the screen, the keys that type do nothing else.
#[derive(Component)]
pub struct TextField;

#[derive(Message, Clone, Copy)]
pub enum Typed {
    Letter(char),
    Erase,
}

fn listen(
    mut keys: MessageReader<KeyboardInput>,
    fields: Query<(), With<TextField>>,
    mut typed: MessageWriter<Typed>,
) {
    for key in keys.read().filter(|key| key.state.is_pressed() && !fields.is_empty()) {
        let letters = key.text.iter().flat_map(|text| text.chars());
        typed.write_batch(letters.filter(|letter| !letter.is_control()).map(Typed::Letter));
        typed.write_batch((key.logical_key == Key::Backspace).then_some(Typed::Erase));
    }
}
