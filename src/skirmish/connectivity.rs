//! Walking a plan by the rules, to fill what no one can reach and to reject what is not sound.

use std::collections::VecDeque;

use super::{
    plan::{MapPlan, space_at, spot_of},
    writing,
};
use crate::{
    level::limits::MOST_KEGS,
    rules::{Battle, Direction, Distance, Feature, Space},
};

/// The fewest spaces that make a camp.
const LEAST_CAMP: usize = 10;

/// The fewest spaces that make the middle of the field, which the sides contend for.
const LEAST_MIDDLE: usize = 8;

/// A plan that cuts off more than one space in so many is not worth mending.
const MENDABLE: usize = 50;

/// How someone gets about.
#[derive(Clone, Copy, PartialEq)]
enum TravelMode {
    /// By steps on dry land, as even a rider can.
    Plain,
    /// With vaults too.
    Dry,
    /// Through deep water too.
    Any,
}

/// A sound plan: all of it can be walked to, and no one space bars the way from camp to camp.
pub(super) struct ConnectedPlan {
    pub plan: MapPlan,
    /// The first side's, in reading order.
    pub camp: Vec<Space>,
    battle: Battle,
}

impl ConnectedPlan {
    pub fn of(mut plan: MapPlan) -> Option<Self> {
        let kegs = plan.plots().filter(|&(at, plot)| plot.mark == 'k' && at <= plan.twin_space(at));
        // Those past the limit become plain barrels.
        let surplus: Vec<_> = kegs.skip(MOST_KEGS / 2).map(|(at, _)| spot_of(at)).collect();
        plan.draw(surplus, 'B');
        loop {
            let survey = Self::unchecked(plan)?;
            let pockets = survey.cut_off(TravelMode::Dry);
            if pockets.is_empty() {
                return Some(survey.with_camp()).filter(Self::is_sound);
            } else if pockets.len() * MENDABLE > survey.plan.plots().count() {
                return None;
            }
            // Filling one may close a diagonal, so the plan is then walked again.
            plan = survey.plan;
            plan.draw(pockets.into_iter().map(spot_of), plan.filler);
        }
    }

    /// Its camp is so far only one space, the nearest open one to the middle of the patch.
    fn unchecked(plan: MapPlan) -> Option<Self> {
        let area = plan.camp;
        let middle = space_at(((area.west + area.east) / 2, (area.north + area.south) / 2));
        let open = area.spots().filter(|&spot| plan.is(spot, '.') || plan.is(spot, ':'));
        let start = open.map(space_at).min_by_key(|space| space.distance(middle))?;
        let level = writing::draft(&plan, start).to_level("draft").ok()?;
        Some(Self { plan, camp: vec![start], battle: Battle::new(level.into()) })
    }

    fn with_camp(self) -> Self {
        let reached = self.flood(&self.camp, TravelMode::Plain);
        let camp = self.battle.board().spaces().filter(|&space| {
            self.plan.camp.contains(spot_of(space))
                && reached[self.index(space)].is_some()
                && self.battle.tile(space).feature.is_none()
        });
        Self { camp: camp.collect(), ..self }
    }

    fn is_sound(&self) -> bool {
        self.camp.len() >= LEAST_CAMP
            && self.cut_off(TravelMode::Any).is_empty()
            && self.has_two_routes()
    }

    pub fn far_camp(&self) -> Vec<Space> {
        let mut camp: Vec<_> = self.camp.iter().map(|&space| self.plan.twin_space(space)).collect();
        camp.sort();
        camp
    }

    /// The spaces outside the camps that anyone can walk or ride to, and to their twins.
    pub fn open_ground(&self) -> Vec<Space> {
        let reached = self.flood(&self.camp, TravelMode::Plain);
        let is_fair = |&space: &Space| {
            [space, self.plan.twin_space(space)].iter().all(|&space| {
                reached[self.index(space)].is_some() && !self.plan.camp.contains(spot_of(space))
            })
        };
        self.battle.board().spaces().filter(is_fair).collect()
    }

    /// Those of the `open` ground that are nearest the centre of the map.
    pub fn middle(&self, open: &[Space]) -> Vec<Space> {
        let ((columns, rows), mut middle) = (self.plan.extent(), Vec::new());
        for margin in 0..columns.max(rows) {
            let patch = self.plan.middle(4, 3).grown(margin);
            middle = open.iter().copied().filter(|&space| patch.contains(spot_of(space))).collect();
            if middle.len() >= LEAST_MIDDLE {
                break;
            }
        }
        middle
    }

