//! What each Technique is worth, and which kind of unit beats which, by `ramrod sim`.
//!
//! Run it with `cargo bench --no-default-features --bench balance -- techniques` or `-- matchups`.
//! Any ids that follow limit it to those Techniques, or to the matchups of those profiles.

mod fields;
mod matchups;
mod techniques;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    let only = arguments.get(1..).unwrap_or_default();
    if let Some(unknown) = only.iter().find(|id| !techniques::knows(id) && !matchups::knows(id)) {
        eprintln!("`{unknown}` is neither a Technique that is measured nor a profile with a price");
        return ExitCode::FAILURE;
    }
    let is_wanted = |id: &str| only.is_empty() || only.iter().any(|it| it == id);
    match arguments.first().map(String::as_str) {
        Some("techniques") => techniques::measure(is_wanted),
        Some("matchups") => matchups::measure(is_wanted),
        None => {
            techniques::measure(is_wanted);
            matchups::measure(is_wanted);
        }
        Some(other) => {
            eprintln!("`{other}` is neither `techniques` nor `matchups`");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
