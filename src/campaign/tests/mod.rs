//! The rules of the camp, on a small campaign whose every battle is one lane.

mod faults;
mod saves;

use super::*;
use crate::{
    level::campaign::{Days, Papers},
    notation::read_order,
    rules::{Capability, Condition, Skill, Technique, Unwitnessed},
};

const CAMPAIGN: &str = include_str!("../../../tests/campaign/campaign.ron");
const LANE: &str = include_str!("../../../tests/campaign/lane.ron");

/// Ana walks into something, and Bo wins.
const MILLSTONE: &str = "activate ana; move B3";
const BO_WINS: &str = "activate rex; end; activate bo; move C1";
const WIN: &str = "march; activate bo; move C1; onward";

fn papers(campaign: &str, lane: &str) -> Papers {
    let names = ["lane", "second-lane", "third-lane", "fourth-lane"];
    let levels = names.map(|name| (name.to_owned(), lane.to_owned())).into();
    Papers { campaign: campaign.to_owned(), levels }
}

fn begin(campaign: &str, seed: u64) -> Journey {
    let campaign = Campaign::from_papers("test", &papers(campaign, LANE)).unwrap();
    Journey::begin(campaign.into(), NORMAL_GRADE, seed)
}

fn after(lines: &str) -> Journey {
    let mut journey = begin(CAMPAIGN, 1);
    journey.play(lines);
    journey
}

