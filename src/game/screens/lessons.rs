//! Choosing a lesson.

use bevy::prelude::*;

use super::{Go, Screen, back_button, centring_screen, thumbnail::Thumbnail};
use crate::{
    art::Piece,
    game::{
        lessons::{Lesson, Lessons},
        settings::Settings,
        texture_cache::picture,
    },
    text::say,
    ui::{input::Control, *},
};

const PICTURE: Vec2 = Vec2::new(330.0, 150.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Lessons), spawn);
}

fn spawn(lessons: Res<Lessons>, settings: Res<Settings>, mut commands: Commands) {
    let is_won = |lesson: &Lesson| settings.lessons_won.contains(lesson.id);
    let next = lessons.0.iter().position(|lesson| !is_won(lesson));
    commands.spawn((centring_screen(), DespawnOnExit(Screen::Lessons))).with_children(|root| {
        root.spawn(super::sheet(1102)).with_children(|page| {
            page.spawn(line(say!("title-learn"), Face::Serif, 40.0, palette::PAPER));
            let numbered: Vec<_> = lessons.0.iter().enumerate().collect();
            page.spawn((scrolling(14), ScrollArea)).with_children(|rows| {
                for three in numbered.chunks(3) {
                    rows.spawn(Node { align_items: AlignItems::Stretch, ..row(14) }).with_children(
                        |cards| {
                            for &(place, lesson) in three {
                                card(cards, lesson, place + 1, is_won(lesson), next == Some(place));
                            }
                        },
                    );
                }
            });
            page.spawn(row(8)).with_children(|foot| {
                back_button(foot, Screen::Title);
            });
        });
    });
}

fn card(
    cards: &mut ChildSpawnerCommands,
    lesson: &Lesson,
    number: usize,
    is_won: bool,
    is_next: bool,
) {
    let look = if is_next { Look::Outlined } else { Look::Plain };
    let node = Node { padding: UiRect::all(px(12)), ..column(4) };
    let mut card = cards.spawn(button(lesson.id.to_owned(), Go::Begin(lesson.start()), look, node));
    // The layout engine misjudges the height of these cards.
    card.insert(Adapts(|node, room| {
        let size = if room == Room::Cramped {
            Vec2::new(300.0, 116.0)
        } else {
            PICTURE + Vec2::new(26.0, 116.0)
        };
        (node.width, node.height) = (px(size.x), px(size.y));
    }));
    card.insert_if(Shortcut(Control::Confirm), || is_next).with_children(|card| {
        card.spawn((Thumbnail::filling(&lesson.level, PICTURE), IF_WIDE));
        card.spawn(row(6)).with_children(|top| {
            top.spawn(caption(&say!("lesson-number", number = number), palette::BRASS));
            top.spawn(spacer());
            if is_won {
                top.spawn(picture(Piece::Icon("goal-met"), 14, Color::WHITE));
                top.spawn(caption(&say!("lesson-won"), palette::PAPER));
            } else if is_next {
                top.spawn(key_cap(Control::Confirm, palette::BRASS));
            }
        });
        card.spawn(text(&lesson.level.name, Face::Serif, 22.0, palette::PAPER));
        card.spawn(text(&lesson.level.description, Face::Plain, 13.0, palette::MUTED));
    });
}
