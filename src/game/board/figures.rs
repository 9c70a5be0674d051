//! The miniatures. Where each stands follows from what is shown and from the beat being played, so
//! skipping an animation can never leave one astray.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Layer, SPACE, bearing, centre, light, towards};
use crate::{
    art::{
        Piece, Team,
        likeness::{figure, team},
    },
    game::{
        Fixture, Stage,
        gallery::{Drawn, sprite, tinted_sprite},
        pacing::Awake,
        playback::{Beat, Playback, Shown},
        screens::Screen,
        settings::Settings,
    },
    rules::{Battle, Condition, Deed, Event, Reaction, Stance, UnitId},
};

/// Light is from the north-west, however a figure turns.
const SHADOW: Vec2 = Vec2::new(2.0, -2.5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), spawn).add_systems(
        Update,
        (dress.run_if(resource_exists_and_changed::<Shown>), place, turn)
            .in_set(Stage::Draw)
            .run_if(resource_exists::<Shown>),
    );
}

/// The root of one combatant's sprites.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct Miniature(pub UnitId);

#[derive(Component, Clone, Copy, PartialEq)]
enum Part {
    Base,
    Shadow,
    Body,
}

impl Part {
    fn piece(self, battle: &Battle, unit: UnitId) -> Piece {
        let (combatant, team) = (battle.unit(unit), team(battle.side_of(unit)));
        match self {
            Self::Base if combatant.has_fallen() => Piece::Outline(team),
            Self::Base => Piece::Base {
                team,
                spent: team != Team::Neutral
                    && !combatant.can_activate()
                    && battle.active() != Some(unit),
            },
            Self::Shadow => Piece::Shadow(figure(battle, unit)),
            Self::Body => Piece::Figure(figure(battle, unit)),
        }
    }
}

fn parts(battle: &Battle, unit: UnitId, tint: Color) -> impl Bundle {
    let facing = bearing(battle.unit(unit).facing.0);
    let part = |part: Part, offset: Vec3, rotation| {
        let place = Transform::from_translation(offset).with_rotation(rotation);
        (part, tinted_sprite(part.piece(battle, unit), tint), place)
    };
    children![
        part(Part::Base, Vec3::ZERO, Quat::IDENTITY),
        part(Part::Shadow, SHADOW.extend(1.0), facing),
        part(Part::Body, 2.0 * Vec3::Z, facing)
    ]
}

fn spawn(fixture: Res<Fixture>, mut commands: Commands) {
    let battle = Battle::new(fixture.level.clone());
    for unit in fixture.level.units() {
        let parts = parts(&battle, unit, light(&fixture.level));
        commands.spawn((Miniature(unit), Visibility::Hidden, DespawnOnExit(Screen::Battle), parts));
    }
}

/// A figure that will not move. One that is not on the board yet is faint.
pub(super) fn at_rest(battle: &Battle, unit: UnitId) -> impl Bundle {
    let combatant = battle.unit(unit);
    let tint = light(battle.level()).with_alpha(if combatant.at().is_some() { 1.0 } else { 0.5 });
    (Layer::Figure.at(centre(combatant.space)), Visibility::default(), parts(battle, unit, tint))
}

fn dress(
    shown: Res<Shown>,
    miniatures: Query<&Miniature>,
    mut parts: Query<(&Part, &ChildOf, &mut Drawn)>,
) {
    for (part, parent, mut drawn) in &mut parts {
        if let Ok(&Miniature(unit)) = miniatures.get(parent.parent()) {
            drawn.set_if_neq(sprite(part.piece(&shown, unit)).0);
        }
    }
}

