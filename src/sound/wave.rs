//! A stretch of sound, and the ways to make, shape and layer one. Times are in seconds.
//!
//! Where a function is given how far `along` the wave it is, that runs from 0 to 1.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::RATE;
use crate::random::Random;

/// The time from one sample to the next.
pub(super) const TICK: f32 = 1.0 / RATE as f32;

/// What is left of a sound that has died away: 60 dB down.
pub(super) const GONE: f32 = 0.001;

/// Curves change slowly, so they are worked out only once in so many samples.
pub(super) const STRIDE: usize = 16;

/// How many samples last so long.
pub(super) fn count(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

#[derive(Clone, Default)]
pub(super) struct Wave(pub Vec<f32>);

impl Wave {
    pub fn from_fn(seconds: f32, mut next: impl FnMut() -> f32) -> Self {
        let mut samples = vec![0.0; count(seconds)];
        for sample in &mut samples {
            *sample = next();
        }
        Self(samples)
    }

    pub fn noise(seconds: f32, seed: u32) -> Self {
        let mut random = Random::seeded(seed.into());
        Self::from_fn(seconds, || random.between(-1.0, 1.0))
    }

    /// Single clicks of uneven size, about so many a second: grit, leaves, sparks.
    pub fn crackle(seconds: f32, rate: f32, seed: u32) -> Self {
        let mut random = Random::seeded(seed.into());
        Self::from_fn(seconds, || {
            if random.between(0.0, 1.0) < rate * TICK { random.between(-1.0, 1.0) } else { 0.0 }
        })
    }

    /// A sine that dies away: one mode of a struck thing.
    pub fn ring(seconds: f32, hertz: f32) -> Self {
        let (turn, keep) = (TAU * hertz * TICK, GONE.powf(TICK / seconds));
        let (pull, drag) = (2.0 * keep * turn.cos(), keep * keep);
        let (mut now, mut next) = (0.0, turn.sin());
        Self::from_fn(seconds, || {
            let sample = now;
            (now, next) = (next, pull * next - drag * now);
            sample
        })
    }

    /// A tone whose pitch follows a curve. `harmonics` are strengths, from the fundamental up.
    pub fn tone(seconds: f32, harmonics: &[f32], hertz: impl Fn(f32) -> f32) -> Self {
        let mut samples = vec![0.0; count(seconds)];
        let (length, mut phase) = (samples.len() as f32, 0.0_f32);
        for (index, stretch) in samples.chunks_mut(STRIDE).enumerate() {
            let turn = TAU * TICK * hertz((index * STRIDE) as f32 / length);
            for sample in stretch {
                // Each harmonic follows from the two below it, which spares a sine apiece.
                let (mut below, (mut sine, cosine)) = (0.0, phase.sin_cos());
                for strength in harmonics {
                    *sample += strength * sine;
                    (below, sine) = (sine, 2.0 * cosine * sine - below);
                }
                phase += turn;
            }
            phase %= TAU;
        }
        Self(samples)
    }

    /// Makes its loudness follow a curve.
    pub fn shaped(mut self, curve: impl Fn(f32) -> f32) -> Self {
        let (length, mut gain) = (self.0.len() as f32, curve(0.0));
        for (index, stretch) in self.0.chunks_mut(STRIDE).enumerate() {
            let goal = curve((index * STRIDE + stretch.len()) as f32 / length);
            let step = (goal - gain) / stretch.len() as f32;
            for sample in stretch {
                *sample *= gain;
                gain += step;
            }
        }
        self
    }

    /// Loud at once, and gone by its end.
    pub fn dying(self) -> Self {
        self.shaped(|along| GONE.powf(along))
    }

    /// Rises from nothing to its loudest, which is `crest` of the way along, and sinks to nothing.
    pub fn swelling(self, crest: f32) -> Self {
        self.shaped(|along| {
            if along < crest {
                0.5 - 0.5 * (PI * along / crest).cos()
            } else {
                ((1.0 - along) / (1.0 - crest)).powi(2)
            }
        })
    }

    /// Fades both ends. Noise that fades out as other noise fades in keeps an even power.
    pub fn faded(mut self, rise: f32, fall: f32) -> Self {
        fn fade<'a>(samples: impl Iterator<Item = &'a mut f32>, length: usize) {
            for (index, sample) in samples.take(length).enumerate() {
                *sample *= (FRAC_PI_2 * index as f32 / length as f32).sin();
            }
        }
        fade(self.0.iter_mut(), count(rise));
        fade(self.0.iter_mut().rev(), count(fall));
        self
    }

    /// Squashes the peaks, as a report overloads the ear. It also lets a small speaker imply bass.
    pub fn driven(mut self, drive: f32) -> Self {
        let gain = self.gain_to(drive);
        for sample in &mut self.0 {
            let hot = *sample * gain;
            *sample = hot / (1.0 + hot * hot).sqrt();
        }
        self
    }

    /// Lays `layer` over it from the time `at`, scaled to that `peak`.
    pub fn add(&mut self, at: f32, peak: f32, layer: &Self) {
        let (start, gain) = (count(at), layer.gain_to(peak));
        self.0.resize(self.0.len().max(start + layer.0.len()), 0.0);
        for (sample, more) in self.0[start..].iter_mut().zip(&layer.0) {
            *sample += gain * more;
        }
    }

    /// Layers, each with its time and its peak.
    pub fn mix(layers: impl IntoIterator<Item = (f32, f32, Self)>) -> Self {
        let mut mix = Self::default();
        for (at, peak, layer) in layers {
            mix.add(at, peak, &layer);
        }
        mix
    }

    /// Folds whatever sounds after `seconds` back over the start, so that the loop has no seam.
    pub fn looped(mut self, seconds: f32) -> Self {
        let length = count(seconds);
        for index in length..self.0.len() {
            self.0[index % length] += self.0[index];
        }
        self.0.resize(length, 0.0);
        self
    }

    /// As 16-bit samples, whose peak is so many decibels from full scale.
    pub fn samples(&self, peak: f32) -> Vec<i16> {
        let gain = self.gain_to(f32::from(i16::MAX) * 10.0_f32.powf(peak / 20.0));
        self.0.iter().map(|sample| (sample * gain + 0.5_f32.copysign(*sample)) as i16).collect()
    }

    fn gain_to(&self, peak: f32) -> f32 {
        let mut highest = f32::EPSILON;
        for sample in &self.0 {
            if sample.abs() > highest {
                highest = sample.abs();
            }
        }
        peak / highest
    }
}
