//! Rows, columns and panels.

use bevy::prelude::*;

use super::{Elides, button::RING, palette};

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

/// Takes whatever room is left, however large its contents are.
pub fn stretch() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..default() }
}

/// A column that scrolls, with room for the ring round a button in focus. It needs a `ScrollArea`.
pub fn scrolling(gap: i32) -> Node {
    Node {
        overflow: Overflow::scroll_y(),
        padding: UiRect::all(px(RING)),
        flex_shrink: 1.0,
        min_height: px(0),
        ..column(gap)
    }
}

/// Gives a line whatever width is left in its row, and ends it in an ellipsis if that is too little.
pub fn clipped(line: impl Bundle) -> impl Bundle {
    let node = Node { overflow: Overflow::clip_x(), align_items: AlignItems::Start, ..spread(0) };
    (node, children![(line, Elides::default())])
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
