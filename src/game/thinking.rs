//! The AI's work as jobs: a bot's decision, a hint and a review. Orders come back in the notation.

use std::sync::Mutex;

use serde::{Deserialize, Serialize};

use crate::{
    ai::{Advice, Bot, Grade, Reason},
    notation::{read_order, write_order},
    platform::tasks::Job,
    record::{Mistake, PortableBattle, PortableRecord, Record},
    rules::{Level, Order, Side},
};

#[derive(Serialize, Deserialize)]
pub(super) struct WrittenOrders(Vec<String>);

impl WrittenOrders {
    fn new(level: &Level, orders: &[Order]) -> Self {
        Self(orders.iter().map(|order| write_order(level, order)).collect())
    }

    pub fn read(&self, level: &Level) -> Vec<Order> {
        let read = |line: &String| read_order(level, line).expect("a written order can be read");
        self.0.iter().map(read).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct WrittenAdvice(WrittenOrders, Reason);

impl WrittenAdvice {
    fn new(level: &Level, advice: &Advice) -> Self {
        Self(WrittenOrders::new(level, &advice.orders), advice.reason)
    }

    pub fn read(&self, level: &Level) -> Advice {
        Advice { orders: self.0.read(level), reason: self.1 }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Decide {
    pub battle: PortableBattle,
    pub grade: Grade,
    pub seed: u64,
}

impl Job for Decide {
    /// One order, or none if no one must decide.
    type Output = WrittenOrders;

    fn run(self) -> WrittenOrders {
        // It is kept for what it has learnt of the ground, and here, since a worker has no `World`.
        static IDLE_BOT: Mutex<Option<Bot>> = Mutex::new(None);
        let idle_bot = || IDLE_BOT.lock().expect("it is held only to be swapped");
        let mut bot = Bot::new(self.grade, self.seed).succeeding(idle_bot().take());
        let battle = self.battle.into_battle();
        let order = bot.decide(&battle);
        *idle_bot() = Some(bot);
        WrittenOrders::new(battle.level(), order.as_slice())
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Advise {
    pub battle: PortableBattle,
    pub seed: u64,
}

impl Job for Advise {
    type Output = Option<WrittenAdvice>;

    fn run(self) -> Self::Output {
        let battle = self.battle.into_battle();
        let advice = Bot::new(Grade::Marshal, self.seed).advise(&battle)?;
        Some(WrittenAdvice::new(battle.level(), &advice))
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Review {
    record: PortableRecord,
    sides: Vec<Side>,
}

impl Review {
    pub fn new(record: &Record, sides: Vec<Side>) -> Self {
        let mut record = record.clone();
        record.seek(record.len());
        Self { record: PortableRecord(record), sides }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct WrittenMistake {
    place: usize,
    played: WrittenOrders,
    better: WrittenAdvice,
    chances: [f32; 2],
}

impl WrittenMistake {
    pub fn read(&self, record: &Record) -> Mistake {
        let (&Self { place, chances, .. }, level) = (self, record.level());
        let (played, better) = (self.played.read(level), self.better.read(level));
        Mistake { place, battle: record.battle_at(place), played, better, chances }
    }
}

impl Job for Review {
    type Output = Vec<WrittenMistake>;

    fn run(self) -> Self::Output {
        let level = self.record.0.level();
        let written = |Mistake { place, played, better, chances, .. }| WrittenMistake {
            place,
            played: WrittenOrders::new(level, &played),
            better: WrittenAdvice::new(level, &better),
            chances,
        };
        self.record.0.review(&self.sides).into_iter().map(written).collect()
    }
}
