//! The menu over a battle, which also lists the controls; and making sure of a concession.

use bevy::prelude::*;

use super::{Go, Overlay, Screen, dialog};
use crate::{
    ecs::{CurrentRecord, GiveOrder},
    game::{
        Fixture, Stage,
        input::Control,
        keeping::{Keeping, SaveNow},
        orders::Prompt,
        theme::*,
    },
    rules::Order,
    text::{Named, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Concede>()
        .add_systems(OnEnter(Overlay::Menu), spawn)
        .add_systems(OnEnter(Overlay::Conceding), ask_twice)
        .add_systems(Update, concede.run_if(on_message::<Concede>).in_set(Stage::Order));
}

#[derive(Message, Clone, Copy)]
struct Concede;

fn spawn(
    fixture: Res<Fixture>,
    keeping: Option<Res<Keeping>>,
    prompt: Option<Res<Prompt>>,
    mut commands: Commands,
) {
    dialog(&mut commands, Overlay::Menu, 640, |panel| {
        panel.spawn(text(fixture.level.name.clone(), Face::Serif, 30.0, palette::PAPER));
        panel.spawn(line(
            say!("menu-seed", seed = fixture.seed),
            Face::Plain,
            13.0,
            palette::MUTED,
        ));
        panel.spawn(rule(palette::EDGE));
        panel.spawn(column(5)).with_children(|list| {
            controls(
                list,
                &if keeping.is_some() {
                    say!("menu-controls")
                } else {
                    say!("menu-replay-controls")
                },
            )
        });
        panel.spawn(rule(palette::EDGE));
        panel.spawn(row(10)).with_children(|buttons| {
            labelled_button(
                buttons,
                say!("briefing-heading"),
                16.0,
                Look::Plain,
                Go::Over(Overlay::Briefing),
                None,
            );
            if keeping.is_some() {
                labelled_button(buttons, say!("menu-save"), 16.0, Look::Plain, SaveNow, None);
            }
            labelled_button(
                buttons,
                say!("saves-load"),
                16.0,
                Look::Plain,
                Go::To(Screen::Saves),
                None,
            );
            buttons.spawn(spacer());
            // A side concedes at one of its own decisions.
            if prompt.is_some() {
                labelled_button(
                    buttons,
                    say!("menu-concede"),
                    16.0,
                    Look::Plain,
                    Go::Over(Overlay::Conceding),
                    None,
                );
            }
        });
        panel.spawn(row(10)).with_children(|buttons| {
            labelled_button(
                buttons,
                say!("menu-resume"),
                16.0,
                Look::Chosen,
                Go::Over(Overlay::None),
                Some(Control::Back),
            );
            buttons.spawn(spacer());
            let leave = if keeping.is_some() { say!("menu-leave") } else { say!("result-title") };
            labelled_button(buttons, leave, 16.0, Look::Plain, Go::To(Screen::Title), None);
        });
    });
}

fn controls(list: &mut ChildSpawnerCommands, lines: &str) {
    for (keys, does) in lines.lines().filter_map(|line| line.split_once(": ")) {
        list.spawn((
            row(12),
            children![
                (
                    Node { width: px(190), ..default() },
                    children![line(keys, Face::Strong, 14.0, palette::BRASS)]
                ),
                line(does, Face::Plain, 14.0, palette::PAPER),
            ],
        ));
    }
}

fn ask_twice(record: Res<CurrentRecord>, mut commands: Commands) {
    let side = record.battle().deciding_side().name_in(record.level());
    dialog(&mut commands, Overlay::Conceding, 520, |panel| {
        panel.spawn(text(say!("concede-question", side = side), Face::Serif, 30.0, palette::PAPER));
        panel.spawn(row(10)).with_children(|buttons| {
            labelled_button(
                buttons,
                say!("concede-no"),
                16.0,
                Look::Chosen,
                Go::Over(Overlay::None),
                Some(Control::Back),
            );
            buttons.spawn(spacer());
            labelled_button(buttons, say!("concede-yes"), 16.0, Look::Plain, Concede, None);
        });
    });
}

fn concede(
    mut orders: MessageWriter<GiveOrder>,
    mut go: MessageWriter<Go>,
    mut commands: Commands,
) {
    orders.write(GiveOrder(Order::Concede));
    go.write(Go::Over(Overlay::None));
    Prompt::withdraw(&mut commands);
}
