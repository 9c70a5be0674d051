//! The tutorial, followed step by step: each `diff` block is applied, and each `console` block run.

use std::{fs, path::Path};

use super::{blocks, page, ramrod_in};

/// Hunks are parted by `@@`, and each must match the file in just one place.
fn apply(diff: &str, file: &Path) {
    let mut text = fs::read_to_string(file).unwrap();
    for hunk in diff.split("@@\n") {
        let [old, new] = ['-', '+'].map(|sign| {
            hunk.lines()
                .filter_map(|line| line.strip_prefix([' ', sign]))
                .collect::<Vec<_>>()
                .join("\n")
        });
        assert_eq!(text.matches(&old).count(), 1, "{hunk}");
        text = text.replace(&old, &new);
    }
    fs::write(file, text).unwrap();
}

/// A line of `…` stands for lines that are left out.
fn follow(transcript: &str, folder: &Path) {
    for step in transcript.split("$ ramrod ").skip(1) {
        let (call, quote) = step.split_once('\n').unwrap();
        let ran = ramrod_in(folder, &call.split(' ').collect::<Vec<_>>());
        let said = ran.err + &ran.out;
        let is_true = match quote.contains("…\n") {
            true => quote.split("…\n").all(|part| said.contains(part)),
            false => said == quote,
        };
        assert!(is_true, "`ramrod {call}` now says:\n{said}");
    }
}

fn follow_the_tutorial(with_matches: bool) {
    let (tutorial, folder) = (page("docs/tutorial.md"), tempfile::tempdir().unwrap());
    for (language, text) in blocks(&tutorial) {
        match language {
            "diff" => apply(text, &folder.path().join("powder-bridge.ron")),
            "console" if with_matches || !text.contains("$ ramrod sim") => {
                follow(text, folder.path())
            }
            _ => {}
        }
    }
    assert!(folder.path().join("powder-bridge.png").exists());
}

#[test]
fn the_tutorial_can_be_followed_and_says_what_it_quotes() {
    follow_the_tutorial(false);
}

#[test]
#[ignore = "it plays 1,200 games; run it when the bench's signature changes"]
fn the_tutorials_matches_end_as_it_says() {
    follow_the_tutorial(true);
}
