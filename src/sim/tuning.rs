//! Tuning the AI's weights by self-play, by simultaneous perturbation. Every weight is nudged at random,
//! one way for one player and the other way for its opponent. They play a seed from both sides, and the
//! weights move towards whichever did better.

use std::{borrow::Cow, sync::Arc};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;
use serde_json::{Map, Value};

use super::BotBattle;
use crate::{
    ai::{Bot, Grade, Weights, luck_of},
    rules::{Battle, Event, Level, Side, Witness},
};

/// The logarithm of the factor by which each weight is nudged.
const NUDGE: f64 = 0.3;
/// So many seeds are played between steps. It is fixed, so that the cores cannot change the result.
const BATCH: u64 = 16;
/// What a win counts for beside luck, on the scale where a combatant is 100.
const A_WIN: f64 = 220.0;

pub(crate) struct Tuner {
    levels: Vec<Arc<Level>>,
    player: Grade,
    names: Vec<String>,
    logarithms: Vec<f64>,
    seed: u64,
}

impl Tuner {
    /// How many games one [`Self::step`] plays.
    pub const GAMES: u64 = 2 * BATCH;

    pub fn new(levels: Vec<Arc<Level>>, player: Grade, start: &Weights, seed: u64) -> Self {
        let named = serde_json::to_value(start).unwrap_or_default();
        let named = named.as_object().into_iter().flatten();
        let (names, logarithms) =
            named.map(|(name, weight)| (name.clone(), weight.as_f64().unwrap_or(1.0).ln())).unzip();
        Self { levels, player, names, logarithms, seed }
    }

    /// The weights so far, by name.
    pub fn weights(&self) -> Value {
        self.nudged(&vec![0.0; self.names.len()], 0.0)
    }

    fn nudged(&self, features: &[f64], by: f64) -> Value {
        let weights = self.logarithms.iter().zip(features).map(|(logarithm, sign)| {
            Value::from(((logarithm + sign * by).exp() * 1000.0).round().max(1.0) / 1000.0)
        });
        self.names.iter().cloned().zip(weights).collect::<Map<_, _>>().into()
    }

    /// Plays a batch, and moves each weight by `rate` for each win's worth of evidence.
    pub fn step(&mut self, rate: f64) {
        let seeds = (0..BATCH as u32)
            .into_par_iter()
            .with_max_len(1)
            .map(|place| self.seed.wrapping_add(place.into()));
        for (features, lead) in seeds.map(|seed| self.trial(seed)).collect::<Vec<_>>() {
            self.logarithms
                .iter_mut()
                .zip(features)
                .for_each(|(logarithm, sign)| *logarithm += rate * lead * sign);
        }
        self.seed = self.seed.wrapping_add(BATCH);
    }

    /// Which way each weight was nudged up, and by how many wins that did better than the other way.
    fn trial(&self, seed: u64) -> (Vec<f64>, f64) {
        let mut coins = Xoshiro256PlusPlus::seed_from_u64(seed);
        let features: Vec<_> = self
            .names
            .iter()
            .map(|_| if coins.next_u64() >> 63 == 0 { 1.0 } else { -1.0 })
            .collect();
        let [up, down] = [NUDGE, -NUDGE].map(|by| {
            serde_json::from_value::<Weights>(self.nudged(&features, by))
                .expect("the names are the weights' own")
        });
        let level = &self.levels[(seed % self.levels.len() as u64) as usize];
        let first_sides_lead = |weights: [&Weights; 2]| {
            let bots = weights
                .map(|weights| Bot::with_weights(self.player, seed, Cow::Owned(weights.clone())));
            let (mut bot_battle, mut luck) = (BotBattle::new(level, seed, bots), DiceBias(0.0));
            while bot_battle.play(&mut luck).is_some() {}
            let winner = bot_battle.battle.verdict().and_then(|verdict| verdict.winner);
            winner.map_or(0.0, |winner| if winner == Side::First { 0.5 } else { -0.5 })
                - luck.0 / A_WIN / 2.0
        };
        let lead = first_sides_lead([&up, &down]) - first_sides_lead([&down, &up]);
        (features, lead)
    }
}

/// How much the dice have favoured the first side. Taking that off leaves a steadier measure of play.
struct DiceBias(f64);

impl Witness for DiceBias {
    fn see(&mut self, event: Event, battle: &Battle) {
        if let Event::Rolled(roll) = event {
            let sign =
                if battle.side_of(roll.stakes.roller) == Some(Side::First) { 1.0 } else { -1.0 };
            self.0 += sign * f64::from(luck_of(battle, &roll));
        }
    }
}
