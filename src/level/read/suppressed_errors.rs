//! Names that a fault has left in doubt, so that one mistake makes one error.

use std::collections::BTreeSet;

use super::{Reader, Spanned};
use crate::{
    level::{
        format::limits::LONGEST_NAME,
        symbols::RULE_SORTS,
        tree::{Node, Value},
    },
    notation::{nearest, quoted},
};

/// No one mistypes a longer name by a letter, and comparing such names is slow.
const LONGEST_GUESS: usize = 32;
const MOST_CHOICES: usize = 48;

/// Each comes of an error that has been noted, so no level that loads has any.
#[derive(Default)]
pub(crate) struct SuppressedErrors {
    /// Those that are written in what could not be read, or that name something faulty.
    names: BTreeSet<String>,
    /// The sort of each thing that has no id. It may be whatever is looked for and not found.
    nameless: Vec<&'static str>,
    /// Whether a faction could not be read, and whether one of a campaign's levels could not.
    lacks_rule_data: bool,
    lacks_flags: bool,
}

impl SuppressedErrors {
    pub fn add(&mut self, name: &str) {
        self.names.extend((name.len() <= 4 * LONGEST_NAME).then(|| name.trim().to_lowercase()));
    }

    /// Whatever `node` would have given a name to may be named elsewhere.
    pub fn pass_over(&mut self, node: &Node) {
        match &node.value {
            Value::Text(name) | Value::Word(name) | Value::Character(name) => self.add(name),
            Value::List(items) | Value::Tuple(_, items) => {
                items.iter().for_each(|item| self.pass_over(item));
            }
            Value::Record(_, fields) => fields.iter().for_each(|(_, value)| self.pass_over(value)),
            Value::Map(entries) => {
                entries
                    .iter()
                    .flat_map(|(key, value)| [key, value])
                    .for_each(|n| self.pass_over(n));
            }
            Value::Integer(_) | Value::OtherNumber => {}
        }
    }

    pub fn add_nameless(&mut self, what: &'static str) {
        self.nameless.push(what);
    }

    pub fn lose_flags(&mut self) {
        self.lacks_flags = true;
    }

    pub fn lose_rule_data(&mut self) {
        self.lacks_rule_data = true;
    }

    pub fn cover(&self, name: &str) -> bool {
        // One letter is a map character.
        self.lacks_rule_data && name.chars().count() == 1
            || !self.names.is_empty() && self.names.contains(&name.trim().to_lowercase())
    }

    /// Takes `name` for that of a nameless `what`, if there is one. `what` may be "side or unit".
    pub fn adopt_nameless(&mut self, what: &str, name: &str) -> bool {
        let is_it = |sort: &&str| what.split(" or ").any(|wanted| wanted == *sort);
        let Some(place) = self.nameless.iter().position(is_it) else { return false };
        self.nameless.swap_remove(place);
        self.add(name);
        true
    }
}

impl Reader<'_> {
    /// Whether another error already accounts for `name`'s not being among the `known`.
    pub fn is_excused(&mut self, what: &str, name: &str, known: &[&str]) -> bool {
        self.has_patience().is_none()
            || self.suppressed.cover(name)
            || self.suppressed.lacks_flags && what.ends_with("flag") && meant(name, known).is_none()
            || self.suppressed.lacks_rule_data && RULE_SORTS.contains(&what)
            || meant(name, known).is_none() && self.suppressed.adopt_nameless(what, name)
    }

    /// Faults a `name` that is not among the `known`.
    pub fn unknown<T>(
        &mut self,
        node: &impl Spanned,
        what: &str,
        name: &str,
        known: &[&str],
    ) -> Option<T> {
        if self.is_excused(what, name, known) {
            return None;
        }
        self.fault(node, format!("there is no {what} `{}`", quoted(name)), suggestion(name, known))
    }
}

/// The one of `known` that `word` is likely a slip for.
pub(crate) fn meant<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let fits = |name: &str| (1..=LONGEST_GUESS).contains(&name.len());
    // Any one letter is a slip away from any other.
    let word = Some(word).filter(|word| fits(word) && word.len() > 1)?;
    nearest(word, known.iter().copied().filter(|name| fits(name)))
}

/// The same, but so close that reading can go on as if it had been written.
pub(super) fn surely_meant<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    meant(word, known).filter(|name| {
        strsim::osa_distance(&word.to_lowercase(), &name.to_lowercase()) <= (name.len() / 3).max(1)
    })
}

pub(crate) fn suggestion(word: &str, known: &[&str]) -> String {
    let mut choices = known.iter().copied().filter(|name| !name.is_empty());
    let listed: Vec<_> = choices.by_ref().take(MOST_CHOICES).collect();
    match (meant(word, known), choices.count()) {
        (Some(meant), _) => format!("did you mean `{meant}`?"),
        _ if listed.is_empty() => "the level has none".to_owned(),
        (_, 0) => format!("the choices are: {}", listed.join(", ")),
        (_, more) => format!("the choices are: {}, and {more} more", listed.join(", ")),
    }
}
