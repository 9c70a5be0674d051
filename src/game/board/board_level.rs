//! The level whose map the board shows: a battle's, one that a force is deploying on, or the editor's.

use std::sync::Arc;

use bevy::prelude::*;

use super::PreviewFigures;
use crate::{
    game::{
        BattleSetup,
        screens::{Overlay, Screen},
    },
    rules::Level,
    ui::Modal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), |setup: Res<BattleSetup>, mut commands: Commands| {
        commands.insert_resource(BoardLevel(Arc::clone(&setup.level)))
    });
    for screen in [Screen::Battle, Screen::ForceChoice, Screen::Camp, Screen::Editor] {
        app.add_systems(OnExit(screen), clear);
    }
}

/// Changing it repaints the ground.
#[derive(Resource, Deref)]
pub struct BoardLevel(pub Arc<Level>);

/// It goes when the table is cleared.
#[derive(Component, Default)]
pub struct OnTable;

fn clear(all: Query<Entity, With<OnTable>>, mut commands: Commands) {
    all.iter().for_each(|entity| commands.entity(entity).despawn());
    commands.remove_resource::<BoardLevel>();
    commands.remove_resource::<PreviewFigures>();
}

/// Whether there is a board, with nothing over it.
pub fn is_in_reach(
    board_level: Option<Res<BoardLevel>>,
    overlay: Option<Res<State<Overlay>>>,
    veils: Query<(), With<Modal>>,
) -> bool {
    board_level.is_some()
        && veils.is_empty()
        && overlay.is_none_or(|overlay| *overlay == Overlay::None)
}
