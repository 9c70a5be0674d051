//! A box to type in, over Bevy's own text input.

use std::time::Duration;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::{
        FocusCause, FocusedInput, InputFocus, InputFocusSystems,
        tab_navigation::{NavAction, TabIndex, TabNavigation},
    },
    picking::hover::Hovered,
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit, apply_text_edits},
    ui_widgets::SelectAllOnFocus,
};

use super::{Face, Scope, palette, text};
use crate::ui::{
    FrameSystems,
    input::{Control, Controls, Device, Nudge, TextField},
    pacing::Awake,
};

/// A caret that blinked would keep the game awake.
const NO_BLINKING: Duration = Duration::from_secs(1 << 30);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Retyped>()
        .add_observer(type_what_bevy_drops)
        // Early as well, so that Enter finds every letter that came before it.
        .add_systems(
            PreUpdate,
            apply_text_edits.after(InputFocusSystems::Dispatch).run_if(any_with_component::<Field>),
        )
        .add_systems(
            Update,
            (
                report.in_set(FrameSystems::Listen),
                (leave, mark).chain().in_set(FrameSystems::Preview),
            )
                .run_if(any_with_component::<Field>),
        );
}

/// What has been typed. While it has the keys, it is also a [`TextField`].
#[derive(Component)]
#[require(Hovered, TabIndex)]
pub struct Field(String);

/// The player has changed this field.
#[derive(Message)]
pub struct Retyped(pub Entity);

/// A field that takes the keys as it appears.
#[derive(Component)]
pub struct TakesKeys;

#[derive(Clone, Copy, PartialEq)]
pub enum Lines {
    One,
    /// One paragraph, which wraps.
    Wrapped(u8),
    /// Enter begins another.
    Several(u8),
}

impl Field {
    pub fn text(&self) -> &str {
        &self.0
    }

    /// Puts other words in it, which is no news.
    pub fn show(&mut self, editable: &mut EditableText, words: String) {
        if self.0 != words {
            editable.editor_mut().set_text(&words);
            self.0 = words;
        }
    }
}

pub fn field<'a>(
    parent: &'a mut ChildSpawnerCommands,
    name: String,
    words: String,
    lines: Lines,
) -> EntityCommands<'a> {
    let (shown, layout) = match lines {
        Lines::One => (1, TextLayout::no_wrap()),
        Lines::Wrapped(shown) | Lines::Several(shown) => {
            (shown, TextLayout::linebreak(LineBreak::WordOrCharacter))
        }
    };
    let mut editable = EditableText::new(&words);
    editable.visible_lines = Some(shown.into());
    editable.allow_newlines = matches!(lines, Lines::Several(_));
    editable.cursor_blink_period = NO_BLINKING;
    let caret = TextCursorStyle {
        color: palette::BRASS,
        selection_color: palette::BLUE,
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    };
    let node = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        padding: UiRect::axes(px(6), px(4)),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    let (_, font, colour) = text("", Face::Plain, 13.0, palette::PAPER);
    let look = (font, colour, layout, caret, node, BackgroundColor(palette::INK));
    let mut field = parent.spawn((Name::new(name), Field(words), editable, look));
    field
        .insert(BorderColor::all(palette::EDGE))
        .insert_if(SelectAllOnFocus, || lines == Lines::One);
    field
}

/// Bevy's text input drops a space that is typed with Shift, and the signs that a Mac types with Option.
fn type_what_bevy_drops(
    key: On<FocusedInput<KeyboardInput>>,
    keys: Res<ButtonInput<Key>>,
    mut fields: Query<&mut EditableText>,
) {
    let is_dropped = |typed: &str| match keys.pressed(Key::Alt) {
        true => typed.chars().all(|it| !it.is_ascii_alphanumeric() && !it.is_control()),
        false => typed == " " && keys.pressed(Key::Shift),
    };
    if let Some(typed) = key.input.text.as_ref().filter(|typed| is_dropped(typed))
        && key.input.state.is_pressed()
        && !keys.any_pressed([Key::Control, Key::Super])
        && let Ok(mut field) = fields.get_mut(key.focused_entity)
        && !field.is_composing()
    {
        field.queue_edit(TextEdit::Insert(typed.clone()));
    }
}

fn report(
    mut fields: Query<(Entity, &mut Field, &EditableText), With<TextField>>,
    mut news: MessageWriter<Retyped>,
) {
    for (entity, mut field, editable) in &mut fields {
        let words = editable.value().to_string();
        if field.0 != words {
            field.0 = words;
            news.write(Retyped(entity));
        }
    }
}

/// Enter, Escape, a click elsewhere or a gamepad's nudge leaves a field, and Tab goes to the next.
fn leave(
    (controls, keys, scope): (Controls, Res<ButtonInput<KeyCode>>, Scope),
    (device, mut nudges): (Res<Device>, MessageReader<Nudge>),
    (fields, tabs): (Query<(Entity, &EditableText, &Hovered)>, TabNavigation),
    fresh: Query<Entity, Added<TakesKeys>>,
    mut focus: ResMut<InputFocus>,
) {
    let is_steered_away = nudges.read().count() > 0 && *device == Device::Gamepad;
    if let Some(fresh) = fresh.iter().next() {
        return focus.set(fresh, FocusCause::Navigated);
    }
    let Some((field, editable, hovered)) = focus.get().and_then(|it| fields.get(it).ok()) else {
        return;
    };
    if keys.just_pressed(KeyCode::Tab) {
        let shift = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
        let is_back = keys.any_pressed(shift) || keys.any_just_released(shift);
        let next =
            tabs.navigate(&focus, if is_back { NavAction::Previous } else { NavAction::Next });
        next.into_iter().for_each(|next| focus.set(next, FocusCause::Navigated));
    } else if controls.just_pressed(&Control::Back)
        || controls.just_pressed(&Control::Confirm) && !editable.allow_newlines
        || controls.just_pressed(&Control::Select) && !hovered.get()
        || is_steered_away
        || !scope.has(field)
    {
        focus.clear();
    }
}

fn mark(
    focus: Res<InputFocus>,
    fields: Query<(Entity, Has<TextField>), With<Field>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (field, had_keys) in &fields {
        let (has_keys, mut field) = (focus.get() == Some(field), commands.entity(field));
        match (had_keys, has_keys) {
            (false, true) => field.insert((TextField, BorderColor::all(palette::FOCUS))),
            (true, false) => field.remove::<TextField>().insert(BorderColor::all(palette::EDGE)),
            _ => continue,
        };
        awake.stay();
    }
}
