//! Training the network by self-play: temporal differences, with the latest samples studied several
//! times over by Adam.

use std::{collections::VecDeque, sync::Arc};

use rayon::prelude::*;

use super::training_levels::{drill, skirmish};
use crate::{
    ai::{Network, TrainingSample, rehearse},
    random::Random,
    rules::{Level, Module, Modules},
};

/// So many games are played on each level, since making one and learning its ground takes time.
const GAMES_A_LEVEL: u64 = 4;
/// One level in so many is played with a module.
const MODULE_ONE_IN: usize = 4;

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
    seed: u64,
    pupil: Pupil,
}

/// A network, and the samples that it learns from.
struct Pupil {
    network: Network,
    /// What `network` is a running average of.
    latest: Network,
    samples: VecDeque<TrainingSample>,
    /// How many batches the newest of them have earned.
    batches_due: usize,
    /// For each number, the running mean of its slope, and of that squared.
    moments: Vec<(f32, f32)>,
    random: Random,
}

impl Trainer {
    /// How many games one [`Self::step`] plays.
    pub const GAMES: u64 = 64;

    pub fn new(levels: Vec<Arc<Level>>, start: Option<Network>, seed: u64) -> Self {
        let mut random = Random::seeded(seed);
        let noise = || random.below(2001) as f32 / 1000.0 - 1.0;
        let network = start.unwrap_or_else(|| Network::untrained(noise));
        let (samples, moments) = (VecDeque::new(), vec![(0.0, 1e-2); Network::SIZE]);
        let latest = network.clone();
        Self {
            levels,
            seed,
            pupil: Pupil { network, latest, samples, batches_due: 0, moments, random },
        }
    }

    /// Plays more games while it studies the last ones, and gives the typical error of what it studied.
    pub fn step(&mut self, rate: f32) -> f32 {
        let (player, pupil) = (self.pupil.network.clone(), &mut self.pupil);
        let play = |place: u32| {
            let seed = self.seed.wrapping_add(u64::from(place) * GAMES_A_LEVEL);
            let seeds = seed..seed.saturating_add(GAMES_A_LEVEL);
            level(&self.levels, seed).map_or_else(Vec::new, |it| rehearse(&it, &player, seeds))
        };
        let levels = (0..(Self::GAMES / GAMES_A_LEVEL) as u32).into_par_iter().with_max_len(1);
        let (samples, error): (Vec<_>, f32) =
            rayon::join(|| levels.flat_map_iter(play).collect(), || pupil.catch_up(rate));
        self.seed = self.seed.wrapping_add(Self::GAMES);
        pupil.batches_due = (samples.len() * REVISIONS).div_ceil(BATCH);
        pupil.samples.extend(samples);
        pupil.samples.drain(..pupil.samples.len().saturating_sub(KEPT));
        error
    }

    /// Studies the games of the last step.
    pub fn finish(mut self, rate: f32) -> Network {
        self.pupil.catch_up(rate);
        self.pupil.network
    }
}

/// Half are skirmishes, one in eight is one of those `given`, and the rest are drills.
fn level(given: &[Arc<Level>], seed: u64) -> Option<Arc<Level>> {
    let mut random = Random::seeded(seed.rotate_left(32));
    let level = match random.below(8) {
        0..4 => skirmish(seed).ok()?,
        4 if !given.is_empty() => Arc::clone(random.pick(given)),
        _ => drill(seed).ok()?,
    };
    let modules = Modules::of([*random.pick(&Module::ALL)]).ok();
    Some(Level::played_with(level, modules.filter(|_| random.one_in(MODULE_ONE_IN))))
}

impl Pupil {
    /// Every batch that is due. It gives their typical error.
    fn catch_up(&mut self, rate: f32) -> f32 {
        let batches = self.batches_due;
        ((0..batches).map(|_| self.study(rate)).sum::<f32>() / batches.max(1) as f32).sqrt()
    }

    /// One batch. It gives the mean squared error.
    fn study(&mut self, rate: f32) -> f32 {
        let picks: Vec<_> = (0..BATCH).map(|_| self.random.below(self.samples.len())).collect();
        let part = |picks: &[usize]| {
            let mut slopes = vec![0.0; Network::SIZE];
            let errors = picks.iter().map(|&place| &self.samples[place]).map(|sample| {
                let error = self.latest.learn(&sample.features, sample.truth, &mut slopes);
                error * error
            });
            (errors.sum::<f32>(), slopes)
        };
        let parts: Vec<_> = picks.par_chunks(BATCH / PARTS).map(part).collect();
        let numbers = self.latest.numbers().iter_mut().zip(self.network.numbers());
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
