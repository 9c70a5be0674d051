//! Boots and hooves. A step comes every 120 ms, so each is nearly over by then.

use crate::sound::{
    instruments::{bubble, burst, thud, wood},
    wave::Wave,
};

/// What is underfoot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Footing {
    Grass,
    Gravel,
    Stone,
    Planks,
    Water,
    Brush,
}

pub fn boot(footing: Footing, tread: u8) -> Wave {
    let (pitch, seed) = (pitch_of(tread), u32::from(tread));
    let grit = |seconds, rate, hertz: f32| {
        Wave::crackle(seconds, rate, seed).around(hertz * pitch, 0.9).below(6000.0)
    };
    match footing {
        Footing::Grass => Wave::mix([
            (0.0, 0.6, thud(0.09, 115.0 * pitch)),
            (0.0, 0.7, burst(0.11, 480.0 * pitch, seed)),
            (0.005, 0.55, grit(0.11, 3000.0, 2200.0).swelling(0.2)),
        ]),
        Footing::Gravel => Wave::mix([
            (0.0, 0.7, thud(0.07, 130.0 * pitch)),
            (0.0, 0.6, burst(0.07, 700.0 * pitch, seed)),
            (0.004, 1.0, grit(0.12, 1100.0, 1600.0).swelling(0.15)),
        ]),
        Footing::Stone => Wave::mix([
            (0.0, 0.5, thud(0.05, 160.0 * pitch)),
            (0.0, 1.0, burst(0.05, 1700.0 * pitch, seed)),
            (0.0, 0.6, wood(0.05, 720.0 * pitch)),
            (0.038, 0.45, burst(0.07, 2500.0 * pitch, seed + 9)),
        ]),
        Footing::Planks => Wave::mix([
            (0.0, 1.0, wood(0.16, 205.0 * pitch)),
            (0.0, 0.4, burst(0.03, 1500.0, seed)),
            (0.04, 0.4, wood(0.09, 340.0 * pitch)),
        ]),
        Footing::Water => Wave::mix([
            (0.0, 1.0, grit(0.2, 2500.0, 1500.0).swelling(0.15)),
            (0.01, 0.6, bubble(0.09, 380.0 * pitch)),
            (0.06, 0.4, bubble(0.06, 760.0 / pitch)),
            (0.11, 0.25, bubble(0.05, 1150.0 * pitch)),
        ]),
        Footing::Brush => Wave::mix([
            (0.0, 0.5, thud(0.08, 115.0 * pitch)),
            (0.0, 0.8, grit(0.18, 2200.0, 3200.0).swelling(0.3)),
            (0.03 * pitch, 0.5, wood(0.015, 1900.0 * pitch)),
        ]),
    }
}

/// The three beats of a canter.
pub fn hooves(footing: Footing, tread: u8) -> Wave {
    let hoof = |pitch: f32| match footing {
        Footing::Stone => wood(0.07, 760.0 * pitch),
        Footing::Planks => wood(0.11, 310.0 * pitch),
        Footing::Gravel => wood(0.05, 520.0 * pitch),
        Footing::Grass | Footing::Brush => wood(0.05, 260.0 * pitch),
        Footing::Water => bubble(0.08, 300.0 * pitch),
    };
    let pitch = pitch_of(tread);
    Wave::mix([
        (0.0, 0.55, hoof(1.12 * pitch)),
        (0.034, 0.65, hoof(pitch)),
        (0.072, 1.0, hoof(0.86 * pitch)),
        (0.072, 0.4, thud(0.1, 90.0)),
        (0.0, 0.5, boot(footing, tread)),
    ])
}

fn pitch_of(tread: u8) -> f32 {
    [1.0, 0.91, 1.08, 0.96][usize::from(tread % 4)]
}
