use super::{Tune, notes, strings};

const TUNES: [Tune; 2] = [Tune::Title, Tune::Battle];

#[test]
fn every_bar_is_full_and_has_its_chords() {
    for score in TUNES.map(Tune::score) {
        for strain in score.strains {
            assert_eq!(strain.melody.matches('|').count(), strain.chords.matches('|').count());
            for (melody, chords) in strain.bars() {
                let quavers: u8 = notes(melody).map(|(_, quavers)| quavers).sum();
                assert_eq!(usize::from(quavers), score.picking.len(), "{melody}");
                assert_eq!(score.picking.len() % chords.split_whitespace().count(), 0, "{chords}");
            }
        }
    }
}

#[test]
fn every_bar_opens_on_a_note_of_its_chord() {
    let strains = TUNES.into_iter().flat_map(|tune| tune.score().strains);
    for (melody, chords) in strains.flat_map(|strain| strain.bars()) {
        let Some((Some(first), _)) = notes(melody).next() else { continue };
        let chord = strings(chords.split_whitespace().next().unwrap());
        assert!(chord.iter().any(|string| string.0 % 12 == first.0 % 12), "{melody} on {chords}");
    }
}
