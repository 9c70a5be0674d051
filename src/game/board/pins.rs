//! Words on the board. They are interface nodes pinned to a point of the world, so they stay sharp
//! and legible at any zoom.

use std::collections::BTreeMap;

use bevy::{prelude::*, ui::UiSystems};

use super::{BoardFrame, BoardView, SPACE, centre};
use crate::{
    art::Piece,
    game::{playback::Shown, screens::Screen, texture_cache::picture},
    rules::{Direction, Space},
    ui::*,
};

/// The interface pixels to a space that a tag with its icons needs.
const ROOMY_SPACE: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardNotes>().add_systems(
        PostUpdate,
        (write_notes.run_if(resource_changed::<BoardNotes>), keep_pinned)
            .chain()
            .before(UiSystems::Prepare)
            .run_if(in_state(Screen::Battle)),
    );
}

/// Keeps a node of no size at a point of the world. Its child hangs from there.
#[derive(Component)]
pub(super) struct Pinned(pub Vec2);

/// What the overlay has to say about places on the board.
#[derive(Resource, Default, PartialEq)]
pub(super) struct BoardNotes {
    pub plates: Vec<BoardNote>,
    pub tags: BTreeMap<Space, Tag>,
    /// The worst that could befall whoever gives the order, and where.
    pub alarm: Option<(Space, String)>,
}

/// A few letters over a space: what could be done to it, and what could come from it.
#[derive(Default, PartialEq)]
pub(super) struct Tag {
    pub given: Option<String>,
    pub taken: Option<String>,
    /// The Reaction that the order would offer it, which is shown in place of the other two.
    pub reaction: Option<String>,
}

#[derive(PartialEq)]
pub(super) struct BoardNote {
    pub at: Vec2,
    /// Whether it is better below its place than above, if there is room.
    pub below: bool,
    pub heading: String,
    pub lines: Vec<String>,
}

#[derive(Component)]
struct NoteLabel;

/// An anchor whose child is centred on `at`, and lies below it or above it.
pub(super) fn pin(at: Vec2, below: bool) -> impl Bundle {
    let justify_content = if below { JustifyContent::FlexStart } else { JustifyContent::FlexEnd };
    let node = Node {
        position_type: PositionType::Absolute,
        width: px(0),
        height: px(0),
        align_items: AlignItems::Center,
        justify_content,
        ..column(3)
    };
    (Pinned(at), node, Pickable::IGNORE)
}

/// A dark panel for words on the board.
pub(super) fn plate() -> impl Bundle {
    let node = Node {
        padding: UiRect::axes(px(9), px(4)),
        border_radius: BorderRadius::all(px(6)),
        ..column(1)
    };
    (node, BackgroundColor(palette::INK), Pickable::IGNORE)
}

