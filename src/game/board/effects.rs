//! What flashes and fades as events are played: muzzle flash, smoke, blows, and a word over whoever
//! is affected.

use bevy::prelude::*;

use super::{
    BoardFrame, Layer, SPACE, centre,
    figures::is_a_fall,
    heading,
    marks::stroke,
    pins::{Pinned, pin, plate},
    towards,
};
use crate::{
    art::Piece,
    game::{
        playback::Cue,
        screens::Screen,
        settings::Settings,
        texture_cache::{small_sprite, sprite},
    },
    rules::{Band, Battle, Deed, Event, HarmSource, Nature, Reaction, Stakes},
    text,
    ui::{Face, FrameSystems, line, pacing::Awake, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (flash, call_out, fade, swell).in_set(FrameSystems::Draw).run_if(in_state(Screen::Battle)),
    );
}

/// Fades, or rises, and is gone when its time is up.
#[derive(Component)]
struct FadeOut(Timer);

fn lasting(seconds: f32) -> impl Bundle {
    (FadeOut(Timer::from_seconds(seconds, TimerMode::Once)), DespawnOnExit(Screen::Battle))
}

fn marker(name: &'static str, at: Vec2, way: Vec2, seconds: f32) -> impl Bundle {
    (
        sprite(Piece::Marker(name)),
        Layer::Effect.at(at).with_rotation(heading(way)),
        lasting(seconds),
    )
}

/// It swells as it fades, from this share of its size.
#[derive(Component)]
struct Swells(f32);

fn burst(name: &'static str, at: Vec2, way: Vec2, seconds: f32, from: f32) -> impl Bundle {
    (marker(name, at, way, seconds), Swells(from))
}

fn flash(mut cues: MessageReader<Cue>, mut commands: Commands) {
    for cue in cues.read() {
        let at = |unit| centre(cue.battle.unit(unit).space);
        if let Some(unit) = cue.event.unit().filter(|_| is_a_fall(&cue.event)) {
            commands.spawn(burst("dust", at(unit), Vec2::Y, 0.7, 0.5));
        }
        match (cue.event, cue.battle.last_roll()) {
            (Event::Reacted { unit, reaction: Reaction::Guard }, Some(roll)) => {
                let (here, there) = (at(unit), at(roll.stakes.roller));
                commands.spawn(burst("parry", here.midpoint(there), there - here, 0.7, 0.7));
            }
            (Event::Stepped { to, .. } | Event::Pushed { to, .. }, _)
                if cue.battle.tile(to).nature == Nature::DeepWater =>
            {
                commands.spawn(burst("splash", centre(to), Vec2::Y, 0.6, 0.5));
            }
            (Event::Fired { .. }, Some(roll)) => {
                gunfire(&cue.battle, &roll.stakes, roll.band(), &mut commands)
            }
            (Event::Rolled(roll), _) => {
                if let Deed::Melee { target, .. } = roll.stakes.deed {
                    let way = at(target) - at(roll.stakes.roller);
                    commands.spawn(marker(
                        "slash",
                        at(target) - way.normalize_or_zero() * 0.7 * SPACE,
                        way,
                        0.6,
                    ));
                }
            }
            (
                Event::Harmed {
                    unit, source: HarmSource::Attack | HarmSource::Consequence, ..
                },
                _,
            ) => _ = commands.spawn(marker("hit", at(unit), Vec2::Y, 0.4)),
            (Event::Exploded { keg }, _) => {
                _ = commands.spawn(burst("explosion", centre(keg), Vec2::Y, 0.8, 0.3))
            }
            (Event::WorkingUsed { unit, working, centre: to }, Some(roll)) => {
                commands.spawn((
                    stroke(at(unit), centre(to), 2.5, palette::PAPER, Layer::Effect.z() - 1.0),
                    lasting(0.35),
                ));
                let bursts = roll.band() != Band::Failure
                    && cue.battle.level().data.working(working).is_hostile();
                commands.spawn(burst(
                    if bursts { "explosion" } else { "puff" },
                    centre(to),
                    Vec2::Y,
                    0.7,
                    0.3,
                ));
            }
            _ => {}
        }
    }
}

