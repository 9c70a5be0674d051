//! The way through a campaign: scenes, sequels, choices, and its two endings.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{CampaignPhase, CampaignState, Member, advancement::Experience};
use crate::{
    ai::Grade,
    level::campaign::{Consequences, ExtraEnemies, Fact, Flag, Gear, PersonId, SceneLine},
    rules::{Condition, Requirement, UseLimit},
    text::{plain, say},
};

/// What someone who joins has, for each battle that is behind the company.
const EXPERIENCE_OF_A_LATECOMER: u16 = 2;

/// Something that the player is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum StoryMessage {
    /// A chapter's or a battle's name.
    Heading {
        text: String,
    },
    Narration {
        text: String,
    },
    /// `by` is the speaker's id, if they are of the company.
    Speech {
        by: Option<String>,
        name: String,
        text: String,
    },
    /// What has become of the company.
    News {
        text: String,
    },
}

impl StoryMessage {
    pub(super) fn news(text: String) -> Self {
        Self::News { text }
    }

    pub fn text(&self) -> &str {
        let (Self::Heading { text }
        | Self::Narration { text }
        | Self::Speech { text, .. }
        | Self::News { text }) = self;
        text
    }

    /// One from a file may hold anything.
    pub(super) fn made_safe(mut self) -> Self {
        if let Self::Speech { name, .. } = &mut self {
            *name = plain(&name);
        }
        let (Self::Heading { text }
        | Self::Narration { text }
        | Self::Speech { text, .. }
        | Self::News { text }) = &mut self;
        *text = plain(&text);
        self
    }
}

impl CampaignState {
    pub fn messages(&self) -> &[StoryMessage] {
        &self.messages
    }

    /// The enemies that the next battle has, or will have if the company waits.
    pub(super) fn extras(&self) -> impl Iterator<Item = &ExtraEnemies> {
        self.stage().extras.iter().filter(|extra| self.holds(&extra.requirement))
    }

    pub(super) fn holds(&self, requirement: &Requirement<Fact>) -> bool {
        requirement.holds(&|fact| match *fact {
            Fact::Present(person) => self.living(person).is_ok(),
            Fact::Set(flag) => self.is_set(flag),
        })
    }

    pub(super) fn is_set(&self, flag: Flag) -> bool {
        let difficulty = match self.enemy {
            Grade::Random | Grade::Recruit => 0,
            Grade::Veteran => 1,
            Grade::Captain | Grade::Marshal => 2,
        };
        self.flags.contains(&flag) || self.campaign.difficulties[difficulty] == Some(flag)
    }

    fn tell(&mut self, scene: &[SceneLine]) {
        for line in scene {
            let speaker = line.by.map(|person| self.campaign.person(person));
            let (by, text) = (speaker.map(|it| it.id.clone()), line.text.clone());
            if self.holds(&line.requirement) && line.by.is_none_or(|it| self.living(it).is_ok()) {
                let name = speaker.map(|it| it.name.clone()).or(line.name.clone());
                self.messages.push(match name {
                    Some(name) => StoryMessage::Speech { by, name, text },
                    None => StoryMessage::Narration { text },
                });
            }
        }
    }

    /// From a battle to whatever follows it.
    pub(super) fn go_on(&mut self, is_won: bool, spoils: &[Gear]) {
        self.results.insert(self.stage, is_won);
        let campaign = Arc::clone(&self.campaign);
        let stage = &campaign.stages[self.stage];
        let sequel = if is_won { Some(&stage.won) } else { stage.lost.as_ref() };
        let Some(sequel) = sequel.filter(|_| !self.has_lost_a_hero()) else {
            return self.lose();
        };
        self.follow_up(sequel, spoils);
        let mut next = sequel.next.unwrap_or(stage.next);
        for (requirement, sequel) in &stage.also {
            if self.holds(requirement) {
                self.follow_up(sequel, &[]);
                next = sequel.next.unwrap_or(next);
            }
        }
        let is_the_end = |place: usize| place >= campaign.stages.len();
        let could_end = stage.choice.iter().any(|option| is_the_end(option.next.unwrap_or(next)));
        if self.day > campaign.last_day && !(is_won && (is_the_end(next) || could_end)) {
            self.lose();
        } else if stage.choice.is_empty() {
            self.arrive(next);
        } else {
            self.phase = CampaignPhase::Choice { next };
        }
    }

