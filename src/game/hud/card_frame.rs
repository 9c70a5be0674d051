//! What the large card is made of, whatever it shows: panel or paper, a title, and paragraphs.

use bevy::prelude::*;

use super::sidebar;
use crate::{art::Piece, game::texture_cache::picture, ui::*};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CardFrame {
    Panel,
    Paper,
}

impl CardFrame {
    pub fn ink(self) -> Color {
        if self == Self::Paper { palette::INK } else { palette::PAPER }
    }

    pub fn pencil(self) -> Color {
        if self == Self::Paper { palette::PENCIL } else { palette::MUTED }
    }

    pub fn alarm(self) -> Color {
        if self == Self::Paper { palette::RED_DARK } else { palette::WARNING }
    }

    pub fn main_button(self) -> Look {
        if self == Self::Paper { Look::Ink } else { Look::Chosen }
    }

    /// Spawns a card whose body scrolls if it must, over a foot that is always in view.
    pub fn card(
        self,
        parent: &mut ChildSpawnerCommands,
        body: impl FnOnce(&mut ChildSpawnerCommands),
        foot: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        let fills = Node { flex_grow: 1.0, flex_shrink: 1.0, min_height: px(0), ..column(6) };
        let mut card = parent.spawn(panel(Node {
            padding: UiRect::new(px(15), px(15), px(13), px(9)),
            ..fills.clone()
        }));
        card.insert_if(
            (
                BackgroundColor(palette::PAPER),
                BorderColor::all(palette::BRASS),
                Outline::new(px(3), px(0), palette::PAPER),
            ),
            || self == Self::Paper,
        )
        .with_children(|card| {
            card.spawn((
                Node {
                    overflow: Overflow::scroll_y(),
                    padding: UiRect::axes(px(3), px(0)).with_bottom(px(4)),
                    ..fills
                },
                ScrollArea,
            ))
            .with_children(|window| {
                _ = window
                    .spawn((sidebar::CardContents, column(if self == Self::Paper { 5 } else { 8 })))
                    .with_children(body)
            });
            card.spawn(Node { min_height: px(30), ..row(8) }).with_children(foot);
        });
    }
}

pub(super) fn title(body: &mut ChildSpawnerCommands, eyebrow: &str, colour: Color, words: String) {
    body.spawn((
        column(0),
        children![
            wrapping_caption(eyebrow, colour),
            text(words, Face::Serif, 24.0, palette::PAPER)
        ],
    ));
}

pub(super) fn paragraph(body: &mut ChildSpawnerCommands, words: impl Into<String>, colour: Color) {
    body.spawn((column(0), children![text(words, Face::Plain, 14.0, colour)]));
}

/// Small print that fills the foot, to the left of its buttons.
pub(super) fn footnote(foot: &mut ChildSpawnerCommands, words: String, stock: CardFrame) {
    foot.spawn((spread(0), children![text(words, Face::Plain, 12.0, stock.pencil())]));
}

/// A warning that is not to be missed.
pub(super) fn banner(words: &str, size: f32, fill: Color) -> impl Bundle + use<> {
    let node = Node {
        padding: UiRect::axes(px(10), px(3)),
        border_radius: BorderRadius::all(px(5)),
        ..row(8)
    };
    let words = (spread(0), children![text(words.to_owned(), Face::Strong, size, Color::WHITE)]);
    (
        node,
        BackgroundColor(fill),
        children![picture(Piece::Icon("do-danger"), 20, Color::WHITE), words],
    )
}
