//! Objectives, and how a battle ended, in a player's words.

use super::{Named, say};
use crate::rules::*;

/// What a side must do, with no full stop.
pub(crate) fn objective(level: &Level, side: Side, objective: &Objective) -> String {
    let name = |unit: &UnitId| unit.name_in(level);
    let party = |delivery: &Delivery<UnitId>| match delivery.these.len() {
        all if all == usize::from(delivery.count) && all <= MOST_NAMED => {
            listed(delivery.these.iter().map(name).collect())
        }
        _ if delivery.these.iter().copied().eq(level.units_of(side)) => {
            say!("objective-some-of-side", count = delivery.count, side = side.name_in(level))
        }
        _ => some_of(delivery.count, delivery.these.iter().map(name).collect()),
    };
    let words = objective.text.clone().unwrap_or_else(|| match &objective.goal {
        Goal::Rout => say!("objective-rout"),
        Goal::Reach(delivery) => {
            say!("objective-reach", who = party(delivery), zone = delivery.zone.name)
        }
        Goal::Leave(delivery) => {
            say!("objective-leave", who = party(delivery), zone = delivery.zone.name)
        }
        Goal::Deliver(Delivery { zone, these, count }) => {
            let names: Vec<_> = these.iter().map(|loot| loot.name_in(level)).collect();
            let all = names.len() == usize::from(*count) && names.len() <= MOST_NAMED;
            let what = if all { listed(names) } else { some_of(*count, names) };
            say!("objective-deliver", what = what, zone = zone.name)
        }
        Goal::Hold { zone, rounds } => say!("objective-hold", zone = zone.name, rounds = rounds),
        Goal::Fill(clock) => clock.name_in(level),
        Goal::Last(round) => say!("objective-last", round = round.0),
        Goal::Protect(unit) => say!("objective-protect", unit = name(unit)),
        Goal::Break(unit) => say!("objective-break", unit = name(unit)),
        Goal::Subdue(unit) => say!("objective-subdue", unit = name(unit)),
    });
    match &objective.bonus {
        None => words,
        Some(Bonus { reward, .. }) if reward.is_empty() => {
            say!("objective-bonus", objective = words)
        }
        Some(Bonus { reward, .. }) => {
            say!("objective-rewarded", objective = words, reward = reward)
        }
    }
}

/// More than these are counted, and not all named.
const MOST_NAMED: usize = 4;

pub(crate) fn listed(mut names: Vec<String>) -> String {
    match names.pop() {
        Some(last) if !names.is_empty() => {
            say!("objective-and", some = names.join(", "), last = last)
        }
        last => last.unwrap_or_default(),
    }
}

fn some_of(count: u16, mut names: Vec<String>) -> String {
    if names.len() > MOST_NAMED {
        let others = names.split_off(MOST_NAMED - 1).len();
        names.push(say!("objective-others", count = others));
    }
    say!("objective-some-of", count = count, all = listed(names))
}

/// How far an objective has got, if that is worth a figure.
pub(crate) fn headway(standing: ObjectiveScore) -> Option<String> {
    (standing.needed > 1)
        .then(|| say!("objective-headway", done = standing.done, needed = standing.needed))
}

/// What else binds `side`: how its objectives combine, its morale, and the time.
pub(crate) fn terms_of_battle(level: &Level, side: Side) -> Vec<String> {
    let (sheet, name) = (level.side(side), side.name_in(level));
    let first = sheet.objectives.iter().filter(|it| it.bonus.is_none() && !it.is_given_later);
    let ways = first.filter(|way| !matches!(way.goal, Goal::Protect(_))).count();
    let combine = if sheet.needs_all { say!("terms-all") } else { say!("terms-any") };
    let morale = sheet.morale.map(|count| say!("terms-morale", side = name, count = count));
    (ways > 1).then_some(combine).into_iter().chain(morale).collect()
}

/// What happens when the last round ends.
pub(crate) fn time_limit(level: &Level) -> String {
    let round = level.last_round.0;
    match level.time_winner {
        Some(side) => say!("terms-time-winner", round = round, side = side.name_in(level)),
        None => say!("terms-time-share", round = round),
    }
}

/// Who won.
pub(crate) fn winner(level: &Level, verdict: Verdict) -> String {
    verdict.winner.map_or_else(
        || say!("verdict-draw"),
        |side| say!("verdict-win", side = side.name_in(level)),
    )
}

/// Why the battle ended as it did.
pub(crate) fn why_ended(battle: &Battle, verdict: Verdict) -> String {
    let level = &**battle.level();
    let loser = verdict.winner.map(|side| side.enemy().name_in(level));
    let concerned = Side::BOTH.into_iter().filter(|&side| verdict.winner != Some(side.enemy()));
    match (verdict.ending, loser) {
        (Ending::Time, _) => say!("verdict-time"),
        (Ending::Abandoned, _) => say!("verdict-abandoned"),
        (Ending::Decree(line), _) => {
            line.map_or_else(|| say!("verdict-decree"), |line| level.line(line).text.clone())
        }
        (Ending::Objective, _) => {
            let met = |side| {
                let met = battle
                    .objectives(side)
                    .filter(|(it, now)| now.status == ObjectiveStatus::Met && it.bonus.is_none());
                met.map(move |(met, _)| objective(level, side, met))
            };
            say!(
                "verdict-objective",
                objectives = concerned.flat_map(met).collect::<Vec<_>>().join("; ")
            )
        }
        (Ending::Ward, _) => {
            let wards = concerned.filter_map(|side| battle.fallen_ward(side.enemy()));
            say!("verdict-ward", unit = listed(wards.map(|ward| ward.name_in(level)).collect()))
        }
        (Ending::Concession, side) => say!("verdict-conceded", side = side.unwrap_or_default()),
        (Ending::Morale, Some(side)) => say!("verdict-morale", side = side),
        (Ending::Morale, None) => say!("verdict-both-beaten"),
        (Ending::Rout, Some(side)) => say!("verdict-rout", side = side),
        (Ending::Rout, None) => say!("verdict-both-routed"),
    }
}
