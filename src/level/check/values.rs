//! Checks on single fields that depend on the rest of the level.

use std::{fmt::Display, ops::RangeInclusive};

use super::prelude::*;
use crate::{
    level::read::{limit, suggestion},
    notation::find,
};

impl Reader<'_> {
    /// The option that a field names.
    pub fn one_of<'a, T>(
        &mut self,
        field: &Field<String>,
        what: &str,
        options: impl IntoIterator<Item = (&'a str, T)> + Clone,
    ) -> Option<T> {
        let names = || options.clone().into_iter().map(|(name, _)| name).collect::<Vec<_>>();
        self.add_hint(field, || suggestion("", &names()));
        let name = self.has_patience().and(field.text())?;
        find(name, options.clone()).or_else(|| self.unknown(field, what, name, &names()))
    }

    pub fn within<T: TryFrom<i64> + PartialOrd + Display>(
        &mut self,
        field: &Field<i64>,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        self.add_hint(field, || limit(what, &range));
        self.in_range(field, field.value?, what, range)
    }

    /// Faults `record` if it lacks one of the fields that it needs in this case.
    pub fn require<T>(&mut self, record: &Field<T>, what: &str, fields: &[(&str, bool)]) {
        for (name, _) in fields.iter().filter(|(_, is_given)| !is_given) {
            self.lacks::<()>(record, what, name);
        }
    }

    /// Faults each field of `member` that has a value, since it would be ignored.
    pub fn forbid(&mut self, member: &impl Member, why: &str, hint: &str) {
        for field in member.fields().iter().filter(|field| field.value.is_some()) {
            self.fault::<()>(field, why, hint);
        }
    }

    /// The first `most` of `items`. `excess` words the fault of there being more.
    pub fn at_most<'a, T>(
        &mut self,
        items: &'a [Field<T>],
        most: usize,
        excess: impl FnOnce() -> String,
    ) -> &'a [Field<T>] {
        let (within, past) = items.split_at(most.min(items.len()));
        if let Some(first) = past.first() {
            self.fault::<()>(first, excess(), "");
            past.iter().for_each(|item| self.pass_over(item));
        }
        within
    }

    /// What each item of `list` names. There must be one at least, and none twice.
    pub fn several<I, T: PartialEq>(
        &mut self,
        list: &Field<List<I>>,
        mut read: impl FnMut(&mut Self, &Field<I>) -> Option<T>,
    ) -> Option<Vec<T>> {
        let (mut found, mut is_sound) = (Vec::new(), true);
        for item in list.get()? {
            let fresh = read(self, item).and_then(|named| match found.contains(&named) {
                true => self.fault(item, "this is named twice", "keep one of them"),
                false => Some(named),
            });
            is_sound &= fresh.is_some();
            found.extend(fresh);
        }
        match found.is_empty() && is_sound {
            true => self.fault(list, "this list is empty", ""),
            false => is_sound.then_some(found),
        }
    }
}
