//! What `ramrod sim` reports, as JSON and as text.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use crate::{
    notation::{keyword, reaction_word},
    rules::{Level, OrderKind},
    sim::{LevelTally, Match, REACTIONS, Share, Tally},
    text::{Plain, plain},
};

/// Each kind of order, and how many each player gave.
fn orders(tally: &Tally) -> impl Iterator<Item = (&'static str, [u64; 2])> {
    let kinds = tally.kinds.iter().enumerate();
    kinds.map(|(index, &kind)| {
        (keyword(kind), tally.players.each_ref().map(|player| player.orders[index]))
    })
}

/// Each Reaction, and how many each player was offered and took.
fn reactions(tally: &Tally) -> impl Iterator<Item = (&'static str, [u64; 2], [u64; 2])> {
    REACTIONS.into_iter().enumerate().map(|(index, reaction)| {
        let players = tally.players.each_ref();
        (
            reaction_word(reaction),
            players.map(|player| player.offered[index]),
            players.map(|player| player.taken[index]),
        )
    })
}

/// Each ploy, and how many chances each player had to give it, and took.
fn ploys(tally: &Tally) -> impl Iterator<Item = (&'static str, [u64; 2], [u64; 2])> {
    tally.kinds.iter().filter_map(|&kind| {
        let OrderKind::Ploy(ploy) = kind else { return None };
        let each = tally.players.each_ref().map(|player| player.ploys[ploy as usize]);
        Some((keyword(kind), each.map(|it| it.open), each.map(|it| it.taken)))
    })
}

fn survival<'a>(level: &'a Level, tally: &LevelTally) -> impl Iterator<Item = (&'a str, f64)> {
    level.units().map(|unit| (level.unit_id(unit), tally.mean(tally.survived[unit.index()])))
}

/// The commonest first.
fn endings(tally: &LevelTally) -> Vec<((&str, &str), u64)> {
    let mut all: Vec<_> =
        tally.endings.iter().map(|((winner, why), &games)| ((&**winner, &**why), games)).collect();
    all.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
    all
}

/// Each goes by its id, or else by its number in the level's list and its cause.
fn triggers(level: &Level, tally: &LevelTally) -> impl Iterator<Item = (String, [u64; 2])> {
    level
        .scenario
        .triggers
        .iter()
        .map(|trigger| trigger.label.clone())
        .zip(tally.triggers.iter().copied())
}

/// What a battle has of close quarters, on average: each Reaction offered, and `sweeps`.
fn close_quarters(tally: &LevelTally) -> impl Iterator<Item = (&'static str, f64)> {
    let offered = REACTIONS.into_iter().map(reaction_word).zip(tally.offered);
    offered.chain([("sweeps", tally.sweeps)]).map(|(name, total)| (name, tally.mean(total)))
}

fn object(fields: impl Iterator<Item = (impl Into<String>, Value)>) -> Value {
    fields.map(|(name, value)| (name.into(), value)).collect::<Map<_, _>>().into()
}

fn results(tally: &LevelTally) -> Value {
    let weapons = tally
        .weapons
        .iter()
        .map(|(id, [attacks, broken])| (id, json!({"attacks": attacks, "broken": broken})));
    json!({
        "games": tally.games,
        "draws": tally.draws,
        "wins": tally.wins,
        "side_wins": tally.side_wins,
        "mean_rounds": tally.mean(tally.rounds),
        "win_rates": [tally.player.share(), tally.player.reversed().share()],
        "first_side": tally.first_side.share(),
        "first_to_act": tally.opener.share(),
        "weapons": object(weapons),
        "techniques": tally.techniques,
        "close_quarters": object(close_quarters(tally).map(|(name, mean)| (name, mean.into()))),
    })
}

pub(super) fn as_json(contest: &Match, tally: &Tally) -> String {
    let levels = contest.levels.iter().zip(&tally.levels).map(|(level, tally)| {
        let mut figures = results(tally);
        figures["name"] = level.name().into();
let ending = |((winner, why), games)| json!({"winner": winner, "why": why, "games": games});
figures["endings"] = endings(tally).into_iter().map(ending).collect();
let trigger = |(name, [games, times]): (String, [u64; 2])| json!({"trigger": name, "games": games, "times": times});
figures["triggers"] = triggers(level, tally).map(trigger).collect();
        figures["survival"] = object(survival(level, tally).map(|(id, share)| (id, share.into())));
        figures
    });
    let mut figures = results(&tally.overall());
    figures["players"] = json!(contest.players.map(|player| player.name()));
    figures["seed"] = contest.seed.into();
    figures["without"] = Vec::from_iter(contest.without.names()).into();
    let [given, used] = [0, 1].map(|column| tally.players.each_ref().map(|it| it.setups[column]));
    figures["setups"] = json!({"given": given, "used": used});
    figures["orders"] = object(orders(tally).map(|(kind, counts)| (kind, json!(counts))));
    figures["reactions"] = object(
        reactions(tally)
            .map(|(kind, offered, taken)| (kind, json!({"offered": offered, "taken": taken}))),
    );
    if ploys(tally).next().is_some() {
        let each = ploys(tally);
        figures["ploys"] =
            object(each.map(|(kind, open, taken)| (kind, json!({"open": open, "taken": taken}))));
    }
    figures["levels"] = levels.collect();
    plain(figures)
}

