//! What the AI remembers of the ground: who could see, reach or outflank whom from where. Each fact
//! is asked of the rules the first time that it is wanted.
//!
//! It is of the board at the moment of decision, so a door that opens in a search stays shut here.

use std::{
    cell::{Cell, RefCell},
    sync::Arc,
};

use smallvec::SmallVec;

use super::{
    distance_field::{DistanceField, Journey},
    move_graph::MoveGraph,
};
use crate::rules::{Battle, Direction, Distance, Nature, Space, TriggerSet};

/// A page tells of the spaces within this distance of its own.
const RADIUS: u8 = 16;
const PAGE: usize = (2 * RADIUS as usize + 1).pow(2);
/// Spaces this far apart share a page, which bounds the memory on a large map.
const PAGES_ACROSS: usize = 32;

/// Views between spaces too far apart for a page share so many slots. It is a prime, to spread them.
const FAR_VIEWS: usize = 16_381;

/// Walks are followed for so many points, and searched for a shot for so many.
const LONGEST_WALK: u8 = 9;
const LONGEST_SIDESTEP: u8 = 4;
const HAZARD_DETOUR: u8 = 2;

/// More points than anyone has.
pub(super) const FAR: u8 = 99;

/// So many distance fields are kept, and so many versions of the ground with its gates open.
const MOST_DISTANCES: usize = 48;
const MOST_OPENED: usize = 4;

/// How a target looks to a shooter.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TargetView {
    Hidden,
    /// Behind something, which protects it if it is in Cover.
    Sheltered,
    Open,
}

/// The points that an attacker must spend, if no one is in its way.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    /// To be Adjacent.
    pub close: u8,
    /// To have a sightline.
    pub peek: u8,
    /// To have one that no Cover spoils.
    pub outflank: u8,
}

#[derive(Clone, Copy, Default)]
struct PageHeader {
    of: Option<Space>,
    has_walks: bool,
}

/// A view from beyond the pages, with the target and the shooter that it is for.
type FarView = ([Space; 2], TargetView);

pub(super) struct MapCache {
    /// Only its terrain matters.
    ground: Battle,
    pages_across: usize,
    page_headers: Vec<Cell<PageHeader>>,
    views: Vec<Cell<Option<TargetView>>>,
    far_views: Vec<Cell<Option<FarView>>>,
    walks: Vec<Cell<u8>>,
    approaches: Vec<Cell<Option<Approach>>>,
    /// For each space, the share of a life that a Shove from there could cost.
    shove_dangers: Vec<f32>,
    ways: MoveGraph,
    opened: RefCell<Vec<(TriggerSet, MoveGraph)>>,
    distances: RefCell<Vec<Arc<DistanceField>>>,
}

impl MapCache {
    pub fn of(battle: &Battle) -> Self {
        let board = battle.board();
        let pages_across = board.columns().min(PAGES_ACROSS);
        let pages = pages_across * board.rows().min(PAGES_ACROSS);
        Self {
            ground: battle.clone(),
            pages_across,
            page_headers: vec![Cell::default(); pages],
            views: vec![Cell::new(None); pages * PAGE],
            far_views: vec![Cell::new(None); FAR_VIEWS],
            walks: vec![Cell::new(FAR); pages * PAGE],
            approaches: vec![Cell::new(None); pages * PAGE],
            shove_dangers: board.spaces().map(|space| shove_danger(battle, space)).collect(),
            ways: MoveGraph::of(battle.clone()),
            opened: RefCell::default(),
            distances: RefCell::default(),
        }
    }

    /// Whether it is still true of `battle`.
    pub fn is_of(&self, battle: &Battle) -> bool {
        let is_the_same = |space| battle.tile(space).terrain == self.ground.tile(space).terrain;
        Arc::ptr_eq(battle.level(), self.ground.level())
            && (std::ptr::eq(battle.board(), self.ground.board())
                || battle.board().spaces().all(is_the_same))
    }

    pub fn distances(&self, mut journey: Journey) -> Arc<DistanceField> {
        let (mut known, mut opened) = (self.distances.borrow_mut(), self.opened.borrow_mut());
        if !journey.opened.is_empty() && opened.iter().all(|(gates, _)| *gates != journey.opened) {
            opened.truncate(MOST_OPENED - 1);
            let graph = MoveGraph::of(self.ground.with_terrain_of(journey.opened));
            opened.insert(0, (journey.opened, graph));
        }
        let graph = opened
            .iter()
            .find(|(gates, _)| *gates == journey.opened)
            .map_or(&self.ways, |(_, graph)| graph);
        journey.mobility = graph.simplified(journey.mobility);
        let distances = match known.iter().position(|known| known.journey == journey) {
            Some(place) => known.remove(place),
            None => Arc::new(DistanceField::new(graph, journey)),
        };
        known.insert(0, Arc::clone(&distances));
        known.truncate(MOST_DISTANCES);
        distances
    }

    pub fn shove_danger(&self, space: Space) -> f32 {
        self.shove_dangers[self.ground.board().index(space)]
    }

    #[inline]
    pub fn view(&self, target: Space, shooter: Space) -> TargetView {
        let Some(known) = self.entry(target, shooter).map(|entry| &self.views[entry]) else {
            return self.far_view(target, shooter);
        };
        known.get().unwrap_or_else(|| {
            let view = self.look(target, shooter);
            known.set(Some(view));
            view
        })
    }

    fn far_view(&self, target: Space, shooter: Space) -> TargetView {
        let key = u32::from_be_bytes([target.row, target.column, shooter.row, shooter.column]);
        let (slot, pair) = (&self.far_views[key as usize % FAR_VIEWS], [target, shooter]);
        if slot.get().is_none_or(|(known, _)| known != pair) {
            slot.set(Some((pair, self.look(target, shooter))));
        }
        slot.get().map_or(TargetView::Hidden, |(_, view)| view)
    }

