//! The miniatures. Each is related to a combatant's entity, and has components for what is shown of
//! it. Those follow the beat being played, so skipping an animation can never leave one astray.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Layer, Pen, SPACE, bearing, centre, light, towards};
use crate::{
    art::{
        Figure, Piece, Team, TurnState,
        likeness::{figure, team, turn_state},
    },
    ecs::CurrentRecord,
    game::{
        playback::{Beat, Playback, Shown},
        settings::Settings,
        texture_cache::{Drawn, sprite, tinted_sprite},
    },
    rules::{
        Battle, Combatant, Condition, Deed, Direction, Event, Reaction, Space, Stance, UnitId,
    },
    ui::{FrameSystems, pacing::Awake},
};

/// Light is from the north-west, however a figure turns.
const SHADOW: Vec2 = Vec2::new(2.0, -2.5);
/// A base stands above the middle of its space, to leave room for the name plate.
pub(super) const LIFT: Vec2 = Vec2::new(0.0, 6.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(
        Update,
        (follow_playback.run_if(resource_exists_and_changed::<Shown>), (dress, place, turn))
            .chain()
            .in_set(FrameSystems::Draw)
            .run_if(resource_exists::<Shown>),
    );
}

/// The root of the sprites that stand for this combatant.
#[derive(Component)]
#[relationship(relationship_target = Miniatures)]
#[require(Transform, Visibility)]
pub(super) struct MiniatureOf(pub Entity);

/// On a combatant, so that its miniature is despawned with it.
#[derive(Component)]
#[relationship_target(relationship = MiniatureOf, linked_spawn)]
pub(super) struct Miniatures(Vec<Entity>);

/// A combatant's components as the player now sees them. The combatant's own may be further on,
/// since the rules do not wait for an animation.
#[derive(Component, Deref, PartialEq)]
struct ShownAs(Combatant);

/// The pictures that a miniature is made of.
#[derive(Component, PartialEq)]
struct Appearance {
    figure: Figure,
    is_spent: bool,
    has_fallen: bool,
}

impl Appearance {
    fn of(battle: &Battle, unit: UnitId) -> Self {
        let has_fallen = battle.unit(unit).has_fallen();
        let is_spent = has_fallen || turn_state(battle, unit) == TurnState::Spent;
        Self { figure: figure(battle, unit), is_spent, has_fallen }
    }

    fn piece(&self, part: FigurePart) -> Piece {
        let team: Team = self.figure.team;
        match part {
            FigurePart::Base => Piece::Base { team, spent: self.is_spent },
            FigurePart::Shadow => Piece::Shadow(self.figure.clone()),
            FigurePart::Body if self.is_spent => Piece::SpentFigure(self.figure.clone()),
            FigurePart::Body => Piece::Figure(self.figure.clone()),
            FigurePart::Wedge => Piece::Wedge(team),
        }
    }

    /// The Broken have no base and no Facing, which tells them from those who are only Down.
    fn visibility(&self, part: FigurePart) -> Visibility {
        let is_gone = self.has_fallen && matches!(part, FigurePart::Base | FigurePart::Wedge);
        if is_gone { Visibility::Hidden } else { Visibility::Inherited }
    }
}

#[derive(Component, Clone, Copy, PartialEq)]
enum FigurePart {
    Base,
    Shadow,
    Body,
    Wedge,
}

fn parts(battle: &Battle, unit: UnitId, tint: Color) -> impl Bundle + use<> {
    let (appearance, facing) = (Appearance::of(battle, unit), bearing(battle.unit(unit).facing.0));
    let part = |part: FigurePart, offset: Vec2, z| {
        let place = Transform::from_translation((LIFT + offset).extend(z)).with_rotation(facing);
        (part, tinted_sprite(appearance.piece(part), tint), place, appearance.visibility(part))
    };
    children![
        part(FigurePart::Base, Vec2::ZERO, 0.0),
        part(FigurePart::Shadow, SHADOW, 1.0),
        part(FigurePart::Body, Vec2::ZERO, 2.0),
        part(FigurePart::Wedge, Vec2::ZERO, 2.5),
    ]
}

