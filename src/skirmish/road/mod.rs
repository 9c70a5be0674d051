//! A new road: a short campaign from a seed, written as an ordinary campaign and its levels.

mod battle;
mod company;
#[cfg(test)]
mod tests;
mod words;

use battle::RoadBattle;
use company::Company;
use words::{Cause, WORDS};

use super::{
    Battlefield, MapSize, Mission, Price, Recipe,
    names::{self, PersonName},
};
use crate::{
    level::{SETTINGS, campaign::CampaignSources, format::*, limits::VERSION},
    random::Random,
    rules::Side,
};

/// The points that the enemy spends in the first battle, and in the last before the champion.
const ENEMY_POINTS: [u16; 2] = [42, 78];
/// What the champion's own guard costs.
const GUARD_POINTS: u16 = 52;
/// What the richer way at a fork adds to the enemy.
const PRICE_OF_THE_RICH_WAY: u16 = 11;
/// The battles, counted from 0, that the player chooses between two of.
const FORKS: [usize; 2] = [2, 4];
/// Days between two battles, and the more that a defeat, a retry or the safe way at a fork takes.
const DAYS_ON_THE_ROAD: u16 = 5;
const DAYS_OF_DELAY: u16 = 3;
/// The campaign allows so many days for each battle.
const DAYS_A_BATTLE: u16 = 7;
/// What a bonus can win, by id and in words.
const REWARDS: [(&str, &str); 6] = [
    ("armour", "A breastplate"),
    ("horse", "A horse"),
    ("grenade", "A grenade"),
    ("armour", "A breastplate"),
    ("rifle", "A rifle"),
    ("thunderclap", "A thunderclap"),
];
const RICH_REWARDS: [([&str; 2], &str); 2] = [
    (["armour", "grenade"], "a breastplate and a grenade"),
    (["warhorse", "armour"], "a warhorse and a breastplate"),
];

pub(crate) fn new_road(seed: u64) -> CampaignSources {
    let mut road = Road::new(seed);
    let side_names = [&WORDS.bands, &WORDS.enemies].map(|names| road.random.pick(names).as_str());
    let levels =
        road.legs.iter().flatten().map(|battle| {
            (battle.id(), battle.level(&road.company.founders, side_names).to_text(&[]))
        });
    let levels = levels.collect();
    let made_by = format!("Made by: ramrod generate --campaign --seed {seed}");
    CampaignSources {
        campaign: road.campaign().to_text(&[("", made_by)]),
        levels,
        ..Default::default()
    }
}

struct Road {
    random: Random,
    cause: &'static Cause,
    company: Company,
    champion: PersonName,
    goal: String,
    /// The battle at each step of the way, or at a fork, the safe one and the rich one.
    legs: Vec<Vec<RoadBattle>>,
}

impl Road {
    fn new(seed: u64) -> Self {
        let mut random = Random::seeded(seed);
        let length = random.within(6..=8) as usize;
        let [ours, mut theirs] = names::people(&mut random);
        let (mut company, champion) = (Company::new(ours, &mut random), theirs.remove(0));
        let mut places = names::places(&mut random).into_iter();
        let mut missions = random.shuffled(Mission::ALL).into_iter().cycle();
        let mut settings = random.shuffled(SETTINGS).into_iter().cycle();
        let mut rewards = random.shuffled(REWARDS).into_iter().cycle();
        // Each cycle is drawn from once more than it is long, so that they do not keep in step.
        let mut drawn = 0;
        let (mut legs, mut goal) = (Vec::new(), "");
        for step in 0..length {
            let is_last = step + 1 == length;
            let rise = (ENEMY_POINTS[1] - ENEMY_POINTS[0]) * step as u16 / (length as u16 - 2);
            let points = if is_last { GUARD_POINTS } else { ENEMY_POINTS[0] + rise };
            let ways = 1 + u16::from(FORKS.contains(&step));
            let battles = (0..ways).map(|way| {
                drawn += 1;
                let setting =
                    settings.nth(usize::from(drawn % SETTINGS.len() == 0)).expect("it cycles");
                let mission =
                    if is_last { Mission::Hold } else { missions.next().expect("it cycles") };
                let purse = Price(points + way * PRICE_OF_THE_RICH_WAY);
                let seed = random.below(1_000_000) as u64;
                let mut field = Battlefield::new(Recipe {
                    seed,
                    setting,
                    size: MapSize::SMALL,
                    purse,
                    mission,
                });
                goal = places.next().expect("there are more places than battles");
                field.name = names::fill(random.pick::<&str>(field.layout.names), goal);
                // No one is met twice, and no enemy has the name of one of the company.
                field.people[1] = theirs.clone();
                theirs.rotate_left(field.force(Side::Second).len());
                if mission == Mission::Escort {
                    field.envoys[0] = company.add_guest(&mut random);
                }
                let places = if step < FORKS[0] { 5 } else { 6 };
                let bonus = rewards.next().filter(|_| !is_last);
                RoadBattle { field, places, bonus, champion: is_last.then(|| champion.clone()) }
            });
            legs.push(battles.collect());
        }
        let cause = random.pick(&WORDS.causes);
        Self { random, cause, company, champion, goal: goal.to_owned(), legs }
    }

