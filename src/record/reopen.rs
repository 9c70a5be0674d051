//! From a save's history back to a record. Each Activation is played again and held against the state
//! that it reached then. If a rule has since been corrected and they differ, the recorded state stands.

use std::{borrow::Cow, sync::Arc};

use serde_json::Value;

use super::{
    Record,
    entry::{Entry, MOST_TIES, Step, Written, is_offering, ties},
    format::Body,
    patch, snapshot,
};
use crate::{
    level::{self, Rulebook},
    notation::{read_modules, read_order},
    rules::{Battle, Dice, Die, Level, Unwitnessed},
    text::say,
};

/// Mending keeps a copy of the battle, which a few bytes of a file could ask for again and again.
const MOST_MENDED: usize = 256;

/// The record, and a notice if it did not all play as it once did.
pub(super) fn replay(body: Body) -> Result<(Record, Option<String>), String> {
    let level = Arc::new(level_of(&body)?);
    let history: Vec<_> = body.history.into_iter().map(Cow::into_owned).collect();
    let has_sound_dice = |written: &Written| {
        written.scripted <= written.dice.len()
            && written.dice.iter().all(|&pips| Die::new(pips).is_some())
    };
    let queued: Option<Vec<_>> = body.queued_dice.iter().map(|&pips| Die::new(pips)).collect();
    let Some(queued) = queued.filter(|_| history.iter().all(has_sound_dice)) else {
        return Err(say!("save-damaged", cause = say!("save-bad-dice")));
    };

    let mut record = Record::new(Arc::clone(&level), Dice::seeded(body.seed));
    let (mut battle, mut state, mut notice) = (record.battle(), Value::Null, None);
    let rolled =
        history.iter().flat_map(|written| &written.dice).filter_map(|&pips| Die::new(pips));
    // The seed's own dice may have added a few ties to those of a script.
    if ties(&battle, rolled.chain(queued.iter().copied())) > 2 * MOST_TIES {
        return Err(say!("save-damaged", cause = say!("save-endless-ties")));
    }
    let (mut rest, mut mended) = (&history[..], 0);
    while !rest.is_empty() {
        let span;
        (span, rest) = next_span(rest, mended);
        let changes = || span.iter().filter_map(|written| written.changes.as_ref());
        changes().for_each(|changes| patch::apply(&mut state, changes));
        let is_whole = changes().next().is_some();
        let reached = if is_whole { &state } else { &body.state };
        let start = record.place();
        if play_again(&mut record, &mut battle, span)
            && patch::bears_out(reached, &patch::comparable(&battle))
        {
            continue;
        }
        record.wind_to(start);
        record.forget_the_future();
        if is_whole {
            let damaged =
                |cause: &str| say!("save-damaged", cause = say!("save-bad-state", part = cause));
            battle = snapshot::restore(&level, &state).map_err(damaged)?;
            let written = span.to_vec();
            record.push(
                Entry { step: Step::Mended, side: None, has_reaction: false, written },
                &battle,
            );
            (notice, mended) = (Some(say!("save-mended")), mended + 1);
        } else {
            notice = Some(say!("save-rewound"));
        }
    }
    record.wind_to(record.len());
    record.script_dice(queued);
    Ok((record, notice))
}

/// The next Activation, and what follows it. Once too many have been `mended`, it is all the whole
/// ones that are left.
fn next_span(history: &[Written], mended: usize) -> (&[Written], &[Written]) {
    let (mut each, is_an_end) = (history.iter(), |written: &Written| written.changes.is_some());
    let end =
        if mended < MOST_MENDED { each.position(is_an_end) } else { each.rposition(is_an_end) };
    history.split_at(end.map_or(history.len(), |end| end + 1))
}

fn level_of(body: &Body) -> Result<Level, String> {
    let unsound = |problems: level::Problems| say!("save-bad-level", problems = problems);
    let book = Rulebook::read(|name| body.rules.get(name).map(AsRef::as_ref)).map_err(unsound)?;
    let level = level::parse_under(&book, "level", &body.level).map_err(unsound)?;
    let chosen = body.modules.as_ref().map(|names| read_modules(names.iter().map(AsRef::as_ref)));
    Ok(level
        .with_modules_or_own(chosen.transpose().map_err(|why| say!("save-damaged", cause = why))?))
}

/// Plays one Activation into `record`, as far as it goes as it once did. Returns whether it all does.
fn play_again(record: &mut Record, battle: &mut Battle, span: &[Written]) -> bool {
    span.iter().all(|written| {
        let step = match written.order.as_ref().map(|line| read_order(battle.level(), line)) {
            Some(Ok(order)) => Step::Order(order),
            Some(Err(_)) => return false,
            None => Step::Opening,
        };
        let (side, was_offering) = (battle.deciding_side(), is_offering(battle));
        let mut entry = Entry { step, side, has_reaction: false, written: vec![written.clone()] };
        let is_the_same = entry.replay(battle, &mut Unwitnessed);
        entry.has_reaction = step.has_reaction(was_offering, battle);
        record.push(entry, battle);
        is_the_same
    })
}
