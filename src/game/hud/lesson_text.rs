//! In a lesson, the latest line of story stays above the board until the next.

use bevy::prelude::*;

use crate::{
    art::likeness::portrait,
    ecs::{CurrentRecord, Jumped},
    game::{BattleSetup, lessons::Lessons, playback::Cue, screens::Screen, texture_cache::picture},
    rules::Event,
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(FrameSystems::Draw).run_if(in_state(Screen::Battle)));
}

#[derive(Component)]
struct LessonText;

pub(super) fn frame(gutter: i32) -> impl Bundle {
    // Its height is set, so that the board does not jump from line to line.
    let node = Node {
        display: Display::None,
        min_height: px(84),
        padding: UiRect::new(px(gutter), px(0), px(8), px(0)),
        align_items: AlignItems::Stretch,
        ..row(0)
    };
    (LessonText, node, BackgroundColor(palette::INK))
}

fn draw(
    strip: Single<(Entity, &mut Node), With<LessonText>>,
    (mut cues, mut jumps): (MessageReader<Cue>, MessageReader<Jumped>),
    (record, setup, lessons): (Res<CurrentRecord>, Res<BattleSetup>, Res<Lessons>),
    mut commands: Commands,
) {
    let ((strip, mut node), level) = (strip.into_inner(), &setup.level);
    if lessons.place_of(level).is_none() {
        return;
    }
    let story = |event: &Event| if let Event::Story(line) = *event { Some(line) } else { None };
    let recalled = (jumps.read().count() > 0).then(|| record.recall(record.place()));
    let told = recalled.iter().flat_map(|past| past.iter()).map(|(event, _)| event);
    let latest = told.chain(cues.read().map(|cue| &cue.event)).filter_map(story).last();
    if latest.is_none() && recalled.is_none() && node.display == Display::Flex {
        return;
    }
    node.display = Display::Flex;
    let line = latest.map(|line| level.line(line));
    let words = line.map_or(&level.description, |line| &line.text);
    commands.entity(strip).update_children(|strip| {
        let plate = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            padding: UiRect::axes(px(12), px(4)),
            ..row(14)
        };
        strip.spawn(panel(plate)).insert(BorderColor::all(palette::BRASS)).with_children(|plate| {
            if let Some(speaker) = line.and_then(|line| line.speaker) {
                plate.spawn(picture(portrait(level, speaker), 56, Color::WHITE));
            }
            plate.spawn((spread(0), children![text(words, Face::Plain, 16.0, palette::PAPER)]));
        });
    });
}
