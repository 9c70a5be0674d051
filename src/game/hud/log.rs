//! The log: an entry for each thing done, with what came of it and both dice of its roll.

use bevy::prelude::*;

use super::sidebar;
use crate::{
    art::{Piece, likeness::pip},
    ecs::{CurrentRecord, Jumped},
    game::{playback::Cue, screens::Screen, texture_cache::picture},
    rules::{Band, Battle, Deed, Event, EventLog, Roll},
    text::{self, Prominence, ReadyLog, say},
    ui::*,
};

/// Older entries are dropped, since every one is laid out each frame.
const MOST_ENTRIES: usize = 80;
/// How many decisions are told again after a jump.
const RECALLED: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (record, drop_oldest).chain().in_set(FrameSystems::Draw).run_if(in_state(Screen::Battle)),
    );
}

/// The list, and its newest entry's line of details.
#[derive(Component, Default)]
struct Log {
    details: Option<(Entity, String)>,
    ready_log: ReadyLog,
}

pub(super) fn frame() -> impl Bundle {
    let outer =
        Node { height: px(sidebar::LOG), padding: UiRect::axes(px(13), px(6)), ..column(0) };
    let list = Node {
        overflow: Overflow::scroll_y(),
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        ..column(0)
    };
    (sidebar::Yields::First, panel(outer), children![(Log::default(), list, ScrollArea)])
}

/// Adds what is cued. After an undo, a load or a seek, it starts again from the record.
fn record(
    mut cues: MessageReader<Cue>,
    mut jumps: MessageReader<Jumped>,
    record: Res<CurrentRecord>,
    log: Single<(Entity, &mut Log, &mut ScrollPosition)>,
    mut commands: Commands,
) {
    let (list, mut log, mut scroll) = log.into_inner();
    let recalled = (jumps.read().count() > 0).then(|| record.recall(RECALLED));
    if recalled.is_some() {
        *log = Log::default();
        commands.entity(list).despawn_children();
    }
    let recalled = recalled.iter().flat_map(EventLog::iter).map(|(event, then)| (event, then));
    for (event, then) in recalled.chain(cues.read().map(|cue| (&cue.event, &cue.battle))) {
        let detail = match text::prominence(event) {
            Prominence::Quiet => {
                // What one combatant does is never a detail of what another did.
                log.details.take_if(|_| matches!(event, Event::Activated { .. }));
                None
            }
            Prominence::Detail if log.details.is_some() => Some(text::event(then, event)),
            Prominence::Detail | Prominence::Headline => {
                let headline = match event {
                    Event::Rolled(roll) => text::deed(then.level(), &roll.stakes),
                    _ => text::event(then, event),
                };
                log.details =
                    Some((entry(&mut commands, list, then, *event, headline), String::new()));
                scroll.y = f32::MAX;
                failure(event)
            }
        };
        for remark in detail.into_iter().chain(log.ready_log.remarks(then, event)) {
            match &mut log.details {
                Some((line, words)) => {
                    *words += &format!("{remark}. ");
                    commands.entity(*line).insert((Text::new(words.trim_end()), Node::default()));
                }
                None => _ = entry(&mut commands, list, then, *event, remark),
            }
            scroll.y = f32::MAX;
        }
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
fn entry(
    commands: &mut Commands,
    list: Entity,
    battle: &Battle,
    event: Event,
    headline: String,
) -> Entity {
    let side = event.unit().map(|unit| battle.side_of(unit));
    let colour = if side.is_some() { palette::PAPER } else { palette::BRASS };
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
            if let Event::Rolled(roll) = event {
                dice(entry, &roll, 19, palette::MUTED);
            }
        },
    );
    details
}

/// Both dice, the bonus, and the total in its band's colour.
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
            line(
                format!("{} =", crate::text::signed(roll.stakes.bonus())),
                Face::Plain,
                13.0,
                pencil
            ),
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
