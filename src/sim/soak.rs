//! Very many battles, to find one that panics, never ends, or does not replay as it was fought.

use std::{
    fs,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    sync::Arc,
};

use rayon::prelude::*;

use super::bot_battle::BotBattle;
use crate::{
    ai::{Bot, Grade},
    level::{self, Problems},
    notation::{self, read_order, write_order},
    record::{Record, Save, cause_of},
    rules::{Battle, Dice, Die, Event, Level, Module, Modules, NoWitness, Witness},
};

/// Many times what a built-in level takes, even at random.
const MOST_DECISIONS: usize = 100_000;

/// A record costs more than a `random` battle, so only one in so many is saved.
const SAVE_EVERY: u64 = 100;

/// Every built-in level, under each set of modules.
pub(crate) struct Soak(Vec<(&'static str, Vec<Arc<Level>>)>);

/// One battle to be fought. It is the one that `sim` plays with the same level, grade and seed.
pub(crate) struct SoakBattle<'a> {
    pub name: &'static str,
    pub level: &'a Arc<Level>,
    pub grade: Grade,
    pub seed: u64,
    pub is_saved: bool,
}

/// Why a battle failed.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum SoakFailure {
    #[error("it panicked: {0}")]
    Panic(String),
    #[error("it had not ended after {0} decisions")]
    Hang(usize),
    #[error("its replay would not take `{0}`")]
    Refused(String),
    #[error("its replay rolled other dice")]
    OtherDice,
    #[error("its replay ended otherwise")]
    OtherEnd,
    #[error("its save did not give it back: {0}")]
    Save(String),
}

/// A battle that has been fought to its end.
struct FinishedBattle {
    orders: Vec<String>,
    dice: Rolls,
    end: Battle,
}

#[derive(Default, PartialEq)]
struct Rolls(Vec<Die>);

impl Witness for Rolls {
    fn see(&mut self, event: Event, _: &Battle) {
        self.0.extend(event.dice());
    }
}

/// Every set of modules that can be played together, the empty one included.
fn module_sets() -> impl Iterator<Item = Modules> {
    (0..1 << Module::ALL.len()).filter_map(|bits: u32| {
        Modules::of(Module::ALL.into_iter().filter(|&module| bits >> module as u32 & 1 == 1)).ok()
    })
}

impl Soak {
    pub fn new() -> Result<Self, Problems> {
        let under_each = |(name, level): (&'static str, Level)| {
            (name, module_sets().map(|set| Arc::new(level.clone().with_modules(set))).collect())
        };
        Ok(Self(level::every_built_in()?.into_iter().map(under_each).collect()))
    }

    /// Fights so many battles of each grade on rayon's threads, with their saves in `scratch`.
    /// `fought` is told of each, with how many decisions it took.
    pub fn run(
        &self,
        quotas: &[(Grade, u64)],
        seed: u64,
        scratch: &Path,
        fought: impl Fn(&SoakBattle, Result<usize, SoakFailure>) + Sync,
    ) {
        let deals = quotas.iter().flat_map(|&(grade, count)| (0..count).map(move |n| (grade, n)));
        // Battles differ too much in length to be dealt out in runs.
        deals.par_bridge().for_each(|(grade, number)| {
            let trial = self.deal(grade, number, seed);
            let result = catch_unwind(AssertUnwindSafe(|| trial.hold(scratch)));
            let panicked = |cause: Box<_>| Err(SoakFailure::Panic(cause_of(&*cause).to_owned()));
            fought(&trial, result.unwrap_or_else(panicked));
        });
    }

    /// The modules change from one level to the next, so that a short soak meets them all.
    fn deal(&self, grade: Grade, number: u64, first_seed: u64) -> SoakBattle<'_> {
        let (lap, place) = (number / self.0.len() as u64, number % self.0.len() as u64);
        let (name, variants) = &self.0[place as usize];
        let level = &variants[((lap + place) % variants.len() as u64) as usize];
        // A fixed step could keep coming back to the same few levels.
        let chosen = u64::from(crc32fast::hash(&(number / SAVE_EVERY).to_le_bytes())) % SAVE_EVERY;
        let is_saved = grade == Grade::Captain || number % SAVE_EVERY == chosen;
        SoakBattle { name, level, grade, seed: first_seed.wrapping_add(number), is_saved }
    }
}

