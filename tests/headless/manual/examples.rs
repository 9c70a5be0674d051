//! Every `ron` block of the README and the manual. It is one of these:
//!
//! - a level or a campaign, which loads with no warning;
//! - a list of scenario tests, which pass;
//! - some fields of a level, which are added to the starting level;
//! - any of those with a fault, if the next block quotes the errors or warnings that `check` gives.

use std::{fs, path::Path};

use super::{blocks, page, run_on, starter_with};

/// What is wrong with an example, given the block that follows it.
fn fault(example: &str, next: &str) -> Option<String> {
    let code = example.lines().map(str::trim).find(|line| !line.starts_with("//"));
    let (command, text) = match code.and_then(|line| line.chars().next()) {
        Some('[') => ("test", example.to_owned()),
        Some('(' | '#') => ("check", example.to_owned()),
        _ => ("check", starter_with(example)),
    };
    let quote: String = next.split_inclusive('\n').filter(|line| !line.starts_with("$ ")).collect();
    let is_faulty = quote.starts_with("error") || quote.starts_with("warning");
    let place = quote.split_once("--> ").and_then(|(_, rest)| rest.split(':').next());
    let ran = run_on(command, place.filter(|_| is_faulty).unwrap_or("example.ron"), &text);
    let said = ran.err.clone() + &ran.out;
    let is_right = match is_faulty {
        true => said.starts_with(quote.trim_end()),
        false => ran.status == 0 && ran.err.is_empty(),
    };
    (!is_right).then(|| format!("{example}\n{said}"))
}

#[test]
fn every_example_does_what_the_manual_says() {
    let docs = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs")).unwrap();
    let paths = docs.map(|entry| entry.unwrap().path()).chain(["README.md".into()]);
    let (mut count, mut faults) = (0, Vec::new());
    for path in paths.filter(|path| path.extension().is_some_and(|ending| ending == "md")) {
        let page = page(&path);
        let blocks = blocks(&page);
        for (index, (_, example)) in blocks.iter().enumerate().filter(|(_, it)| it.0 == "ron") {
            let next = blocks.get(index + 1).map_or("", |(_, text)| text);
            faults.extend(fault(example, next).map(|it| format!("{}:\n{it}", path.display())));
            count += 1;
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(count >= 9, "only {count} examples were found");
}

#[test]
fn a_faulty_example_passes_only_with_its_own_error() {
    let (sound, faulty) = ("rounds: 9,", "rounds: 0,");
    let quote = "error: `rounds` must be from 1 to 999\n";
    assert_eq!((fault(sound, ""), fault(faulty, quote)), (None, None));
    assert!(fault(faulty, "").is_some());
    assert!(fault(sound, quote).is_some());
    assert!(fault(faulty, "error: something else\n").is_some());
}
