//! One decision of a record, with the dice that it rolled and what came of it.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Irrevocable, history::Before};
use crate::{
    notation,
    rules::{Battle, Decision, Dice, Die, Event, Order, Side, Witness},
};

pub(super) struct RecordEntry {
    pub step: RecordStep,
    /// Who decided.
    pub side: Option<Side>,
    pub is_an_allys: bool,
    /// Why it cannot be taken back, if it cannot.
    pub irrevocable: Option<Irrevocable>,
    /// As a save holds it. Only a mended step has several.
    pub written: Vec<SavedEntry>,
    /// Of this entry and all before it.
    pub totals: Totals,
}

/// Running totals, so that no question about a record has to read the whole of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Totals {
    pub entries: usize,
    pub decisions: usize,
    /// The dice that have come from the seed.
    pub drawn: usize,
    /// The length and the CRC-32 of the history's text in a save.
    pub bytes: u64,
    pub checksum: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RecordStep {
    /// Initiative, or the first round's triggers.
    Opening,
    Order(Order),
    /// An Activation that today's rules would play differently, or a change from outside the rules.
    /// Its recorded result stands.
    Mended,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedEntry {
    /// `None` for the opening.
    pub order: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<u8>,
    /// How many of the dice were given by a script, and not drawn from the seed.
    #[serde(skip_serializing_if = "is_zero")]
    pub scripted: usize,
    /// These two stay as text, which takes a twentieth of the memory.
    pub events: Vec<Box<RawValue>>,
    /// At the end of an Activation, how the state differs from that at the end of the one before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<Box<RawValue>>,
}

/// What a save gives as the order, for a change from outside the rules.
pub(super) const OUTSIDE_CHANGE: &str = "outside_change";

fn is_zero(count: &usize) -> bool {
    *count == 0
}

pub(super) fn as_text(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("every key is a string")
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

impl RecordStep {
    /// Why it cannot be taken back, given how it left the battle.
    pub fn irrevocable(
        self,
        written: &[SavedEntry],
        was_offering: bool,
        after: &Battle,
    ) -> Option<Irrevocable> {
        let Self::Order(order) = self else { return Some(Irrevocable::NothingYet) };
        if written.iter().any(|written| !written.dice.is_empty()) {
            Some(Irrevocable::DiceRolled)
        } else if is_offering(after) || was_offering && order != Order::Concede {
            Some(Irrevocable::ReactionOffered)
        } else {
            after.has_sprung_a_surprise().then_some(Irrevocable::SecretRevealed)
        }
    }

    /// Does it again. Returns whether it was accepted, and rolled just the dice that it did before.
    pub fn replay(
        self,
        written: &[SavedEntry],
        battle: &mut Battle,
        witness: &mut impl Witness,
    ) -> bool {
        let mut dice = Dice::seeded(0);
        let pips = written.iter().flat_map(|written| &written.dice);
        dice.script(pips.filter_map(|&pips| Die::new(pips)));
        let accepted = match self {
            RecordStep::Opening if battle.awaits_opening() => {
                battle.roll_initiative(&mut dice, witness);
                true
            }
            RecordStep::Order(order) => battle.step(&order, &mut dice, witness).is_ok(),
            RecordStep::Opening | RecordStep::Mended => false,
        };
        accepted && dice == Dice::seeded(0)
    }
}

impl RecordEntry {
    pub fn replay(&self, battle: &mut Battle, witness: &mut impl Witness) -> bool {
        self.step.replay(&self.written, battle, witness)
    }
}

impl Totals {
    /// These, and one entry more.
    pub fn and(self, written: &[SavedEntry]) -> Self {
        let (text, mut checksum) =
            (self.text_of(written), crc32fast::Hasher::new_with_initial(self.checksum));
        checksum.update(text.as_bytes());
        Self {
            entries: self.entries + 1,
            decisions: self.decisions + written.len(),
            drawn: self.drawn + written.iter().map(|it| it.dice.len() - it.scripted).sum::<usize>(),
            bytes: self.bytes + text.len() as u64,
            checksum: checksum.finalize(),
        }
    }

    /// What the next entry adds to the history's text.
    pub fn text_of(self, written: &[SavedEntry]) -> String {
        let mut text = String::new();
        for (place, written) in (self.decisions..).zip(written) {
            text.extend([if place > 0 { "," } else { "" }, as_text(written).get()]);
        }
        text
    }
}

/// The entry for a decision that is still being carried out. It writes down what happens.
pub(crate) struct OpenEntry {
    pub(super) before: Before,
    /// How many dice had come from the seed when it began.
    pub(super) drawn: u64,
    pub(super) written: SavedEntry,
}

impl Witness for OpenEntry {
    fn see(&mut self, event: Event, battle: &Battle) {
        self.written.dice.extend(event.dice().map(Die::pips));
        self.written.events.push(as_text(&notation::event(battle, &event)));
    }
}

/// Tells two witnesses of each event.
pub(super) struct Both<'a, A, B>(pub &'a mut A, pub &'a mut B);

impl<A: Witness, B: Witness> Witness for Both<'_, A, B> {
    fn see(&mut self, event: Event, battle: &Battle) {
        self.0.see(event, battle);
        self.1.see(event, battle);
    }
}
