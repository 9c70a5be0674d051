//! The computer's players. They are given only a [`Battle`], so they cannot see the dice to come, and
//! they plan on a copy that leaves out the enemy's secret reinforcements.
//!
//! # Writing a bot
//!
//! A bot is any function from a [`Battle`] to one of its [legal](Battle::legal) orders. This one
//! holds its ground, weighs each attack by its [stakes](Battle::forecast), and plays `recruit`. The
//! package's `examples/bot.rs` also reads the board, and moves.
//!
//! ```
//! use ramrod::ai::{Bot, Grade};
//! use ramrod::rules::{Battle, Dice, Event, Order, Side};
//!
//! /// Over all 36 rolls, how often `order` hurts the enemy, less how often it hurts `side`.
//! fn worth(battle: &Battle, side: Side, order: &Order) -> i32 {
//!     let Ok(Some(forecast)) = battle.forecast(order) else { return 0 };
//!     let hurt = |event: &Event| match *event {
//!         Event::Harmed { unit, was, now, .. } if now > was => {
//!             if battle.side_of(unit) == Some(side.enemy()) { 1 } else { -1 }
//!         }
//!         _ => 0,
//!     };
//!     let mut worth = 0;
//!     for outcome in &forecast.outcomes {
//!         // A band has an outcome for each answer to it. Suppose that no one Guards.
//!         if matches!(outcome.answer, None | Some(Order::Decline)) {
//!             worth += i32::from(outcome.ways) * outcome.events.iter().map(hurt).sum::<i32>();
//!         }
//!     }
//!     worth
//! }
//!
//! fn decide(battle: &Battle, side: Side) -> Option<Order> {
//!     battle.legal().into_iter().max_by_key(|order| match order {
//!         Order::Attempt(_) => worth(battle, side, order),
//!         Order::Reload(_) | Order::React(_) => 2,
//!         Order::End => 1,
//!         _ => 0,
//!     })
//! }
//!
//! let level = ramrod::level::load("toll-gate")?;
//! let (mut battle, mut dice) = (Battle::new(level.into()), Dice::seeded(1));
//! let (mut recruit, mut events) = (Bot::new(Grade::Recruit, 1), Vec::new());
//!
//! battle.roll_initiative(&mut dice, &mut events);
//! while let Some(side) = battle.deciding_side() {
//!     let order = match side {
//!         Side::First => decide(&battle, side),
//!         Side::Second => recruit.decide(&battle),
//!     };
//!     battle.step(&order.ok_or("there is always a legal order")?, &mut dice, &mut events)?;
//! }
//! let winner = battle.verdict().ok_or("the battle is over")?.winner;
//! println!("{}", winner.map_or("draw", |side| battle.level().side_id(side)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod agenda;
mod aims;
mod assignment;
mod destination;
mod detours;
mod distance_field;
mod errand;
mod evaluation;
mod extra_orders;
mod features;
mod fighter;
mod gates;
mod goals;
mod grade;
mod greedy;
mod habit;
mod hints;
mod item_plans;
mod lookahead;
mod map_cache;
mod memory;
mod module_values;
mod move_graph;
mod network;
mod next_step;
mod planner;
mod plans;
mod ploys;
mod post;
mod pressure;
mod random;
mod roles;
mod search;
mod self_play;
mod strategy;
mod urgency;
mod weights;
mod worth;

use std::borrow::Cow;

use crate::{
    random::Random,
    rules::{Answer, Battle, Decision, Order, Question},
};
use agenda::Agenda;

use lookahead::Plan;
use memory::Memory;
use planner::Planner;
use plans::Breadth;

use random::RandomScratch;
use search::Depth;

pub use grade::Grade;

pub(crate) use advice::{Advice, Reason};
pub(crate) use habit::{Habit, Habits};
pub(crate) use hints::SearchEffort;
pub(crate) use network::Network;
pub(crate) use self_play::{TrainingSample, rehearse};
pub(crate) use weights::Weights;
pub(crate) use worth::{luck_of, roll_appraiser};

/// A computer player. One seed and one course of battle always give the same decisions.
pub struct Bot {
    grade: Grade,
    weights: Cow<'static, Weights>,
    random: Random,
    memory: Memory,
    /// One for each other core that its search has used.
    helpers: Vec<Memory>,
    random_scratch: RandomScratch,
}

impl Bot {
    /// `seed` may be the battle's own: the bot's stream is not the dice's.
    pub fn new(grade: Grade, seed: u64) -> Self {
        Self::with_weights(grade, seed, Cow::Borrowed(Weights::tuned()))
    }

    pub(crate) fn with_weights(grade: Grade, seed: u64, weights: Cow<'static, Weights>) -> Self {
        let weights =
            if grade == Grade::Recruit { Cow::Owned(weights.ignoring_danger()) } else { weights };
        let random = Random::seeded(!seed);
        Self {
            grade,
            weights,
            random,
            memory: Memory::default(),
            helpers: Vec::new(),
            random_scratch: RandomScratch::default(),
        }
    }

