//! The stakes card's face, on the only paper in the interface.

use bevy::prelude::*;

use super::card_frame::banner;
use crate::{
    art::likeness::portrait,
    game::{notice::Notice, texture_cache::picture},
    rules::{Band, Level},
    text::{self, BandRow, Fate, Named, StakesCard, say},
    ui::*,
};

/// The width of the labels down the left.
const LABELS: i32 = 58;

/// Lays out `card`. Once the dice are down, the bands other than `rolled` fade.
pub(super) fn face(
    body: &mut ChildSpawnerCommands,
    level: &Level,
    card: &StakesCard,
    eyebrow: &str,
    rolled: Option<Band>,
) {
    body.spawn(row(8)).with_children(|top| {
        top.spawn((
            spread(0),
            children![
                wrapping_caption(eyebrow, palette::RED_DARK),
                text(card.title.clone(), Face::Serif, 24.0, palette::INK),
                text(card.subtitle.clone(), Face::Plain, 13.0, palette::PENCIL),
            ],
        ));
        let subject = portrait(level, card.stakes.deed.target().unwrap_or(card.stakes.roller));
        top.spawn(picture(subject, 60, Color::WHITE))
            .insert(Outline::new(px(2), px(0), palette::INK))
            .entry::<Node>()
            .and_modify(|mut node| {
                (node.border_radius, node.margin) = (BorderRadius::MAX, UiRect::all(px(2)))
            });
    });
    fact(body, &say!("label-skill"), card.skill.clone(), "").with_child(line(
        card.roll.clone(),
        Face::Plain,
        13.0,
        palette::PENCIL,
    ));
    for (change, cause) in &card.modifiers {
        step_row(body, Some(*change), cause);
    }
    if let Some((risk, why)) = &card.risk {
        fact(body, &say!("label-risk"), risk.name_in(level), why)
            .with_children(|row| gauge(row, *risk as u8 + 1));
    }
    if let Some((effect, meaning)) = &card.effect {
        fact(body, &say!("label-effect"), effect.name_in(level), meaning)
            .with_children(|row| gauge(row, *effect as u8));
    }
    for step in &card.steps {
        step_row(body, step.change, &step.cause).with_child(line(
            step.so_far.name_in(level),
            Face::Plain,
            13.0,
            palette::PENCIL,
        ));
    }
    techniques(body, card);
    if let Some(waste) = &card.waste {
        body.spawn(banner(waste, 13.0, palette::RED_DARK));
    }
    body.spawn(rule(palette::PAPER_RULE));
    odds(body, card);
    bands(body, level, card, rolled);
}

/// Each is explained when it is pointed at or pressed.
fn techniques(body: &mut ChildSpawnerCommands, card: &StakesCard) {
    if card.techniques.is_empty() {
        return;
    }
    body.spawn(wrapping_row(4)).with_children(|row| {
        for (name, does) in &card.techniques {
            let node =
                Node { padding: UiRect::horizontal(px(7)), max_width: percent(100), ..default() };
            row.spawn((
                button(name.clone(), Notice::Passing(does.clone()), Look::Chosen, node),
                Tip(does.clone(), None),
                children![text(name, Face::Strong, 12.0, palette::INK)],
            ));
        }
    });
}

fn fact<'a>(
    body: &'a mut ChildSpawnerCommands,
    label: &str,
    value: String,
    why: &str,
) -> EntityCommands<'a> {
    body.spawn(rule(palette::PAPER_RULE));
    body.spawn((
        row(6),
        children![
            (
                Node { width: px(LABELS), flex_shrink: 0.0, ..default() },
                children![caption(label, palette::PENCIL)]
            ),
            (row(0), children![line(value, Face::Strong, 15.0, palette::INK)]),
            (spread(0), children![text(why, Face::Plain, 12.0, palette::PENCIL)]),
        ],
    ))
}

/// Three boxes, so many of them filled.
fn gauge(parent: &mut ChildSpawnerCommands, filled: u8) {
    parent.spawn(row(2)).with_children(|gauge| {
        for index in 0..3 {
            let (fill, edge) = if index < filled {
                (palette::INK, palette::INK)
            } else {
                (Color::NONE, palette::PAPER_RULE)
            };
            let node = Node {
                width: px(14),
                height: px(9),
                border: UiRect::all(px(1)),
                border_radius: BorderRadius::all(px(2)),
                ..default()
            };
            gauge.spawn((node, BackgroundColor(fill), BorderColor::all(edge)));
        }
    });
}

fn step_row<'a>(
    body: &'a mut ChildSpawnerCommands,
    change: Option<i8>,
    cause: &str,
) -> EntityCommands<'a> {
    let mut entry = body.spawn(Node { padding: UiRect::left(px(LABELS - 22)), ..row(6) });
    entry.with_children(|row| {
        step_badge(row, change);
        row.spawn((spread(0), children![text(cause, Face::Plain, 13.0, palette::INK)]));
    });
    entry
}

