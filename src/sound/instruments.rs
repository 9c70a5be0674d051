//! The band's instruments, and the struck and rubbed things that effects are built from.

use std::f32::consts::TAU;

use super::{
    pitch::Pitch,
    wave::{GONE, TICK, Wave},
};
use crate::random::Random;

/// A plucked string, by Karplus-Strong, which is damped after so long.
pub(super) fn cittern(pitch: Pitch, seconds: f32) -> Wave {
    /// Where along the string it is plucked.
    const PLUCK: f32 = 0.17;
    /// How long it would ring if left alone.
    const SUSTAIN: f32 = 3.0;

    // Blurring each sample into the next dulls the note as it rings. A high note goes round more
    // often, and would die at once if it were blurred as much.
    let blur = (110.0 / pitch.hertz()).min(0.35);
    // A whole number of samples would be out of tune, so an all-pass filter makes up the fraction.
    let delay = (pitch.hertz() * TICK).recip() - blur;
    let length = (delay - 0.5) as usize;
    let fraction = delay - length as f32;
    let tuning = (1.0 - fraction) / (1.0 + fraction);
    let keep = GONE.powf((pitch.hertz() * SUSTAIN).recip());

    let mut random = Random::seeded(pitch.0.into());
    let bend = |index: usize| {
        let along = index as f32 / length as f32;
        (along / PLUCK).min((1.0 - along) / (1.0 - PLUCK)) - 0.5 + random.between(-0.2, 0.2)
    };
    let mut string: Vec<f32> = (0..length).map(bend).collect();
    let (mut index, mut last, mut blurred, mut tuned) = (0, 0.0, 0.0, 0.0);
    let note = Wave::from_fn(seconds, || {
        let sample = string[index];
        let next = keep * (sample + blur * (last - sample));
        tuned = tuning * (next - tuned) + blurred;
        (string[index], last, blurred) = (tuned, sample, next);
        index = if index + 1 == length { 0 } else { index + 1 };
        sample
    });
    // A small body gives out little bass.
    note.above(140.0).below(4200.0).faded(0.002, 0.3 * seconds)
}

/// A wooden fife, blown softly. A long note gains a vibrato.
pub(super) fn fife(pitch: Pitch, seconds: f32) -> Wave {
    let hertz = pitch.hertz();
    let waver = |along: f32| {
        let time = along * seconds;
        (time - 0.2).clamp(0.0, 0.5) * (TAU * 5.0 * time).sin()
    };
    let tone =
        Wave::tone(seconds, &[1.0, 0.2, 0.14, 0.03], |along| hertz * (1.0 + 0.008 * waver(along)));
    let breath = || Wave::noise(seconds, pitch.0.into()).around(2.0 * hertz, 2.5).below(4000.0);
    Wave::mix([(0.0, 1.0, tone), (0.0, 0.06, breath()), (0.0, 0.25, breath().dying())])
        .shaped(|along| 1.0 - 0.3 * along + 0.12 * waver(along))
        .faded((0.25 * seconds).min(0.05), (0.35 * seconds).min(0.12))
}

/// A side drum. With no `snare` it is muffled.
pub(super) fn side_drum(snare: f32, seed: u32) -> Wave {
    Wave::mix([
        (0.0, 1.0, thud(0.32, 125.0)),
        (0.0, 0.6, struck(0.22, 199.0, &[(1.0, 1.0), (1.34, 0.7), (1.44, 0.5), (1.83, 0.4)])),
        (0.0, 0.4, burst(0.04, 900.0, seed)),
        (0.002, snare, burst(0.26, 2800.0, seed + 100)),
    ])
}

/// With a church bell's partials: the hum, the prime, the minor third and those above.
pub(super) fn bell(pitch: Pitch, seconds: f32) -> Wave {
    let modes = [(0.5, 0.35), (1.0, 1.0), (1.19, 0.4), (1.5, 0.2), (2.0, 0.7), (3.0, 0.3)];
    struck(seconds, pitch.hertz(), &modes)
}

pub(super) fn wood(seconds: f32, hertz: f32) -> Wave {
    let body = struck(seconds, hertz, &[(1.0, 1.0), (1.58, 0.7), (2.41, 0.5), (3.3, 0.25)]);
    Wave::mix([(0.0, 1.0, body), (0.0, 0.6, burst(0.4 * seconds, 1.8 * hertz, hertz as u32))])
}

pub(super) fn iron(seconds: f32, hertz: f32) -> Wave {
    let modes = [(1.0, 1.0), (1.012, 0.5), (1.47, 0.8), (2.09, 0.7), (2.76, 0.6), (3.93, 0.4)];
    Wave::mix([
        (0.0, 1.0, struck(seconds, hertz, &modes)),
        (0.0, 0.8, burst(0.02, 4200.0, hertz as u32)),
    ])
}

/// Something soft and heavy. Its pitch drops to `hertz` as it settles.
pub(super) fn thud(seconds: f32, hertz: f32) -> Wave {
    Wave::tone(seconds, &[1.0, 0.3], |along| hertz * (1.0 + 0.8 * (-14.0 * along).exp())).dying()
}

/// A puff of noise.
pub(super) fn burst(seconds: f32, hertz: f32, seed: u32) -> Wave {
    Wave::noise(seconds, seed).around(hertz, 0.9).below((2.5 * hertz).min(8000.0)).dying()
}

/// A bubble rises in pitch as it nears the surface.
pub(super) fn bubble(seconds: f32, hertz: f32) -> Wave {
    Wave::tone(seconds, &[1.0], |along| hertz * (1.0 + 0.9 * along)).dying().faded(0.002, 0.0)
}

/// Timber that sticks and slips, so many times a second.
pub(super) fn creak(seconds: f32, hertz: f32, rate: impl Fn(f32) -> f32) -> Wave {
    let (mut random, mut along, mut strain) = (Random::seeded(hertz as u64), 0.0, 0.0);
    let slips = Wave::from_fn(seconds, || {
        along += TICK / seconds;
        strain += rate(along) * TICK;
        if strain < 1.0 {
            return 0.0;
        }
        strain = random.between(-0.06, 0.06);
        random.between(0.6, 1.0)
    });
    let modes = [(1.0, 1.0), (1.7, 0.7), (2.9, 0.4)];
    Wave::mix(modes.map(|(ratio, peak)| (0.0, peak, slips.clone().around(ratio * hertz, 11.0))))
        .swelling(0.55)
}

/// Modes, each with its ratio to `hertz` and its strength. The higher die sooner.
fn struck(seconds: f32, hertz: f32, modes: &[(f32, f32)]) -> Wave {
    let audible = modes.iter().filter(|(ratio, _)| ratio * hertz * TICK < 0.45);
    Wave::mix(audible.map(|&(ratio, peak)| {
        (0.0, peak, Wave::ring(seconds / ratio.max(1.0).sqrt(), ratio * hertz))
    }))
}
