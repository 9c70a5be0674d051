//! What typing and pressing in a form do to the work.

use bevy::{prelude::*, text::EditableText};

use crate::{
    editor::{
        Bench,
        hand::Hand,
        selection::Selection,
        work::{Gesture, Revision, Work},
    },
    game::{input::TextField, theme::*},
    manuscript::Trail,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unfolded>().add_buttons::<Fill>().add_systems(
        Update,
        ((type_in, fill).chain().in_set(Bench::Edit), show_typed.in_set(Bench::Draw)),
    );
}

/// The field whose choices are on show.
#[derive(Resource, Default)]
pub(super) struct Unfolded(pub Option<Trail>);

/// The value that a text field stands for, and the text that it was last read from.
#[derive(Component)]
pub(super) struct Writes(pub Trail, pub Option<Revision>);

#[derive(Message, Clone)]
pub(super) enum Fill {
    Unfold(Trail),
    Choose(Trail, String),
    LeaveOut(Trail),
    Strike(Trail, usize),
    /// Takes up the tool that fills this in from the map, or puts it down.
    Point(Trail),
    /// Moves the selected unit to this list.
    Transfer(Trail),
}

fn type_in(
    mut retyped: MessageReader<Retyped>,
    mut left: RemovedComponents<TextField>,
    fields: Query<(&Field, &Writes)>,
    mut work: ResMut<Work>,
) {
    for &Retyped(entity) in retyped.read() {
        if let Ok((field, Writes(trail, _))) = fields.get(entity) {
            work.amend(Gesture::Typing(entity), |text| text.type_in(trail, field.text()));
        }
    }
    if left.read().filter(|&field| work.is_in(Gesture::Typing(field))).count() > 0 {
        work.finish();
    }
}

fn fill(
    mut requests: MessageReader<Fill>,
    mut work: ResMut<Work>,
    mut unfolded: ResMut<Unfolded>,
    mut hand: ResMut<Hand>,
    mut selection: ResMut<Selection>,
) {
    for request in requests.read() {
        let was_unfolded = unfolded.0.take();
        match request {
            Fill::Unfold(trail) => {
                unfolded.0 = Some(trail.clone()).filter(|it| was_unfolded.as_ref() != Some(it))
            }
            Fill::Choose(trail, ron) => {
                work.change(|text| text.choose(trail, ron));
                work.unplaced(trail).into_iter().for_each(|field| hand.point_for(&field, &work));
            }
            Fill::LeaveOut(trail) => _ = work.change(|text| text.leave_out(trail)),
            Fill::Strike(list, index) => _ = work.change(|text| text.strike(list, *index)),
            Fill::Point(field) if hand.field() == Some(field) => hand.borrowed = None,
            Fill::Point(field) => hand.point_for(field, &work),
            Fill::Transfer(list) => {
                let moved = work.change(|text| text.transfer(&selection.entry, list));
                moved.into_iter().for_each(|entry| *selection = Selection::of(entry));
            }
        }
    }
}

/// The field being typed in is left alone, unless something else has changed the work.
fn show_typed(
    work: Res<Work>,
    mut fields: Query<(Entity, &mut Field, &mut EditableText, &mut Writes, Has<TextField>)>,
) {
    for (entity, mut field, mut editable, mut writes, has_keys) in &mut fields {
        if has_keys && work.is_in(Gesture::Typing(entity)) {
            writes.1 = None;
        } else if writes.1 != Some(work.revision()) {
            writes.1 = Some(work.revision());
            field.show(&mut editable, work.typed(&writes.0));
        }
    }
}
