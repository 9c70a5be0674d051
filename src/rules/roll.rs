//! Rule 2.1: one roll of 2d6 plus Capability settles an Action. 10+ succeeds, 7–9 succeeds with a
//! consequence, and 6 or lower fails with a worse one.

use super::{
    Attempt, Capability, Deed, Die, Effect, Event, Stakes, UnitId, flow::Task, step::Referee,
};

/// The three ways that a roll can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    /// 10 or more.
    Success,
    /// 7 to 9.
    Partial,
    /// 6 or lower.
    Failure,
}

impl Band {
    /// Best first.
    pub const ALL: [Self; 3] = [Self::Success, Self::Partial, Self::Failure];

    pub(crate) const fn of(total: u8) -> Self {
        match total {
            10.. => Self::Success,
            7..=9 => Self::Partial,
            _ => Self::Failure,
        }
    }
}

/// A roll that has been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Roll {
    /// What was settled beforehand.
    pub stakes: Stakes,
    /// What the dice showed.
    pub dice: [Die; 2],
}

impl Roll {
    /// Both dice and the Capability.
    pub fn total(&self) -> u8 {
        self.dice[0].0 + self.dice[1].0 + self.stakes.capability.0
    }

    /// How it went.
    pub fn band(&self) -> Band {
        Band::of(self.total())
    }
}

/// Some of the 36 rolls, which all do the same thing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance {
    pub band: Band,
    pub ways: u8,
    /// One of those rolls, to stand for the rest.
    pub dice: [Die; 2],
}

impl Chance {
    /// From 0 to 1.
    pub fn odds(self) -> f32 {
        f32::from(self.ways) / 36.0
    }
}

impl Capability {
    /// The 36 rolls, grouped by what they do.
    pub(crate) fn chances(self) -> [Chance; 3] {
        const TABLE: [[Chance; 3]; 4] = [
            Capability(0).count(),
            Capability(1).count(),
            Capability(2).count(),
            Capability::MASTER.count(),
        ];
        TABLE.get(usize::from(self.0)).copied().unwrap_or_else(|| self.count())
    }

    const fn count(self) -> [Chance; 3] {
        let mut chances = [Chance { band: Band::Failure, ways: 0, dice: [Die(1); 2] }; 3];
        let mut sum = 2_u8;
        while sum <= 12 {
            let band = Band::of(sum + self.0);
            let ways = chances[band as usize].ways + 6 - sum.abs_diff(7);
            chances[band as usize] =
                Chance { band, ways, dice: [Die(sum / 2), Die(sum.div_ceil(2))] };
            sum += 1;
        }
        chances
    }
}

impl Referee<'_> {
    /// The active combatant's Action goes ahead, with its stakes set afresh after any interruption.
    pub(super) fn proceed(&mut self, unit: UnitId, attempt: Attempt) {
        match self.stakes(unit, attempt) {
            Ok(stakes) if stakes.needs_no_roll() => {
                self.achieve(&stakes, Band::Success, Effect::Standard)
            }
            Ok(stakes) => self.next(Task::Roll(stakes)),
            Err(why) => self.tell(Event::Foiled { unit, why }),
        }
    }

    /// Settles the pending roll, as far as it can go without a decision.
    pub(super) fn roll(&mut self, dice: [Die; 2]) {
        let Some(stakes) = self.pending_roll() else { return };
        self.flow.tasks.pop();
        let roll = Roll { stakes, dice };
        self.flow.last_roll = Some(roll);
        if stakes.setup.is_some() {
            self.unit_mut(stakes.roller).setup.0 = None;
        }
        self.tell(Event::Rolled(roll));
        match stakes.deed {
            Deed::Working { working, centre } => self.spend_working(stakes.roller, working, centre),
            _ => self.discharge(&stakes),
        }
        let band = roll.band();
        let waits =
            band == Band::Partial && (self.offer_guard(&stakes) || self.offer_choice(&stakes));
        if !waits {
            self.land(&stakes, band, stakes.total_effect().unwrap_or(Effect::None));
        }
    }

    /// The result, and then the consequence.
    pub(super) fn land(&mut self, stakes: &Stakes, band: Band, effect: Effect) {
        self.achieve(stakes, band, effect);
        self.suffer_consequence(stakes, band);
    }

    fn achieve(&mut self, stakes: &Stakes, band: Band, effect: Effect) {
        let roller = stakes.roller;
        match (stakes.deed, band) {
            (Deed::Riding, _) => self.keep_seat(roller, band),
            (Deed::Scatter { .. }, _) => self.blast(stakes, band, None),
            (Deed::Leap { gait, to }, Band::Failure) => self.slip(roller, gait, to),
            (
                Deed::Shot { screening_ally: Some(ally), .. }
                | Deed::KegShot { screening_ally: Some(ally), .. },
                Band::Failure,
            ) => self.hit(ally, Effect::Limited),
            (_, Band::Failure) => {}
            (Deed::Melee { target, protection, .. } | Deed::Shot { target, protection, .. }, _) => {
                self.hit_through(target, effect, protection.filter(|_| band == Band::Partial));
            }
            (Deed::Manoeuvre { manoeuvre, target, weapon }, _) => {
                self.manoeuvre(roller, manoeuvre, target, weapon, effect)
            }
            (Deed::Escape { holder }, _) => self.escape(roller, holder, effect),
            (Deed::Help { ally, setup }, _) => self.help(roller, ally, setup),
            (Deed::Treat { patient }, _) => self.stabilise(patient),
            (Deed::KegShot { keg, .. }, _) => self.set_off_kegs([keg]),
            (Deed::Work { clock }, _) => self.work(roller, clock, effect),
            (Deed::Working { .. }, _) => self.work_upon(stakes, band, effect),
            (Deed::Leap { .. }, _) => self.make_step(roller),
        }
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
}
