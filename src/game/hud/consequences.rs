//! The lines of a card that say what an order would do before any roll of its own.

use bevy::prelude::*;

use super::card_frame::{CardFrame, banner, paragraph};
use crate::{
    game::orders::Proposal,
    rules::{Battle, Event, Level, ModuleEvent, Order, Peril, PerilKind, Preview, UnitId},
    text::{self, Named, Prominence, say},
    ui::*,
};

/// What the order would certainly do, and what it would invite.
pub(super) fn consequences(
    body: &mut ChildSpawnerCommands,
    battle: &Battle,
    preview: &Preview,
    stock: CardFrame,
) {
    let level = battle.level();
    if stock == CardFrame::Panel {
        body.spawn(rule(palette::EDGE));
    }
    if let (Order::Travel(gait, path, _), Some(unit)) = (preview.order, battle.active()) {
        let cost = battle.path_cost(unit, &path).zip(battle.allowance(unit, gait).ok());
        if let Some((cost, points)) =
            cost.filter(|_| !gait.is_one_step() && stock == CardFrame::Panel)
        {
            paragraph(body, say!("card-cost", cost = cost.0, points = points.0), stock.ink());
        }
    }
    // What the round's end or the level's story will bring is left for the player to see.
    let this_activation = preview
        .events
        .iter()
        .take_while(|(event, _)| !matches!(event, Event::ActivationEnded { .. }));
    for (event, then) in this_activation {
        let is_news = text::prominence(event) != Prominence::Quiet
            && !matches!(
                event,
                Event::SetOff { .. }
                    | Event::Rolled(_)
                    | Event::Story(_)
                    | Event::Reinforced { .. }
            );
        // The stakes name a ploy that is rolled for.
        let is_on_the_card =
            preview.forecast.is_some() && matches!(event, Event::Module(ModuleEvent::Used { .. }));
        if is_news && !is_on_the_card {
            let colour = if matches!(event, Event::Harmed { .. } | Event::Soaked { .. }) {
                stock.alarm()
            } else {
                stock.ink()
            };
            paragraph(body, text::sentence(then, event), colour);
        }
    }
    let ends_in = preview.after.active().map(|unit| preview.arrival(unit).0);
    if ends_in.is_some_and(|space| preview.after.trigger_harm().contains(space)) {
        paragraph(body, say!("card-menaced"), stock.alarm());
    }
    if let Some(tile) =
        ends_in.map(|space| preview.after.tile(space)).filter(|tile| tile.is_hazard())
    {
        paragraph(body, say!("card-lingering", terrain = tile.name_in(level)), stock.alarm());
    }
}

/// A red banner, if the order could do `unit` any Harm.
pub(super) fn worst_case(
    body: &mut ChildSpawnerCommands,
    level: &Level,
    proposal: &Proposal,
    unit: UnitId,
) {
    let Some(case) = proposal.worst_case else { return };
    let words = say!(
        "card-worst-case",
        odds = text::percent(case.ways),
        unit = unit.name_in(level),
        condition = case.condition.name_in(level)
    );
    body.spawn(banner(&words, 15.0, palette::ALARM));
}

/// The Reactions, defences and further rolls that the order would meet.
pub(super) fn perils(body: &mut ChildSpawnerCommands, preview: &Preview, stock: CardFrame) {
    let is_on_the_card = |peril: &Peril| {
        matches!(peril.kind, PerilKind::Roll(..)) && peril.forecast == preview.forecast
    };
    for (peril, bands) in preview.first_perils().iter().filter(|(it, _)| !is_on_the_card(it)) {
        let (what, odds) = text::peril(preview.after.level(), peril, bands);
        body.spawn(column(1)).with_children(|entry| {
            entry.spawn(text(what, Face::Strong, 14.0, stock.alarm()));
            odds.into_iter()
                .for_each(|odds| _ = entry.spawn(text(odds, Face::Plain, 13.0, stock.ink())));
        });
    }
}
