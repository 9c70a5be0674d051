//! Ships that lie alongside each other, joined by gangways.

use super::Layout;
use crate::{
    rules::Direction,
    skirmish::{
        Size,
        patch::{Patch, Spot, patch},
        plan::{Plan, Symmetry},
        whim::Whim,
    },
};

pub(super) const LAYOUTS: &[Layout] = &[
    Layout {
        names: &["Action off *", "* Roads", "Boarders off *"],
        description: "The ships lie head to tail with the planks across. Each crew musters aft, and neither can hold every gangway.",
        draw: |size, whim| Fleet::draw(size, Symmetry::HalfTurn, false, whim),
    },
    Layout {
        names: &["The * Hulk", "The Prize of *", "* Anchorage"],
        description: "Two crews have come for the same prize, and made fast to it at the same moment.",
        draw: |size, whim| Fleet::draw(size, Symmetry::HalfTurn, true, whim),
    },
    Layout {
        names: &["Broadside off *", "* Moorings", "* Sound"],
        description: "Yardarm to yardarm, with the guns run out. Cross when they are reloading, and keep off the rails.",
        draw: |size, whim| Fleet::draw(size, Symmetry::Mirror, size.columns >= 21, whim),
    },
];

/// The height of a main deck over the water. A quarterdeck is one higher.
const DECK: u8 = 1;

/// A longer berth than this holds several ships, one astern of another.
const LONGEST_BERTH: i32 = 40;

/// Ships lie east and west under a half turn, and north and south in a mirror. So here a spot is
/// given along the keels and then across them.
struct Fleet {
    plan: Plan,
}

/// A ship's place: its columns run from stern to bow, and its rows from side to side.
#[derive(Clone, Copy)]
struct Hull {
    frame: Patch,
    /// One that is its own twin under a half turn has a bow at each end.
    is_double_ended: bool,
}

impl Hull {
    /// How many spaces each side is drawn in by, this far along.
    fn taper(self, along: i32) -> i32 {
        let (from_stern, from_bow) = (along - self.frame.west, self.frame.east - 1 - along);
        let from_end = if self.is_double_ended { from_bow.min(from_stern) } else { from_bow };
        let most = (self.frame.rows() - 1) / 2;
        let bow = if from_end == 0 {
            most
        } else {
            most - 1 - from_end * 2 / 3 + i32::from(from_end == 1 && most > 2) * 0
        };
        bow.max(i32::from(from_stern == 0 && most > 2)).clamp(0, most)
    }

    fn holds(self, (along, across): Spot) -> bool {
        let taper = self.taper(along);
        self.frame.contains((along, across))
            && (self.frame.north + taper..self.frame.south - taper).contains(&across)
    }

    fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        self.frame.spots().filter(move |&spot| self.holds(spot))
    }

    /// Where the quarterdeck ends and the waist begins.
    fn waist(self) -> i32 {
        self.frame.west + if self.is_double_ended { 0 } else { self.frame.columns() / 4 }
    }
}

impl Fleet {
    fn draw(size: Size, symmetry: Symmetry, has_middle_ship: bool, whim: &mut Whim) -> Plan {
        let mut fleet = Self { plan: Plan::new(size, symmetry) };
        let (length, breadth) = fleet.on_map(fleet.plan.extent());
        let tiers = tiers(breadth, has_middle_ship, whim);
        let berths = (length + LONGEST_BERTH - 1) / LONGEST_BERTH;
        let mut hulls = Vec::new();
        for &(side, beam) in &tiers {
            let is_middle = 2 * side + beam == breadth;
            let is_double_ended = is_middle && symmetry == Symmetry::HalfTurn;
            for berth in 0..berths {
                let (stern, bow) = (length * berth / berths, length * (berth + 1) / berths);
                let (stern, bow) = match symmetry {
                    _ if is_double_ended && berths == 1 => (stern + length / 8, bow - length / 8),
                    Symmetry::Mirror if length < 20 => (stern - 2, bow - 1),
                    _ => (stern + 1, bow - whim.within(1..=1 + length.min(32) / 16)),
                };
                hulls.push(Hull { frame: patch(stern..bow, side..side + beam), is_double_ended });
            }
        }
        let sea: Vec<_> = fleet.plan.whole.spots().collect();
        let decks: Vec<_> =
            hulls.iter().flat_map(|hull| hull.spots()).map(|it| fleet.on_map(it)).collect();
        fleet.plan.level(decks, DECK);
        let sea: Vec<_> = sea
            .into_iter()
            .filter(|&spot| fleet.plan.plot(spot).is_some_and(|plot| plot.height.0 == 0))
            .collect();
        fleet.plan.flood(sea.into_iter());
        for &hull in &hulls {
            fleet.gangways(hull, whim);
        }
        for &hull in &hulls {
            fleet.fit_out(hull, whim);
        }
        fleet.pitch_camp(&hulls);
        fleet.plan.furnish(fleet.plan.whole, "gear", 40, whim);
        fleet.plan
    }

    fn on_map(&self, (along, across): Spot) -> Spot {
        match self.plan.symmetry {
            Symmetry::HalfTurn => (along, across),
            Symmetry::Mirror => (across, self.plan.whole.south - 1 - along),
        }
    }

    fn is_sea(&self, spot: Spot) -> bool {
        self.plan.is(self.on_map(spot), '~')
    }

