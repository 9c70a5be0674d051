use crate::{
    ai::{Bot, Grade},
    level,
    notation::read_order,
    rules::*,
};

fn duel(map: &str, ana: &str, rex: &str) -> Battle {
    let text = format!(
        r#"(version: 1, name: "t", initiative: First("blue"), map: [{map}], sides: [
            (id: "blue", units: [(id: "ana", at: "A1", facing: W, {ana})]),
            (id: "red", units: [(id: "rex", facing: E, {rex})]),
        ])"#
    );
    Battle::new(level::parse("t", &text).unwrap().into())
}

const ANA: UnitId = UnitId(0);
const REX: UnitId = UnitId(1);

#[test]
fn a_sabre_is_a_danger_from_as_far_as_it_can_move_and_one_more() {
    let ways = |at: &str| {
        let battle = duel(r#""........""#, "", &format!(r#"at: "{at}", weapons: ["sabre"]"#));
        let attacks = battle.attacks_on(ANA);
        attacks.first().map(|attack| attack.forecast.ways_to_harm(ANA))
    };
    assert_eq!([ways("F1"), ways("G1")], [Some(21), None]);
}

#[test]
fn a_gun_that_must_swim_into_range_is_no_danger() {
    let attackers = |map| duel(map, "", r#"at: "I1", weapons: ["pistol"]"#).attacks_on(ANA).len();
    assert_eq!([attackers(r#"".........""#), attackers(r#"".......~.""#)], [1, 0]);
}

#[test]
fn a_blow_behind_is_offered_only_to_one_who_may_turn() {
    let battle = duel(r#""..""#, r#"weapons: ["sabre"]"#, r#"at: "B1""#);
    assert_eq!(battle.attacks_by(ANA, true)[0].facing, Some(Direction::E));
    assert!(battle.attacks_by(ANA, false).is_empty());
}

#[test]
fn a_deadeye_is_reckoned_to_aim_through_armour() {
    let ways = |techniques: &str| {
        let rex = format!(r#"at: "H1", weapons: ["musket"], techniques: [{techniques}]"#);
        let battle = duel(r#""........""#, "armour: true, condition: Wounded", &rex);
        battle.attacks_on(ANA)[0].forecast.ways_to_harm(ANA)
    };
    assert_eq!([ways(""), ways("Deadeye")], [6, 21]);
}

#[test]
fn a_fired_gun_is_a_danger_only_in_quick_hands() {
    let is_a_danger = |techniques: &str| {
        let rex = format!(
            r#"at: "L1", weapons: ["musket"], fired: ["musket"], techniques: [{techniques}]"#
        );
        let battle = duel(r#""............""#, "condition: Wounded", &rex);
        let is_shaded = battle.danger_from(REX).contains(&battle.unit(ANA).space);
        [is_shaded, !battle.attacks_on(ANA).is_empty(), battle.could_fall_this_round(ANA)]
    };
    assert_eq!([is_a_danger(""), is_a_danger("QuickHands")], [[false; 3], [true; 3]]);
}

#[test]
fn a_wall_casts_a_shadow_in_the_field_of_fire() {
    let battle = duel(r#""..#..""#, "", r#"at: "E1", weapons: ["musket"]"#);
    assert_eq!(Vec::from_iter(battle.field_of_fire(REX)), [Space::named("D1").unwrap()]);
}

#[test]
fn a_limited_hit_on_the_wounded_is_wasted_and_a_standard_one_is_not() {
    let is_wasted = |weapons: &str, condition: &str| {
        let mut battle = duel(r#""..""#, weapons, &format!(r#"at: "B1", condition: {condition}"#));
        for line in ["activate ana", "move face E"] {
            battle.begin(&read_order(battle.level(), line).unwrap(), &mut NoWitness).unwrap();
        }
        let attack = read_order(battle.level(), "attack rex").unwrap();
        battle.forecast(&attack).unwrap().unwrap().is_wasted()
    };
    assert!(is_wasted("", "Wounded"));
    assert!(!is_wasted("", "Unhurt"));
    assert!(!is_wasted(r#"weapons: ["sabre"]"#, "Wounded"));
}

/// Whatever a bot does in its Activation, the attack that it ends with was foreseen.
#[test]
fn every_attack_that_follows_a_move_was_shown_as_a_danger() {
    let mut attacks = 0;
    for (name, seed) in [("toll-gate", 1), ("mill-brook", 2), ("saltmarsh-quay", 3)] {
        let mut battle = Battle::new(level::load(name).unwrap().into());
        let (mut bot, mut dice) = (Bot::new(Grade::Recruit, seed), Dice::seeded(seed));
        battle.roll_initiative(&mut dice, &mut NoWitness);
        let mut before = None;
        while let Some(order) = bot.decide(&battle) {
            match (order, &before, battle.active()) {
                (Order::Activate(_), ..) => before = Some(battle.clone()),
                (Order::Attempt(Attempt::Attack(target, _)), Some(before), Some(unit)) => {
                    assert!(before.danger_from(unit).contains(&before.unit(target).space));
                    let foreseen = before.attacks_on(target);
                    assert!(foreseen.iter().any(|attack| attack.forecast.stakes.roller == unit));
                    attacks += 1;
                }
                _ => {}
            }
            battle.step(&order, &mut dice, &mut NoWitness).unwrap();
        }
    }
    assert!(attacks > 20, "only {attacks} attacks were checked");
}
