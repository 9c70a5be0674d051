//! The decisions of a battle that cost the most, as `marshal` sees it. Dice do not come into it: each
//! order is judged by its odds.

use super::Record;
use crate::{
    ai::{Advice, Bot, Grade, Scrutiny},
    rules::{Battle, Decision, Order, Side, Unwitnessed},
};

/// How many are reported, and how many get a second look first.
const LISTED: usize = 3;
const SUSPECTS: usize = 8;

/// A chance of winning that is too small to tell from the marshal's own error.
const TRIFLE: f32 = 0.015;

#[derive(Clone)]
pub(crate) struct Mistake {
    /// How many decisions came before it, and the battle there.
    pub place: usize,
    pub battle: Battle,
    pub played: Vec<Order>,
    pub better: Advice,
    /// The chance of winning after the better order, and after the one that was played.
    pub chances: [f32; 2],
}

impl Mistake {
    fn cost(&self) -> f32 {
        self.chances[0] - self.chances[1]
    }
}

impl Record {
    /// The costliest decisions of `sides`, worst first, and no two from one Activation.
    pub fn review(&self, sides: &[Side]) -> Vec<Mistake> {
        let mut marshal = Bot::new(Grade::Marshal, 0);
        let mut look = |place, battle: &Battle, scrutiny| {
            let played = self.intended(place, battle);
            let (better, chances) = marshal.second_guess(battle, &played, scrutiny)?;
            Some(Mistake { place, battle: battle.clone(), played, better, chances })
        };
        let by_cost = |one: &Mistake, other: &Mistake| other.cost().total_cmp(&one.cost());

        // The worst of each Activation, at a glance.
        let (mut suspects, mut worst) = (Vec::new(), None::<Mistake>);
        for place in 0..self.len() {
            let battle = self.battle_at(place);
            if battle.active().is_none() {
                suspects.extend(worst.take());
                suspects.sort_by(by_cost);
                suspects.truncate(SUSPECTS);
            }
            if battle.deciding_side().is_some_and(|side| sides.contains(&side)) {
                worst =
                    worst.into_iter().chain(look(place, &battle, Scrutiny::Glance)).min_by(by_cost);
            }
        }
        let suspects = suspects.into_iter().chain(worst);
        let mut mistakes: Vec<_> = suspects
            .filter_map(|suspect| look(suspect.place, &suspect.battle, Scrutiny::Search))
            .filter(|mistake| mistake.cost() >= TRIFLE)
            .collect();
        mistakes.sort_by(by_cost);
        mistakes.truncate(LISTED);
        mistakes
    }

    /// The order given at `place`, and those after it that were given with nothing new to go on: no
    /// roll, and no decision of the enemy's.
    fn intended(&self, place: usize, battle: &Battle) -> Vec<Order> {
        let (mut battle, mut orders) = (battle.clone(), Vec::new());
        let is_an_answer =
            matches!(battle.decision(), Some(Decision::React(..) | Decision::Choose(_)));
        for (_, order) in (place + 1..).map_while(|place| self.decision_before(place)).take(3) {
            let is_spent = battle.is_all_spent();
            // To concede is to stop playing, not to play badly.
            if order == Order::Concede || order == Order::End && is_spent {
                break;
            }
            orders.push(order);
            let is_acting = battle.begin(&order, &mut Unwitnessed).is_ok()
                && battle.pending_roll().is_none()
                && matches!(battle.decision(), Some(Decision::Act(_)));
            if is_an_answer || !is_acting {
                break;
            }
        }
        orders
    }
}
