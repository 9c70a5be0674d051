//! Sharing the sidebar's height. The stakes must be seen whole, so the log gives up its room to a
//! long card, and then the combatant's card does.

use bevy::prelude::*;

use crate::game::{Stage, pacing::Awake, screens::Screen};

pub(super) const UNIT_CARD: f32 = 156.0;
pub(super) const LOG: f32 = 176.0;
const SHORTEST_LOG: f32 = 58.0;
const GAP: f32 = 8.0;

/// The sidebar's margins and gaps, and the large card's border and foot.
const TRIM: f32 = 104.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, share.in_set(Stage::Preview).run_if(in_state(Screen::Battle)));
}

#[derive(Component)]
pub(super) struct Sidebar;

/// The large card's contents, at their full height.
#[derive(Component)]
pub(super) struct Contents;

/// Something in the sidebar that takes the room it needs.
#[derive(Component, Default)]
pub struct Crowds;

/// A panel that can make room.
#[derive(Component, Clone, Copy)]
pub(super) enum Yields {
    First,
    Second,
}

fn share(
    sidebar: Single<&ComputedNode, With<Sidebar>>,
    contents: Single<&ComputedNode, With<Contents>>,
    others: Query<&ComputedNode, With<Crowds>>,
    mut panels: Query<(&Yields, &mut Node)>,
    mut awake: ResMut<Awake>,
) {
    let with_gap = |node: &ComputedNode| {
        if node.is_empty() { 0.0 } else { node.size.y + GAP / node.inverse_scale_factor }
    };
    let taken = contents.size.y + others.iter().map(with_gap).sum::<f32>();
    let spare = (sidebar.size.y - taken) * sidebar.inverse_scale_factor - TRIM - UNIT_CARD;
    for (yields, mut node) in &mut panels {
        let (shown, height) = match yields {
            Yields::First => (spare >= SHORTEST_LOG, spare.floor().clamp(SHORTEST_LOG, LOG)),
            Yields::Second => (spare >= 0.0, UNIT_CARD),
        };
        let wanted = (if shown { Display::Flex } else { Display::None }, px(height));
        if (node.display, node.height) != wanted {
            (node.display, node.height) = wanted;
            awake.stay();
        }
    }
}
