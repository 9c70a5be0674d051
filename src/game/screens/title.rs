//! The title screen.

use std::time::SystemTime;

use bevy::prelude::*;

use super::{
    EditorRequest, Go, Page, Screen, full_screen,
    saves::{Open, age},
    skirmish::Vary,
};
use crate::{
    campaign::campaign_states,
    game::{autosave::Saves, campaign::StartCampaign, notice::Notice, settings::Settings},
    platform::IS_BROWSER,
    record::{ListedSave, SaveFolder, Summary},
    text::say,
    ui::{input::Control, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn);
}

/// Whichever was played last, of the battles and campaigns that are not over.
enum Latest {
    Battle(ListedSave),
    Campaign(Box<StartCampaign>, SystemTime),
}

/// With a word on any later save that was lost.
fn latest(save_folder: &SaveFolder) -> (Option<Latest>, Option<String>) {
    let (battle, passed_over) = save_folder.latest();
    let notice = passed_over.map(|error| match battle {
        Some(_) => say!("saves-passed-over", error = error),
        None => error.to_string(),
    });
    // Both are asked, since asking clears away what was left.
    let was_cut_off = save_folder.was_interrupted() | save_folder.of_campaigns().was_interrupted();
    let campaign =
        campaign_states(save_folder, battle.as_ref().map(|file| file.written)).find_map(|it| {
            Some(Latest::Campaign(
                StartCampaign::again(it.under_way()?, &it.series).into(),
                it.written,
            ))
        });
    let notice = notice.or(was_cut_off.then(|| say!("save-interrupted")));
    (campaign.or(battle.map(Latest::Battle)), notice)
}

fn spawn(
    saves: Res<Saves>,
    settings: Res<Settings>,

    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let (latest, notice) = saves.0.as_ref().map(latest).unwrap_or_default();
    notices.write_batch(notice.map(Notice::Warning));
    let root = Node { align_items: AlignItems::Center, overflow: Overflow::clip(), ..default() };
    commands.spawn((full_screen(root), DespawnOnExit(Screen::Title))).with_children(|root| {
        root.spawn(Node { margin: UiRect::left(px(130)), ..column(0) }).with_children(|menu| {
            menu.spawn(line(say!("title-name"), Face::Serif, 120.0, palette::PAPER));
            menu.spawn(line(say!("title-tagline"), Face::Italic, 28.0, palette::BRASS));
            menu.spawn(Node { width: px(340), margin: UiRect::top(vh(3)), ..column(10) })
                .with_children(|list| buttons(list, latest, settings.lessons_won.is_empty()));
        });
    });
}

fn continue_button(list: &mut ChildSpawnerCommands, latest: Latest) {
    let (label, key) = (say!("title-continue"), Some(Control::Confirm));
    let facts = match latest {
        Latest::Battle(file) => {
            let Ok(Summary { name, round, .. }) = file.summary.clone() else { return };
            let facts =
                say!("title-latest", level = name, round = round.0, age = age(file.written));
            labelled_button(list, label, 20.0, Look::Chosen, Open::Load(file), key);
            facts
        }
        Latest::Campaign(set_out, written) => {
            let facts = say!(
                "title-latest-campaign",
                campaign = set_out.campaign_state.campaign().name,
                day = set_out.campaign_state.day().0,
                age = age(written)
            );
            labelled_button(list, label, 20.0, Look::Chosen, *set_out, key);
            facts
        }
    };
    list.spawn((
        text(facts, Face::Plain, 13.0, palette::PAPER),
        TextLayout::justify(Justify::Center),
    ));
}

fn buttons(list: &mut ChildSpawnerCommands, latest: Option<Latest>, is_a_newcomer: bool) {
    let is_first = latest.is_none();
    latest.into_iter().for_each(|latest| continue_button(list, latest));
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
            (say!("title-editor"), Go::Edit(EditorRequest::New)),
            (say!("title-saves"), Go::To(Screen::Saves)),
            (say!("page-rulebook"), Go::Read(Page::Rulebook)),
            (say!("page-settings"), Go::Read(Page::Settings)),
            match IS_BROWSER {
                true => (say!("files-heading"), Go::To(Screen::Files)),
                false => (say!("title-quit"), Go::Quit),
            },
        ] {
            labelled_button(pairs, label, 16.0, Look::Plain, go, None);
        }
    });
}
