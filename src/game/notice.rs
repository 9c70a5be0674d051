//! A line across the top of any screen: that a save was made, or why it was not.

use std::time::Duration;

use bevy::prelude::*;

use super::screens::Screen;
use crate::{
    text::say,
    ui::{pacing::Awake, *},
};

const SECONDS_SHOWN: f32 = 4.0;
const MOST_WARNINGS: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Notice>()
        .add_buttons::<Dismiss>()
        .add_systems(Startup, spawn_board)
        // What the title screen or a playtest has said does not follow the player about.
        .add_systems(OnExit(Screen::Title), dismiss)
        .add_systems(OnEnter(Screen::Editor), dismiss)
        .add_systems(Update, (take_down, post).chain().in_set(FrameSystems::Draw));
}

#[derive(Message, Clone)]
pub(crate) enum Notice {
    /// It goes by itself.
    Passing(String),
    /// It stays until it is dismissed, or pushed out by later warnings.
    Warning(String),
    /// It takes a warning's place, and goes by itself.
    AllClear(String),
}

#[derive(Message, Clone, Copy)]
struct Dismiss;

#[derive(Component, Clone)]
struct Posted {
    words: String,
    /// When it goes by itself, in seconds since the game began.
    until: Option<f32>,
}

/// Where notices hang, one below another.
#[derive(Component)]
struct NoticeList;

fn dismiss(mut dismissals: MessageWriter<Dismiss>) {
    dismissals.write(Dismiss);
}

fn spawn_board(mut commands: Commands) {
    let across = Node {
        position_type: PositionType::Absolute,
        top: px(72),
        width: percent(100),
        align_items: AlignItems::Center,
        ..column(6)
    };
    commands.spawn((NoticeList, AboveModals, across, GlobalZIndex(20), Pickable::IGNORE));
}

fn post(
    mut notices: MessageReader<Notice>,
    board: Single<Entity, With<NoticeList>>,
    old: Query<(Entity, &Posted)>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let mut standing: Vec<_> = old.iter().map(|(old, posted)| (old, posted.clone())).collect();
    for notice in notices.read() {
        let (words, is_warning) = match notice {
            Notice::Passing(words) | Notice::AllClear(words) => (words, false),
            Notice::Warning(words) => (words, true),
        };
        let gives_way = |(_, old): &mut (Entity, Posted)| {
            old.until.is_some() || old.words == *words || matches!(notice, Notice::AllClear(_))
        };
        standing.extract_if(.., gives_way).for_each(|(old, _)| commands.entity(old).despawn());
        if is_warning && standing.len() >= MOST_WARNINGS {
            commands.entity(standing.remove(0).0).despawn();
        }
        let until = (!is_warning).then(|| time.elapsed_secs() + SECONDS_SHOWN);
        let posted = Posted { words: words.clone(), until };
        let mut plate = commands.spawn((posted.clone(), ChildOf(*board)));
        fill(&mut plate, words, is_warning);
        standing.push((plate.id(), posted));
        awake.stay();
    }
}

fn fill(plate: &mut EntityCommands, words: &str, is_warning: bool) {
    let colour = if is_warning { palette::WARNING } else { palette::PAPER };
    let node = Node { width: px(860), padding: UiRect::axes(px(16), px(10)), ..row(14) };
    plate.insert((panel(node), Pickable::IGNORE)).insert(BorderColor::all(colour));
    plate.with_children(|plate| {
        let words = (text(words, Face::Plain, 14.0, colour), Pickable::IGNORE);
        plate.spawn((spread(0), Pickable::IGNORE, children![words]));
        if is_warning {
            labelled_button(plate, say!("notice-dismiss"), 13.0, Look::Plain, Dismiss, None);
        }
    });
}

fn take_down(
    mut dismissals: MessageReader<Dismiss>,
    posted: Query<(Entity, &Posted)>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let is_dismissed = dismissals.read().count() > 0;
    for (notice, Posted { until, .. }) in &posted {
        if is_dismissed || until.is_some_and(|until| time.elapsed_secs() > until) {
            commands.entity(notice).despawn();
            awake.stay();
        } else if until.is_some() {
            awake.every(Duration::from_secs(1));
        }
    }
}
