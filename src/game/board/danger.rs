//! The danger overlay: the Harm to be expected in each space from the enemy's next Activations, and
//! who could fall before the round is out.

use std::collections::BTreeMap;

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready, futures_lite::future::yield_now},
};

use super::{BoardFrame, Layer, marks::Pen};
use crate::{
    art::Piece,
    game::{
        orders::Prompt,
        playback::{Playback, Shown},
        replay::Watching,
        screens::Screen,
        texture_cache::picture,
    },
    platform::tasks,
    rules::{Battle, Decision, Space, UnitId},
    text::{Named, say},
    ui::{pacing::Awake, *},
};

/// Each grade's marker, and the expected Harm that it starts at. Wounded Harm counts 2.
const GRADES: [(&str, f32); 3] = [("danger-1", 0.0), ("danger-2", 1.1), ("danger-3", 2.2)];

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
    pub spaces: BTreeMap<Space, SpaceDanger>,
    /// Where those stand who could be Broken this round.
    could_fall: Vec<Space>,
}

/// The Harm to be expected from each enemy who could attack a space.
#[derive(Default)]
pub struct SpaceDanger(Vec<f32>);

impl SpaceDanger {
    pub fn attackers(&self) -> usize {
        self.0.len()
    }

    /// The worst attacker counts in full, and each other half as much as the one before, since
    /// enemies have more than one target to choose from.
    fn harm(&self) -> f32 {
        let mut harms = self.0.clone();
        harms.sort_by(f32::total_cmp);
        harms.into_iter().fold(0.0, |lesser, harm| harm + lesser / 2.0)
    }
}

#[derive(Message, Clone, Copy)]
pub struct ToggleDanger;

/// The parent of the marks, and the battle and the combatant that they are for.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
struct DangerMarks(Option<(Battle, UnitId)>);

#[derive(Component)]
struct Surveying(Task<DangerMap>);

#[derive(Component)]
struct DangerLegend;

fn toggle(mut shows: ResMut<ShowsDanger>) {
    shows.0 = !shows.0;
}

fn survey(
    root: Single<(Entity, &mut DangerMarks)>,
    (shows, shown, playback): (Res<ShowsDanger>, Res<Shown>, Res<Playback>),
    (prompt, watching): (Option<Res<Prompt>>, Option<Res<Watching>>),
    legends: Query<Entity, With<DangerLegend>>,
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
    legends.iter().for_each(|legend| commands.entity(legend).despawn());
    commands.insert_resource(DangerMap::default());
    if let Some((battle, victim)) = drawn.0.clone() {
        commands.entity(root).insert(Surveying(tasks::spawn(map_danger(battle, victim))));
    }
}

async fn map_danger(battle: Battle, victim: UnitId) -> DangerMap {
    let (battle, mut map) = (battle.as_seen_by(battle.side_of(victim)), DangerMap::default());
    for enemy in battle.enemies_of(victim).collect::<Vec<_>>() {
        for (space, harm) in battle.harm_by_space(enemy, victim) {
            map.spaces.entry(space).or_default().0.push(harm.mean);
        }
        // Lets a survey that is no longer wanted be dropped.
        yield_now().await;
    }
    let own = battle.side_of(victim).into_iter().flat_map(|side| battle.able_of(side));
    for unit in own.collect::<Vec<_>>() {
        map.could_fall.extend(battle.could_fall_this_round(unit).then(|| battle.unit(unit).space));
        yield_now().await;
    }
    map
}

fn draw(
    root: Single<(Entity, &DangerMarks, &mut Surveying)>,
    frame: Single<Entity, With<BoardFrame>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    awake.stay();
    let (root, marks, mut surveying) = root.into_inner();
    let Some((map, (battle, victim))) = check_ready(&mut surveying.0).zip(marks.0.as_ref()) else {
        return;
    };
    commands.entity(root).remove::<Surveying>().with_children(|parent| {
        let mut pen = Pen(parent);
        for (&space, danger) in &map.spaces {
            let grade = GRADES.into_iter().rfind(|&(_, least)| danger.harm() >= least);
            grade.into_iter().for_each(|(marker, _)| pen.mark(marker, space, Layer::Danger));
        }
        map.could_fall.iter().for_each(|&space| pen.mark("could-fall", space, Layer::Lying));
    });
    commands.entity(*frame).with_children(|frame| legend(frame, &victim.name_in(battle.level())));
    commands.insert_resource(map);
}

fn legend(frame: &mut ChildSpawnerCommands, victim: &str) {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(6),
        right: px(6),
        padding: UiRect::axes(px(10), px(6)),
        border_radius: BorderRadius::all(px(6)),
        ..column(3)
    };
    let meanings = [say!("danger-slight"), say!("danger-serious"), say!("danger-deadly")];
    let grades = GRADES.map(|(marker, _)| marker).into_iter().zip(meanings);
    let backing = BackgroundColor(palette::INK.with_alpha(0.92));
    frame.spawn((DangerLegend, node, backing, Pickable::IGNORE)).with_children(|legend| {
        let heading = caption(&say!("danger-heading", unit = victim), palette::BRASS);
        legend.spawn((heading, Pickable::IGNORE));
        for (marker, words) in grades.chain([("could-fall", say!("danger-could-fall"))]) {
            // A marker's canvas is two spaces wide, and only its middle is wanted.
            let swatch = Node {
                width: px(24),
                height: px(24),
                justify_content: JustifyContent::Center,
                ..row(0)
            };
            let marker = (picture(Piece::Marker(marker), 48, Color::WHITE), Pickable::IGNORE);
            legend.spawn((
                row(8),
                Pickable::IGNORE,
                children![
                    (
                        swatch,
                        BackgroundColor(palette::PAPER_RULE),
                        Pickable::IGNORE,
                        children![marker]
                    ),
                    (line(words, Face::Plain, 12.0, palette::PAPER), Pickable::IGNORE)
                ],
            ));
        }
    });
}
