//! The bar under the board in a replay: play, step, scrub, and take over.

use bevy::{picking::hover::Hovered, prelude::*};

use super::action_bar::ActionBar;
use crate::{
    art::Piece,
    ecs::CurrentRecord,
    game::{
        campaign::CurrentCampaign,
        playback::Shown,
        replay::{Transport, Watching},
        screens::{Go, Overlay},
        texture_cache::picture,
    },
    record::Record,
    rules::Side,
    text::{Named, say},
    ui::{
        input::{Control, Controls, Cursor},
        *,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            scrub.in_set(FrameSystems::Listen),
            (draw, show_progress).chain().in_set(FrameSystems::Draw),
        )
            .run_if(resource_exists::<Watching>.and_then(resource_exists::<CurrentRecord>)),
    );
}

/// The whole battle, from left to right.
#[derive(Component)]
struct Track;

#[derive(Component)]
struct Played;

/// What the bar's buttons were last drawn for: whether it is playing, and whether the battle is over.
#[derive(Component, PartialEq)]
struct Showing(bool, bool);

fn draw(
    bar: Single<(Entity, Option<&Showing>), With<ActionBar>>,
    record: Res<CurrentRecord>,
    shown: Option<Res<Shown>>,
    (watching, campaign): (Res<Watching>, Option<Res<CurrentCampaign>>),
    mut commands: Commands,
) {
    let (bar, drawn) = *bar;
    let showing =
        Showing(watching.is_playing, shown.is_some_and(|shown| shown.verdict().is_some()));
    if drawn == Some(&showing) {
        return;
    }
    let Showing(is_playing, is_over) = showing;
    commands.entity(bar).insert(showing).update_children(|bar| {
        let (play, icon) = if is_playing {
            (say!("replay-pause"), "do-pause")
        } else {
            (say!("replay-play"), "do-play")
        };
        transport(bar, say!("replay-rewind"), "do-rewind", Transport::Seek(0), None);
        transport(
            bar,
            say!("replay-back"),
            "do-step-back",
            Transport::StepBack,
            Some(Control::StepBack),
        );
        transport(bar, play, icon, Transport::PlayOrPause, Some(Control::End));
        transport(bar, say!("replay-on"), "do-step-on", Transport::StepOn, Some(Control::StepOn));
        transport(bar, say!("replay-next-round"), "do-skip", Transport::NextRound, None);
        track(bar, &record);
        bar.spawn(Node {
            width: px(330),
            align_items: AlignItems::End,
            justify_content: JustifyContent::Center,
            ..column(3)
        })
        .with_children(|corner| match is_over {
            true => {
                _ = labelled_button(
                    corner,
                    say!("replay-result"),
                    15.0,
                    Look::Outlined,
                    Go::Over(Overlay::Result),
                    None,
                )
            }
            // Taking over would undo what the campaign has recorded.
            false if let Some(campaign) = campaign => {
                let label = say!("replay-to-campaign");
                labelled_button(corner, label, 15.0, Look::Outlined, campaign.way(), None);
            }
            false => take_over(corner, &record),
        });
    });
}

fn transport(
    bar: &mut ChildSpawnerCommands,
    name: String,
    icon: &'static str,
    does: Transport,
    key: Option<Control>,
) {
    let node = Node {
        width: px(56),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(0)
    };

    let mut button = bar.spawn((
        Tip(name.clone(), None),
        button(name, does, Look::Plain, node),
        children![picture(Piece::Icon(icon), 24, palette::PAPER)],
    ));
    if let Some(key) = key {
        button.insert(Shortcut(key)).with_child(key_cap(key, palette::BRASS));
    }
}

fn share(record: &Record, place: usize) -> Val {
    percent(100.0 * place as f32 / record.len().max(1) as f32)
}

/// With a notch where each round begins.
fn track(bar: &mut ChildSpawnerCommands, record: &Record) {
    let reach = Node { flex_grow: 1.0, margin: UiRect::horizontal(px(14)), ..row(0) };
    bar.spawn((Track, Name::new("Track"), Hovered::default(), reach)).with_children(|track| {
        let groove = |width| Node {
            position_type: PositionType::Absolute,
            width,
            height: px(8),
            ..default()
        };
        track.spawn((groove(percent(100)), BackgroundColor(palette::BUTTON)));
        track.spawn((Played, groove(px(0)), BackgroundColor(palette::BRASS)));
        for place in record.round_starts() {
            let notch = Node { left: share(record, place), height: px(20), ..groove(px(2)) };
            track.spawn((notch, BackgroundColor(palette::MUTED)));
        }
    });
}

fn take_over(corner: &mut ChildSpawnerCommands, record: &Record) {
    corner.spawn(caption(&say!("replay-take-over"), palette::BRASS));
    corner.spawn(row(4)).with_children(|buttons| {
        for side in [Some(Side::First), Some(Side::Second), None] {
            let label = side.map_or_else(
                || say!("replay-both"),
                |side| super::status_bar::shortened(side.name_in(record.level()), 15),
            );
            let id = side.map_or("both", |side| record.level().side_id(side));
            labelled_button(buttons, label, 13.0, Look::Outlined, Transport::TakeOver(side), None)
                .insert(Name::new(format!("take over/{id}")));
        }
    });
}

fn show_progress(record: Res<CurrentRecord>, mut played: Single<&mut Node, With<Played>>) {
    let width = share(&record, record.place());
    if played.width != width {
        played.width = width;
    }
}

/// A press on the track, and any drag that follows.
fn scrub(
    controls: Controls,
    cursor: Cursor,
    track: Single<(&Hovered, &ComputedNode, &UiGlobalTransform), With<Track>>,
    record: Res<CurrentRecord>,
    mut is_held: Local<bool>,
    mut requests: MessageWriter<Transport>,
) {
    let (hovered, node, place) = *track;
    let is_grabbed = hovered.get() && controls.just_pressed(&Control::Select);
    *is_held = is_grabbed || *is_held && controls.pressed(&Control::Select);
    if let Some(pointer) = cursor.physical().filter(|_| *is_held) {
        let along =
            ((pointer.x - place.translation.x) / node.size.x.max(1.0) + 0.5).clamp(0.0, 1.0);
        let wanted = (along * record.len() as f32).round() as usize;
        requests.write_batch(
            (is_grabbed || wanted != record.place()).then_some(Transport::Seek(wanted)),
        );
    }
}
