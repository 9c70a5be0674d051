//! The menu over a battle, which also lists the controls.

use bevy::prelude::*;

use super::{Go, Overlay, Screen, dialog};
use crate::{
    game::{Fixture, input::Control, theme::*},
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Menu), spawn);
}

fn spawn(fixture: Res<Fixture>, mut commands: Commands) {
    dialog(&mut commands, Overlay::Menu, 560, |panel| {
        panel.spawn(text(fixture.level.name.clone(), Face::Serif, 30.0, palette::PAPER));
        panel.spawn(line(
            say!("menu-seed", seed = fixture.seed),
            Face::Plain,
            13.0,
            palette::MUTED,
        ));
        panel.spawn(rule(palette::EDGE));
        panel.spawn(column(5)).with_children(|list| {
            for (keys, does) in
                say!("menu-controls").lines().filter_map(|line| line.split_once(": "))
            {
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
        });
        panel.spawn(rule(palette::EDGE));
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
            labelled_button(
                buttons,
                say!("menu-abandon"),
                16.0,
                Look::Plain,
                Go::To(Screen::Choice),
                None,
            );
        });
    });
}
