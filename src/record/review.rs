//! The decisions of a battle that cost the most, as `marshal` sees it. Dice do not come into it: each
//! order is judged by its odds.

use std::{cmp::Reverse, ops::Range};

use super::Record;
use crate::{
    ai::{Advice, Bot, Grade, SearchEffort},
    platform::tasks,
    rules::{Battle, Decision, NoWitness, Order, Side},
};

/// How many are reported, and how many get a second look first.
const LISTED: usize = 3;
const SUSPECTS: usize = 8;

/// A chance of winning that is too small to tell from the marshal's own error.
const TRIFLE: f32 = 0.015;

/// The first look is shared among so many bots, however many cores there are, so that a review is
/// the same on every machine. Each has this much effort, which covers all of a usual battle.
const LANES: usize = 4;
const EFFORT: u64 = 4_000_000;
/// The same effort takes longer in a larger battle, whose size is its combatants and all their
/// Workings. Past the first size here, `captain` takes the second look. Past the next, the review has
/// half the effort. Past the last it has a quarter, and there is no second look.
const CROWDED: usize = 40;
const LARGE: usize = 64;
const HUGE: usize = 128;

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

/// So many of `mistakes`, the worst first, and of equals the earliest.
fn costliest(mut mistakes: Vec<Mistake>, count: usize) -> Vec<Mistake> {
    mistakes.sort_by(|one, other| {
        other.cost().total_cmp(&one.cost()).then(one.place.cmp(&other.place))
    });
    mistakes.truncate(count);
    mistakes
}

impl Record {
    /// The costliest decisions of `sides`, worst first, and no two from one Activation.
    pub fn review(&self, sides: &[Side]) -> Vec<Mistake> {
        let size: usize =
            self.level().sheets.iter().map(|sheet| 1 + sheet.kit.workings.len()).sum();
        let grade = if size > CROWDED { Grade::Captain } else { Grade::Marshal };
        let shares: usize = 1 << (usize::from(size > LARGE) + usize::from(size > HUGE));
        let activations = self.activations_by_harm();
        let quick_look = |lane| {
            let own = activations.iter().skip(lane).step_by(LANES);
            self.quick_look(own, sides, grade, EFFORT / shares as u64)
        };
        let looked_at = tasks::parallel_map(0..LANES, quick_look).into_iter().flatten().collect();
        let suspects = costliest(looked_at, (SUSPECTS / shares).max(LISTED));
        let look_again = |suspect: Mistake| {
            if size > HUGE {
                return Some(suspect);
            }
            self.look(&mut Bot::new(grade, 0), suspect.place, &suspect.battle, SearchEffort::Search)
        };
        let mistakes = tasks::parallel_map(suspects, look_again).into_iter().flatten();
        costliest(mistakes.filter(|mistake| mistake.cost() >= TRIFLE).collect(), LISTED)
    }

    /// The places of each Activation. Those come first in which, or in the two after which, the
    /// most Harm was done: a battle too long to be looked at whole was decided there.
    fn activations_by_harm(&self) -> Vec<Range<usize>> {
        let harm = |battle: &Battle| {
            battle.level().units().map(|unit| battle.unit(unit).condition as usize).sum::<usize>()
        };
        let (mut battle, mut starts) = (self.battle_at(0), Vec::new());
        for place in 0..self.len() {
            if battle.active().is_none() {
                starts.push((place, harm(&battle)));
            }
            self.replay(place, &mut battle, &mut NoWitness);
        }
        starts.push((self.len(), harm(&battle)));
        let harm_after = |index: usize| starts[(index + 3).min(starts.len() - 1)].1;
        let mut order = Vec::from_iter(0..starts.len() - 1);
        order.sort_by_key(|&index| Reverse(harm_after(index).saturating_sub(starts[index].1)));
        order.into_iter().map(|index| starts[index].0..starts[index + 1].0).collect()
    }

    /// The few worst of `activations` at a glance, each by its worst decision, while the effort lasts.
    fn quick_look<'a>(
        &self,
        activations: impl Iterator<Item = &'a Range<usize>>,
        sides: &[Side],
        grade: Grade,
        effort: u64,
    ) -> Vec<Mistake> {
        let (mut bot, mut suspects, mut surveys) = (Bot::new(grade, 0), Vec::new(), 0);
        let board = self.level().board();
        for places in activations {
            if bot.effort() + surveys > effort {
                break;
            }
            let (mut battle, mut found) = (self.battle_at(places.start), Vec::new());
            for place in places.clone() {
                // A bot surveys the board before it thinks, which its own effort leaves out.
                surveys += 2 * (board.rows() * board.columns()) as u64;
                let is_asked_for = battle.deciding_side().is_some_and(|side| sides.contains(&side))
                    && !battle.is_an_allys_decision();
                if is_asked_for && bot.effort() <= effort {
                    found.extend(self.look(&mut bot, place, &battle, SearchEffort::Glance));
                }
                self.replay(place, &mut battle, &mut NoWitness);
            }
            suspects.extend(costliest(found, 1));
            suspects = costliest(suspects, SUSPECTS);
        }
        suspects
    }

    fn look(
        &self,
        bot: &mut Bot,
        place: usize,
        battle: &Battle,
        effort: SearchEffort,
    ) -> Option<Mistake> {
        let played = self.intended(place, battle);
        let (better, chances) = bot.second_guess(battle, &played, effort)?;
        Some(Mistake { place, battle: battle.clone(), played, better, chances })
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
            let is_acting = battle.begin(&order, &mut NoWitness).is_ok()
                && battle.pending_roll().is_none()
                && matches!(battle.decision(), Some(Decision::Act(_)));
            if is_an_answer || !is_acting {
                break;
            }
        }
        orders
    }
}
