//! The decisions of one battle, and a place among them. Going back plays forward again from a kept
//! copy, so no rule needs an inverse.

use std::sync::Arc;

use serde_json::Value;

use super::{
    entry::{Entry, Scribe, Step, Written, is_offering},
    patch,
};
use crate::{
    notation::write_order,
    rules::{Battle, Chronicle, Dice, Die, Level, Order, Refusal, Side, Unwitnessed, Witness},
    text::say,
};

/// A copy of the battle is kept after each so many decisions.
const LANDMARK_EVERY: usize = 32;

/// What has been decided and rolled. The [`Battle`] that its methods take is the one at its place.
#[derive(Clone)]
pub(crate) struct Record {
    /// Those past `place` have been undone, or are still to be watched.
    entries: Vec<Entry>,
    place: usize,
    /// The battle after so many entries, from the start on.
    landmarks: Vec<(usize, Battle)>,
    dice: Dice,
    /// The state that the `changes` up to `place` add up to, if it has been worked out.
    rest: Option<Value>,
}

/// A place in a record, with the dice as they were there.
#[derive(Clone)]
pub(crate) struct Moment(usize, Dice);

/// Why a decision cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Irrevocable {
    NothingYet,
    DiceRolled,
    ReactionOffered,
}

impl Irrevocable {
    pub fn in_words(self) -> String {
        match self {
            Self::NothingYet => say!("undo-nothing"),
            Self::DiceRolled => say!("undo-dice"),
            Self::ReactionOffered => say!("undo-reaction"),
        }
    }
}

