//! Playing the work as it stands, saved or not, and coming back to it.

use bevy::prelude::*;

use super::{commands::Command, work::Work};
use crate::{
    game::{
        Fixture, Stage, Start,
        board::View,
        input::Keyboard,
        notice::Notice,
        screens::{Go, Screen},
        theme::ButtonApp,
    },
    record::Players,
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Seating(Fixture::USUAL_PLAYERS))
        .add_buttons::<Seating>()
        .add_systems(OnEnter(Screen::Editor), look_again)
        .add_systems(
            Update,
            (
                seat,
                (begin.run_if(in_state(Screen::Editor)), end.run_if(in_state(Screen::Battle)))
                    .run_if(is_asked_for),
            )
                .in_set(Stage::Order)
                .after(super::Bench::Edit)
                .run_if(resource_exists::<Work>),
        );
}

/// Who plays each side.
#[derive(Resource, Message, Clone, Copy, PartialEq)]
pub(super) struct Seating(pub Players);

/// Where the designer was looking.
#[derive(Resource)]
struct Bookmark(View);

fn is_asked_for(mut commands: MessageReader<Command>) -> bool {
    commands.read().filter(|&&command| command == Command::Playtest).count() > 0
}

fn seat(mut requests: MessageReader<Seating>, mut seating: ResMut<Seating>) {
    requests.read().for_each(|&request| *seating = request);
}

/// A player may have given the key to something in the game.
fn is_key_free(keyboard: &Keyboard) -> bool {
    Command::Playtest.plain_key().is_some_and(|key| !keyboard.has_taken(key))
}

fn begin(
    mut work: ResMut<Work>,
    (seating, view, keyboard): (Res<Seating>, Res<View>, Keyboard),
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    work.finish();
    let Ok(level) = work.sound() else {
        return work.objection = Some(say!("objection-errors"));
    };
    let fixture =
        Fixture { level: level.into(), modules: None, bots: seating.0, seed: crate::seed::fresh() };
    go.write(Go::Begin(Start::Fresh(fixture)));
    commands.insert_resource(Bookmark(view.kept()));
    let key = Command::Playtest.key_name().filter(|_| is_key_free(&keyboard));
    notices.write_batch(key.map(|key| Notice::Passing(say!("playtest-how-to-leave", key = key))));
}

fn end(keyboard: Keyboard, mut go: MessageWriter<Go>) {
    go.write_batch(is_key_free(&keyboard).then_some(Go::To(Screen::Editor)));
}

fn look_again(bookmark: If<Res<Bookmark>>, mut view: ResMut<View>, mut commands: Commands) {
    *view = bookmark.0.0;
    commands.remove_resource::<Bookmark>();
}
