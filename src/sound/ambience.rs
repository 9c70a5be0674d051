//! What is heard of a place when nothing happens in it.

use std::f32::consts::{PI, TAU};

use serde::{Deserialize, Serialize};

use super::{
    filter::FilterKind,
    instruments::{bubble, creak},
    wave::Wave,
};
use crate::random::Random;

/// How long each loop is.
const SECONDS: f32 = 20.0;

/// How long a steady noise takes to cross from its own end to its start.
const OVERLAP: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Place {
    /// A breeze and birds.
    Fields,
    /// Surf and gulls.
    Shore,
    /// Timbers, and water on the hull.
    Ship,
    /// Wind over walls, and a flag.
    Fort,
}

impl Place {
    /// Things happen at uneven times, so that the loop has no beat to give it away.
    pub(super) fn wave(self) -> Wave {
        let mix = match self {
            Self::Fields => Wave::mix([
                (0.0, 0.5, wind(380.0, 0.8)),
                (0.0, 0.09, wind(2600.0, 0.7)),
                (1.7, 0.28, warble(7, 3100.0)),
                (6.9, 0.16, trill(11, 4200.0)),
                (11.2, 0.24, warble(5, 2700.0)),
                (16.4, 0.14, warble(4, 3700.0)),
            ]),
            Self::Shore => Wave::mix([
                (0.0, 0.3, wind(300.0, 0.7)),
                (0.4, 0.9, breaker(8.5, 1)),
                (6.6, 0.65, breaker(7.5, 2)),
                (12.3, 1.0, breaker(10.0, 3)),
                (4.9, 0.4, gull(4, 1250.0)),
                (11.8, 0.2, gull(1, 1080.0)),
                (18.1, 0.25, gull(2, 1400.0)),
            ]),
            Self::Ship => Wave::mix([
                (0.0, 0.22, wind(420.0, 1.4)),
                (0.0, 0.45, breaker(9.0, 4).below(700.0)),
                (6.8, 0.38, breaker(8.0, 5).below(700.0)),
                (13.1, 0.45, breaker(9.0, 6).below(700.0)),
                (0.0, 0.3, lapping()),
                (2.1, 0.9, creak(1.5, 310.0, |along| 22.0 + 45.0 * along)),
                (5.2, 0.5, creak(0.9, 470.0, |along| 95.0 - 50.0 * along)),
                (9.4, 0.8, creak(1.9, 260.0, |along| 18.0 + 40.0 * (PI * along).sin())),
                (15.3, 0.7, creak(1.3, 350.0, |along| 30.0 + 60.0 * along)),
                (17.4, 0.4, creak(0.7, 540.0, |along| 110.0 - 60.0 * along)),
                (12.6, 0.15, gull(2, 1200.0)),
            ]),
            Self::Fort => Wave::mix([
                (0.0, 0.8, wind(290.0, 0.9)),
                (0.0, 0.4, wind(640.0, 12.0)),
                (0.0, 0.15, wind(1010.0, 16.0)),
                (2.6, 0.7, flag(2.8)),
                (12.4, 0.6, flag(3.6)),
            ]),
        };
        mix.centred().looped(SECONDS)
    }
}

/// A gust is both louder and higher. The gusts repeat with the loop.
fn wind(hertz: f32, sharpness: f32) -> Wave {
    let gust = |along: f32| {
        let turn = TAU * along * (SECONDS + OVERLAP) / SECONDS;
        0.5 * (2.0 * turn - 0.9).sin() + 0.3 * (3.0 * turn - 1.6).sin() + 0.2 * (7.0 * turn).sin()
    };
    Wave::noise(SECONDS + OVERLAP, hertz as u32)
        .swept(FilterKind::Band, sharpness, |along| hertz * (1.0 + 0.25 * gust(along)))
        .below((3.0 * hertz).min(6000.0))
        .shaped(|along| 1.0 + 0.5 * gust(along))
        .faded(OVERLAP, OVERLAP)
}

/// A wave gathers, brightens as it breaks, and hisses back down the shingle.
fn breaker(seconds: f32, seed: u32) -> Wave {
    let brightness = |along: f32| 400.0 + 1300.0 * (-(4.5 * (along - 0.36)).powi(2)).exp();
    let surge = Wave::noise(seconds, seed).swept(FilterKind::Low, 0.6, brightness).above(90.0);
    let foam = Wave::crackle(0.7 * seconds, 3000.0, seed).around(3000.0, 0.8).below(5500.0);
    Wave::mix([(0.0, 1.0, surge.swelling(0.3)), (0.3 * seconds, 0.3, foam.swelling(0.25))])
}

fn lapping() -> Wave {
    let mut random = Random::seeded(40);
    Wave::mix((0..36).map(|_| {
        let lap = bubble(random.between(0.1, 0.2), random.between(220.0, 560.0)).faded(0.015, 0.0);
        (random.between(0.0, SECONDS), random.between(0.3, 1.0), lap)
    }))
}

/// One long cry, then shorter and lower ones. Each leaps up and slides down, with a hoarse edge.
fn gull(cries: u8, hertz: f32) -> Wave {
    let cry = |seconds: f32, hertz: f32| {
        let pitch = |along: f32| {
            let rasp = 0.02 * (TAU * 70.0 * along * seconds).sin();
            hertz * (0.7 + 0.4 * (along / 0.15).min(1.0) - 0.36 * along * along + rasp)
        };
        Wave::tone(seconds, &[0.6, 1.0, 0.55, 0.25, 0.1], pitch).faded(0.04, 0.5 * seconds)
    };
    let later = (1..cries)
        .map(f32::from)
        .map(|nth| (0.3 + 0.29 * nth, 0.9 - 0.15 * nth, cry(0.2, hertz * (0.98 - 0.03 * nth))));
    Wave::mix(later.chain([(0.0, 1.0, cry(0.48, hertz))])).below(3500.0).distant(0.6, 0.12)
}

/// A few slurred whistles.
fn warble(notes: u8, hertz: f32) -> Wave {
    let (mut song, mut random, mut at) = (Wave::default(), Random::seeded(hertz as u64), 0.0);
    for _ in 0..notes {
        let (seconds, start) = (random.between(0.06, 0.17), hertz * random.between(0.8, 1.2));
        let (slide, arch) = (random.between(-0.25, 0.25), random.between(-0.1, 0.15));
        let pitch = |along: f32| start * (1.0 + slide * along + arch * (PI * along).sin());
        song.add(at, random.between(0.5, 1.0), &Wave::tone(seconds, &[1.0], pitch).swelling(0.4));
        at += seconds + random.between(0.02, 0.08);
    }
    song.distant(0.6, 0.12)
}

fn trill(notes: u8, hertz: f32) -> Wave {
    let chip = Wave::tone(0.05, &[1.0], |along| hertz * (1.15 - 0.35 * along)).swelling(0.3);
    Wave::mix((0..notes).map(|nth| (0.075 * f32::from(nth), 1.0, chip.clone())))
        .faded(0.4, 0.2)
        .distant(0.6, 0.12)
}

/// Cloth flaps faster as the gust takes it.
fn flag(seconds: f32) -> Wave {
    let flap =
        |along: f32| (PI * seconds * (6.0 * along - 0.6 * (TAU * along).sin())).sin().powi(8);
    Wave::noise(seconds, 41).around(750.0, 0.7).below(2500.0).shaped(flap).swelling(0.45)
}