fn percent(share: Share) -> String {
    format!("{:5.1}% ({:.1} to {:.1})", 100.0 * share.rate, 100.0 * share.low, 100.0 * share.high)
}

pub(super) fn write(out: &mut impl Write, contest: &Match, tally: &Tally) -> io::Result<()> {
    let out = &mut Plain(out);
    let (all, [one, other]) = (tally.overall(), contest.players.map(|player| player.name()));
    writeln!(
        out,
        "{} games, {} drawn, of {:.1} rounds on average.",
        all.games,
        all.draws,
        all.mean(all.rounds)
    )?;
    writeln!(out, "A draw counts half, and the ranges are 95% confidence intervals.\n")?;
    let rows = [
        (one, all.wins[0], all.player),
        (other, all.wins[1], all.player.reversed()),
        ("first side", all.side_wins[0], all.first_side),
        ("first to act", all.opener_wins, all.opener),
    ];
    for (who, wins, scores) in rows {
        writeln!(out, "{who:<13}{wins:>7} wins {}", percent(scores.share()))?;
    }
    for (level, tally) in
        contest.levels.iter().zip(&tally.levels).filter(|(_, tally)| tally.games > 0)
    {
        write_level(out, level, tally, one)?;
    }

    writeln!(out, "\n{:<18}{one:>9}{other:>9}", "orders a game")?;
    let (used, unused): (Vec<_>, Vec<_>) = orders(tally).partition(|(_, counts)| *counts != [0, 0]);
    for (kind, [one, other]) in used {
        writeln!(out, "  {kind:<16}{:>9.3}{:>9.3}", all.mean(one), all.mean(other))?;
    }
    writeln!(
        out,
        "  never: {}",
        unused.iter().map(|(kind, _)| *kind).collect::<Vec<_>>().join(", ")
    )?;
    writeln!(out, "\n{:<18}{one:>16}{other:>16}", "Reactions a game")?;
    for (kind, offered, taken) in reactions(tally) {
        let [one, other] = [0, 1].map(|player| {
            format!("{:.2} of {:.2}", all.mean(taken[player]), all.mean(offered[player]))
        });
        writeln!(out, "  {kind:<16}{one:>16}{other:>16}")?;
    }
    let [one_used, other_used] = tally.players.each_ref().map(|player| {
        format!("{:.2} of {:.2}", all.mean(player.setups[1]), all.mean(player.setups[0]))
    });
    writeln!(out, "{:<18}{one_used:>16}{other_used:>16}", "Setups used")?;
    if ploys(tally).next().is_some() {
        writeln!(out, "\n{:<18}{one:>16}{other:>16}", "ploys, of chances")?;
    }
    for (kind, open, taken) in ploys(tally) {
        let [one, other] = [0, 1].map(|player| format!("{} of {}", taken[player], open[player]));
        writeln!(out, "  {kind:<16}{one:>16}{other:>16}")?;
    }
    writeln!(out, "\n{:<18}{:>9}{:>14}", "weapons", "attacks", "that Broke")?;
    for (id, &[attacks, broken]) in &all.weapons {
        writeln!(out, "  {id:<16}{attacks:>9}{:>13.0}%", 100.0 * broken as f64 / attacks as f64)?;
    }
    writeln!(out, "\nTechniques used a game")?;
    for (id, &uses) in &all.techniques {
        writeln!(out, "  {id:<16}{:>9.3}", all.mean(uses))?;
    }
    Ok(())
}

fn write_level(
    out: &mut impl Write,
    level: &Level,
    tally: &LevelTally,
    player: &str,
) -> io::Result<()> {
    writeln!(
        out,
        "\n{}: {} games, {:.1} rounds",
        level.name(),
        tally.games,
        tally.mean(tally.rounds)
    )?;
    let first_side = level.side_id(crate::rules::Side::First);
    writeln!(out, "  {player:<12}{}", percent(tally.player.share()))?;
    writeln!(out, "  {first_side:<12}{}", percent(tally.first_side.share()))?;
    let share = |games: u64| 100.0 * tally.mean(games);
    for (line, ((winner, why), games)) in endings(tally).into_iter().enumerate() {
        writeln!(
            out,
            "  {:<13}{:>3.0}% {winner}: {why}",
            if line == 0 { "endings" } else { "" },
            share(games)
        )?;
    }
    for (line, (name, [games, times])) in triggers(level, tally).enumerate() {
        let often = if times > games {
            format!(", {:.1} times a game", tally.mean(times))
        } else {
            String::new()
        };
        writeln!(
            out,
            "  {:<13}{:>3.0}% {name}{often}",
            if line == 0 { "triggers" } else { "" },
            share(games)
        )?;
    }
    let means: Vec<_> =
        close_quarters(tally).map(|(name, mean)| format!("{name} {mean:.1}")).collect();
    writeln!(out, "  {:<13}{}", "a battle", means.join(", "))?;
    let units: Vec<_> =
        survival(level, tally).map(|(id, share)| format!("{id} {:.0}%", 100.0 * share)).collect();
    for (line, units) in units.chunks(6).enumerate() {
        writeln!(out, "  {:<13}{}", if line == 0 { "survival" } else { "" }, units.join(", "))?;
    }
    Ok(())
}