fn place(
    shown: Res<Shown>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    mut miniatures: Query<(&Miniature, &mut Transform, &mut Visibility)>,
) {
    for (&Miniature(unit), mut transform, mut visibility) in &mut miniatures {
        let combatant = shown.unit(unit);
        let beat = playback.beat().filter(|beat| beat.event.unit() == Some(unit));
        let moving = beat.filter(|_| !settings.reduced_motion);
        let (offset, scale) = moving.map_or((Vec2::ZERO, 1.0), |beat| motion(&shown, unit, beat));
        let layer = if combatant.has_fallen() { Layer::Fallen } else { Layer::Figure };
        // One that is in motion passes over the rest.
        let lift = Vec3::Z * if beat.is_some() { 3.0 } else { 0.0 };
        let at = layer.at(centre(combatant.space) + offset).translation + lift;
        transform
            .set_if_neq(Transform::from_translation(at).with_scale(Vec3::new(scale, scale, 1.0)));
        let on_board = combatant.at().is_some()
            || beat.is_some_and(|beat| !matches!(beat.event, Event::ActivationEnded { .. }));
        visibility.set_if_neq(if on_board { Visibility::Inherited } else { Visibility::Hidden });
    }
}

pub(super) fn is_a_fall(event: &Event) -> bool {
    match *event {
        Event::Harmed { was, now, .. } => was < Condition::Broken && now >= Condition::Broken,
        Event::StanceChanged { stance, .. } => stance == Stance::Down,
        Event::Thrown { .. } | Event::Fell { .. } | Event::Subdued { .. } => true,
        _ => false,
    }
}

/// How far from its space, and how much enlarged, a figure is during its own beat.
fn motion(battle: &Battle, unit: UnitId, beat: Beat) -> (Vec2, f32) {
    let (progress, combatant) = (beat.progress(), battle.unit(unit));
    let there_and_back = (progress * PI).sin();
    match beat.event {
        Event::Stepped { from, to, .. } | Event::Followed { from, to, .. } => (
            (centre(from) - centre(to)) * (1.0 - progress),
            1.0 + 0.1 * f32::from(from.distance(to).0) * there_and_back,
        ),
        Event::Pushed { from, to, .. } | Event::Slipped { from, to, .. } => {
            ((centre(from) - centre(to)) * (1.0 - progress).powi(2), 1.0)
        }
        Event::Plunged { .. } | Event::Left { .. } => (Vec2::ZERO, 1.0 - progress),
        Event::Reinforced { .. } => (Vec2::ZERO, progress),
        Event::Fired { .. } => (-towards(combatant.facing.0) * 6.0 * (1.0 - progress).powi(2), 1.0),
        // The figure drops onto the table, and bounces once.
        _ if is_a_fall(&beat.event) => {
            (Vec2::ZERO, 1.0 + 0.3 * (1.0 - progress).powi(2) * (progress * 1.5 * PI).cos().abs())
        }
        Event::Reacted { reaction: Reaction::Guard, .. } => {
            (towards(combatant.facing.0) * 9.0 * there_and_back, 1.0)
        }
        Event::Harmed { .. } => {
            (Vec2::X * 3.0 * (progress * 8.0 * PI).sin() * (1.0 - progress), 1.0)
        }
        Event::Rolled(roll) => match roll.stakes.deed {
            Deed::Melee { target, .. } | Deed::Manoeuvre { target, .. } => {
                let way = (centre(battle.unit(target).space) - centre(combatant.space))
                    .normalize_or_zero();
                (way * 0.35 * SPACE * there_and_back.powi(3), 1.0)
            }
            _ => (Vec2::ZERO, 1.0),
        },
        _ => (Vec2::ZERO, 1.0),
    }
}

/// Eases each figure round to its Facing. The base never turns.
fn turn(
    shown: Res<Shown>,
    (time, settings): (Res<Time>, Res<Settings>),
    miniatures: Query<&Miniature>,
    mut parts: Query<(&Part, &ChildOf, &mut Transform), Without<Miniature>>,
    mut awake: ResMut<Awake>,
) {
    for (_, parent, mut transform) in parts.iter_mut().filter(|(part, ..)| **part != Part::Base) {
        let Ok(&Miniature(unit)) = miniatures.get(parent.parent()) else { continue };
        let facing = bearing(shown.unit(unit).facing.0);
        if transform.rotation != facing {
            let eased = transform.rotation.slerp(facing, 1.0 - (-30.0 * time.delta_secs()).exp());
            let is_there = settings.reduced_motion || eased.angle_between(facing) < 0.03;
            transform.rotation = if is_there { facing } else { eased };
            awake.stay();
        }
    }
}
