//! The story since the last battle, and the choice or the ending that it leads to.

use bevy::prelude::*;

use super::{CampDialog, ShowDialog, face_of};
use crate::{
    campaign::{CampOrder, CampaignPhase, CampaignState, StoryMessage},
    game::{
        campaign::GiveCampOrder,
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
        campaign_state.messages().iter().for_each(|it| message(page, campaign_state, it));
        match campaign_state.phase() {
            CampaignPhase::Choice { .. } => options(page, campaign_state),
            CampaignPhase::Victory | CampaignPhase::Defeat => the_dead(page, campaign_state),
            CampaignPhase::Camp | CampaignPhase::Battle(_) => {}
        }
    });
    panel.spawn(row(8)).with_children(|foot| {
        if let CampaignPhase::Camp = campaign_state.phase() {
            let (close, key) = (ShowDialog(CampDialog::None), Some(Control::Confirm));
            foot.spawn(hidden_shortcut(close, Control::Back));
            foot.spawn(spacer());
            labelled_button(foot, say!("camp-to-camp"), 16.0, Look::Chosen, close, key);
        } else {
            let (title, key) = (Go::To(Screen::Title), Some(Control::Back));
            labelled_button(foot, say!("result-title"), 15.0, Look::Plain, title, key);
        }
    });
}

fn message(
    page: &mut ChildSpawnerCommands,
    campaign_state: &CampaignState,
    message: &StoryMessage,
) {
    let (words, campaign) = (message.text(), campaign_state.campaign());
    match message {
        StoryMessage::Heading { .. } => page.spawn(text(words, Face::Serif, 24.0, palette::PAPER)),
        StoryMessage::Narration { .. } => {
            page.spawn(text(words, Face::Italic, 18.0, palette::PAPER_RULE))
        }
        StoryMessage::News { .. } => page.spawn(text(words, Face::Plain, 13.0, palette::BRASS)),
        StoryMessage::Speech { by, name, .. } => {
            let person = by.as_deref().and_then(|id| campaign.person_called(id));
            let mut speech = page.spawn(Node { align_items: AlignItems::Start, ..row(12) });
            speech.with_children(|speech| {
                match person {
                    Some(it) => speech.spawn(picture(
                        face_of(campaign_state, campaign.person(it)),
                        FACE,
                        Color::WHITE,
                    )),
                    None => speech.spawn(Node { width: px(FACE), ..row(0) }),
                };
                let ink = if person.is_some() { palette::BLUE_LIGHT } else { palette::RED_LIGHT };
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

fn options(page: &mut ChildSpawnerCommands, campaign_state: &CampaignState) {
    for (place, option) in campaign_state.stage().choice.iter().enumerate() {
        let order = CampOrder::Choose(place);
        let node = Node { padding: UiRect::axes(px(14), px(8)), ..row(0) };
        let words = children![
            text(&option.text, Face::Strong, 15.0, palette::PAPER),
            text(campaign_state.terms_of(option), Face::Plain, 13.0, palette::BRASS)
        ];
        let name = order.write(campaign_state.campaign());
        page.spawn((
            button(name, GiveCampOrder(order), Look::Outlined, node),
            children![(spread(2), words)],
        ));
    }
}

fn the_dead(page: &mut ChildSpawnerCommands, campaign_state: &CampaignState) {
    let dead = campaign_state.members().iter().filter(|member| !member.is_alive());
    for (place, member) in dead.enumerate() {
        if place == 0 {
            page.spawn(caption(&say!("camp-the-dead"), palette::MUTED));
        }
        let person = campaign_state.campaign().person(member.person);
        let words = children![
            text(&person.name, Face::Serif, 18.0, palette::PAPER),
            text(&person.epitaph, Face::Plain, 13.0, palette::MUTED)
        ];
        page.spawn((
            row(12),
            children![
                picture(face_of(campaign_state, person), FACE, palette::FADED),
                (spread(0), words)
            ],
        ));
    }
}
