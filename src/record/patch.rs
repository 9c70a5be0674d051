//! Differences between JSON states, so that a save can hold the state after every Activation.

use serde_json::{Map, Value};

use super::entry::Written;
use crate::{notation, rules::Battle};

/// The state, less the last roll, which cannot be restored and decides nothing.
pub(super) fn comparable(battle: &Battle) -> Value {
    let mut state = notation::state(battle);
    state["last_roll"] = Value::Null;
    state
}

/// The parts of `now` that differ from `before`. A key that has gone becomes null.
pub(super) fn between(before: &Value, now: &Value) -> Value {
    let (Value::Object(before), Value::Object(now)) = (before, now) else { return now.clone() };
    let differing = now.iter().filter_map(|(key, now)| match before.get(key) {
        Some(before) if before == now => None,
        before => Some((key.clone(), between(before.unwrap_or(&Value::Null), now))),
    });
    let gone = before.keys().filter(|&key| !now.contains_key(key));
    Value::Object(
        differing.chain(gone.map(|key| (key.clone(), Value::Null))).collect::<Map<_, _>>(),
    )
}

pub(super) fn apply(state: &mut Value, changes: &Value) {
    match (state, changes) {
        (Value::Object(state), Value::Object(changes)) => {
            for (key, change) in changes {
                apply(state.entry(key).or_insert(Value::Null), change);
            }
        }
        (state, _) => *state = changes.clone(),
    }
}

/// The state at the end of the last Activation among these.
pub(super) fn sum<'a>(history: impl Iterator<Item = &'a Written>) -> Value {
    let mut state = Value::Null;
    history
        .filter_map(|written| written.changes.as_ref())
        .for_each(|changes| apply(&mut state, changes));
    state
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
