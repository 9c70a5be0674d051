//! The danger overlay: the Harm to be expected in each space from the enemy's next Activations, and
//! who could fall before the round is out.

use std::collections::BTreeMap;

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready, futures_lite::future::yield_now},
};

use super::{Layer, marks::Pen};
use crate::{
    game::{
        orders::Prompt,
        playback::{Playback, Shown},
        replay::Watching,
        screens::Screen,
    },
    platform::tasks,
    rules::{Battle, Decision, Space, UnitId},
    text::Named,
    ui::{ButtonApp, FrameSystems, pacing::Awake},
};

/// Each grade's marker, and the expected Harm that it starts at. Wounded Harm counts 2.
pub const DANGER_GRADES: [(&str, f32); 4] =
    [("danger-1", 0.0), ("danger-2", 1.0), ("danger-3", 3.0), ("danger-4", 5.0)];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShowsDanger>()
        .init_resource::<DangerMap>()
        .add_buttons::<ToggleDanger>()
        .add_systems(OnEnter(Screen::Battle), |mut commands: Commands| {
            commands.insert_resource(DangerMap::default());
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

/// What is marked now.
#[derive(Resource, Default)]
pub struct DangerMap {
    /// The name of the combatant whom it was worked out for.
    pub victim: Option<String>,
    pub spaces: BTreeMap<Space, SpaceDanger>,
    /// Where those stand who could be Broken this round.
    could_fall: Vec<Space>,
}

#[derive(Default)]
pub struct SpaceDanger {
    pub attackers: usize,
    /// If they all attacked.
    harm: f32,
}

#[derive(Message, Clone, Copy)]
pub struct ToggleDanger;

/// The parent of the marks, and the battle and the combatant that they are for.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
struct DangerMarks(Option<(Battle, UnitId)>);

#[derive(Component)]
struct Surveying(Task<DangerMap>);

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
    let chosen = prompt.and_then(|it| it.selected).or(shown.decision().and_then(Decision::unit));
    let victim = side.and_then(|side| chosen.or(shown.ready_of(side).next()));
    let wanted = victim.map(|victim| (&shown.0, victim));
    if drawn.0.as_ref().map(|(battle, victim)| (battle, *victim)) == wanted {
        return;
    }
    drawn.0 = wanted.map(|(battle, victim)| (battle.clone(), victim));
    commands.entity(root).despawn_children().remove::<Surveying>();

    commands.insert_resource(DangerMap::default());
    if let Some((battle, victim)) = drawn.0.clone() {
        commands.entity(root).insert(Surveying(tasks::spawn(map_danger(battle, victim))));
    }
}

async fn map_danger(battle: Battle, victim: UnitId) -> DangerMap {
    let (battle, mut map) = (battle.as_seen_by(battle.side_of(victim)), DangerMap::default());
    for enemy in battle.enemies_of(victim).collect::<Vec<_>>() {
        for (space, harm) in battle.harm_by_space(enemy, victim) {
            let danger = map.spaces.entry(space).or_default();
            danger.attackers += 1;
            danger.harm += harm.mean;
        }
        // Lets a survey that is no longer wanted be dropped.
        yield_now().await;
    }
    let own = battle.side_of(victim).into_iter().flat_map(|side| battle.able_of(side));
    for unit in own.collect::<Vec<_>>() {
        map.could_fall.extend(battle.could_fall_this_round(unit).then(|| battle.unit(unit).space));
        yield_now().await;
    }
    DangerMap { victim: Some(victim.name_in(battle.level())), ..map }
}

fn draw(root: Single<(Entity, &mut Surveying)>, mut awake: ResMut<Awake>, mut commands: Commands) {
    awake.stay();
    let (root, mut surveying) = root.into_inner();
    let Some(map) = check_ready(&mut surveying.0) else { return };
    commands.entity(root).remove::<Surveying>().with_children(|parent| {
        let mut pen = Pen(parent);
        for (&space, danger) in &map.spaces {
            let grade = DANGER_GRADES.into_iter().rfind(|&(_, least)| danger.harm >= least);
            grade.into_iter().for_each(|(marker, _)| pen.mark(marker, space, Layer::Danger));
        }
        map.could_fall.iter().for_each(|&space| pen.mark("could-fall", space, Layer::Lying));
    });

    commands.insert_resource(map);
}
