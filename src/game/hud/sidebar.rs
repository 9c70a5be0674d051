//! Sharing the sidebar's height. The stakes must be seen whole, so the log gives up its room to a
//! long card, and then the combatant's card does.

use bevy::prelude::*;

use crate::{
    game::screens::Screen,
    ui::{FrameSystems, pacing::Awake},
};

/// The log's greatest height, which it has whenever the card is short.
pub(super) const LOG: f32 = 380.0;
const SHORTEST_LOG: f32 = 58.0;
const GAP: f32 = 8.0;
const WIDTH: f32 = super::SIDEBAR - 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, share.in_set(FrameSystems::Preview).run_if(in_state(Screen::Battle)));
}

#[derive(Component)]
pub(super) struct Sidebar;

/// The large card's contents, at their full height. Its parent is what scrolls.
#[derive(Component)]
pub(crate) struct CardContents;

/// A panel that can make room.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Yields {
    First,
    Second,
}

fn share(
    contents: Single<(Entity, &ChildOf), With<CardContents>>,
    sizes: Query<&ComputedNode>,
    mut panels: Query<(Entity, &Yields, &mut Node, &mut Visibility)>,
    mut awake: ResMut<Awake>,
) {
    let height = |node| {
        sizes
            .get(node)
            .map_or(0.0, |it| it.content_box().height().max(0.0) * it.inverse_scale_factor)
    };
    let outer = |node| sizes.get(node).map_or(0.0, |it| it.size.y * it.inverse_scale_factor + GAP);
    let (contents, window) = *contents;
    let in_place = panels.iter().filter(|(.., visibility)| **visibility != Visibility::Hidden);
    let taken: f32 = in_place.map(|(panel, ..)| outer(panel)).sum();
    let unit_card = panels.iter().find(|it| *it.1 == Yields::Second).map_or(0.0, |it| outer(it.0));
    let spare = height(window.parent()) - height(contents) + taken - unit_card;
    for (_, yields, mut node, mut visibility) in &mut panels {
        let (is_shown, height) = match yields {
            Yields::First => {
                (spare - GAP >= SHORTEST_LOG, px((spare - GAP).floor().clamp(SHORTEST_LOG, LOG)))
            }
            Yields::Second => (spare >= 0.0, Val::Auto),
        };
        // One that is hidden is still laid out, so that its height is known.
        let place = if is_shown { PositionType::Relative } else { PositionType::Absolute };
        let is_near = |was, now| matches!((was, now), (Val::Px(was), Val::Px(now)) if (0.0..=2.0).contains(&(now - was)));
        if node.position_type != place || node.height != height && !is_near(node.height, height) {
            (node.position_type, node.height, node.width) = (place, height, px(WIDTH));
            *visibility = if is_shown { Visibility::Inherited } else { Visibility::Hidden };
            awake.stay();
        }
    }
}