fn write_notes(
    notes: Res<BoardNotes>,
    (view, scale, shown): (Res<BoardView>, Res<UiScale>, If<Res<Shown>>),
    frame: Single<Entity, With<BoardFrame>>,
    old: Query<Entity, With<NoteLabel>>,
    mut commands: Commands,
) {
    old.iter().for_each(|label| commands.entity(label).despawn());
    for (space, tag) in &notes.tags {
        // It stays within its own space where it would hide a name plate, or leave the board.
        let above = shown.board().neighbour(*space, Direction::N);
        let is_inside = above.is_none_or(|above| shown.uppermost_at(above).is_some());
        let height = if is_inside { 0.5 } else { 0.36 };
        let anchor = pin(centre(*space) + Vec2::Y * height * SPACE, is_inside);
        let is_cramped = is_inside || view.space() / scale.0 < ROOMY_SPACE;
        commands
            .spawn((NoteLabel, anchor, ChildOf(*frame)))
            .with_children(|anchor| write_tag(anchor, tag, is_cramped, is_inside));
    }
    if let Some((space, words)) = &notes.alarm {
        let is_low = centre(*space).y - SPACE < view.visible().min.y;
        let anchor =
            pin(centre(*space) + Vec2::Y * SPACE * if is_low { 0.55 } else { -0.55 }, !is_low);
        commands.spawn((NoteLabel, anchor, ZIndex(1), ChildOf(*frame))).with_children(|anchor| {
            anchor
                .spawn(plate())
                .insert(BackgroundColor(palette::ALARM))
                .with_child((line(words, Face::Strong, 13.0, Color::WHITE), Pickable::IGNORE));
        });
    }
    // Notes on one place stack, and keep inside the frame.
    for stack in notes.plates.chunk_by(|one, other| one.at == other.at) {
        let (visible, at) = (view.visible(), stack[0].at);
        let height = (at.y - visible.min.y) / visible.height();
        let below = if stack[0].below { height > 0.2 } else { height > 0.8 };
        // The alarm hangs below its space, so other notes about that space go above it.
        let alarm =
            notes.alarm.as_ref().map(|it| centre(it.0)).filter(|it| it.distance(at) < SPACE);
        let (below, at) = alarm.map_or((below, at), |space| (false, space + Vec2::Y * 0.1 * SPACE));
        let inside = (110.0 / view.zoom()).min(visible.width() / 2.0);
        let x = at.x.min(visible.max.x - inside).max(visible.min.x + inside);
        let anchor = pin(Vec2::new(x, at.y + SPACE * if below { -0.4 } else { 0.4 }), below);
        commands.spawn((NoteLabel, anchor, ChildOf(*frame))).with_children(|anchor| {
            for note in stack {
                anchor.spawn(plate()).with_children(|plate| {
                    if !note.heading.is_empty() {
                        plate.spawn((
                            line(note.heading.clone(), Face::Strong, 13.0, palette::WARNING),
                            Pickable::IGNORE,
                        ));
                    }
                    for words in &note.lines {
                        plate.spawn((
                            line(words.clone(), Face::Plain, 12.0, palette::PAPER),
                            Pickable::IGNORE,
                        ));
                    }
                });
            }
        });
    }
}

/// What could be given is dark on light, and what could be taken light on dark.
fn write_tag(anchor: &mut ChildSpawnerCommands, tag: &Tag, is_cramped: bool, is_inside: bool) {
    let halves = match tag.reaction {
        Some(_) => vec![(&tag.reaction, "reaction", Color::WHITE, palette::ALARM)],
        None => vec![
            (&tag.given, "do-shoot", palette::INK, palette::BRASS),
            (&tag.taken, "do-danger", palette::RED_LIGHT, palette::INK),
        ],
    };
    anchor.spawn((if is_inside { row(0) } else { column(0) }, Pickable::IGNORE)).with_children(
        |stack| {
            for (words, icon, ink, fill) in halves {
                let Some(words) = words else { continue };
                let node = Node {
                    padding: UiRect::horizontal(px(if is_cramped { 2 } else { 4 })),
                    justify_content: JustifyContent::Center,
                    border_radius: BorderRadius::all(px(4)),
                    ..row(3)
                };
                let mut plate = stack.spawn((node, BackgroundColor(fill), Pickable::IGNORE));
                if !is_cramped || tag.reaction.is_some() {
                    plate.with_child((picture(Piece::Icon(icon), 12, ink), Pickable::IGNORE));
                }
                plate.with_child((line(words, Face::Strong, 11.0, ink), Pickable::IGNORE));
            }
        },
    );
}

fn keep_pinned(view: Res<BoardView>, scale: Res<UiScale>, mut pins: Query<(&Pinned, &mut Node)>) {
    for (Pinned(point), mut node) in &mut pins {
        let at = (view.to_window(*point) - view.frame.min) / scale.0;
        if (node.left, node.top) != (px(at.x), px(at.y)) {
            (node.left, node.top) = (px(at.x), px(at.y));
        }
    }
}