impl SoakBattle<'_> {
    fn hold(&self, scratch: &Path) -> Result<usize, SoakFailure> {
        let account = self.fight(MOST_DECISIONS)?;
        self.replay(&account)?;
        if self.is_saved {
            let file = scratch.join(format!("{}-{}.json", self.grade.name(), self.seed));
            let result = self.save_and_open(&account, &file);
            let _ = fs::remove_file(file);
            result.map_err(SoakFailure::Save)?;
        }
        Ok(account.orders.len())
    }

    fn fight(&self, most_decisions: usize) -> Result<FinishedBattle, SoakFailure> {
        let bots = [(); 2].map(|()| Bot::new(self.grade, self.seed));
        let mut bot_battle = BotBattle::new(self.level, self.seed, bots);
        let (mut orders, mut dice) = (Vec::new(), Rolls::default());
        while orders.len() < most_decisions
            && let Some((_, order)) = bot_battle.play(&mut dice)
        {
            orders.push(write_order(self.level, &order));
        }
        bot_battle.battle.verdict().ok_or(SoakFailure::Hang(orders.len()))?;
        Ok(FinishedBattle { orders, dice, end: bot_battle.battle })
    }

    /// Plays it again from the text of its orders, and the seed.
    fn replay(&self, account: &FinishedBattle) -> Result<(), SoakFailure> {
        let (mut battle, mut dice) = (Battle::new(Arc::clone(self.level)), Dice::seeded(self.seed));
        battle.roll_initiative(&mut dice, &mut NoWitness);
        let mut rolls = Rolls::default();
        for line in &account.orders {
            let order = read_order(self.level, line).ok();
            let done = order.and_then(|order| battle.step(&order, &mut dice, &mut rolls).ok());
            done.ok_or_else(|| SoakFailure::Refused(line.clone()))?;
        }
        (rolls == account.dice).then_some(()).ok_or(SoakFailure::OtherDice)?;
        (battle == account.end).then_some(()).ok_or(SoakFailure::OtherEnd)
    }

    fn save_and_open(&self, account: &FinishedBattle, file: &Path) -> Result<(), String> {
        let mut record = Record::new(Arc::clone(self.level), Dice::seeded(self.seed));
        let mut battle = record.battle();
        record.open(&mut battle, &mut NoWitness);
        for line in &account.orders {
            let order = read_order(self.level, line).map_err(|why| why.to_string())?;
            record.step(&mut battle, &order, &mut NoWitness).map_err(|why| why.to_string())?;
        }
        record.save(file, [Some(self.grade); 2]).map_err(|error| error.why)?;
        let save = Save::open(file).map_err(|error| error.why)?;
        save.notice.map_or(Ok(()), Err)?;
        // The save has read the level afresh, and battles on two copies of a level are never equal.
        let is_the_same = (save.record.len(), save.record.dice()) == (record.len(), record.dice())
            && notation::state(&save.record.battle()) == notation::state(&account.end);
        is_the_same.then_some(()).ok_or_else(|| "it opened as another battle".to_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, sync::Mutex};

    use super::*;

    fn toll_gate() -> Arc<Level> {
        level::load("toll-gate").unwrap().into()
    }

    fn trial(level: &Arc<Level>) -> SoakBattle<'_> {
        SoakBattle { name: "toll-gate", level, grade: Grade::Recruit, seed: 1, is_saved: true }
    }

    #[test]
    fn a_replay_that_differs_in_an_order_a_die_or_its_end_fails() {
        let level = toll_gate();
        let trial = trial(&level);
        let replay_after = |tamper: fn(&mut FinishedBattle)| {
            let mut account = trial.fight(MOST_DECISIONS).unwrap();
            tamper(&mut account);
            trial.replay(&account)
        };
        assert_eq!(replay_after(|_| {}), Ok(()));
        let refused = Err(SoakFailure::Refused("reload".to_owned()));
        assert_eq!(replay_after(|it| it.orders[0] = "reload".to_owned()), refused);
        assert_eq!(replay_after(|it| _ = it.dice.0.pop()), Err(SoakFailure::OtherDice));
        let begun_again =
            |it: &mut FinishedBattle| it.end = Battle::new(Arc::clone(it.end.level()));
        assert_eq!(replay_after(begun_again), Err(SoakFailure::OtherEnd));
    }

    #[test]
    fn a_save_that_opens_as_another_battle_fails() {
        let (level, folder) = (toll_gate(), tempfile::tempdir().unwrap());
        let (trial, file) = (trial(&level), folder.path().join("save.json"));
        let mut account = trial.fight(MOST_DECISIONS).unwrap();
        assert_eq!(trial.save_and_open(&account, &file), Ok(()));
        account.orders.pop();
        assert!(trial.save_and_open(&account, &file).is_err());
    }

    #[test]
    fn a_battle_that_passes_the_bound_is_a_hang() {
        assert_eq!(trial(&toll_gate()).fight(3).err(), Some(SoakFailure::Hang(3)));
    }

    #[test]
    fn a_panic_fails_its_own_battle_and_the_rest_go_on() {
        let mut broken = toll_gate();
        // Its sides still count on their combatants.
        Arc::make_mut(&mut broken).sheets.clear();
        let soak = Soak(vec![("broken", vec![broken]), ("sound", vec![toll_gate()])]);
        let (folder, seen) = (tempfile::tempdir().unwrap(), Mutex::new(BTreeSet::new()));
        soak.run(&[(Grade::Random, 4)], 0, folder.path(), |trial, result| {
            let has_panicked =
                matches!(result, Err(SoakFailure::Panic(why)) if why.contains("index"));
            seen.lock().unwrap().insert((trial.seed, has_panicked));
        });
        assert_eq!(
            seen.into_inner().unwrap(),
            [(0, true), (1, false), (2, true), (3, false)].into()
        );
    }

    #[test]
    fn every_level_is_dealt_under_each_of_the_six_sets_of_modules() {
        let soak = Soak::new().unwrap();
        let pairings = 6 * soak.0.len();
        let deals = (0..pairings as u64).map(|number| soak.deal(Grade::Random, number, 1));
        let dealt: BTreeSet<_> =
            deals.map(|trial| format!("{} {:?}", trial.name, trial.level.modules())).collect();
        assert_eq!((module_sets().count(), dealt.len()), (6, pairings));
    }
}
