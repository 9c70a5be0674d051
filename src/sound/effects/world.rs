//! Water, powder, fire and timber.

use crate::{
    random::Random,
    sound::{
        filter::FilterKind,
        instruments::{bubble, burst, creak, iron, thud, wood},
        wave::Wave,
    },
};

pub fn splash() -> Wave {
    let spray = Wave::crackle(0.6, 5000.0, 21)
        .swept(FilterKind::Band, 0.8, |along| 1200.0 + 2400.0 * along);
    Wave::mix([
        (0.0, 0.8, burst(0.16, 900.0, 22)),
        (0.02, 0.8, bubble(0.25, 160.0)),
        (0.03, 1.0, spray.swelling(0.1)),
        (0.12, 0.45, shower(14, 0.5, (450.0, 1500.0), |hertz| bubble(0.06, hertz))),
    ])
}

/// Powder goes up, and what it threw comes down.
pub fn blast(seconds: f32) -> Wave {
    let roar = Wave::noise(seconds, 23)
        .swept(FilterKind::Low, 0.9, |along| 220.0 + 3600.0 * (-9.0 * along).exp());
    let boom = Wave::mix([
        (0.0, 0.7, Wave::noise(0.06, 24).dying()),
        (0.0, 1.0, roar.dying()),
        (0.0, 0.5, thud(0.5 * seconds, 40.0 + 25.0 / seconds)),
    ]);
    let debris = shower(12, 0.5 * seconds, (350.0, 1500.0), |hertz| wood(0.05, hertz));
    Wave::mix([(0.0, 1.0, boom.driven(6.0)), (0.25 * seconds, 0.2, debris)])
}

pub fn shatter() -> Wave {
    Wave::mix([
        (0.0, 0.8, wood(0.08, 620.0)),
        (0.0, 0.9, burst(0.12, 2600.0, 25)),
        (0.02, 0.7, shower(10, 0.26, (1500.0, 3400.0), |hertz| wood(0.07, hertz))),
    ])
}

/// It catches with a gulp of air, and spits.
pub fn fire() -> Wave {
    let flare = Wave::noise(0.8, 26)
        .swept(FilterKind::Low, 1.2, |along| 350.0 + 3600.0 * along * (1.0 - along).powi(2));
    let sparks = Wave::crackle(0.9, 60.0, 27).around(2600.0, 1.5).faded(0.1, 0.5);
    Wave::mix([(0.0, 1.0, flare.swelling(0.18)), (0.05, 0.9, sparks)])
}

pub fn smoke() -> Wave {
    let hiss = Wave::noise(0.6, 28).swept(FilterKind::Band, 1.0, |along| 2600.0 - 1700.0 * along);
    hiss.below(5000.0).swelling(0.15)
}

/// Stone or timber gives way.
pub fn collapse() -> Wave {
    Wave::mix([
        (0.0, 0.8, Wave::noise(0.8, 29).below(300.0).swelling(0.12)),
        (0.0, 1.0, shower(16, 0.6, (170.0, 800.0), |hertz| wood(0.08, hertz))),
        (0.05, 0.35, Wave::crackle(0.7, 500.0, 30).around(1700.0, 1.0).swelling(0.2)),
    ])
}

/// The latch, and then the hinge.
pub fn door_opened() -> Wave {
    Wave::mix([
        (0.0, 0.7, iron(0.06, 1150.0)),
        (0.0, 0.5, wood(0.08, 300.0)),
        (0.04, 1.0, creak(0.42, 640.0, |along| 70.0 + 190.0 * along)),
    ])
}

pub fn door_shut() -> Wave {
    Wave::mix([
        (0.0, 0.3, creak(0.14, 640.0, |along| 220.0 - 120.0 * along)),
        (0.12, 1.0, wood(0.26, 150.0).driven(2.0)),
        (0.16, 0.45, iron(0.06, 1150.0)),
    ])
}

/// So many small things land, ever fewer and softer, each at some pitch within a range.
fn shower(pieces: u32, seconds: f32, (low, high): (f32, f32), piece: impl Fn(f32) -> Wave) -> Wave {
    let mut random = Random::seeded(pieces.into());
    Wave::mix((0..pieces).map(|index| {
        let along = (index as f32 + random.between(0.0, 0.9)) / pieces as f32;
        (seconds * along.powf(1.4), 1.0 - 0.85 * along, piece(random.between(low, high)))
    }))
}