    fn put(&mut self, spot: Spot, mark: char) {
        if self.plan.is_free(self.on_map(spot)) {
            self.plan.draw([self.on_map(spot)], mark);
        }
    }

    /// Planks from the inner side of a ship to its neighbour, wherever the gap is narrow.
    fn gangways(&mut self, hull: Hull, whim: &mut Whim) {
        let side = hull.frame.south;
        let mut along = hull.waist().max(1) + whim.within(1..=2);
        while along < hull.frame.east {
            let gap = (0..4).find(|&step| !self.is_sea((along, side + step))).unwrap_or(0);
            let is_crowded =
                [-1, 1].iter().any(|by| self.plan.is(self.on_map((along + by, side)), '='));
            if gap > 0 && hull.taper(along) == 0 && !is_crowded {
                let planks = Patch::spanning(
                    self.on_map((along, side - 2)),
                    self.on_map((along, side + gap + 1)),
                );
                self.plan.bridge(planks.spots(), DECK);
                along += whim.within(3..=5);
            }
            along += 1;
        }
    }

    fn fit_out(&mut self, hull: Hull, whim: &mut Whim) {
        let Patch { west: stern, north: port, east: bow, south } = hull.frame;
        let (starboard, keel, waist) = (south - 1, (port + south) / 2, hull.waist());
        let masts = if bow - stern >= 20 { 3 } else { 2 };
        for mast in 0..masts {
            let along = waist + 1 + (bow - 2 - waist) * (2 * mast + 1) / (2 * masts) - 1;
            self.put((along, keel), 't');
            self.put((along + 1, keel), *whim.pick(&['H', '.', 'R']));
            self.put((along - 1, keel), '.');
        }
        if !hull.is_double_ended {
            self.quarterdeck(hull);
        }
        let abeam = match self.plan.symmetry {
            Symmetry::HalfTurn => [Direction::N, Direction::S],
            Symmetry::Mirror => [Direction::W, Direction::E],
        };
        for along in (waist + 1..bow).filter(|&along| hull.taper(along) == 0) {
            for (across, facing) in [port, starboard].into_iter().zip(abeam) {
                let spot = self.on_map((along, across));
                match (along - waist) % 3 {
                    _ if !self.plan.is_free(spot) => {}
                    1 => self.plan.aim(spot, 'G', facing),
                    _ if hull.frame.rows() >= 7 => self.plan.draw([spot], 'r'),
                    _ => {}
                }
            }
        }
    }

    /// A raised deck aft, with a rail at its break and a stair on each side.
    fn quarterdeck(&mut self, hull: Hull) {
        let (waist, Patch { north: port, south, .. }) = (hull.waist(), hull.frame);
        let aft: Vec<_> =
            hull.spots().filter(|spot| spot.0 < waist).map(|it| self.on_map(it)).collect();
        self.plan.level(aft.iter().copied(), DECK + 1);
        for across in port..south {
            match (across - port).min(south - 1 - across) {
                0 => self.put((waist - 1, across), 'r'),
                1 => self.put((waist, across), 'l'),
                _ => self.put((waist - 1, across), if south - port >= 7 { 'h' } else { '#' }),
            }
        }
        for across in port + 2..south - 2 {
            if south - port >= 7 {
                self.put((waist - 2, across), 'h');
            }
        }
        self.plan.keep(aft);
        let foot =
            Patch::spanning(self.on_map((waist, port + 1)), self.on_map((waist + 1, south - 2)));
        self.plan.keep(foot.spots());
    }

    /// The first crew musters aft in a ship near the middle, or along the far side of the outermost.
    fn pitch_camp(&mut self, hulls: &[Hull]) {
        let own = hulls.iter().filter(|hull| !hull.is_double_ended);
        self.plan.camp = match self.plan.symmetry {
            Symmetry::HalfTurn => own
                .map(|hull| Patch { east: hull.waist() + 2, ..hull.frame })
                .next()
                .unwrap_or(self.plan.camp),
            Symmetry::Mirror => {
                let side = own.map(|hull| hull.frame.north).min().unwrap_or(0);
                Patch { east: side + 4, ..self.plan.camp }
            }
        };
    }
}

/// The near side and the beam of each tier of ships, from the middle of `breadth` outwards.
fn tiers(breadth: i32, has_middle_ship: bool, whim: &mut Whim) -> Vec<(i32, i32)> {
    let mut tiers = Vec::new();
    let mut edge = if has_middle_ship {
        let beam = if breadth >= 23 { 6 } else { 4 } + breadth % 2
            - 2 * i32::from(breadth < 16 && breadth % 2 == 1);
        tiers.push(((breadth - beam) / 2, beam));
        (breadth - beam) / 2 - if breadth >= 21 { 2 } else { 1 }
    } else {
        (breadth - 1) / 2
    };
    while edge >= 4
        || tiers.len() <= usize::from(has_middle_ship)
            && edge > 0
            && tiers.iter().all(|&(side, beam)| 2 * side + beam == breadth)
    {
        let beam = match edge {
            ..8 => 5,
            8..10 => 7,
            10..12 => 9,
            _ => *whim.pick(&[7, 7, 9]),
        };
        tiers.push((edge - beam, beam));
        edge -= beam + 2;
    }
    tiers
}