fn gunfire(battle: &Battle, stakes: &Stakes, band: Band, commands: &mut Commands) {
    let from = centre(battle.unit(stakes.roller).space);
    if let Deed::Scatter { direction, .. } = stakes.deed {
        let way = towards(direction);
        let muzzle = from + way * 0.45 * SPACE;
        // Wide enough to sweep all three spaces.
        commands
            .spawn(burst("cone", muzzle - way * 0.2 * SPACE, way, 0.7, 0.4))
            .insert(small_sprite(Piece::Marker("cone"), 3 * SPACE as u16));
        commands.spawn(marker("flash", muzzle, way, 0.3));
    } else if let Some(to) = battle.aimed_at(stakes.deed).map(centre) {
        let way = (to - from).normalize_or_zero();
        let muzzle = from + way * 0.55 * SPACE;
        let wide =
            if band == Band::Failure { (way.perp() * 0.5 + way) * SPACE } else { Vec2::ZERO };
        commands.spawn((
            stroke(muzzle, to + wide, 2.5, palette::PAPER, Layer::Effect.z() - 1.0),
            lasting(0.35),
        ));
        commands.spawn(marker("flash", muzzle, way, 0.3));
        commands.spawn(burst("puff", muzzle + way * 0.3 * SPACE, way, 0.9, 0.5));
    }
}

/// A word over a figure, for each thing that befalls it.
fn call_out(
    mut cues: MessageReader<Cue>,
    frame: Single<Entity, With<BoardFrame>>,
    earlier: Query<(Entity, &Pinned), With<FadeOut>>,
    mut commands: Commands,
) {
    let calls = cues.read().filter_map(|cue| {
        Some((text::call_out(cue.battle.level(), &cue.event)?, cue.event.unit()?, cue))
    });
    // After a skip there may be dozens, and only the last is still news.
    let Some((words, unit, cue)) = calls.last() else { return };
    let at = centre(cue.battle.unit(unit).space) + Vec2::Y * 0.35 * SPACE;
    for (entity, _) in earlier.iter().filter(|(_, Pinned(point))| point.distance(at) < SPACE / 2.0)
    {
        commands.entity(entity).try_despawn();
    }
    let colour =
        if matches!(cue.event, Event::Harmed { .. }) { palette::RED_LIGHT } else { palette::PAPER };
    let label = (plate(), children![(line(words, Face::Strong, 15.0, colour), Pickable::IGNORE)]);
    commands.spawn((pin(at, false), lasting(1.1), ChildOf(*frame), children![label]));
}

fn swell(settings: Res<Settings>, mut bursts: Query<(&Swells, &FadeOut, &mut Transform)>) {
    for (&Swells(from), life, mut place) in bursts.iter_mut().filter(|_| !settings.reduced_motion) {
        let size = from.lerp(1.15, 1.0 - life.0.fraction_remaining().powi(4));
        place.scale = Vec3::new(size, size, 1.0);
    }
}

fn fade(
    (time, settings): (Res<Time>, Res<Settings>),
    mut fleeting: Query<(Entity, &mut FadeOut, Option<&mut Sprite>, Option<&mut Pinned>)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, mut life, sprite, pinned) in &mut fleeting {
        awake.stay();
        if life.0.tick(time.delta()).is_finished() {
            commands.entity(entity).try_despawn();
        }
        if let Some(mut sprite) = sprite {
            sprite.color.set_alpha(1.0 - life.0.fraction().powi(2));
        }
        if let Some(mut pinned) = pinned.filter(|_| !settings.reduced_motion) {
            pinned.0.y += 10.0 * time.delta_secs();
        }
    }
}
