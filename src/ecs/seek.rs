//! Moving through the battle's record, for undo, redo and replays.

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;

use super::{EnforceStage, Rules};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Seek>()
        .add_message::<Jumped>()
        .add_systems(Update, seek.run_if(on_message::<Seek>).in_set(EnforceStage::Seek));
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Seek {
    /// Play the next recorded decision.
    Next,
    /// Go straight to this place.
    To(usize),
}

/// The battle has changed with no events to show how.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Jumped;

fn seek(
    mut requests: MessageReader<Seek>,
    mut jumps: MessageWriter<Jumped>,
    mut rules: Rules,
) -> Result {
    rules.change(|battle, record, reports| {
        for request in requests.read() {
            match *request {
                Seek::Next => _ = record.redo(battle, reports),
                Seek::To(place) => {
                    *battle = record.seek(place);
                    jumps.write(Jumped);
                }
            }
        }
    })
}
