//! One battle of a generated campaign, as a level.

use super::words::WORDS;
use crate::{
    level::format::*,
    rules::{Condition, Side, Space},
    skirmish::{
        Battlefield, Mission,
        mission::{push, side_of, zone},
        names::PersonName,
        writing::SIDES,
    },
};

/// A battle that has not been won by then is lost, so the company must press.
const ROUNDS: u16 = 12;
/// Where the bonus lies, in hundredths of the map: out on a flank, and on the enemy's side.
const CACHE: [i32; 2] = [62, 96];
const SEGMENTS_OF_THE_CACHE: u8 = 4;

pub(super) struct RoadBattle {
    pub field: Battlefield,
    /// How many may go.
    pub places: usize,
    /// The gear that its bonus wins, by id and in words. The last battle has none.
    pub bonus: Option<(&'static str, &'static str)>,
    /// Who must be Broken, in place of the field's mission.
    pub champion: Option<PersonName>,
}

impl RoadBattle {
    /// The name of its level.
    pub fn id(&self) -> String {
        let words = self.field.name.to_lowercase().replace('\'', "");
        Vec::from_iter(words.split(|letter: char| !letter.is_alphanumeric())).join("-")
    }

    /// Its name, for the middle of a sentence.
    pub fn place(&self) -> String {
        self.field.name.replacen("The ", "the ", 1)
    }

    pub fn bonus_flag(&self) -> String {
        format!("{}_cache", self.id().replace('-', "_"))
    }

    pub fn mission(&self) -> Option<Mission> {
        self.champion.is_none().then_some(self.field.recipe().mission)
    }

    /// A space in the enemy's camp that no one starts in.
    pub fn spare_post(&self) -> Option<Space> {
        self.field.posts(Side::Second).nth(self.field.force(Side::Second).len() + 1)
    }

    pub fn level(&self, company: &[PersonFormat], side_names: [&str; 2]) -> LevelFormat {
        let field = &self.field;
        let stand_ins =
            company.iter().zip(field.posts(Side::First)).take(self.places).map(|(person, at)| {
                let unit = UnitFormat::new(&person.id.or_empty(), at, field.front(Side::First));
                UnitFormat {
                    name: person.name.clone(),
                    profile: person.profile.clone(),
                    kit: person.kit.clone(),
                    ..unit
                }
            });
        let sides = [
            SideFormat::new(SIDES[0], stand_ins),
            field.side(Side::Second, &field.force(Side::Second)),
        ];
        let mut level = LevelFormat {
            rounds: ROUNDS.into(),
            time_winner: SIDES[1].into(),
            ..field.level(sides)
        };
        for (side, name) in level.sides.values_mut().zip(side_names) {
            side.name = name.into();
        }
        zone(&mut level, "muster", "the muster", field.camp(Side::First));
        match &self.champion {
            Some(champion) => self.add_champion(&mut level, champion),
            None => self.add_mission(&mut level),
        }
        if let Some((_, reward)) = self.bonus {
            self.add_cache(&mut level, reward);
        }
        level
    }

    fn add_mission(&self, level: &mut LevelFormat) {
        let mission = self.field.recipe().mission;
        self.field.assign(level, Side::First);
        let own = side_of(level, Side::First);
        let words = [own.briefing.or_empty(), WORDS.missions[&mission].briefing.clone()];
        own.briefing = words.join(" ").trim().into();
    }

    fn add_champion(&self, level: &mut LevelFormat, champion: &PersonName) {
        let (id, enemy) = (champion.id.as_str(), Side::Second);
        let at =
            self.field.posts(enemy).nth(self.field.force(enemy).len()).expect("a camp has room");
        let unit = UnitFormat::new(id, at, self.field.front(enemy)).with_profile("champion");
        push(
            &mut side_of(level, enemy).units,
            UnitFormat { name: champion.name.as_str().into(), kit: champion.kit(), ..unit },
        );
        let results = [
            ResultFormat::Heal {
                units: [id].into_iter().collect(),
                to: Condition::Strained.into(),
            },
            ResultFormat::Story {
                text: WORDS.second_wind.as_str().into(),
                by: id.into(),
                only_if: Field::default(),
            },
        ];
        let when = CauseFormat::Hurt { unit: id.into(), condition: Field::default() };
        push(
            &mut level.triggers,
            TriggerFormat {
                when: when.into(),
                then: results.into_iter().collect(),
                ..TriggerFormat::default()
            },
        );
        let own = side_of(level, Side::First);
        push(
            &mut own.objectives,
            ObjectiveFormat::Break { unit: id.into(), text: Field::default() },
        );
        own.briefing = format!(
            "Break {}, who acts twice in a round, and will shrug off the first Wound.",
            champion.name
        )
        .into();
    }

    fn add_cache(&self, level: &mut LevelFormat, reward: &str) {
        let flag = self.bonus_flag();
        let task = TaskFormat {
            skill: crate::rules::Skill::Insight.into(),
            side: SIDES[0].into(),
            ..TaskFormat::default()
        };
        let (at, segments) =
            (self.field.open_ground(Side::First, CACHE).into(), SEGMENTS_OF_THE_CACHE.into());
        let (id, name) = ("cache".into(), "Search their baggage".into());
        push(
            &mut level.clocks,
            ClockFormat { id, name, segments, at, task, ..ClockFormat::default() },
        );
        push(
            &mut level.flags,
            FlagFormat { id: flag.as_str().into(), shared: true.into(), ..FlagFormat::default() },
        );
        let objective =
            ObjectiveFormat::Fill { clock: "cache".into(), text: "Search their baggage".into() };
        let bonus =
            BonusFormat { objective: objective.into(), sets: flag.into(), reward: reward.into() };
        push(&mut side_of(level, Side::First).bonuses, bonus);
    }
}
