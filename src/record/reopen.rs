//! From a save's history back to a record. Each Activation is played again and held against the state
//! that it reached then. If a rule has since been corrected and they differ, the recorded state stands.

use std::sync::Arc;

use serde_json::Value;

use super::{
    Record,
    entry::{MOST_TIES, OUTSIDE_CHANGE, RecordStep, SavedEntry, ties},
    format::Body,
    history::Before,
    patch, snapshot,
};
use crate::{
    level::{self, RuleTables},
    notation::{read_modules, read_order},
    rules::{Battle, Dice, Die, Level, NoWitness},
    text::say,
};

/// Mending keeps a copy of the battle, which a few bytes of a file could ask for again and again.
const MOST_MENDED: usize = 256;

/// The record, and a notice if it did not all play as it once did.
pub(super) fn replay(body: Body) -> Result<(Record, Option<String>), String> {
    let level = Arc::new(level_of(&body)?);
    let history = body.history;
    let has_sound_dice = |written: &SavedEntry| {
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

        changes()
            .try_for_each(|it| patch::apply(&mut state, serde_json::from_str(it.get()).ok()?))
            .ok_or_else(|| {
                say!("save-damaged", cause = say!("save-bad-state", part = "changes"))
            })?;
        let is_whole = changes().next().is_some();
        let reached = if is_whole { &state } else { &body.state };
        let start = record.place();
        if play_again(&mut record, &mut battle, span)
            && patch::bears_out(reached, &patch::comparable(&battle))
        {
            continue;
        }
        record.seek_to(start);
        record.forget_the_future();
        if is_whole {
            battle = snapshot::restore(&level, &state)
                .map_err(|why| say!("save-damaged", cause = why))?;
            record.push(RecordStep::Mended, span.to_vec(), Before::default(), &battle);
            mended += 1;
            if span.iter().any(|written| written.order.as_deref() != Some(OUTSIDE_CHANGE)) {
                notice = Some(say!("save-mended"));
            }
        } else {
            notice = Some(say!("save-rewound"));
        }
    }
    record.seek_to(record.len());
    record.script_dice(queued);
    Ok((record, notice))
}

/// The next Activation, and what follows it. Once too many have been `mended`, it is all the whole
/// ones that are left.
fn next_span(history: &[SavedEntry], mended: usize) -> (&[SavedEntry], &[SavedEntry]) {
    let (mut each, is_an_end) = (history.iter(), |written: &SavedEntry| written.changes.is_some());
    let end =
        if mended < MOST_MENDED { each.position(is_an_end) } else { each.rposition(is_an_end) };
    history.split_at(end.map_or(history.len(), |end| end + 1))
}

fn level_of(body: &Body) -> Result<Level, String> {
    let unsound = |problems: level::Problems| say!("save-bad-level", problems = problems);
    let book = RuleTables::read(|name| body.rules.get(name).map(AsRef::as_ref)).map_err(unsound)?;
    let files = Arc::new(body.files.clone().into_owned());
    let level = level::parse_under(&book, "level", &body.level, &files).map_err(unsound)?;
    let chosen = body.modules.as_ref().map(|names| read_modules(names.iter().map(AsRef::as_ref)));
    Ok(level
        .with_modules_or_own(chosen.transpose().map_err(|why| say!("save-damaged", cause = why))?))
}

/// Plays one Activation into `record`, as far as it goes as it once did. Returns whether it all does.
fn play_again(record: &mut Record, battle: &mut Battle, span: &[SavedEntry]) -> bool {
    span.iter().all(|written| {
        let step = match written.order.as_ref().map(|line| read_order(battle.level(), line)) {
            Some(Ok(order)) => RecordStep::Order(order),
            Some(Err(_)) => return false,
            None => RecordStep::Opening,
        };
        let (before, written) = (Before::of(battle), vec![written.clone()]);
        let is_the_same = step.replay(&written, battle, &mut NoWitness);
        record.push(step, written, before, battle);
        is_the_same
    })
}
