//! `ramrod soak`, for trying a release. It is left out of the help.

use std::{
    fs,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{Failure, players::modules_flag, progress, report};
use crate::{ai::Grade, platform::folders, sim};

#[derive(clap::Args)]
pub(super) struct SoakArgs {
    /// How many battles `random` fights against itself
    #[arg(long, value_name = "N", default_value_t = 90_000)]
    random: u32,
    /// How many `veteran` does
    #[arg(long, value_name = "N", default_value_t = 9_900)]
    veteran: u32,
    /// How many `captain` does
    #[arg(long, value_name = "N", default_value_t = 100)]
    captain: u32,
    /// The first seed. Each battle of a grade takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl SoakArgs {
    pub fn run(self) -> Result<(), Failure> {
        // The longest go first, so that no core is left with one at the end.
        let quotas = [
            (Grade::Captain, self.captain.into()),
            (Grade::Veteran, self.veteran.into()),
            (Grade::Random, self.random.into()),
        ];
        let (soak, scratch) = (sim::Soak::new()?, folders::scratch("soak")?);
        let bar = progress(quotas.iter().map(|(_, count)| count).sum());
        let totals = [0; 4].map(AtomicU64::new);
        let [battles, decisions, saved, failed] = &totals;
        soak.run(&quotas, self.seed, &scratch, |trial, result| {
            battles.fetch_add(1, Relaxed);
            saved.fetch_add(trial.is_saved.into(), Relaxed);
            bar.inc(1);
            match result {
                Ok(taken) => _ = decisions.fetch_add(taken as u64, Relaxed),
                Err(flaw) => {
                    failed.fetch_add(1, Relaxed);
                    let (name, grade, seed) = (trial.name, trial.grade.name(), trial.seed);
                    let modules = modules_flag(trial.level.modules());
                    let line = format!("{name}, modules {modules}, {grade}, seed {seed}: {flaw}");
                    // A failure to write is met again by the summary.
                    let _ = bar.suspend(|| report(line));
                }
            }
        });
        bar.finish_and_clear();
        let _ = fs::remove_dir_all(scratch);

        let [battles, decisions, saved, failed] = totals.map(AtomicU64::into_inner);
        report(format_args!(
            "{battles} battles, {decisions} decisions, {saved} through a save, {failed} failed"
        ))?;
        (failed == 0).then_some(()).ok_or_else(|| Failure::Other("the soak failed".to_owned()))
    }
}
