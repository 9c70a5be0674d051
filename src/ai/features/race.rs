//! How soon each side could meet its objectives, if the enemy let it. Times are in rounds from now,
//! with fractions, so that every step nearer shows.

use smallvec::SmallVec;

use crate::{
    ai::{
        aims::Aims,
        fighter::{Fighter, MOST_COMPARED},
    },
    rules::*,
};

/// What it takes to pick a load up, and to fill a segment of a task.
const TAKING_UP: f32 = 0.5;
const A_SEGMENT: f32 = 0.7;
/// No more than so many can usefully work at one task.
const MOST_WORKERS: usize = 3;

/// One side's.
#[derive(Default)]
pub(super) struct Race {
    /// For each fighter that has a part in it, how soon it could be where it is needed.
    pub arrivals: SmallVec<[Option<f32>; MOST_COMPARED]>,
    pub finish: Option<f32>,
    /// How many more could arrive than must.
    pub spares: usize,
}

impl Race {
    /// It is for whichever objective could be met soonest.
    pub fn of(battle: &Battle, aims: &Aims, fighters: &[Fighter]) -> Self {
        let races = aims.unmet(battle).filter_map(|(goal, standing)| {
            let arrivals: SmallVec<[_; MOST_COMPARED]> =
                fighters.iter().map(|fighter| arrival(battle, aims, goal, fighter)).collect();
            let mut soonest: SmallVec<[_; MOST_COMPARED]> =
                arrivals.iter().flatten().copied().collect();
            soonest.sort_unstable_by(f32::total_cmp);
            let left = standing.needed - standing.done;
            let must_arrive = match goal {
                Goal::Reach(_) if aims.loads.is_empty() => standing.needed,
                Goal::Leave(_) if aims.loads.is_empty() => left,
                _ => 1,
            };
            let spares = soonest.len().checked_sub(must_arrive.max(1).into())?;
            let last = soonest[soonest.len() - spares - 1];
            let finish = match goal {
                Goal::Hold { .. } => last.max(0.0) + f32::from(left) - 1.0,
                Goal::Fill(_) => working_time(&soonest, A_SEGMENT * f32::from(left)),
                _ => last,
            };
            Some(Self { arrivals, finish: Some(finish.max(aims.wait(battle) - 0.5)), spares })
        });
        races
            .reduce(|best, next| if next.finish < best.finish { next } else { best })
            .unwrap_or_default()
    }
}

/// It is 0 or less for one who could do it with what is left of this round.
fn arrival(battle: &Battle, aims: &Aims, goal: &Goal, fighter: &Fighter) -> Option<f32> {
    let (unit, own) = (fighter.unit, battle.unit(fighter.unit));
    battle.side_of(unit)?;
    let [walk, sprint] = battle.move_and_sprint(unit, own).map(|it| f32::from(it.0));
    let pace = (walk + sprint).max(1.0);
    let to_prize = || Some((aims.prize.as_ref()?.gap(battle, own.space) - 1.0).max(0.0) / pace);
    let to_end = |from| Some(aims.end.as_ref()?.gap(battle, from));
    let activations = match goal {
        Goal::Hold { .. } => to_prize()?,
        &Goal::Fill(clock) => battle.fit_for(unit, clock).ok().and_then(|_| to_prize())?,
        Goal::Reach(it) | Goal::Leave(it) if it.these.contains(&unit) && aims.loads.is_empty() => {
            to_end(own.space)? / pace
        }
        Goal::Reach(_) | Goal::Leave(_) | Goal::Deliver(_) => match own.burden.0 {
            Some(load) if aims.loads.contains(&load) => to_end(own.space)? / pace,
            _ => {
                let haul = |&load: &Load| {
                    let laden = Combatant { burden: Burden(Some(load)), ..*own };
                    let [pace, _] = battle.move_and_sprint(unit, &laden);
                    Some(to_end(battle.space_of(load)?)? / f32::from(pace.0.max(1)))
                };
                to_prize()? + TAKING_UP + aims.loads.iter().filter_map(haul).reduce(f32::min)?
            }
        },
        _ => return None,
    };
    Some(activations - f32::from(fighter.is_fresh))
}

/// When so much `work` would be done, by those who arrive at these times.
fn working_time(arrivals: &[f32], mut work: f32) -> f32 {
    let crews = (1u8..).zip(arrivals).take(MOST_WORKERS).map(|(crew, arrival)| {
        work += arrival;
        work / f32::from(crew)
    });
    crews.fold(f32::INFINITY, f32::min)
}
