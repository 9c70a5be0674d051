//! What befalls a combatant. No one has a voice: these are miniatures.

use crate::sound::{
    filter::FilterKind,
    instruments::{burst, iron, thud},
    wave::Wave,
};

pub fn graze() -> Wave {
    Wave::mix([(0.0, 1.0, burst(0.13, 1500.0, 11)), (0.0, 0.7, thud(0.1, 170.0))]).driven(1.5)
}

pub fn blow() -> Wave {
    Wave::mix([
        (0.0, 1.0, thud(0.24, 105.0)),
        (0.0, 0.9, burst(0.2, 520.0, 12)),
        (0.0, 0.7, burst(0.07, 1900.0, 13)),
    ])
    .driven(2.5)
}

pub fn felled() -> Wave {
    Wave::mix([(0.0, 1.0, blow()), (0.1, 0.15, rustle()), (0.26, 0.85, fall())])
}

/// The knees, the rest, and then the kit.
pub fn fall() -> Wave {
    let weight = |hertz: f32| {
        Wave::mix([(0.0, 1.0, thud(0.25, hertz)), (0.0, 1.0, burst(0.25, 4.5 * hertz, 14))])
            .driven(2.0)
    };
    Wave::mix([
        (0.0, 0.55, weight(110.0)),
        (0.09, 1.0, weight(78.0)),
        (0.13, 0.2, iron(0.07, 1500.0)),
        (0.2, 0.12, iron(0.06, 1900.0)),
    ])
}

/// A rush of air that sinks away, and a landing far below.
pub fn plunge() -> Wave {
    let rush =
        Wave::noise(0.65, 15).swept(FilterKind::Band, 5.0, |along| 1700.0 * 0.2_f32.powf(along));
    Wave::mix([(0.0, 1.0, rush.swelling(0.2)), (0.58, 0.6, fall().below(500.0))])
}

/// A shoulder goes in, and boots slide.
pub fn scuffle() -> Wave {
    let slide = Wave::crackle(0.2, 1800.0, 16).around(1000.0, 1.0).swelling(0.3);
    Wave::mix([
        (0.0, 0.8, thud(0.12, 135.0)),
        (0.0, 0.7, burst(0.1, 600.0, 17)),
        (0.03, 0.9, slide),
    ])
}

/// A coat and its straps.
pub fn rustle() -> Wave {
    let cloth = |seconds, hertz: f32| {
        Wave::crackle(seconds, 4000.0, hertz as u32).around(hertz, 0.8).below(4500.0).swelling(0.4)
    };
    Wave::mix([(0.0, 0.7, cloth(0.12, 1800.0)), (0.08, 1.0, cloth(0.16, 1100.0))])
}

pub fn heartbeat() -> Wave {
    let beat = |hertz: f32| {
        Wave::mix([(0.0, 1.0, thud(0.2, hertz)), (0.0, 0.6, burst(0.12, 3.5 * hertz, 18))])
            .driven(3.0)
            .faded(0.006, 0.02)
    };
    Wave::mix([(0.0, 1.0, beat(80.0)), (0.2, 0.75, beat(98.0))])
}
