//! The camp in a player's words, for the window and text play alike.

use super::{CampError, CampOrder, CampaignPhase, CampaignState, Member, armoury::MOST_ISSUED};
use crate::{
    level::campaign::Consequences,
    rules::WeaponKind,
    text::{Named, say},
};

impl CampaignState {
    /// Everything in camp is named as the next battle names it.
    pub(super) fn weapon_names(&self, kinds: &[WeaponKind]) -> String {
        Vec::from_iter(kinds.iter().map(|&kind| self.named(kind))).join(", ")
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
            Some(day) if day > self.day => say!("camp-extra-due", day = day, text = extra.text),
            _ => say!("camp-extra-here", text = extra.text),
        });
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

    /// Their weapons, and their Workings.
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
        arms.chain(workings).collect::<Vec<_>>().join(", ")
    }

    /// What going on from the battle just fought would mean.
    pub fn way_on(&self) -> String {
        match &self.stage().lost {
            _ if self.check(CampOrder::Retry).is_err() => say!("camp-onward"),
            Some(lost)
                if !self.has_lost_a_hero()
                    && self.day.0.saturating_add(lost.days.0) <= self.campaign.last_day.0 =>
            {
                say!("camp-live-with-it", days = lost.days.0)
            }
            _ => say!("camp-give-up"),
        }
    }

    /// What a choice would plainly cost and bring.
    pub fn terms_of(&self, choice: &Consequences) -> String {
        let days = (choice.days.0 > 0).then(|| say!("camp-costs-days", days = choice.days.0));
        let joins = choice.joins.iter().filter(|&&person| self.member(person).is_none());
        let joins = joins.map(|&it| say!("camp-would-join", name = self.campaign.person(it).name));
        let gains = (!choice.gains.is_empty()).then(|| self.weapon_names(&choice.gains));
        let next = choice
            .next
            .map(|it| say!("camp-leads-to", level = self.campaign.stages[it].level.name));
        days.into_iter().chain(joins).chain(gains).chain(next).collect::<Vec<_>>().join(" · ")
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
            CampError::NotInStores(kind) => say!("demur-not-in-stores", weapon = self.named(*kind)),
            CampError::NotCarried(person, kind) => {
                say!("demur-not-carried", name = name(person), weapon = self.named(*kind))
            }
            CampError::Laden(person) => {
                say!("demur-laden", name = name(person), most = MOST_ISSUED)
            }
            CampError::NothingToLearn(person) => {
                say!("demur-nothing-to-learn", name = name(person))
            }
            CampError::Ungrounded(skill, least) => {
                say!("demur-ungrounded", skill = self.named(*skill), rank = self.named(*least))
            }
            CampError::Inexperienced(person, price) => {
                say!("demur-inexperienced", name = name(person), price = price)
            }
            CampError::Unfieldable(why) => say!("demur-unfieldable", why = why),
        }
    }
}