    /// The points from one space to another.
    #[inline]
    pub fn walk(&self, from: Space, to: Space) -> u8 {
        let Some(entry) = self.entry(from, to) else { return FAR };
        if !self.page_headers[self.page(from)].get().has_walks {
            self.find_walks(from);
        }
        self.walks[entry].get()
    }

    #[inline]
    pub fn approach(&self, attacker: Space, target: Space) -> Approach {
        let Some(known) = self.entry(attacker, target).map(|entry| &self.approaches[entry]) else {
            let within = |view| if view { 0 } else { FAR };
            let view = self.far_view(target, attacker);
            let (peek, outflank) =
                (within(view != TargetView::Hidden), within(view == TargetView::Open));
            return Approach { close: FAR, peek, outflank };
        };
        known.get().unwrap_or_else(|| {
            let approach = self.find_approach(attacker, target);
            known.set(Some(approach));
            approach
        })
    }

    #[inline]
    fn page(&self, space: Space) -> usize {
        let wrapped = |index: u8| usize::from(index) % PAGES_ACROSS;
        wrapped(space.row) * self.pages_across + wrapped(space.column)
    }

    /// Where `other` stands on the page of `space`, if it is near enough to.
    #[inline]
    fn entry(&self, space: Space, other: Space) -> Option<usize> {
        let (east, south) = space.offset_to(other);
        let [across, down] = [east, south].map(|offset| (offset + i32::from(RADIUS)) as usize);
        let (width, page) = (2 * usize::from(RADIUS) + 1, self.page(space));
        if across >= width || down >= width {
            return None;
        } else if self.page_headers[page].get().of != Some(space) {
            self.start_page(space);
        }
        Some(page * PAGE + down * width + across)
    }

    #[cold]
    fn start_page(&self, space: Space) {
        let page = self.page(space);
        if self.page_headers[page]
            .replace(PageHeader { of: Some(space), has_walks: false })
            .of
            .is_some()
        {
            for entry in page * PAGE..(page + 1) * PAGE {
                self.views[entry].set(None);
                self.walks[entry].set(FAR);
                self.approaches[entry].set(None);
            }
        }
    }

    #[cold]
    fn look(&self, target: Space, shooter: Space) -> TargetView {
        if !self.ground.has_sightline(shooter, target) {
            TargetView::Hidden
        } else if self.ground.shelters(target, shooter) {
            TargetView::Sheltered
        } else {
            TargetView::Open
        }
    }

    #[cold]
    fn find_walks(&self, from: Space) {
        let points = |space| self.entry(from, space).map(|entry| &self.walks[entry]);
        points(from).inspect(|start| start.set(0));
        let mut reached = SmallVec::<[(Space, u8); 1024]>::from_slice(&[(from, 0)]);
        for turn in 0.. {
            let Some(&(space, so_far)) = reached.get(turn) else { break };
            for (next, cost) in self.ways.steps_from(space) {
                let detour = u8::from(self.ground.tile(next).is_hazard()) * HAZARD_DETOUR;
                let total = so_far.saturating_add(cost).saturating_add(detour);
                let known =
                    points(next).filter(|known| total <= LONGEST_WALK && total < known.get());
                if let Some(known) = known {
                    known.set(total);
                    reached.extend((total < LONGEST_WALK).then_some((next, total)));
                }
            }
        }
        self.page_headers[self.page(from)].set(PageHeader { of: Some(from), has_walks: true });
    }

    #[cold]
    fn find_approach(&self, attacker: Space, target: Space) -> Approach {
        let (ground, board) = (&self.ground, self.ground.board());
        let mut approach = Approach { close: FAR, peek: FAR, outflank: FAR };
        if attacker.distance(target).0 <= LONGEST_WALK + 1 {
            let beside = board.neighbours(target).filter(|&near| ground.adjacent(near, target));
            approach.close = beside.map(|near| self.walk(attacker, near)).min().unwrap_or(FAR);
        }
        for space in
            [attacker].into_iter().chain(board.within(attacker, Distance(LONGEST_SIDESTEP)))
        {
            let points = self.walk(attacker, space);
            if points < approach.outflank && points <= LONGEST_SIDESTEP && space != target {
                let view = self.view(target, space);
                approach.peek =
                    approach.peek.min(if view == TargetView::Hidden { FAR } else { points });
                approach.outflank =
                    if view == TargetView::Open { points } else { approach.outflank };
            }
            if approach.outflank == 0 {
                break;
            }
        }
        Approach {
            peek: approach.peek.min(approach.close),
            outflank: approach.outflank.min(approach.close),
            ..approach
        }
    }
}

/// The share of a life that one in `space` would lose by being pushed this way.
pub(super) fn peril_behind(battle: &Battle, space: Space, way: Direction) -> f32 {
    let Some(behind) = battle.ground_behind(space, way).map(|space| battle.tile(space)) else {
        return 0.0;
    };
    match battle.tile(space).height.0.saturating_sub(behind.height.0) {
        _ if behind.nature == Nature::Drop => 1.0,
        3.. => 1.0,
        2 => 0.6,
        _ if behind.is_hazard() => 0.4,
        _ => 0.0,
    }
}

/// The worst that the ground alone makes of a Shove.
fn shove_danger(battle: &Battle, space: Space) -> f32 {
    let pushes = Direction::ALL.into_iter().filter(|way| {
        let shover = battle.board().neighbour(space, way.turned(4));
        shover
            .is_some_and(|from| battle.tile(from).cost.is_some() && !battle.tile(from).is_hazard())
    });
    pushes.map(|way| peril_behind(battle, space, way)).fold(0.0, f32::max)
}
