//! A level's figures and whatever lies on its ground, at rest, before any battle.

use std::sync::Arc;

use bevy::prelude::*;

use super::{OnTable, Pen, figures, props, scenario};
use crate::{
    game::screens::Editing,
    rules::{Battle, Level, Side, Space, UnitId},
    ui::FrameSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.in_set(FrameSystems::Draw).run_if(resource_exists_and_changed::<PreviewFigures>),
    );
}

#[derive(Resource)]
pub struct PreviewFigures {
    pub level: Arc<Level>,
    /// The sides whose figures are left off.
    pub hidden: Vec<Side>,
    /// The sides whose secret reinforcements are shown.
    pub viewers: Vec<Side>,
}

impl PreviewFigures {
    fn shown<'a>(&'a self, battle: &'a Battle) -> impl Iterator<Item = UnitId> + 'a {
        self.level.units().filter(|&unit| {
            battle.is_known_to(unit, &self.viewers)
                && self.level.side_of(unit).is_none_or(|side| !self.hidden.contains(&side))
        })
    }

    pub fn shown_at(&self, space: Space) -> Option<UnitId> {
        let battle = Battle::new(Arc::clone(&self.level));
        self.shown(&battle).find(|&unit| battle.unit(unit).space == space)
    }
}

#[derive(Component)]
#[require(Transform, Visibility, OnTable)]
struct Posed;

fn draw(
    preview: Res<PreviewFigures>,
    editing: Option<Res<Editing>>,
    old: Query<Entity, With<Posed>>,
    mut commands: Commands,
) {
    old.iter().for_each(|old| commands.entity(old).despawn());
    let (level, battle) = (&preview.level, Battle::new(Arc::clone(&preview.level)));
    commands.spawn(Posed).with_children(|root| {
        // The editor marks zones in its own way.
        if editing.is_none() {
            scenario::zones(&mut Pen(root), &battle);
        }
        props::smoke(root, level.board());
        props::scatter(root, &battle);
        preview.shown(&battle).for_each(|unit| _ = root.spawn(figures::at_rest(&battle, unit)));
    });
}