    pub(super) fn choose(&mut self, option: usize) {
        let CampaignPhase::Choice { next } = self.phase else { return };
        let campaign = Arc::clone(&self.campaign);
        let sequel = &campaign.stages[self.stage].choice[option];
        self.messages.clear();
        self.follow_up(sequel, &[]);
        self.arrive(sequel.next.unwrap_or(next));
    }

    /// Recruits join before the scene, so that they can speak in it.
    fn follow_up(&mut self, sequel: &Consequences, spoils: &[Gear]) {
        self.flags.extend(&sequel.sets);
        let news: Vec<_> = sequel.joins.iter().filter_map(|&person| self.enlist(person)).collect();
        self.tell(&sequel.scene);
        self.messages.extend(news);
        self.gain(&[spoils, &sequel.gains].concat());
        self.travel(sequel.days);
    }

    /// No one joins twice, so the Dead stay dead.
    pub(super) fn enlist(&mut self, person: PersonId) -> Option<StoryMessage> {
        self.member(person).is_none().then(|| {
            // Otherwise each death would leave the company further behind its enemies.
            let experience = Experience(self.fought.saturating_mul(EXPERIENCE_OF_A_LATECOMER));
            self.members
                .push(Member { experience, ..Member::joining(&self.campaign, person, self.stage) });
            let recruit = self.campaign.person(person);
            let words = say!("camp-joins", name = recruit.name, about = recruit.about);
            StoryMessage::news(words.trim_end().to_owned())
        })
    }

    fn gain(&mut self, gear: &[Gear]) {
        if !gear.is_empty() {
            self.stores.extend(gear);
            let words = say!("camp-gains", gear = self.gear_names(gear));
            self.messages.push(StoryMessage::news(words));
        }
    }

    /// Makes camp before the stage at `place`, unless the campaign ends there.
    pub(super) fn arrive(&mut self, place: usize) {
        let campaign = Arc::clone(&self.campaign);
        let stage = match campaign.stages.get(place) {
            // Days that pass after the last win cost nothing.
            Some(_) if self.day > campaign.last_day => return self.lose(),
            Some(stage) => stage,
            None => {
                self.tell(&campaign.victory);
                return self.phase = CampaignPhase::Victory;
            }
        };
        for person in (0..campaign.people.len()).map(PersonId) {
            if campaign.person(person).is_a_volunteer
                && self.survivors().count() < campaign.founders
            {
                let news = self.enlist(person);
                self.messages.extend(news);
            }
        }
        for &hero in &stage.must_go {
            let news = self.enlist(hero);
            self.messages.extend(news);
            // They go even from a sickbed.
            let hero = self.member_mut(hero);
            hero.condition = hero.condition.min(Condition::Wounded);
        }
        if self.survivors().count() < stage.fewest {
            return self.lose();
        }
        let opens = match stage.is_joined {
            _ if place == 0 || stage.chapter != self.stage().chapter => UseLimit::Session,
            true => UseLimit::Combat,
            false => UseLimit::Scene,
        };
        for member in &mut self.members {
            let [before, now] =
                [self.stage, place].map(|it| &campaign.stages[it].kits[member.person.0]);
            if member.is_alive() {
                member.change_issue(&campaign, before, now);
            }
            if opens != UseLimit::Combat {
                member.take_a_breather();
            }
            member.used.retain(|&working| stage.level.data.working(working).outlasts(opens));
        }
        (self.stage, self.phase) = (place, CampaignPhase::Camp);
        let chapter = (opens == UseLimit::Session).then(|| self.chapter());
        let headings = chapter.into_iter().chain([stage.level.name.clone()]);
        self.messages.extend(headings.map(|text| StoryMessage::Heading { text }));
        self.tell(&stage.before);
        self.muster();
    }

    pub(super) fn lose(&mut self) {
        let campaign = Arc::clone(&self.campaign);
        self.tell(&campaign.defeat);
        self.party.clear();
        self.phase = CampaignPhase::Defeat;
    }
}
