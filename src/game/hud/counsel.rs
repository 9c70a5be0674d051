//! The marshal's words, on a plate above the cards: a hint, or the decision under review.

use bevy::prelude::*;

use super::room::{Crowds, Sidebar};
use crate::{
    game::{
        Stage,
        screens::{Go, Overlay, Reviewed},
        theme::*,
    },
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Stage::Draw));
}

/// The last line is the advice, and any before it lead up to that.
#[derive(Component)]
#[require(Crowds)]
pub struct Counsel(pub Vec<String>);

fn draw(
    plates: Query<(Entity, &Counsel, Has<Reviewed>), Changed<Counsel>>,
    sidebar: Single<Entity, With<Sidebar>>,
    mut commands: Commands,
) {
    for (plate, Counsel(lines), is_a_review) in &plates {
        commands.entity(*sidebar).insert_child(0, plate);
        let mut plate = commands.entity(plate);
        plate
            .insert(panel(Node { padding: UiRect::axes(px(14), px(7)), ..row(14) }))
            .insert(BorderColor::all(palette::BRASS));
        plate.despawn_children().with_children(|plate| {
            plate.spawn(spread(1)).with_children(|words| {
                for (place, line) in lines.iter().enumerate() {
                    let colour =
                        if place + 1 == lines.len() { palette::PAPER } else { palette::MUTED };
                    words.spawn(text(line.clone(), Face::Plain, 14.0, colour));
                }
            });
            if is_a_review {
                labelled_button(
                    plate,
                    say!("review-button"),
                    13.0,
                    Look::Plain,
                    Go::Over(Overlay::Review),
                    None,
                );
            }
        });
    }
}
