//! A position as the numbers that the network reads, each about 0 to 1. None tells where on the board
//! anything is, or which level this is, so that what is learnt on one level holds on the next.
//!
//! Changing any of them, or a weight that they use, means training the network again.

mod objectives;
mod race;
mod relations;
mod state;
mod techniques;

use smallvec::SmallVec;

use super::{
    evaluation::Evaluator,
    fighter::{LineUp, MOST_COMPARED},
    weights::Score,
};
use crate::rules::*;
use objectives::{PART, PROGRESS};
use race::Race;
use relations::{RELATIONS, Relations};
use state::STATE;
use techniques::GRANTS;

pub(super) use techniques::Grants;

const FORCE: usize = 19;
/// What each round of a lead in the race is first guessed to be worth.
const A_ROUND: Score = 25.0;
pub(super) const OF_A_UNIT: usize = STATE + RELATIONS + PART + GRANTS;
pub(super) const OF_A_SIDE: usize = FORCE + PROGRESS;

/// The Score that reads as 1 in a threat, and in a lead.
const A_THREAT: Score = 40.0;
const A_LEAD: Score = 250.0;

#[derive(Clone)]
pub(crate) struct Features {
    /// Each side's able members of the cast.
    pub(super) units: [SmallVec<[[f32; OF_A_UNIT]; MOST_COMPARED]>; 2],
    pub(super) sides: [[f32; OF_A_SIDE]; 2],
    /// A first guess at the first side's lead, which the network corrects.
    pub(super) lead: f32,
}

fn flag(is_so: bool) -> f32 {
    f32::from(is_so)
}

impl Features {
    pub(super) fn new() -> Self {
        Self { units: Default::default(), sides: [[0.0; _]; 2], lead: 0.0 }
    }
}

impl Evaluator<'_> {
    /// Fills in `features`, which are new. They are too large to be returned cheaply.
    pub fn describe(&self, battle: &Battle, features: &mut Features) {
        let line_up = LineUp::of(self, battle, self.side);
        let relations = self.relations(battle, &line_up);
        let races = Side::BOTH.map(|side| Race::of(battle, self.aims(side), line_up.of_side(side)));
        features.lead = self.credit(Some(Side::First), self.reserves(battle)) / A_LEAD;
        for side in Side::BOTH {
            let (fighters, relations) = (line_up.of_side(side), &relations[side.index()]);
            let units = &mut features.units[side.index()];
            units.resize(fighters.len(), [0.0; _]);
            for (place, (fighter, unit)) in fighters.iter().zip(units).enumerate() {
                let arrival = races[side.index()].arrivals.get(place).copied().flatten();
                let rest = fill(unit, self.state(battle, side, fighter));
                let rest = fill(rest, relations[place].features(fighter, fighters));
                let rest = fill(rest, self.part_in_objectives(battle, side, fighter, arrival));
                fighter.grants.each(|place| rest[place] = 1.0);
            }
            let (force, strength) = self.force(battle, side, &line_up, relations);
            let rest = fill(&mut features.sides[side.index()], force);
            let (progress, rounds_ahead) = self.progress(battle, side, &races);
            fill(rest, progress);
            let strength = strength + A_ROUND * rounds_ahead;
            features.lead += if side == Side::First { strength } else { -strength } / A_LEAD;
        }
    }

    /// The features of a side's force, and its strength as a Score.
    fn force(
        &self,
        battle: &Battle,
        side: Side,
        line_up: &LineUp,
        relations: &[Relations],
    ) -> ([f32; FORCE], Score) {
        let fighters = line_up.of_side(side);
        let turns = |side| -> u8 {
            line_up.of_side(side).iter().map(|own| battle.unit(own.unit).activations.0).sum()
        };
        let (own_turns, enemy_turns) = (turns(side), turns(side.enemy()));
        let is_next = battle.deciding_side() == Some(side);
        let (mut keenest, mut threats, mut worth) = (0.0, 0.0, 0.0);
        for (fighter, relations) in fighters.iter().zip(relations) {
            keenest = Score::max(keenest, flag(fighter.is_fresh) * relations.best);
            threats += relations.best * if fighter.is_fresh { 0.5 } else { 0.35 };
            worth += self.valuer.worth(battle, fighter.unit);
        }
        let is_awaited = |unit: &UnitId| battle.may_yet_arrive(*unit);
        let awaited = self.cast[side.index()].iter().copied().filter(is_awaited);
        let awaited: Score = awaited.map(|unit| self.valuer.worth(battle, unit)).sum();
        let achieved = self.strategy(side).achieved(battle);
        let to_lose = battle.level().side(side).morale.map_or(fighters.len(), |breaks_at| {
            breaks_at.saturating_sub(battle.losses(side)).min(fighters.len())
        });
        let features = [
            1.0,
            flag(is_next),
            // Whoever makes a round's last Activation goes second in the next.
            flag(own_turns + u8::from(!is_next) > enemy_turns),
            f32::from(own_turns) / 4.0,
            flag(own_turns == 0),
            fighters.len() as f32 / 6.0,
            worth / 400.0,
            awaited / 400.0,
            1.0 / to_lose.max(1) as f32,
            keenest / A_THREAT,
            flag(is_next) * keenest / A_THREAT,
            threats / A_THREAT / 2.0,
            achieved / 200.0,
            flag(fighters.iter().any(|own| battle.is_marked(own.unit))),
            flag(battle.level().visibility.is_some()),
            flag(battle.has(Module::Strain)),
            flag(battle.has(Module::Options)),
            flag(battle.has(Module::Momentum)),
            f32::from(battle.momentum(side).0) / 4.0,
        ];
        (features, worth + awaited + achieved + threats)
    }
}

/// Copies `part` to the start of `features`, and gives the rest.
fn fill<const N: usize>(features: &mut [f32], part: [f32; N]) -> &mut [f32] {
    let (start, rest) = features.split_at_mut(N);
    start.copy_from_slice(&part);
    rest
}
