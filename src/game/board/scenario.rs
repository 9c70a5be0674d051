//! What a scenario marks on the board: zones, exits, task dials, what sentries watch, and where a
//! trigger is about to strike.

use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::*;

use super::{Layer, SPACE, bearing, centre, marks::Pen};
use crate::{
    art::{Piece, likeness::dial, markings},
    game::{playback::Shown, screens::Screen, texture_cache::small_sprite},
    rules::{Battle, Board, ClockState, Round, Side, Space},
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
struct Markings(Option<Scenery>);

#[derive(PartialEq)]
struct Scenery {
    board: Arc<Board>,
    round: Round,
    dials: Vec<ClockState>,
    objectives: [Vec<usize>; 2],
    watched: BTreeSet<Space>,
}

fn draw(shown: Res<Shown>, root: Single<(Entity, &mut Markings)>, mut commands: Commands) {
    let (root, mut drawn) = root.into_inner();
    let watched: BTreeSet<_> = shown.watched_spaces().collect();
    if !drawn.set_if_neq(Markings(Some(Scenery {
        board: Arc::clone(&shown.ground().board),
        round: shown.round(),
        dials: shown.level().clocks().map(|(clock, _)| shown.dial(clock)).collect(),
        objectives: Side::BOTH.map(|side| shown.in_play(side).map(|(index, _)| index).collect()),
        watched: watched.clone(),
    }))) {
        return;
    }
    commands.entity(root).despawn_children().with_children(|parent| {
        let mut pen = Pen(parent);
        zones(&mut pen, &shown);
        pen.hatch("watch", &watched, palette::WARNING);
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
                // A cannon's dial keeps to a corner, so that the way it points can be seen.
                let (size, aside) =
                    if task.fires.is_some() { (24, 0.34 * SPACE) } else { (44, 0.0) };
                pen.0.spawn((
                    small_sprite(dial(&shown, id), size),
                    Layer::Path.at(centre(task.space) + aside),
                ));
            }
        }
    });
}

pub(super) fn zones(pen: &mut Pen, battle: &Battle) {
    let level = battle.level();
    let colours = [palette::BLUE_LIGHT, palette::RED_LIGHT, palette::PAPER];
    for ((marker, spaces), colour) in markings::zones(battle).into_iter().zip(colours) {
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
