//! The level whose map the board shows: a battle's, one that a force is deploying on, or the editor's.

use std::sync::Arc;

use bevy::prelude::*;

use super::Tableau;
use crate::{
    game::{
        Fixture,
        screens::{Overlay, Screen},
        theme::Modal,
    },
    rules::Level,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), |fixture: Res<Fixture>, mut commands: Commands| {
        commands.insert_resource(Table(Arc::clone(&fixture.level)))
    });
    for screen in [Screen::Battle, Screen::Muster, Screen::Camp, Screen::Editor] {
        app.add_systems(OnExit(screen), clear);
    }
}

/// Changing it repaints the ground.
#[derive(Resource, Deref)]
pub struct Table(pub Arc<Level>);

/// It goes when the table is cleared.
#[derive(Component, Default)]
pub struct OnTable;

fn clear(all: Query<Entity, With<OnTable>>, mut commands: Commands) {
    all.iter().for_each(|entity| commands.entity(entity).despawn());
    commands.remove_resource::<Table>();
    commands.remove_resource::<Tableau>();
}

/// Whether there is a board, with nothing over it.
pub fn is_in_reach(
    table: Option<Res<Table>>,
    overlay: Option<Res<State<Overlay>>>,
    veils: Query<(), With<Modal>>,
) -> bool {
    table.is_some() && veils.is_empty() && overlay.is_none_or(|overlay| *overlay == Overlay::None)
}
