//! The story staged a line at a time, with the face of whoever speaks.

use bevy::prelude::*;

use super::{CampDialog, Show, face_of, sized};
use crate::{
    art::{Piece, Team, likeness::portrait_of},
    campaign::{CampaignPhase, CampaignState, StoryMessage},
    game::texture_cache::picture,
    text::say,
    ui::{input::Control, *},
};

const FACE: u16 = 190;

pub(super) enum Page<'a> {
    /// A line, under the latest heading.
    Line(Option<&'a str>, &'a StoryMessage),
    /// All that has become of the company. It comes last, and skipping the scene does not skip it.
    News(Vec<&'a str>),
}

pub(super) fn pages(campaign_state: &CampaignState) -> Vec<Page<'_>> {
    let (mut pages, mut news, mut heading) = (Vec::new(), Vec::new(), None);
    for message in campaign_state.messages() {
        match message {
            StoryMessage::Heading { text } => heading = Some(text.as_str()),
            StoryMessage::News { text } => news.push(text.as_str()),
            _ => pages.push(Page::Line(heading, message)),
        }
    }
    // A victory ends on its story, and not on what went into the stores.
    if !news.is_empty() && !matches!(campaign_state.phase(), CampaignPhase::Victory) {
        pages.push(Page::News(news));
    }
    pages
}

/// The speaker's portrait, if the campaign has one, and whether they are of the company.
pub(super) fn speaker_of(
    campaign_state: &CampaignState,
    message: &StoryMessage,
) -> Option<(Piece, bool)> {
    let (StoryMessage::Speech { by, name, .. }, campaign) = (message, campaign_state.campaign())
    else {
        return None;
    };
    let namesake = campaign.people.iter().find(|person| person.name == *name).map(|it| &it.id);
    match by.as_ref().or(namesake).and_then(|id| campaign.person_called(id)) {
        Some(person) => Some((face_of(campaign_state, person), true)),
        None => {
            let (_, kit) = campaign.speakers.iter().find(|(speaker, _)| speaker == name)?;
            Some((portrait_of(name, kit, Team::Neutral, None), false))
        }
    }
}

pub(super) fn fill(panel: &mut ChildSpawnerCommands, campaign_state: &CampaignState, place: usize) {
    let pages = pages(campaign_state);
    let Some(page) = pages.get(place) else { return };
    let heading = match page {
        Page::Line(heading, _) => heading.unwrap_or(&campaign_state.campaign().name).to_owned(),
        Page::News(_) => campaign_state.date(),
    };
    panel.spawn(row(10)).with_children(|top| {
        top.spawn(clipped(line(heading, Face::Serif, 26.0, palette::BRASS)));
        top.spawn(line(
            format!("{} / {}", place + 1, pages.len()),
            Face::Plain,
            13.0,
            palette::MUTED,
        ));
    });
    let height = Adapts(|node, room| node.height = sized(room, [210, 230, 230]));
    panel.spawn((row(24), height)).with_children(|stage| match page {
        Page::Line(_, message) => stage_a_line(stage, campaign_state, message),
        Page::News(news) => {
            stage.spawn((words_column(), ScrollArea)).with_children(|list| {
                news.iter().for_each(|&item| {
                    _ = list.spawn(text(item, Face::Plain, 16.0, palette::PAPER))
                });
            });
        }
    });
    panel.spawn(row(8)).with_children(|foot| {
        let to = |page| Show::Dialog(CampDialog::Scene(page));
        let news = pages
            .iter()
            .position(|page| matches!(page, Page::News(_)))
            .filter(|&news| news > place);
        let skip = to(news.unwrap_or(pages.len()));
        labelled_button(foot, say!("camp-skip"), 15.0, Look::Plain, skip, Some(Control::Back));
        foot.spawn(spacer());
        labelled_button(
            foot,
            say!("camp-next"),
            16.0,
            Look::Chosen,
            to(place + 1),
            Some(Control::Confirm),
        );
    });
}

fn words_column() -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        max_height: percent(100),
        ..scrolling(6)
    }
}

/// The company stand on the left, and those whom they meet on the right.
fn stage_a_line(
    stage: &mut ChildSpawnerCommands,
    campaign_state: &CampaignState,
    message: &StoryMessage,
) {
    let speaker = speaker_of(campaign_state, message);
    let stand = |stage: &mut ChildSpawnerCommands, on_the_left: bool| {
        if let Some((face, _)) = speaker.clone().filter(|&(_, is_ours)| is_ours == on_the_left) {
            stage.spawn(picture(face, FACE, Color::WHITE));
        }
    };
    stand(stage, true);
    stage.spawn((words_column(), ScrollArea)).with_children(|words| match message {
        StoryMessage::Speech { name, text: said, .. } => {
            let is_ours = speaker.as_ref().is_some_and(|&(_, is_ours)| is_ours);
            let ink = if is_ours { palette::BLUE_LIGHT } else { palette::RED_LIGHT };
            words.spawn(text(name, Face::Serif, 24.0, ink));
            words.spawn(text(said, Face::Plain, 19.0, palette::PAPER));
        }
        _ => _ = words.spawn(text(message.text(), Face::Italic, 25.0, palette::PAPER_RULE)),
    });
    stand(stage, false);
}
