//! Chance that is the same on every run, for noise and for small unevennesses.

pub(super) struct Luck(u32);

impl Luck {
    pub fn new(seed: u32) -> Self {
        // Neighbouring seeds must start far apart, and xorshift never leaves 0.
        Self(seed.wrapping_add(1).wrapping_mul(0x9E37_79B9).rotate_left(15) | 1)
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        least + (most - least) * (self.0 as f32 / u32::MAX as f32)
    }
}