impl Record {
    pub fn new(level: Arc<Level>, dice: Dice) -> Self {
        Self {
            entries: Vec::new(),
            place: 0,
            landmarks: vec![(0, Battle::new(level))],
            dice,
            rest: None,
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        self.landmarks[0].1.level()
    }

    pub fn seed(&self) -> u64 {
        self.dice.seed()
    }

    /// How many decisions have been played.
    pub fn place(&self) -> usize {
        self.place
    }

    /// How many there are, with those undone or still to be watched.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The seed for a bot's next decision. It follows from the record alone, so that a bot plays the
    /// same whether or not the battle was saved and loaded.
    pub fn bot_seed(&self) -> u64 {
        crate::ai::seed_for(self.seed(), self.written().count())
    }

    pub fn script_dice(&mut self, dice: impl IntoIterator<Item = Die>) {
        self.dice.script(dice);
    }

    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    pub fn moment(&self) -> Moment {
        Moment(self.place, self.dice.clone())
    }

    /// Unlike [`Self::seek`], this gives back the scripted dice of a step that was broken off.
    pub(super) fn return_to(&mut self, Moment(place, dice): &Moment) {
        self.wind_to(*place);
        self.dice = dice.clone();
    }

    /// The decisions played, as a save holds them.
    pub(super) fn written(&self) -> impl Iterator<Item = &Written> {
        self.entries[..self.place].iter().flat_map(|entry| &entry.written)
    }

    /// [`Battle::roll_initiative`], written down.
    pub fn open(&mut self, battle: &mut Battle, witness: &mut impl Witness) {
        if battle.awaits_opening() {
            let (mut scribe, drawn) = (Scribe::new(witness), self.dice.drawn_from_seed());
            battle.roll_initiative(&mut self.dice, &mut scribe);
            let written = self.finish(scribe.written, drawn, battle);
            self.push(
                Entry { step: Step::Opening, side: None, has_reaction: false, written },
                battle,
            );
        }
    }

    /// [`Battle::step`], written down. Whatever had been undone is forgotten.
    pub fn step(
        &mut self,
        battle: &mut Battle,
        order: &Order,
        witness: &mut impl Witness,
    ) -> Result<Order, Refusal> {
        let (side, was_offering) = (battle.deciding_side(), is_offering(battle));
        let (mut scribe, drawn) = (Scribe::new(witness), self.dice.drawn_from_seed());
        let order = battle.step(order, &mut self.dice, &mut scribe)?;
        scribe.written.order = Some(write_order(battle.level(), &order));
        let has_reaction = Step::Order(order).has_reaction(was_offering, battle);
        let written = self.finish(scribe.written, drawn, battle);
        self.push(Entry { step: Step::Order(order), side, has_reaction, written }, battle);
        Ok(order)
    }

    fn finish(&mut self, mut written: Written, drawn_before: u64, battle: &Battle) -> Vec<Written> {
        written.scripted =
            written.dice.len() - (self.dice.drawn_from_seed() - drawn_before) as usize;
        if battle.activation().is_none() {
            let before = self.rest.take().unwrap_or_else(|| patch::sum(self.written()));
            let now = patch::comparable(battle);
            written.changes = Some(patch::between(&before, &now));
            self.rest = Some(now);
        }
        vec![written]
    }

    pub(super) fn push(&mut self, entry: Entry, battle: &Battle) {
        self.forget_the_future();
        self.place += 1;
        if entry.step == Step::Mended || self.place.is_multiple_of(LANDMARK_EVERY) {
            self.landmarks.push((self.place, battle.clone()));
        }
        self.entries.push(entry);
    }

    /// Makes this place the end, so that play goes on from here with the dice that came next.
    pub fn take_over(&mut self) {
        let to_come = self.entries[self.place..].iter().flat_map(|entry| &entry.written);
        let scripted = to_come.flat_map(|written| &written.dice[..written.scripted]);
        self.dice.put_back(scripted.filter_map(|&pips| Die::new(pips)));
        self.forget_the_future();
    }

    pub(super) fn forget_the_future(&mut self) {
        self.entries.truncate(self.place);
        self.landmarks.truncate(self.landmarks.partition_point(|&(at, _)| at <= self.place));
    }

    /// The battle at this place.
    pub fn battle(&self) -> Battle {
        self.battle_at(self.place)
    }

    pub fn battle_at(&self, place: usize) -> Battle {
        let (from, battle) =
            &self.landmarks[self.landmarks.partition_point(|&(at, _)| at <= place) - 1];
        let mut battle = battle.clone();
        for entry in &self.entries[*from..place] {
            entry.replay(&mut battle, &mut Unwitnessed);
        }
        battle
    }

    /// Goes to `place`, with the dice as they were there, and gives the battle.
    pub fn seek(&mut self, place: usize) -> Battle {
        self.wind_to(place);
        self.battle()
    }

    pub(super) fn wind_to(&mut self, place: usize) {
        (self.place, self.rest) = (place.min(self.entries.len()), None);
        let drawn = self.written().map(|written| written.dice.len() - written.scripted).sum();
        self.dice.wind_to(drawn);
    }

    /// The side and order of the decision that leads to `place`.
    pub fn decision_before(&self, place: usize) -> Option<(Side, Order)> {
        match *self.entries.get(place.checked_sub(1)?)? {
            Entry { step: Step::Order(order), side: Some(side), .. } => Some((side, order)),
            _ => None,
        }
    }

    /// Whether the decision that leads to `place` could be taken back.
    pub fn check_undo(&self, place: usize) -> Result<(), Irrevocable> {
        match place.checked_sub(1).map(|last| &self.entries[last]) {
            None | Some(Entry { step: Step::Opening | Step::Mended, .. }) => {
                Err(Irrevocable::NothingYet)
            }
            Some(entry) if entry.has_dice() => Err(Irrevocable::DiceRolled),
            Some(entry) if entry.has_reaction => Err(Irrevocable::ReactionOffered),
            Some(_) => Ok(()),
        }
    }

    /// Takes back the last decision, and gives the battle as it was before.
    pub fn undo(&mut self) -> Result<Battle, Irrevocable> {
        self.check_undo(self.place).map(|()| self.seek(self.place - 1))
    }

    /// Plays the next decision that was undone or is still to be watched, if there is one.
    pub fn redo(&mut self, battle: &mut Battle, witness: &mut impl Witness) -> bool {
        let Some(entry) = self.entries.get(self.place) else { return false };
        if !entry.replay(battle, witness) {
            *battle = self.battle_at(self.place + 1);
        }
        self.wind_to(self.place + 1);
        true
    }

    /// What happened in the latest so many decisions.
    pub fn recall(&self, decisions: usize) -> Chronicle {
        let from = self.place.saturating_sub(decisions);
        let (mut battle, mut chronicle) = (self.battle_at(from), Chronicle::default());
        for (entry, place) in self.entries[from..self.place].iter().zip(from + 1..) {
            if !entry.replay(&mut battle, &mut chronicle) {
                battle = self.battle_at(place);
            }
        }
        chronicle
    }

    /// The places at which a round begins.
    pub fn round_starts(&self) -> impl Iterator<Item = usize> {
        let begins = |entry: &Entry| {
            entry
                .written
                .iter()
                .flat_map(|written| &written.events)
                .any(|event| event["kind"] == "round")
        };
        self.entries.iter().zip(1..).filter(move |(entry, _)| begins(entry)).map(|(_, place)| place)
    }
}
