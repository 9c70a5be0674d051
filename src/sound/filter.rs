//! Filters, which give noise its colour.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::wave::{GONE, STRIDE, TICK, Wave, count};

/// What a filter lets through.
#[derive(Clone, Copy)]
pub(super) enum FilterKind {
    Low,
    Band,
    High,
}

impl Wave {
    pub fn below(self, hertz: f32) -> Self {
        self.swept(FilterKind::Low, FRAC_1_SQRT_2, |_| hertz)
    }

    pub fn above(self, hertz: f32) -> Self {
        self.swept(FilterKind::High, FRAC_1_SQRT_2, |_| hertz)
    }

    /// `sharpness` is the filter's Q: 1 is a colour, and 10 almost a note.
    pub fn around(self, hertz: f32, sharpness: f32) -> Self {
        self.swept(FilterKind::Band, sharpness, |_| hertz)
    }

    /// Without the offset and rumble that take up headroom and are not heard.
    pub fn centred(self) -> Self {
        self.above(35.0)
    }

    /// A filter whose pitch follows a curve. It is a trapezoidal state-variable filter, which stays
    /// stable however fast it is swept.
    pub fn swept(mut self, pass: FilterKind, sharpness: f32, hertz: impl Fn(f32) -> f32) -> Self {
        let (length, damping) = (self.0.len() as f32, sharpness.recip());
        let (mut first, mut second) = (0.0, 0.0);
        for (index, stretch) in self.0.chunks_mut(STRIDE).enumerate() {
            let gain = (PI * TICK * hertz((index * STRIDE) as f32 / length)).tan();
            let scale = (1.0 + gain * (gain + damping)).recip();
            for sample in stretch {
                // The tiny bias keeps a silence out of the subnormal numbers, which are slow.
                let band = scale * (first + gain * (*sample + 1e-12 - second));
                let low = second + gain * band;
                (first, second) = (2.0 * band - first, 2.0 * low - second);
                *sample = match pass {
                    FilterKind::Low => low,
                    FilterKind::Band => band,
                    FilterKind::High => *sample - damping * band - low,
                };
            }
        }
        self
    }

    /// With an echo that lasts so long. Effects are dry; this sets music and birds farther off.
    pub fn distant(mut self, seconds: f32, share: f32) -> Self {
        // Primes, so that the echoes do not pile up on one note.
        const DELAYS: [usize; 6] = [601, 733, 887, 1021, 1187, 1361];

        self.0.resize(self.0.len() + count(seconds), 0.0);
        let dull = self.clone().below(2500.0);
        for delay in DELAYS {
            let keep = GONE.powf(delay as f32 * TICK / seconds);
            let mut echo = vec![0.0; delay];
            for (wet, dry) in self.0.chunks_mut(delay).zip(dull.0.chunks(delay)) {
                for ((wet, dry), echo) in wet.iter_mut().zip(dry).zip(&mut echo) {
                    *wet += share * *echo;
                    *echo = dry - keep * *echo;
                }
            }
        }
        self
    }
}
