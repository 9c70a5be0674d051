//! Flintlocks and steel.

use crate::sound::{
    filter::FilterKind,
    instruments::{burst, iron, thud, wood},
    wave::Wave,
};

/// From the fall of the flint to the report, while the priming burns.
pub const LOCK_TIME: f32 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Gun {
    Pistol,
    Long,
    Scatter,
}

impl Gun {
    /// The flint, the flash in the pan, and the boom. A wider bore is deeper and longer.
    pub(in crate::sound) fn shot(self) -> Wave {
        let (seconds, depth, roar, pellets) = match self {
            Self::Pistol => (0.5, 130.0, 1100.0, 0.0),
            Self::Long => (0.9, 82.0, 600.0, 0.0),
            Self::Scatter => (1.0, 62.0, 380.0, 0.3),
        };
        let blast = Wave::noise(seconds, depth as u32)
            .swept(FilterKind::Low, 0.8, |along| roar * (0.7 + 6.0 * (-16.0 * along).exp()));
        let boom = Wave::mix([
            (0.0, 0.9, Wave::noise(0.04, 3).dying()),
            (0.0, 1.0, blast.dying()),
            (0.0, 0.55, thud(0.45 * seconds, depth)),
        ]);
        let hail = Wave::crackle(0.35, 260.0, 4).around(2400.0, 2.0).swelling(0.1);
        Wave::mix([
            (0.0, 0.55, iron(0.04, 2300.0)),
            (0.012, 0.08, Wave::noise(0.07, 5).above(3000.0).swelling(0.7)),
            (LOCK_TIME, 1.0, boom.driven(4.0)),
            (LOCK_TIME + 0.06, pellets, hail),
        ])
    }
}

/// Down the barrel, two taps on the ball, and out again.
pub fn ramrod() -> Wave {
    let tap = || Wave::mix([(0.0, 1.0, wood(0.06, 430.0)), (0.0, 0.6, iron(0.09, 1350.0))]);
    Wave::mix([
        (0.0, 0.7, scrape(0.19, 3000.0, 1500.0)),
        (0.17, 0.8, tap()),
        (0.27, 1.0, tap()),
        (0.31, 0.6, scrape(0.2, 1600.0, 3400.0)),
    ])
}

/// Half cock, then full.
pub fn cock() -> Wave {
    Wave::mix([
        (0.0, 0.6, iron(0.04, 2500.0)),
        (0.01, 0.12, scrape(0.09, 2000.0, 2600.0)),
        (0.11, 1.0, iron(0.07, 1800.0)),
        (0.11, 0.6, wood(0.06, 560.0)),
    ])
}

pub fn steel() -> Wave {
    Wave::mix([(0.0, 1.0, scrape(0.17, 2200.0, 4000.0)), (0.13, 0.7, iron(0.3, 2050.0))])
}

/// Two blades, each with its own ring, and one slides off the other.
pub fn parry() -> Wave {
    Wave::mix([
        (0.0, 1.0, iron(0.55, 1240.0)),
        (0.003, 0.7, iron(0.4, 1710.0)),
        (0.02, 0.2, scrape(0.16, 4200.0, 2800.0)),
    ])
}

pub fn clank() -> Wave {
    Wave::mix([(0.0, 1.0, iron(0.24, 520.0)), (0.0, 0.6, thud(0.12, 150.0))])
}

/// The ball strikes, and whirrs away.
pub fn ricochet() -> Wave {
    let whine = Wave::noise(0.32, 7).swept(FilterKind::Band, 30.0, |along| 3100.0 - 1800.0 * along);
    Wave::mix([
        (0.0, 1.0, wood(0.08, 480.0)),
        (0.0, 0.8, burst(0.09, 2200.0, 8)),
        (0.02, 0.55, whine.swelling(0.15)),
    ])
}

pub fn clatter() -> Wave {
    let bounces = [(0.0, 1.0, 980.0), (0.12, 0.7, 1310.0), (0.2, 0.45, 990.0), (0.25, 0.3, 1330.0)];
    Wave::mix(bounces.into_iter().flat_map(|(at, force, hertz)| {
        [(at, force, iron(0.14, hertz)), (at, 0.6 * force, wood(0.06, 0.3 * hertz))]
    }))
}

/// Metal drawn along metal, from one pitch to another.
fn scrape(seconds: f32, from: f32, to: f32) -> Wave {
    let rasp = |ratio: f32| {
        Wave::crackle(seconds, 3500.0, from as u32)
            .swept(FilterKind::Band, 8.0, |along| ratio * (from + (to - from) * along))
    };
    Wave::mix([(0.0, 1.0, rasp(1.0)), (0.0, 0.5, rasp(1.6))]).faded(0.3 * seconds, 0.3 * seconds)
}
