//! The part of a move's card that says how things would stand at its end.

use bevy::prelude::*;

use super::{card_frame::CardFrame, wording::compass};
use crate::{
    art::Piece,
    game::{orders::Prospects, texture_cache::picture},
    rules::{Attack, Battle},
    text::{self, Named, say},
    ui::*,
};

/// The rest have their odds on the board.
const MOST_LISTED: usize = 5;

pub(super) fn prospects(
    body: &mut ChildSpawnerCommands,
    battle: &Battle,
    prospects: &Prospects,
    stock: CardFrame,
) {
    let level = battle.level();
    let sides: Vec<_> = prospects.cover.iter().copied().map(compass).collect();
    let cover = match sides.is_empty() {
        true => say!("prospect-no-cover"),
        false => say!("prospect-cover", sides = sides.join(", ")),
    };
    heading(body, "cover", Color::WHITE, text(cover, Face::Strong, 13.0, stock.ink()));
    if prospects.can_act {
        let title = (say!("prospect-attacks"), "do-shoot", palette::BRASS);
        list(body, battle, title, &prospects.attacks, stock, |attack| {
            if let Some(way) = attack.facing {
                return say!(
                    "prospect-facing",
                    unit = attack.target.name_in(level),
                    way = compass(way)
                );
            }
            let weapon = attack.forecast.stakes.deed.weapon().map(|weapon| weapon.name_in(level));
            say!(
                "prospect-with",
                unit = attack.target.name_in(level),
                weapon = weapon.unwrap_or_default()
            )
        });
    }
    let title = (say!("prospect-threats"), "do-danger", palette::RED_LIGHT);
    list(body, battle, title, &prospects.threats, stock, |Attack { forecast, .. }| {
        say!("prospect-from", unit = forecast.stakes.roller.name_in(level), space = forecast.from)
    });
}

fn heading(parent: &mut ChildSpawnerCommands, icon: &'static str, tint: Color, words: impl Bundle) {
    parent.spawn((
        row(6),
        children![picture(Piece::Icon(icon), 15, tint), (spread(0), children![words])],
    ));
}

fn list(
    body: &mut ChildSpawnerCommands,
    battle: &Battle,
    (title, icon, colour): (String, &'static str, Color),
    attacks: &[Attack],
    stock: CardFrame,
    name: impl Fn(&Attack) -> String,
) {
    let colour = if stock == CardFrame::Paper { stock.pencil() } else { colour };
    body.spawn(column(1)).with_children(|list| {
        heading(list, icon, colour, caption(&title, colour));
        for attack @ Attack { target, forecast, .. } in attacks.iter().take(MOST_LISTED) {
            let odds = match forecast.worst_for(*target) {
                Some(worst) => say!(
                    "prospect-odds",
                    odds = text::percent(forecast.ways_to_harm(*target)),
                    condition = worst.name_in(battle.level())
                ),
                None => say!("prospect-no-change"),
            };
            list.spawn((
                row(8),
                children![
                    (spread(0), children![text(name(attack), Face::Plain, 13.0, stock.ink())]),
                    line(odds, Face::Strong, 13.0, stock.ink())
                ],
            ));
        }
        let rest = match attacks.len() {
            0 => say!("prospect-no-one"),
            1..=MOST_LISTED => return,
            count => say!("prospect-more", count = count - MOST_LISTED),
        };
        list.spawn(text(rest, Face::Plain, 12.0, stock.pencil()));
    });
}
