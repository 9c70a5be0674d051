//! Filling in a path. Among the whole paths that can be paid for, the game takes the one with the
//! fewest hazards, then the fewest Strikes, the lowest cost, the fewest diagonal steps, and last the
//! first in reading order.

use crate::rules::{
    Battle, Direction, Distance, Exception, Gait, PackedPath, Path, Permission, Points, Reaction,
    Refusal, Space, UnitId,
};

/// One way of getting somewhere.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Route {
    pub end: Space,
    pub cost: Points,
    pub hazards: u8,
    pub strikes: u16,
    diagonals: u8,
    packed_path: PackedPath,
    /// The previous route that was found to the same space.
    rival: Option<u16>,
}

impl Route {
    /// The route of no steps.
    pub fn staying(space: Space) -> Self {
        Self { end: space, ..Self::default() }
    }

    /// All but the reading order, as one number.
    fn burden(&self) -> u64 {
        u64::from(self.hazards) << 32
            | u64::from(self.strikes) << 16
            | u64::from(self.cost.0) << 8
            | u64::from(self.diagonals)
    }

    fn rank(&self) -> (u64, PackedPath) {
        (self.burden(), self.packed_path)
    }

    /// A safer route is not enough: a cheaper one may be the only one that can go on.
    fn makes_needless(&self, other: &Self) -> bool {
        self.cost <= other.cost && self.rank() <= other.rank()
    }
}

/// What is known of one space near the mover.
#[derive(Clone, Copy, Default)]
struct RouteNode {
    is_barred: bool,
    /// Whether an ally stands there, whom the mover might slip past.
    has_an_ally: bool,
    /// How many enemies could Strike at one who left it.
    strikes: u8,
    latest: Option<u16>,
}

/// The routes that one mover could take. Its memory is reused from one survey to the next.
#[derive(Default)]
pub(crate) struct Routes {
    found: Vec<Route>,
    /// A square centred on `start`, reaching as far as `points` can.
    cells: Vec<RouteNode>,
    start: Space,
    points: Points,
    /// Whether the first step draws no Strike.
    starts_safely: bool,
}

impl Routes {
    /// Finds everywhere that `unit` could go at this gait.
    pub fn survey(&mut self, battle: &Battle, unit: UnitId, gait: Gait) -> Result<(), Refusal> {
        self.restart(battle, unit, gait)?;
        self.spread(battle, unit);
        Ok(())
    }

    /// The best route to each space but the start, in no particular order.
    pub fn best(&self) -> impl Iterator<Item = &Route> + Clone {
        let best = self.cells.iter().filter_map(|cell| self.best_in(cell));
        best.filter(|route| route.end != self.start)
    }

    pub fn path(&self, route: &Route) -> Path {
        route.packed_path.path_from(self.start)
    }

    /// The best whole path that lands in each of `listed` in turn.
    pub(in crate::rules) fn through(
        battle: &Battle,
        unit: UnitId,
        gait: Gait,
        listed: &[Space],
    ) -> Result<Path, Refusal> {
        let mut routes = Self::default();
        routes.restart(battle, unit, gait)?;
        let mut from = routes.start;
        for &to in listed {
            if let Some(cost) = battle.step_or_vault_cost(from, to) {
                for index in 0..routes.found.len() {
                    routes.extend(battle, &routes.found[index].clone(), to, cost);
                }
            } else {
                routes.spread(battle, unit);
            }
            routes.keep_only(to);
            if routes.found.is_empty() {
                // For a neighbour, what bars the plain step is the better reason.
                let barred =
                    battle.step_cost(from, to).err().filter(|_| from.distance(to) == Distance(1));
                return Err(barred.unwrap_or(Refusal::TooFar(to, routes.points)));
            }
            from = to;
        }
        let best = routes.found.iter().min_by_key(|route| route.rank());
        Ok(best.map_or_else(Path::default, |route| routes.path(route)))
    }

    fn restart(&mut self, battle: &Battle, unit: UnitId, gait: Gait) -> Result<(), Refusal> {
        self.found.clear();
        self.cells.clear();
        self.points = battle.allowance(unit, gait)?;
        self.start = battle.unit(unit).space;
        self.starts_safely = battle.is_permitted(unit, Permission::SafeFirstStep);
        self.cells.resize(self.width() * self.width(), RouteNode::default());
        self.mark_company(battle, unit, gait);
        self.add(Route::staying(self.start));
        Ok(())
    }

    /// Only near someone else can a landing be barred or a Strike drawn, so only there is it asked.
    fn mark_company(&mut self, battle: &Battle, unit: UnitId, gait: Gait) {
        let bar = |routes: &mut Self, space| {
            if let Some(cell) = routes.cell_mut(space) {
                cell.is_barred = battle.check_landing(unit, gait, space).is_err();
            }
        };
        battle.ground.mounts.iter().for_each(|mount| bar(self, mount.space));
        battle.tails().for_each(|(tail, ..)| bar(self, tail));
        let reach = Distance(self.points.0 + 2);
        for (other, combatant) in battle.level.units().zip(&battle.units) {
            if combatant.space.distance(self.start) > reach || !combatant.is_able() {
                continue;
            }
            bar(self, combatant.space);
            if !battle.are_enemies(unit, other) {
                self.cell_mut(combatant.space).into_iter().for_each(|cell| cell.has_an_ally = true);
            } else if !gait.provokes() {
                battle.board().neighbours(combatant.space).for_each(|space| bar(self, space));
            } else if battle.can_react(other, Reaction::Strike)
                && !battle.makes_exception(Exception::NoStrikeAtSteps { unit, enemy: other })
            {
                for space in battle.threatened_spaces(other) {
                    self.cell_mut(space).into_iter().for_each(|cell| cell.strikes += 1);
                }
            }
        }
    }

