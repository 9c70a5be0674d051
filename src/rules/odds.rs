//! The exact odds of each band, for any bonus to the dice, with two dice or three.

use super::{Band, Capability, Die, Modifiers, Stakes};

const LEAST_BONUS: i8 = -Modifiers::MOST;
const BONUSES: usize = (Capability::MASTER.0 as i8 + 2 * Modifiers::MOST + 1) as usize;

/// How the dice are thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Throw {
    /// Two dice.
    Plain,
    /// The lower is thrown again, if the total falls short of 10.
    LowerAgain,
    /// Three dice, of which the best two count.
    BestOfThree,
}

impl Throw {
    /// Whether a third die is thrown, after two that fell in `band`.
    pub(super) const fn goes_on(self, band: Band) -> bool {
        matches!(
            (self, band),
            (Self::BestOfThree, _) | (Self::LowerAgain, Band::Partial | Band::Failure)
        )
    }

    /// The two of three dice that count.
    pub(super) const fn keep(self, [one, other, third]: [Die; 3]) -> [Die; 2] {
        let (higher, lower) = if one.0 > other.0 { (one, other) } else { (other, one) };
        if matches!(self, Self::BestOfThree) && third.0 <= lower.0 {
            [one, other]
        } else {
            [higher, third]
        }
    }

    /// The pips of the dice that count, over all 216 throws.
    pub(crate) fn pips_in_216(self, bonus: i8) -> u32 {
        let pips = |throw| {
            let three @ [one, other, _] = three_dice(throw).map(Die);
            let goes_on = self.goes_on(band_of(one.0, other.0, bonus));
            let [one, other] = if goes_on { self.keep(three) } else { [one, other] };
            u32::from(one.0 + other.0)
        };
        (0..216).map(pips).sum()
    }
}

/// The rolls that fall in one band.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance {
    pub band: Band,
    /// In 36, or with a third die, the nearest to that.
    pub ways: u8,
    pub in_216: u8,
    /// One of those rolls, to stand for the rest: none that a module singles out, if that can be helped.
    pub dice: [Die; 2],
}

impl Chance {
    /// From 0 to 1.
    pub fn odds(self) -> f32 {
        f32::from(self.in_216) / 216.0
    }

    /// Best band first.
    pub fn of(bonus: i8, throw: Throw) -> [Self; 3] {
        static TABLE: [[[Chance; 3]; 3]; BONUSES] = {
            let (mut table, mut row) = ([[count(0, Throw::Plain); 3]; BONUSES], 0);
            while row < BONUSES {
                let bonus = row as i8 + LEAST_BONUS;
                table[row] = [
                    count(bonus, Throw::Plain),
                    count(bonus, Throw::LowerAgain),
                    count(bonus, Throw::BestOfThree),
                ];
                row += 1;
            }
            table
        };
        let row = usize::try_from(bonus.saturating_sub(LEAST_BONUS)).unwrap_or(0);
        TABLE[row.min(BONUSES - 1)][throw as usize]
    }
}

/// The pips of one of the 216 throws.
const fn three_dice(throw: u8) -> [u8; 3] {
    [1 + throw / 36, 1 + throw / 6 % 6, 1 + throw % 6]
}

const fn band_of(one: u8, other: u8, bonus: i8) -> Band {
    Band::of((one + other).saturating_add_signed(bonus))
}

const fn count(bonus: i8, how: Throw) -> [Chance; 3] {
    let mut chances = [Chance { band: Band::Failure, ways: 0, in_216: 0, dice: [Die(1); 2] }; 3];
    (chances[0].band, chances[1].band) = (Band::Success, Band::Partial);
    (chances[0].dice, chances[1].dice) = ([Die(6); 2], [Die(6); 2]);
    let mut throw = 216_u8;
    while throw > 0 {
        throw -= 1;
        let [one, other, third] = three_dice(throw);
        let first = band_of(one, other, bonus);
        let plainest = &mut chances[first as usize].dice;
        if one != other
            && (one + other) as i8 + bonus != 7
            && (plainest[0].0 == plainest[1].0 || one + other < plainest[0].0 + plainest[1].0)
        {
            *plainest = [Die(one), Die(other)];
        }
        let kept = how.keep([Die(one), Die(other), Die(third)]);
        let band = if how.goes_on(first) { band_of(kept[0].0, kept[1].0, bonus) } else { first };
        chances[band as usize].in_216 += 1;
    }
    (chances[0].ways, chances[2].ways) = ((chances[0].in_216 + 3) / 6, (chances[2].in_216 + 2) / 6);
    chances[1].ways = 36 - chances[0].ways - chances[2].ways;
    chances
}

impl Capability {
    pub(crate) fn chances(self) -> [Chance; 3] {
        Chance::of(self.0.cast_signed(), Throw::Plain)
    }
}

impl Stakes {
    pub(crate) fn chances(&self) -> [Chance; 3] {
        Chance::of(self.bonus(), self.throw)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bands_have_the_odds_of_2d6() {
        let ways = |capability| Capability(capability).chances().map(|chance| chance.ways);
        assert_eq!([0, 1, 2, 3].map(ways), [[6, 15, 15], [10, 16, 10], [15, 15, 6], [21, 12, 3]]);
    }

    #[test]
    fn throwing_the_lower_die_again_has_the_odds_of_three_dice() {
        // The higher die is a 6 in 6 of the 30 throws that fall short, a 5 in 8, and a 4 in 7.
        assert_eq!(Chance::of(0, Throw::LowerAgain)[0].in_216, 6 * 6 + 6 * 3 + 8 * 2 + 7);
    }

    #[test]
    fn the_best_two_of_three_dice_have_their_known_odds() {
        // Of 216 throws, 34 keep 10, 27 keep 11 and 16 keep 12; 42 keep 6 or less.
        assert_eq!(Chance::of(0, Throw::BestOfThree).map(|it| it.in_216), [77, 97, 42]);
    }

    #[test]
    fn the_dice_that_stand_for_a_band_fall_in_it() {
        for bonus in LEAST_BONUS..=6 {
            for Chance { band, dice: [one, other], .. } in
                Chance::of(bonus, Throw::Plain).into_iter().filter(|it| it.ways > 0)
            {
                assert_eq!(band_of(one.0, other.0, bonus), band, "{bonus}");
            }
        }
    }
}
