//! Ships that lie alongside each other, joined by gangways.

use super::{
    Layout,
    hull::{Hull, tiers},
};
use crate::{
    random::Random,
    rules::Direction,
    skirmish::{
        MapSize,
        patch::{Patch, Spot, patch},
        plan::{MapPlan, Symmetry, spot_of},
    },
};

const LAYOUTS: &[Layout] = &[
    Layout {
        names: &["Action off *", "* Roads", "Boarders off *"],
        description: "The ships lie head to tail with the planks across. Each crew musters aft, and neither can hold every gangway.",
        draw: |size, random| Fleet::draw(size, Symmetry::HalfTurn, false, random),
    },
    Layout {
        names: &["Broadside off *", "* Moorings", "* Sound"],
        description: "Yardarm to yardarm, with the guns run out. Cross when they are reloading, and keep off the rails.",
        draw: |size, random| {
            Fleet::draw(size, Symmetry::Mirror, size.columns >= 21 && size.columns % 2 == 1, random)
        },
    },
    Layout {
        names: &["The * Hulk", "The Prize of *", "* Anchorage"],
        description: "Two crews have come for the same prize, and made fast to it at the same moment.",
        draw: |size, random| Fleet::draw(size, Symmetry::HalfTurn, true, random),
    },
];

/// The last needs room for three ships abreast.
pub(super) fn layouts(size: MapSize) -> &'static [Layout] {
    &LAYOUTS[..LAYOUTS.len() - usize::from(size.rows < MapSize::SMALL.rows)]
}

/// The height of a main deck over the water. A quarterdeck is one higher.
const DECK: u8 = 1;

/// A longer berth than this holds several ships, one astern of another.
const LONGEST_BERTH: i32 = 40;

/// Ships lie east and west under a half turn, and north and south in a mirror. So here a spot is
/// given along the keels and then across them.
struct Fleet {
    plan: MapPlan,
}

impl Fleet {
    fn draw(
        size: MapSize,
        symmetry: Symmetry,
        has_middle_ship: bool,
        random: &mut Random,
    ) -> MapPlan {
        let mut fleet = Self { plan: MapPlan::new(size, symmetry) };
        let (hulls, whole) = (fleet.moor(has_middle_ship, random), fleet.plan.whole);
        fleet.launch(&hulls);
        for &hull in &hulls {
            fleet.masts(hull, random);
            fleet.gangways(hull, random);
        }
        for &hull in &hulls {
            if !hull.is_double_ended {
                fleet.quarterdeck(hull);
            }
            fleet.broadsides(hull);
        }
        fleet.pitch_camp(&hulls);
        fleet.plan.furnish(whole, "gear", 40, random);
        fleet.plan
    }

    /// The ships of one half, and any in the middle.
    fn moor(&self, has_middle_ship: bool, random: &mut Random) -> Vec<Hull> {
        let ((columns, rows), symmetry) = (self.plan.extent(), self.plan.symmetry);
        let is_upright = symmetry == Symmetry::Mirror;
        let (length, breadth) = if is_upright { (rows, columns) } else { (columns, rows) };
        let berths = (length + LONGEST_BERTH - 1) / LONGEST_BERTH;
        let mut hulls = Vec::new();
        for (side, beam) in tiers(breadth, has_middle_ship, random) {
            let is_double_ended = 2 * side + beam == breadth && !is_upright;
            for berth in 0..berths {
                let (astern, ahead) = match is_double_ended {
                    true if berths == 1 => (length / 8, length / 8),
                    true => (1, 1),
                    // A ship that would be a tub has its stern off the map.
                    false if is_upright && length < 20 => (-2, 1),
                    false => (1, random.within(1..=1 + length.min(32) / 16)),
                };
                let keel = length * berth / berths + astern..length * (berth + 1) / berths - ahead;
                hulls.push(Hull { frame: patch(keel, side..side + beam), is_double_ended });
            }
        }
        hulls
    }

    fn launch(&mut self, hulls: &[Hull]) {
        for spot in hulls.iter().flat_map(|hull| hull.spots()) {
            self.plan.level([self.on_map(spot)], DECK);
        }
        let sea = self.plan.plots().filter(|(_, plot)| plot.height.0 < DECK);
        let sea: Vec<_> = sea.map(|(space, _)| spot_of(space)).collect();
        self.plan.flood(sea.into_iter());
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

    fn planks(&mut self, from: Spot, to: Spot) {
        self.plan.bridge(Patch::spanning(self.on_map(from), self.on_map(to)).spots(), DECK);
    }

    /// Planks to the ship on its inner side, wherever the gap is narrow, and to any ship astern.
    fn gangways(&mut self, hull: Hull, random: &mut Random) {
        let Patch { west: stern, south: side, east: bow, .. } = hull.frame;
        if stern > LONGEST_BERTH / 2 {
            self.planks((stern - 6, hull.keel()), (stern, hull.keel()));
        }
        let mut along = hull.waist() + random.within(1..=3);
        while along < bow && !hull.is_double_ended {
            let gap = (0..4).find(|&step| !self.is_sea((along, side + step))).unwrap_or(0);
            let is_crowded = (-2..=2).any(|by| self.plan.is(self.on_map((along + by, side)), '='));
            if gap > 0 && hull.taper(along) == 0 && !is_crowded {
                self.planks((along, side - 2), (along, side + gap + 1));
                along += random.within(2..=4);
            }
            along += 1;
        }
    }

    fn masts(&mut self, hull: Hull, random: &mut Random) {
        let (keel, waist, length) = (hull.keel(), hull.waist(), hull.frame.columns());
        let masts = match hull.is_double_ended {
            // Its twin is the second.
            true => vec![waist + length / 4],
            false => {
                let (count, span) = (if length >= 20 { 3 } else { 2 }, hull.frame.east - 1 - waist);
                (0..count).map(|mast| waist + span * (2 * mast + 1) / (2 * count)).collect()
            }
        };
        for along in masts {
            self.put((along, keel), 't');
            self.put((along + 1, keel), *random.pick(&['H', '.', 'R']));
            self.put((along - 1, keel), '.');
        }
    }

    /// Guns along each side, with rails between them if the ship is broad.
    fn broadsides(&mut self, hull: Hull) {
        let Patch { north: port, east: bow, south, .. } = hull.frame;
        let (starboard, waist) = (south - 1, hull.waist());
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
        // No hold or deckhouse goes through the ship's side.
        for along in hull.frame.west..bow {
            let sides = [port + hull.taper(along), starboard - hull.taper(along)];
            self.plan.keep(sides.map(|across| self.on_map((along, across))));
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