    /// Extends every route, cheapest first, until the points run out.
    fn spread(&mut self, battle: &Battle, unit: UnitId) {
        for spent in (0..self.points.0).map(Points) {
            for index in 0..self.found.len() {
                if self.found[index].cost != spent {
                    continue;
                }
                let so_far = self.found[index];
                let here = self.cell_index(so_far.end);
                for direction in Direction::ALL {
                    let next = self.cell_towards(here, direction);
                    if next.has_an_ally
                        && let Some((to, cost)) = battle.slip_past(unit, so_far.end, direction)
                    {
                        self.extend(battle, &so_far, to, cost);
                    }
                    if self.is_better_served(&so_far, next, direction) {
                        continue;
                    }
                    if let Some((to, cost)) = battle.step_or_vault(so_far.end, direction) {
                        self.extend(battle, &so_far, to, cost);
                    }
                }
            }
        }
    }

    fn cell_towards(&self, here: usize, direction: Direction) -> RouteNode {
        let (east, south) = direction.offset();
        self.cells[here.wrapping_add_signed(south as isize * self.width() as isize + east as isize)]
    }

    /// Whether the `next` space this way has a route that no step from `so_far` could better.
    fn is_better_served(&self, so_far: &Route, next: RouteNode, direction: Direction) -> bool {
        let cost = so_far.cost + Points(1);
        let diagonals = so_far.diagonals + u8::from(direction.is_diagonal());
        let at_best = Route { cost, diagonals, ..*so_far };
        next.latest.is_some_and(|known| {
            let known = &self.found[usize::from(known)];
            known.cost <= cost && known.burden() < at_best.burden()
        })
    }

    fn extend(&mut self, battle: &Battle, so_far: &Route, to: Space, cost: Points) {
        let (from, cost) = (so_far.end, so_far.cost + cost);
        if cost <= self.points && !self.cells[self.cell_index(to)].is_barred {
            let is_safe = self.starts_safely && so_far.cost == Points(0);
            let strikes = if is_safe { 0 } else { self.cells[self.cell_index(from)].strikes };
            self.add(Route {
                end: to,
                cost,
                hazards: so_far.hazards + u8::from(battle.tile(to).is_hazard()),
                strikes: so_far.strikes + u16::from(strikes),
                diagonals: so_far.diagonals
                    + u8::from(from.row != to.row && from.column != to.column),
                packed_path: so_far.packed_path.then(from.offset_to(to)),
                rival: None,
            });
        }
    }

    /// Keeps `route` unless a known one is as good, and at most one for each space and cost.
    fn add(&mut self, route: Route) {
        let cell = self.cell_index(route.end);
        let mut same_cost = None;
        for index in self.rivals(&self.cells[cell]) {
            if self.found[index].makes_needless(&route) {
                return;
            } else if self.found[index].cost == route.cost {
                same_cost = Some(index);
            }
        }
        if let Some(index) = same_cost {
            self.found[index] = Route { rival: self.found[index].rival, ..route };
        } else {
            let rival = self.cells[cell].latest.replace(self.found.len() as u16);
            self.found.push(Route { rival, ..route });
        }
    }

    /// Starts the next leg from the routes that reached `space`.
    fn keep_only(&mut self, space: Space) {
        for cell in &mut self.cells {
            cell.latest = None;
        }
        for route in std::mem::take(&mut self.found) {
            if route.end == space {
                self.add(route);
            }
        }
    }

    fn rivals(&self, cell: &RouteNode) -> impl Iterator<Item = usize> + use<'_> {
        let latest = cell.latest.map(usize::from);
        std::iter::successors(latest, |&index| self.found[index].rival.map(usize::from))
    }

    fn best_in(&self, cell: &RouteNode) -> Option<&Route> {
        let latest = &self.found[usize::from(cell.latest?)];
        if latest.rival.is_none() {
            return Some(latest);
        }
        self.rivals(cell).map(|index| &self.found[index]).min_by_key(|route| route.rank())
    }

    fn width(&self) -> usize {
        2 * usize::from(self.points.0) + 1
    }

    fn cell_mut(&mut self, space: Space) -> Option<&mut RouteNode> {
        let index = (self.start.distance(space).0 <= self.points.0).then(|| self.cell_index(space));
        self.cells.get_mut(index?)
    }

    fn cell_index(&self, space: Space) -> usize {
        let (east, south) = self.start.offset_to(space);
        let from_corner = |offset: i32| (offset + i32::from(self.points.0)) as usize;
        from_corner(south) * self.width() + from_corner(east)
    }
}
