//! What the road costs, and how a company gets over a defeat.

use super::*;

fn terms(campaign_state: &CampaignState, option: usize) -> Vec<String> {
    campaign_state.terms_of(option).iter().map(|term| campaign_state.term_in_words(term)).collect()
}

#[test]
fn a_choice_states_the_days_and_the_enemies_that_it_would_cost() {
    assert_eq!(terms(&after(WIN), 0), ["1 day, to day 2", "Di joins"]);
    assert_eq!(terms(&after(WIN), 1), ["leads to Lane"]);
    assert_eq!(
        terms(&after(&format!("rest 4; {WIN}")), 0)[..2],
        ["1 day, to day 6", "+1 enemy at Lane"]
    );
    // He is there by then whichever is chosen.
    assert_eq!(terms(&after(&format!("rest 5; {WIN}")), 0), ["1 day, to day 7", "Di joins"]);

    let flagged =
        CAMPAIGN.replace("from_day: 6", r#"when: "seen""#).replace("days: 1,", r#"sets: "seen","#);
    let mut campaign_state = begin(&flagged, 1);
    campaign_state.play(WIN);
    assert_eq!(terms(&campaign_state, 0), ["+1 enemy at Lane", "Di joins"]);
}

#[test]
fn trying_again_costs_the_days_that_it_says_but_never_the_campaign() {
    let mut campaign_state = begin(&CAMPAIGN.replace("days: 20,", "days: 20, retry_days: 3,"), 1);
    campaign_state.play("march; concede");
    assert_eq!(campaign_state.way_back(), "Try again, and lose 3 days");
    campaign_state.play("retry");
    assert_eq!((campaign_state.day, campaign_state.called("ana").experience.0), (Day(4), 0));
    campaign_state.play("rest 15; march; concede");
    assert_eq!(campaign_state.way_back(), "Try again, and lose a day");
    campaign_state.play("retry; march; concede; retry");
    assert!(campaign_state.day == Day(20) && !campaign_state.is_over());
}

#[test]
fn a_hospital_does_not_follow_the_company_onto_the_road() {
    let campaign = CAMPAIGN.replace(r#"level: "lane","#, r#"level: "lane", hospital: true,"#);
    let mut campaign_state = begin(&campaign.replace("lost: (days: 2", "lost: (days: 1"), 1);
    let bo = campaign_state.called("bo");
    (bo.condition, bo.rested) = (Condition::Wounded, Some(Days(0)));
    campaign_state.play("forgo");
    assert_eq!(campaign_state.called("bo").condition, Condition::Wounded);
    campaign_state.play("choose 1");
    assert_eq!(campaign_state.called("bo").condition, Condition::Unhurt);
}

#[test]
fn a_volunteer_fills_a_place_that_no_one_is_able_to_and_is_not_far_behind_the_rest() {
    let mut campaign_state = after(&format!("{WIN}; choose 2"));
    campaign_state.refuses("hire", "enough able people");
    for id in ["bo", "cy"] {
        campaign_state.called(id).condition = Condition::Broken;
    }
    campaign_state.play("muster; hire");
    assert_eq!(campaign_state.condition_in_the_field("ed"), Some(Condition::Unhurt));
    assert_eq!(campaign_state.called("ed").experience.0, 2);
    campaign_state.called("ana").condition = Condition::Broken;
    campaign_state.refuses("hire", "no volunteers");
}
