//! Rule 12.5: smoke that is made in play lasts until the end of the next round. A level's own stays.

use crate::rules::{Event, Nature, Referee, Space, Spaces};

/// The smoke in one space, as the number of rounds' ends that it will outlast.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Smoke(u8);

impl Smoke {
    pub const NONE: Self = Self(0);
    pub const FRESH: Self = Self(2);
    pub const LASTING: Self = Self(u8::MAX);

    /// Smoke that clears when so many rounds have ended, if play could have made it.
    pub fn for_rounds(rounds: u8) -> Option<Self> {
        (1..=Self::FRESH.0).contains(&rounds).then_some(Self(rounds))
    }

    /// How many more rounds must end before it clears, if it ever will.
    pub fn rounds_left(self) -> Option<u8> {
        Self::for_rounds(self.0).map(|smoke| smoke.0)
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn raise_smoke(&mut self, spaces: Spaces) {
        if let Some(&first) = spaces.first() {
            self.fill_with_smoke(&spaces);
            self.tell(Event::SmokeRose { first });
        }
    }

    pub(in crate::rules) fn fill_with_smoke(&mut self, spaces: &[Space]) {
        let board = self.ground.board_mut();
        for &space in spaces {
            if board.tile(space).nature != Nature::Wall {
                board.add_smoke(space, Smoke::FRESH);
            }
        }
    }

    pub(in crate::rules) fn thin_smoke(&mut self) {
        if self.board().has_passing_smoke() && self.ground.board_mut().thin_smoke() {
            self.tell(Event::SmokeCleared);
        }
    }
}
