//! A battle that a network plays against itself, and what it should have made of each position.

use std::{rc::Rc, sync::Arc};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Bot, Grade,
    atlas::Atlas,
    judge::Judge,
    lookahead::Plan,
    mind::{Desk, Mind},
    network::Network,
    only_choice,
    plans::Breadth,
    random::pick,
    signs::Signs,
    weights::Weights,
};
use crate::rules::{Battle, Decision, Dice, Level, Order, Side, Unwitnessed};

/// One decision in so many is any plan at all, or the network would never learn what is wrong with them.
const WHIMS: usize = 25;
/// `veteran` opens half the battles, for up to so many Activations, which shows the network play that
/// it would not have tried.
const OPENING: usize = 40;
/// How much of a position's truth comes from the rest of the battle, and not from the next position.
const HINDSIGHT: f32 = 0.85;

/// A position between Activations, and the outlook that the rest of the battle bore out.
pub(crate) struct Lesson {
    pub signs: Signs,
    pub truth: f32,
}

/// What happened from one such position to the next.
#[derive(Default)]
struct Passage {
    /// How much the dice raised the first side's outlook. It averages 0, so taking it off only takes
    /// off noise.
    luck: f32,
    is_a_whim: bool,
}

/// A battle after so many Activations by `veteran`.
fn open(level: &Arc<Level>, seed: u64, mut activations: usize) -> Battle {
    let (mut battle, mut dice) = (Battle::new(Arc::clone(level)), Dice::seeded(seed));
    let mut veteran = Bot::new(Grade::Veteran, seed);
    battle.roll_initiative(&mut dice, &mut Unwitnessed);
    while (activations > 0 || battle.active().is_some())
        && let Some(order) = veteran.decide(&battle)
        && battle.step(&order, &mut dice, &mut Unwitnessed).is_ok()
    {
        activations -= usize::from(matches!(order, Order::Activate(_)));
    }
    battle
}

/// Plays one battle.
pub(crate) fn rehearse(level: &Arc<Level>, network: &Network, seed: u64) -> Vec<Lesson> {
    let (mut whims, mut desk) = (Xoshiro256PlusPlus::seed_from_u64(!seed), Desk::default());
    let mut battle = open(level, seed, pick(&mut whims, 2 * OPENING).saturating_sub(OPENING));
    let (mut passage, mut course) = (Passage::default(), Vec::new());
    let mut atlas = Rc::new(Atlas::of(&battle));
    let mut opening = (battle.clone(), Rc::clone(&atlas));
    while let Some(side) = battle.deciding_side() {
        let before = battle.clone();
        if !atlas.is_of(&before) {
            atlas = Rc::new(Atlas::of(&before));
        }
        if before.active().is_none() {
            opening = (before.clone(), Rc::clone(&atlas));
        }
        let judge = Judge::new(&before, side, &atlas, Weights::tuned()).seeing_by(&before, network);
        let mut mind = Mind { judge: &judge, desk: &mut desk };
        let order = only_choice(&before).or_else(|| {
            let prospects = mind.prospects(&before, Breadth::FULL);
            let is_a_whim =
                !matches!(before.decision()?, Decision::First(_)) && pick(&mut whims, WHIMS) == 0;
            passage.is_a_whim |= is_a_whim;
            prospects
                .get(if is_a_whim { pick(&mut whims, prospects.len()) } else { 0 })?
                .plan
                .first()
        });
        if battle.begin(&order.unwrap_or(Order::End), &mut Unwitnessed).is_err() {
            return Vec::new();
        }
        while let Some(stakes) = battle.pending_roll() {
            let mut way = pick(&mut whims, 36) as u8;
            let chances = stakes.chances();
            let band = chances
                .iter()
                .position(|chance| way.checked_sub(chance.ways).map(|rest| way = rest).is_none());
            for (place, chance) in chances.iter().enumerate() {
                let outlook = mind.imagine(&battle, |mind, rolled| {
                    rolled.resolve_roll(chance.dice, &mut Unwitnessed);
                    mind.play_out(rolled, Plan::default(), 1.0, &mut |mind, end, _| {
                        mind.judge.outlook(end)
                    })
                });
                let surprise = f32::from(band == Some(place)) - chance.odds();
                passage.luck += judge.credit(Some(Side::First), outlook * surprise);
            }
            battle.resolve_roll(chances[band.unwrap_or(0)].dice, &mut Unwitnessed);
        }
        if let Some(Decision::Activate(_)) = battle.decision() {
            // As a search would see it: by the posts and the ground of before the Activation.
            let (then, atlas) = &opening;
            let side = then.deciding_side().unwrap_or(side);
            let judge = Judge::new(then, side, atlas, Weights::tuned()).seeing_by(then, network);
            course.push((std::mem::take(&mut passage), judge.signs(&battle)));
        }
    }
    let winner = battle.verdict().and_then(|verdict| verdict.winner);
    let mut truth = winner.map_or(0.0, |winner| if winner == Side::First { 1.0 } else { -1.0 });
    let mut lessons = Vec::new();
    for (earlier, signs) in course.into_iter().rev() {
        let outlook = network.outlook(&signs);
        if passage.is_a_whim {
            truth = outlook;
        } else {
            truth -= passage.luck;
            lessons.push(Lesson { signs, truth });
            truth = HINDSIGHT * truth + (1.0 - HINDSIGHT) * outlook;
        }
        passage = earlier;
    }
    lessons
}
