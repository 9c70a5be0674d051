//! From a save's history back to a record. Each Activation is played again and held against the state
//! that it reached then. If a rule has since been corrected and they differ, the recorded state stands.

use std::{borrow::Cow, sync::Arc};

use serde_json::Value;

use super::{
    Record,
    entry::{Entry, Step, Written, is_offering},
    format::Body,
    patch, snapshot,
};
use crate::{
    level::{self, Rulebook},
    notation::read_order,
    rules::{Battle, Dice, Die, Level, Unwitnessed},
    text::say,
};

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
    for span in history.split_inclusive(|written| written.changes.is_some()) {
        let changes = span.last().and_then(|written| written.changes.as_ref());
        changes.into_iter().for_each(|changes| patch::apply(&mut state, changes));
        let reached = if changes.is_some() { &state } else { &body.state };
        let start = record.place();
        if play_again(&mut record, &mut battle, span)
            && patch::bears_out(reached, &patch::comparable(&battle))
        {
            continue;
        }
        record.wind_to(start);
        record.forget_the_future();
        if changes.is_some() {
            let damaged =
                |cause: &str| say!("save-damaged", cause = say!("save-bad-state", part = cause));
            battle = snapshot::restore(&level, &state).map_err(damaged)?;
            let written = span.to_vec();
            record.push(
                Entry { step: Step::Mended, side: None, has_reaction: false, written },
                &battle,
            );
            notice = Some(say!("save-mended"));
        } else {
            notice = Some(say!("save-rewound"));
        }
    }
    record.wind_to(record.len());
    record.script_dice(queued);
    Ok((record, notice))
}

fn level_of(body: &Body) -> Result<Level, String> {
    let unsound = |problems: level::Problems| say!("save-bad-level", problems = problems);
    let book = Rulebook::read(|name| body.rules.get(name).map(AsRef::as_ref)).map_err(unsound)?;
    level::parse_under(&book, "level", &body.level).map_err(unsound)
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
