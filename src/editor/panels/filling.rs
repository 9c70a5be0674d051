//! What typing and pressing in a form do to the work.

use bevy::{prelude::*, text::EditableText};

use crate::{
    editor::{
        EditorSystems,
        active_tool::ActiveTool,
        open_level::{Gesture, OpenLevel, Revision},
        selection::Selection,
    },
    level::edit::NodePath,
    ui::{input::TextField, *},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unfolded>().add_buttons::<Fill>().add_systems(
        Update,
        (
            (type_in, fill).chain().in_set(EditorSystems::Edit),
            show_typed.in_set(EditorSystems::Draw),
        ),
    );
}

/// The field whose choices are on show.
#[derive(Resource, Default)]
pub(super) struct Unfolded(pub Option<NodePath>);

/// The value that a text field stands for, and the text that it was last read from.
#[derive(Component)]
pub(super) struct Writes(pub NodePath, pub Option<Revision>);

#[derive(Message, Clone)]
pub(super) enum Fill {
    Unfold(NodePath),
    Choose(NodePath, String),
    LeaveOut(NodePath),
    Strike(NodePath, usize),
    /// Gives up what is half typed in the field that has this node path.
    Discard(String),
    /// Takes up the tool that fills this in from the map, or puts it down.
    Point(NodePath),
    /// Moves the selected unit to this list.
    Transfer(NodePath),
}

fn type_in(
    mut retyped: MessageReader<Retyped>,
    mut left: RemovedComponents<TextField>,
    fields: Query<(&Field, &Writes)>,
    mut open_level: ResMut<OpenLevel>,
) {
    for &Retyped(entity) in retyped.read() {
        if let Ok((field, Writes(node_path, _))) = fields.get(entity) {
            open_level.type_in(entity, node_path, field.text());
        }
    }
    if left.read().filter(|&field| open_level.is_in(Gesture::Typing(field))).count() > 0 {
        open_level.finish();
    }
}

fn fill(
    mut requests: MessageReader<Fill>,
    mut open_level: ResMut<OpenLevel>,
    mut unfolded: ResMut<Unfolded>,
    mut active_tool: ResMut<ActiveTool>,
    mut selection: ResMut<Selection>,
) {
    for request in requests.read() {
        let was_unfolded = unfolded.0.take();
        match request {
            Fill::Unfold(node_path) => {
                unfolded.0 = Some(node_path.clone()).filter(|it| was_unfolded.as_ref() != Some(it))
            }
            Fill::Choose(node_path, ron) => {
                open_level.change(|text| text.choose(node_path, ron));
                open_level
                    .unplaced(node_path)
                    .into_iter()
                    .for_each(|field| active_tool.point_for(&field, &open_level));
            }
            Fill::LeaveOut(node_path) => _ = open_level.change(|text| text.leave_out(node_path)),
            Fill::Strike(list, index) => _ = open_level.change(|text| text.strike(list, *index)),
            Fill::Discard(field) => open_level.discard_half_typed(field),
            Fill::Point(field) if active_tool.field() == Some(field) => active_tool.borrowed = None,
            Fill::Point(field) => active_tool.point_for(field, &open_level),
            Fill::Transfer(list) => {
                let moved = open_level.change(|text| text.transfer(&selection.entry, list));
                moved.into_iter().for_each(|entry| *selection = Selection::of(entry));
            }
        }
    }
}

/// The field being typed in is left alone, unless something else has changed the work.
fn show_typed(
    open_level: Res<OpenLevel>,
    mut fields: Query<(Entity, &mut Field, &mut EditableText, &mut Writes, Has<TextField>)>,
) {
    for (entity, mut field, mut editable, mut writes, has_keys) in &mut fields {
        if has_keys && open_level.is_in(Gesture::Typing(entity)) {
            writes.1 = None;
        } else if writes.1 != Some(open_level.revision()) {
            writes.1 = Some(open_level.revision());
            field.show(&mut editable, open_level.typed(&writes.0));
        }
    }
}
