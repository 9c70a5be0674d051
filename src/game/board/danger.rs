//! The danger overlay: every space that the enemy could attack into in its next Activations.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready, futures_lite::future::yield_now},
};

use super::{Layer, centre, marks::Pen};
use crate::{
    art::Piece,
    game::{
        orders::Prompt,
        playback::{Playback, Shown},
        replay::Watching,
        screens::Screen,
    },
    platform::tasks,
    rules::{Battle, Side, Space},
    ui::{ButtonApp, FrameSystems, pacing::Awake, palette},
};

/// How strongly the least dangerous space is marked, against the most.
const FAINTEST: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShowsDanger>()
        .init_resource::<Attackers>()
        .add_buttons::<ToggleDanger>()
        .add_systems(OnEnter(Screen::Battle), |mut commands: Commands| {
            commands.insert_resource(Attackers::default());
            commands.spawn((DangerMarks::default(), DespawnOnExit(Screen::Battle)));
        })
        .add_systems(
            Update,
            (
                toggle.run_if(on_message::<ToggleDanger>).in_set(FrameSystems::Order),
                (survey, draw).chain().in_set(FrameSystems::Draw).run_if(resource_exists::<Shown>),
            ),
        );
}

#[derive(Resource, Default)]
pub struct ShowsDanger(pub bool);

/// How many enemies could attack into each space that is marked.
#[derive(Resource, Default)]
pub struct Attackers(pub BTreeMap<Space, usize>);

#[derive(Message, Clone, Copy)]
pub struct ToggleDanger;

/// The parent of the marks, and the battle and the side that they are for.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
struct DangerMarks(Option<(Battle, Side)>);

#[derive(Component)]
struct Surveying(Task<BTreeMap<Space, usize>>);

fn toggle(mut shows: ResMut<ShowsDanger>) {
    shows.0 = !shows.0;
}

fn survey(
    root: Single<(Entity, &mut DangerMarks)>,
    (shows, shown, playback): (Res<ShowsDanger>, Res<Shown>, Res<Playback>),
    (prompt, watching): (Option<Res<Prompt>>, Option<Res<Watching>>),
    mut commands: Commands,
) {
    let (root, mut drawn) = root.into_inner();
    let is_paused = watching.is_some_and(|replay| !replay.is_playing) && playback.beat().is_none();
    let side = shown.deciding_side().filter(|_| shows.0 && (prompt.is_some() || is_paused));
    let wanted = side.map(|side| (&shown.0, side));
    if drawn.0.as_ref().map(|(battle, side)| (battle, *side)) == wanted {
        return;
    }
    drawn.0 = wanted.map(|(battle, side)| (battle.clone(), side));
    commands.entity(root).despawn_children().remove::<Surveying>();
    commands.insert_resource(Attackers::default());
    if let Some((battle, side)) = drawn.0.clone() {
        let task = tasks::spawn(count_attackers(battle, side));
        commands.entity(root).insert(Surveying(task));
    }
}

async fn count_attackers(battle: Battle, side: Side) -> BTreeMap<Space, usize> {
    let mut counts = BTreeMap::new();
    for enemy in battle.able_of(side.enemy()).collect::<Vec<_>>() {
        battle
            .danger_from(enemy)
            .into_iter()
            .for_each(|space| *counts.entry(space).or_default() += 1);
        // Lets a survey that is no longer wanted be dropped.
        yield_now().await;
    }
    counts
}

fn draw(root: Single<(Entity, &mut Surveying)>, mut awake: ResMut<Awake>, mut commands: Commands) {
    awake.stay();
    let (root, mut surveying) = root.into_inner();
    let Some(counts) = check_ready(&mut surveying.0) else { return };
    commands.entity(root).remove::<Surveying>().with_children(|parent| {
        let (mut pen, most) = (Pen(parent), counts.values().copied().max().unwrap_or(1));
        for (&space, &count) in &counts {
            let strength = FAINTEST.lerp(1.0, (count as f32 / most as f32).powi(2));
            pen.piece(Piece::Marker("danger"), Layer::Danger.at(centre(space)), strength);
        }
        pen.outline(&BTreeSet::from_iter(counts.keys().copied()), palette::RED_DARK);
    });
    commands.insert_resource(Attackers(counts));
}
