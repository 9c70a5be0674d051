//! The panels round the board: status above, actions below, cards on the right.

mod action_bar;
mod advice;
mod card_frame;
mod chips;
mod choices;
mod consequences;
mod danger_legend;
mod ground;
mod legend;
mod lesson_text;
mod log;
mod objectives;
mod order_card;
mod prospects;
mod reaction_card;
mod replay_bar;
mod roll_card;
mod roster;
mod sidebar;
mod stakes;
mod status_bar;
mod toolbar;
mod unit_card;
mod wording;

use bevy::prelude::*;

use super::{
    board::{self, GUTTER},
    screens::Screen,
};
use crate::ui::{Adapts, Room, column, palette, stretch};

pub(super) use advice::AdviceLines;
pub(super) use objectives::{clock_entry, objective_entry};
#[cfg(test)]
pub(super) use sidebar::CardContents;

/// Of the cards, with their margins.
const SIDEBAR: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        status_bar::plugin,
        action_bar::plugin,
        replay_bar::plugin,
        objectives::plugin,
        unit_card::plugin,
        order_card::plugin,
        roll_card::plugin,
        log::plugin,
        advice::plugin,
        sidebar::plugin,
        danger_legend::plugin,
        (lesson_text::plugin, ground::plugin, legend::plugin, toolbar::plugin),
    ))
    .add_systems(OnEnter(Screen::Battle), spawn);
}

fn spawn(mut commands: Commands) {
    let ink = BackgroundColor(palette::INK);
    let left = (
        Node { flex_direction: FlexDirection::Column, ..stretch() },
        children![objectives::frame(GUTTER), lesson_text::frame(GUTTER), board::frame()],
    );
    let cards = Node {
        grid_column: GridPlacement::start(2),
        min_height: px(0),
        padding: UiRect::new(px(15), px(15), px(14), px(8)),
        ..column(8)
    };
    let right = (
        sidebar::Sidebar,
        Adapts(|node, room| {
            node.grid_row = GridPlacement::start_span(1, 1 + u16::from(room > Room::Cramped))
        }),
        cards,
        ink,
        children![
            unit_card::frame(),
            order_card::frame(),
            danger_legend::frame(),
            log::frame(),
            legend::frame()
        ],
    );
    // With little room, the action bar runs under the cards too.
    let actions = (
        action_bar::frame(GUTTER),
        Adapts(|node, room| {
            node.grid_column = GridPlacement::start_span(1, 1 + u16::from(room == Room::Cramped));
            node.padding.right = px(if room == Room::Cramped { 15 } else { 0 });
        }),
    );
    let body = Node {
        display: Display::Grid,
        grid_template_columns: vec![GridTrack::flex(1.0), GridTrack::px(SIDEBAR)],
        grid_template_rows: vec![GridTrack::flex(1.0), GridTrack::auto()],
        ..stretch()
    };
    commands.spawn((
        Node { width: percent(100), height: percent(100), ..column(0) },
        DespawnOnExit(Screen::Battle),
        children![status_bar::frame(), (body, children![left, right, actions]),],
    ));
}
