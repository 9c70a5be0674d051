//! Differences between JSON states, so that a save can hold the state after every Activation.

use std::collections::HashMap;

use serde_json::{Map, Value, json};

use crate::{notation, rules::Battle};

/// A list that is no longer than this is written again whole.
const SHORT_LIST: usize = 8;

/// The state as a save holds it. The last roll is left out, since it cannot be restored and decides
/// nothing.
pub(super) fn comparable(battle: &Battle) -> Value {
    let mut state = notation::state_in_runs(battle);
    state["last_roll"] = Value::Null;
    state
}

/// The parts of `now` that differ from `before`. A key that has gone becomes null.
pub(super) fn between(before: &Value, now: &Value) -> Value {
    match (before, now) {
        (Value::Object(before), Value::Object(now)) => {
            let differing = now.iter().filter_map(|(key, now)| match before.get(key) {
                Some(before) if before == now => None,
                before => Some((key.clone(), between(before.unwrap_or(&Value::Null), now))),
            });
            let gone = before.keys().filter(|&key| !now.contains_key(key));
            Map::from_iter(differing.chain(gone.map(|key| (key.clone(), Value::Null)))).into()
        }
        (Value::Array(before), Value::Array(now)) if now.len() > SHORT_LIST => edits(before, now),
        _ => now.clone(),
    }
}

/// The places in `before` of the items that have gone, and each new item with its place in `now`.
fn edits(before: &[Value], now: &[Value]) -> Value {
    let mut to_come = HashMap::<&Value, usize>::new();
    now.iter().for_each(|item| *to_come.entry(item).or_default() += 1);
    let (mut old, mut removed, mut added) = (before.iter().enumerate().peekable(), vec![], vec![]);
    for (place, item) in now.iter().enumerate() {
        let is_gone = |(_, old): &(usize, &Value)| to_come.get(old).is_none_or(|&left| left == 0);
        while let Some((gone, _)) = old.next_if(is_gone) {
            removed.push(gone);
        }
        if old.next_if(|&(_, old)| old == item).is_none() {
            added.push((place, item));
        }
        to_come.entry(item).and_modify(|left| *left -= 1);
    }
    removed.extend(old.map(|(gone, _)| gone));
    json!({"removed": removed, "added": added})
}

/// `None` if the changes do not fit the state.
pub(super) fn apply(state: &mut Value, changes: Value) -> Option<()> {
    match (state, changes) {
        (Value::Object(state), Value::Object(changes)) => changes
            .into_iter()
            .try_for_each(|(key, change)| apply(state.entry(key).or_insert(Value::Null), change)),
        (Value::Array(items), Value::Object(mut edits)) => {
            let removed = serde_json::from_value(edits.remove("removed")?).ok()?;
            edit(items, removed, serde_json::from_value(edits.remove("added")?).ok()?)
        }
        (state, whole) => {
            *state = whole;
            Some(())
        }
    }
}

fn edit(items: &mut Vec<Value>, removed: Vec<usize>, added: Vec<(usize, Value)>) -> Option<()> {
    let all = std::mem::take(items).into_iter().enumerate();
    let mut kept = all.filter(|(at, _)| removed.binary_search(at).is_err()).map(|(_, item)| item);
    for (place, item) in added {
        items.extend(kept.by_ref().take(place.checked_sub(items.len())?));
        items.push(item);
    }
    items.extend(kept);
    Some(())
}

/// Whether `now` says all that `recorded` does. It may say more, if it is from a later Ramrod.
pub(super) fn bears_out(recorded: &Value, now: &Value) -> bool {
    match (recorded, now) {
        (Value::Object(recorded), Value::Object(now)) => recorded
            .iter()
            .all(|(key, recorded)| bears_out(recorded, now.get(key).unwrap_or(&Value::Null))),
        (Value::Array(recorded), Value::Array(now)) => {
            recorded.len() == now.len()
                && recorded.iter().zip(now).all(|(one, other)| bears_out(one, other))
        }
        _ => recorded == now,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn the_edits_between_two_lists_turn_one_into_the_other(
            before in prop::collection::vec(0..6, 0..30),
            now in prop::collection::vec(0..6, 0..30),
        ) {
            let (mut state, now) = (json!(before), json!(now));
            let changes = between(&state, &now);
            apply(&mut state, changes).unwrap();
            prop_assert_eq!(state, now);
        }
    }

    #[test]
    fn a_long_list_keeps_only_what_changed() {
        let before = Vec::from_iter(0..1000);
        let now = [&before[1..500], &[-1], &before[500..]].concat();
        let changes = json!({"removed": [0], "added": [[499, -1]]});
        assert_eq!(between(&json!(before), &json!(now)), changes);
    }
}
