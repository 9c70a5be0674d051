//! The page that lists the controls, and changes their keys and their gamepad buttons.

use bevy::prelude::*;

use super::{Page, settings::SettingsPage};
use crate::{
    game::settings::Settings,
    text::say,
    ui::{
        input::{
            BINDINGS, Binding, Control, Controls, EditorBindings, Rebinding, button_name,
            can_be_remapped, control_name, is_free_at_a_workbench, key_name,
        },
        *,
    },
};

const COLUMNS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Rebind>().add_systems(
        Update,
        (
            (take_input, await_input).chain().in_set(FrameSystems::Order),
            draw.in_set(FrameSystems::Draw),
        )
            .run_if(in_state(Page::Keys)),
    );
}

/// What is to be changed, and its name.
#[derive(Message, Component, Clone)]
struct Rebind(Input, String);

/// A gamepad's button and a key of the editor are known by their usual ones.
#[derive(Clone, Copy)]
enum Input {
    Key(Control),
    Button(GamepadButton),
    EditorKey(KeyCode),
}

fn await_input(mut requests: MessageReader<Rebind>, mut commands: Commands) {
    let Some(request @ Rebind(input, name)) = requests.read().last() else { return };
    let (question, note) = match input {
        Input::Button(_) => (say!("keys-press-button", control = name), say!("keys-cancel-button")),
        _ => (say!("keys-press", control = name), say!("keys-cancel")),
    };
    commands.spawn((
        (request.clone(), Rebinding, BlocksInput),
        super::centring_screen(),
        BackgroundColor(palette::INK.with_alpha(0.8)),
        GlobalZIndex(15),
        DespawnOnExit(Page::Keys),
        children![(
            panel(Node { padding: UiRect::all(px(28)), ..column(8) }),
            children![
                text(question, Face::Serif, 24.0, palette::PAPER),
                text(note, Face::Plain, 14.0, palette::MUTED),
            ]
        )],
    ));
}

/// A press of any other sort leaves things as they were, and so does Escape unless it is for Back.
fn take_input(
    awaited: Single<(Entity, &Rebind)>,
    (keyboard, gamepads): (Res<ButtonInput<KeyCode>>, Query<&Gamepad>),
    controls: Controls,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let (prompt, &Rebind(input, _)) = *awaited;
    let key = keyboard.get_just_pressed().next().copied();
    let button = gamepads.iter().flat_map(Gamepad::get_just_pressed).next().copied();
    match (input, key, button) {
        (_, None, None) if controls.get_just_pressed().is_empty() => return,
        (Input::Button(usual), _, Some(button)) if can_be_remapped(button) => {
            settings.buttons.assign(usual, button)
        }
        (_, Some(KeyCode::Unidentified(_)), _) => {}
        (Input::Key(control), Some(key), _)
            if key != KeyCode::Escape || control == Control::Back =>
        {
            settings.keys.rebind(control, key)
        }
        (Input::EditorKey(usual), Some(key), _) if is_free_at_a_workbench(key) => {
            settings.editor_keys.assign(usual, key)
        }
        _ => {}
    }
    commands.entity(prompt).despawn();
}

fn draw(
    page: Single<(Entity, Ref<SettingsPage>)>,
    (settings, editor): (Res<Settings>, Option<Res<EditorBindings>>),
    mut commands: Commands,
) {
    if !page.1.is_added() && !settings.is_changed() {
        return;
    }
    commands.entity(page.0).update_children(|page| {
        in_columns(page, &BINDINGS, |list, binding| control_entry(list, &settings, binding));
        if let Some(editor) = editor {
            page.spawn(caption(&say!("keys-editor"), palette::BRASS));
            in_columns(page, &editor.0, |list, (name, usual)| {
                let (key, rebind) = (settings.editor_keys.of(*usual), Input::EditorKey(*usual));
                entry(list, name, |row| cap(row, "editor", name, key_name(key), rebind));
            });
        }
        page.spawn(row(16)).with_children(|foot| {
            foot.spawn((
                spread(0),
                children![text(say!("keys-note"), Face::Plain, 13.0, palette::MUTED)],
            ));
            let usual = settings.but(|it| (it.keys, it.buttons, it.editor_keys) = default());
            labelled_button(foot, say!("keys-reset"), 13.0, Look::Plain, usual, None);
        });
    });
}

fn in_columns<T>(
    page: &mut ChildSpawnerCommands,
    items: &[T],
    entry: impl Fn(&mut ChildSpawnerCommands, &T),
) {
    page.spawn(Node { align_items: AlignItems::Start, ..row(18) }).with_children(|columns| {
        for items in items.chunks(items.len().div_ceil(COLUMNS)) {
            columns
                .spawn(spread(5))
                .with_children(|list| items.iter().for_each(|it| entry(list, it)));
        }
    });
}

fn control_entry(list: &mut ChildSpawnerCommands, settings: &Settings, binding: &Binding) {
    let (control, name) = (binding.control, control_name(binding.control));
    let on_a_pad = button_name(control, &settings.buttons).unwrap_or_default();
    entry(list, &name, |row| {
        match binding.button.filter(|&usual| can_be_remapped(usual)) {
            Some(usual) => cap(row, "pad", &name, on_a_pad, Input::Button(usual)),
            None => _ = row.spawn(line(on_a_pad, Face::Plain, 12.0, palette::MUTED)),
        }
        let key = settings.keys.of(control).map(key_name).unwrap_or_default();
        cap(row, "key", &name, key, Input::Key(control));
    });
}

fn entry(
    list: &mut ChildSpawnerCommands,
    name: &str,
    caps: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let name = (spread(0), children![text(name, Face::Plain, 13.0, palette::PAPER)]);
    list.spawn((row(6), children![name])).with_children(caps);
}

fn cap(row: &mut ChildSpawnerCommands, group: &str, name: &str, label: String, input: Input) {
    let is_a_button = matches!(input, Input::Button(_));
    let (width, look) = if is_a_button { (44, Look::Quiet) } else { (76, Look::Plain) };
    let node = Node {
        min_width: px(width),
        padding: UiRect::axes(px(6), px(3)),
        justify_content: JustifyContent::Center,
        ..crate::ui::row(0)
    };
    row.spawn((
        button(format!("{group}/{name}"), Rebind(input, name.to_owned()), look, node),
        children![line(label, Face::Strong, 13.0, palette::BRASS)],
    ));
}
