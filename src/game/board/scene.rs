//! What a scenario marks on the board: zones, exits, task dials, and where a trigger is about to strike.

use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::*;

use super::{Layer, SPACE, bearing, centre, likeness::dial, marks::Pen};
use crate::{
    art::Piece,
    game::{Stage, gallery::small_sprite, playback::Shown, screens::Screen, theme::palette},
    rules::{Battle, Board, Dial, Direction, Round, Side, Space},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), |mut commands: Commands| {
        _ = commands.spawn((Markings::default(), DespawnOnExit(Screen::Battle)))
    })
    .add_systems(Update, draw.in_set(Stage::Draw).run_if(resource_exists_and_changed::<Shown>));
}

/// The parent of the marks, and all that they were last drawn from.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility)]
struct Markings(Option<(Arc<Board>, Round, Vec<Dial>)>);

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
        for space in shown.menace().spaces().filter(|&space| shown.tile(space).cost.is_some()) {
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

fn zones(pen: &mut Pen, battle: &Battle) {
    let level = battle.level();
    let [first, second] = Side::BOTH.map(|side| {
        let sheet = level.side(side);
        let zones = sheet
            .objectives
            .iter()
            .filter_map(|objective| objective.goal.zone())
            .chain(&sheet.exits);
        zones.flat_map(|zone| zone.spaces()).collect::<BTreeSet<_>>()
    });
    let both = &first & &second;
    pen.hatch("zone-blue", &(&first - &both), palette::BLUE_LIGHT);
    pen.hatch("zone-red", &(&second - &both), palette::RED_LIGHT);
    pen.hatch("zone-both", &both, palette::PAPER);
    for space in level.sides.iter().flat_map(|side| &side.exits).flat_map(|exits| exits.spaces()) {
        let place =
            Layer::Fallen.at(centre(space)).with_rotation(bearing(way_out(battle.board(), space)));
        pen.piece(Piece::Marker("exit"), place, 1.0);
    }
}

/// Towards the nearest edge.
fn way_out(board: &Board, space: Space) -> Direction {
    let (column, row) = (usize::from(space.column), usize::from(space.row));
    let edges = [
        (column, Direction::W),
        (board.columns() - 1 - column, Direction::E),
        (row, Direction::N),
        (board.rows() - 1 - row, Direction::S),
    ];
    edges.into_iter().min_by_key(|&(distance, _)| distance).map_or(Direction::N, |(_, way)| way)
}
