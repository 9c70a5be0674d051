//! `ramrod test`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::{
    Failure, complain, report,
    text_battle::{Rejection, TextBattle},
};
use crate::{
    level::{Case, Problems, Source, read_cases},
    notation::{self, quoted, uncommented},
    record::Record,
    rules::{Dice, NoWitness},
    text::{Plain, plain},
};

#[derive(clap::Args)]
pub(super) struct TestArgs {
    /// Files that each hold a list of cases
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Default)]
pub(super) struct TestTotals {
    pub passed: usize,
    pub failed: usize,
}

impl TestArgs {
    pub fn run(self) -> Result<(), Failure> {
        let (mut tally, mut unreadable) = (TestTotals::default(), 0);
        for path in &self.files {
            if let Err(problems) = run_file(path, &mut tally, io::stdout()) {
                complain(plain(problems) + "\n");
                unreadable += 1;
            }
        }
        report(format_args!("{} passed, {} failed", tally.passed, tally.failed))?;
        match (tally.failed, unreadable) {
            (0, 0) => Ok(()),
            (_, 0) => Err(Failure::Other("not every case passed".to_owned())),
            _ => Err(Failure::Other(format!(
                "{unreadable} of {} files could not be read",
                self.files.len()
            ))),
        }
    }
}

/// Plays each case, and tells `out` how it went.
pub(super) fn run_file(
    path: &Path,
    tally: &mut TestTotals,
    out: impl Write,
) -> Result<(), Problems> {
    let (source, mut out) = (Source::open(path)?, Plain(out));
    for case in read_cases(&source, path.parent().unwrap_or(path))? {
        // The exit status also gives the verdict, so a closed pipe must not cut the cases short. Any
        // other failure to write is met again by the summary.
        let _ = match run_case(&source, &case) {
            Ok(_) => {
                tally.passed += 1;
                writeln!(out, "ok      {}", case.name)
            }
            Err(failure) => {
                tally.failed += 1;
                writeln!(out, "FAILED  {}\n{failure}\n", case.name)
            }
        };
    }
    Ok(())
}

/// The battle that a case plays, if it passes.
pub(super) fn run_case(source: &Source, case: &Case) -> Result<Record, Problems> {
    let mut text_battle = TextBattle::new(Record::new(case.level()?, Dice::seeded(0)));
    for line in &case.script {
        let played = play_line(&mut text_battle, uncommented(&line.text));
        let scripted = match text_battle.record.dice().drawn_from_seed() {
            0 => played,
            _ => Err("this line needed a roll, and the script gave no dice for it".to_owned()),
        };
        scripted.map_err(|why| line.failure(source, &why))?;
    }
    Ok(text_battle.record)
}

fn play_line(text_battle: &mut TextBattle, line: &str) -> Result<(), String> {
    let (word, rest) = first_word(line);
    let word = word.to_ascii_lowercase();
    if word == "expect" || word == "refuse" {
        text_battle.record.open(&mut text_battle.battle, &mut NoWitness);
    }
    match word.as_str() {
        "" => Ok(()),
        "expect" => expect(text_battle, rest),
        "refuse" => refuse(text_battle, rest),
        _ => text_battle
            .answer(line)
            .reply
            .map(|_| ())
            .map_err(|why| format!("this line was refused: {why}")),
    }
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

fn expect(text_battle: &TextBattle, rest: &str) -> Result<(), String> {
    let (path, wanted) = first_word(rest);
    if wanted.is_empty() {
        return Err("`expect` needs a path and a value".to_owned());
    }
    let state = notation::state(&text_battle.battle);
    let found = path.split('.').try_fold(&state, |value, part| match value {
        Value::Array(items) => items.get(part.parse::<usize>().ok()?),
        _ => value.get(part),
    });
    let found = found.ok_or_else(|| format!("`{}` is not in the state", quoted(path)))?;
    let wanted = serde_json::from_str(wanted).unwrap_or_else(|_| Value::from(wanted));
    match *found == wanted {
        true => Ok(()),
        false => {
            Err(format!("expected {path} to be {}, but it is {found}", quoted(&wanted.to_string())))
        }
    }
}

fn refuse(text_battle: &mut TextBattle, order: &str) -> Result<(), String> {
    if order.is_empty() {
        return Err("`refuse` needs an order".to_owned());
    }
    let before = (text_battle.battle.clone(), text_battle.record.dice().clone());
    match text_battle.answer(order).reply {
        Ok(_) => Err("this order was accepted".to_owned()),
        Err(Rejection::Unreadable(why)) => Err(format!("this is not an order: {why}")),
        Err(_) if (&text_battle.battle, text_battle.record.dice()) != (&before.0, &before.1) => {
            Err("this order was refused, but changed the battle".to_owned())
        }
        Err(_) => Ok(()),
    }
}
