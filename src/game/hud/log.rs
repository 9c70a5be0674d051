//! The log: an entry for each thing done, with what came of it and both dice of its roll.

use bevy::prelude::*;

use super::room;
use crate::{
    art::Piece,
    game::{Stage, board::pip, gallery::picture, playback::Cue, screens::Screen, theme::*},
    rules::{Band, Deed, Event, Roll},
    text::{self, Prominence, say},
};

/// Older entries are dropped, since every one is laid out each frame.
const MOST_ENTRIES: usize = 150;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (record, drop_oldest).chain().in_set(Stage::Draw).run_if(in_state(Screen::Battle)),
    );
}

/// The list, and its newest entry's line of details.
#[derive(Component, Default)]
struct Log {
    details: Option<(Entity, String)>,
}

pub(super) fn frame() -> impl Bundle {
    let outer = Node { height: px(room::LOG), padding: UiRect::axes(px(13), px(6)), ..column(0) };
    let list = Node {
        overflow: Overflow::scroll_y(),
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        ..column(0)
    };
    (room::Yields::First, panel(outer), children![(Log::default(), list, Scrolls)])
}

fn record(
    mut cues: MessageReader<Cue>,
    log: Single<(Entity, &mut Log, &mut ScrollPosition)>,
    mut commands: Commands,
) {
    let (list, mut log, mut scroll) = log.into_inner();
    for cue in cues.read() {
        let detail = match text::prominence(&cue.event) {
            Prominence::Quiet => continue,
            Prominence::Detail => Some(text::event(&cue.battle, &cue.event)),
            Prominence::Headline => {
                log.details = Some((entry(&mut commands, list, cue), String::new()));
                failure(&cue.event)
            }
        };
        if let Some(((line, words), detail)) = log.details.as_mut().zip(detail) {
            *words += &format!("{detail}. ");
            commands.entity(*line).insert((Text::new(words.trim_end()), Node::default()));
        }
        scroll.y = f32::MAX;
    }
}

fn failure(event: &Event) -> Option<String> {
    match event {
        Event::Rolled(roll) if roll.band() != Band::Failure || roll.stakes.deed == Deed::Riding => {
            None
        }
        Event::Rolled(roll) if roll.stakes.deed.weapon().is_some() => Some(say!("fate-miss")),
        Event::Rolled(_) => Some(say!("event-failed")),
        _ => None,
    }
}

/// Spawns an entry, and returns its line of details, which is empty for now.
fn entry(commands: &mut Commands, list: Entity, cue: &Cue) -> Entity {
    let side = cue.event.unit().map(|unit| cue.battle.side_of(unit));
    let (headline, colour) = match cue.event {
        Event::Rolled(roll) => (text::deed(cue.battle.level(), &roll.stakes), palette::PAPER),
        event => (
            text::event(&cue.battle, &event),
            if side.is_some() { palette::PAPER } else { palette::BRASS },
        ),
    };
    let details = commands
        .spawn((
            text("", Face::Plain, 12.0, palette::MUTED),
            Node { display: Display::None, ..default() },
        ))
        .id();
    let node = Node { padding: UiRect::vertical(px(5)), border: UiRect::top(px(1)), ..row(8) };
    commands.spawn((node, BorderColor::all(palette::BUTTON), ChildOf(list))).with_children(
        |entry| {
            if let Some(side) = side {
                entry.spawn(picture(Piece::Icon(pip(side, true)), 13, Color::WHITE));
            }
            entry
                .spawn((spread(1), children![text(headline, Face::Plain, 13.0, colour)]))
                .add_child(details);
            if let Event::Rolled(roll) = cue.event {
                dice(entry, &roll, 19, palette::MUTED);
            }
        },
    );
    details
}

/// Both dice, the Capability, and the total in its band's colour.
pub(super) fn dice(parent: &mut ChildSpawnerCommands, roll: &Roll, size: u16, pencil: Color) {
    let (fill, ink, _) = palette::band(roll.band());
    let total = Node {
        width: px(size + 12),
        height: px(size + 3),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(4)),
        ..row(0)
    };
    parent.spawn((
        row(4),
        children![
            picture(Piece::Die(roll.dice[0].pips()), size, Color::WHITE),
            picture(Piece::Die(roll.dice[1].pips()), size, Color::WHITE),
            line(format!("+{} =", roll.stakes.capability.0), Face::Plain, 13.0, pencil),
            (
                total,
                BackgroundColor(fill),
                children![line(roll.total().to_string(), Face::Strong, 14.0, ink)]
            ),
        ],
    ));
}

fn drop_oldest(entries: Single<&Children, (With<Log>, Changed<Children>)>, mut commands: Commands) {
    for entry in entries.iter().rev().skip(MOST_ENTRIES) {
        commands.entity(entry).despawn();
    }
}
