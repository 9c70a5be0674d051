//! One battle between two bots.

use std::sync::Arc;

use super::still::rooted;
use crate::{
    ai::{Bot, seed_for},
    rules::{Battle, Dice, Level, NoWitness, Order, Side, Witness},
};

/// It goes just as it would in `ramrod run` with the same seed, and an `ai` line for each decision.
pub(super) struct BotBattle {
    pub battle: Battle,
    /// A side whose units never leave their spaces.
    pub still: Option<Side>,
    dice: Dice,
    /// In the order of the sides.
    pub bots: [Bot; 2],
    decisions: usize,
}

impl BotBattle {
    pub fn new(level: &Arc<Level>, seed: u64, bots: [Bot; 2]) -> Self {
        let (mut battle, mut dice) = (Battle::new(Arc::clone(level)), Dice::seeded(seed));
        let decisions = usize::from(battle.awaits_opening());
        battle.roll_initiative(&mut dice, &mut NoWitness);
        Self { battle, still: None, dice, bots, decisions }
    }

    /// Who decides next and what, unless the battle is over.
    pub fn decide(&mut self) -> Option<(Side, Order)> {
        let side = self.battle.deciding_side()?;
        let [bot, other] = self.bots.get_disjoint_mut([side.index(), side.enemy().index()]).ok()?;
        bot.take_over_from(other);
        bot.reseed(seed_for(self.dice.seed(), self.decisions));
        let order = bot.decide(&self.battle)?;
        Some((side, if self.still == Some(side) { rooted(&self.battle, order) } else { order }))
    }

    pub fn carry_out(&mut self, order: &Order, witness: &mut impl Witness) -> Order {
        self.decisions += 1;
        self.battle.step(order, &mut self.dice, witness).expect("a bot gives only legal orders")
    }

    /// Makes the next decision and carries it out.
    pub fn play(&mut self, witness: &mut impl Witness) -> Option<(Side, Order)> {
        let (side, order) = self.decide()?;
        Some((side, self.carry_out(&order, witness)))
    }
}
