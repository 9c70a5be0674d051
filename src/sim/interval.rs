//! A share of games won, and how far it can be trusted.

use serde::{Deserialize, Serialize};

/// Standard deviations either side, for 95%.
const CONFIDENCE: f64 = 1.959_964;

/// From 0 to 1, with a draw counting half.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(crate) struct Share {
    pub rate: f64,
    /// Wilson's 95% interval.
    pub low: f64,
    pub high: f64,
}

/// How someone fared in each game: 2 for a win, 1 for a draw and 0 for a loss.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Scores {
    games: u64,
    total: u64,
    /// For the games that were played in pairs, how many pairs had each two scores.
    pairs: [[u64; 3]; 3],
}

impl Scores {
    /// Adds the games of one seed.
    pub(super) fn add(&mut self, scores: &[u8]) {
        self.games += scores.len() as u64;
        self.total += scores.iter().copied().map(u64::from).sum::<u64>();
        if let &[one, other] = scores {
            self.pairs[usize::from(one)][usize::from(other)] += 1;
        }
    }

    pub(super) fn absorb(&mut self, more: &Self) {
        self.games += more.games;
        self.total += more.total;
        let pairs = self.pairs.as_flattened_mut().iter_mut().zip(more.pairs.as_flattened());
        pairs.for_each(|(count, more)| *count += more);
    }

    /// The same games, for the opponent.
    pub fn reversed(mut self) -> Self {
        self.pairs.as_flattened_mut().reverse();
        Self { total: 2 * self.games - self.total, ..self }
    }

    pub fn share(&self) -> Share {
        if self.games == 0 {
            return Share { rate: 0.5, low: 0.0, high: 1.0 };
        }
        let rate = self.total as f64 / 2.0 / self.games as f64;
        Share::of(rate, self.games as f64 / (1.0 + self.likeness()))
    }

    /// How far the two games of a seed go alike, from 0 to 1. At 1 a pair tells no more than one game
    /// does, as when equal players play the same battle twice.
    fn likeness(&self) -> f64 {
        let sum = |of: &dyn Fn(f64, f64) -> f64| {
            let each = (0..3).flat_map(|one| (0..3).map(move |other| (one, other)));
            each.map(|(a, b)| self.pairs[a][b] as f64 * of(a as f64, b as f64)).sum::<f64>()
        };
        let pairs = sum(&|_, _| 1.0);
        let mean = sum(&|one, other| one + other) / 2.0 / pairs;
        let spread = sum(&|one, other| (one - mean).powi(2) + (other - mean).powi(2)) / 2.0;
        let shared = sum(&|one, other| (one - mean) * (other - mean));
        match spread > 0.0 {
            true => (shared / spread).clamp(0.0, 1.0),
            false => f64::from(pairs > 0.0),
        }
    }
}

impl Share {
    /// `games` is how many independent games the evidence is worth.
    fn of(rate: f64, games: f64) -> Self {
        let square = CONFIDENCE * CONFIDENCE;
        let centre = (games * rate + square / 2.0) / (games + square);
        let reach =
            CONFIDENCE * (games * rate * (1.0 - rate) + square / 4.0).sqrt() / (games + square);
        Self { rate, low: (centre - reach).max(0.0), high: (centre + reach).min(1.0) }
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    fn in_thousandths(seeds: &[(&[u8], usize)]) -> [f64; 3] {
        let mut scores = Scores::default();
        seeds.iter().for_each(|&(seed, times)| (0..times).for_each(|_| scores.add(seed)));
        let Share { rate, low, high } = scores.share();
        [rate, low, high].map(|part| (part * 1000.0).round())
    }

    #[test]
    fn the_interval_is_wilsons_and_a_draw_counts_half() {
        assert_eq!(in_thousandths(&[(&[2], 40), (&[1], 20), (&[0], 40)]), [500.0, 404.0, 596.0]);
        assert_eq!(in_thousandths(&[(&[2], 10)]), [1000.0, 722.0, 1000.0]);
    }

    #[test]
    fn a_battle_that_is_played_twice_counts_once() {
        let twice = in_thousandths(&[(&[2, 2], 40), (&[1, 1], 20), (&[0, 0], 40)]);
        assert_eq!(twice, [500.0, 404.0, 596.0]);
        assert_eq!(in_thousandths(&[(&[2, 2], 10)]), [1000.0, 722.0, 1000.0]);
    }

    #[test]
    fn the_interval_holds_the_true_share_19_times_in_20_however_alike_the_pairs_are() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut happens = |percent: u64| random.next_u64() % 100 < percent;
        for (truth, alike) in [(50, 0), (50, 50), (50, 100), (80, 30), (80, 90)] {
            let covers = (0..2000).filter(|_| {
                let mut scores = Scores::default();
                for _ in 0..100 {
                    let one = happens(truth);
                    let other = if happens(alike) { one } else { happens(truth) };
                    scores.add(&[2 * u8::from(one), 2 * u8::from(other)]);
                }
                let Share { low, high, .. } = scores.share();
                (low..=high).contains(&(truth as f64 / 100.0))
            });
            let covered = covers.count();
            assert!((1860..=1940).contains(&covered), "{truth}, {alike}: {covered} of 2,000");
        }
    }
}
