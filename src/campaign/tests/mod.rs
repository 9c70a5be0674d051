//! The rules of the camp, on a small campaign whose every battle is one lane.

mod faults;
mod growth;
mod road;
mod saves;

use super::*;
use crate::{
    level::campaign::{CampaignSources, Days},
    notation::read_order,
    rules::{Capability, Condition, NoWitness, Skill},
};

const CAMPAIGN: &str = include_str!("../../../tests/campaign/campaign.ron");
const LANE: &str = include_str!("../../../tests/campaign/lane.ron");

/// Ana walks into something, and Bo wins.
const MILLSTONE: &str = "activate ana; move B3";
const BO_WINS: &str = "activate rex; end; activate bo; move C1";
const WIN: &str = "march; activate bo; move C1; onward";

fn sources(campaign: &str, lane: &str) -> CampaignSources {
    let names = ["lane", "second-lane", "third-lane", "fourth-lane"];
    let levels = names.map(|name| (name.to_owned(), lane.to_owned())).into();
    CampaignSources { campaign: campaign.to_owned(), levels, ..Default::default() }
}

fn begin(campaign: &str, seed: u64) -> CampaignState {
    let campaign = Campaign::from_sources("test", &sources(campaign, LANE)).unwrap();
    CampaignState::begin(campaign.into(), NORMAL_GRADE, seed)
}

fn after(lines: &str) -> CampaignState {
    let mut campaign_state = begin(CAMPAIGN, 1);
    campaign_state.play(lines);
    campaign_state
}

