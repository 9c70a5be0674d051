//! Rows, columns and panels.

use bevy::{picking::hover::Hovered, prelude::*};

use super::palette;
use crate::game::{
    Stage,
    input::{Control, Controls},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, scroll.in_set(Stage::Listen));
}

pub fn row(gap: i32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), flex_shrink: 0.0, ..default() }
}

pub fn wrapping_row(gap: i32) -> Node {
    Node { flex_wrap: FlexWrap::Wrap, row_gap: px(4), ..row(gap) }
}

pub fn column(gap: i32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), flex_shrink: 0.0, ..default() }
}

/// A column that takes whatever width is left in its row, and wraps its text to that.
pub fn spread(gap: i32) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(gap) }
}

/// Pushes what follows it to the far end.
pub fn spacer() -> Node {
    Node { flex_grow: 1.0, ..default() }
}

pub fn rule(colour: Color) -> impl Bundle {
    (Node { height: px(1), flex_shrink: 0.0, ..default() }, BackgroundColor(colour))
}

pub fn panel(node: Node) -> impl Bundle {
    let node = Node { border: UiRect::all(px(1)), border_radius: BorderRadius::all(px(8)), ..node };
    (node, BackgroundColor(palette::PANEL), BorderColor::all(palette::EDGE))
}

/// The wheel scrolls this node while the pointer is over it.
#[derive(Component)]
#[require(Hovered)]
pub struct Scrolls;

fn scroll(
    controls: Controls,
    mut nodes: Query<(&Hovered, &ComputedNode, &mut ScrollPosition), With<Scrolls>>,
) {
    let turn = controls.clamped_value(&Control::Wheel);
    for (_, node, mut position) in
        nodes.iter_mut().filter(|(hovered, ..)| hovered.get() && turn != 0.0)
    {
        position.y = (node.scroll_position.y * node.inverse_scale_factor - 48.0 * turn).max(0.0);
    }
}
