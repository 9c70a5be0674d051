//! The decisions of one battle, and a place among them. Going back plays forward again from a kept
//! copy, so no rule needs an inverse.

use std::sync::Arc;

use serde_json::Value;

use super::{
    entry::{
        Both, OUTSIDE_CHANGE, OpenEntry, RecordEntry, RecordStep, SavedEntry, Totals, as_text,
        is_offering,
    },
    patch,
    report::RecordedEvent,
    snapshot,
};
use crate::{
    notation::write_order,
    rules::{
        Battle, Combatant, Dice, Die, EventLog, Level, NoWitness, Order, Refusal, Side, UnitId,
        Witness,
    },
    text::say,
};

/// A copy of the battle is kept after each so many decisions.
const CHECKPOINT_EVERY: usize = 32;
/// Each may hold a board of its own, so in a long battle the older ones are thinned out.
const MOST_CHECKPOINTS: usize = 64;

/// What has been decided and rolled. The [`Battle`] that its methods take is the one at its place.
#[derive(Clone)]
pub(crate) struct Record {
    /// Those past `place` have been undone, or are still to be watched.
    entries: Vec<Arc<RecordEntry>>,
    place: usize,
    /// The battle after so many entries, from the start on.
    checkpoints: Vec<(usize, Arc<Battle>)>,
    dice: Dice,
    /// The state as the last Activation before `place` ended, if it has been worked out.
    rest: Option<Arc<Value>>,
}

/// A place in a record, with the dice as they were there.
#[derive(Clone)]
pub(crate) struct Moment(usize, Dice);

/// What a record notes of the battle just before a decision.
#[derive(Clone, Copy, Default)]
pub(super) struct Before {
    side: Option<Side>,
    is_an_allys: bool,
    was_offering: bool,
}

impl Before {
    pub fn of(battle: &Battle) -> Self {
        Self {
            side: battle.deciding_side(),
            is_an_allys: battle.is_an_allys_decision(),
            was_offering: is_offering(battle),
        }
    }
}

/// Why a decision cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Irrevocable {
    NothingYet,
    DiceRolled,
    ReactionOffered,
    SecretRevealed,
}

impl Irrevocable {
    pub fn in_words(self) -> String {
        match self {
            Self::NothingYet => say!("undo-nothing"),
            Self::DiceRolled => say!("undo-dice"),
            Self::ReactionOffered => say!("undo-reaction"),
            Self::SecretRevealed => say!("undo-secret"),
        }
    }
}

