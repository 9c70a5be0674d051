//! The ground of a skirmish, with a camp for each side.

use super::{
    Force, Mission, Recipe, Recruit, Unfit,
    connectivity::ConnectedPlan,
    cost, force,
    layouts::{self, Layout},
    names::{self, PersonName},
    plan::{MapPlan, Symmetry},
    writing::SIDES,
};
use crate::{
    random::Random,
    rules::{Direction, Side, Space, Weather},
};

/// How many times a layout is drawn, at most, in search of sound and sheltered ground.
const DRAFTS: usize = 40;

/// The percentage of the lines from camp to camp that may be in sight.
const TOLERABLE_EXPOSURE: usize = 4;

#[derive(Clone)]
pub(crate) struct Battlefield {
    recipe: Recipe,
    pub(super) name: String,
    pub(super) layout: &'static Layout,
    pub(super) weather: Weather,
    pub(super) plan: MapPlan,
    pub(super) people: [Vec<PersonName>; 2],
    /// Whom each side sees across the field, in an escort.
    pub(super) envoys: [PersonName; 2],
    camps: [Vec<Space>; 2],
    /// Where something that both sides must be able to get to can be put.
    pub(super) open: Vec<Space>,
    /// Holding it wins, so that neither side can afford to wait for the other.
    pub(super) middle: Vec<Space>,
    /// The first side's.
    ready_made: Force,
}

impl Battlefield {
    /// A size or a purse that is out of range is taken as the nearest that is not.
    pub fn new(recipe: Recipe) -> Self {
        use Weather::{Clear, Fog, Night};
        let recipe = recipe.feasible();
        let mut random = Random::seeded(recipe.seed);

        let weather = *random.pick(&[Fog, Night, Clear, Clear, Clear, Clear, Clear, Clear, Clear]);
        let (layout, mut survey) = ground(recipe, &mut random.fork());
        let camps = [survey.camp.clone(), survey.far_camp()];
        if recipe.mission == Mission::Escort {
            let kept = hindmost(&survey.camp);
            survey.camp.retain(|&space| space != kept);
        }
        let (name, people) = (names::place(layout.names, &mut random), names::people(&mut random));

        let ready_made = force::ready_made(recipe, &survey, &mut random);
        let (open, envoys) = (survey.open_ground(), SIDES.map(PersonName::envoy));
        let (middle, plan) = (survey.middle(&open), survey.plan);
        Self {
            recipe,
            name,
            layout,
            weather,
            plan,
            people,
            envoys,
            camps,
            open,
            middle,
            ready_made,
        }
    }

    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    /// Where a side may deploy, in reading order.
    pub fn camp(&self, side: Side) -> &[Space] {
        &self.camps[side.index()]
    }

    /// The space that is kept for a side's envoy, if it has one.
    pub(super) fn envoys_post(&self, side: Side) -> Option<Space> {
        let post = hindmost(self.camp(Side::First));
        (self.recipe.mission == Mission::Escort)
            .then(|| [post, self.plan.twin_space(post)][side.index()])
    }

    /// Every space that a side's combatants may start in, with those of its ready-made force first.
    pub(super) fn posts(&self, side: Side) -> impl Iterator<Item = Space> {
        let best = Vec::from_iter(self.force(side).iter().map(|recruit| recruit.space));
        let is_free =
            |space: &Space| !best.contains(space) && Some(*space) != self.envoys_post(side);
        let rest = Vec::from_iter(self.camp(side).iter().copied().filter(is_free));
        best.into_iter().chain(rest)
    }

    /// Towards the enemy.
    pub fn front(&self, side: Side) -> Direction {
        [Direction::E, Direction::W][side.index()]
    }

    /// A ready-made force within the purse. Each side's is the image of the other's.
    pub fn force(&self, side: Side) -> Force {
        let deploy = |&recruit: &Recruit| match side {
            Side::First => recruit,
            Side::Second => Recruit {
                space: self.plan.twin_space(recruit.space),
                facing: self.front(side),
                ..recruit
            },
        };
        self.ready_made.iter().map(deploy).collect()
    }

    /// Whether `recruit` may join `force`.
    pub fn admits(&self, side: Side, force: &[Recruit], recruit: Recruit) -> Result<(), Unfit> {
        let left = self.recipe.purse.0.saturating_sub(cost(force).0);
        if !self.camp(side).contains(&recruit.space) {
            Err(Unfit::OutsideCamp)
        } else if force.iter().any(|other| other.space == recruit.space)
            || self.envoys_post(side) == Some(recruit.space)
        {
            Err(Unfit::Taken)
        } else if force.len() >= self.recipe.most_hired() {
            Err(Unfit::TooMany)
        } else if recruit.hire.price.0 > left {
            Err(Unfit::TooDear)
        } else {
            Ok(())
        }
    }
}

/// The middle of the back of the first side's camp.
fn hindmost(camp: &[Space]) -> Space {
    let middle = camp[camp.len() / 2];
    *camp
        .iter()
        .min_by_key(|space| (space.column, space.row.abs_diff(middle.row)))
        .unwrap_or(&middle)
}

/// On a small map some layouts leave no way through, and another is tried.
fn ground(recipe: Recipe, random: &mut Random) -> (&'static Layout, ConnectedPlan) {
    let layouts = random.shuffled(layouts::of(recipe.setting, recipe.size));
    let drawn = layouts.iter().find_map(|&it| Some((it, best_draft(it, recipe, random)?)));
    let bare =
        || Some((layouts[0], ConnectedPlan::of(MapPlan::new(recipe.size, Symmetry::HalfTurn))?));
    drawn.or_else(bare).expect("bare ground is sound")
}

/// The first sound draft whose camps are hidden from each other, or else the nearest to it.
fn best_draft(layout: &Layout, recipe: Recipe, random: &mut Random) -> Option<ConnectedPlan> {
    let mut exposed = Vec::new();
    for survey in (0..DRAFTS).filter_map(|_| ConnectedPlan::of((layout.draw)(recipe.size, random)))
    {
        match survey.exposure() {
            ..=TOLERABLE_EXPOSURE => return Some(survey),
            exposure => exposed.push((exposure, survey)),
        }
    }
    exposed.into_iter().min_by_key(|&(exposure, _)| exposure).map(|(_, survey)| survey)
}
