//! What the modules add to a roll or take from it. Each shows in the stakes, and their sum is held
//! within 3 either way.

use super::PloyKind;

/// The modifiers to one roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers([Option<(PloyKind, i8)>; 6]);

impl Modifiers {
    pub(crate) const MOST: i8 = 3;

    /// Each, with its cause.
    pub fn iter(self) -> impl Iterator<Item = (PloyKind, i8)> {
        self.0.into_iter().map_while(|modifier| modifier)
    }

    /// What they add to the dice together.
    pub fn total(self) -> i8 {
        self.iter().map(|(_, change)| change).sum::<i8>().clamp(-Self::MOST, Self::MOST)
    }

    pub(super) fn has(self, cause: PloyKind) -> bool {
        self.iter().any(|(known, _)| known == cause)
    }

    pub(super) fn add(&mut self, cause: PloyKind, change: i8) {
        let room = self.0.iter_mut().find(|slot| slot.is_none());
        *room.expect("no roll has so many causes") = Some((cause, change)).filter(|_| change != 0);
    }
}
