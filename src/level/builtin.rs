//! The levels in `levels/`, which are built into the binary.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::{Problems, Source, check};
use crate::{notation, rules::Level};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Each file's name and bytes. `01-toll-gate.ron` is `toll-gate`: the number only sets the order.
fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let mut files: Vec<_> = LEVELS.files().collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().filter_map(|file| {
        let stem = file.path().to_str()?.strip_suffix(".ron")?;
        Some((stem.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-'), file.contents()))
    })
}

/// Every built-in level with its name, in the order that they are best played.
pub(crate) fn built_in() -> Result<Vec<(&'static str, Level)>, Problems> {
    files().map(|(name, bytes)| Ok((name, check(&Source::from_bytes(name, bytes)?)?.0))).collect()
}

/// The file at `level`, or else the built-in level of that name.
pub(super) fn find(level: &Path) -> Result<Source, Problems> {
    let name = level.to_string_lossy();
    match notation::find(&name, files()) {
        Some(bytes) if !level.is_file() => Source::from_bytes(&name, bytes),
        None if matches!(level.try_exists(), Ok(false)) => {
            let hint = match notation::nearest(&name, files().map(|(name, _)| name)) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => "`ramrod levels` lists the built-in levels".to_owned(),
            };
            Err(Problems::of_file(
                &name,
                "there is no such file, and no built-in level of that name",
                &hint,
            ))
        }
        _ => Source::open(level),
    }
}
