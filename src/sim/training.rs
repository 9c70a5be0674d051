//! Training the network by self-play: temporal differences, with the latest samples studied several
//! times over by Adam.

use std::{collections::VecDeque, sync::Arc};

use rayon::prelude::*;

use super::training_level;
use crate::{
    ai::{Network, TrainingSample, rehearse},
    random::Random,
    rules::Level,
};

/// How many samples are kept, how often each is studied, and how many at a time.
const KEPT: usize = 200_000;
const REVISIONS: usize = 8;
const BATCH: usize = 256;
/// A batch is summed in so many parts. It is fixed, so that the cores cannot change the result.
const PARTS: usize = 4;

/// How long Adam remembers slopes and their squares, and how fast unused numbers fade.
const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
const FADING: f32 = 0.02;
/// The network that plays is an average over about so many batches, which steadies it.
const STEADYING: f32 = 200.0;

pub(crate) struct Trainer {
    levels: Vec<Arc<Level>>,
    pub network: Network,
    pupil: Network,
    samples: VecDeque<TrainingSample>,
    /// For each number, the running mean of its slope, and of that squared.
    moments: Vec<(f32, f32)>,
    random: Random,
    seed: u64,
}

impl Trainer {
    /// How many games one [`Self::step`] plays.
    pub const GAMES: u64 = 64;

    pub fn new(levels: Vec<Arc<Level>>, start: Option<Network>, seed: u64) -> Self {
        let mut random = Random::seeded(seed);
        let noise = || random.below(2001) as f32 / 1000.0 - 1.0;
        let network = start.unwrap_or_else(|| Network::untrained(noise));
        let (samples, moments) = (VecDeque::new(), vec![(0.0, 1e-2); Network::SIZE]);
        Self { levels, pupil: network.clone(), network, samples, moments, random, seed }
    }

    /// Plays and studies, and gives the typical error of what was studied.
    pub fn step(&mut self, rate: f32) -> f32 {
        let games = (0..Self::GAMES as u32).into_par_iter().with_max_len(1);
        let samples: Vec<_> =
            games.flat_map_iter(|game| self.play(self.seed.wrapping_add(game.into()))).collect();
        self.seed = self.seed.wrapping_add(Self::GAMES);
        let batches = (samples.len() * REVISIONS).div_ceil(BATCH);
        self.samples.extend(samples);
        self.samples.drain(..self.samples.len().saturating_sub(KEPT));
        ((0..batches).map(|_| self.study(rate)).sum::<f32>() / batches.max(1) as f32).sqrt()
    }

    /// Every other game is on a training level.
    fn play(&self, seed: u64) -> Vec<TrainingSample> {
        let given =
            (seed / 2).checked_rem(self.levels.len() as u64).filter(|_| seed.is_multiple_of(2));
        let level = given.map(|place| Arc::clone(&self.levels[place as usize]));
        level
            .or_else(|| training_level(seed).ok())
            .map_or_else(Vec::new, |level| rehearse(&level, &self.network, seed))
    }

    /// One batch. It gives the mean squared error.
    fn study(&mut self, rate: f32) -> f32 {
        let picks: Vec<_> = (0..BATCH).map(|_| self.random.below(self.samples.len())).collect();
        let part = |picks: &[usize]| {
            let mut slopes = vec![0.0; Network::SIZE];
            let errors = picks.iter().map(|&place| &self.samples[place]).map(|sample| {
                let error = self.pupil.learn(&sample.features, sample.truth, &mut slopes);
                error * error
            });
            (errors.sum::<f32>(), slopes)
        };
        let parts: Vec<_> = picks.par_chunks(BATCH / PARTS).map(part).collect();
        let numbers = self.pupil.numbers().iter_mut().zip(self.network.numbers());
        for (place, ((number, steady), (mean, square))) in
            numbers.zip(&mut self.moments).enumerate()
        {
            let slope: f32 = parts.iter().map(|(_, slopes)| slopes[place]).sum();
            // The floors keep both clear of subnormal numbers, which are slow.
            *mean += (1.0 - MOMENTUM) * (slope + 1e-12 - *mean);
            *square += (1.0 - MEMORY) * (slope * slope + 1e-6 - *square);
            *number += rate * (*mean / square.sqrt() - FADING * *number);
            *steady += (*number - *steady) / STEADYING;
        }
        parts.iter().map(|(error, _)| error).sum::<f32>() / BATCH as f32
    }
}
