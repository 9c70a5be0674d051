//! The bar over the camp: the chapter, the days, and what can be done besides marching.

use bevy::prelude::*;

use super::{CampDialog, Show, order_button};
use crate::{
    campaign::{CampOrder, CampaignPhase, CampaignState},
    game::screens::{Screen, back_button},
    level::campaign::Days,
    text::say,
    ui::*,
};

/// A longer campaign has several days to a tick.
const MOST_TICKS: u16 = 60;

pub(super) fn fill(
    bar: &mut ChildSpawnerCommands,
    campaign_state: &CampaignState,
    is_deploying: bool,
) {
    bar.spawn(line(say!("camp-heading"), Face::Serif, 26.0, palette::PAPER));
    bar.spawn(clipped(line(campaign_state.chapter(), Face::Italic, 19.0, palette::MUTED)));
    bar.spawn(line(campaign_state.date(), Face::Serif, 20.0, palette::BRASS));
    bar.spawn((row(2), IF_ROOMY)).with_children(|ticks| calendar(ticks, campaign_state));
    let left = say!("camp-days-left", days = campaign_state.days_left().0);
    bar.spawn((line(left, Face::Strong, 13.0, palette::PAPER), IF_WIDE));
    if let CampaignPhase::Camp = campaign_state.phase() {
        let label = if is_deploying { say!("camp-route") } else { say!("camp-deploy") };
        labelled_button(bar, label, 13.0, Look::Outlined, Show::Deployment(!is_deploying), None);
        order_button(bar, campaign_state, say!("camp-rest"), CampOrder::Rest(Days(1)))
            .insert(Tip(campaign_state.price_of_a_rest(), None));
    }
    labelled_button(
        bar,
        say!("camp-story"),
        13.0,
        Look::Plain,
        Show::Dialog(CampDialog::Story),
        None,
    );
    back_button(bar, Screen::Title);
}

fn calendar(ticks: &mut ChildSpawnerCommands, campaign_state: &CampaignState) {
    let last = campaign_state.campaign().last_day.0;
    let stride = last.div_ceil(MOST_TICKS);
    let (today, count) = (campaign_state.day().0.div_ceil(stride), last.div_ceil(stride));
    for tick in 1..=count {
        let (height, colour) = match tick {
            _ if tick == today => (22, palette::PAPER),
            _ if tick < today => (13, palette::BRASS),
            _ if tick == count => (13, palette::RED),
            _ => (13, palette::EDGE),
        };
        let node = Node {
            width: px(5),
            height: px(height),
            border_radius: BorderRadius::all(px(2)),
            ..default()
        };
        ticks.spawn((node, BackgroundColor(colour)));
    }
}
