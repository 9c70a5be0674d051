use std::{f64::consts::TAU, sync::LazyLock};

use super::{
    Footing, Gun, Place, RATE, Sound, Sting, Tune,
    effects::arms::LOCK_TIME,
    instruments::{cittern, fife},
    pitch::Pitch,
    wave::count,
};

type Made = Vec<(Sound, Vec<i16>)>;

static EFFECTS: LazyLock<Made> = LazyLock::new(|| {
    use Footing::*;
    use Sound::*;
    let plain = [
        Click, Refused, Dice, Drum, Alert, Tick, Knell, Chime, Muster, Retreat, Finale, Stalemate,
        Ramrod, Cock, Steel, Parry, Clank, Ricochet, Clatter, Graze, Blow, Felled, Fall, Plunge,
        Scuffle, Rustle, Heartbeat, Splash, Blast, Grenade, Shatter, Fire, Smoke, Collapse,
        DoorOpened, DoorShut,
    ];
    let steps = [Grass, Gravel, Stone, Planks, Water, Brush].into_iter().flat_map(|footing| {
        (0..4).flat_map(move |tread| [Footstep(footing, tread), Hooves(footing, tread)])
    });
    make(plain.into_iter().chain(STINGS.map(Sting)).chain(GUNS.map(Shot)).chain(steps))
});

static LOOPS: LazyLock<Made> = LazyLock::new(|| {
    let places = [Place::Fields, Place::Shore, Place::Ship, Place::Fort].map(Sound::Ambience);
    make(places.into_iter().chain([Tune::Title, Tune::Battle].map(Sound::Music)))
});

const STINGS: [Sting; 3] = [Sting::Success, Sting::Partial, Sting::Failure];
const GUNS: [Gun; 3] = [Gun::Pistol, Gun::Long, Gun::Scatter];

fn make(sounds: impl Iterator<Item = Sound>) -> Made {
    sounds.map(|sound| (sound, sound.samples())).collect()
}

fn peak(samples: &[i16]) -> i32 {
    samples.iter().map(|&sample| i32::from(sample).abs()).max().unwrap()
}

/// In decibels from full scale.
fn loudness(samples: &[i16]) -> f64 {
    let energy: f64 = samples.iter().map(|&sample| (f64::from(sample) / 32768.0).powi(2)).sum();
    10.0 * (energy / samples.len() as f64).log10()
}

/// The loudness of its loudest twentieth of a second.
fn loudest(samples: &[i16]) -> f64 {
    samples.windows(count(0.05)).step_by(count(0.01)).map(loudness).fold(f64::MIN, f64::max)
}

fn between(samples: &[i16], from: f32, to: f32) -> &[i16] {
    &samples[count(from)..count(to)]
}

