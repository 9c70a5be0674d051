//! The story since the last battle, and the choice or the ending that it leads to.

use bevy::prelude::*;

use super::{Leaf, Turn, face_of};
use crate::{
    campaign::{CampOrder, Journey, Phase, Tiding},
    game::{
        campaigning::Command,
        gallery::picture,
        input::Control,
        screens::{Go, Screen},
        theme::*,
    },
    text::say,
};

const FACE: u16 = 46;

pub(super) fn fill(panel: &mut ChildSpawnerCommands, journey: &Journey) {
    let heading = format!("{} · {}", journey.campaign().name, journey.date());
    panel.spawn((row(0), children![clipped(caption(&heading, palette::BRASS))]));
    panel.spawn((scrolling(9), Scrolls)).with_children(|page| {
        journey.tidings().iter().for_each(|it| tiding(page, journey, it));
        match journey.phase() {
            Phase::Choice { .. } => options(page, journey),
            Phase::Victory | Phase::Defeat => the_dead(page, journey),
            Phase::Camp | Phase::Battle(_) => {}
        }
    });
    panel.spawn(row(8)).with_children(|foot| {
        if let Phase::Camp = journey.phase() {
            let (close, key) = (Turn(Leaf::None), Some(Control::Confirm));
            foot.spawn(hidden_shortcut(close, Control::Back));
            foot.spawn(spacer());
            labelled_button(foot, say!("camp-to-camp"), 16.0, Look::Chosen, close, key);
        } else {
            let (title, key) = (Go::To(Screen::Title), Some(Control::Back));
            labelled_button(foot, say!("result-title"), 15.0, Look::Plain, title, key);
        }
    });
}

fn tiding(page: &mut ChildSpawnerCommands, journey: &Journey, tiding: &Tiding) {
    let (words, campaign) = (tiding.text(), journey.campaign());
    match tiding {
        Tiding::Heading { .. } => page.spawn(text(words, Face::Serif, 24.0, palette::PAPER)),
        Tiding::Narration { .. } => {
            page.spawn(text(words, Face::Italic, 18.0, palette::PAPER_RULE))
        }
        Tiding::News { .. } => page.spawn(text(words, Face::Plain, 13.0, palette::BRASS)),
        Tiding::Speech { by, name, .. } => {
            let person = by.as_deref().and_then(|id| campaign.person_called(id));
            let mut speech = page.spawn(Node { align_items: AlignItems::Start, ..row(12) });
            speech.with_children(|speech| {
                match person {
                    Some(it) => {
                        speech.spawn(picture(face_of(campaign.person(it)), FACE, Color::WHITE))
                    }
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

fn options(page: &mut ChildSpawnerCommands, journey: &Journey) {
    for (place, option) in journey.stage().choice.iter().enumerate() {
        let order = CampOrder::Choose(place);
        let node = Node { padding: UiRect::axes(px(14), px(8)), ..row(0) };
        let words = children![
            text(&option.text, Face::Strong, 15.0, palette::PAPER),
            text(journey.terms_of(option), Face::Plain, 13.0, palette::BRASS)
        ];
        let name = order.write(journey.campaign());
        page.spawn((
            button(name, Command(order), Look::Outlined, node),
            children![(spread(2), words)],
        ));
    }
}

fn the_dead(page: &mut ChildSpawnerCommands, journey: &Journey) {
    let dead = journey.members().iter().filter(|member| !member.is_alive());
    for (place, member) in dead.enumerate() {
        if place == 0 {
            page.spawn(caption(&say!("camp-the-dead"), palette::MUTED));
        }
        let person = journey.campaign().person(member.person);
        let words = children![
            text(&person.name, Face::Serif, 18.0, palette::PAPER),
            text(&person.epitaph, Face::Plain, 13.0, palette::MUTED)
        ];
        page.spawn((
            row(12),
            children![picture(face_of(person), FACE, palette::FADED), (spread(0), words)],
        ));
    }
}
