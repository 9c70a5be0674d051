//! The title screen.

use bevy::prelude::*;

use super::{
    Commission, Go, Page, Screen, full_screen,
    saves::{Open, age},
    skirmish::Vary,
};
use crate::{
    art::Piece,
    game::{
        gallery::Drawn, input::Control, keeping::Saves, notice::Notice, settings::Settings,
        theme::*,
    },
    record::{Listed, Shelf},
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn);
}

/// The latest battle that is not over, and a word on any later save that was lost.
fn latest(shelf: &Shelf) -> (Option<Listed>, Option<String>) {
    let (latest, passed_over) = shelf.latest();
    let notice = passed_over.map(|error| match latest {
        Some(_) => say!("saves-passed-over", error = error),
        None => error.to_string(),
    });
    (latest, notice.or(shelf.was_interrupted().then(|| say!("save-interrupted"))))
}

fn spawn(
    saves: Res<Saves>,
    settings: Res<Settings>,
    (window, scale): (Single<&Window>, Res<UiScale>),
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let (latest, notice) = saves.0.as_ref().map(latest).unwrap_or_default();
    notices.write_batch(notice.map(Notice::Warning));
    let root = Node { align_items: AlignItems::Center, overflow: Overflow::clip(), ..default() };
    commands.spawn((full_screen(root), DespawnOnExit(Screen::Title))).with_children(|root| {
        // As large as it must be to cover a window of any shape.
        let cover = Node {
            position_type: PositionType::Absolute,
            min_width: percent(100),
            min_height: percent(100),
            aspect_ratio: Some(16.0 / 9.0),
            ..default()
        };
        root.spawn((
            cover,
            Drawn::in_panel(Piece::Title, (window.width() / scale.0) as u16),
            ImageNode::default().with_mode(NodeImageMode::Stretch),
        ));
        root.spawn(Node { margin: UiRect::left(px(130)), ..column(0) }).with_children(|menu| {
            menu.spawn(line(say!("title-name"), Face::Serif, 120.0, palette::PAPER));
            menu.spawn(line(say!("title-tagline"), Face::Italic, 28.0, palette::BRASS));
            menu.spawn(Node { width: px(340), margin: UiRect::top(vh(3)), ..column(10) })
                .with_children(|list| buttons(list, latest, settings.lessons_won.is_empty()));
        });
    });
}

fn buttons(list: &mut ChildSpawnerCommands, latest: Option<Listed>, is_a_newcomer: bool) {
    let is_first = latest.is_none();
    if let Some((file, summary)) = latest.and_then(|file| Some((file.clone(), file.summary.ok()?)))
    {
        let facts = say!(
            "title-latest",
            level = summary.name,
            round = summary.round.0,
            age = age(file.written)
        );
        labelled_button(
            list,
            say!("title-continue"),
            20.0,
            Look::Chosen,
            Open::Load(file),
            Some(Control::Confirm),
        );
        list.spawn((
            text(facts, Face::Plain, 13.0, palette::PAPER),
            TextLayout::justify(Justify::Center),
        ));
    }
    let ways_in = [
        (say!("title-play"), Screen::Choice, is_first && !is_a_newcomer),
        (say!("title-learn"), Screen::Lessons, is_first && is_a_newcomer),
    ];
    for (label, screen, is_next) in ways_in {
        let key = is_next.then_some(Control::Confirm);
        labelled_button(list, label, 20.0, Look::chosen_if(is_next), Go::To(screen), key);
    }
    labelled_button(
        list,
        say!("campaigns-heading"),
        20.0,
        Look::Plain,
        Go::To(Screen::Campaigns),
        None,
    );
    let pairs = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
        column_gap: px(10),
        ..column(10)
    };
    list.spawn(pairs).with_children(|pairs| {
        labelled_button(pairs, say!("skirmish-name"), 16.0, Look::Plain, Vary::Nothing, None);
        for (label, go) in [
            (say!("title-editor"), Go::Edit(Commission::New)),
            (say!("title-saves"), Go::To(Screen::Saves)),
            (say!("page-rulebook"), Go::Read(Page::Rulebook)),
            (say!("page-settings"), Go::Read(Page::Settings)),
            (say!("title-quit"), Go::Quit),
        ] {
            labelled_button(pairs, label, 16.0, Look::Plain, go, None);
        }
    });
}
