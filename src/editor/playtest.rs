//! Playing the work as it stands, saved or not, and coming back to it.

use bevy::prelude::*;

use super::{commands::EditorCommand, open_level::OpenLevel};
use crate::{
    game::{
        BattleSetup, Start,
        board::BoardView,
        notice::Notice,
        screens::{Go, Screen},
    },
    record::Players,
    rules::Level,
    text::say,
    ui::{
        ButtonApp, FrameSystems,
        input::{EditorKeys, Keyboard},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Seating(BattleSetup::USUAL_PLAYERS))
        .add_buttons::<Seating>()
        .add_systems(OnEnter(Screen::Editor), look_again)
        .add_systems(
            Update,
            (
                seat,
                (begin.run_if(in_state(Screen::Editor)), end.run_if(in_state(Screen::Battle)))
                    .run_if(is_asked_for),
            )
                .in_set(FrameSystems::Order)
                .after(super::EditorSystems::Edit)
                .run_if(resource_exists::<OpenLevel>),
        );
}

/// Who plays each side.
#[derive(Resource, Message, Clone, Copy, PartialEq)]
pub(super) struct Seating(pub Players);

impl Seating {
    pub fn begin(self, level: Level) -> Go {
        let seed = crate::random::fresh_seed();
        Go::Begin(Start::Fresh(BattleSetup {
            level: level.into(),
            modules: None,
            bots: self.0,
            seed,
        }))
    }
}

/// Where the designer was looking.
#[derive(Resource)]
struct Bookmark(BoardView);

fn is_asked_for(mut commands: MessageReader<EditorCommand>) -> bool {
    commands.read().filter(|&&command| command == EditorCommand::Playtest).count() > 0
}

fn seat(mut requests: MessageReader<Seating>, mut seating: ResMut<Seating>) {
    requests.read().for_each(|&request| *seating = request);
}

/// A player may have given the key to something in the game.
fn is_key_free(keyboard: &Keyboard, keys: &EditorKeys) -> bool {
    EditorCommand::Playtest.plain_key(keys).is_some_and(|key| !keyboard.has_taken(key))
}

fn begin(
    mut open_level: ResMut<OpenLevel>,
    (seating, view): (Res<Seating>, Res<BoardView>),
    (keyboard, keys): (Keyboard, Res<EditorKeys>),
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    open_level.finish();
    let Ok(level) = open_level.sound() else {
        return open_level.error = Some(say!("objection-errors"));
    };
    go.write(seating.begin(level));
    commands.insert_resource(Bookmark(view.kept()));
    let key = EditorCommand::Playtest.key_name(&keys).filter(|_| is_key_free(&keyboard, &keys));
    notices.write_batch(key.map(|key| Notice::Passing(say!("playtest-how-to-leave", key = key))));
}

fn end(keyboard: Keyboard, keys: Res<EditorKeys>, mut go: MessageWriter<Go>) {
    go.write_batch(is_key_free(&keyboard, &keys).then_some(Go::To(Screen::Editor)));
}

fn look_again(bookmark: If<Res<Bookmark>>, mut view: ResMut<BoardView>, mut commands: Commands) {
    *view = bookmark.0.0;
    commands.remove_resource::<Bookmark>();
}