fn without_a_physician() -> String {
    CAMPAIGN.replace(r#"profile: "surgeon""#, r#"profile: "surgeon", techniques: []"#)
}

impl Journey {
    /// Orders for the camp or the battle, with `;` between them.
    #[track_caller]
    fn play(&mut self, lines: &str) {
        for line in lines.split(';').map(str::trim) {
            match self.battle().filter(|it| it.battle().verdict().is_none()).cloned() {
                Some(mut record) => {
                    let (mut battle, order) = (record.battle(), read_order(record.level(), line));
                    record.open(&mut battle, &mut Unwitnessed);
                    record.step(&mut battle, &order.unwrap(), &mut Unwitnessed).expect(line);
                    self.follow(&record);
                }
                None => self.step(CampOrder::read(&self.campaign, line).unwrap()).expect(line),
            }
        }
    }

    #[track_caller]
    fn refuses(&mut self, line: &str, words: &str) {
        let (before, order) = (self.state(), CampOrder::read(&self.campaign, line).unwrap());
        let demur = self.step(order).unwrap_err();
        assert!(self.why(&demur).contains(words), "{line}: {}", self.why(&demur));
        assert_eq!(self.state(), before);
    }

    fn called(&mut self, id: &str) -> &mut Member {
        self.member_mut(self.campaign.person_called(id).unwrap())
    }

    fn has_told(&self, words: &str) -> bool {
        self.tidings.iter().any(|tiding| tiding.text().contains(words))
    }

    fn condition_in_the_field(&self, id: &str) -> Option<Condition> {
        let level = self.field().unwrap();
        let unit = level.units().find(|&unit| level.unit_id(unit) == id)?;
        Some(level.sheet(unit).start.condition)
    }
}

#[test]
fn a_wound_carries_over_and_strained_clears() {
    let wounded =
        "march; activate ana; move A3 A2; end; activate rex; end; activate bo; move C2 C1";
    let mut journey = after(&format!("{wounded}; onward; choose 2; keep cy; send ana"));
    assert_eq!(journey.condition_in_the_field("ana"), Some(Condition::Wounded));
    assert_eq!(journey.called("bo").condition, Condition::Unhurt);
}

#[test]
fn treated_wounds_mend_in_seven_and_three_days_or_five_and_two_with_a_physician() {
    for (campaign, expected) in [(CAMPAIGN.to_owned(), [5, 2]), (without_a_physician(), [7, 3])] {
        let mut journey = begin(&campaign, 1);
        let ana = journey.called("ana");
        (ana.condition, ana.rested) = (Condition::Broken, Some(Days(0)));
        let days = [Condition::Wounded, Condition::Unhurt].map(|better| {
            (1..).find(|_| {
                journey.play("rest");
                journey.called("ana").condition == better
            })
        });
        assert_eq!(days, expected.map(Some));
    }
}

#[test]
fn an_untreated_wound_waits_for_a_roll_of_the_best_medicine_among_the_others() {
    let treated = |patient: &str| {
        let is_treated = |&seed: &u64| {
            let mut journey = begin(CAMPAIGN, seed);
            journey.called(patient).condition = Condition::Wounded;
            journey.play("rest");
            journey.called(patient).rested == Some(Days(1))
        };
        (0..360).filter(is_treated).count()
    };
    // 30 and 21 in 36, give or take three standard deviations.
    assert!(treated("ana").abs_diff(300) < 22 && treated("cy").abs_diff(210) < 29);
}

#[test]
fn the_unstable_are_treated_or_die_and_a_volunteer_fills_the_gap() {
    let no_surgeon = CAMPAIGN.replace("surgeon", "militia");
    let fates = (0..200).map(|seed| {
        let mut journey = begin(&no_surgeon, seed);
        journey.play(&format!("march; {MILLSTONE}; {BO_WINS}; onward; choose 1"));
        journey
    });
    let (mut dead, saved): (Vec<_>, Vec<_>) = fates.partition(|it| !it.members[0].is_alive());
    // Four tries at 21 in 36 leave 3 in a hundred.
    assert!((1..=15).contains(&dead.len()), "{}", dead.len());
    assert!(saved.iter().all(|it| it.members[0].condition == Condition::Broken));
    assert!(saved.iter().all(|it| it.has_told("Still here") && !it.has_told("No one speaks")));

    let journey = &mut dead[0];
    assert!(journey.has_told("No one speaks") && !journey.has_told("Still here"));
    assert!(journey.stores().any(|(kind, _)| rule_data().weapon(kind).id == "musket"));
    journey.play("rest 9");
    journey.refuses("send ana", "not with the company");
    // Di made the number up.
    assert_eq!(journey.members.len(), 4);

    let mut journey = after(WIN);
    journey.called("ana").condition = Condition::Dead;
    journey.play("choose 2");
    assert!(journey.has_told("Ed joins"));
}

#[test]
fn waiting_brings_more_enemies_and_the_last_day_ends_it() {
    let mut journey = after(&format!("{WIN}; choose 1; rest 3"));
    assert_eq!((journey.day, journey.condition_in_the_field("brother")), (Day(5), None));
    assert_eq!(journey.warnings(), ["From day 6: Rex has a brother."]);
    journey.play("rest");
    assert_eq!(journey.condition_in_the_field("brother"), Some(Condition::Unhurt));
    journey.refuses("rest 15", "day 20 is the last");

    let journey = after("rest 18; march; concede; onward");
    assert!(matches!(journey.phase, Phase::Defeat) && journey.has_told("never came back"));
}

#[test]
fn a_lost_battle_is_tried_again_with_new_dice_or_lived_with() {
    let mut journey = after("march; activate ana; move A3; concede");
    let first_seed = journey.battle().unwrap().seed();
    let mut again = journey.clone();
    again.play("retry");
    assert_eq!((again.day, again.called("ana").condition), (Day(1), Condition::Unhurt));
    again.play("march");
    assert_ne!(again.battle().unwrap().seed(), first_seed);
    again.refuses("onward", "not over");

    journey.play("onward; choose 1");
    assert_eq!((journey.day, journey.called("ana").condition), (Day(4), Condition::Wounded));
    assert!(journey.has_told("Back for more") && journey.stores().count() == 1);
}

#[test]
fn a_choice_branches_and_the_last_battle_must_be_won() {
    let mut journey = after(WIN);
    journey.refuses("choose 3", "from 1 to 2");
    journey.play("choose 2");
    assert_eq!(journey.stage().id, "fourth-lane");
    let mut beaten = journey.clone();
    beaten.play("march; concede");
    assert_eq!(beaten.way_on(), "Give up the campaign");
    beaten.play("onward");
    assert!(matches!(beaten.phase, Phase::Defeat));

    journey.play("march; activate ana; move C1");
    journey.refuses("retry", "was won");
    journey.play("onward");
    assert!(matches!(journey.phase, Phase::Victory) && journey.has_told("Home at last"));
    journey.refuses("march", "is over");
}

#[test]
fn survivors_advance_from_familiar_to_master_and_learn_techniques() {
    let mut journey = after(&format!("{WIN}; choose 1"));
    assert_eq!(["bo", "cy"].map(|id| journey.called(id).experience.0), [2, 0]);
    journey.refuses("learn bo deadeye", "Expert Firearms");
    journey.play("train bo firearms");
    journey.refuses("train bo firearms", "needs 4");
    journey.called("bo").experience.0 = 14;
    journey.play("train bo firearms; learn bo deadeye; train bo firearms; keep ana; send bo");
    journey.refuses("train bo firearms", "nothing more");
    let level = journey.field().unwrap();
    let bo = level.sheets.iter().find(|sheet| sheet.id == "bo").unwrap();
    assert!(bo.skills.of(Skill::Firearms) == Capability::MASTER && bo.knows(Technique::Deadeye));
    assert_eq!(journey.called("bo").experience.0, 0);
}

#[test]
fn captured_weapons_are_handed_out_and_a_long_gun_is_exchanged() {
    let mut journey = after(&format!("{WIN}; choose 1; give ana rifle; give ana halberd"));
    let ana = journey.called("ana").clone();
    assert_eq!(journey.arms_of(&ana), "sabre, rifle, halberd, fire pot, grenade");
    journey.refuses("give bo rifle", "no rifle");
    journey.play("stow bo sabre; give bo musket");
    journey.refuses("give ana sabre", "no more than 3");
}

#[test]
fn the_spoils_are_told_after_the_scene_in_one_line_with_what_the_story_gives() {
    let mut journey = begin(&CAMPAIGN.replace("won: (", r#"won: (scene: [(text: "Won.")], "#), 1);
    journey.play(WIN);
    let told: Vec<_> = journey.tidings.iter().map(Tiding::text).collect();
    assert_eq!(told, ["Won.", "Added to the stores: halberd, rifle."]);
}

#[test]
fn the_player_picks_who_goes_and_where() {
    let mut journey = after("send ana A1 face N; send bo A1");
    let places: Vec<_> = journey.party.iter().map(|it| it.space.to_string()).collect();
    assert_eq!(places, ["B1", "A1"]);
    journey.refuses("send cy", "Only 2");
    journey.refuses("send ana D1", "cannot deploy");
    assert!(journey.field().unwrap().origin.level.contains("Bo's line"));
    journey.play("keep bo");
    assert!(!journey.field().unwrap().origin.level.contains("Bo's line"));
    journey.refuses("send cy B1", "already stands");
    journey.called("cy").condition = Condition::Broken;
    journey.refuses("send cy", "Broken");
    journey.play("keep ana");
    journey.refuses("march", "At least 1");
}

#[test]
fn a_joined_battle_is_the_same_scene_and_a_chapter_is_a_session() {
    let limited = |limit| {
        let mut kinds = rule_data().working_kinds().map(|(_, kind)| kind);
        kinds.find(|&kind| rule_data().working(kind).limit == Some(limit))
    };
    use crate::rules::Span::*;
    let all: Vec<_> = [Combat, Scene, Session].into_iter().filter_map(limited).collect();
    assert_eq!(all.len(), 3);
    let mut journey = after(WIN);
    // Cy stays in camp, so nothing but the campaign can give these back.
    let mut left = |lines: &str| {
        journey.called("cy").used = all.clone();
        journey.play(lines);
        journey.called("cy").used.clone()
    };
    let win = "keep di; send bo; march; activate ana; move C1; onward";
    assert_eq!(left("choose 1"), all[2..]);
    assert_eq!(left(win), all[1..]);
    assert_eq!(left(win), []);
}

#[test]
fn a_working_used_in_one_battle_is_still_spent_in_the_next_of_its_scene() {
    let mut journey = after(&format!("{WIN}; choose 1"));
    journey.play("march; activate ana; use fire_pot D2; move C1; onward");
    journey.refuses("rest", "no time to rest");
    let level = journey.field().unwrap();
    assert!(level.sheets.iter().find(|it| it.id == "ana").unwrap().start.used.contains(0));
}

#[test]
fn a_battle_that_cannot_be_fielded_is_forgone() {
    let retainer = r#"(text: "And a squire.", units: [(id: "squire", at: "E2", facing: W, master: "brother")]), "#;
    let mut journey = begin(&CAMPAIGN.replace("extras: [", &format!("extras: [{retainer}")), 1);
    journey.play(&format!("{WIN}; choose 1"));
    journey.refuses("march", "will not take this party");
    while let Some(order) = journey.stewards_order().filter(|_| journey.stage == 1) {
        journey.step(order).unwrap();
    }
    assert_eq!((journey.stage, journey.marches), (2, 1));
}

#[test]
fn every_order_is_read_as_it_is_written() {
    let campaign = begin(CAMPAIGN, 1).campaign;
    let lines = "rest 2; muster; send ana; send ana B1; send ana face NE; send ana B1 face S; keep bo; \
                 give bo boarding_gun; stow bo sabre; train cy CloseCombat; learn cy Deadeye; march; \
                 forgo; retry; onward; choose 2";
    for line in lines.split("; ") {
        assert_eq!(
            CampOrder::read(&campaign, &line.to_uppercase()).unwrap().write(&campaign),
            line
        );
    }
    for line in ["", "rest 0", "rest 70000", "send", "send zed", "give bo unarmed", "march on"] {
        assert!(CampOrder::read(&campaign, line).is_err(), "{line}");
    }
}
