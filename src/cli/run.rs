//! `ramrod run`

use std::{
    io::{self, BufRead, Read, Write},
    path::PathBuf,
};

use serde_json::{Value, json};

use super::{
    Failure, complain, console,
    table::{Answer, Reply, Table},
};
use crate::{
    level,
    notation::{self, uncommented, write_order},
    rules::{Battle, Chronicle, Die, Preview},
    text::{self, say},
};

const LONGEST_LINE: usize = 1 << 20;

#[derive(clap::Args)]
pub(super) struct Run {
    /// A path, or the name of a built-in level
    level: PathBuf,
    /// The seed for the dice [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Answer each line with one line of JSON
    #[arg(long)]
    json: bool,
}

impl Run {
    pub fn run(self) -> Result<(), Failure> {
        let level = level::load(&self.level)?;
        let seed = self.seed.unwrap_or_else(|| {
            let seed = crate::seed::fresh();
            complain(say!("console-seed", seed = seed));
            seed
        });
        let mut table = Table::new(level.into(), seed);
        let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
        if !self.json {
            console::opening(&mut out, &table.battle)?;
        }
        while let Some(line) = read_line(&mut input)? {
            let answer = match line {
                Ok(line) if uncommented(&line).is_empty() => continue,
                Ok(line) => table.answer(&line),
                Err(why) => Answer { events: Chronicle::default(), reply: Err(why) },
            };
            if self.json {
                writeln!(out, "{}", as_json(&table.battle, &answer))?;
            } else {
                console::answer(&mut out, &table.battle, &answer)?;
            }
            out.flush()?;
        }
        Ok(())
    }
}

/// The next line, or why it will not do; `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(say!("notation-line-too-long", most = LONGEST_LINE))));
    }
    Ok(Some(Ok(encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0.into_owned())))
}

fn as_json(battle: &Battle, answer: &Answer) -> Value {
    let level = battle.level();
    let mut object = json!({"ok": answer.reply.is_ok()});
    match &answer.reply {
        Err(why) => object["error"] = why.as_str().into(),
        Ok(Reply::Decided(order)) => object["order"] = write_order(level, order).into(),
        Ok(Reply::Legal(orders)) => {
            object["legal"] = orders.iter().map(|order| write_order(level, order)).collect()
        }
        Ok(Reply::Stakes(preview)) => {
            object["stakes"] = preview
                .forecast
                .as_ref()
                .map(|forecast| notation::forecast(level, forecast))
                .into();
            object["perils"] = perils(battle, preview);
        }
        Ok(Reply::Noted | Reply::State) => {}
    }
    object["dice"] = answer.dice().map(Die::pips).collect();
    object["events"] =
        answer.events.iter().map(|(event, then)| notation::event(then, event)).collect();
    object["state"] = notation::state(battle);
    object
}

fn perils(battle: &Battle, preview: &Preview) -> Value {
    let level = battle.level();
    let perils = preview.perils.iter().map(|peril| {
        json!({
            "text": text::peril(level, peril).0,
            "at": peril.at.to_string(),
            "by": peril.reaction.map(|(unit, _)| level.unit_id(unit)),
            "stakes": peril.forecast.as_ref().map(|forecast| notation::forecast(level, forecast)),
        })
    });
    perils.collect()
}
