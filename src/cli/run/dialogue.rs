//! Lines in and answers out, for a person or as JSON.

use std::io::{self, BufRead, Write};

use serde_json::{Value, json};

use crate::{
    cli::{
        console,
        lines::{InputLine, LineReader, Request},
        saver::Saver,
        text_battle::{Answer, Rejection, Reply, TextBattle},
    },
    notation::{self, uncommented, write_order},
    record::{Moment, Players},
    rules::{Battle, Die, EventLog, Order},
    text::{Plain, ReadyLog, say},
};

/// How the answers are given.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::cli) enum OutputStyle {
    Words,
    Json,
}

pub(in crate::cli) struct Dialogue<Out, Complaints> {
    pub text_battle: TextBattle,
    /// The line that is being answered, and where the record stood before it.
    pub crash_context: Option<(String, Moment)>,
    manner: OutputStyle,
    ready_log: ReadyLog,
    out: Plain<Out>,
    complaints: Plain<Complaints>,
}

impl<Out: Write, Complaints: Write> Dialogue<Out, Complaints> {
    /// A person is shown the briefing and the board.
    pub fn begin(
        text_battle: TextBattle,
        manner: OutputStyle,
        out: Out,
        complaints: Complaints,
    ) -> io::Result<Self> {
        let (mut out, complaints) = (Plain(out), Plain(complaints));
        if manner == OutputStyle::Words {
            console::briefing(&mut out, &text_battle)?;
        }
        Ok(Self {
            text_battle,
            crash_context: None,
            manner,
            ready_log: ReadyLog::default(),
            out,
            complaints,
        })
    }

    /// Answers each line of `input`, until it ends or says `quit`.
    pub fn hear(
        &mut self,
        input: impl BufRead,
        saver: &mut Saver,
        players: Players,
    ) -> io::Result<()> {
        let mut lines = LineReader::new(input);
        while let Some(line) = lines.next_line()? {
            let record = &self.text_battle.record;
            match Request::read(&line) {
                Some(Request::Quit) => return self.say(Ok(String::new())),
                Some(Request::Help) => self.say(Ok(say!("console-help")))?,
                Some(Request::Save(file)) => {
                    let said = saver.save(file, record.level().name(), &record.sealed(players));
                    self.say(said)?
                }
                // Before each answer, so that whatever has been answered has been saved.
                None => self.hear_one(line, |text_battle, answer| {
                    if answer.is_a_change() {
                        saver.keep(|| text_battle.record.sealed(players));
                    }
                })?,
            }
        }
        Ok(())
    }

    /// Answers a line that was for the program.
    pub fn say(&mut self, said: Result<String, String>) -> io::Result<()> {
        let reply = said.map(Reply::Said).map_err(Rejection::Refused);
        self.tell(&Answer { events: EventLog::default(), reply })
    }

    /// Answers a line for the game. `heed` is shown the answer before it is given.
    pub fn hear_one(
        &mut self,
        line: InputLine,
        heed: impl FnOnce(&TextBattle, &Answer),
    ) -> io::Result<()> {
        let answer = match line {
            Ok(line) => {
                let before = self.text_battle.record.moment();
                self.crash_context = Some((uncommented(&line).to_owned(), before));
                self.text_battle.answer(&line)
            }
            Err(why) => {
                Answer { events: EventLog::default(), reply: Err(Rejection::Unreadable(why)) }
            }
        };
        heed(&self.text_battle, &answer);
        self.tell(&answer)?;
        self.crash_context = None;
        Ok(())
    }

    fn tell(&mut self, answer: &Answer) -> io::Result<()> {
        if self.manner == OutputStyle::Json {
            writeln!(self.out, "{}", as_json(&self.text_battle.battle, answer))?;
        } else {
            console::answer(&mut self.out, &self.text_battle, answer, &mut self.ready_log)?;
            if let Err(why) = &answer.reply {
                // Play goes on, even if no one is listening for complaints.
                let _ = writeln!(self.complaints, "{why}");
            }
        }
        self.out.flush()
    }
}

fn as_json(battle: &Battle, answer: &Answer) -> Value {
    let level = battle.level();
    let written =
        |orders: &[Order]| orders.iter().map(|order| write_order(level, order)).collect::<Value>();
    let mut object = json!({"ok": answer.reply.is_ok()});
    match &answer.reply {
        Err(why) => object["error"] = why.to_string().into(),
        Ok(Reply::Said(text)) => object["text"] = text.as_str().into(),
        Ok(Reply::Decided(order)) => object["order"] = write_order(level, order).into(),
        Ok(Reply::Legal(orders)) => object["legal"] = written(orders),
        Ok(Reply::Stakes(preview)) => {
            object["stakes"] = preview
                .forecast
                .as_ref()
                .map(|forecast| notation::forecast(level, forecast))
                .into();
            object["perils"] = notation::perils(level, preview);
        }
        Ok(Reply::Hint(advice)) => {
            object["hint"] = json!({"orders": written(&advice.orders), "text": crate::advice::hint(battle, advice)})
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
                    "text": crate::advice::mistake(mistake).join(" "),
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
