//! A line across the top of any screen: that a save was made, or why it was not.

use bevy::prelude::*;

use super::{Stage, pacing::Awake, screens::Screen, theme::*};
use crate::text::say;

const SECONDS_SHOWN: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .add_buttons::<Dismiss>()
        // What the title screen has said does not follow the player about.
        .add_systems(OnExit(Screen::Title), |mut dismiss: MessageWriter<Dismiss>| {
            _ = dismiss.write(Dismiss)
        })
        .add_systems(Update, (take_down, post).chain().in_set(Stage::Draw));
}

#[derive(Message, Clone)]
pub(super) enum Notice {
    /// It goes by itself.
    Passing(String),
    /// It stays until it is dismissed, or another takes its place.
    Warning(String),
}

#[derive(Message, Clone, Copy)]
struct Dismiss;

/// When it goes by itself, in seconds since the game began.
#[derive(Component)]
struct Posted(Option<f32>);

fn post(
    mut notices: MessageReader<Notice>,
    old: Query<Entity, With<Posted>>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let Some(notice) = notices.read().last() else { return };
    old.iter().for_each(|old| commands.entity(old).despawn());
    let (words, colour, until) = match notice {
        Notice::Passing(words) => {
            (words, palette::PAPER, Some(time.elapsed_secs() + SECONDS_SHOWN))
        }
        Notice::Warning(words) => (words, palette::WARNING, None),
    };
    let across = Node {
        position_type: PositionType::Absolute,
        top: px(56),
        width: percent(100),
        justify_content: JustifyContent::Center,
        ..row(0)
    };
    commands.spawn((Posted(until), across, GlobalZIndex(20), Pickable::IGNORE)).with_children(
        |across| {
            let plate = Node { width: px(860), padding: UiRect::axes(px(16), px(10)), ..row(14) };
            across
                .spawn((panel(plate), Pickable::IGNORE))
                .insert(BorderColor::all(colour))
                .with_children(|plate| {
                    let words = (text(words, Face::Plain, 14.0, colour), Pickable::IGNORE);
                    plate.spawn((spread(0), Pickable::IGNORE, children![words]));
                    if until.is_none() {
                        labelled_button(
                            plate,
                            say!("notice-dismiss"),
                            13.0,
                            Look::Plain,
                            Dismiss,
                            None,
                        );
                    }
                });
        },
    );
    awake.stay();
}

fn take_down(
    mut dismissals: MessageReader<Dismiss>,
    posted: Query<(Entity, &Posted)>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let is_dismissed = dismissals.read().count() > 0;
    for (notice, Posted(until)) in &posted {
        if is_dismissed || until.is_some_and(|until| time.elapsed_secs() > until) {
            commands.entity(notice).despawn();
            awake.stay();
        }
    }
}
