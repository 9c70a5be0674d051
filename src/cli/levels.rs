//! `ramrod levels`

use std::io::{self, IsTerminal, Write};

use super::{Failure, complain};
use crate::{level, rules::Side};

pub(super) fn run() -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    for (name, level) in level::every_built_in()? {
        let [first, second] = Side::BOTH.map(|side| level.units_of(side).count());
        let size = format!("{}×{}", level.board().columns(), level.board().rows());
        writeln!(out, "{name:<18} {:<24} {size:>6}  {first} against {second}", level.name)?;
    }
    // Standard output is only the list, for scripts to read.
    if let Some(folder) = level::usual_folder().filter(|_| io::stderr().is_terminal()) {
        complain(format_args!("\nYour own levels go in {}", folder.display()));
    }
    Ok(())
}
