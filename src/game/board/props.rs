//! What is on the board besides terrain and figures: smoke, loot, lying weapons and riderless mounts.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Layer, bearing, centre};
use crate::{
    art::{Piece, likeness::cloud},
    game::{
        playback::Shown,
        screens::Screen,
        texture_cache::{sprite, tinted_sprite},
    },
    rules::{Battle, Board, Ground, LootLocation, MountKind, Space},
    ui::FrameSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), spawn).add_systems(
        Update,
        (draw_ground, draw_smoke)
            .in_set(FrameSystems::Draw)
            .run_if(resource_exists_and_changed::<Shown>),
    );
}

/// The parent of everything on the ground, and what it last drew.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility)]
struct Scattered {
    ground: Option<Ground>,
    /// These move with a rider, who is no part of the ground.
    tails: Vec<(Space, MountKind, Space)>,
}

/// The same, for the smoke.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility)]
struct Clouds(Option<Arc<Board>>);

fn spawn(mut commands: Commands) {
    commands.spawn((Scattered::default(), DespawnOnExit(Screen::Battle)));
    commands.spawn((Clouds::default(), DespawnOnExit(Screen::Battle)));
}

fn draw_smoke(shown: Res<Shown>, root: Single<(Entity, &mut Clouds)>, mut commands: Commands) {
    let ((root, mut drawn), board) = (root.into_inner(), &shown.ground().board);
    if !drawn.set_if_neq(Clouds(Some(Arc::clone(board)))) {
        return;
    }
    commands.entity(root).despawn_children().with_children(|root| smoke(root, board));
}

pub(super) fn smoke(root: &mut ChildSpawnerCommands, board: &Board) {
    for space in board.spaces().filter(|&space| board.tile(space).is_smoky()) {
        // Thin enough to show what lies in it, and thinner in its last round.
        let alpha = if board.tile(space).smoke.rounds_left() == Some(1) { 0.45 } else { 0.7 };
        let cloud = tinted_sprite(cloud(space), Color::WHITE.with_alpha(alpha));
        root.spawn((cloud, Layer::Smoke.at(centre(space))));
    }
}

fn draw_ground(shown: Res<Shown>, root: Single<(Entity, &mut Scattered)>, mut commands: Commands) {
    let (root, mut drawn) = root.into_inner();
    let now = Scattered { ground: Some(shown.ground().clone()), tails: shown.tails().collect() };
    if !drawn.set_if_neq(now) {
        return;
    }
    commands.entity(root).despawn_children().with_children(|root| scatter(root, &shown));
}

pub(super) fn scatter(root: &mut ChildSpawnerCommands, battle: &Battle) {
    let (ground, level) = (battle.ground(), battle.level());
    for (tail, mount, head) in battle.tails() {
        let place = Layer::Figure.at(centre(tail)).with_rotation(bearing(tail.direction_to(head)));
        root.spawn((sprite(Piece::Towed(level.data.mount(mount).tows.clone())), place));
    }
    for (lying, turn) in ground.weapons.iter().zip([0.0, 0.5, -0.5].into_iter().cycle()) {
        let place = Layer::Lying.at(centre(lying.space)).with_rotation(Quat::from_rotation_z(turn));
        root.spawn((
            sprite(Piece::Weapon(level.data.weapon(lying.weapon.kind).look.clone())),
            place,
        ));
    }
    for mount in &ground.mounts {
        let place = Layer::Figure.at(centre(mount.space)).with_rotation(bearing(mount.facing()));
        root.spawn((sprite(Piece::Mount(level.data.mount(mount.kind).look.clone())), place));
    }
    for (loot, sheet) in ground.loot.iter().zip(&level.scenario.loot) {
        if loot.location == LootLocation::Lying {
            root.spawn((
                sprite(Piece::Loot(sheet.look.clone())),
                Layer::Lying.at(centre(loot.space)),
            ));
        }
    }
}
