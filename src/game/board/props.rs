//! What is on the board besides terrain and figures: smoke, lying weapons and riderless mounts.

use bevy::prelude::*;

use super::{Layer, bearing, centre};
use crate::{
    art::Piece,
    game::{
        Fixture, Stage,
        gallery::{sprite, tinted_sprite},
        playback::Shown,
        screens::Screen,
    },
    rules::{Direction, Ground},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), spawn).add_systems(
        Update,
        draw_ground.in_set(Stage::Draw).run_if(resource_exists_and_changed::<Shown>),
    );
}

/// The parent of everything on the ground, and what it last drew.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
struct Scattered(Ground);

fn spawn(fixture: Res<Fixture>, mut commands: Commands) {
    commands.spawn((Scattered::default(), DespawnOnExit(Screen::Battle)));
    let board = &fixture.level.board;
    for space in board.spaces().filter(|&space| board.tile(space).smoke) {
        let variant = space.column.wrapping_add(space.row.wrapping_mul(3)) % 4;
        // Thin enough to show who stands in it.
        let cloud = tinted_sprite(Piece::Smoke(variant), Color::WHITE.with_alpha(0.7));
        commands.spawn((cloud, Layer::Smoke.at(centre(space)), DespawnOnExit(Screen::Battle)));
    }
}

fn draw_ground(shown: Res<Shown>, root: Single<(Entity, &mut Scattered)>, mut commands: Commands) {
    let (root, mut drawn) = root.into_inner();
    if drawn.0 == *shown.ground() {
        return;
    }
    drawn.0.clone_from(shown.ground());
    let data = &shown.level().data;
    commands.entity(root).despawn_children().with_children(|root| {
        for (lying, turn) in drawn.0.weapons.iter().zip([0.0, 0.5, -0.5].into_iter().cycle()) {
            let place =
                Layer::Lying.at(centre(lying.space)).with_rotation(Quat::from_rotation_z(turn));
            root.spawn((sprite(Piece::Weapon(data.weapon(lying.weapon.kind).id.clone())), place));
        }
        for mount in &drawn.0.mounts {
            let place = Layer::Figure.at(centre(mount.space)).with_rotation(bearing(Direction::NE));
            root.spawn((sprite(Piece::Mount(data.mount(mount.kind).id.clone())), place));
        }
    });
}
