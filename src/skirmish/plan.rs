//! A map while it is being drawn. Each stroke falls on a spot and on its twin in the other half.

use super::{
    MapSize,
    patch::{Patch, Spot, patch},
};
use crate::{
    random::Random,
    rules::{Direction, Height, Space},
};

/// How the east half answers to the west.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Symmetry {
    HalfTurn,
    Mirror,
}

/// One space of a plan.
#[derive(Clone, Copy)]
pub(super) struct PlanSpace {
    /// See [`super::marks`].
    pub mark: char,
    /// The way that its prop points.
    pub facing: Direction,
    pub height: Height,
    /// Other than the setting's own.
    pub surface: Option<&'static str>,
    /// Whether no piece may be put here.
    pub is_kept: bool,
}

#[derive(Clone)]
pub(super) struct MapPlan {
    pub whole: Patch,
    pub symmetry: Symmetry,
    /// The first side deploys wherever in this it can stand.
    pub camp: Patch,
    /// What a space is filled with if no one can get to it.
    pub filler: char,
    plots: Vec<PlanSpace>,
}

impl MapPlan {
    /// Bare ground, with the first camp at its west end.
    pub fn new(size: MapSize, symmetry: Symmetry) -> Self {
        let (columns, rows) = (i32::from(size.columns), i32::from(size.rows));
        let verge = (rows - (rows * 3 / 4).min(columns).min(32)) / 2;
        let (facing, height) = (Direction::E, Height(0));
        let bare = PlanSpace { mark: '.', facing, height, surface: None, is_kept: false };
        Self {
            whole: patch(0..columns, 0..rows),
            symmetry,
            camp: patch(0..(columns / 6).clamp(3, 8), verge..rows - verge),
            filler: 'c',
            plots: vec![bare; (columns * rows) as usize],
        }
    }

    /// Its columns and rows.
    pub fn extent(&self) -> (i32, i32) {
        (self.whole.east, self.whole.south)
    }

    /// A patch in the very middle, one larger than asked where that is needed to centre it.
    pub fn middle(&self, columns: i32, rows: i32) -> Patch {
        let (east, south) = self.extent();
        let (west, north) = ((east - columns) / 2, (south - rows) / 2);
        patch(west..east - west, north..south - north)
    }

    pub fn twin(&self, (x, y): Spot) -> Spot {
        let (columns, rows) = self.extent();
        (columns - 1 - x, if self.symmetry == Symmetry::HalfTurn { rows - 1 - y } else { y })
    }

    pub fn twin_space(&self, space: Space) -> Space {
        space_at(self.twin(spot_of(space)))
    }

    fn index(&self, spot: Spot) -> Option<usize> {
        self.whole.contains(spot).then(|| (spot.1 * self.whole.east + spot.0) as usize)
    }

    pub fn plot(&self, spot: Spot) -> Option<PlanSpace> {
        self.index(spot).map(|index| self.plots[index])
    }

    /// In reading order.
    pub fn plots(&self) -> impl Iterator<Item = (Space, PlanSpace)> + Clone {
        self.whole.spots().map(space_at).zip(self.plots.iter().copied())
    }

    pub fn is(&self, spot: Spot, mark: char) -> bool {
        self.plot(spot).is_some_and(|plot| plot.mark == mark)
    }

    pub fn is_free(&self, spot: Spot) -> bool {
        self.plot(spot).is_some_and(|plot| !plot.is_kept)
    }

    /// Changes a plot without its twin, which is fair only if it goes on playing the same.
    pub fn restyle(&mut self, spot: Spot, change: impl Fn(&mut PlanSpace)) {
        if let Some(index) = self.index(spot) {
            change(&mut self.plots[index]);
        }
    }

    fn edit(&mut self, spots: impl IntoIterator<Item = Spot>, change: impl Fn(&mut PlanSpace)) {
        for spot in spots {
            self.restyle(spot, &change);
            self.restyle(self.twin(spot), &change);
        }
    }

    pub fn draw(&mut self, spots: impl IntoIterator<Item = Spot>, mark: char) {
        self.edit(spots, |plot| (plot.mark, plot.is_kept) = (mark, true));
    }

    /// Draws a prop that points somewhere.
    pub fn aim(&mut self, spot: Spot, mark: char, facing: Direction) {
        self.draw([spot], mark);
        let answer = match self.symmetry {
            Symmetry::HalfTurn => facing.turned(4),
            Symmetry::Mirror => Direction::N.turned(-(facing as i8)),
        };
        self.restyle(self.twin(spot), |plot| plot.facing = answer);
        self.restyle(spot, |plot| plot.facing = facing);
    }

    pub fn level(&mut self, spots: impl IntoIterator<Item = Spot>, height: u8) {
        self.edit(spots, |plot| plot.height = Height(height));
    }

    pub fn cover(&mut self, spots: impl IntoIterator<Item = Spot>, surface: &'static str) {
        self.edit(spots, |plot| plot.surface = Some(surface));
    }

    pub fn keep(&mut self, spots: impl IntoIterator<Item = Spot>) {
        self.edit(spots, |plot| plot.is_kept = true);
    }

    /// Deep water, at the foot of whatever stands round it.
    pub fn flood(&mut self, spots: impl Iterator<Item = Spot> + Clone) {
        self.level(spots.clone(), 0);
        self.draw(spots, '~');
    }

    /// Planks over water, level with land at `height`.
    pub fn bridge(&mut self, spots: impl IntoIterator<Item = Spot>, height: u8) {
        self.edit(spots, |plot| {
            plot.is_kept = true;
            if plot.mark == '~' {
                (plot.mark, plot.height) = ('=', Height(height));
            }
        });
    }

    /// A road over open ground. It leaves all else as it is.
    pub fn pave(&mut self, spots: impl IntoIterator<Item = Spot>) {
        self.edit(spots, |plot| {
            if plot.mark == '.' {
                (plot.mark, plot.is_kept) = (':', true);
            }
        });
    }

    /// The course of a way from `start` to the edge of the map. It jogs aside every few spaces, by
    /// no more than `sway` in all, so that no one can shoot down its length.
    pub fn winding(
        &self,
        start: Patch,
        way: Direction,
        sway: i32,
        random: &mut Random,
    ) -> Vec<Spot> {
        let (ahead, aside) = (way.offset(), way.turned(2).offset());
        let (mut corner, mut strayed, mut course) = ((start.west, start.north), 0, Vec::new());
        let mut go = |corner: &mut Spot, (east, south): Spot, steps: i32| {
            for _ in 0..steps.abs() {
                course.extend(Patch::sized(*corner, start.columns(), start.rows()).spots());
                *corner = (corner.0 + east * steps.signum(), corner.1 + south * steps.signum());
            }
        };
        while self.whole.grown(1).contains(corner) {
            go(&mut corner, ahead, random.within(3..=6));
            let lean = if strayed == 0 { *random.pick(&[-1, 1]) } else { -i32::signum(strayed) };
            let next = (strayed + lean * random.within(2..=3)).clamp(-sway, sway);
            if self.whole.grown(-1).contains(corner) {
                go(&mut corner, aside, next - strayed);
                strayed = next;
            }
        }
        course
    }
}

pub(super) fn spot_of(space: Space) -> Spot {
    (space.column.into(), space.row.into())
}

/// `spot` must be on the map.
pub(super) fn space_at((x, y): Spot) -> Space {
    Space { row: y as u8, column: x as u8 }
}
