//! Rule 2.1: one roll of 2d6 plus Capability settles an Action. 10+ succeeds, 7–9 succeeds with a
//! consequence, and 6 or lower fails with a worse one.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Attempt, CoreAction, Deed, Die, Effect, Event, Moment, Referee, Stakes, Task, Thrown, UnitId,
};

/// The three ways that a roll can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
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
    /// The dice that count.
    pub dice: [Die; 2],
    /// Those and any others.
    pub thrown: Thrown,
}

impl Roll {
    /// Both dice and the bonus, and no less than 0.
    pub fn total(&self) -> u8 {
        (self.dice[0].0 + self.dice[1].0).saturating_add_signed(self.stakes.bonus())
    }

    /// How it went.
    pub fn band(&self) -> Band {
        Band::of(self.total())
    }
}

impl Referee<'_> {
    /// The active combatant's Action goes ahead, with its stakes set afresh after any interruption.
    pub fn proceed(&mut self, unit: UnitId, attempt: Attempt) {
        match self.stakes(unit, attempt) {
            Ok(stakes) => self.call_for(stakes),
            Err(why) => self.tell(Event::Foiled { unit, why }),
        }
    }

    /// Calls for the roll, unless the deed is so safe that it needs none.
    pub(in crate::rules) fn call_for(&mut self, stakes: Stakes) {
        match stakes.needs_no_roll() || self.is_unrolled(stakes.deed) {
            true => self.achieve(&stakes, Band::Success, Effect::Standard),
            false => self.next(Task::Roll(stakes)),
        }
    }

    /// Settles the pending roll, as far as it can go without a decision.
    pub(in crate::rules) fn roll(&mut self, dice: [Die; 2], thrown: Thrown) {
        let Some(stakes) = self.pending_roll() else { return };
        self.flow.tasks.pop();
        let roll = Roll { stakes, dice, thrown };
        self.flow.last_roll = Some(roll);
        if stakes.setup.is_some() {
            self.unit_mut(stakes.roller).setup.0 = None;
        }
        self.tell(Event::Rolled(roll));
        stakes.boost.into_iter().for_each(|it| self.spend_technique_if_limited(stakes.roller, it));
        self.give_cues_of(&stakes);
        self.notify(Moment::DiceFell(&roll));
        match stakes.deed {
            Deed::Working { working, centre } => self.spend_working(stakes.roller, working, centre),
            _ => self.discharge(&stakes),
        }
        let band = roll.band();
        let waits = band != Band::Failure && self.offer_guard(&roll, None)
            || band == Band::Partial && self.offer_choice(&stakes);
        if !waits {
            self.land(&stakes, band, stakes.total_effect().unwrap_or(Effect::None));
        }
    }

    /// The result, and then the consequence.
    pub(in crate::rules) fn land(&mut self, stakes: &Stakes, band: Band, effect: Effect) {
        if !self.replace(CoreAction::Result(stakes, band, effect)) {
            self.achieve(stakes, band, effect);
        }
        self.suffer_consequence(stakes, band);
        self.notify(Moment::RollResolved);
    }

    pub(in crate::rules) fn achieve(&mut self, stakes: &Stakes, band: Band, effect: Effect) {
        let roller = stakes.roller;
        match (stakes.deed, band) {
            (Deed::Ploy(ploy), _) => self.achieve_ploy(roller, ploy, band, effect),
            (Deed::Riding, _) => self.keep_seat(roller, band),
            (Deed::Scatter { .. }, _) => self.blast(stakes, band, None),
            (Deed::Leap { gait, to }, Band::Failure) => self.slip(roller, gait, to),
            (
                Deed::Shot { screening_ally, .. } | Deed::KegShot { screening_ally, .. },
                Band::Failure,
            ) => match screening_ally {
                Some(ally) => self.hit(ally, Effect::Limited),
                None => self.notify(Moment::ShotMissed),
            },
            (_, Band::Failure) => {}
            (Deed::Melee { target, .. } | Deed::Shot { target, .. }, _) => {
                self.hit_through(target, effect, self.protection_in(stakes.deed, band))
            }
            (Deed::Manoeuvre { manoeuvre, target, choice }, _) => {
                self.manoeuvre(roller, manoeuvre, target, choice, effect);
                if effect > Effect::Limited {
                    self.add_to_the_hit(roller, stakes.deed, target);
                }
            }
            (Deed::Escape { holder }, _) => self.escape(roller, holder, effect),
            (Deed::Help { ally, setup }, _) => {
                self.help(roller, ally, setup);
                self.add_to_the_hit(roller, stakes.deed, ally);
            }
            (Deed::Treat { patient }, _) => self.stabilise(patient),
            (Deed::KegShot { keg, .. }, _) => self.set_off_kegs([keg]),
            (Deed::Work { clock }, _) => self.work(roller, clock, effect),
            (Deed::Working { .. }, _) => self.work_upon(stakes, band, effect),
            (Deed::Leap { .. }, _) => self.make_step(),
        }
    }
}
