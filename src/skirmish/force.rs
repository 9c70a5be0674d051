//! A side's combatants and where they stand, and the choosing of a ready-made force.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{Hire, Price, Recipe, connectivity::ConnectedPlan, hires};
use crate::{
    random::Random,
    rules::{Direction, Distance, Space},
};

/// How many companies are drawn up, to find one that leaves little of the purse unspent.
const OFFERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Recruit {
    pub hire: &'static Hire,
    pub space: Space,
    pub facing: Direction,
}

pub(crate) type Force = Vec<Recruit>;

/// Why a recruit cannot join a force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfit {
    OutsideCamp,
    Taken,
    TooDear,
    TooMany,
}

pub(crate) fn cost(force: &[Recruit]) -> Price {
    force.iter().map(|recruit| recruit.hire.price).sum()
}

/// Those who are found in a setting, with the leader first. The common are listed more than once.
pub(super) fn muster_roll(setting: &str) -> Vec<&'static Hire> {
    static ROLLS: LazyLock<BTreeMap<&str, Vec<&str>>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../assets/skirmish/musters.json"))
            .expect("the built-in muster rolls are valid")
    });
    let hire = |&profile| hires().iter().find(|hire| hire.profile == profile);
    ROLLS[setting].iter().map(|profile| hire(profile).expect("each has a price")).collect()
}

/// A force for the first side, which suits the setting and stands well in its camp.
pub(super) fn ready_made(recipe: Recipe, survey: &ConnectedPlan, random: &mut Random) -> Force {
    let (roll, room) = (muster_roll(recipe.setting), survey.camp.len().min(recipe.most_hired()));
    let offers = (0..OFFERS).map(|_| company(&roll, recipe.purse, room, random));
    let company = offers.max_by_key(|company| company.iter().map(|hire| hire.price).sum::<Price>());

    let mut posts: Vec<_> = survey.camp.iter().map(|&post| (post, survey.merit(post))).collect();
    let deploy = |hire| {
        let best = (0..posts.len()).max_by_key(|&index| posts[index].1)?;
        let (space, _) = posts.remove(best);
        // Near enough to support each other, but not so that one grenade takes them all.
        for (post, merit) in &mut posts {
            *merit -= 2 * i32::from(post.distance(space) == Distance(1));
        }
        Some(Recruit { hire, space, facing: Direction::E })
    };
    company.into_iter().flatten().filter_map(deploy).collect()
}

fn company(
    roll: &[&'static Hire],
    purse: Price,
    room: usize,
    random: &mut Random,
) -> Vec<&'static Hire> {
    let (mut company, mut spent) = (Vec::new(), Price(0));
    let mut callers = roll[..1].to_vec();
    for _ in 0..room {
        callers.extend(random.shuffled(roll[1..].iter().copied()));
    }
    // The cheapest of all comes last, so that the least purse buys someone.
    for hire in callers.into_iter().chain(hires().first()) {
        if company.len() < room && spent + hire.price <= purse {
            spent = spent + hire.price;
            company.push(hire);
        }
    }
    company
}
