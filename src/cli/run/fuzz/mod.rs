//! Seeded fuzzing of what `run` and `test` read: lines, saves, the folder of saves, and cases.
//!
//! `RAMROD_FUZZ=50000` tries so many seeds in place of the usual few, and `RAMROD_FUZZ=17..18` just
//! those. With `--nocapture`, each fuzzer counts how far its inputs got.

mod cases;
mod corpus;
mod forgery;
mod lines;
mod mutations;
mod saves;

use std::{
    collections::BTreeMap,
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind},
};

use crate::random::Random;

/// More failures than this are the same fault over again.
const MOST_FAILURES: usize = 10;

/// How many inputs came to each end.
#[derive(Debug, Default)]
struct Coverage(BTreeMap<&'static str, u64>);

impl Coverage {
    fn count(&mut self, end: &'static str) {
        *self.0.entry(end).or_default() += 1;
    }
}

fn seeds(usual: u64) -> Range<u64> {
    let Ok(wanted) = std::env::var("RAMROD_FUZZ") else { return 0..usual };
    let (from, to) = wanted.split_once("..").unwrap_or(("0", &wanted));
    let [from, to] = [from, to].map(|seed| seed.parse().expect("RAMROD_FUZZ is N or FROM..TO"));
    from..to
}

/// Makes an `attempt` for each seed. Each of `ends` must be reached, or the fuzzer has gone blunt.
fn fuzz(usual: u64, ends: &[&str], attempt: impl Fn(&mut Random, &mut Coverage)) {
    let (seeds, mut reach) = (seeds(usual), Coverage::default());
    let fails = |&seed: &u64| {
        catch_unwind(AssertUnwindSafe(|| attempt(&mut Random::seeded(seed), &mut reach)))
            .inspect_err(|_| println!("That was seed {seed}."))
            .is_err()
    };
    let failures: Vec<_> = seeds.clone().filter(fails).take(MOST_FAILURES).collect();
    println!("seeds {seeds:?}: {:?}", reach.0);
    assert!(failures.is_empty(), "these seeds failed: {failures:?}");
    if seeds.end - seeds.start >= usual {
        ends.iter().for_each(|end| assert!(reach.0.contains_key(end), "nothing reached `{end}`"));
    }
}

/// What was written, which must be text that can do nothing to a terminal.
fn plain(written: &[u8]) -> &str {
    let text = str::from_utf8(written).expect("it is UTF-8");
    let acts = |letter: char| {
        letter.is_control() || matches!(u32::from(letter), 0x2028..=0x202E | 0x2066..=0x2069)
    };
    let line = text.split('\n').find(|line| line.contains(acts));
    assert_eq!(line, None, "a control character was written");
    text
}
