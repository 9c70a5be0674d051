//! Ready-drawn pieces of a place, such as a farmyard or a warehouse, and fitting them into a plan.
//!
//! They are in `assets/skirmish/pieces/`. Most have several looks that play alike, and the two
//! halves of a map are given different ones.

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::{Dir, include_dir};

use super::{
    patch::{Patch, Spot},
    plan::MapPlan,
};
use crate::{random::Random, rules::Direction};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/skirmish/pieces");

/// The pieces of each kind, which is the name of their file.
pub(super) static KINDS: LazyLock<BTreeMap<&str, Vec<MapPiece>>> = LazyLock::new(|| {
    let read = |file: &'static include_dir::File| {
        let lines: Vec<_> = file.contents_utf8()?.lines().collect();
        let paragraphs = lines.split(|line| line.trim().is_empty());
        Some((file.path().file_stem()?.to_str()?, paragraphs.filter_map(MapPiece::read).collect()))
    };
    FILES.files().filter_map(read).collect()
});

pub(super) struct MapPiece {
    pub looks: Vec<PieceLook>,
}

pub(super) struct PieceLook {
    surface: Option<&'static str>,
    pub rows: Vec<&'static str>,
}

/// A piece, lying one of eight ways round.
#[derive(Clone, Copy)]
struct OrientedPiece {
    piece: &'static MapPiece,
    is_transposed: bool,
    is_flipped: [bool; 2],
}

impl MapPiece {
    /// Its looks stand side by side, each under a `name` or a `name:surface`.
    fn read(lines: &[&'static str]) -> Option<Self> {
        let (captions, rows) = lines.split_first()?;
        let look = |(index, caption): (usize, &'static str)| PieceLook {
            surface: caption.split_once(':').map(|(_, surface)| surface),
            rows: rows.iter().filter_map(|row| row.split_whitespace().nth(index)).collect(),
        };
        Some(Self { looks: captions.split_whitespace().enumerate().map(look).collect() })
    }
}

impl OrientedPiece {
    fn any(piece: &'static MapPiece, random: &mut Random) -> Self {
        Self {
            piece,
            is_transposed: random.one_in(3),
            is_flipped: [random.one_in(2), random.one_in(2)],
        }
    }

    fn footprint(self, corner: Spot) -> Patch {
        let rows = &self.piece.looks[0].rows;
        let (across, down) = (rows[0].len() as i32, rows.len() as i32);
        match self.is_transposed {
            true => Patch::sized(corner, down, across),
            false => Patch::sized(corner, across, down),
        }
    }

    fn mark(self, look: &PieceLook, site: Patch, (x, y): Spot) -> char {
        let x = if self.is_flipped[0] { site.east - 1 - x } else { x - site.west };
        let y = if self.is_flipped[1] { site.south - 1 - y } else { y - site.north };
        let (x, y) = if self.is_transposed { (y, x) } else { (x, y) };
        look.rows[y as usize].as_bytes()[x as usize].into()
    }

    /// It needs free, level ground, a way between it and its twin, and a step outside each door.
    fn fits(self, plan: &MapPlan, site: Patch) -> bool {
        let height = |spot| plan.plot(spot).map(|plot| plot.height);
        let suits = |spot| {
            plan.is_free(spot)
                && height(spot) == height((site.west, site.north))
                && !site.grown(1).contains(plan.twin(spot))
        };
        let is_usable = |spot| {
            let is_a_step = |near| site.contains(near) || plan.is(near, '.') || plan.is(near, ':');
            !matches!(self.mark(&self.piece.looks[0], site, spot), '+' | '/')
                || Patch::sized(spot, 1, 1).grown(1).spots().all(is_a_step)
        };
        site.spots().all(suits) && site.rim().all(is_usable)
    }

    fn place(self, plan: &mut MapPlan, site: Patch, random: &mut Random) {
        let looks = random.shuffled(&self.piece.looks);
        for spot in site.spots() {
            for (at, look) in [spot, plan.twin(spot)].into_iter().zip(looks.iter().cycle()) {
                let mark = self.mark(look, site, spot);
                let enemy = if 2 * at.0 < plan.whole.east { Direction::E } else { Direction::W };
                let facing = enemy.turned(random.within(-1..=1) as i8);
                plan.restyle(at, |plot| {
                    (plot.mark, plot.facing) = (mark, facing);
                    plot.surface = look.surface.or(plot.surface);
                });
            }
        }
        plan.keep(site.grown(1).spots());
    }
}

/// As many as there is room for.
pub(super) const PACKED: i32 = 1;

impl MapPlan {
    /// Puts pieces of a kind in `area`, each with a twin: one for each `share` of its spaces.
    pub fn furnish(&mut self, area: Patch, kind: &str, share: i32, random: &mut Random) {
        let mut wanted = (area.columns() * area.rows() / share).max(1);
        let corners = random.shuffled(area.spots());
        // Each piece takes its turn, and goes on from the last corner that it tried.
        let mut queue = random.shuffled(KINDS[kind].iter().map(|piece| (piece, corners.iter())));
        while wanted > 0 && !queue.is_empty() {
            queue.retain_mut(|(piece, corners)| {
                let found = corners.take_while(|_| wanted > 0).find_map(|&corner| {
                    let lie = self.is_free(corner).then(|| OrientedPiece::any(piece, random))?;
                    let site = lie.footprint(corner);
                    let suits = area.contains((site.east - 1, site.south - 1))
                        && (share != PACKED || self.is_snug(site))
                        && lie.fits(self, site);
                    suits.then_some((lie, site))
                });
                wanted -= i32::from(found.is_some());
                found.map(|(lie, site)| lie.place(self, site, random)).is_some()
            });
        }
    }

    /// Whether it is tucked into a corner of the free ground, and so wastes none.
    fn is_snug(&self, Patch { west, north, east, south }: Patch) -> bool {
        let column = |x| (north..south).any(|y| !self.is_free((x, y)));
        let row = |y| (west..east).any(|x| !self.is_free((x, y)));
        (column(west - 1) || column(east)) && (row(north - 1) || row(south))
    }
}
