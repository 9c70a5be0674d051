//! The table that the game is played on: pieces, dice and clocks.

use crate::{
    random::Random,
    sound::{
        instruments::{iron, wood},
        wave::Wave,
    },
};

pub fn click() -> Wave {
    wood(0.06, 1050.0)
}

/// Two dull knocks, the second lower.
pub fn refusal() -> Wave {
    Wave::mix([(0.0, 0.9, wood(0.12, 290.0)), (0.1, 1.0, wood(0.17, 218.0))])
}

/// Each die bounces lower and sooner until it lies still.
pub fn dice() -> Wave {
    let (mut dice, mut random) = (Wave::default(), Random::seeded(6));
    for (hertz, mut at, mut flight) in [(1500.0, 0.0, 0.118), (1900.0, 0.043, 0.104)] {
        let mut force = 1.0;
        for _ in 0..9 {
            // A corner and a face ring differently, and the table answers both.
            dice.add(at, force, &wood(0.035, hertz * random.between(0.85, 1.15)));
            dice.add(at, 0.5 * force, &wood(0.06, random.between(380.0, 440.0)));
            at += flight * random.between(0.9, 1.1);
            flight *= 0.77;
            force *= 0.83;
        }
    }
    dice
}

/// An escapement's tick and tock.
pub fn tick() -> Wave {
    let beat =
        |hertz| Wave::mix([(0.0, 0.7, iron(0.05, 2.3 * hertz)), (0.0, 1.0, wood(0.1, hertz))]);
    Wave::mix([(0.0, 1.0, beat(900.0)), (0.17, 0.85, beat(680.0))])
}