fn without_a_physician() -> String {
    CAMPAIGN.replace(r#"profile: "surgeon""#, r#"profile: "surgeon", techniques: []"#)
}

impl CampaignState {
    /// Orders for the camp or the battle, with `;` between them.
    #[track_caller]
    fn play(&mut self, lines: &str) {
        for line in lines.split(';').map(str::trim) {
            match self.battle().filter(|it| it.battle().verdict().is_none()).cloned() {
                Some(mut record) => {
                    let (mut battle, order) = (record.battle(), read_order(record.level(), line));
                    record.open(&mut battle, &mut NoWitness);
                    record.step(&mut battle, &order.unwrap(), &mut NoWitness).expect(line);
                    self.follow(&record);
                }
                None => self.step(CampOrder::read(&self.campaign, line).unwrap()).expect(line),
            }
        }
    }

    #[track_caller]
    fn refuses(&mut self, line: &str, words: &str) {
        let (before, order) = (self.state(), CampOrder::read(&self.campaign, line).unwrap());
        let error = self.step(order).unwrap_err();
        assert!(self.why(&error).contains(words), "{line}: {}", self.why(&error));
        assert_eq!(self.state(), before);
    }

    fn called(&mut self, id: &str) -> &mut Member {
        self.member_mut(self.campaign.person_called(id).unwrap())
    }

    fn has_told(&self, words: &str) -> bool {
        self.messages.iter().any(|message| message.text().contains(words))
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
    let mut campaign_state = after(&format!("{wounded}; onward; choose 2; keep cy; send ana"));
    assert_eq!(campaign_state.condition_in_the_field("ana"), Some(Condition::Wounded));
    assert_eq!(campaign_state.called("bo").condition, Condition::Unhurt);
}

#[test]
fn the_strained_stay_so_in_a_battle_that_follows_straight_on() {
    let strained = "march; activate ana; move C2 D2; end; activate rex; end; activate bo; move C1";
    let mut campaign_state = after(&format!("{strained}; onward; choose 2"));
    assert_eq!(campaign_state.called("ana").condition, Condition::Unhurt);
    let mut campaign_state = after(&format!("{WIN}; choose 1; keep cy; keep di; send bo"));
    campaign_state.play(&format!("{strained}; onward; keep di; send ana"));
    assert_eq!(campaign_state.condition_in_the_field("ana"), Some(Condition::Strained));
}

#[test]
fn treated_wounds_mend_sooner_with_a_physician_or_a_hospital_and_later_for_the_unstable() {
    let with_a_hospital =
        |campaign: &str| campaign.replace(r#"level: "lane","#, r#"level: "lane", hospital: true,"#);
    for (campaign, was_unstable, expected) in [
        (without_a_physician(), false, [7, 3]),
        (without_a_physician(), true, [9, 3]),
        (CAMPAIGN.to_owned(), false, [5, 2]),
        (with_a_hospital(&without_a_physician()), false, [5, 2]),
        (with_a_hospital(CAMPAIGN), false, [3, 1]),
    ] {
        let mut campaign_state = begin(&campaign, 1);
        let ana = campaign_state.called("ana");
        (ana.condition, ana.rested) = (Condition::Broken, Some(Days(0)));
        ana.was_unstable = was_unstable;
        let days = [Condition::Wounded, Condition::Unhurt].map(|better| {
            (1..).find(|_| {
                campaign_state.play("rest");
                campaign_state.called("ana").condition == better
            })
        });
        assert_eq!(days, expected.map(Some));
    }
}

#[test]
fn an_untreated_wound_waits_for_a_roll_of_the_best_medicine_among_the_others() {
    let treated = |patient: &str| {
        let is_treated = |&seed: &u64| {
            let mut campaign_state = begin(CAMPAIGN, seed);
            campaign_state.called(patient).condition = Condition::Wounded;
            campaign_state.play("rest");
            campaign_state.called(patient).rested == Some(Days(1))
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
        let mut campaign_state = begin(&no_surgeon, seed);
        campaign_state.play(&format!("march; {MILLSTONE}; {BO_WINS}; onward; choose 1"));
        campaign_state
    });
    let (mut dead, saved): (Vec<_>, Vec<_>) = fates.partition(|it| !it.members[0].is_alive());
    // The one roll fails 15 times in 36, give or take three standard deviations.
    assert!(dead.len().abs_diff(83) < 21, "{}", dead.len());
    assert!(saved.iter().all(|it| it.members[0].was_unstable));
    assert!(saved.iter().all(|it| it.members[0].condition == Condition::Broken));
    assert!(saved.iter().all(|it| it.has_told("Still here") && !it.has_told("No one speaks")));

    let campaign_state = &mut dead[0];
    assert!(campaign_state.has_told("No one speaks") && !campaign_state.has_told("Still here"));
    assert!(
        campaign_state.stores().any(|(gear, _)| gear.id(&campaign_state.campaign.data) == "musket")
    );
    campaign_state.play("rest 9");
    campaign_state.refuses("send ana", "not with the company");
    // Di made the number up.
    assert_eq!(campaign_state.members.len(), 4);

    let mut campaign_state = after(WIN);
    campaign_state.called("ana").condition = Condition::Dead;
    campaign_state.play("choose 2");
    assert!(campaign_state.has_told("Ed joins"));
}

#[test]
fn waiting_brings_more_enemies_and_the_last_day_ends_it() {
    let mut campaign_state = after(&format!("{WIN}; choose 1; rest 3"));
    assert_eq!(
        (campaign_state.day, campaign_state.condition_in_the_field("brother")),
        (Day(5), None)
    );
    assert_eq!(campaign_state.warnings(), ["+1 enemy from day 6: Rex has a brother."]);
    campaign_state.play("rest");
    assert_eq!(campaign_state.condition_in_the_field("brother"), Some(Condition::Unhurt));
    campaign_state.refuses("rest 15", "day 20 is the last");

    let campaign_state = after("rest 18; march; concede; onward");
    assert!(
        matches!(campaign_state.phase, CampaignPhase::Defeat)
            && campaign_state.has_told("never came back")
    );
}

#[test]
fn a_lost_battle_is_tried_again_with_new_dice_or_lived_with() {
    let mut campaign_state = after("march; activate ana; move A3; concede");
    let first_seed = campaign_state.battle().unwrap().seed();
    let mut again = campaign_state.clone();
    again.play("retry");
    assert_eq!((again.day, again.called("ana").condition), (Day(1), Condition::Unhurt));
    again.play("march");
    assert_ne!(again.battle().unwrap().seed(), first_seed);
    again.refuses("onward", "not over");

    // The days that are lost are days on the road, which she mends on.
    campaign_state.play("onward");
    assert!(campaign_state.has_told("2 days pass") && campaign_state.has_told("Ana is fit again"));
    campaign_state.play("choose 1");
    assert_eq!(campaign_state.day, Day(4));
    assert!(campaign_state.has_told("Back for more") && campaign_state.stores().count() == 1);
}

#[test]
fn a_choice_branches_and_the_last_battle_must_be_won() {
    let mut campaign_state = after(WIN);
    campaign_state.refuses("choose 3", "from 1 to 2");
    campaign_state.play("choose 2");
    assert_eq!(campaign_state.stage().id, "fourth-lane");
    let mut beaten = campaign_state.clone();
    beaten.play("march; concede");
    assert_eq!(beaten.way_on(), "Give up the campaign");
    beaten.play("onward");
    assert!(matches!(beaten.phase, CampaignPhase::Defeat));

    campaign_state.play("march; activate ana; move C1");
    campaign_state.refuses("retry", "was won");
    campaign_state.play("onward");
    assert!(
        matches!(campaign_state.phase, CampaignPhase::Victory)
            && campaign_state.has_told("Home at last")
    );
    campaign_state.refuses("march", "is over");
}

#[test]
fn captured_weapons_are_handed_out_and_a_long_gun_is_exchanged() {
    let mut campaign_state = after(&format!("{WIN}; choose 1; give ana rifle; give ana halberd"));
    let ana = campaign_state.called("ana").clone();
    assert_eq!(campaign_state.arms_of(&ana), "sabre, rifle, halberd, fire pot, grenade");
    campaign_state.refuses("give bo rifle", "no rifle");
    campaign_state.play("stow bo sabre; give bo musket");
    campaign_state.refuses("give ana sabre", "no more than 3");
}

#[test]
fn the_spoils_are_told_after_the_scene_in_one_line_with_what_the_story_gives() {
    let mut campaign_state =
        begin(&CAMPAIGN.replace("won: (", r#"won: (scene: [(text: "Won.")], "#), 1);
    campaign_state.play(WIN);
    let told: Vec<_> = campaign_state.messages.iter().map(StoryMessage::text).collect();
    assert_eq!(told, ["Won.", "Added to the stores: halberd, rifle."]);
}

#[test]
fn the_player_picks_who_goes_and_where() {
    let mut campaign_state = after("send ana A1 face N; send bo A1");
    let places: Vec<_> = campaign_state.party.iter().map(|it| it.space.to_string()).collect();
    assert_eq!(places, ["B1", "A1"]);
    campaign_state.refuses("send cy", "Only 2");
    campaign_state.refuses("send ana D1", "cannot deploy");
    assert!(campaign_state.field().unwrap().origin.level.contains("Bo's line"));
    campaign_state.play("keep bo");
    assert!(!campaign_state.field().unwrap().origin.level.contains("Bo's line"));
    campaign_state.refuses("send cy B1", "already stands");
    campaign_state.called("cy").condition = Condition::Broken;
    campaign_state.refuses("send cy", "Broken");
    campaign_state.play("keep ana");
    campaign_state.refuses("march", "At least 1");
}

#[test]
fn a_joined_battle_is_the_same_scene_and_a_chapter_is_a_session() {
    let limited = |limit| {
        let mut kinds =
            crate::level::RuleTables::standard().data.working_kinds().map(|(_, kind)| kind);
        kinds.find(|&kind| {
            crate::level::RuleTables::standard().data.working(kind).limit == Some(limit)
        })
    };
    use crate::rules::UseLimit::*;
    let all: Vec<_> = [Combat, Scene, Session].into_iter().filter_map(limited).collect();
    assert_eq!(all.len(), 3);
    let mut campaign_state = after(WIN);
    // Cy stays in camp, so nothing but the campaign can give these back.
    let mut left = |lines: &str| {
        campaign_state.called("cy").used = all.clone();
        campaign_state.play(lines);
        campaign_state.called("cy").used.clone()
    };
    let win = "keep di; send bo; march; activate ana; move C1; onward";
    assert_eq!(left("choose 1"), all[2..]);
    assert_eq!(left(win), all[1..]);
    assert_eq!(left(win), []);
}

#[test]
fn a_working_used_in_one_battle_is_still_spent_in_the_next_of_its_scene() {
    let mut campaign_state = after(&format!("{WIN}; choose 1"));
    campaign_state.play("march; activate ana; use fire_pot D2; move C1; onward");
    campaign_state.refuses("rest", "no time to rest");
    let level = campaign_state.field().unwrap();
    assert!(level.sheets.iter().find(|it| it.id == "ana").unwrap().start.used.contains(0));
}

#[test]
fn a_battle_that_cannot_be_fielded_is_forgone() {
    let retainer = r#"(text: "And a squire.", units: [(id: "squire", at: "E2", facing: W, master: "brother")]), "#;
    let mut campaign_state =
        begin(&CAMPAIGN.replace("extras: [", &format!("extras: [{retainer}")), 1);
    campaign_state.play(&format!("{WIN}; choose 1"));
    campaign_state.refuses("march", "will not take this party");
    while let Some(order) = campaign_state.ai_order().filter(|_| campaign_state.stage == 1) {
        campaign_state.step(order).unwrap();
    }
    assert_eq!((campaign_state.stage, campaign_state.marches), (2, 1));
}

#[test]
fn every_order_is_read_as_it_is_written() {
    let campaign = begin(CAMPAIGN, 1).campaign;
    let lines = "rest 2; muster; send ana; send ana B1; send ana face NE; send ana B1 face S; keep bo; hire; give bo horse; stow bo armour; give bo grenade; \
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

#[test]
fn days_that_pass_after_the_last_win_cannot_lose_the_campaign() {
    let slow =
        CAMPAIGN.replace(r#"level: "fourth-lane""#, r#"level: "fourth-lane", won: (days: 30)"#);
    assert_ne!(slow, CAMPAIGN);
    let mut campaign_state = begin(&slow, 1);
    campaign_state.play(&format!("{WIN}; choose 2; march; activate ana; move C1; onward"));
    assert!(
        matches!(campaign_state.phase, CampaignPhase::Victory)
            && campaign_state.has_told("Home at last")
    );
}

#[test]
fn a_levels_profile_arms_the_company_and_the_camp_uses_its_names() {
    let rules = r#"rules: (weapons: [(id: "sabre", name: "yataghan")],
        profiles: [(id: "surgeon", weapons: ["sabre"], workings: ["cordial"])]), sides:"#;
    let sources = sources(CAMPAIGN, &LANE.replacen("sides:", rules, 1));
    let campaign = Campaign::from_sources("test", &sources).unwrap();
    let mut campaign_state = CampaignState::begin(campaign.into(), NORMAL_GRADE, 1);
    campaign_state.play("keep bo; send cy");
    let cy = campaign_state.called("cy").clone();
    assert_eq!(campaign_state.arms_of(&cy), "yataghan, cordial");
    let level = campaign_state.field().unwrap();
    let fielded = level.sheets.iter().find(|sheet| sheet.id == "cy").unwrap();
    let weapons = fielded.start.arms.iter().map(|it| level.data.weapon(it.kind).name.as_str());
    assert_eq!((Vec::from_iter(weapons), fielded.kit.workings.len()), (vec!["yataghan"], 1));
}
