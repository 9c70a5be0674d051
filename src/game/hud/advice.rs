//! The marshal's words, on a panel above the cards: a hint, or the decision under review.

use bevy::prelude::*;

use super::sidebar::Sidebar;
use crate::{
    game::screens::{Go, Overlay, Reviewed},
    text::say,
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(FrameSystems::Draw));
}

/// The last line is the advice, and any before it lead up to that.
#[derive(Component)]
pub struct AdviceLines(pub Vec<String>);

fn draw(
    plates: Query<(Entity, &AdviceLines, Has<Reviewed>), Changed<AdviceLines>>,
    sidebar: Single<Entity, With<Sidebar>>,
    mut commands: Commands,
) {
    for (frame, AdviceLines(lines), is_a_review) in &plates {
        commands.entity(*sidebar).insert_child(0, frame);
        let mut frame = commands.entity(frame);
        frame
            .insert(panel(Node { padding: UiRect::axes(px(14), px(7)), ..row(14) }))
            .insert(BorderColor::all(palette::BRASS));
        frame.update_children(|frame| {
            frame.spawn(spread(1)).with_children(|words| {
                for (place, line) in lines.iter().enumerate() {
                    let colour =
                        if place + 1 == lines.len() { palette::PAPER } else { palette::MUTED };
                    words.spawn(text(line.clone(), Face::Plain, 14.0, colour));
                }
            });
            if is_a_review {
                labelled_button(
                    frame,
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
