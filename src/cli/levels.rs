//! `ramrod levels`

use std::io::{self, Write};

use super::Failure;
use crate::{level, rules::Side};

pub(super) fn run() -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    for (name, level) in level::built_in()?.into_iter().chain(level::lessons()?) {
        let [first, second] = Side::BOTH.map(|side| level.units_of(side).count());
        let size = format!("{}×{}", level.board().columns(), level.board().rows());
        writeln!(out, "{name:<18} {:<24} {size:>6}  {first} against {second}", level.name)?;
    }
    Ok(())
}
