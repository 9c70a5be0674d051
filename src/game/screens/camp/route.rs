//! The map of the campaign's road, and on it the cards of a choice.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    art::{Piece, RouteMap, Stop, StopState},
    campaign::{CampOrder, CampaignPhase, CampaignState, Term},
    game::{campaign::GiveCampOrder, screens::kit_card::CardHolder, texture_cache::Drawn},
    text::say,
    ui::*,
};

pub(super) fn fill(area: &mut ChildSpawnerCommands, campaign_state: &CampaignState) {
    let [across, down] = RouteMap::SIZE;
    let holder = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        padding: UiRect::left(px(10)),
        ..stretch()
    };
    let map = Node {
        width: percent(100),
        max_height: percent(100),
        aspect_ratio: Some(across / down),
        ..default()
    };
    let picture = Drawn::in_panel(Piece::Route(route_of(campaign_state)), across as u16);
    area.spawn((CardHolder, holder, BackgroundColor(palette::INK))).with_children(|holder| {
        holder.spawn((map, picture, ImageNode::default().with_mode(NodeImageMode::Stretch)));
        if let CampaignPhase::Choice { .. } = campaign_state.phase() {
            options(holder, campaign_state);
        }
    });
}

fn route_of(campaign_state: &CampaignState) -> RouteMap {
    let (campaign, here) = (campaign_state.campaign(), campaign_state.place());
    let mut ahead = BTreeSet::from([here]);
    let stops = campaign.stages.iter().enumerate().map(|(place, stage)| {
        let leads_to = stage.successors().into_iter().filter(|&next| next < campaign.stages.len());
        let leads_to = Vec::from_iter(leads_to);
        let is_ahead = ahead.contains(&place);
        if is_ahead {
            ahead.extend(&leads_to);
        }
        let state = match campaign_state.result_at(place) {
            Some(true) => StopState::Won,
            Some(false) => StopState::Lost,
            None if place == here => StopState::Next,
            None if is_ahead => StopState::Ahead,
            None => StopState::Passed,
        };
        let (name, setting) = (stage.level.name.clone(), stage.level.setting.clone());
        Stop { name, setting, state, leads_to }
    });
    RouteMap { title: campaign.name.clone(), stops: stops.collect() }
}

/// They lie along the edge of the map that is further from the company.
fn options(holder: &mut ChildSpawnerCommands, campaign_state: &CampaignState) {
    let is_early = 2 * campaign_state.place() < campaign_state.campaign().stages.len();
    let (top, bottom) = if is_early { (Val::Auto, px(22)) } else { (px(22), Val::Auto) };
    let cards = Node {
        position_type: PositionType::Absolute,
        left: px(30),
        right: px(20),
        top,
        bottom,
        max_height: percent(90),
        flex_direction: FlexDirection::Row,
        align_items: AlignItems::Start,
        justify_content: JustifyContent::Center,
        column_gap: px(12),
        ..scrolling(0)
    };
    holder.spawn((cards, ScrollArea, GlobalZIndex(1))).with_children(|cards| {
        for (place, option) in campaign_state.stage().choice.iter().enumerate() {
            let order = CampOrder::Choose(place);
            let node =
                Node { padding: UiRect::axes(px(14), px(10)), max_width: px(340), ..spread(4) };
            let name = order.write(campaign_state.campaign());
            cards.spawn(button(name, GiveCampOrder(order), Look::Outlined, node)).with_children(
                |card| {
                    card.spawn(text(&option.text, Face::Serif, 19.0, palette::PAPER));
                    card.spawn(rule(palette::EDGE));
                    let terms = campaign_state.terms_of(place);
                    if !terms.iter().any(|term| matches!(term, Term::Days { .. })) {
                        card.spawn(text(say!("camp-no-delay"), Face::Strong, 13.0, palette::MUTED));
                    }
                    for term in terms {
                        let ink = match term {
                            Term::Days { .. } => palette::BRASS,
                            Term::Enemies { .. } => palette::RED_LIGHT,
                            Term::Joins(_) | Term::Gains(_) => palette::BLUE_LIGHT,
                            Term::LeadsTo(_) => palette::PAPER,
                        };
                        let words = crate::text::capitalised(&campaign_state.term_in_words(&term));
                        card.spawn(text(words, Face::Strong, 13.0, ink));
                    }
                },
            );
        }
    });
}
