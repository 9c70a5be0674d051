//! What the band plays to tell the state of the battle. All of it keeps to the white notes, as the
//! battle's tune does, so that it never clashes with the music.

use crate::sound::{
    instruments::{bell, cittern, fife, side_drum, thud},
    pitch::Pitch,
    wave::Wave,
};

/// One for each band. They differ in both direction and register, so either tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sting {
    /// High, and rising through a major chord.
    Success,
    /// One middling note twice, which settles nothing.
    Partial,
    /// Low, and falling to a tritone.
    Failure,
}

impl Sting {
    pub(in crate::sound) fn wave(self) -> Wave {
        match self {
            Self::Success => Wave::mix([
                (0.0, 1.0, phrase(cittern, &["C5", "E5", "G5", "C6"], 0.07, 0.55)),
                (0.21, 0.3, phrase(fife, &["C6"], 0.0, 0.34)),
            ]),
            Self::Partial => phrase(cittern, &["G4", "G4"], 0.15, 0.45),
            Self::Failure => Wave::mix([
                (0.0, 1.0, phrase(cittern, &["C4", "B3", "F3"], 0.13, 0.55).driven(1.5)),
                (0.26, 0.3, thud(0.3, 87.0)),
            ]),
        }
    }
}

/// A five-stroke roll, and one beat more.
pub fn drum() -> Wave {
    strokes(&[(0.0, 0.4), (0.045, 0.33), (0.09, 0.45), (0.135, 0.4), (0.19, 0.85), (0.42, 1.0)])
}

/// A rising fourth, like a question.
pub fn alert() -> Wave {
    phrase(fife, &["E5", "A5"], 0.07, 0.13)
}

pub fn knell() -> Wave {
    bell(Pitch::named("A3"), 1.8)
}

pub fn chime() -> Wave {
    Wave::mix([
        (0.0, 0.7, bell(Pitch::named("E5"), 0.7)),
        (0.12, 1.0, bell(Pitch::named("A5"), 1.0)),
    ])
}

/// Short, since it plays once for each who arrives.
pub fn muster() -> Wave {
    Wave::mix([
        (0.0, 0.8, phrase(fife, &["G5", "G5", "C6"], 0.09, 0.2)),
        (0.0, 1.0, strokes(&[(0.0, 0.6), (0.18, 1.0)])),
    ])
}

pub fn retreat() -> Wave {
    Wave::mix([
        (0.0, 0.8, phrase(fife, &["A5", "F5", "D5", "B4"], 0.13, 0.4)),
        (0.0, 1.0, strokes(&[(0.0, 1.0), (0.16, 0.7), (0.39, 0.5)])),
    ])
}

/// A full close, which is grave enough to do for the loser too.
pub fn finale() -> Wave {
    Wave::mix([
        (0.0, 0.55, phrase(fife, &["E5", "A5", "G5", "B5"], 0.17, 0.2)),
        (0.72, 0.6, phrase(fife, &["A5"], 0.0, 0.9)),
        (0.34, 0.6, strum(&["E3", "B3", "G4"], 0.45)),
        (0.72, 0.9, strum(&["A2", "E3", "A3", "E4"], 1.4)),
        (0.0, 0.8, strokes(&[(0.0, 0.6), (0.34, 0.6), (0.62, 0.3), (0.67, 0.35), (0.72, 1.0)])),
    ])
}

/// A half close.
pub fn stalemate() -> Wave {
    Wave::mix([
        (0.0, 0.5, phrase(fife, &["D5", "C5", "B4"], 0.25, 0.8)),
        (0.0, 0.7, strum(&["F3", "A3", "D4"], 0.6)),
        (0.5, 0.9, strum(&["E3", "B3", "E4"], 1.2)),
    ])
}

/// Notes so far `apart`, of which the last is stressed and `held`.
fn phrase(instrument: fn(Pitch, f32) -> Wave, notes: &[&str], apart: f32, held: f32) -> Wave {
    Wave::mix(notes.iter().enumerate().map(|(index, name)| {
        let (peak, seconds) =
            if index + 1 == notes.len() { (1.0, held) } else { (0.8, 1.2 * apart) };
        (index as f32 * apart, peak, instrument(Pitch::named(name), seconds))
    }))
}

fn strum(notes: &[&str], held: f32) -> Wave {
    let strings = notes.iter().map(|name| cittern(Pitch::named(name), held));
    Wave::mix(strings.enumerate().map(|(index, string)| (index as f32 * 0.02, 1.0, string)))
}

/// Each stroke's time and force. The two sticks sound a little unlike.
fn strokes(strokes: &[(f32, f32)]) -> Wave {
    let (sticks, mut drum) = ([side_drum(1.5, 1), side_drum(1.5, 2)], Wave::default());
    for (&(at, force), stick) in strokes.iter().zip(sticks.iter().cycle()) {
        drum.add(at, force, stick);
    }
    drum
}
