//! All the story since the last battle, to read again, and at the end what each person did.

use bevy::prelude::*;

use super::{CampDialog, Show, face_of, scene::speaker_of};
use crate::{
    campaign::{CampaignState, StoryMessage},
    game::{
        screens::{Go, Screen},
        texture_cache::picture,
    },
    text::say,
    ui::{input::Control, *},
};

const FACE: u16 = 46;

pub(super) fn fill(panel: &mut ChildSpawnerCommands, campaign_state: &CampaignState) {
    let heading = format!("{} · {}", campaign_state.campaign().name, campaign_state.date());
    panel.spawn((row(0), children![clipped(caption(&heading, palette::BRASS))]));
    panel.spawn((scrolling(9), ScrollArea)).with_children(|page| {
        if campaign_state.is_over() {
            roll_of_honour(page, campaign_state);
        }
        campaign_state.messages().iter().for_each(|it| message(page, campaign_state, it));
    });
    panel.spawn(row(8)).with_children(|foot| {
        if campaign_state.is_over() {
            let (title, key) = (Go::To(Screen::Title), Some(Control::Back));
            labelled_button(foot, say!("result-title"), 15.0, Look::Plain, title, key);
        } else {
            let (close, key) = (Show::Dialog(CampDialog::None), Some(Control::Confirm));
            foot.spawn(hidden_shortcut(close, Control::Back));
            foot.spawn(spacer());
            labelled_button(foot, say!("camp-to-camp"), 16.0, Look::Chosen, close, key);
        }
    });
}

fn message(
    page: &mut ChildSpawnerCommands,
    campaign_state: &CampaignState,
    message: &StoryMessage,
) {
    let words = message.text();
    match message {
        StoryMessage::Heading { .. } => page.spawn(text(words, Face::Serif, 24.0, palette::PAPER)),
        StoryMessage::Narration { .. } => {
            page.spawn(text(words, Face::Italic, 18.0, palette::PAPER_RULE))
        }
        StoryMessage::News { .. } => page.spawn(text(words, Face::Plain, 13.0, palette::BRASS)),
        StoryMessage::Speech { by, name, .. } => {
            let mut speech = page.spawn(Node { align_items: AlignItems::Start, ..row(12) });
            speech.with_children(|speech| {
                match speaker_of(campaign_state, message) {
                    Some((face, _)) => speech.spawn(picture(face, FACE, Color::WHITE)),
                    None => speech.spawn(Node { width: px(FACE), ..row(0) }),
                };
                let ink = if by.is_some() { palette::BLUE_LIGHT } else { palette::RED_LIGHT };
                let lines = children![
                    text(name, Face::Strong, 13.0, ink),
                    text(words, Face::Plain, 15.0, palette::PAPER)
                ];
                speech.spawn((spread(1), lines));
            });
            speech
        }
    };
}

/// Everyone who fought or died, with their deeds.
fn roll_of_honour(page: &mut ChildSpawnerCommands, campaign_state: &CampaignState) {
    page.spawn(text(say!("camp-company"), Face::Serif, 24.0, palette::PAPER));
    for member in
        campaign_state.members().iter().filter(|it| it.deeds.has_fought() || !it.is_alive())
    {
        let person = campaign_state.campaign().person(member.person);
        let tint = if member.is_alive() { Color::WHITE } else { palette::FADED };
        page.spawn(row(12)).with_children(|entry| {
            entry.spawn(picture(face_of(campaign_state, member.person), FACE, tint));
            entry.spawn(spread(0)).with_children(|words| {
                words.spawn(text(&person.name, Face::Serif, 18.0, palette::PAPER));
                words.spawn(text(member.deeds.in_words(), Face::Plain, 13.0, palette::MUTED));
                if !member.is_alive() {
                    let dead = say!("camp-dead", name = person.name, epitaph = person.epitaph);
                    words.spawn(text(dead, Face::Italic, 16.0, palette::PAPER_RULE));
                }
            });
        });
    }
    page.spawn(rule(palette::EDGE));
}
