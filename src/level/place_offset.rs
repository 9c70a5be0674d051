//! `"lane+2E+1N"`: a place so far aside from the space that a marker gives out.

use std::fmt;

use crate::rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlaceOffset<'a> {
    pub marker: &'a str,
    /// East and south.
    pub offset: (i32, i32),
}

impl<'a> PlaceOffset<'a> {
    /// A name with no steps at its end is the marker's own space.
    pub fn read(name: &'a str) -> Self {
        let mut aside = Self { marker: name, offset: (0, 0) };
        for _ in 0..2 {
            let Some((marker, (east, south))) = last_leg(aside.marker) else { break };
            aside = Self { marker, offset: (aside.offset.0 + east, aside.offset.1 + south) };
        }
        aside
    }
}

fn last_leg(name: &str) -> Option<(&str, (i32, i32))> {
    let (rest, leg) = name.rsplit_once('+')?;
    let (count, way) = leg.split_at(leg.find(char::is_alphabetic)?);
    let (count, (east, south)) =
        (count.trim().parse::<u8>().ok()?, Direction::named(way.trim())?.offset());
    Some((rest, (east * i32::from(count), south * i32::from(count))))
}

impl fmt::Display for PlaceOffset<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.marker)?;
        let (east, south) = self.offset;
        let legs = [(east, "E"), (-east, "W"), (south, "S"), (-south, "N")];
        legs.iter().filter(|leg| leg.0 > 0).try_for_each(|(count, way)| write!(f, "+{count}{way}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_read_from_the_end_of_a_name_and_written_back() {
        for (name, marker, offset, written) in [
            ("lane", "lane", (0, 0), "lane"),
            ("lane+1n+ 2 E", "lane", (2, -1), "lane+2E+1N"),
            ("a+b+3SW", "a+b", (-3, 3), "a+b+3W+3S"),
            ("lane+999E", "lane+999E", (0, 0), "lane+999E"),
        ] {
            let aside = PlaceOffset::read(name);
            assert_eq!(
                (aside, aside.to_string()),
                (PlaceOffset { marker, offset }, written.to_owned())
            );
        }
    }
}
