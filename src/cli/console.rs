//! Text play, for a person to read.

use std::io::{self, Write};

use super::{
    diagram,
    text_battle::{Answer, Reply, TextBattle},
};
use crate::{
    notation::write_order,
    record::BattleReport,
    rules::{Band, Battle, Decision, Level, Order, Peril, Preview, Side},
    text::{self, Fate, Named, Prominence, ReadyLog, StakesCard, say},
};

/// What each side is here for, and then the board.
pub(super) fn briefing(out: &mut impl Write, text_battle: &TextBattle) -> io::Result<()> {
    let level = text_battle.battle.level();
    let [first, second] = Side::BOTH.map(|side| &level.side(side).briefing);
    if first != second {
        for side in Side::BOTH {
            writeln!(out, "{}: {}", side.name_in(level), level.side(side).briefing)?;
        }
    } else if !first.is_empty() {
        writeln!(out, "{first}")?;
    }
    writeln!(out, "{}", text::time_limit(level))?;
    opening(out, text_battle)
}

fn opening(out: &mut impl Write, text_battle: &TextBattle) -> io::Result<()> {
    diagram::draw(out, &text_battle.battle)?;
    prompt(out, text_battle)
}

/// All but the reason for a refusal, which is not a result.
pub(super) fn answer(
    out: &mut impl Write,
    text_battle: &TextBattle,
    answer: &Answer,
    ready_log: &mut ReadyLog,
) -> io::Result<()> {
    let (battle, level) = (&text_battle.battle, text_battle.battle.level());
    if let Ok(Reply::Decided(order)) = &answer.reply {
        writeln!(out, "> {}", write_order(level, order))?;
    }
    for (event, then) in answer.events.iter() {
        match text::prominence(event) {
            Prominence::Headline => writeln!(out, "  {}", text::sentence(then, event))?,
            Prominence::Detail => writeln!(out, "    {}", text::sentence(then, event))?,
            Prominence::Quiet => {}
        }
        ready_log
            .remarks(then, event)
            .iter()
            .try_for_each(|remark| writeln!(out, "    {remark}."))?;
    }
    match &answer.reply {
        Err(_) | Ok(Reply::Noted) => {}
        Ok(Reply::State | Reply::Undone | Reply::Redone) => opening(out, text_battle)?,
        Ok(Reply::Legal(orders)) => {
            orders.iter().try_for_each(|order| writeln!(out, "{}", write_order(level, order)))?
        }
        Ok(Reply::Stakes(preview)) => stakes(out, level, preview)?,
        Ok(Reply::Said(text)) => text.lines().try_for_each(|line| writeln!(out, "{line}"))?,
        Ok(Reply::Hint(advice)) => writeln!(out, "{}", crate::advice::hint(battle, advice))?,
        Ok(Reply::Review(mistakes)) if mistakes.is_empty() => {
            writeln!(out, "{}", say!("review-clean"))?
        }
        Ok(Reply::Review(mistakes)) => mistakes.iter().try_for_each(|mistake| {
            writeln!(out, "{}", crate::advice::mistake(mistake).join("\n  "))
        })?,
        Ok(Reply::Decided(order)) => match (order, battle.decision()) {
            (Order::Travel(..), _) | (_, None | Some(Decision::Activate(_))) => {
                opening(out, text_battle)?
            }
            _ => prompt(out, text_battle)?,
        },
    }
    Ok(())
}

fn prompt(out: &mut impl Write, text_battle: &TextBattle) -> io::Result<()> {
    let (battle, level) = (&text_battle.battle, text_battle.battle.level());
    if let Some(decision) = battle.decision() {
        writeln!(out, "{}", text::decision(level, decision))?;
        for (answer, number) in battle.question().iter().flat_map(|it| &it.answers).zip(1..) {
            writeln!(out, "  {}", say!("console-answer", number = number, text = answer.text))?;
        }
        if battle.is_an_allys_decision() {
            writeln!(out, "{}", say!("console-ally"))?;
        }
        // A module's answers are not what the question's name suggests.
        let answers = matches!(decision, Decision::React(..)).then(|| battle.legal());
        if let Some(answers) =
            answers.filter(|all| all.iter().any(|it| matches!(it, Order::Ploy(_))))
        {
            let orders: Vec<_> = answers.iter().map(|order| write_order(level, order)).collect();
            writeln!(out, "{}", say!("defence-answers", orders = orders.join(", ")))?;
        }
    } else if let Some(verdict) = battle.verdict() {
        tale(out, battle, &text_battle.record.report())?;
        writeln!(out, "{}. {}", text::winner(level, verdict), text::why_ended(battle, verdict))?;
    }
    Ok(())
}

fn tale(out: &mut impl Write, battle: &Battle, report: &BattleReport) -> io::Result<()> {
    let level = battle.level();
    for fall in &report.falls {
        writeln!(out, "{}: {}.", fall.unit.name_in(level), fall.in_words(level))?;
    }
    for (side, luck) in Side::BOTH.into_iter().zip(report.luck) {
        writeln!(out, "{}: {}.", side.name_in(level), luck.in_words())?;
        for band in Band::ALL.into_iter().filter(|_| luck.rolls() > 0) {
            let (rolled, expected) =
                (luck.rolled[band as usize], format!("{:.1}", luck.expected(band)));
            writeln!(
                out,
                "  {}",
                say!(
                    "report-band",
                    band = band.name_in(level),
                    rolled = rolled,
                    expected = expected
                )
            )?;
        }
    }
    Ok(())
}

fn stakes(out: &mut impl Write, level: &Level, preview: &Preview) -> io::Result<()> {
    let perils = preview.all_perils();
    let (before, after) = perils.split_at(preview.perils.len());
    list_perils(out, level, before)?;
    match &preview.forecast {
        Some(forecast) => card(out, level, &StakesCard::new(level, forecast))?,
        None => writeln!(out, "{}", say!("no-roll"))?,
    }
    list_perils(out, level, after)
}

fn list_perils(
    out: &mut impl Write,
    level: &Level,
    perils: &[(&Peril, Vec<Band>)],
) -> io::Result<()> {
    perils.iter().try_for_each(|(peril, bands)| {
        let (what, odds) = text::peril(level, peril, bands);
        writeln!(out, "{what}.")?;
        odds.iter().try_for_each(|line| writeln!(out, "  {line}"))
    })
}

fn card(out: &mut impl Write, level: &Level, card: &StakesCard) -> io::Result<()> {
    writeln!(out, "{} ({})", card.title, card.subtitle)?;
    writeln!(out, "  {:<7} {}: {}", say!("label-skill"), card.skill, card.roll)?;
    for (change, cause) in &card.modifiers {
        writeln!(out, "  {:>7} {cause}", text::signed(*change))?;
    }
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
        let fates = row.others.iter().chain([&row.roller]).map(named);
        let fates: Vec<_> = row.upon_the_board.iter().cloned().chain(fates).collect();
        writeln!(
            out,
            "  {:<4} {:>5} {:>8}  {}",
            row.band.name_in(level),
            row.percent(),
            row.odds(),
            fates.join("; ")
        )?;
    }
    card.waste
        .iter()
        .cloned()
        .chain(card.footnotes())
        .try_for_each(|note| writeln!(out, "  {note}"))
}
