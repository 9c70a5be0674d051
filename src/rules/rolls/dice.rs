//! The dice, which are kept apart from the battle so that tests can script them and no player can
//! read them.

use std::collections::VecDeque;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The face that one six-sided die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Die(pub(in crate::rules) u8);

impl Die {
    /// `None` unless `pips` is from 1 to 6.
    pub fn new(pips: u8) -> Option<Self> {
        (1..=6).contains(&pips).then_some(Self(pips))
    }

    /// From 1 to 6.
    pub fn pips(self) -> u8 {
        self.0
    }
}

/// A stream of dice. One seed gives the same stream on every machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice {
    scripted: VecDeque<Die>,
    seed: u64,
    generator: Xoshiro256PlusPlus,
    drawn: u64,
}

impl Dice {
    /// The stream for `seed`.
    pub fn seeded(seed: u64) -> Self {
        Self {
            scripted: VecDeque::new(),
            seed,
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
            drawn: 0,
        }
    }

    /// Adds dice that will be rolled before any more of the seed's.
    pub fn script(&mut self, dice: impl IntoIterator<Item = Die>) {
        self.scripted.extend(dice);
    }

    /// Returns scripted dice that were rolled to the front of the queue.
    pub(crate) fn put_back(&mut self, dice: impl Iterator<Item = Die>) {
        self.scripted = dice.chain(self.queued()).collect();
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// The scripted dice that are still to be rolled.
    pub(crate) fn queued(&self) -> impl Iterator<Item = Die> {
        self.scripted.iter().copied()
    }

    /// Sets the seed's stream to where it is once `drawn` dice have come from it.
    pub(crate) fn seek_to(&mut self, drawn: usize) {
        if self.drawn > drawn as u64 {
            (self.generator, self.drawn) = (Xoshiro256PlusPlus::seed_from_u64(self.seed), 0);
        }
        while self.drawn < drawn as u64 {
            self.draw();
        }
    }

    /// How many dice have come from the seed, for want of scripted ones.
    pub(crate) fn drawn_from_seed(&self) -> u64 {
        self.drawn
    }

    pub(crate) fn roll_two(&mut self) -> [Die; 2] {
        [self.roll(), self.roll()]
    }

    pub(in crate::rules) fn roll(&mut self) -> Die {
        self.scripted.pop_front().unwrap_or_else(|| self.draw())
    }

    /// Our own die over the raw output, since `rand`'s distributions change between releases.
    fn draw(&mut self) -> Die {
        self.drawn += 1;
        loop {
            if let Some(die) = Die::new((self.generator.next_u64() >> 61) as u8) {
                return die;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_dice() {
        let mut dice = Dice::seeded(1);
        let rolled: Vec<_> = (0..12).map(|_| dice.roll().pips()).collect();
        assert_eq!(rolled, [6, 5, 5, 1, 4, 4, 1, 2, 3, 1, 4, 3]);
    }

    #[test]
    fn scripted_dice_come_first_and_use_up_none_of_the_seeds() {
        let mut dice = Dice::seeded(1);
        dice.script([Die(2), Die(3)]);
        assert_eq!(dice.roll_two(), [Die(2), Die(3)]);
        assert_eq!(dice, Dice::seeded(1));
    }

    #[test]
    fn every_face_is_as_likely() {
        let (mut dice, mut counts) = (Dice::seeded(7), [0_u32; 6]);
        for _ in 0..60_000 {
            counts[usize::from(dice.roll().pips() - 1)] += 1;
        }
        // Four standard deviations.
        assert!(counts.iter().all(|count| count.abs_diff(10_000) < 365), "{counts:?}");
    }
}
