//! A battle that a network plays against itself, and what it should have made of each position.

use std::{ops::Range, rc::Rc, sync::Arc};

use super::{
    Bot, Grade,
    evaluation::Evaluator,
    features::Features,
    lookahead::Plan,
    map_cache::MapCache,
    network::Network,
    only_choice,
    planner::{Planner, SearchScratch},
    plans::Breadth,
    weights::Weights,
};
use crate::{
    random::Random,
    rules::{Battle, Decision, Dice, Level, NoWitness, Order, Side},
};

/// One decision in so many is any plan at all, or the network would never learn what is wrong with them.
const EXPLORE_ONE_IN: usize = 25;
/// `veteran` opens half the battles, for up to so many Activations, which shows the network play that
/// it would not have tried.
const OPENING: usize = 30;
/// How much of a position's truth comes from the rest of the battle, and not from the next position.
const FUTURE_WEIGHT: f32 = 0.85;

/// A position between Activations, and the outlook that the rest of the battle bore out.
pub(crate) struct TrainingSample {
    pub features: Features,
    pub truth: f32,
}

/// What happened from one such position to the next.
#[derive(Default)]
struct Transition {
    /// How much the dice raised the first side's outlook. It averages 0, so taking it off only takes
    /// off noise.
    luck: f32,
    explores: bool,
}

/// A battle after so many Activations by `veteran`.
fn open(level: &Arc<Level>, veteran: &mut Bot, seed: u64, mut activations: usize) -> Battle {
    let (mut battle, mut dice) = (Battle::new(Arc::clone(level)), Dice::seeded(seed));
    battle.roll_initiative(&mut dice, &mut NoWitness);
    while (activations > 0 || battle.active().is_some())
        && let Some(order) = veteran.decide(&battle)
        && battle.step(&order, &mut dice, &mut NoWitness).is_ok()
    {
        activations -= usize::from(matches!(order, Order::Activate(_)));
    }
    battle
}

/// Plays a battle for each of `seeds`. They share what has been learnt of the ground.
pub(crate) fn rehearse(
    level: &Arc<Level>,
    network: &Network,
    seeds: Range<u64>,
) -> Vec<TrainingSample> {
    let mut veteran = Bot::new(Grade::Veteran, seeds.start);
    let map_cache = Rc::new(MapCache::of(&Battle::new(Arc::clone(level))));
    let battles = seeds.map(|seed| {
        let mut random = Random::seeded(!seed);
        let opening = random.below(2 * OPENING).saturating_sub(OPENING);
        play(open(level, &mut veteran, seed, opening), network, Rc::clone(&map_cache), random)
    });
    battles.flatten().collect()
}

fn play(
    mut battle: Battle,
    network: &Network,
    mut map_cache: Rc<MapCache>,
    mut random: Random,
) -> Vec<TrainingSample> {
    let (mut passage, mut course) = (Transition::default(), Vec::new());
    let mut scratch = SearchScratch::default();
    let mut opening = (battle.clone(), Rc::clone(&map_cache));
    while let Some(side) = battle.deciding_side() {
        let before = battle.clone();
        if !map_cache.is_of(&before) {
            map_cache = Rc::new(MapCache::of(&before));
        }
        if before.active().is_none() {
            opening = (before.clone(), Rc::clone(&map_cache));
        }
        let evaluator =
            Evaluator::new(&before, side, &map_cache, Weights::tuned()).seeing_by(&before, network);
        let mut planner = Planner { evaluator: &evaluator, scratch: &mut scratch };
        let order = only_choice(&before).or_else(|| {
            let prospects = planner.prospects(&before, Breadth::BRISK);
            let explores = !matches!(before.decision()?, Decision::First(_))
                && random.below(EXPLORE_ONE_IN) == 0;
            passage.explores |= explores;
            prospects.get(if explores { random.below(prospects.len()) } else { 0 })?.plan.first()
        });
        if battle.begin(&order.unwrap_or(Order::End), &mut NoWitness).is_err() {
            return Vec::new();
        }
        while let Some(stakes) = battle.pending_roll() {
            let mut way = random.below(36) as u8;
            let chances = stakes.chances();
            let band = chances
                .iter()
                .position(|chance| way.checked_sub(chance.ways).map(|rest| way = rest).is_none());
            for (place, chance) in chances.iter().enumerate() {
                let expected_result = planner.imagine(&battle, |planner, rolled| {
                    rolled.resolve_roll(chance.dice, &mut NoWitness);
                    planner.play_out(rolled, Plan::default(), 1.0, &mut |planner, end, _| {
                        planner.evaluator.expected_result(end)
                    })
                });
                let surprise = f32::from(band == Some(place)) - chance.odds();
                passage.luck += evaluator.credit(Some(Side::First), expected_result * surprise);
            }
            battle.resolve_roll(chances[band.unwrap_or(0)].dice, &mut NoWitness);
        }
        if let Some(Decision::Activate(_)) = battle.decision() {
            // As a search would see it: by the posts and the ground of before the Activation.
            let (then, map_cache) = &opening;
            let side = then.deciding_side().unwrap_or(side);
            let evaluator =
                Evaluator::new(then, side, map_cache, Weights::tuned()).seeing_by(then, network);
            let mut features = Features::new();
            evaluator.describe(&battle, &mut features);
            course.push((std::mem::take(&mut passage), features));
        }
    }
    let winner = battle.verdict().and_then(|verdict| verdict.winner);
    let mut truth = winner.map_or(0.0, |winner| if winner == Side::First { 1.0 } else { -1.0 });
    let mut samples = Vec::new();
    for (earlier, features) in course.into_iter().rev() {
        let expected_result = network.expected_result(&features);
        if passage.explores {
            truth = expected_result;
        } else {
            truth -= passage.luck;
            samples.push(TrainingSample { features, truth });
            truth = FUTURE_WEIGHT * truth + (1.0 - FUTURE_WEIGHT) * expected_result;
        }
        passage = earlier;
    }
    samples
}
