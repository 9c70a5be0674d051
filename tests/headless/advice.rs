//! Hints and reviews, in text play.

use serde_json::{Value, json};

use crate::ramrod;

const PINCER: &str = "tests/pincer.ron";

fn answers(level: &str, lines: &str) -> Vec<Value> {
    let ran = ramrod(&["run", level, "--seed", "1", "--json"], lines);
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_hint_says_what_and_why_with_the_rules_own_odds() {
    let said = answers(PINCER, "activate ana\nhint");
    assert_eq!(
        said[1]["hint"]["text"],
        "The marshal would have Ana move to D2, then attack Rex: Rex is then Flanked, and falls 83% of the time."
    );
    assert_eq!(said[1]["state"], said[0]["state"]);
}

#[test]
fn a_hint_is_what_the_marshal_then_does() {
    let said = answers("toll-gate", &"hint\nai marshal\n".repeat(14));
    for pair in said.chunks(2) {
        assert_eq!(pair[0]["hint"]["orders"][0], pair[1]["order"], "{}", pair[0]["hint"]);
    }
    // A hint that names a combatant goes on to that one's first order.
    for (pair, next) in said.chunks(2).zip(said.chunks(2).skip(1)) {
        if pair[1]["order"].as_str().unwrap().starts_with("activate") {
            assert_eq!(pair[0]["hint"]["orders"][1], next[1]["order"]);
        }
    }
}

#[test]
fn a_review_puts_the_blunder_first_beside_the_better_order() {
    let said = answers(
        PINCER,
        "review\nactivate ana\nmove E2 E3\nend\nconcede\nreview blue\nreview green",
    );
    assert_eq!(said[0]["error"], "a battle can be reviewed once it is over");
    let review = said[5]["review"].as_array().unwrap();
    assert_eq!(review.len(), 1, "one Activation is listed once");
    assert_eq!(
        review[0]["played"]
            .as_array()
            .unwrap()
            .iter()
            .find(|order| order.as_str().unwrap().starts_with("move")),
        Some(&json!("move E2 E3"))
    );
    assert!(review[0]["text"].as_str().unwrap().contains("Flanked"), "{}", review[0]);
    assert!(
        review[0]["chances"][0].as_f64().unwrap() > review[0]["chances"][1].as_f64().unwrap() + 0.1
    );
    assert!(said[6]["error"].as_str().unwrap().contains("green"));
}

#[test]
fn a_review_of_a_whole_battle_lists_three_decisions_worst_first() {
    let said = answers("toll-gate", &("ai random\nai veteran\n".repeat(500) + "review"));
    let review = said.last().unwrap()["review"].as_array().unwrap();
    let cost = |mistake: &Value| {
        mistake["chances"][0].as_f64().unwrap() - mistake["chances"][1].as_f64().unwrap()
    };
    assert_eq!(review.len(), 3);
    assert!(review.is_sorted_by(|one, other| cost(one) + 0.002 >= cost(other)));
    assert!(
        review.iter().all(|mistake| cost(mistake) > 0.0 && mistake["played"] != mistake["better"])
    );
}
