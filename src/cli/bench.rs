//! `ramrod bench`

use std::{
    io::{self, Write},
    time::Duration,
};

use serde_json::{Map, json};

use super::{Failure, complain, progress};
use crate::{
    ai::Grade,
    sim::{BenchLevel, ThinkingTime, peak_memory, signature},
};

const GRADES: [Grade; 3] = [Grade::Veteran, Grade::Captain, Grade::Marshal];

#[derive(clap::Args)]
pub(super) struct BenchArgs {
    /// How many Activations of each grade to time, on each field
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    activations: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl BenchArgs {
    pub fn run(self) -> Result<(), Failure> {
        if cfg!(debug_assertions) {
            complain("warning: this is not a release build, so the figures are too slow");
        }
        let (usual, large) = (BenchLevel::usual()?, BenchLevel::large()?);
        let time = Duration::from_millis(10) * self.activations.min(200);
        let (applied, random) = (usual.applying(time), usual.random_play(time));
        let bar = progress(2 * GRADES.len() as u64);
        let one_core =
            rayon::ThreadPoolBuilder::new().num_threads(1).build().map_err(io::Error::other)?;
        let thinking = [&usual, &large].map(|field| {
            GRADES.map(|grade| {
                let thinking =
                    one_core.install(|| field.thinking(grade, self.activations as usize));
                bar.inc(1);
                thinking
            })
        });
        let (signature, memory) = (signature(&usual), peak_memory());
        bar.finish_and_clear();

        let mut out = io::stdout().lock();
        if self.json {
            let [usual, large] = thinking.map(|times| {
                GRADES
                    .iter()
                    .zip(times)
                    .map(|(grade, time)| (grade.name().to_owned(), json!(time)))
                    .collect::<Map<_, _>>()
            });
            let figures = json!({
                "signature": signature,
                "orders_per_second": applied.round(),
                "random_orders_per_second": random.round(),
                "thinking": usual,
                "thinking_large": large,
                "peak_memory_mb": memory.map(f64::ceil),
            });
            return Ok(writeln!(out, "{figures}")?);
        }
        writeln!(out, "orders applied, with a copy {applied:>10.0} a second")?;
        writeln!(out, "orders in random play       {random:>10.0} a second\n")?;
        writeln!(out, "ms an Activation   20×14, 6 a side   64×48, 60 a side")?;
        writeln!(out, "{:<16}{:>9}{:>9}{:>10}{:>9}", "", "mean", "p99", "mean", "p99")?;
        let shown = |time: &ThinkingTime| format!("{:>9.1}{:>9.1}", time.mean_ms, time.p99_ms);
        for (grade, (usual, large)) in GRADES.iter().zip(thinking[0].iter().zip(&thinking[1])) {
            writeln!(out, "{:<16}{} {}", grade.name(), shown(usual), shown(large))?;
        }
        let memory =
            memory.map_or_else(|| "unknown".to_owned(), |memory| format!("{memory:.0} MB"));
        Ok(writeln!(out, "\npeak memory {memory}\nsignature   {signature}")?)
    }
}
