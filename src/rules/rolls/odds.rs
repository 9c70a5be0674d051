//! The exact odds of each band, for any bonus to the dice and any way of throwing them.

use std::sync::LazyLock;

use crate::rules::{Band, Capability, Die, Modifiers, Stakes};

const LEAST_BONUS: i8 = -Modifiers::MOST;
const MOST_BONUS: i8 = Capability::MASTER.0 as i8 + Modifiers::MOST;

/// No roll throws more than four dice, so every chance is a whole number of these.
pub(crate) const THROWS: u16 = 6_u16.pow(4);

/// How the dice are thrown. By default there are just two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Throw {
    /// Three are thrown, and the lowest is set aside.
    pub best_of_three: bool,
    /// Then the lower is thrown again, if the total falls short of 10.
    pub rerolls: bool,
    /// But a 7–9 is left to stand.
    pub keeps_partial: bool,
}

/// Every die of one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thrown {
    /// In the order that they fell.
    pub dice: [Option<Die>; 4],
    /// The lowest of three.
    pub set_aside: Option<Die>,
    /// The one that was thrown again.
    pub rerolled: Option<Die>,
}

impl Thrown {
    pub(in crate::rules) fn two([one, other]: [Die; 2]) -> Self {
        Self { dice: [Some(one), Some(other), None, None], set_aside: None, rerolled: None }
    }
}

impl Throw {
    /// Throws as many dice as it needs. Gives the two that count, and all of them.
    pub(in crate::rules) fn make(
        self,
        bonus: i8,
        mut die: impl FnMut() -> Die,
    ) -> ([Die; 2], Thrown) {
        let mut kept = [die(), die()];
        let mut thrown = Thrown::two(kept);
        if self.best_of_three {
            let (third, lower) = (die(), kept[0].min(kept[1]));
            (thrown.dice[2], thrown.set_aside) = (Some(third), Some(lower.min(third)));
            if third > lower {
                kept = [kept[0].max(kept[1]), third];
            }
        }
        let band = band_of(kept, bonus);
        if self.rerolls && (band == Band::Failure || band == Band::Partial && !self.keeps_partial) {
            let again = die();
            thrown.dice[2 + usize::from(self.best_of_three)] = Some(again);
            thrown.rerolled = Some(kept[0].min(kept[1]));
            kept = [kept[0].max(kept[1]), again];
        }
        (kept, thrown)
    }

    /// Each way that the dice which count can fall, with the lowest total first.
    pub(crate) fn falls(self, bonus: i8) -> &'static [Chance] {
        &self.odds(bonus).falls
    }

    fn odds(self, bonus: i8) -> &'static Odds {
        static TABLE: LazyLock<Vec<[Odds; 6]>> = LazyLock::new(|| {
            let throws = [0, 1, 2, 3, 4, 5].map(|it| Throw {
                best_of_three: it > 2,
                rerolls: it % 3 > 0,
                keeps_partial: it % 3 > 1,
            });
            (LEAST_BONUS..=MOST_BONUS)
                .map(|bonus| throws.map(|it| Odds::count(it, bonus)))
                .collect()
        });
        let row = bonus.clamp(LEAST_BONUS, MOST_BONUS).abs_diff(LEAST_BONUS);
        let rerolls = usize::from(self.rerolls) + usize::from(self.rerolls && self.keeps_partial);
        &TABLE[usize::from(row)][3 * usize::from(self.best_of_three) + rerolls]
    }
}

/// Some of the ways that a roll can fall, all in one band.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chance {
    pub band: Band,
    /// In 36, or with more than two dice, the nearest to that.
    pub ways: u8,
    /// Out of [`THROWS`].
    pub throws: u16,
    /// The dice that count in one of those throws, to stand for the rest.
    pub dice: [Die; 2],
}

impl Chance {
    /// From 0 to 1.
    pub fn odds(self) -> f32 {
        f32::from(self.throws) / f32::from(THROWS)
    }

    /// Of each band, best first.
    pub fn of(bonus: i8, throw: Throw) -> [Self; 3] {
        throw.odds(bonus).bands
    }

    /// Of the dice that stand for it, with no bonus.
    pub fn pips(self) -> u8 {
        self.dice[0].0 + self.dice[1].0
    }

