//! The title screen.

use bevy::prelude::*;

use super::{Go, Screen, full_screen};
use crate::{
    art::Piece,
    game::{
        gallery::Drawn,
        input::Control,
        theme::{Face, Look, column, labelled_button, line, palette},
    },
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn);
}

fn spawn(mut commands: Commands) {
    let root = Node { align_items: AlignItems::Center, overflow: Overflow::clip(), ..default() };
    commands.spawn((full_screen(root), DespawnOnExit(Screen::Title))).with_children(|root| {
        // As large as it must be to cover a window of any shape.
        let cover = Node {
            position_type: PositionType::Absolute,
            min_width: percent(100),
            min_height: percent(100),
            aspect_ratio: Some(16.0 / 9.0),
            ..default()
        };
        root.spawn((
            cover,
            Drawn::in_panel(Piece::Title, 1600),
            ImageNode::default().with_mode(NodeImageMode::Stretch),
        ));
        root.spawn(Node { margin: UiRect::left(px(130)), ..column(0) }).with_children(|menu| {
            menu.spawn(line(say!("title-name"), Face::Serif, 120.0, palette::PAPER));
            menu.spawn(line(say!("title-tagline"), Face::Italic, 28.0, palette::BRASS));
            menu.spawn(Node { width: px(280), margin: UiRect::top(px(48)), ..column(12) })
                .with_children(|buttons| {
                    labelled_button(
                        buttons,
                        say!("title-play"),
                        20.0,
                        Look::Chosen,
                        Go::To(Screen::Choice),
                        Some(Control::Confirm),
                    );
                    labelled_button(buttons, say!("title-quit"), 20.0, Look::Plain, Go::Quit, None);
                });
        });
    });
}