    fn campaign(&mut self) -> CampaignFormat {
        let (length, mut random) = (self.legs.len(), self.random.fork());
        let mut chapter = |name: &String, steps: std::ops::Range<usize>| {
            let battles =
                steps.flat_map(|step| self.legs[step].iter().map(move |battle| (step, battle)));
            let battles =
                battles.map(|(step, battle)| self.stage(step, battle, &mut random)).collect();
            ChapterFormat { name: name.as_str().into(), battles }
        };
        let [first, second] = &WORDS.chapters;
        let chapters = [chapter(first, 0..length / 2), chapter(second, length / 2..length)];
        let face = self.champion.kit().face;
        let champion = SpeakerFormat {
            name: self.champion.name.as_str().into(),
            profile: "champion".into(),
            face,
        };
        CampaignFormat {
            version: VERSION.into(),
            campaign: format!("The Road to {}", self.goal).into(),
            description: self.cause.description.as_str().into(),
            days: (DAYS_A_BATTLE * length as u16).into(),
            retry_days: DAYS_OF_DELAY.into(),
            company: self.company.founders.iter().cloned().collect(),
            recruits: self.company.recruits.iter().cloned().collect(),
            speakers: [champion].into_iter().collect(),
            stores: ["pistol"].into_iter().collect(),
            chapters: chapters.into_iter().collect(),
            victory: [self.narration(&self.cause.victory, "")].into_iter().collect(),
            defeat: [self.narration(&self.cause.defeat, "")].into_iter().collect(),
            ..CampaignFormat::default()
        }
    }

    fn filled(&self, words: &str, place: &str) -> String {
        words
            .replace("{place}", place)
            .replace("{goal}", &self.goal)
            .replace("{champion}", &self.champion.name)
    }

    fn narration(&self, words: &str, place: &str) -> LineFormat {
        LineFormat { text: self.filled(words, place).into(), ..LineFormat::default() }
    }

    fn stage(&self, step: usize, battle: &RoadBattle, random: &mut Random) -> BattleFormat {
        let place = &battle.place();
        let row = BattleFormat {
            level: battle.id().into(),
            on_foot: Field::maybe((battle.field.recipe().setting == "deck").then_some(true)),
            extras: Field::unless_empty(self.latecomer(step, battle)),
            ..BattleFormat::default()
        };
        let Some(mission) = battle.mission() else {
            let name = self.champion.name.as_str().into();
            let challenge = LineFormat { name, ..self.narration(&WORDS.challenge, place) };
            return BattleFormat {
                before: [self.narration(&WORDS.last, place), challenge].into_iter().collect(),
                ..row
            };
        };
        let words = &WORDS.missions[&mission];
        let opening = (step == 0).then(|| self.narration(&self.cause.opening, place));
        let by = random.pick(&self.company.founders).id.clone();
        let remark =
            LineFormat { by, ..self.narration(random.pick::<String>(&words.remarks), place) };
        let before = opening
            .into_iter()
            .chain([self.narration(random.pick::<String>(&words.before), place), remark]);
        let mut sequel = |lines: &[String], days: u16| SequelFormat {
            scene: [self.narration(random.pick::<String>(lines), place)].into_iter().collect(),
            days: days.into(),
            ..SequelFormat::default()
        };
        let guest = Field::unless_empty(
            (mission == Mission::Escort).then_some(&*battle.field.envoys[0].id),
        );
        let won = SequelFormat { joins: guest.clone(), ..sequel(&WORDS.won, DAYS_ON_THE_ROAD) };
        let also = battle.bonus.map(|(gear, _)| AlsoFormat {
            sequel: SequelFormat { gains: [gear].into_iter().collect(), ..SequelFormat::default() },
            requirement: RequirementFormat {
                when: [battle.bonus_flag()].into_iter().collect(),
                ..RequirementFormat::default()
            },
        });
        let is_the_rich_way = self.legs[step].get(1).is_some_and(|rich| rich.id() == battle.id());
        let spoils = FORKS.iter().position(|&fork| fork == step).filter(|_| is_the_rich_way);
        let gains = Field::unless_empty(spoils.into_iter().flat_map(|fork| RICH_REWARDS[fork].0));
        BattleFormat {
            before: before.collect(),
            guests: guest,
            won: SequelFormat { gains, ..won }.into(),
            lost: sequel(&WORDS.lost, DAYS_ON_THE_ROAD + DAYS_OF_DELAY).into(),
            also: Field::unless_empty(also),
            choice: Field::unless_empty(self.fork(&self.legs[step + 1], step + 1)),
            next: self.legs[step + 1][0].id().into(),
            ..row
        }
    }

    /// The safe way is slower. The rich way is better guarded, and pays for a win.
    fn fork(&self, ways: &[RoadBattle], step: usize) -> Vec<ChoiceFormat> {
        let Some(fork) = FORKS.iter().position(|&fork| fork == step) else { return Vec::new() };
        let option = |(way, battle): (usize, &RoadBattle)| {
            let words =
                self.filled(&WORDS.missions[&battle.field.recipe().mission].way, &battle.place());
            let (text, days) = match way {
                0 => (format!("{words}, by the long way"), DAYS_OF_DELAY.into()),
                _ => (
                    format!("{words}, against a stronger guard, to win {}", RICH_REWARDS[fork].1),
                    Field::default(),
                ),
            };
            ChoiceFormat {
                text: text.into(),
                sequel: SequelFormat { days, next: battle.id().into(), ..SequelFormat::default() },
            }
        };
        ways.iter().enumerate().map(option).collect()
    }

    /// One more enemy, for a company that has fallen behind an even pace.
    fn latecomer(&self, step: usize, battle: &RoadBattle) -> Option<ExtraFormat> {
        let at = battle.spare_post().filter(|_| step > 0)?;
        let unit = UnitFormat::new("latecomer", at, battle.field.front(Side::Second))
            .with_profile("militia");
        Some(ExtraFormat {
            units: [unit].into_iter().collect(),
            text: WORDS.latecomer.as_str().into(),
            from_day: (DAYS_A_BATTLE * step as u16 + DAYS_ON_THE_ROAD).into(),
            ..ExtraFormat::default()
        })
    }
}
