//! The two tunes, which were written for the game.

use super::{Lead, Phrase, SheetMusic};

/// A slow minuet in D Dorian, which sharpens its seventh at the cadences. A question and its answer
/// are followed by a brighter strain that climbs to the top note, and then by the answer again.
pub(super) static TITLE: SheetMusic = SheetMusic {
    quaver: 0.3,
    picking: &[Some(0), Some(1), Some(3), None, Some(2), None],
    beat: &[(0.0, 0.4), (4.0, 0.18), (5.0, 0.22)],
    strains: &[
        Phrase {
            lead: Lead::Cittern,
            melody: "D5:2 A4:2 D5 E5 | F5:3 E5 D5:2    | E5:2 C5:2 E5 F5 | G5:4 F5 G5 |
                     A5:2 F5:2 G5 A5 | G5:2 E5:2 F5 G5 | F5:2 D5:2 E5 F5 | E5:4 r:2",
            chords: "D3m | D3m | C3 | C3 | F3 | C3 | D3m | A2",
            drummed: false,
        },
        Phrase { drummed: false, ..ANSWER },
        Phrase {
            lead: Lead::Cittern,
            melody: "A4:2 C5:2 F5:2 | E5:3 F5 G5:2 | B4:2 D5:2 G5:2 | F5:3 G5 A5:2 |
                     C6:3 A5 F5:2   | E5:2 G5:3 E5 | D5:2 B4:2 D5:2 | C#5:2 E5:3 r",
            chords: "F3 | C3 | G2 | D3m | F3 | C3 | G2 | A2",
            drummed: true,
        },
        ANSWER,
    ],
};

const ANSWER: Phrase = Phrase {
    lead: Lead::Fife,
    melody: "D5:2 A4:2 D5 E5 | F5:3 E5 D5:2    | E5:2 C5:2 E5 F5 | G5:3 r F5 E5 |
             F5:2 A5:2 F5 D5 | B4:2 D5:2 G5 F5 | E5:3 D5 C#5:2   | D5:4 r:2",
    chords: "D3m | D3m | C3 | C3 | D3m | G2 | A2 | D3m",
    drummed: true,
};

/// A slow march in A Aeolian, sparse enough to think over. It closes by turns on the fifth and on
/// the tonic, and ends with two bars of accompaniment, to rest the ear before it comes round.
pub(super) static BATTLE: SheetMusic = SheetMusic {
    quaver: 0.41,
    picking: &[Some(0), None, Some(1), None, Some(3), None, Some(2), None],
    beat: &[(0.0, 0.45), (4.0, 0.28), (7.0, 0.14), (7.5, 0.18)],
    strains: &[
        Phrase {
            lead: Lead::Cittern,
            melody: "A4:3 B4 C5:2 E5:2 | D5:3 C5 B4:4 | A4:2 C5:2 D5 C5 B4 A4 | B4:6 r:2",
            chords: "A2m | G2 | F2 | E2m",
            drummed: true,
        },
        Phrase {
            lead: Lead::Fife,
            melody: "C5:3 D5 E5:2 A5:2 | G5:3 E5 D5:4 | F5:2 E5 D5 B4:3 G4 | A4:6 r:2",
            chords: "A2m | G2 | D3m E3m | A2m",
            drummed: true,
        },
        Phrase {
            lead: Lead::Fife,
            melody: "E5:2 G5:2 G5:3 E5 | D5:2 G5:2 B4:3 r | A4:2 D5:2 F5:3 D5 | E5:2 D5 C5 B4:3 r",
            chords: "C3 | G2 | D3m | E3m",
            drummed: false,
        },
        Phrase {
            lead: Lead::Cittern,
            melody: "C5:3 B4 A4:2 C5:2 | E5:3 D5 C5:4 | F5:2 D5:2 B4:3 G4 | A4:6 r:2 | r:8 | r:8",
            chords: "F2 | C3 | D3m E3m | A2m | F2 | G2",
            drummed: true,
        },
    ],
};
