//! Notes by name, in equal temperament.

/// Semitones up from the C five octaves below middle C, as in MIDI.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pitch(pub u8);

impl Pitch {
    /// `"A4"` is 440 Hz, and `"C#5"` a major third above it.
    ///
    /// # Panics
    ///
    /// If that is no note. All names are written in this module's source, and the tests play them.
    pub fn named(name: &str) -> Self {
        const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
        let (letter, octave) = name.split_at(name.len() - 1);
        match (NAMES.iter().position(|&known| known == letter), octave.parse::<u8>()) {
            (Some(step), Ok(octave)) => Self(12 * (octave + 1) + step as u8),
            _ => panic!("`{name}` is not a note"),
        }
    }

    pub fn up(self, semitones: u8) -> Self {
        Self(self.0 + semitones)
    }

    pub fn hertz(self) -> f32 {
        440.0 * ((f32::from(self.0) - 69.0) / 12.0).exp2()
    }
}
