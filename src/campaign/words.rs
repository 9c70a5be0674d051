//! The camp in a player's words, for the window and text play alike.

use super::{CampOrder, Demur, Journey, Member, Phase, armoury::MOST_ISSUED, rule_data};
use crate::{
    level::campaign::Sequel,
    rules::WeaponKind,
    text::{Named, say},
};

pub(super) fn weapons(kinds: &[WeaponKind]) -> String {
    let names: Vec<_> = kinds.iter().map(|&kind| rule_data().weapon(kind).name.as_str()).collect();
    names.join(", ")
}

impl Journey {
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
            Phase::Victory => say!("camp-victory", day = self.day),
            Phase::Defeat => say!("camp-defeat", day = self.day),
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
        no_rest.into_iter().chain(extras).chain(must_win).collect()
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
        let workings = member.kit.workings.iter().map(|&kind| {
            let name = rule_data().working(kind).name.clone();
            match used.iter().position(|&it| it == kind).map(|place| used.remove(place)) {
                Some(_) => say!("camp-used", working = name),
                None => name,
            }
        });
        let arms = member.kit.weapons.iter().map(|&kind| weapons(&[kind]));
        arms.chain(workings).collect::<Vec<_>>().join(", ")
    }

    /// What going on from the battle just fought would mean.
    pub fn way_on(&self) -> String {
        match &self.stage().lost {
            _ if self.check(CampOrder::Retry).is_err() => say!("camp-onward"),
            Some(lost) if self.day.0.saturating_add(lost.days.0) <= self.campaign.last_day.0 => {
                say!("camp-live-with-it", days = lost.days.0)
            }
            _ => say!("camp-give-up"),
        }
    }

    /// What a choice would plainly cost and bring.
    pub fn terms_of(&self, choice: &Sequel) -> String {
        let days = (choice.days.0 > 0).then(|| say!("camp-costs-days", days = choice.days.0));
        let joins = choice.joins.iter().filter(|&&person| self.member(person).is_none());
        let joins = joins.map(|&it| say!("camp-would-join", name = self.campaign.person(it).name));
        let gains = (!choice.gains.is_empty()).then(|| weapons(&choice.gains));
        let next = choice
            .next
            .map(|it| say!("camp-leads-to", level = self.campaign.stages[it].level.name));
        days.into_iter().chain(joins).chain(gains).chain(next).collect::<Vec<_>>().join(" · ")
    }

    pub fn why(&self, demur: &Demur) -> String {
        let name = |&person| &self.campaign.person(person).name;
        match demur {
            Demur::Over => say!("demur-over"),
            Demur::InBattle => say!("demur-in-battle"),
            Demur::InCamp => say!("demur-in-camp"),
            Demur::OnTheField => say!("demur-on-the-field"),
            Demur::AlreadyWon => say!("demur-already-won"),
            Demur::MustChoose(count) => say!("demur-must-choose", count = count),
            Demur::NoRest => say!("demur-no-rest"),
            Demur::NoTime => say!("demur-no-time", last = self.campaign.last_day),
            Demur::Absent(person) => say!("demur-absent", name = name(person)),
            Demur::Broken(person) => say!("demur-broken", name = name(person)),
            Demur::TooMany(most) => say!("demur-too-many", most = most),
            Demur::TooFew(fewest) => say!("demur-too-few", fewest = fewest),
            Demur::Outside(space) => say!("demur-outside", space = space),
            Demur::Taken(space) => say!("demur-taken", space = space),
            Demur::NotInStores(kind) => say!("demur-not-in-stores", weapon = weapons(&[*kind])),
            Demur::NotCarried(person, kind) => {
                say!("demur-not-carried", name = name(person), weapon = weapons(&[*kind]))
            }
            Demur::Laden(person) => say!("demur-laden", name = name(person), most = MOST_ISSUED),
            Demur::NothingToLearn(person) => say!("demur-nothing-to-learn", name = name(person)),
            Demur::Ungrounded(skill, least) => {
                say!("demur-ungrounded", skill = self.named(*skill), rank = self.named(*least))
            }
            Demur::Inexperienced(person, price) => {
                say!("demur-inexperienced", name = name(person), price = price)
            }
            Demur::Unfieldable(why) => say!("demur-unfieldable", why = why),
        }
    }
}
