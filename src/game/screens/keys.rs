//! The page that lists the controls, and changes their keys.

use bevy::prelude::*;

use super::{Page, settings::SettingsPage};
use crate::{
    game::settings::Settings,
    text::say,
    ui::{
        input::{
            BINDINGS, Control, Controls, Keys, Rebinding, button_name, control_name, key_name,
        },
        *,
    },
};

const COLUMNS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Rebind>().add_systems(
        Update,
        (
            (take_key, await_key).chain().in_set(FrameSystems::Order),
            draw.in_set(FrameSystems::Draw),
        )
            .run_if(in_state(Page::Keys)),
    );
}

#[derive(Message, Clone, Copy)]
struct Rebind(Control);

fn await_key(mut requests: MessageReader<Rebind>, mut commands: Commands) {
    let Some(&Rebind(control)) = requests.read().last() else { return };
    let question = say!("keys-press", control = control_name(control));
    commands.spawn((
        Rebinding(control),
        BlocksInput,
        super::centring_screen(),
        BackgroundColor(palette::INK.with_alpha(0.8)),
        GlobalZIndex(15),
        DespawnOnExit(Page::Keys),
        children![(
            panel(Node { padding: UiRect::all(px(28)), ..column(8) }),
            children![
                text(question, Face::Serif, 24.0, palette::PAPER),
                text(say!("keys-cancel"), Face::Plain, 14.0, palette::MUTED),
            ]
        )],
    ));
}

/// A click, Escape unless it is for Back, or a gamepad's button leaves the key as it was.
fn take_key(
    awaited: Single<(Entity, &Rebinding)>,
    keyboard: Res<ButtonInput<KeyCode>>,
    controls: Controls,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let (prompt, &Rebinding(control)) = *awaited;
    match keyboard.get_just_pressed().next() {
        None if controls.get_just_pressed().is_empty() => return,
        Some(KeyCode::Escape) if control != Control::Back => {}
        None | Some(KeyCode::Unidentified(_)) => {}
        Some(&key) => settings.keys.rebind(control, key),
    }
    commands.entity(prompt).despawn();
}

fn draw(
    settings_page: Single<(Entity, Ref<SettingsPage>)>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if !settings_page.1.is_added() && !settings.is_changed() {
        return;
    }
    commands.entity(settings_page.0).update_children(|settings_page| {
        settings_page.spawn(Node { align_items: AlignItems::Start, ..row(24) }).with_children(
            |columns| {
                for bindings in BINDINGS.chunks(BINDINGS.len().div_ceil(COLUMNS)) {
                    columns.spawn(spread(5)).with_children(|list| {
                        bindings
                            .iter()
                            .for_each(|binding| entry(list, &settings.keys, binding.control))
                    });
                }
            },
        );
        settings_page.spawn(row(16)).with_children(|foot| {
            foot.spawn((
                spread(0),
                children![text(say!("keys-note"), Face::Plain, 13.0, palette::MUTED)],
            ));
            let usual = settings.but(|settings| settings.keys = Keys::default());
            labelled_button(foot, say!("keys-reset"), 13.0, Look::Plain, usual, None);
        });
    });
}

fn entry(list: &mut ChildSpawnerCommands, keys: &Keys, control: Control) {
    let (name, key) = (control_name(control), keys.of(control).map(key_name).unwrap_or_default());
    let cap = Node {
        min_width: px(76),
        padding: UiRect::axes(px(6), px(3)),
        justify_content: JustifyContent::Center,
        ..row(0)
    };
    list.spawn((
        row(8),
        children![
            (spread(0), children![text(&name, Face::Plain, 13.0, palette::PAPER)]),
            line(button_name(control).unwrap_or_default(), Face::Plain, 12.0, palette::MUTED),
            (
                button(format!("key/{name}"), Rebind(control), Look::Plain, cap),
                children![line(key, Face::Strong, 13.0, palette::BRASS)]
            ),
        ],
    ));
}