    /// The percentage of the lines from camp to camp that are in sight.
    pub fn exposure(&self) -> usize {
        let seen: usize = self.camp.iter().map(|&space| self.watchers(space)).sum();
        100 * seen / self.camp.len().pow(2)
    }

    /// How good a space in the first camp is to begin in: hidden, in Cover, forward and central,
    /// and not by a keg.
    pub fn merit(&self, space: Space) -> i32 {
        let ((x, y), camp) = (spot_of(space), self.plan.camp);
        let is_sheltered = self.battle.has_obstacle(space, Direction::E);
        let is_keg = |near| self.battle.tile(near).feature == Some(Feature::Keg);
        let is_by_keg = self.battle.board().neighbours(space).any(is_keg);
        -6 * i32::from(is_by_keg)
            + 4 * i32::from(self.watchers(space) == 0)
            + 3 * i32::from(is_sheltered)
            + x
            - (2 * y + 1 - camp.north - camp.south).abs() / 3
    }

    /// How many spaces of the far camp can see this one.
    fn watchers(&self, space: Space) -> usize {
        let far_camp = self.camp.iter().map(|&near| self.plan.twin_space(near));
        far_camp.filter(|&far| self.battle.has_sightline(far, space)).count()
    }

    fn index(&self, space: Space) -> usize {
        self.battle.board().index(space)
    }

    fn can_stand(&self, space: Space, going: TravelMode) -> bool {
        let tile = self.battle.tile(space);
        tile.cost.is_some() && (going == TravelMode::Any || !tile.is_hazard())
    }

    fn steps_from(&self, from: Space, going: TravelMode) -> impl Iterator<Item = Space> {
        let landings =
            Direction::ALL.into_iter().filter_map(move |way| self.battle.step_or_vault(from, way));
        landings.map(|(to, _)| to).filter(move |&to| {
            self.can_stand(to, going)
                && (going != TravelMode::Plain || from.distance(to) == Distance(1))
        })
    }

    /// For each space that can be reached, the one before it on the way. A start follows itself.
    fn flood(&self, starts: &[Space], going: TravelMode) -> Vec<Option<Space>> {
        let board = self.battle.board();
        let mut before = vec![None; board.columns() * board.rows()];
        let mut pending: VecDeque<_> = starts.iter().map(|&start| (start, start)).collect();
        while let Some((from, space)) = pending.pop_front() {
            if before[self.index(space)].is_none() {
                before[self.index(space)] = Some(from);
                pending.extend(self.steps_from(space, going).map(|next| (space, next)));
            }
        }
        before
    }

    fn cut_off(&self, going: TravelMode) -> Vec<Space> {
        let spaces = self.battle.board().spaces().zip(self.flood(&self.camp, going));
        let missed =
            spaces.filter(|&(space, before)| before.is_none() && self.can_stand(space, going));
        missed.map(|(space, _)| space).collect()
    }

    /// Takes one route, and checks that each of its spaces can be passed by.
    fn has_two_routes(&self) -> bool {
        let before = self.flood(&self.camp, TravelMode::Plain);
        let far_camp = self.far_camp();
        let back = |&space: &Space| before[self.index(space)].filter(|&from| from != space);
        let mut route: Vec<_> = std::iter::successors(far_camp.first().copied(), back).collect();
        route.reverse();
        if !route.first().is_some_and(|start| self.camp.contains(start)) {
            return false;
        }
        // How far along the route each space is. Any of the far camp is the end of it.
        let mut stages = vec![None; before.len()];
        for (stage, &space) in route.iter().enumerate() {
            stages[self.index(space)] = Some(stage);
        }
        for &space in &far_camp {
            stages[self.index(space)] = Some(usize::MAX);
        }
        let (mut seen, mut pending, mut farthest) =
            (vec![false; before.len()], self.camp.clone(), 0);
        route.iter().enumerate().all(|(stage, &waypoint)| {
            while let Some(space) = pending.pop() {
                match stages[self.index(space)] {
                    Some(later) if later >= stage => farthest = farthest.max(later),
                    _ if std::mem::replace(&mut seen[self.index(space)], true) => {}
                    _ => pending.extend(self.steps_from(space, TravelMode::Plain)),
                }
            }
            pending.push(waypoint);
            farthest > stage
        })
    }
}