fn step_badge(parent: &mut ChildSpawnerCommands, change: Option<i8>) {
    let (words, fill, ink) = match change {
        None => ("•".to_owned(), Color::NONE, palette::PENCIL),
        Some(change @ ..0) => (text::signed(change), palette::RED_DARK, palette::PAPER),
        Some(change) => (text::signed(change), palette::band(Band::Success).0, palette::PAPER),
    };
    let node = Node {
        width: px(24),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(3)),
        ..row(0)
    };
    parent.spawn((node, BackgroundColor(fill), children![line(words, Face::Strong, 11.0, ink)]));
}

/// A bar as wide as each band is likely, with a tick for each of the 36 rolls.
fn odds(body: &mut ChildSpawnerCommands, card: &StakesCard) {
    body.spawn(row(2)).with_children(|bar| {
        for band in &card.bands {
            let (fill, ink, _) = palette::band(band.band);
            bar.spawn(Node {
                flex_grow: band.ways.into(),
                flex_basis: px(0),
                min_width: px(48),
                ..column(2)
            })
            .with_children(|share| {
                share.spawn((
                    Node {
                        align_items: AlignItems::Center,
                        padding: UiRect::vertical(px(2)),
                        border_radius: BorderRadius::all(px(4)),
                        ..column(0)
                    },
                    BackgroundColor(fill),
                    children![
                        line(band.percent(), Face::Strong, 15.0, ink),
                        line(band.odds(), Face::Plain, 12.0, ink)
                    ],
                ));
                share.spawn(row(2)).with_children(|ticks| {
                    for _ in 0..band.ways {
                        ticks.spawn((
                            Node { height: px(5), flex_grow: 1.0, ..default() },
                            BackgroundColor(fill),
                        ));
                    }
                });
            });
        }
    });
}

fn bands(body: &mut ChildSpawnerCommands, level: &Level, card: &StakesCard, rolled: Option<Band>) {
    let (target, roller) = (card.stakes.deed.target(), card.stakes.roller);
    let has_others =
        card.bands.iter().any(|band| !band.others.is_empty() || !band.upon_the_board.is_empty());
    let others = || Node {
        flex_grow: 1.45,
        display: if has_others { Display::Flex } else { Display::None },
        ..spread(1)
    };
    let heading = |words: String| wrapping_caption(&words, palette::PENCIL);
    let to_others = target.map_or_else(
        || {
            if card.bands.iter().all(|band| band.others.is_empty()) {
                say!("stakes-result")
            } else {
                say!("stakes-to-those-caught")
            }
        },
        |target| say!("stakes-to", unit = target.name_in(level)),
    );
    body.spawn((
        Node { padding: UiRect::left(px(52)), align_items: AlignItems::End, ..row(8) },
        children![
            (others(), children![heading(to_others)]),
            (spread(0), children![heading(say!("stakes-to", unit = roller.name_in(level)))])
        ],
    ));
    for band in &card.bands {
        let lit = rolled.is_none_or(|rolled| rolled == band.band);
        let (fill, ink, wash) = palette::band(band.band);
        let [fill, wash] =
            [fill, wash].map(|colour| if lit { colour } else { colour.mix(&palette::PAPER, 0.7) });
        let shape = Node { min_height: px(38), border_radius: BorderRadius::all(px(5)), ..row(8) };
        let mut entry = body.spawn((shape, BackgroundColor(wash)));
        entry
            .insert_if(Outline::new(px(2), px(0), palette::INK), || rolled == Some(band.band))
            .with_children(|entry| {
                let tab = Node {
                    width: px(44),
                    align_self: AlignSelf::Stretch,
                    justify_content: JustifyContent::Center,
                    border_radius: BorderRadius::all(px(5)),
                    ..row(0)
                };
                entry.spawn((
                    tab,
                    BackgroundColor(fill),
                    children![line(band.band.name_in(level), Face::Strong, 15.0, ink)],
                ));
                entry
                    .spawn(others())
                    .with_children(|cell| others_cell(cell, level, card, band, lit));
                entry.spawn(spread(0)).with_children(|cell| {
                    fate(cell, band.roller.headline.clone(), &band.roller, lit)
                });
            });
    }
}

fn others_cell(
    cell: &mut ChildSpawnerCommands,
    level: &Level,
    card: &StakesCard,
    band: &BandRow,
    lit: bool,
) {
    for words in &band.upon_the_board {
        cell.spawn(text(
            words,
            Face::Strong,
            13.0,
            if lit { palette::INK } else { palette::PENCIL },
        ));
    }
    for other in &band.others {
        let headline = match card.stakes.deed.target() == Some(other.unit) {
            true => other.headline.clone(),
            false => say!("fate-of", unit = other.unit.name_in(level), fate = other.headline),
        };
        fate(cell, headline, other, lit);
    }
    if band.others.is_empty()
        && band.upon_the_board.is_empty()
        && card.stakes.deed.weapon().is_some()
    {
        cell.spawn(text(
            say!("fate-miss"),
            Face::Strong,
            13.0,
            if lit { palette::INK } else { palette::PENCIL },
        ));
    }
}

fn fate(cell: &mut ChildSpawnerCommands, headline: String, fate: &Fate, lit: bool) {
    cell.spawn(text(
        headline,
        Face::Strong,
        13.0,
        if lit { palette::INK } else { palette::PENCIL },
    ));
    if !fate.details.is_empty() {
        cell.spawn(text(fate.details.join("; "), Face::Plain, 12.0, palette::PENCIL));
    }
}
