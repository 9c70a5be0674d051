//! The camp in a player's words, for the window and text play alike.

use super::{CampError, CampOrder, CampaignPhase, CampaignState, Member, armoury::MOST_ISSUED};
use crate::{
    level::campaign::Gear,
    text::{Named, listed, say},
};

impl CampaignState {
    /// Everything in camp is named as the next battle names it.
    pub(super) fn gear_names(&self, gear: &[Gear]) -> String {
        Vec::from_iter(gear.iter().map(|&it| self.named(it))).join(", ")
    }
    fn named(&self, thing: impl Named) -> String {
        thing.name_in(&self.stage().level)
    }

    pub fn chapter(&self) -> String {
        let place = self.stage().chapter;
        say!("camp-chapter", number = place + 1, name = self.campaign.chapters[place])
    }

    /// The day, or how it all ended.
    pub fn date(&self) -> String {
        match self.phase {
            CampaignPhase::Victory => say!("camp-victory", day = self.day),
            CampaignPhase::Defeat => say!("camp-defeat", day = self.day),
            _ => say!("camp-day", day = self.day, last = self.campaign.last_day),
        }
    }

    /// What waiting would cost, or has; and whatever else bears on marching now.
    pub fn warnings(&self) -> Vec<String> {
        let extras = self.extras().map(|extra| match extra.from_day {
            Some(day) if day > self.day => {
                say!("camp-extra-due", count = extra.count(), day = day, text = extra.text)
            }
            _ => say!("camp-extra-here", count = extra.count(), text = extra.text),
        });
        let has_a_mount = self.survivors().any(|member| member.kit.mount.is_some());
        let on_foot = (self.stage().is_on_foot && has_a_mount).then(|| say!("camp-on-foot"));
        let no_rest = self.stage().is_joined.then(|| say!("demur-no-rest"));
        let must_win = self.stage().lost.is_none().then(|| say!("camp-must-win"));
        let hospital = self.stage().has_a_hospital.then(|| say!("camp-hospital"));
        let name = |person| &self.campaign.person(person).name;
        let must_go = self.stage().must_go.iter().map(|&it| say!("camp-must-go", name = name(it)));
        let heroes = self.survivors().filter(|it| self.campaign.person(it.person).must_live);
        let must_live = heroes.map(|it| say!("camp-must-live", name = name(it.person)));
        no_rest
            .into_iter()
            .chain(hospital)
            .chain(on_foot)
            .chain(extras)
            .chain(must_win)
            .chain(must_go)
            .chain(must_live)
            .collect()
    }

    /// Their condition, and how long it will last.
    pub fn health_of(&self, member: &Member) -> String {
        let condition = self.named(member.condition);
        match (self.days_to_mend(member), member.rested) {
            (None, _) => condition,
            (Some(days), Some(_)) => say!("camp-mending", condition = condition, days = days.0),
            (Some(days), None) => say!("camp-untreated", condition = condition, days = days.0),
        }
    }

    /// Their weapons, Workings, mount and armour.
    pub fn arms_of(&self, member: &Member) -> String {
        let mut used = member.used.clone();
        let kit = self.kit_of(member);
        let workings = kit.workings.iter().map(|&kind| {
            let name = self.named(kind);
            match used.iter().position(|&it| it == kind).map(|place| used.remove(place)) {
                Some(_) => say!("camp-used", working = name),
                None => name,
            }
        });
        let arms = kit.weapons.iter().map(|&kind| self.named(kind));
        let worn = Gear::in_kit(&kit).filter(|it| matches!(it, Gear::Mount(_) | Gear::Armour));
        arms.chain(workings).chain(worn.map(|it| self.named(it))).collect::<Vec<_>>().join(", ")
    }

