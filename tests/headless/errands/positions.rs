//! Positions that each call for one thing. The enemy is out of reach, and wins if time runs out.

use ramrod::ai::Grade;

use super::{is_won, played};

/// `fields` are the level's, and `blue` are the first side's. The enemy stands in the space `rex`.
fn level(fields: &str, blue: &str, rex: &str) -> String {
    format!(
        r#"(version: 1, name: "t", initiative: First("blue"), rounds: 30, time_winner: "red", {fields},
            sides: [(id: "blue", {blue}), (id: "red", units: [(id: "rex", at: "{rex}", facing: W, role: Hold("{rex}"))])])"#
    )
}

fn assert_that_every_grade_wins(text: &str) {
    for grade in [Grade::Recruit, Grade::Veteran, Grade::Captain] {
        assert!(is_won(&played(text, grade, 1)), "{grade:?}");
    }
}

fn ana(at: &str, profile: &str) -> String {
    format!(r#"units: [(id: "ana", at: "{at}", facing: E, profile: "{profile}")]"#)
}

#[test]
fn a_bearer_walks_round_a_fence_that_it_cannot_vault() {
    let fields = r#"map: ["...f....#.", "...f....#.", "...f....#.", "...f....#.", "........#."], loot: [(id: "box", at: "H1")]"#;
    assert_that_every_grade_wins(&level(
        fields,
        &format!(r#"objectives: [Deliver("A1")], {}"#, ana("G1", "sailor")),
        "J1",
    ));
}

#[test]
fn a_bearer_catches_a_horse_to_take_its_load_over_a_fence() {
    let fields = r#"map: ["...f....#.", "...f....#."], loot: [(id: "box", at: "H1")], mounts: [(at: "H2", kind: "horse")]"#;
    let blue = r#"objectives: [Deliver("A1:A2")], units: [(id: "ana", at: "F1", facing: E, skills: {Mobility: 3})]"#;
    assert_that_every_grade_wins(&level(fields, blue, "J1"));
}

#[test]
fn a_rider_dismounts_to_jump_a_ditch() {
    let fields = r#"map: ["...._...#.", "...._...#.", "...._...#."]"#;
    assert_that_every_grade_wins(&level(
        fields,
        &format!(r#"objectives: [Reach("H2")], {}"#, ana("C2", "dragoon")),
        "J2",
    ));
}

#[test]
fn a_rider_gets_past_an_ally_who_holds_the_doorway() {
    let blue = r#"objectives: [Reach(zone: "H2", units: "ben")], units: [
        (id: "ana", at: "D2", facing: E, profile: "pikeman", role: Hold("D2")), (id: "ben", at: "C2", facing: E, profile: "dragoon")]"#;
    assert_that_every_grade_wins(&level(
        r#"map: ["...#....#.", "........#.", "...#....#."]"#,
        blue,
        "J2",
    ));
}

#[test]
fn it_goes_back_for_the_second_ward() {
    let fields = r#"map: ["........#.", "........#.", "........#."], neutrals: [(id: "nan", at: "D1", facing: E), (id: "ned", at: "D3", facing: E)]"#;
    let blue = format!(
        r#"objectives: [Reach(zone: "A1:B3", units: ["nan", "ned"])], {}"#,
        ana("D2", "sailor")
    );
    assert_that_every_grade_wins(&level(fields, &blue, "J1"));
}

#[test]
fn three_file_into_a_passage_of_three_spaces() {
    let blue = r#"objectives: [Reach(zone: "E2:G2", count: 3)],
        units: [(id: "ana", at: "A1", facing: E), (id: "ben", at: "A2", facing: E), (id: "col", at: "A3", facing: E)]"#;
    assert_that_every_grade_wins(&level(
        r#"map: ["...#####.", ".......#.", "...#####."]"#,
        blue,
        "I2",
    ));
}

#[test]
fn it_works_the_winch_that_opens_the_way_and_not_the_one_that_loses() {
    let fields = r#"map: ["......#..#.", "......#..#.", "......#..#.", "......#..#."],
        clocks: [(id: "winch", segments: 4, at: "A1", skill: Mechanics), (id: "sluice", segments: 1, at: "D2", side: "blue")],
        triggers: [(when: Filled("winch"), then: [Terrain("G2:G3", '.')]), (when: Filled("sluice"), then: [Victory(side: "red")])]"#;
    assert_that_every_grade_wins(&level(
        fields,
        &format!(r#"objectives: [Reach("I2")], {}"#, ana("C2", "sapper")),
        "K1",
    ));
}

#[test]
fn it_leaves_a_gate_whose_lever_is_behind_it_for_one_that_it_can_open() {
    let fields = r#"map: ["...#....#.", "...#....#.", "...#....#.", "...#....#."],
        clocks: [(id: "inner", segments: 1, at: "H4"), (id: "outer", segments: 1, at: "A4")],
        triggers: [(when: Filled("inner"), then: [Terrain("D1", '.')]), (when: Filled("outer"), then: [Terrain("D4", '.')])]"#;
    assert_that_every_grade_wins(&level(
        fields,
        &format!(r#"objectives: [Reach("F1")], {}"#, ana("C1", "sapper")),
        "J1",
    ));
}

#[test]
fn it_stops_the_clock_that_would_lose_the_battle() {
    let fields = r#"map: ["............#."], clocks: [(id: "fuse", segments: 4)],
        triggers: [(when: Filled("fuse"), then: [Victory(side: "red")]), (when: Entered("A1", "blue"), then: [Stop("fuse")])]"#;
    assert_that_every_grade_wins(&level(
        fields,
        &format!("objectives: [Last(8)], {}", ana("J1", "sailor")),
        "N1",
    ));
}

#[test]
fn it_gives_the_answer_that_leads_to_a_win() {
    let fields = r#"map: ["......#."], flags: [(id: "yes"), (id: "no")], triggers: [
        (when: Entered("A1", "blue"), then: [Ask("Well?", [Answer("No", "no"), Answer("Perhaps"), Answer("Yes", "yes")])]),
        (when: Once(Flag("yes")), then: [Victory(side: "blue")])]"#;
    let text = level(fields, &ana("F1", "sailor"), "H1");
    assert!((0..12).all(|seed| is_won(&played(&text, Grade::Veteran, seed))));
}

#[test]
fn it_keeps_out_of_a_sentrys_sight_where_the_alarm_would_lose() {
    let text = r#"(version: 1, name: "t", initiative: First("blue"), rounds: 12, time_winner: "red",
        map: ["...........", "...........", "...........", "...........", "..........."],
        triggers: [(when: Once(Alarmed("red")), then: [Victory(side: "red")])],
        sides: [(id: "blue", objectives: [Reach("K5")], units: [(id: "ana", at: "A5", facing: E)]),
                (id: "red", units: [(id: "rex", at: "F2", facing: S, sentry: 3)])])"#;
    assert_that_every_grade_wins(text);
}

#[test]
fn one_who_cannot_reach_the_enemy_fetches_a_gun_from_behind() {
    let fields =
        r#"map: ["......__..", "......__..", "......__.."], weapons: [(at: "A2", kind: "musket")]"#;
    let blue = r#"units: [(id: "ana", at: "E2", facing: E, skills: {Firearms: 3})]"#;
    assert_that_every_grade_wins(&level(fields, blue, "J2"));
}

#[test]
fn it_loads_and_fires_a_cannon_that_belongs_to_no_one() {
    let fields = r#"map: ["...o__..", "....__..", "....__.."],
        clocks: [(id: "gun", segments: 4, at: "D1", skill: Mechanics, fires: "grenade", facing: E)]"#;
    let blue = r#"units: [(id: "ana", at: "A3", facing: E, skills: {Mechanics: 3, Firearms: 3, Athletics: 3})]"#;
    assert!(is_won(&played(&level(fields, blue, "G1"), Grade::Veteran, 1)));
}
