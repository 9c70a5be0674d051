//! Lines in and answers out. In a battle they go to the same dialogue as in `ramrod run`.

use std::io::{self, BufRead, Stderr, Stdout, Write};

use serde_json::json;

use super::camp;
use crate::{
    campaign::{CampOrder, Demur, Journey},
    cli::{
        Failure, complain,
        keeper::Keeper,
        run::dialogue::{Dialogue, Manner, read_line},
        table::{Table, read_grade},
    },
    notation::{self, Unreadable, Words, uncommented},
    record::Shelf,
    text::Plain,
};

pub(super) struct Talk {
    journey: Journey,
    manner: Manner,
    keeper: Keeper,
    battle: Option<Dialogue<Stdout, Stderr>>,
    /// The tidings that a person has been shown.
    told: usize,
}

impl Talk {
    pub fn begin(journey: Journey, manner: Manner, keeper: Keeper) -> io::Result<Self> {
        let mut talk = Self { journey, manner, keeper, battle: None, told: 0 };
        talk.take_the_field()?;
        if manner == Manner::Words && talk.battle.is_none() {
            talk.tell(&Ok(None))?;
        }
        Ok(talk)
    }

    pub fn hear(mut self, mut input: impl BufRead) -> Result<(), Failure> {
        while let Some(line) = read_line(&mut input)? {
            match &mut self.battle {
                _ if line.as_ref().is_ok_and(|line| uncommented(line).is_empty()) => {}
                Some(battle) if !leaves(&battle.table, line.as_deref().unwrap_or_default()) => {
                    let (journey, keeper) = (&mut self.journey, &mut self.keeper);
                    let was_over = battle.table.battle.verdict().is_some();
                    battle.keeping_any_crash(
                        Shelf::usual().as_ref(),
                        journey.players(),
                        |battle| {
                            battle.hear_one(line, |table, answer| {
                                if answer.is_a_change() {
                                    journey.follow(&table.record);
                                    keeper.keep(|path| journey.save(path));
                                }
                            })
                        },
                    )?;
                    let ends = !was_over && battle.table.battle.verdict().is_some();
                    if ends && self.manner == Manner::Words {
                        camp::prompt(&mut Plain(io::stdout()), journey)?;
                    }
                }
                _ => {
                    let reply = line.and_then(|line| self.obey(&line).map_err(|why| why.0));
                    self.tell(&reply)?;
                    self.take_the_field()?;
                }
            }
        }
        self.keeper.finish()
    }

    /// Gives the order, unless the line only looked.
    fn obey(&mut self, line: &str) -> Result<Option<CampOrder>, Unreadable> {
        let (mut words, journey) = (Words::new(line), &mut self.journey);
        let order = if words.accept("state") {
            return words.finish(None);
        } else if words.accept("ai") {
            read_grade(&mut words)?;
            journey.stewards_order().ok_or_else(|| Unreadable(journey.why(&Demur::Over)))?
        } else {
            CampOrder::read(journey.campaign(), line)?
        };
        journey.step(order).map_err(|demur| Unreadable(journey.why(&demur)))?;
        self.keeper.keep(|path| journey.save(path));
        if order.turns_the_page() {
            self.told = 0;
        }
        Ok(Some(order))
    }

    fn take_the_field(&mut self) -> io::Result<()> {
        self.battle = match (self.journey.battle(), self.battle.take()) {
            (Some(record), None) => {
                let table = Table::new(record.clone());
                let dialogue = Dialogue::begin(table, self.manner, io::stdout(), io::stderr())?;
                if self.manner == Manner::Words && dialogue.table.battle.verdict().is_some() {
                    camp::prompt(&mut Plain(io::stdout()), &self.journey)?;
                }
                Some(dialogue)
            }
            (record, dialogue) => record.and(dialogue),
        };
        Ok(())
    }

    fn tell(&mut self, reply: &Result<Option<CampOrder>, String>) -> io::Result<()> {
        let (journey, out) = (&self.journey, &mut Plain(io::stdout().lock()));
        let order = reply.as_ref().ok().copied().flatten().map(|it| it.write(journey.campaign()));
        match (self.manner, reply) {
            (Manner::Json, _) => {
                let mut answer = json!({"ok": reply.is_ok()});
                order.into_iter().for_each(|order| answer["order"] = order.into());
                reply
                    .as_ref()
                    .err()
                    .into_iter()
                    .for_each(|why| answer["error"] = why.as_str().into());
                answer["campaign"] = json!(journey.state());
                answer["state"] = journey.battle().map(|it| notation::state(&it.battle())).into();
                writeln!(out, "{answer}")?;
            }
            (Manner::Words, Err(why)) => complain(why),
            (Manner::Words, Ok(_)) => {
                order.into_iter().try_for_each(|order| writeln!(out, "> {order}"))?;
                let told = std::mem::replace(&mut self.told, journey.tidings().len());
                camp::tidings(out, journey.tidings().get(told..).unwrap_or_default())?;
                if journey.battle().is_none() {
                    camp::show(out, journey, *reply == Ok(None))?;
                }
            }
        }
        out.flush()
    }
}

/// Whether `line` is for the campaign, though a battle is on the table.
fn leaves(table: &Table, line: &str) -> bool {
    let mut words = Words::new(line);
    words.accept("onward")
        || words.accept("retry")
        || words.accept("ai") && table.battle.verdict().is_some()
}
