//! The files of `ramrod test`.

use std::fs;

use super::{Coverage, fuzz, plain};
use crate::{
    cli::{
        pinned,
        test::{TestTotals, run_file},
    },
    random::Random,
};

const VOCABULARY: &str = "expect refuse dice undo redo legal stakes end ai random amy null [] {} \
    units.amy.weapons.0 units.amy.weapons.99999999999999999999 units..at . round [[[[ 1e999";

/// Two cases from some place in a real file.
fn some_cases(file: &str, random: &mut Random) -> String {
    const OPENING: &str = "\n    (";
    let cases: Vec<_> = file.trim_end().trim_end_matches(']').split(OPENING).skip(1).collect();
    let some = cases.iter().skip(random.below(cases.len())).take(2);
    format!("[{}]", some.flat_map(|case| [OPENING, case]).collect::<String>())
}

/// Rewords a line of the last script.
fn reword_a_line(text: &str, random: &mut Random) -> String {
    const BETWEEN: &str = "\", \"";
    let (head, script) = text.split_at(text.rfind("script:").unwrap());
    let mut lines: Vec<_> = script.split(BETWEEN).map(str::to_owned).collect();
    let at = random.below(lines.len());
    lines[at] = random.reword(&lines[at], VOCABULARY);
    head.to_owned() + &lines.join(BETWEEN)
}

#[test]
fn a_damaged_file_of_cases_is_refused_plainly_or_else_each_case_gets_a_verdict() {
    let files: Vec<_> = pinned::files().iter().map(|it| fs::read_to_string(it).unwrap()).collect();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cases.ron");
    let attempt = |random: &mut Random, reach: &mut Coverage| {
        let text = some_cases(random.pick(&files).as_str(), random);
        let text =
            if random.one_in(3) { random.retoken(&text) } else { reword_a_line(&text, random) };
        let mut bytes = text.into_bytes();
        if random.one_in(6) {
            random.corrupt(&mut bytes);
        }
        fs::write(&path, bytes).unwrap();
        let (mut tally, mut out) = (TestTotals::default(), Vec::new());
        if let Err(problems) = run_file(&path, &mut tally, &mut out) {
            assert!(out.is_empty() && problems.to_string().contains("cases.ron:"), "{problems}");
            return reach.count("refused");
        }
        let count =
            |verdict: &str| plain(&out).lines().filter(|it| it.starts_with(verdict)).count();
        assert_eq!([count("ok  "), count("FAILED  ")], [tally.passed, tally.failed]);
        assert!(tally.passed + tally.failed > 0);
        reach.count(if tally.failed == 0 { "passed" } else { "failed" });
    };
    fuzz(500, &["refused", "passed", "failed"], attempt);
}
