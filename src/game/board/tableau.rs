//! A level's figures and whatever lies on its ground, at rest, before any battle.

use std::sync::Arc;

use bevy::prelude::*;

use super::{OnTable, figures, props};
use crate::{
    game::Stage,
    rules::{Battle, Level, Side},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.in_set(Stage::Draw).run_if(resource_exists_and_changed::<Tableau>),
    );
}

#[derive(Resource)]
pub struct Tableau {
    pub level: Arc<Level>,
    /// The sides whose figures are left off.
    pub hidden: Vec<Side>,
}

#[derive(Component)]
#[require(Transform, Visibility, OnTable)]
struct Posed;

fn draw(tableau: Res<Tableau>, old: Query<Entity, With<Posed>>, mut commands: Commands) {
    old.iter().for_each(|old| commands.entity(old).despawn());
    let (level, battle) = (&tableau.level, Battle::new(Arc::clone(&tableau.level)));
    commands.spawn(Posed).with_children(|root| {
        props::smoke(root, level.board());
        props::scatter(root, &level.ground, level);
        for unit in level.units() {
            if level.side_of(unit).is_none_or(|side| !tableau.hidden.contains(&side)) {
                root.spawn(figures::at_rest(&battle, unit));
            }
        }
    });
}