/// A pale likeness of `unit`, where it would stand and as it would face.
pub(super) fn ghost(
    pen: &mut Pen,
    battle: &Battle,
    unit: UnitId,
    (space, facing): (Space, Direction),
) {
    let team = team(battle.side_of(unit));
    let pieces = [Piece::Outline(team), Piece::Figure(figure(battle, unit)), Piece::Wedge(team)];
    for (place, (piece, alpha)) in pieces.into_iter().zip([1.0, 0.6, 0.9]).enumerate() {
        let at = (centre(space) + LIFT).extend(Layer::Ghost.z() + place as f32);
        pen.piece(piece, Transform::from_translation(at).with_rotation(bearing(facing)), alpha);
    }
}

fn spawn(
    added: On<Add, UnitId>,
    units: Query<&UnitId>,
    record: Res<CurrentRecord>,
    mut commands: Commands,
) -> Result {
    let (unit, battle) = (*units.get(added.entity)?, record.first_position());
    commands.spawn((
        MiniatureOf(added.entity),
        ShownAs(*battle.unit(unit)),
        Appearance::of(battle, unit),
        Visibility::Hidden,
        parts(battle, unit, light(battle.level())),
    ));
    Ok(())
}

/// A figure that will not move. One that is not on the board yet is faint.
pub(super) fn at_rest(battle: &Battle, unit: UnitId) -> impl Bundle {
    let combatant = battle.unit(unit);
    let tint = light(battle.level()).with_alpha(if combatant.at().is_some() { 1.0 } else { 0.5 });
    (Layer::Figure.at(centre(combatant.space)), Visibility::default(), parts(battle, unit, tint))
}

fn follow_playback(
    shown: Res<Shown>,
    units: Query<&UnitId>,
    mut miniatures: Query<(&MiniatureOf, &mut ShownAs, &mut Appearance)>,
) {
    for (of, mut shown_as, mut appearance) in &mut miniatures {
        let Ok(&unit) = units.get(of.0) else { continue };
        shown_as.set_if_neq(ShownAs(*shown.unit(unit)));
        appearance.set_if_neq(Appearance::of(&shown, unit));
    }
}

fn dress(
    miniatures: Query<(&Appearance, &Children), Changed<Appearance>>,
    mut parts: Query<(&FigurePart, &mut Drawn, &mut Visibility)>,
) {
    for (appearance, children) in &miniatures {
        let mut own = parts.iter_many_mut(children);
        while let Some((&part, mut drawn, mut visibility)) = own.fetch_next() {
            visibility.set_if_neq(appearance.visibility(part));
            drawn.set_if_neq(sprite(appearance.piece(part)).0);
        }
    }
}

fn place(
    (shown, playback): (Res<Shown>, Res<Playback>),
    settings: Res<Settings>,
    units: Query<&UnitId>,
    mut miniatures: Query<(&MiniatureOf, &ShownAs, &mut Transform, &mut Visibility)>,
) {
    for (of, combatant, mut transform, mut visibility) in &mut miniatures {
        let Ok(&unit) = units.get(of.0) else { continue };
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
        Event::Stepped { from, to, .. }
        | Event::Followed { from, to, .. }
        | Event::Crawled { from, to, .. } => (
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

/// Eases each figure round to its Facing.
fn turn(
    (time, settings): (Res<Time>, Res<Settings>),
    miniatures: Query<&ShownAs>,
    mut parts: Query<(&ChildOf, &mut Transform), With<FigurePart>>,
    mut awake: ResMut<Awake>,
) {
    for (parent, mut transform) in &mut parts {
        let Ok(combatant) = miniatures.get(parent.parent()) else { continue };
        let facing = bearing(combatant.facing.0);
        if transform.rotation != facing {
            let eased = transform.rotation.slerp(facing, 1.0 - (-30.0 * time.delta_secs()).exp());
            let is_there = settings.reduced_motion || eased.angle_between(facing) < 0.03;
            transform.rotation = if is_there { facing } else { eased };
            awake.stay();
        }
    }
}