/// Of some pitches, in MIDI's semitones, the one that is strongest in the samples.
fn strongest(samples: &[i16], pitches: impl Iterator<Item = f64>) -> f64 {
    let strength = |pitch: f64| {
        let turn = TAU * 440.0 * ((pitch - 69.0) / 12.0).exp2() / f64::from(RATE);
        let (mut across, mut up) = (0.0, 0.0);
        for (index, &sample) in samples.iter().enumerate() {
            let window = 1.0 - (TAU * index as f64 / samples.len() as f64).cos();
            let (sine, cosine) = (turn * index as f64).sin_cos();
            across += window * f64::from(sample) * cosine;
            up += window * f64::from(sample) * sine;
        }
        across.hypot(up)
    };
    pitches.map(|pitch| (pitch, strength(pitch))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

#[test]
fn nothing_is_silent_or_off_centre() {
    for (sound, samples) in EFFECTS.iter().chain(&*LOOPS) {
        assert!(loudest(samples) > -40.0, "{sound:?}");
        let mean = samples.iter().copied().map(f64::from).sum::<f64>() / samples.len() as f64;
        assert!(mean.abs() < 0.002 * 32768.0, "{sound:?} is off centre by {mean}");
    }
}

#[test]
fn no_effect_clips_over_music_and_ambience() {
    let beneath = LOOPS.iter().map(|(_, samples)| peak(samples)).max().unwrap();
    for (sound, samples) in &*EFFECTS {
        assert!(peak(samples) + 2 * beneath < i16::MAX.into(), "{sound:?}");
    }
}

#[test]
fn effects_stand_above_music_and_ambience() {
    let beneath = LOOPS.iter().map(|(_, samples)| loudness(samples)).fold(f64::MIN, f64::max);
    for (sound, samples) in &*EFFECTS {
        let margin = match sound {
            Sound::Shot(_) | Sound::Blast => 20.0,
            Sound::Sting(_) | Sound::Drum | Sound::Blow => 15.0,
            _ => 6.0,
        };
        let above = loudest(samples) - beneath;
        assert!(above > margin, "{sound:?} is only {above} dB above");
    }
}

#[test]
fn effects_begin_at_once_and_end_in_silence() {
    for (sound, samples) in &*EFFECTS {
        assert_eq!((samples[0], samples[samples.len() - 1]), (0, 0), "{sound:?}");
        assert!(peak(between(samples, 0.0, 0.04)) > peak(samples) / 20, "{sound:?} is late");
        let tail = &samples[samples.len() - count(0.002)..];
        assert!(peak(tail) < peak(samples) / 50, "{sound:?} is cut off");
    }
}

#[test]
fn every_effect_is_its_own_and_the_same_each_time() {
    for (index, (sound, samples)) in EFFECTS.iter().enumerate() {
        assert!(sound.samples() == *samples, "{sound:?}");
        assert!(EFFECTS[..index].iter().all(|(_, other)| other != samples), "{sound:?}");
    }
}

#[test]
fn loops_have_no_seam() {
    for (sound, samples) in &*LOOPS {
        let (end, start) = (&samples[samples.len() - count(0.1)..], &samples[..count(0.1)]);
        // A click is a sharper bend than any near it.
        let joined = [end, start].concat();
        let bends: Vec<_> =
            joined.windows(3).map(|three| three[0] - 2 * three[1] + three[2]).collect();
        let (before, rest) = bends.split_at(end.len() - 2);
        let (seam, after) = rest.split_at(2);
        assert!(peak(seam) <= peak(before).max(peak(after)), "{sound:?} clicks");

        let seconds = samples.len() / RATE as usize;
        if let Sound::Ambience(_) = sound {
            assert!((loudness(end) - loudness(start)).abs() < 3.0, "{sound:?} jumps");
            assert!((12..=20).contains(&seconds));
        } else {
            assert!(loudness(end) > -65.0, "{sound:?} has a gap");
            assert!((40..=60).contains(&seconds));
        }
    }
}

#[test]
fn success_rises_partial_holds_and_failure_falls() {
    let [success, partial, failure] = STINGS.map(|sting| {
        let samples = Sound::Sting(sting).samples();
        [(0.0, 0.07), (0.35, 0.5)]
            .map(|(from, to)| strongest(between(&samples, from, to), (48..96).map(f64::from)))
    });
    assert!(success[1] > success[0], "{success:?}");
    assert_eq!(partial[1], partial[0]);
    assert!(failure[1] < failure[0], "{failure:?}");
    assert!(failure[0] < partial[0] && partial[0] < success[0]);
}

#[test]
fn instruments_are_within_five_cents_of_true() {
    assert_eq!(Pitch::named("A4").hertz(), 440.0);
    assert_eq!(Pitch::named("C#5"), Pitch::named("A4").up(4));
    for pitch in (Pitch::named("E2").0..=Pitch::named("C6").0).step_by(2) {
        for instrument in [cittern, fife] {
            let samples = instrument(Pitch(pitch), 0.5).samples(-6.0);
            let near = (-25..=25).map(|step| f64::from(pitch) + 0.02 * f64::from(step));
            let heard = strongest(&samples, near);
            assert!((heard - f64::from(pitch)).abs() < 0.05, "{pitch} sounds as {heard}");
        }
    }
}

#[test]
fn a_shot_is_a_click_and_then_a_boom() {
    for gun in GUNS {
        let samples = Sound::Shot(gun).samples();
        let [flint, pan, boom] = [(0.0, 0.01), (0.03, 0.04), (LOCK_TIME, LOCK_TIME + 0.05)]
            .map(|(from, to)| loudness(between(&samples, from, to)));
        assert!(flint > pan + 6.0 && boom > flint + 6.0, "{gun:?}: {flint}, {pan}, {boom}");
    }
}

#[test]
fn the_dice_roll_for_half_a_second() {
    let samples = Sound::Dice.samples();
    assert!((count(0.45)..count(0.55)).contains(&samples.len()), "{}", samples.len());
}
