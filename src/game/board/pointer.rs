//! The pointer on the board: which space it is over, clicks, and dragging.

use bevy::{picking::hover::Hovered, prelude::*};

use super::{BoardFrame, BoardLevel, BoardView, Layer, OnTable, SPACE, centre, space_at, towards};
use crate::{
    art::Piece,
    game::{orders::Intent, texture_cache::sprite},
    rules::{Direction, Space},
    ui::{
        Focus, FrameSystems, Look,
        input::{Control, Controls, Cursor, Device},
    },
};

/// A grab that travels fewer pixels than this was a click.
const SLOP: f32 = 5.0;
/// The pointer is at a side of its space once it is this share of a space from the middle.
const SIDE: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointing>().init_resource::<PointedSide>().add_systems(
        Update,
        (point, click, grab, highlight)
            .chain()
            .in_set(FrameSystems::Listen)
            .run_if(resource_exists::<BoardLevel>),
    );
}

/// The space under the pointer, or the cursor.
#[derive(Resource, Default, PartialEq)]
pub struct Pointing(pub Option<Space>);

/// The side of that space that the mouse is near, if it is not in the middle.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct PointedSide(pub Option<Direction>);

/// While this node is pointed at, its space is marked on the board. Pointing at a button that has
/// one is pointing at the space itself.
#[derive(Component)]
#[require(Hovered)]
pub struct ShowsSpace(pub Option<Space>);

#[derive(Component, PartialEq)]
#[require(OnTable)]
struct Highlight(Space);

fn point(
    (cursor, device): (Cursor, Res<Device>),
    over: Single<&Hovered, With<BoardFrame>>,
    faces: Query<(&ShowsSpace, &Hovered), With<Look>>,
    (view, board_level): (Res<BoardView>, Res<BoardLevel>),
    (mut pointing, mut side): (ResMut<Pointing>, ResMut<PointedSide>),
) {
    let is_mouse = *device == Device::Mouse;
    let point = cursor.position().filter(|_| is_mouse && over.get());
    let point = point.map(|cursor| view.to_world(cursor));
    let space = point.and_then(space_at).filter(|&space| board_level.board().contains(space));
    side.set_if_neq(PointedSide(
        point.zip(space).and_then(|(it, space)| side_at(it - centre(space))),
    ));
    if is_mouse {
        let face = faces.iter().find_map(|(shows, hovered)| shows.0.filter(|_| hovered.get()));
        pointing.set_if_neq(Pointing(space.or(face)));
    }
}

fn side_at(offset: Vec2) -> Option<Direction> {
    let lean = |way: &Direction| towards(*way).dot(offset);
    let nearest = Direction::ALL.into_iter().max_by(|one, other| lean(one).total_cmp(&lean(other)));
    nearest.filter(|_| offset.abs().max_element() > SIDE * SPACE)
}

fn highlight(
    nodes: Query<(Entity, &ShowsSpace, &Hovered)>,
    focus: Focus,
    old: Option<Single<(Entity, &Highlight)>>,
    mut commands: Commands,
) {
    let is_pointed = |node, hovered: &Hovered| hovered.get() || focus.button() == Some(node);
    let space =
        nodes.iter().find_map(|(node, it, hovered)| it.0.filter(|_| is_pointed(node, hovered)));
    if old.as_ref().map(|old| old.1.0) != space {
        old.into_iter().for_each(|old| commands.entity(old.0).despawn());
        if let Some(space) = space {
            let place = Layer::Effect.at(centre(space));
            commands.spawn((Highlight(space), sprite(Piece::Marker("cursor")), place));
        }
    }
}

fn click(
    controls: Controls,
    over: Single<&Hovered, With<BoardFrame>>,
    pointing: Res<Pointing>,
    mut intents: MessageWriter<Intent>,
) {
    let is_a_click = over.get() && controls.just_pressed(&Control::Select);
    if let Some(space) = pointing.0.filter(|_| is_a_click) {
        intents.write(Intent::Space(space));
    }
}

/// Where a grab last was, and how far it has come.
struct Grab {
    at: Vec2,
    travelled: f32,
}

fn grab(
    (controls, cursor): (Controls, Cursor),
    over: Single<&Hovered, With<BoardFrame>>,
    mut held: Local<Option<Grab>>,
    mut view: ResMut<BoardView>,
    mut intents: MessageWriter<Intent>,
) {
    let cursor = cursor.position();
    if controls.just_pressed(&Control::Grab) {
        *held = cursor.filter(|_| over.get()).map(|at| Grab { at, travelled: 0.0 });
    } else if !controls.pressed(&Control::Grab) {
        intents.write_batch(held.take().filter(|grab| grab.travelled < SLOP).map(|_| Intent::Back));
    } else if let Some((grab, cursor)) =
        held.as_mut().zip(cursor).filter(|(grab, cursor)| grab.at != *cursor)
    {
        view.drag(cursor - grab.at);
        *grab = Grab { at: cursor, travelled: grab.travelled + cursor.distance(grab.at) };
    }
}
