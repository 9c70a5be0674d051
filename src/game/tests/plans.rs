//! One pick on a target plans a whole Activation, and one more confirms it.

use bevy::prelude::GamepadButton::South;

use super::rig::Rig;
use crate::{
    game::{
        orders::{Draft, Prompt, Proposal},
        screens::{Go, Overlay},
    },
    notation::write_order,
    rules::{Condition, Direction, NoWitness, Space, UnitId, WorstCase},
};

const IDLER: &str = r#"(id: "ben", at: "A3", facing: E)"#;

/// Ana and an idle friend against Rex, and whatever else `red` and `fields` add.
fn field(fields: &str, ana: &str, red: &str) -> Rig {
    field_with(IDLER, fields, ana, red)
}

fn field_with(friend: &str, fields: &str, ana: &str, red: &str) -> Rig {
    let text = format!(
        r#"(version: 1, name: "t", initiative: First("blue"), {fields} sides: [
            (id: "blue", units: [(id: "ana", at: "A2", facing: E, {ana}), {friend}]),
            (id: "red", units: [{red}]),
        ])"#
    );
    let mut rig = Rig::playing(crate::level::parse("t", &text).unwrap(), [None, None], 1);
    rig.go(Go::Over(Overlay::None));
    rig
}

fn open_field(ana: &str, red: &str) -> Rig {
    field(r#"map: ["........", "........", "........"],"#, ana, red)
}

fn space(name: &str) -> Space {
    Space::named(name).unwrap()
}

fn pick(rig: &mut Rig, names: &[&str]) {
    for name in names {
        rig.point_at(space(name));
        rig.tap(South);
    }
}

/// What Confirm would give.
fn planned(rig: &Rig, proposal: &Proposal) -> String {
    let orders = proposal.approach.iter().chain(proposal.preview()).map(|preview| preview.order);
    orders.map(|it| write_order(rig.battle().level(), &it)).collect::<Vec<_>>().join(", ")
}

fn shown(rig: &Rig) -> String {
    planned(rig, rig.get::<Proposal>())
}

const REX: &str = r#"(id: "rex", at: "D2", facing: W, weapons: ["sabre"])"#;

#[test]
fn a_move_and_an_attack_take_three_presses_and_only_the_last_gives_anything() {
    let mut rig = open_field(r#"weapons: ["sabre"]"#, REX);
    pick(&mut rig, &["A2", "D2"]);
    assert_eq!(rig.orders(), [""; 0]);
    rig.expect_text("Ana, from C2");
    rig.tap(South);
    let given = ["activate ana", "move B2 C2 face E", "attack rex with sabre"];
    assert_eq!(rig.orders()[..3], given);
}

#[test]
fn a_scatter_takes_three_presses_and_is_turned_to_catch_the_most() {
    let red =
        format!(r#"{REX}, (id: "roy", at: "D1", facing: W), (id: "rob", at: "D3", facing: W)"#);
    let mut rig = open_field(r#"skills: {Firearms: 2}, weapons: ["cutlass", "blunderbuss"]"#, &red);
    pick(&mut rig, &["A2", "D1"]);
    rig.tap(South);
    assert_eq!(rig.orders()[1..3], ["move B2 C2 face NE", "scatter E with blunderbuss"]);
}

#[test]
fn another_side_of_the_target_changes_the_approach() {
    let mut rig = open_field(r#"weapons: ["sabre"]"#, REX);
    pick(&mut rig, &["A2"]);
    let (battle, draft) = (&rig.get::<Prompt>().battle, *rig.get::<Draft>());
    let from_the_north = draft.clicked_at(battle, space("D2"), Some(Direction::N));
    let plan = planned(&rig, &Proposal::new(battle, from_the_north, true));
    assert!(plan.ends_with("D1 face S, attack rex with sabre"), "{plan}");

    pick(&mut rig, &["D2"]);
    rig.point_at(space("D3"));
    assert!(shown(&rig).contains("D3 face N"), "{}", shown(&rig));
    rig.point_at(space("F3"));
    assert!(shown(&rig).contains("C2 face E"), "{}", shown(&rig));
}

#[test]
fn the_action_is_asked_for_again_only_if_the_way_has_changed_its_stakes() {
    for (answer, is_asked) in [("decline", false), ("react", true)] {
        let mut rig = open_field(r#"weapons: ["sabre"]"#, &REX.replace("facing: W", "facing: E"));
        pick(&mut rig, &["A2", "D2"]);
        rig.tap(South);
        rig.script(answer);
        let has_attacked = |rig: &Rig| rig.orders().iter().any(|it| it.starts_with("attack"));
        assert_eq!(has_attacked(&rig), !is_asked, "{:?}", rig.orders());
        if is_asked {
            rig.expect_text("The stakes changed");
            rig.tap(South);
            assert!(has_attacked(&rig));
        }
    }
}

#[test]
fn the_worst_case_adds_up_the_strikes_on_the_way() {
    let rex = REX.replace("D2", "B2");
    let roy = r#"(id: "roy", at: "B1", facing: W, weapons: ["sabre"])"#;
    // Each wounds on 21 rolls in 36, and both do on 12 in 36.
    for (red, banner) in
        [(rex.clone(), "58%: Ana is Wounded"), (format!("{rex}, {roy}"), "33%: Ana is Broken")]
    {
        let mut rig = open_field("", &red);
        pick(&mut rig, &["A2", "A1"]);
        rig.expect_text(banner);
    }
}

#[test]
fn the_worst_case_counts_return_fire_on_top_of_a_strike() {
    let roy = r#"(id: "roy", at: "B3", facing: NW, weapons: ["sabre"])"#;
    let rex = r#"(id: "rex", at: "E1", facing: W, profile: "grenadier")"#;
    let worst = |red: &str| {
        let rig = open_field(r#"weapons: ["musket"]"#, red);
        let level = &rig.battle().level().clone();
        let mut battle = rig.battle().clone();
        let order = |line| crate::notation::read_order(level, line).unwrap();
        battle.begin(&order("activate ana"), &mut NoWitness).unwrap();
        let approach = battle.preview(&order("move A1 face E")).unwrap();
        let shot = approach.after.preview(&order("attack rex")).unwrap();
        WorstCase::of([&approach, &shot], UnitId(0), Condition::Unhurt).map(|it| it.condition)
    };
    assert_eq!(worst(rex), Some(Condition::Wounded));
    assert_eq!(worst(&format!("{rex}, {roy}")), Some(Condition::Broken));
}

#[test]
fn a_plan_steps_out_of_the_range_of_return_fire() {
    let plan = |techniques: &str| {
        let rex = r#"id: "rex", at: "G8", facing: NW, weapons: ["pistol"]"#;
        let map = format!("map: {:?},", ["......."; 8]);
        let red = format!("({rex}, techniques: [{techniques}])");
        let mut rig = field(&map, r#"weapons: ["musket"]"#, &red);
        pick(&mut rig, &["A2", "G8"]);
        shown(&rig)
    };
    assert_eq!(plan(""), "attack rex with musket");
    assert_eq!(plan("ReturnFire"), "move A1 face SE, attack rex with musket");
}

#[test]
fn an_empty_musket_offers_its_bayonet() {
    let mut rig = open_field(r#"weapons: ["musket", "bayonet"], fired: ["musket"]"#, REX);
    pick(&mut rig, &["A2"]);
    rig.press("bar/Shoot");
    pick(&mut rig, &["D2"]);
    assert_eq!(shown(&rig), "move B2 C2 face E, attack rex with bayonet");
}

#[test]
fn a_door_loot_a_task_and_a_mount_are_each_planned_from_afar() {
    let open = r#"map: ["........", "........", "........"],"#;
    let things = [
        (r#"map: ["...#....", "...+....", "...#...."],"#.to_owned(), "open D2"),
        (format!(r#"{open} loot: [(id: "chest", at: "D2")],"#), "carry chest"),
        (
            format!(r#"{open} clocks: [(id: "winch", segments: 4, at: "D2", skill: Athletics)],"#),
            "work winch",
        ),
        (format!(r#"{open} mounts: [(at: "D2", kind: "horse")],"#), "mount D2"),
    ];
    for (fields, deed) in things {
        let mut rig = field(&fields, "", r#"(id: "rex", at: "H1", facing: W)"#);
        pick(&mut rig, &["A2", "D2"]);
        rig.tap(South);
        let orders = rig.orders();
        assert!(orders[1].contains("C2") && orders[2].starts_with(deed), "{orders:?}");
    }
}

#[test]
fn a_patient_is_planned_from_afar() {
    let fields = r#"map: ["........", "........", "........"],
        triggers: [(when: Round(1), then: [Harm("D2", Broken)])],"#;
    let ben = r#"(id: "ben", at: "D2", facing: E)"#;
    let mut rig = field_with(ben, fields, "", r#"(id: "rex", at: "H1", facing: W)"#);
    pick(&mut rig, &["D2"]);
    rig.tap(South);
    let orders = rig.orders();
    assert!(orders[1].contains("C2") && orders[2] == "treat ben", "{orders:?}");
}

#[test]
fn a_lone_combatant_is_chosen_already_and_a_pick_on_it_does_no_more() {
    let mut rig = open_field("", REX);
    assert_eq!(rig.get::<Prompt>().selected, None);
    rig.script("activate ben, end");
    assert!(rig.get::<Prompt>().selected.is_some());
    pick(&mut rig, &["D2"]);
    assert_eq!(rig.get::<Draft>().space, None);
}

#[test]
fn a_face_in_the_top_bar_chooses_a_friend_or_targets_an_enemy() {
    let mut rig = open_field(r#"weapons: ["sabre"]"#, REX);
    rig.press("face/ana");
    rig.press("face/rex");
    assert_eq!(shown(&rig), "move B2 C2 face E, attack rex with sabre");
}

#[test]
fn the_best_alternative_comes_first_and_shows_its_push_and_the_worst_to_oneself() {
    let map = r#"map: ["...._", "...._", "...._"],"#;
    let rex = r#"(id: "rex", at: "D2", facing: W, weapons: ["sabre"])"#;
    let mut rig = field(map, r#"weapons: ["sabre", "pistol"], condition: Wounded"#, rex);
    pick(&mut rig, &["A2", "D2", "C2"]);
    let mut chips = rig.buttons();
    let row = chips.iter().find(|it| it.0 == "card/More").unwrap().2.y;
    chips.retain(|it| it.2.y == row);
    chips.sort_by(|one, other| one.2.x.total_cmp(&other.2.x));
    assert_eq!((chips.len(), chips[0].0.as_str()), (4, "Shove"), "{chips:?}");
    rig.expect_text("%: Ana is Broken");

    rig.press("Shove");
    assert!(shown(&rig).ends_with("C2 face E, shove rex"), "{}", shown(&rig));
    rig.expect_text("58% Rex");
}
