//! One decision of a record, with the dice that it rolled and what came of it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    notation,
    rules::{Battle, Decision, Dice, Die, Event, Order, Side, Witness},
};

#[derive(Clone)]
pub(super) struct Entry {
    pub step: Step,
    /// Who decided.
    pub side: Option<Side>,
    /// Whether it offered a Reaction, or answered one.
    pub has_reaction: bool,
    /// As a save holds it. Only a mended step has several.
    pub written: Vec<Written>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step {
    /// Initiative, or the first round's triggers.
    Opening,
    Order(Order),
    /// An Activation that today's rules would play differently. Its recorded result stands.
    Mended,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Written {
    /// `None` for the opening.
    pub order: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<u8>,
    /// How many of the dice were given by a script, and not drawn from the seed.
    #[serde(skip_serializing_if = "is_zero")]
    pub scripted: usize,
    pub events: Vec<Value>,
    /// At the end of an Activation, how the state differs from that at the end of the one before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<Value>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

pub(super) fn is_offering(battle: &Battle) -> bool {
    matches!(battle.decision(), Some(Decision::React(..)))
}

/// Each tie for initiative is an event, which is shown with a copy of the battle.
pub(crate) const MOST_TIES: usize = 1000;

/// How often initiative would be tied, if `battle` were given these dice next.
pub(crate) fn ties(battle: &Battle, mut dice: impl Iterator<Item = Die>) -> usize {
    let is_to_be_rolled = battle.decision() == Some(Decision::First(None));
    let pairs = std::iter::from_fn(|| dice.next().zip(dice.next()));
    pairs.take_while(|(one, other)| is_to_be_rolled && one == other).count()
}

impl Step {
    /// Whether it answered a Reaction, or left one on offer in `after`.
    pub fn has_reaction(self, was_offering: bool, after: &Battle) -> bool {
        is_offering(after) || was_offering && self != Self::Order(Order::Concede)
    }
}

impl Entry {
    pub fn has_dice(&self) -> bool {
        self.written.iter().any(|written| !written.dice.is_empty())
    }

    /// Does it again. Returns whether it was accepted, and rolled just the dice that it did before.
    pub fn replay(&self, battle: &mut Battle, witness: &mut impl Witness) -> bool {
        let mut dice = Dice::seeded(0);
        let pips = self.written.iter().flat_map(|written| &written.dice);
        dice.script(pips.filter_map(|&pips| Die::new(pips)));
        let accepted = match self.step {
            Step::Opening if battle.awaits_opening() => {
                battle.roll_initiative(&mut dice, witness);
                true
            }
            Step::Order(order) => battle.step(&order, &mut dice, witness).is_ok(),
            Step::Opening | Step::Mended => false,
        };
        accepted && dice == Dice::seeded(0)
    }
}

/// Writes down what happens, and passes it on.
pub(super) struct Scribe<'a, W> {
    pub witness: &'a mut W,
    pub written: Written,
}

impl<'a, W> Scribe<'a, W> {
    pub fn new(witness: &'a mut W) -> Self {
        Self { witness, written: Written::default() }
    }
}

impl<W: Witness> Witness for Scribe<'_, W> {
    fn see(&mut self, event: Event, battle: &Battle) {
        self.written.dice.extend(event.dice().map(Die::pips));
        self.written.events.push(notation::event(battle, &event));
        self.witness.see(event, battle);
    }
}
