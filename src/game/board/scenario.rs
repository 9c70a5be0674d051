//! What a scenario marks on the board: zones, exits, task dials, and where a trigger is about to strike.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Layer, SPACE, bearing, centre, marks::Pen};
use crate::{
    art::{Piece, likeness::dial, markings},
    game::{playback::Shown, screens::Screen, texture_cache::small_sprite},
    rules::{Battle, Board, ClockState, Round},
    ui::{FrameSystems, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), |mut commands: Commands| {
        _ = commands.spawn((Markings::default(), DespawnOnExit(Screen::Battle)))
    })
    .add_systems(
        Update,
        draw.in_set(FrameSystems::Draw).run_if(resource_exists_and_changed::<Shown>),
    );
}

/// The parent of the marks, and all that they were last drawn from.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility)]
struct Markings(Option<(Arc<Board>, Round, Vec<ClockState>)>);

fn draw(shown: Res<Shown>, root: Single<(Entity, &mut Markings)>, mut commands: Commands) {
    let (root, mut drawn) = root.into_inner();
    let dials = shown.level().clocks().map(|(clock, _)| shown.dial(clock)).collect();
    if !drawn.set_if_neq(Markings(Some((Arc::clone(&shown.ground().board), shown.round(), dials))))
    {
        return;
    }
    commands.entity(root).despawn_children().with_children(|parent| {
        let mut pen = Pen(parent);
        zones(&mut pen, &shown);
        for space in markings::warnings(&shown) {
            let corner = centre(space) + Vec2::new(0.3, 0.3) * SPACE;
            pen.piece(
                Piece::Marker("warning"),
                Layer::Lying.at(corner).with_scale(Vec3::splat(0.8)),
                0.9,
            );
        }
        for (id, clock) in shown.level().clocks() {
            if let Some(task) = &clock.task {
                pen.0.spawn((
                    small_sprite(dial(&shown, id), 44),
                    Layer::Path.at(centre(task.space)),
                ));
            }
        }
    });
}

pub(super) fn zones(pen: &mut Pen, battle: &Battle) {
    let level = battle.level();
    let colours = [palette::BLUE_LIGHT, palette::RED_LIGHT, palette::PAPER];
    for ((marker, spaces), colour) in markings::zones(level).into_iter().zip(colours) {
        pen.hatch(marker, &spaces, colour);
    }
    for (space, way) in markings::exits(level) {
        pen.piece(
            Piece::Marker("exit"),
            Layer::Fallen.at(centre(space)).with_rotation(bearing(way)),
            1.0,
        );
    }
}
