//! Filling in a path. Among the whole paths that can be paid for, the game takes the one with the
//! fewest hazards, then the fewest Strikes, the lowest cost, the fewest diagonal steps, and last the
//! first in reading order.

use super::{Battle, Direction, Distance, Gait, Path, Points, Refusal, Space, UnitId};

/// One way of getting somewhere.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route {
    pub path: Path,
    pub end: Space,
    pub cost: Points,
    pub hazards: u8,
    pub strikes: u16,
    diagonals: u8,
    /// The previous route that was found to the same space.
    rival: Option<u16>,
}

impl Route {
    fn rank(&self) -> impl Ord {
        (self.hazards, self.strikes, self.cost, self.diagonals, &*self.path)
    }

    /// A safer route is not enough: a cheaper one may be the only one that can go on.
    fn makes_needless(&self, other: &Self) -> bool {
        self.cost <= other.cost && self.rank() <= other.rank()
    }
}

/// What is known of one space near the mover.
#[derive(Clone, Copy, Default)]
struct Cell {
    may_land: Option<bool>,
    latest: Option<u16>,
}

/// The routes that one mover could take. Its memory is reused from one survey to the next.
#[derive(Default)]
pub(crate) struct Routes {
    found: Vec<Route>,
    /// A square centred on `start`, reaching as far as `points` can.
    cells: Vec<Cell>,
    start: Space,
    points: Points,
}

/// Who is moving, and how.
#[derive(Clone, Copy)]
struct Mover<'a> {
    battle: &'a Battle,
    unit: UnitId,
    gait: Gait,
}

impl Routes {
    /// Finds everywhere that `unit` could go at this gait.
    pub fn survey(&mut self, battle: &Battle, unit: UnitId, gait: Gait) -> Result<(), Refusal> {
        let mover = Mover { battle, unit, gait };
        self.restart(mover)?;
        self.spread(mover);
        Ok(())
    }

    /// The best route to each space but the start, in no particular order.
    pub fn best(&self) -> impl Iterator<Item = &Route> {
        let best = self.cells.iter().filter_map(|cell| self.best_in(cell));
        best.filter(|route| route.end != self.start)
    }

    /// The best whole path that lands in each of `listed` in turn.
    pub(super) fn through(
        battle: &Battle,
        unit: UnitId,
        gait: Gait,
        listed: &[Space],
    ) -> Result<Path, Refusal> {
        let (mut routes, mover) = (Self::default(), Mover { battle, unit, gait });
        routes.restart(mover)?;
        let mut from = routes.start;
        for &to in listed {
            if let Some(cost) = battle.stride_cost(from, to) {
                let strikes = mover.strikes_on_leaving(from);
                for index in 0..routes.found.len() {
                    routes.extend(mover, index, to, cost, strikes);
                }
            } else {
                routes.spread(mover);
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
        Ok(best.map_or_else(Path::default, |route| route.path))
    }

    fn restart(&mut self, mover: Mover) -> Result<(), Refusal> {
        self.found.clear();
        self.cells.clear();
        self.points = mover.battle.allowance(mover.unit, mover.gait)?;
        self.start = mover.battle.unit(mover.unit).space;
        self.cells.resize(self.width() * self.width(), Cell::default());
        self.add(Route {
            path: Path::default(),
            end: self.start,
            cost: Points(0),
            hazards: 0,
            strikes: 0,
            diagonals: 0,
            rival: None,
        });
        Ok(())
    }

    /// Extends every route, cheapest first, until the points run out.
    fn spread(&mut self, mover: Mover) {
        for spent in (0..self.points.0).map(Points) {
            for index in 0..self.found.len() {
                if self.found[index].cost != spent {
                    continue;
                }
                let from = self.found[index].end;
                let strikes = mover.strikes_on_leaving(from);
                for direction in Direction::ALL {
                    if let Some((to, cost)) = mover.battle.stride(from, direction) {
                        self.extend(mover, index, to, cost, strikes);
                    }
                }
            }
        }
    }

    fn extend(&mut self, mover: Mover, index: usize, to: Space, cost: Points, strikes: u16) {
        let so_far = self.found[index];
        let cost = so_far.cost + cost;
        if cost > self.points {
            return;
        }
        let may_land = || mover.battle.check_landing(mover.unit, mover.gait, to).is_ok();
        let cell = self.cell_index(to);
        let may_land = *self.cells[cell].may_land.get_or_insert_with(may_land);
        if let Some(path) = so_far.path.then(to).filter(|_| may_land) {
            let diagonal = so_far.end.row != to.row && so_far.end.column != to.column;
            self.add(Route {
                path,
                end: to,
                cost,
                hazards: so_far.hazards + u8::from(mover.battle.tile(to).is_hazard()),
                strikes: so_far.strikes + strikes,
                diagonals: so_far.diagonals + u8::from(diagonal),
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

    fn rivals(&self, cell: &Cell) -> impl Iterator<Item = usize> + use<'_> {
        let latest = cell.latest.map(usize::from);
        std::iter::successors(latest, |&index| self.found[index].rival.map(usize::from))
    }

    fn best_in(&self, cell: &Cell) -> Option<&Route> {
        self.rivals(cell).map(|index| &self.found[index]).min_by_key(|route| route.rank())
    }

    fn width(&self) -> usize {
        2 * usize::from(self.points.0) + 1
    }

    fn cell_index(&self, space: Space) -> usize {
        let (east, south) = self.start.offset_to(space);
        let from_corner = |offset: i32| (offset + i32::from(self.points.0)) as usize;
        from_corner(south) * self.width() + from_corner(east)
    }
}

impl Mover<'_> {
    fn strikes_on_leaving(self, space: Space) -> u16 {
        let enemies = self.battle.enemies_of(self.unit).filter(|_| self.gait.provokes());
        enemies.filter(|&enemy| self.battle.could_strike_at(enemy, space)).count() as u16
    }
}
