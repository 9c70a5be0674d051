//! Rules 4.1 and 4.2: a step goes to an Adjacent space and costs its terrain. A vault goes straight
//! over a barricade, for 2 more. One can also slip straight past an ally.

use std::ops::Add;

use crate::rules::{Battle, Direction, Distance, Feature, Nature, Refusal, Space, UnitId};

/// What a Move has to spend, and what terrain costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub u8);

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

const VAULT: Points = Points(2);

impl Battle {
    /// What one step costs, if the ground allows it. Who is in the way is not considered.
    #[inline]
    pub(in crate::rules) fn step_cost(&self, from: Space, to: Space) -> Result<Points, Refusal> {
        let tile = self.tile(to);
        let cost = tile.cost.ok_or(Refusal::Impassable(to, tile.terrain))?;
        let is_straight = from.row == to.row || from.column == to.column;
        if is_straight && tile.height == self.tile(from).height && from.distance(to) == Distance(1)
        {
            Ok(cost)
        } else if self.squeezes(from, to) {
            Err(Refusal::Squeeze(to))
        } else if !self.adjacent(from, to) && !self.has_ladder_between(from, to) {
            Err(Refusal::NotAdjacent(to))
        } else {
            Ok(cost)
        }
    }

    /// Rule 12.6: a step into or out of a ladder may change any height.
    fn has_ladder_between(&self, from: Space, to: Space) -> bool {
        [from, to].iter().any(|&space| self.tile(space).feature == Some(Feature::Ladder))
            && from.distance(to) == Distance(1)
            && self.has_sightline(from, to)
    }

    /// Whether `to` is a diagonal neighbour, with a wall or barricade on both hands.
    pub(in crate::rules) fn squeezes(&self, from: Space, to: Space) -> bool {
        let (east, south) = from.offset_to(to);
        let beside = [Space { row: from.row, ..to }, Space { row: to.row, ..from }];
        (east * south).abs() == 1
            && beside.iter().all(|&space| self.tile(space).nature.is_obstacle())
    }

    /// Where one step or vault this way lands, and what it costs, if the ground allows either.
    #[inline]
    pub(crate) fn step_or_vault(
        &self,
        from: Space,
        direction: Direction,
    ) -> Option<(Space, Points)> {
        let next = self.board().neighbour(from, direction)?;
        if self.tile(next).nature != Nature::Barricade {
            return Some((next, self.step_cost(from, next).ok()?));
        }
        let beyond = self.board().neighbour(next, direction)?;
        let landing = self.tile(beyond);
        let possible = !direction.is_diagonal()
            && self.tile(next).feature != Some(Feature::Portcullis)
            && landing.height.is_near(self.tile(from).height);
        possible.then_some((beyond, VAULT + landing.cost?))
    }

    /// Where `unit` lands by slipping past an ally this way, and what the two spaces cost.
    pub(in crate::rules) fn slip_past(
        &self,
        unit: UnitId,
        from: Space,
        direction: Direction,
    ) -> Option<(Space, Points)> {
        let next = self.board().neighbour(from, direction).filter(|_| !direction.is_diagonal())?;
        let ally = self.able_at(next).filter(|&it| it != unit && self.are_allies(unit, it))?;
        let beyond = self.board().neighbour(next, direction)?;
        let cost = self.step_cost(from, next).ok()? + self.step_cost(next, beyond).ok()?;
        let are_on_foot = !self.unit(unit).is_rider() && !self.unit(ally).is_rider();
        (are_on_foot && !self.tile(next).is_hazard()).then_some((beyond, cost))
    }

    /// What it costs `unit` to reach `to` by one step, vault or slip, if one does.
    #[inline]
    pub(super) fn stride_cost(&self, unit: UnitId, from: Space, to: Space) -> Option<Points> {
        self.step_or_vault_cost(from, to).or_else(|| {
            let (landing, cost) = self.slip_past(unit, from, from.direction_to(to))?;
            (landing == to).then_some(cost)
        })
    }

    /// What it costs to reach `to` in one step or vault, if one does.
    #[inline]
    pub(crate) fn step_or_vault_cost(&self, from: Space, to: Space) -> Option<Points> {
        if from.distance(to) == Distance(1) {
            return self.board().contains(to).then(|| self.step_cost(from, to).ok())?;
        }
        let (landing, cost) = self.step_or_vault(from, from.direction_to(to))?;
        (landing == to).then_some(cost)
    }
}