impl Record {
    pub fn new(level: Arc<Level>, dice: Dice) -> Self {
        Self {
            entries: Vec::new(),
            place: 0,
            checkpoints: vec![(0, Battle::new(level).into())],
            dice,
            rest: None,
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        self.checkpoints[0].1.level()
    }

    /// The battle before any decision.
    pub fn first_position(&self) -> &Battle {
        &self.checkpoints[0].1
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
        crate::ai::seed_for(self.seed(), self.totals_at(self.place).decisions)
    }

    pub fn script_dice(&mut self, dice: impl IntoIterator<Item = Die>) {
        self.dice.script(dice);
    }

    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    /// For the rolls between [`Self::begin_entry`] and [`Self::end_entry`].
    pub fn dice_mut(&mut self) -> &mut Dice {
        &mut self.dice
    }

    pub fn moment(&self) -> Moment {
        Moment(self.place, self.dice.clone())
    }

    /// Unlike [`Self::seek`], this gives back the scripted dice of a step that was broken off.
    pub(super) fn return_to(&mut self, Moment(place, dice): &Moment) {
        self.seek_to(*place);
        self.dice = dice.clone();
    }

    /// The decisions played, as a save holds them.
    pub(super) fn written(&self) -> impl Iterator<Item = &SavedEntry> {
        self.entries[..self.place].iter().flat_map(|entry| &entry.written)
    }

    /// The place after the latest mended step that has been played.
    pub(super) fn last_mended(&self) -> Option<usize> {
        let is_mended = |entry: &Arc<RecordEntry>| entry.step == RecordStep::Mended;
        self.entries[..self.place].iter().rposition(is_mended).map(|last| last + 1)
    }

    pub(super) fn totals_at(&self, place: usize) -> Totals {
        place.checked_sub(1).map(|last| self.entries[last].totals).unwrap_or_default()
    }

    /// The history's text in a save, from `place` on, a piece at a time.
    pub(super) fn text_from(&self, place: usize) -> impl Iterator<Item = String> {
        (place..self.place).map(|at| self.totals_at(at).text_of(&self.entries[at].written))
    }

    /// [`Battle::roll_initiative`], written down.
    pub fn open(&mut self, battle: &mut Battle, witness: &mut impl Witness) {
        if battle.awaits_opening() {
            let mut entry = self.begin_entry(battle);
            battle.roll_initiative(&mut self.dice, &mut Both(&mut entry, witness));
            let written = self.finish(entry.written, entry.drawn, battle);
            self.push(RecordStep::Opening, written, Before::default(), battle);
        }
    }

    /// [`Battle::step`], written down. Whatever had been undone is forgotten.
    pub fn step(
        &mut self,
        battle: &mut Battle,
        order: &Order,
        witness: &mut impl Witness,
    ) -> Result<Order, Refusal> {
        let mut entry = self.begin_entry(battle);
        let order = battle.step(order, &mut self.dice, &mut Both(&mut entry, witness))?;
        self.end_entry(entry, order, battle);
        Ok(order)
    }

    /// The first half of [`Self::step`], for a caller that carries out the order itself.
    pub fn begin_entry(&self, battle: &Battle) -> OpenEntry {
        let drawn = self.dice.drawn_from_seed();
        OpenEntry { before: Before::of(battle), drawn, written: SavedEntry::default() }
    }

    /// The second half: `order` has been carried out, with `entry` as its witness.
    pub fn end_entry(&mut self, mut entry: OpenEntry, order: Order, battle: &Battle) {
        entry.written.order = Some(write_order(battle.level(), &order));
        let written = self.finish(entry.written, entry.drawn, battle);
        self.push(RecordStep::Order(order), written, entry.before, battle);
    }

    /// Changes `unit` between Activations, unless no battle could be in the state that results.
    pub fn change(
        &mut self,
        battle: &mut Battle,
        unit: UnitId,
        change: impl FnOnce(&mut Combatant),
    ) -> Result<(), String> {
        let mut units: Vec<_> = self.level().units().map(|unit| *battle.unit(unit)).collect();
        change(units.get_mut(unit.index()).ok_or_else(|| say!("refusal-unknown"))?);
        let (level, ground, flow) = (Arc::clone(self.level()), battle.ground(), battle.flow());
        let changed = Battle::assemble(level, units, ground.clone(), flow.clone());
        // By way of the state, so that the battle goes on just as its save would.
        *battle = snapshot::restore(self.level(), &patch::comparable(&changed))?;
        let entry = SavedEntry { order: Some(OUTSIDE_CHANGE.to_owned()), ..SavedEntry::default() };
        let written = self.finish(entry, self.dice.drawn_from_seed(), battle);
        self.push(RecordStep::Mended, written, Before::default(), battle);
        Ok(())
    }

    fn finish(
        &mut self,
        mut written: SavedEntry,
        drawn_before: u64,
        battle: &Battle,
    ) -> Vec<SavedEntry> {
        written.scripted =
            written.dice.len() - (self.dice.drawn_from_seed() - drawn_before) as usize;
        if battle.activation().is_none() {
            let before = self.rest.take().unwrap_or_else(|| self.last_rest().into());
            let now = patch::comparable(battle);
            written.changes = Some(as_text(&patch::between(&before, &now)));
            self.rest = Some(now.into());
        }
        vec![written]
    }

    /// The state at the end of the last Activation, or null if none has been recorded.
    fn last_rest(&self) -> Value {
        let is_an_end =
            |entry: &Arc<RecordEntry>| entry.written.iter().any(|it| it.changes.is_some());
        let last = self.entries[..self.place].iter().rposition(is_an_end);
        last.map_or(Value::Null, |last| patch::comparable(&self.battle_at(last + 1)))
    }

    pub(super) fn push(
        &mut self,
        step: RecordStep,
        written: Vec<SavedEntry>,
        before: Before,
        after: &Battle,
    ) {
        self.forget_the_future();
        let irrevocable = step.irrevocable(&written, before.was_offering, after);
        let totals = self.totals_at(self.place).and(&written);
        let Before { side, is_an_allys, .. } = before;
        self.entries
            .push(RecordEntry { step, side, is_an_allys, irrevocable, written, totals }.into());
        self.place += 1;
        if step == RecordStep::Mended || self.place.is_multiple_of(CHECKPOINT_EVERY) {
            self.thin_checkpoints();
            self.checkpoints.push((self.place, after.clone().into()));
        }
    }

    /// Drops the copy that will be least missed. One after a mended step cannot be made again.
    fn thin_checkpoints(&mut self) {
        let at = |index: usize| self.checkpoints[index].0;
        let spare = (1..self.checkpoints.len() - 1)
            .filter(|&index| self.entries[at(index) - 1].step != RecordStep::Mended);
        if spare.clone().count() >= MOST_CHECKPOINTS
            && let Some(index) = spare.min_by_key(|&index| at(index + 1) - at(index - 1))
        {
            self.checkpoints.remove(index);
        }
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
        self.checkpoints.truncate(self.checkpoints.partition_point(|&(at, _)| at <= self.place));
    }

    /// The battle at this place.
    pub fn battle(&self) -> Battle {
        self.battle_at(self.place)
    }

    pub fn battle_at(&self, place: usize) -> Battle {
        let (from, battle) =
            &self.checkpoints[self.checkpoints.partition_point(|&(at, _)| at <= place) - 1];
        let mut battle = Battle::clone(battle);
        for entry in &self.entries[*from..place] {
            entry.replay(&mut battle, &mut NoWitness);
        }
        battle
    }

    /// Goes to `place`, with the dice as they were there, and gives the battle.
    pub fn seek(&mut self, place: usize) -> Battle {
        self.seek_to(place);
        self.battle()
    }

    pub(super) fn seek_to(&mut self, place: usize) {
        (self.place, self.rest) = (place.min(self.entries.len()), None);
        self.dice.seek_to(self.totals_at(self.place).drawn);
    }

    /// The side and order of the decision that leads to `place`.
    pub fn decision_before(&self, place: usize) -> Option<(Side, Order)> {
        match **self.entries.get(place.checked_sub(1)?)? {
            RecordEntry { step: RecordStep::Order(order), side: Some(side), .. } => {
                Some((side, order))
            }
            _ => None,
        }
    }

    /// The side whose player made the decision that leads to `place`. No player decides for an ally.
    #[cfg(feature = "gui")]
    pub fn player_before(&self, place: usize) -> Option<Side> {
        let entry = self.entries.get(place.checked_sub(1)?)?;
        entry.side.filter(|_| !entry.is_an_allys)
    }

    /// Whether the decision that leads to `place` could be taken back.
    pub fn check_undo(&self, place: usize) -> Result<(), Irrevocable> {
        let last = place.checked_sub(1).ok_or(Irrevocable::NothingYet)?;
        self.entries[last].irrevocable.map_or(Ok(()), Err)
    }

    /// Takes back the last decision, and gives the battle as it was before.
    pub fn undo(&mut self) -> Result<Battle, Irrevocable> {
        self.check_undo(self.place).map(|()| self.seek(self.place - 1))
    }

    /// Plays the next decision that was undone or is still to be watched, if there is one.
    pub fn redo(&mut self, battle: &mut Battle, witness: &mut impl Witness) -> bool {
        let has_more = self.place < self.entries.len();
        if has_more {
            self.replay(self.place, battle, witness);
            self.seek_to(self.place + 1);
        }
        has_more
    }

    /// Takes `battle`, which is the one at `place`, one decision on.
    pub(super) fn replay(&self, place: usize, battle: &mut Battle, witness: &mut impl Witness) {
        if !self.entries[place].replay(battle, witness) {
            *battle = self.battle_at(place + 1);
        }
    }

    /// What happened in the latest so many decisions.
    pub fn recall(&self, decisions: usize) -> EventLog {
        let from = self.place.saturating_sub(decisions);
        let (mut battle, mut event_log) = (self.battle_at(from), EventLog::default());
        (from..self.place).for_each(|place| self.replay(place, &mut battle, &mut event_log));
        event_log
    }

    /// Those who have been Unstable at any time so far.
    pub fn ever_unstable(&self) -> Vec<UnitId> {
        let (mut battle, mut found) = (self.battle_at(0), Vec::new());
        for place in 0..self.place {
            self.replay(place, &mut battle, &mut NoWitness);
            for unit in self.level().units().filter(|&it| battle.unit(it).unstable.0.is_some()) {
                found.extend(Some(unit).filter(|unit| !found.contains(unit)));
            }
        }
        found
    }

    /// The places at which a round begins.
    pub fn round_starts(&self) -> impl Iterator<Item = usize> {
        let begins =
            |entry: &RecordEntry| {
                entry.written.iter().flat_map(|written| &written.events).any(|event| {
                    RecordedEvent::read(event).is_some_and(|told| told.kind == "round")
                })
            };
        self.entries.iter().zip(1..).filter(move |(entry, _)| begins(entry)).map(|(_, place)| place)
    }
}
