//! A battle played a line at a time, for `run` and `test` alike.

use std::sync::Arc;

use crate::{
    ai::{Advice, Bot, Grade},
    notation::{Unreadable, Words, quoted},
    record::{MOST_TIES, Mistake, Record, ties},
    rules::{Battle, Die, EventLog, Order, Preview, Refusal, Side},
    text::{self, say},
};

pub(super) struct TextBattle {
    pub battle: Battle,
    pub record: Record,
    /// The last bot that was asked.
    bot: Option<Bot>,
}

/// What a line did.
pub(super) struct Answer {
    /// A refused line can still have caused initiative to be rolled.
    pub events: EventLog,
    pub reply: Result<Reply, Rejection>,
}

/// Why a line did nothing, in a player's words.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum Rejection {
    /// It is not in the notation.
    #[error("{0}")]
    Unreadable(String),
    /// It was understood, and cannot be done.
    #[error("{0}")]
    Refused(String),
}

impl From<Unreadable> for Rejection {
    fn from(Unreadable(why): Unreadable) -> Self {
        Self::Unreadable(why)
    }
}

pub(super) enum Reply {
    Noted,
    /// The answer to a line that was for the program.
    Said(String),
    State,
    Decided(Order),
    Undone,
    Redone,
    Legal(Vec<Order>),
    Stakes(Box<Preview>),
    Hint(Advice),
    Review(Vec<Mistake>),
}

impl Answer {
    /// The dice that were rolled, in order.
    pub fn dice(&self) -> impl Iterator<Item = Die> {
        self.events.iter().flat_map(|(event, _)| event.dice())
    }

    /// Whether a save from before this line is out of date.
    pub fn is_a_change(&self) -> bool {
        let only_looked = !matches!(
            self.reply,
            Ok(Reply::Noted | Reply::Decided(_) | Reply::Undone | Reply::Redone)
        );
        !only_looked || self.events.iter().next().is_some()
    }
}

impl TextBattle {
    pub fn new(record: Record) -> Self {
        Self { battle: record.battle(), record, bot: None }
    }

    pub fn answer(&mut self, line: &str) -> Answer {
        let (mut words, mut events) = (Words::new(line), EventLog::default());
        let reply = if words.accept("dice") {
            self.script_dice(&mut words)
        } else {
            self.record.open(&mut self.battle, &mut events);
            self.reply(&mut words, &mut events)
        };
        Answer { events, reply }
    }

    fn script_dice(&mut self, words: &mut Words) -> Result<Reply, Rejection> {
        let mut dice = Vec::new();
        while dice.is_empty() || !words.is_done() {
            dice.push(words.expect(&say!("wanted-die"), |word| Die::new(word.parse().ok()?))?);
        }
        if ties(&self.battle, self.record.dice().queued().chain(dice.iter().copied())) > MOST_TIES {
            return Err(Rejection::Refused(say!("console-endless-ties", most = MOST_TIES)));
        }
        self.record.script_dice(dice);
        Ok(Reply::Noted)
    }

    fn reply(&mut self, words: &mut Words, events: &mut EventLog) -> Result<Reply, Rejection> {
        let level = Arc::clone(self.battle.level());
        let refused = |why| Rejection::Refused(text::refusal(&level, why));
        if words.accept("state") {
            return Ok(words.finish(Reply::State)?);
        } else if words.accept("legal") {
            return Ok(words.finish(Reply::Legal(self.battle.legal()))?);
        } else if words.accept("stakes") {
            let preview = self.battle.preview(&words.order(&level)?).map_err(refused)?;
            return Ok(Reply::Stakes(Box::new(preview)));
        } else if words.accept("hint") {
            words.finish(())?;
            let advice = self.consult(Grade::Marshal, Bot::advise);
            return advice.map(Reply::Hint).ok_or_else(|| refused(Refusal::BattleOver));
        } else if words.accept("review") {
            return self.review(words);
        } else if words.accept("undo") {
            words.finish(())?;
            self.battle = self.record.undo().map_err(|why| Rejection::Refused(why.in_words()))?;
            return Ok(Reply::Undone);
        } else if words.accept("redo") {
            words.finish(())?;
            let redone = self.record.redo(&mut self.battle, events).then_some(Reply::Redone);
            return redone.ok_or_else(|| Rejection::Refused(say!("redo-nothing")));
        }
        let order = if words.accept("ai") {
            self.consult(read_grade(words)?, Bot::decide)
                .ok_or_else(|| refused(Refusal::BattleOver))?
        } else {
            words.order(&level)?
        };
        self.record.step(&mut self.battle, &order, events).map(Reply::Decided).map_err(refused)
    }

    fn consult<T>(&mut self, grade: Grade, ask: impl FnOnce(&mut Bot, &Battle) -> T) -> T {
        let bot = Bot::new(grade, self.record.bot_seed()).succeeding(self.bot.take());
        ask(self.bot.insert(bot), &self.battle)
    }

    fn review(&self, words: &mut Words) -> Result<Reply, Rejection> {
        let sides = match words.is_done() {
            true => Side::BOTH.to_vec(),
            false => vec![words.side(self.battle.level())?],
        };
        words.finish(())?;
        self.battle.verdict().ok_or_else(|| Rejection::Refused(say!("review-too-soon")))?;
        Ok(Reply::Review(self.record.review(&sides)))
    }
}

pub(super) fn read_grade(words: &mut Words) -> Result<Grade, Unreadable> {
    let name = words.word(&say!("wanted-player"))?;
    let players: Vec<_> = Grade::ALL.iter().map(|grade| grade.name()).collect();
    let unknown = || {
        Unreadable(say!(
            "notation-unknown-player",
            word = quoted(name),
            players = players.join(", ")
        ))
    };
    words.finish(Grade::named(name).ok_or_else(unknown)?)
}
