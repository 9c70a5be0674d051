//! Lines in and answers out, for a person or as JSON.

use std::io::{self, BufRead, Read, Write};

use serde_json::{Value, json};

use crate::{
    cli::{
        console,
        table::{Answer, Reply, Table},
    },
    notation::{self, uncommented, write_order},
    record::Moment,
    rules::{Battle, Chronicle, Die, Order, Preview},
    text::{self, Plain, Vigil, say},
};

const LONGEST_LINE: usize = 1 << 20;

/// How the answers are given.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::cli) enum Manner {
    Words,
    Json,
}

pub(in crate::cli) struct Dialogue<Out, Complaints> {
    pub table: Table,
    /// The line that is being answered, and where the record stood before it.
    pub underway: Option<(String, Moment)>,
    manner: Manner,
    vigil: Vigil,
    out: Plain<Out>,
    complaints: Plain<Complaints>,
}

impl<Out: Write, Complaints: Write> Dialogue<Out, Complaints> {
    /// A person is shown the briefing and the board.
    pub fn begin(
        table: Table,
        manner: Manner,
        out: Out,
        complaints: Complaints,
    ) -> io::Result<Self> {
        let (mut out, complaints) = (Plain(out), Plain(complaints));
        if manner == Manner::Words {
            console::briefing(&mut out, &table)?;
        }
        Ok(Self { table, underway: None, manner, vigil: Vigil::default(), out, complaints })
    }

    /// Answers each line of `input`. `heed` is shown each answer before it is given.
    pub fn hear(
        &mut self,
        mut input: impl BufRead,
        mut heed: impl FnMut(&Table, &Answer),
    ) -> io::Result<()> {
        while let Some(line) = read_line(&mut input)? {
            self.hear_one(line, &mut heed)?;
        }
        Ok(())
    }

    /// The same, for one line as [`read_line`] gives it.
    pub fn hear_one(
        &mut self,
        line: Result<String, String>,
        mut heed: impl FnMut(&Table, &Answer),
    ) -> io::Result<()> {
        let answer = match line {
            Ok(line) if uncommented(&line).is_empty() => return Ok(()),
            Ok(line) => {
                let before = self.table.record.moment();
                self.underway = Some((uncommented(&line).to_owned(), before));
                self.table.answer(&line)
            }
            Err(why) => Answer { events: Chronicle::default(), reply: Err(why) },
        };
        heed(&self.table, &answer);
        self.tell(&answer)?;
        self.underway = None;
        Ok(())
    }

    fn tell(&mut self, answer: &Answer) -> io::Result<()> {
        if self.manner == Manner::Json {
            writeln!(self.out, "{}", as_json(&self.table.battle, answer))?;
        } else {
            console::answer(&mut self.out, &self.table, answer, &mut self.vigil)?;
            if let Err(why) = &answer.reply {
                // Play goes on, even if no one is listening for complaints.
                let _ = writeln!(self.complaints, "{why}");
            }
        }
        self.out.flush()
    }
}

/// The next line, or why it will not do; `None` at the end of the input.
pub(in crate::cli) fn read_line(
    input: &mut impl BufRead,
) -> io::Result<Option<Result<String, String>>> {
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
