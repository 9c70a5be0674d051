//! A cittern, a fife and a muffled drum, who play from a score.

mod scores;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{
    instruments::{cittern, fife, side_drum},
    pitch::Pitch,
    wave::Wave,
};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Tune {
    Title,
    Battle,
}

/// Lengths are in quavers.
struct SheetMusic {
    /// How long a quaver lasts, in seconds.
    quaver: f32,
    /// For each quaver of a bar, which string of the chord is plucked, counting from the bass.
    picking: &'static [Option<usize>],
    /// The drum's bar: each stroke's quaver and force.
    beat: &'static [(f32, f32)],
    strains: &'static [Phrase],
}

/// A few bars that end in a cadence.
struct Phrase {
    lead: Lead,
    /// Notes, as `D5` for a quaver or `D5:3` for three. `r` is a rest, and `|` a bar line.
    melody: &'static str,
    /// Each bar is shared equally among its chords.
    chords: &'static str,
    drummed: bool,
}

#[derive(Clone, Copy)]
enum Lead {
    Cittern,
    Fife,
}

impl Tune {
    pub(super) fn wave(self) -> Wave {
        let score = self.score();
        let mut band =
            Ensemble { score, random: Random::seeded(self as u64), wave: Wave::default() };
        let mut start = 0.0;
        for strain in score.strains {
            for (melody, chords) in strain.bars() {
                band.lead(start, strain.lead, melody);
                band.accompany(start, chords);
                if strain.drummed {
                    band.drum(start);
                }
                start += score.picking.len() as f32;
            }
        }
        band.wave.distant(1.1, 0.09).centred().looped(start * score.quaver)
    }

    fn score(self) -> &'static SheetMusic {
        match self {
            Self::Title => &scores::TITLE,
            Self::Battle => &scores::BATTLE,
        }
    }
}

impl Phrase {
    /// Each bar's melody and chords.
    fn bars(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.melody.split('|').zip(self.chords.split('|'))
    }
}

/// Plays a bar at a time, which begins so many quavers from the `start` of the tune.
struct Ensemble {
    score: &'static SheetMusic,
    random: Random,
    wave: Wave,
}

impl Ensemble {
    fn lead(&mut self, start: f32, lead: Lead, melody: &str) {
        let mut at = start;
        for (pitch, quavers) in notes(melody) {
            if let Some(pitch) = pitch {
                let seconds = f32::from(quavers) * self.score.quaver;
                let stress = if at == start { 1.0 } else { 0.85 };
                // Each note lasts a little into the next, which joins them into a line.
                match lead {
                    Lead::Cittern => self.play(at, stress, &cittern(pitch, seconds + 0.25)),
                    Lead::Fife => self.play(at, 0.4 * stress, &fife(pitch, seconds + 0.03)),
                }
            }
            at += f32::from(quavers);
        }
    }

    fn accompany(&mut self, start: f32, chords: &str) {
        let chords: Vec<_> = chords.split_whitespace().map(strings).collect();
        let span = self.score.picking.len() / chords.len();
        for (quaver, string) in self.score.picking.iter().enumerate() {
            // A new chord begins with its bass, and rings until the next.
            let Some(string) = (if quaver % span == 0 { Some(0) } else { *string }) else {
                continue;
            };
            let seconds = (span - quaver % span) as f32 * self.score.quaver + 0.15;
            let note = cittern(chords[quaver / span][string], seconds);
            self.play(start + quaver as f32, if string == 0 { 0.6 } else { 0.36 }, &note);
        }
    }

    fn drum(&mut self, start: f32) {
        let stroke = side_drum(0.08, start as u32).below(900.0);
        for &(quaver, force) in self.score.beat {
            self.play(start + quaver, force, &stroke);
        }
    }

    /// No player is quite even, in time or in touch.
    fn play(&mut self, quaver: f32, force: f32, note: &Wave) {
        let at = quaver * self.score.quaver + self.random.between(0.0, 0.014);
        self.wave.add(at, force * self.random.between(0.88, 1.0), note);
    }
}

/// Each note or rest of a bar, and its quavers.
fn notes(melody: &str) -> impl Iterator<Item = (Option<Pitch>, u8)> {
    melody.split_whitespace().map(|note| {
        let (name, quavers) = note.split_once(':').unwrap_or((note, "1"));
        let quavers = quavers.parse().expect("a note's length is a number");
        ((name != "r").then(|| Pitch::named(name)), quavers)
    })
}

/// The root, fifth, octave and tenth of a chord that is named by its bass: `C3`, or `D3m` if minor.
fn strings(chord: &str) -> [Pitch; 4] {
    let (bass, tenth) = chord.strip_suffix('m').map_or((chord, 16), |bass| (bass, 15));
    [0, 7, 12, tenth].map(|semitones| Pitch::named(bass).up(semitones))
}