    /// It then plays as well as it can without these, which shows what they are worth.
    pub(crate) fn without(mut self, denied: Habits) -> Self {
        self.memory.scratch.denied = denied;
        self
    }

    pub(crate) fn reseed(&mut self, seed: u64) {
        self.random = Random::seeded(!seed);
    }

    /// Takes over what an earlier bot has learnt of the ground, which changes no decision.
    pub(crate) fn succeeding(mut self, earlier: Option<Self>) -> Self {
        earlier.into_iter().for_each(|mut earlier| self.take_over_from(&mut earlier));
        self
    }

    /// The same, from one that is still in use.
    pub(crate) fn take_over_from(&mut self, other: &mut Self) {
        if other.memory.map_cache.is_some() {
            self.memory.map_cache = other.memory.map_cache.take();
            std::mem::swap(&mut self.helpers, &mut other.helpers);
        }
    }

    /// A legal order for whoever must decide next, or `None` if no one must.
    pub fn decide(&mut self, battle: &Battle) -> Option<Order> {
        match self.grade {
            Grade::Random => {
                let mut draws =
                    std::iter::from_fn(|| self.random_scratch.draw(battle, &mut self.random));
                draws.find(|order| !self.memory.scratch.denied.include(battle, order))
            }
            _ => self.plan(battle)?.first(),
        }
    }

    fn plan(&mut self, battle: &Battle) -> Option<Plan> {
        let battle = &*battle.as_seen_by(battle.deciding_side());
        if let Some(question) = battle.question() {
            return Some(Plan::of(self.answer(battle, question)));
        }
        if let Some(order) = only_choice(battle) {
            return Some(Plan::of(order));
        }

        match (self.grade, battle.decision()?) {
            (Grade::Recruit, Decision::Activate(side)) => {
                let place = self.random.below(battle.ready_of(side).count());
                battle.ready_of(side).nth(place).map(Order::Activate).map(Plan::of)
            }
            (Grade::Random | Grade::Recruit, _) | (Grade::Veteran, Decision::First(_)) => self
                .think(battle, |planner| {
                    let order =
                        planner.greedy_order(battle).filter(|order| battle.check(order).is_ok());
                    Some(Plan::of(order.unwrap_or(Order::End)))
                }),
            (Grade::Veteran, _) => self.veterans_plan(battle),
            (Grade::Captain, _) => self.search(battle, &Depth::CAPTAIN),
            (Grade::Marshal, _) => self.search(battle, &Depth::MARSHAL),
        }
    }

    /// The best plan by the weights alone, whatever the bot's own grade.
    fn veterans_plan(&mut self, battle: &Battle) -> Option<Plan> {
        self.memory.think(Grade::Veteran, &self.weights, battle, |planner| {
            // The way out of a stand-off is seldom among the few places that look best.
            let is_pressed = planner.evaluator.strategy(planner.evaluator.side).pressure.is_felt();
            let breadth = if is_pressed { Breadth::FULL } else { Breadth::BRISK };
            Some(planner.prospects(battle, breadth).first()?.plan)
        })
    }

    /// Any of the answers that do most for its own side's agenda, and least for the enemy's.
    fn answer(&mut self, battle: &Battle, question: &Question) -> Order {
        let agendas = Agenda::of_both(battle);
        let worth = |answer: &Answer| {
            let [own, enemy] = [question.side, question.side.enemy()].map(|side| {
                answer
                    .sets
                    .iter()
                    .filter(|&&it| agendas[side.index()].flags.contains(&(it, true)))
                    .count()
            });
            own as isize - enemy as isize
        };
        let answers = self.random.shuffled((0..).zip(&question.answers));
        Order::Answer(
            answers.into_iter().max_by_key(|(_, it)| worth(it)).map_or(0, |(place, _)| place),
        )
    }

    fn think<T>(
        &mut self,
        battle: &Battle,
        think: impl FnOnce(&mut Planner) -> Option<T>,
    ) -> Option<T> {
        self.memory.think(self.grade, &self.weights, battle, think)
    }
}

/// The seed for a bot's next decision, after so many in a battle.
pub(crate) fn seed_for(battles_seed: u64, decisions: usize) -> u64 {
    battles_seed.wrapping_add((decisions as u64) << 32)
}

/// The order to give, where there is nothing to think about.
fn only_choice(battle: &Battle) -> Option<Order> {
    match battle.decision()? {
        Decision::Activate(side) if battle.ready_of(side).nth(1).is_none() => {
            battle.ready_of(side).next().map(Order::Activate)
        }
        Decision::Act(_) if battle.is_all_spent() => {
            battle.check(&Order::Leave).is_err().then_some(Order::End)
        }
        _ => None,
    }
}
