//! The pointer on the board: which space it is over, clicks, and dragging.

use bevy::{picking::hover::Hovered, prelude::*};

use super::{BoardFrame, BoardLevel, BoardView, space_at};
use crate::{
    game::orders::Intent,
    rules::Space,
    ui::{
        FrameSystems,
        input::{Control, Controls, Device},
    },
};

/// A grab that travels fewer pixels than this was a click.
const SLOP: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointing>().add_systems(
        Update,
        (point.run_if(resource_equals(Device::Mouse)), click, grab)
            .chain()
            .in_set(FrameSystems::Listen)
            .run_if(resource_exists::<BoardLevel>),
    );
}

/// The space under the pointer, or the cursor.
#[derive(Resource, Default, PartialEq)]
pub struct Pointing(pub Option<Space>);

fn point(
    window: Single<&Window>,
    over: Single<&Hovered, With<BoardFrame>>,
    view: Res<BoardView>,
    board_level: Res<BoardLevel>,
    mut pointing: ResMut<Pointing>,
) {
    let space = window
        .cursor_position()
        .filter(|_| over.get())
        .and_then(|cursor| space_at(view.to_world(cursor)));
    pointing.set_if_neq(Pointing(space.filter(|&space| board_level.board().contains(space))));
}

fn click(controls: Controls, pointing: Res<Pointing>, mut intents: MessageWriter<Intent>) {
    if let Some(space) = pointing.0.filter(|_| controls.just_pressed(&Control::Select)) {
        intents.write(Intent::Space(space));
    }
}

/// Where a grab last was, and how far it has come.
struct Grab {
    at: Vec2,
    travelled: f32,
}

fn grab(
    controls: Controls,
    window: Single<&Window>,
    over: Single<&Hovered, With<BoardFrame>>,
    mut held: Local<Option<Grab>>,
    mut view: ResMut<BoardView>,
    mut intents: MessageWriter<Intent>,
) {
    let cursor = window.cursor_position();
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
