//! Rule 1.1: a square grid with eight directions, where north is up and `A1` is the top left.

use std::fmt;

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
/// One square of the board. Spaces sort in reading order.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[reflect(Component)]
pub struct Space {
    /// Counted down from the top, from 0.
    pub row: u8,
    /// Counted from the left, from 0.
    pub column: u8,
}

/// A list of spaces. One of a usual length allocates nothing, so that a search need not.
pub(in crate::rules) type Spaces = smallvec::SmallVec<[Space; 128]>;

/// A number of spaces, with a diagonal counting as one.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance(pub u8);

/// One of the eight ways to face or step.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "compass points explain themselves")]
pub enum Direction {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

/// A space is written as its name, such as `D4`.
impl Serialize for Space {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Space {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).ok_or_else(|| de::Error::custom("a space is named as in `D4`"))
    }
}

impl Space {
    /// The larger of the column and row differences.
    pub fn distance(self, other: Self) -> Distance {
        let columns = self.column.abs_diff(other.column);
        Distance(columns.max(self.row.abs_diff(other.row)))
    }

    /// Whether `other` is no farther than `distance`. It is quicker than measuring, where most are.
    #[inline]
    pub(crate) fn is_within(self, other: Self, Distance(most): Distance) -> bool {
        self.column.abs_diff(other.column) <= most && self.row.abs_diff(other.row) <= most
    }

    /// The nearest of the eight directions, by angle. A space lies north of itself.
    pub fn direction_to(self, other: Self) -> Direction {
        let (east, south) = self.offset_to(other);
        let (long, short) = (east.abs().max(south.abs()), east.abs().min(south.abs()));
        // short / long < tan 22.5° = √2 − 1, in whole numbers.
        let straight = (long + short).pow(2) < 2 * long.pow(2);
        let along = |part: i32| {
            let negligible = straight && part.abs() < long;
            if negligible { 0 } else { part.signum() }
        };
        match (along(east), along(south)) {
            (1, -1) => Direction::NE,
            (1, 0) => Direction::E,
            (1, 1) => Direction::SE,
            (0, 1) => Direction::S,
            (-1, 1) => Direction::SW,
            (-1, 0) => Direction::W,
            (-1, -1) => Direction::NW,
            _ => Direction::N,
        }
    }

    /// How far `other` lies to the east and to the south.
    pub(crate) fn offset_to(self, other: Self) -> (i32, i32) {
        (
            i32::from(other.column) - i32::from(self.column),
            i32::from(other.row) - i32::from(self.row),
        )
    }

    /// The space so far east and south, if any map could hold it.
    pub(crate) fn shifted(self, (east, south): (i32, i32)) -> Option<Self> {
        Some(Self {
            row: u8::try_from(i32::from(self.row) + south).ok()?,
            column: u8::try_from(i32::from(self.column) + east).ok()?,
        })
    }

    /// The letters of this space's column: A to Z, then AA, AB and so on.
    pub(crate) fn column_name(self) -> String {
        let letter = |index: u8| char::from(b'A' + index);
        let first = (self.column / 26).checked_sub(1).map(letter);
        let last = letter(self.column % 26);
        first.into_iter().chain([last]).collect()
    }

    /// Reads a name such as `B2`, in either case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
        if letters.len() > 2 || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let column = letters.bytes().fold(0, |column, letter| {
            column * 26 + u32::from(letter.to_ascii_uppercase() - b'A') + 1
        });
        let from_one = |number: u32| u8::try_from(number.checked_sub(1)?).ok();
        Some(Self { row: from_one(digits.parse().ok()?)?, column: from_one(column)? })
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), u16::from(self.row) + 1)
    }
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 8] = {
        use Direction::*;
        [N, NE, E, SE, S, SW, W, NW]
    };

    /// This direction, turned clockwise by so many eighths of a circle.
    pub fn turned(self, eighths: i8) -> Self {
        Self::ALL[(self as i32 + i32::from(eighths)).rem_euclid(8) as usize]
    }

    /// Ahead, and 45° to each side.
    pub(crate) fn front(self) -> [Self; 3] {
        [self.turned(-1), self, self.turned(1)]
    }

    pub(crate) fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// One step this way, as east and south.
    pub(crate) fn offset(self) -> (i32, i32) {
        const EAST: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        const SOUTH: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        (EAST[self as usize], SOUTH[self as usize])
    }

    pub(crate) fn name(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][self as usize]
    }

    /// Reads a name such as `NE`, in either case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|direction| direction.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_after_z_are_aa_ab_and_so_on() {
        for (name, column, row) in
            [("A1", 0, 0), ("Z9", 25, 8), ("AA2", 26, 1), ("IV256", 255, 255)]
        {
            assert_eq!(Space { row, column }.to_string(), name);
            assert_eq!(Space::named(&name.to_lowercase()), Some(Space { row, column }));
        }
    }

    #[test]
    fn a_name_that_fits_no_map_is_no_space() {
        for name in ["", "A", "1", "A0", "A257", "IW1", "AAA1", "A+1", "A1x", "É1", "A99999999999"]
        {
            assert_eq!(Space::named(name), None, "{name}");
        }
    }

    #[test]
    fn the_direction_is_the_nearest_of_the_eight_by_angle() {
        let from = Space { row: 100, column: 100 };
        for (row, column) in (0..=255).flat_map(|row| (0..=255).map(move |column| (row, column))) {
            let to = Space { row, column };
            let (east, south) = from.offset_to(to);
            let eighths = f64::from(east).atan2(f64::from(-south)) / std::f64::consts::FRAC_PI_4;
            assert_eq!(from.direction_to(to), Direction::N.turned(eighths.round() as i8), "{to}");
        }
    }
}
