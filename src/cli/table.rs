//! A battle played a line at a time, for `run` and `test` alike.

use std::sync::Arc;

use crate::{
    ai::{Bot, Grade},
    notation::{Unreadable, Words, quoted},
    rules::{Battle, Chronicle, Dice, Die, Event, Level, Order, Preview, Refusal},
    text::{self, say},
};

pub(super) struct Table {
    pub battle: Battle,
    pub dice: Dice,
    bot: Bot,
}

/// What a line did.
pub(super) struct Answer {
    /// A refused line can still have caused initiative to be rolled.
    pub events: Chronicle,
    pub reply: Result<Reply, String>,
}

pub(super) enum Reply {
    Noted,
    State,
    Decided(Order),
    Legal(Vec<Order>),
    Stakes(Box<Preview>),
}

impl Answer {
    /// The dice that were rolled, in order.
    pub fn dice(&self) -> impl Iterator<Item = Die> {
        let pairs = self.events.iter().filter_map(|(event, _)| match event {
            Event::InitiativeRolled(dice) => Some(*dice),
            Event::Rolled(roll) => Some(roll.dice),
            _ => None,
        });
        pairs.flatten()
    }
}

impl Table {
    pub fn new(level: Arc<Level>, seed: u64) -> Self {
        Self {
            battle: Battle::new(level),
            dice: Dice::seeded(seed),
            bot: Bot::new(Grade::Random, seed),
        }
    }

    pub fn answer(&mut self, line: &str) -> Answer {
        let (mut words, mut events) = (Words::new(line), Chronicle::default());
        let reply = if words.accept("dice") {
            self.script_dice(&mut words)
        } else {
            self.battle.roll_initiative(&mut self.dice, &mut events);
            self.reply(&mut words, &mut events)
        };
        Answer { events, reply: reply.map_err(|Unreadable(why)| why) }
    }

    fn script_dice(&mut self, words: &mut Words) -> Result<Reply, Unreadable> {
        let mut dice = Vec::new();
        while dice.is_empty() || !words.is_done() {
            dice.push(words.expect(&say!("wanted-die"), |word| Die::new(word.parse().ok()?))?);
        }
        self.dice.script(dice);
        Ok(Reply::Noted)
    }

    fn reply(&mut self, words: &mut Words, events: &mut Chronicle) -> Result<Reply, Unreadable> {
        let level = Arc::clone(self.battle.level());
        let refused = |why| Unreadable(text::refusal(&level, why));
        if words.accept("state") {
            return words.finish(Reply::State);
        } else if words.accept("legal") {
            return words.finish(Reply::Legal(self.battle.legal()));
        } else if words.accept("stakes") {
            let preview = self.battle.preview(&words.order(&level)?).map_err(refused)?;
            return Ok(Reply::Stakes(Box::new(preview)));
        }
        let order = if words.accept("ai") {
            self.bot.grade = read_grade(words)?;
            self.bot.decide(&self.battle).ok_or_else(|| refused(Refusal::BattleOver))?
        } else {
            words.order(&level)?
        };
        self.battle.step(&order, &mut self.dice, events).map(Reply::Decided).map_err(refused)
    }
}

fn read_grade(words: &mut Words) -> Result<Grade, Unreadable> {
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
