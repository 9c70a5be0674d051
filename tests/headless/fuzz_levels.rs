//! Seeded damage to every built-in level and manual example. `RAMROD_FUZZ` sets how many are tried.

use std::{fs, path::Path};

use ramrod::{
    ai::{Bot, Grade},
    level::parse,
    rules::{Battle, Dice},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::ramrod;

const ODD: [&str; 20] = [
    "0", "1", "-1", "16", "255", "256", "999", "65536", "None", "[]", "()", "{}", "\"\"", "A1",
    "IV256", "'k'", "é", "\u{1b}", "\u{202e}", "\r",
];

fn samples() -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["levels", "levels/lessons", "docs"].map(|name| fs::read_dir(root.join(name)));
    let mut paths: Vec<_> =
        folders.into_iter().flatten().flatten().flatten().map(|file| file.path()).collect();
    paths.sort();
    let texts: Vec<_> = paths.iter().filter_map(|path| fs::read_to_string(path).ok()).collect();
    let parts =
        texts.iter().flat_map(|text| text.split("```")).map(|part| part.trim_start_matches("ron"));
    parts.filter(|part| parse("sample", part).is_ok()).map(str::to_owned).collect()
}

/// Changes a byte, or a word or a line for another.
fn damaged(text: &str, random: &mut Xoshiro256PlusPlus) -> String {
    let mut below = |count: usize| random.random_range(0..count.max(1));
    let pieces: Vec<_> = match below(4) {
        0 => {
            let mut bytes = text.as_bytes().to_vec();
            bytes[below(text.len())] = below(160) as u8;
            return String::from_utf8_lossy(&bytes).into_owned();
        }
        1 => text.lines().collect(),
        _ => text
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|word| !word.is_empty())
            .collect(),
    };
    let old = pieces[below(pieces.len())];
    let new = [ODD[below(ODD.len())], "", pieces[below(pieces.len())], pieces[below(pieces.len())]];
    let at = old.as_ptr().addr() - text.as_ptr().addr();
    [&text[..at], new[below(4)], &text[at + old.len()..]].concat()
}

#[test]
fn a_damaged_level_is_refused_with_a_place_or_is_played_and_proofread() {
    let count = std::env::var("RAMROD_FUZZ").map_or(1500, |count| count.parse().unwrap());
    let (samples, folder, mut sound) = (samples(), tempfile::tempdir().unwrap(), Vec::new());
    for seed in 0..count {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let sample = samples[seed as usize % samples.len()].clone();
        let text = (0..random.random_range(1..4)).fold(sample, |text, _| damaged(&text, random));
        let level = match parse("f.ron", &text) {
            Ok(level) => level,
            Err(problems) => {
                let said = problems.to_string().replace('\n', "");
                assert!(
                    said.contains("--> f.ron:") && !said.contains(char::is_control),
                    "{seed}: {said}"
                );
                continue;
            }
        };
        let (mut battle, mut dice) = (Battle::new(level.into()), Dice::seeded(seed));
        let mut bot = Bot::new(Grade::Random, seed);
        battle.roll_initiative(&mut dice, &mut Vec::new());
        for _ in 0..36 {
            let Some(order) = bot.decide(&battle) else { break };
            battle.step(&order, &mut dice, &mut Vec::new()).unwrap();
        }
        sound.push(folder.path().join(seed.to_string()).to_str().unwrap().to_owned());
        fs::write(&sound[sound.len() - 1], text).unwrap();
    }
    assert!(samples.len() > 15 && sound.len() as u64 > count / 20);
    for batch in sound.chunks(100) {
        let call: Vec<_> = ["check"].into_iter().chain(batch.iter().map(String::as_str)).collect();
        let ran = ramrod(&call, "");
        assert_eq!(ran.status, 0, "{}", ran.err);
    }
}