    pub fn is_doubles(self) -> bool {
        self.dice[0] == self.dice[1]
    }
}

struct Odds {
    bands: [Chance; 3],
    /// One for each total, and another for its doubles. No rule asks more than that of the dice.
    falls: Vec<Chance>,
}

impl Odds {
    fn count(throw: Throw, bonus: i8) -> Self {
        let mut falls: Vec<Chance> = Vec::new();
        for mut rest in 0..THROWS {
            let (dice, _) = throw.make(bonus, || {
                let pips = 1 + rest % 6;
                rest /= 6;
                Die(pips as u8)
            });
            let fall = Chance { band: band_of(dice, bonus), ways: 0, throws: 1, dice };
            let key = |it: &Chance| (it.pips(), it.is_doubles());
            match falls.binary_search_by_key(&key(&fall), key) {
                Ok(known) => falls[known].throws += 1,
                Err(place) => falls.insert(place, fall),
            }
        }
        // Rounding the running sum keeps the whole at 36.
        let mut so_far = 0;
        for fall in &mut falls {
            let in_36 = |throws: u16| ((throws + 17) / 36) as u8;
            fall.ways = in_36(so_far + fall.throws) - in_36(so_far);
            so_far += fall.throws;
        }
        Self { bands: Band::ALL.map(|band| sum_up(&falls, band, bonus)), falls }
    }
}

/// The dice that stand for a band are none that a module singles out, if that can be helped.
fn sum_up(falls: &[Chance], band: Band, bonus: i8) -> Chance {
    let within = falls.iter().filter(|fall| fall.band == band);
    let is_special = |it: &&Chance| it.is_doubles() || it.pips().saturating_add_signed(bonus) == 7;
    let none = [Die(if band == Band::Failure { 1 } else { 6 }); 2];
    Chance {
        band,
        ways: within.clone().map(|fall| fall.ways).sum(),
        throws: within.clone().map(|fall| fall.throws).sum(),
        dice: within.min_by_key(is_special).map_or(none, |fall| fall.dice),
    }
}

fn band_of([one, other]: [Die; 2], bonus: i8) -> Band {
    Band::of((one.0 + other.0).saturating_add_signed(bonus))
}

impl Capability {
    pub(crate) fn chances(self) -> [Chance; 3] {
        Chance::of(self.0.cast_signed(), Throw::default())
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

    fn in_216(best_of_three: bool, rerolls: bool) -> [f32; 3] {
        Chance::of(0, Throw { best_of_three, rerolls, keeps_partial: false })
            .map(|it| f32::from(it.throws) / 6.0)
    }

    #[test]
    fn the_bands_have_the_odds_of_2d6() {
        let ways = |capability| Capability(capability).chances().map(|chance| chance.ways);
        assert_eq!([0, 1, 2, 3].map(ways), [[6, 15, 15], [10, 16, 10], [15, 15, 6], [21, 12, 3]]);
    }

    #[test]
    fn throwing_the_lower_die_again_has_the_odds_of_three_dice() {
        // The higher die is a 6 in 6 of the 30 throws that fall short, a 5 in 8, and a 4 in 7.
        assert_eq!(in_216(false, true)[0], f32::from(6 * 6 + 6 * 3 + 8 * 2 + 7_u8));
    }

    #[test]
    fn the_best_two_of_three_dice_have_their_known_odds() {
        // Of 216 throws, 34 keep 10, 27 keep 11 and 16 keep 12; 42 keep 6 or less.
        assert_eq!(in_216(true, false), [77.0, 97.0, 42.0]);
    }

    #[test]
    fn the_lower_of_the_best_two_can_be_thrown_again() {
        // Of the 139 throws that fall short, the highest die is a 6 in 27, a 5 in 48, and a 4 in 37.
        assert_eq!(in_216(true, true)[0], f32::from(77 * 6 + 27 * 3 + 48 * 2 + 37_u16) / 6.0);
    }

    #[test]
    fn the_dice_that_stand_for_a_band_fall_in_it() {
        for bonus in LEAST_BONUS..=MOST_BONUS {
            for chance in Chance::of(bonus, Throw::default()).into_iter().filter(|it| it.ways > 0) {
                assert_eq!(band_of(chance.dice, bonus), chance.band, "{bonus}");
            }
        }
    }
}
