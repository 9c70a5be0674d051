//! The shape of a ship, and where each of a fleet lies.

use crate::{
    random::Random,
    skirmish::patch::{Patch, Spot},
};

/// A ship's place: its columns run from stern to bow, and its rows from side to side.
#[derive(Clone, Copy)]
pub(super) struct Hull {
    pub frame: Patch,
    /// One that is its own twin under a half turn has a bow at each end.
    pub is_double_ended: bool,
}

impl Hull {
    /// How many spaces each side is drawn in by, this far along.
    pub fn taper(self, along: i32) -> i32 {
        let (from_stern, from_bow) = (along - self.frame.west, self.frame.east - 1 - along);
        let from_end = if self.is_double_ended { from_bow.min(from_stern) } else { from_bow };
        let most = (self.frame.rows() - 1) / 2;
        let bow = if from_end == 0 { most } else { most - 1 - from_end * 2 / 3 };
        bow.max(i32::from(from_stern == 0 && most > 2))
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        self.frame.spots().filter(move |&(along, across)| {
            let taper = self.taper(along);
            (self.frame.north + taper..self.frame.south - taper).contains(&across)
        })
    }

    pub fn keel(self) -> i32 {
        self.frame.north + self.frame.rows() / 2
    }

    /// Where the quarterdeck ends and the waist begins.
    pub fn waist(self) -> i32 {
        self.frame.west + if self.is_double_ended { 0 } else { self.frame.columns() / 4 }
    }
}

/// The outer side and the beam of each tier of ships, from the middle of `breadth` outwards. The
/// last may overhang the map.
pub(super) fn tiers(breadth: i32, has_middle_ship: bool, random: &mut Random) -> Vec<(i32, i32)> {
    let (mut tiers, mut room) = (Vec::new(), (breadth - 1) / 2);
    if has_middle_ship {
        let beam = match breadth {
            ..16 => 4 - breadth % 2,
            16..23 => 4 + breadth % 2,
            _ => 6 + breadth % 2,
        };
        tiers.push(((breadth - beam) / 2, beam));
        room = (breadth - beam) / 2 - if breadth >= 21 { 2 } else { 1 };
    }
    while room >= 4 {
        let beam = match room {
            ..8 => 5,
            8..10 => 7,
            10..12 => 9,
            _ => *random.pick(&[7, 7, 9]),
        };
        tiers.push((room - beam, beam));
        room -= beam + 2;
    }
    tiers
}
