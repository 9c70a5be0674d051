//! Every way from each space to the next, as the rules allow it, and who can take which.

use crate::rules::{
    Battle, Board, Burden, Combatant, Direction, Gait, Load, MountKind, Mounted, Space, Stance,
    UnitId,
};

/// How one gets from a space to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Crossing {
    Step,
    Vault,
    Door,
    /// A climb, a jump, mounting or dismounting.
    Travel(Gait),
    /// Leading a neutral or a mount out of the way.
    Lead,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The space at its other end.
    pub space: Space,
    pub points: u8,
    pub crossing: Crossing,
}

/// Edges that are grouped by the space at one end, in reading order.
struct Edges {
    all: Vec<Edge>,
    starts: Vec<u32>,
}

impl Edges {
    fn at(&self, index: usize) -> &[Edge] {
        &self.all[self.starts[index] as usize..self.starts[index + 1] as usize]
    }

    /// The same edges, grouped by their other ends.
    fn reversed(&self, board: &Board) -> Self {
        let mut starts = vec![0; self.starts.len()];
        self.all.iter().for_each(|edge| starts[board.index(edge.space)] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut all = self.all.clone();
        for (index, space) in board.spaces().enumerate() {
            for edge in self.at(index) {
                let start = &mut starts[board.index(edge.space)];
                *start -= 1;
                all[*start as usize] = Edge { space, ..*edge };
            }
        }
        Self { all, starts }
    }
}

pub(super) struct MoveGraph {
    /// Only its terrain matters.
    pub ground: Battle,
    out: Edges,
    into: Edges,
    dearest_step: u8,
    has_leaps: bool,
}

impl MoveGraph {
    pub fn of(ground: Battle) -> Self {
        let mut out = Edges { all: Vec::new(), starts: vec![0] };
        for from in ground.board().spaces() {
            if ground.tile(from).cost.is_some() || ground.tile(from).is_shut_door() {
                Direction::ALL
                    .into_iter()
                    .for_each(|way| add_edges(&ground, from, way, &mut out.all));
            }
            out.starts.push(out.all.len() as u32);
        }
        Self {
            into: out.reversed(ground.board()),
            dearest_step: out.all.iter().map(|edge| edge.points).max().unwrap_or(0),
            has_leaps: out.all.iter().any(|edge| matches!(edge.crossing, Crossing::Travel(_))),
            out,
            ground,
        }
    }

    /// Each step or vault, and its points.
    pub fn steps_from(&self, space: Space) -> impl Iterator<Item = (Space, u8)> {
        let edges = self.out.at(self.ground.board().index(space)).iter();
        edges
            .filter(|edge| matches!(edge.crossing, Crossing::Step | Crossing::Vault))
            .map(|edge| (edge.space, edge.points))
    }

    pub fn edges_into(&self, space: Space) -> &[Edge] {
        self.into.at(self.ground.board().index(space))
    }

    /// `mobility` without what makes no difference on this ground, so that more units share a field.
    pub fn simplified(&self, mobility: Mobility) -> Mobility {
        let only_rides = mobility.ride.filter(|ride| {
            mobility.is_mounted && !self.has_leaps && ride.stride >= self.dearest_step
        });
        let mobility = only_rides.map_or(mobility, |_| Mobility::NIMBLE);
        Mobility {
            stride: mobility.stride.min(self.dearest_step),
            leaps: mobility.leaps && self.has_leaps,
            ..mobility
        }
    }
}

/// A climb and a jump may both lead the same way: down into the water, or over it.
fn add_edges(ground: &Battle, from: Space, way: Direction, edges: &mut Vec<Edge>) {
    let Some(next) = ground.board().neighbour(from, way) else { return };
    if let Some((space, cost)) = ground.step_or_vault(from, way) {
        let crossing = if space == next { Crossing::Step } else { Crossing::Vault };
        edges.push(Edge { space, points: cost.0, crossing });
    } else if ground.tile(next).is_shut_door() && ground.adjacent(from, next) {
        edges.push(Edge { space: next, points: 1, crossing: Crossing::Door });
    }
    for (gait, to) in [(Gait::Climb, Some(next)), (Gait::Jump, ground.board().neighbour(next, way))]
    {
        let to = to.filter(|&to| ground.check_leap(gait, from, to).is_ok());
        edges.extend(to.map(|space| Edge { space, points: 1, crossing: Crossing::Travel(gait) }));
    }
}

/// A point on foot is reckoned in so many parts, so that a point on horseback can cost fewer.
pub(super) const PARTS: u8 = 6;

/// What one combatant can cross.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mobility {
    /// The most points that it can spend on one step, on foot.
    pub stride: u8,
    pub leaps: bool,
    /// How it would go on the mount that it has, or on one that it could catch.
    pub ride: Option<Ride>,
    pub is_mounted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Ride {
    pub stride: u8,
    /// What a point costs, out of [`PARTS`].
    pub parts: u8,
}

impl Mobility {
    pub const NIMBLE: Self = Self { stride: u8::MAX, leaps: true, ride: None, is_mounted: false };

    /// That of `unit` once it stands, with `load`. If it has no mount, it may catch a `spare` one.
    pub fn of(battle: &Battle, unit: UnitId, load: Option<Load>, spare: Option<MountKind>) -> Self {
        let own = battle.unit(unit);
        // Its longest step, and the points that it covers in a round.
        let going = |mount| {
            let supposed = Combatant {
                stance: Stance::Standing,
                burden: Burden(load),
                mount: Mounted(mount),
                ..*own
            };
            let [walk, sprint] = battle.move_and_sprint(unit, &supposed).map(|points| points.0);
            (walk.max(sprint), walk + sprint)
        };
        let (stride, pace) = going(None);
        let ride = own.mount.0.or(spare).map(|mount| {
            let (stride, riding_pace) = going(Some(mount));
            Ride { stride, parts: (PARTS * pace / riding_pace.max(1)).clamp(1, PARTS) }
        });
        Self { stride, leaps: load.is_none(), ride, is_mounted: own.is_rider() }
    }
}
