//! Bringing a battle from an older save up to today's format.

use serde_json::{Value, json};

use super::{Body, entry::as_text};
use crate::{
    notation::{SpaceListLayout, named_runs},
    rules::Space,
};

impl Body<'_> {
    /// Version 1 listed changed terrain and smoke a space at a time.
    pub(super) fn migrate_from(&mut self, version: u64) -> serde_json::Result<()> {
        if version == 1 {
            put_in_runs(&mut self.state);
            for changes in self.history.iter_mut().filter_map(|written| written.changes.as_mut()) {
                let mut value = serde_json::from_str(changes.get())?;
                put_in_runs(&mut value);
                *changes = as_text(&value);
            }
        }
        Ok(())
    }
}

/// A list that makes no sense is left for the reader to refuse.
fn put_in_runs(state: &mut Value) {
    for (list, field) in [("terrain", "is"), ("smoke", "rounds")] {
        let items = state.get(list).and_then(Value::as_array).into_iter().flatten();
        let spaces: Option<Vec<_>> =
            items.map(|item| Some((Space::named(item["at"].as_str()?)?, &item[field]))).collect();
        if let Some(spaces) = spaces.filter(|spaces| !spaces.is_empty()) {
            let runs = named_runs(spaces.into_iter(), SpaceListLayout::Runs);
            state[list] = runs.map(|(at, fact)| json!({"at": at, field: fact})).collect();
        }
    }
}
