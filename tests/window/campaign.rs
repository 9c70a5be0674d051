//! A campaign, with a real mouse, and killed on the way.

use std::fs;

use crate::desk::Desk;

#[test]
fn a_designers_campaign_is_played_to_its_end_and_outlives_a_kill() {
    let desk = Desk::open(&[]);
    let folder = desk.data().join("levels/lanes");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("campaign.ron"), include_str!("../campaign/campaign.ron")).unwrap();
    for name in ["lane", "second-lane", "third-lane", "fourth-lane"] {
        fs::write(folder.join(format!("{name}.ron")), include_str!("../campaign/lane.ron"))
            .unwrap();
    }
    let press = |names: &[&str]| names.iter().for_each(|name| desk.press(name));
    press(&["Campaign", "begin/Four Lanes"]);
    desk.expect_text("Off we go.");
    press(&["Next", "Bo", "give bo carbine", "rest 1", "goes/bo", "goes/bo", "Deploy"]);
    desk.settle(&desk.wait_for("the ground", |seen| seen["board"]["space"].as_f64() > Some(60.0)));
    desk.click("B2");
    desk.click("A1");
    desk.press("March");

    desk.wait_for("the battle", |seen| seen["state"]["units"]["ana"]["at"] == "A1");
    desk.kill_and_open(&[]);
    press(&["Campaign", "Continue"]);
    let seen = desk.wait_for("the battle", |seen| seen["state"]["units"]["ana"]["at"] == "A1");
    assert_eq!(seen["state"]["units"]["bo"]["weapons"], serde_json::json!(["sabre", "carbine"]));

    let win = || {
        desk.settle(&desk.wait_for("the briefing", |seen| seen["overlay"] == "Briefing"));
        desk.key("Return");
        desk.wait_for("the first decision", |seen| seen["prompting"] == true);
        desk.click("B1");
        desk.click("C1");
        desk.press("Confirm");
        desk.press("Go on");
    };
    win();
    press(&["Next", "choose 2", "March"]);
    win();
    desk.expect_text("Home at last.");
    desk.press("Skip");
    desk.expect_text("2 battles. Saw it through at Lane.");
    desk.expect_text("The campaign is won, on day 2");
}
