//! `ramrod run`

use std::{
    io::{self, BufRead, Read, Write},
    path::PathBuf,
};

use serde_json::{Value, json};

use super::{
    Failure, complain, console, open_save,
    table::{Answer, Reply, Table},
};
use crate::{
    level,
    notation::{self, uncommented, write_order},
    record::{self, Kept, Players, Record, SaveError, Series, Shelf},
    rules::{Battle, Chronicle, Dice, Die, Order, Preview},
    text::{self, say},
};

const LONGEST_LINE: usize = 1 << 20;

#[derive(clap::Args)]
pub(super) struct Run {
    /// A path, or the name of a built-in level
    #[arg(required_unless_present = "resume")]
    level: Option<PathBuf>,
    /// Go on with a saved battle, in place of LEVEL
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "seed"])]
    resume: Option<PathBuf>,
    /// The seed for the dice [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the battle in this file, after every decision [default: a new one in the saves folder]
    #[arg(long, value_name = "FILE")]
    save: Option<Option<PathBuf>>,
    /// Answer each line with one line of JSON
    #[arg(long)]
    json: bool,
}

/// Keeps the file of `--save` up to date.
struct Keeper {
    path: PathBuf,
    players: Players,
    /// Why the file is behind the battle, if it is.
    behind: Option<SaveError>,
}

impl Keeper {
    /// A failure is told once, and play goes on: a later write may succeed.
    fn keep(&mut self, record: &Record) {
        let failure = record.save(&self.path, self.players).err();
        if let Some(error) = failure.as_ref().filter(|_| failure != self.behind) {
            complain(format_args!("error: {error}"));
        }
        self.behind = failure;
    }
}

impl Run {
    pub fn run(self) -> Result<(), Failure> {
        let (record, players) = self.begin()?;
        let file = self.first_save(&record, players)?;
        let mut keeper = file.map(|path| Keeper { path, players, behind: None });
        let (mut table, mut vigil) = (Table::new(record), crate::text::Vigil::default());
        let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
        if !self.json {
            console::briefing(&mut out, &table)?;
        }
        while let Some(line) = read_line(&mut input)? {
            let answer = match line {
                Ok(line) if uncommented(&line).is_empty() => continue,
                Ok(line) => table.answer(&line),
                Err(why) => Answer { events: Chronicle::default(), reply: Err(why) },
            };
            // Before the answer, so that whatever has been answered has been saved.
            if let Some(keeper) = keeper.as_mut().filter(|_| answer.is_a_change()) {
                keeper.keep(&table.record);
            }
            if self.json {
                writeln!(out, "{}", as_json(&table.battle, &answer))?;
            } else {
                console::answer(&mut out, &table, &answer, &mut vigil)?;
            }
            out.flush()?;
        }
        match keeper.filter(|keeper| keeper.behind.is_some()) {
            Some(Keeper { path, .. }) => {
                Err(Failure::Other(say!("console-save-behind", file = path.display())))
            }
            None => Ok(()),
        }
    }

    /// Writes the file of `--save`, if there is to be one, and gives its path.
    fn first_save(&self, record: &Record, players: Players) -> Result<Option<PathBuf>, Failure> {
        let Some(named) = &self.save else { return Ok(None) };
        let Some(named) = named else {
            let shelf = Shelf::usual().ok_or_else(|| Failure::Other(say!("saves-nowhere")))?;
            let series = Series::new(record.level().name());
            let path = shelf.keep(&series, Kept::Saved, record, players)?;
            complain(say!("console-saving", file = path.display()));
            return Ok(Some(path));
        };
        let is_resumed = |resumed: &PathBuf| {
            resumed == named
                || named.canonicalize().is_ok_and(|named| {
                    Shelf::find(resumed).canonicalize().is_ok_and(|resumed| resumed == named)
                })
        };
        let path = if self.resume.as_ref().is_some_and(is_resumed) {
            let path = Shelf::find(named);
            record::check_replaceable(&path)?;
            path
        } else {
            if let Some(copy) = record::set_aside(named)? {
                complain(say!("console-set-aside", file = named.display(), copy = copy.display()));
            }
            named.clone()
        };
        record.save(&path, players)?;
        Ok(Some(path))
    }

    fn begin(&self) -> Result<(Record, Players), Failure> {
        if let Some(file) = &self.resume {
            let save = open_save(file)?;
            save.notice.into_iter().for_each(complain);
            return Ok((save.record, save.players));
        }
        let level = level::load(self.level.clone().unwrap_or_default())?;
        let seed = self.seed.unwrap_or_else(|| {
            let seed = crate::seed::fresh();
            complain(say!("console-seed", seed = seed));
            seed
        });
        Ok((Record::new(level.into(), Dice::seeded(seed)), [None; 2]))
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
    let written =
        |orders: &[Order]| orders.iter().map(|order| write_order(level, order)).collect::<Value>();
    let mut object = json!({"ok": answer.reply.is_ok()});
    match &answer.reply {
        Err(why) => object["error"] = why.as_str().into(),
        Ok(Reply::Decided(order)) => object["order"] = write_order(level, order).into(),
        Ok(Reply::Legal(orders)) => object["legal"] = written(orders),
        Ok(Reply::Stakes(preview)) => {
            object["stakes"] = preview
                .forecast
                .as_ref()
                .map(|forecast| notation::forecast(level, forecast))
                .into();
            object["perils"] = perils(battle, preview);
        }
        Ok(Reply::Hint(advice)) => {
            object["hint"] =
                json!({"orders": written(&advice.orders), "text": text::hint(battle, advice)})
        }
        Ok(Reply::Review(mistakes)) => {
            let mistakes = mistakes.iter().map(|mistake| {
                json!({
                    "place": mistake.place,
                    "round": mistake.battle.round().0,
                    "side": mistake.battle.deciding_side().map(|side| level.side_id(side)),
                    "played": written(&mistake.played),
                    "better": written(&mistake.better.orders),
                    "chances": mistake.chances.map(|chance| (f64::from(chance) * 1000.0).round() / 1000.0),
                    "text": text::mistake(mistake).join(" "),
                })
            });
            object["review"] = mistakes.collect();
        }
        Ok(Reply::Noted | Reply::State | Reply::Undone | Reply::Redone) => {}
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
