//! Ready-drawn pieces of a place, such as a farmyard or a warehouse, and fitting them into a plan.
//!
//! They are in `assets/skirmish/pieces/`. Most have several looks that play alike, and the two
//! halves of a map are given different ones.

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::{Dir, include_dir};

use super::{
    patch::{Patch, Spot},
    plan::Plan,
    whim::Whim,
};
use crate::rules::Direction;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/skirmish/pieces");

/// The pieces of each kind, which is the name of their file.
pub(super) static KINDS: LazyLock<BTreeMap<&str, Vec<Piece>>> = LazyLock::new(|| {
    let read = |file: &'static include_dir::File| {
        let lines: Vec<_> = file.contents_utf8()?.lines().collect();
        let paragraphs = lines.split(|line| line.trim().is_empty());
        Some((file.path().file_stem()?.to_str()?, paragraphs.filter_map(Piece::read).collect()))
    };
    FILES.files().filter_map(read).collect()
});

pub(super) struct Piece {
    pub looks: Vec<Look>,
}

pub(super) struct Look {
    surface: Option<&'static str>,
    pub rows: Vec<&'static str>,
}

/// A piece, lying one of eight ways round.
#[derive(Clone, Copy)]
struct Lie {
    piece: &'static Piece,
    is_transposed: bool,
    is_flipped: [bool; 2],
}

impl Piece {
    /// Its looks stand side by side, each under a `name` or a `name:surface`.
    fn read(lines: &[&'static str]) -> Option<Self> {
        let (captions, rows) = lines.split_first()?;
        let look = |(index, caption): (usize, &'static str)| Look {
            surface: caption.split_once(':').map(|(_, surface)| surface),
            rows: rows.iter().filter_map(|row| row.split_whitespace().nth(index)).collect(),
        };
        Some(Self { looks: captions.split_whitespace().enumerate().map(look).collect() })
    }
}

impl Lie {
    fn any(piece: &'static Piece, whim: &mut Whim) -> Self {
        Self { piece, is_transposed: whim.one_in(3), is_flipped: [whim.one_in(2), whim.one_in(2)] }
    }

    fn footprint(self, corner: Spot) -> Patch {
        let rows = &self.piece.looks[0].rows;
        let (across, down) = (rows[0].len() as i32, rows.len() as i32);
        match self.is_transposed {
            true => Patch::sized(corner, down, across),
            false => Patch::sized(corner, across, down),
        }
    }

    fn mark(self, look: &Look, site: Patch, (x, y): Spot) -> char {
        let x = if self.is_flipped[0] { site.east - 1 - x } else { x - site.west };
        let y = if self.is_flipped[1] { site.south - 1 - y } else { y - site.north };
        let (x, y) = if self.is_transposed { (y, x) } else { (x, y) };
        look.rows[y as usize].as_bytes()[x as usize].into()
    }

    /// It needs free, level ground, a way between it and its twin, and a step outside each door.
    fn fits(self, plan: &Plan, site: Patch) -> bool {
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

    fn place(self, plan: &mut Plan, site: Patch, whim: &mut Whim) {
        let looks = whim.shuffled(&self.piece.looks);
        for spot in site.spots() {
            for (at, look) in [spot, plan.twin(spot)].into_iter().zip(looks.iter().cycle()) {
                let mark = self.mark(look, site, spot);
                let enemy = if 2 * at.0 < plan.whole.east { Direction::E } else { Direction::W };
                let facing = enemy.turned(whim.within(-1..=1) as i8);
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

impl Plan {
    /// Puts pieces of a kind in `area`, each with a twin: one for each `share` of its spaces.
    pub fn furnish(&mut self, area: Patch, kind: &str, share: i32, whim: &mut Whim) {
        let mut wanted = (area.columns() * area.rows() / share).max(1);
        let corners = whim.shuffled(area.spots());
        // Each piece takes its turn, and goes on from the last corner that it tried.
        let mut queue = whim.shuffled(KINDS[kind].iter().map(|piece| (piece, corners.iter())));
        while wanted > 0 && !queue.is_empty() {
            queue.retain_mut(|(piece, corners)| {
                let found = corners.take_while(|_| wanted > 0).find_map(|&corner| {
                    let lie = self.is_free(corner).then(|| Lie::any(piece, whim))?;
                    let site = lie.footprint(corner);
                    let suits = area.contains((site.east - 1, site.south - 1))
                        && (share != PACKED || self.is_snug(site))
                        && lie.fits(self, site);
                    suits.then_some((lie, site))
                });
                wanted -= i32::from(found.is_some());
                found.map(|(lie, site)| lie.place(self, site, whim)).is_some()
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