    /// What going on from the battle just fought would mean.
    pub fn way_on(&self) -> String {
        match &self.stage().lost {
            _ if self.check(CampOrder::Retry).is_err() => say!("camp-onward"),
            Some(lost)
                if !self.has_lost_a_hero()
                    && self.day.0.saturating_add(lost.days.0) <= self.campaign.last_day.0 =>
            {
                // The road would have taken some days after a win too.
                say!(
                    "camp-live-with-it",
                    days = lost.days.0.saturating_sub(self.stage().won.days.0)
                )
            }
            _ => say!("camp-give-up"),
        }
    }

    /// What a day of rest would bring on, or else how long the company can safely wait.
    pub fn price_of_a_rest(&self) -> String {
        let due = self
            .extras()
            .filter_map(|it| Some((it.from_day.filter(|&day| day > self.day)?, it.count())));
        match due.min() {
            Some((day, count)) => say!("camp-rest-brings", count = count, day = day),
            None => say!("camp-rest-is-safe"),
        }
    }

    pub fn way_back(&self) -> String {
        say!("camp-retry", days = self.price_of_a_retry().0)
    }

    /// How much experience `member` has, and what the next advance costs.
    pub fn progress_of(&self, member: &Member) -> String {
        say!("camp-experience", count = member.experience, price = self.price_of_an_advance(member))
    }

    pub fn why(&self, error: &CampError) -> String {
        let name = |&person| &self.campaign.person(person).name;
        match error {
            CampError::Over => say!("demur-over"),
            CampError::InBattle => say!("demur-in-battle"),
            CampError::InCamp => say!("demur-in-camp"),
            CampError::OnTheField => say!("demur-on-the-field"),
            CampError::AlreadyWon => say!("demur-already-won"),
            CampError::MustChoose(count) => say!("demur-must-choose", count = count),
            CampError::NoRest => say!("demur-no-rest"),
            CampError::NoTime => say!("demur-no-time", last = self.campaign.last_day),
            CampError::Absent(person) => say!("demur-absent", name = name(person)),
            CampError::Broken(person) => say!("demur-broken", name = name(person)),
            CampError::MustGo(person) => say!("camp-must-go", name = name(person)),
            CampError::Guest(person) => say!("demur-guest", name = name(person)),
            CampError::TooMany(most) => say!("demur-too-many", most = most),
            CampError::TooFew(fewest) => say!("demur-too-few", fewest = fewest),
            CampError::Outside(space) => say!("demur-outside", space = space),
            CampError::Taken(space) => say!("demur-taken", space = space),
            CampError::NoVolunteer => say!("demur-no-volunteer"),
            CampError::NotShortHanded => say!("demur-not-short-handed"),
            CampError::NotInStores(gear) => say!("demur-not-in-stores", gear = self.named(*gear)),
            CampError::NotCarried(person, gear) => {
                say!("demur-not-carried", name = name(person), gear = self.named(*gear))
            }
            CampError::Laden(person, Gear::Armour) => say!("demur-armoured", name = name(person)),
            CampError::Laden(person, Gear::Working(_)) => {
                say!("demur-laden-workings", name = name(person), most = MOST_ISSUED)
            }
            CampError::Laden(person, _) => {
                say!("demur-laden", name = name(person), most = MOST_ISSUED)
            }
            CampError::Used(gear) => say!("demur-used", gear = self.named(*gear)),
            CampError::NothingToLearn(person) => {
                say!("demur-nothing-to-learn", name = name(person))
            }
            CampError::NotOffered(person) => {
                let offered =
                    self.member(*person).map(|it| self.offered_to(it)).unwrap_or_default();
                let offered = Vec::from_iter(offered.into_iter().map(|it| self.named(it)));
                match offered.is_empty() {
                    true => say!("demur-nothing-to-learn", name = name(person)),
                    false => {
                        say!("demur-not-offered", name = name(person), offered = listed(offered))
                    }
                }
            }
            CampError::TooSoon(rank, number) => {
                say!("demur-too-soon", rank = self.named(*rank), number = number)
            }
            CampError::Inexperienced(person, price) => {
                say!("demur-inexperienced", name = name(person), price = price)
            }
            CampError::Unfieldable(why) => say!("demur-unfieldable", why = why),
        }
    }
}
