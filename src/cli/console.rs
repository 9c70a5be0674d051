//! Text play, for a person to read.

use std::io::{self, Write};

use super::{
    complain, diagram,
    table::{Answer, Reply},
};
use crate::{
    notation::write_order,
    rules::{Battle, Decision, Level, Order, Preview},
    text::{self, Card, Fate, Named, Prominence, say},
};

pub(super) fn opening(out: &mut impl Write, battle: &Battle) -> io::Result<()> {
    diagram::draw(out, battle)?;
    prompt(out, battle)
}

pub(super) fn answer(out: &mut impl Write, battle: &Battle, answer: &Answer) -> io::Result<()> {
    let level = battle.level();
    if let Ok(Reply::Decided(order)) = &answer.reply {
        writeln!(out, "> {}", write_order(level, order))?;
    }
    for (event, then) in answer.events.iter() {
        match text::prominence(event) {
            Prominence::Headline => writeln!(out, "  {}.", text::event(then, event))?,
            Prominence::Detail => writeln!(out, "    {}.", text::event(then, event))?,
            Prominence::Quiet => {}
        }
    }
    match &answer.reply {
        Err(why) => complain(why),
        Ok(Reply::Noted) => {}
        Ok(Reply::State) => opening(out, battle)?,
        Ok(Reply::Legal(orders)) => {
            orders.iter().try_for_each(|order| writeln!(out, "{}", write_order(level, order)))?
        }
        Ok(Reply::Stakes(preview)) => stakes(out, level, preview)?,
        Ok(Reply::Decided(order)) => match (order, battle.decision()) {
            (Order::Travel(..), _) | (_, None | Some(Decision::Activate(_))) => {
                opening(out, battle)?
            }
            _ => prompt(out, battle)?,
        },
    }
    Ok(())
}

fn prompt(out: &mut impl Write, battle: &Battle) -> io::Result<()> {
    let level = battle.level();
    if let Some(decision) = battle.decision() {
        writeln!(out, "{}", text::decision(level, decision))?;
    } else if let Some(verdict) = battle.verdict() {
        let (who, why) = text::verdict(level, verdict);
        writeln!(out, "{who}. {why}")?;
    }
    Ok(())
}

fn stakes(out: &mut impl Write, level: &Level, preview: &Preview) -> io::Result<()> {
    for peril in &preview.perils {
        let (what, odds) = text::peril(level, peril);
        writeln!(out, "{what}.")?;
        odds.iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    match &preview.forecast {
        Some(forecast) => card(out, level, &Card::new(level, forecast)),
        None => writeln!(out, "{}", say!("no-roll")),
    }
}

fn card(out: &mut impl Write, level: &Level, card: &Card) -> io::Result<()> {
    writeln!(out, "{} ({})", card.title, card.subtitle)?;
    writeln!(out, "  {:<7} {}: {}", say!("label-skill"), card.skill, card.roll)?;
    if let Some((risk, why)) = &card.risk {
        writeln!(out, "  {:<7} {}: {why}", say!("label-risk"), risk.name_in(level))?;
    }
    if let Some((effect, meaning)) = &card.effect {
        let colon = if meaning.is_empty() { "" } else { ": " };
        writeln!(out, "  {:<7} {}{colon}{meaning}", say!("label-effect"), effect.name_in(level))?;
    }
    for step in &card.steps {
        let change = step.change.map_or_else(String::new, text::signed);
        writeln!(out, "  {change:>7} {}: {}", step.cause, step.so_far.name_in(level))?;
    }
    for row in &card.bands {
        let named =
            |fate: &Fate| say!("fate-of", unit = fate.unit.name_in(level), fate = fate.in_a_line());
        let fates: Vec<_> = row.others.iter().chain([&row.roller]).map(named).collect();
        writeln!(
            out,
            "  {:<4} {:>5} {:>8}  {}",
            row.band.name_in(level),
            row.percent(),
            row.odds(),
            fates.join("; ")
        )?;
    }
    card.notes.iter().try_for_each(|note| writeln!(out, "  {note}"))
}
