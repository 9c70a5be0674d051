//! `ramrod run`, as JSON and for a person.

use serde_json::{Value, json};

use crate::ramrod;

const DUEL: &str = "tests/failing/duel.ron";

fn answers(level: &str, input: impl Into<Vec<u8>>) -> Vec<Value> {
    let ran = ramrod(&["run", level, "--json", "--seed", "5"], input);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_line_that_is_not_blank_or_a_comment_gets_one_answer() {
    let answers = answers(
        DUEL,
        "\u{feff}ACTIVATE Ana\r\n\n  # nothing\nmove c1 # far\ndice 5 4\nattack rex with MUSKET",
    );
    let field = |name| answers.iter().map(|answer| answer[name].clone()).collect::<Value>();
    assert_eq!(field("ok"), json!([true, true, true, true]));
    assert_eq!(
        field("order"),
        json!(["activate ana", "move B1 C1", null, "attack rex with musket"])
    );
    assert_eq!(field("dice"), json!([[], [], [], [5, 4]]));
    let kinds: Vec<_> =
        answers[3]["events"].as_array().unwrap().iter().map(|event| &event["kind"]).collect();
    assert_eq!(kinds, ["staked", "rolled", "fired", "harmed", "off_balance"]);
}

#[test]
fn the_state_has_every_promised_field() {
    let state = &answers(DUEL, "activate ana\ndice 3 4\nattack rex")[2]["state"];
    assert_eq!(state["round"], 1);
    assert_eq!(state["decision"], json!({"kind": "act", "side": "blue", "unit": "ana"}));
    assert_eq!(
        state["last_roll"],
        json!({"by": "ana", "dice": [3, 4], "total": 7, "risk": "Low", "effect": "Standard"})
    );
    let ana = json!({
        "side": "blue", "at": "A1", "facing": "E", "condition": "Unhurt", "unstable": false, "stance": "Standing",
        "in_cover": false, "reaction": true, "off_balance": true, "exposed": false, "hold": null, "mount": null,
        "readied": false, "setup": null, "weapons": ["musket"], "loaded": [], "activations": 0,
        "presence": "present", "last_at": "A1", "reloads": [1], "dying": null, "held_by": null, "ready": null,
        "carrying": null, "leading": null, "workings": [], "used": [], "techniques": [], "spent_techniques": [],
        "crawled": false, "tail": null,
    });
    assert_eq!(state["units"]["ana"], ana);
}

#[test]
fn a_bad_line_is_refused_with_its_cause_and_changes_nothing() {
    let long_path = format!("move {}", "B1 A1 ".repeat(9));
    let long_line = "x".repeat(2 << 20);
    let lines: [(&[u8], &str); 15] = [
        (b"atack rex", "Did you mean \"attack\"?"),
        (b"attack", "needs a combatant"),
        (b"attack rax", "Did you mean \"rex\"?"),
        (b"attack rex with muskat", "Did you mean \"musket\"?"),
        (b"attack rex now", "stop before \"now\""),
        (b"move A0", "a space, such as B2"),
        (b"move Z9", "Z9 is off the board"),
        (b"move B1 face up", "a direction"),
        (b"ready attack when within 0", "1 or more"),
        (b"dice 3 7", "a die from 1 to 6"),
        (b"ai wizard", "There are: random, recruit, veteran, captain, marshal"),
        (b"react", "It is Ana's Activation"),
        (b"\xff\x1b[2J", "\\u{1b}"),
        (long_path.as_bytes(), "more than 16 steps"),
        (long_line.as_bytes(), "longer than"),
    ];
    let input = [&[&b"activate ana"[..]], &lines.map(|(line, _)| line)[..], &[b"attack rex"]]
        .concat()
        .join(&b'\n');
    let replies = answers(DUEL, input);
    for ((_, cause), answer) in lines.iter().zip(&replies[1..]) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{cause}: {}", answer["error"]);
        assert_eq!((&answer["ok"], &answer["state"]), (&json!(false), &replies[0]["state"]));
    }
    // Nor did the refused `dice 3 7` leave its 3 behind.
    assert_eq!(replies.last(), answers(DUEL, "activate ana\nattack rex").last());
}

#[test]
fn initiative_waits_for_the_first_line_that_is_not_dice() {
    let answers = answers("toll-gate", "dice 2 2\ndice 1 6\nstate");
    assert_eq!(
        answers[1]["state"]["decision"],
        json!({"kind": "first", "side": null, "unit": null})
    );
    assert_eq!(answers[2]["dice"], json!([2, 2, 1, 6]));
    assert_eq!(answers[2]["state"]["decision"]["side"], "red");
}

#[test]
fn legal_gives_one_path_for_each_destination_and_facing() {
    let answer = &answers(DUEL, "activate ana\nlegal")[1];
    let legal: Vec<_> =
        answer["legal"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    let count = |start: &str| legal.iter().filter(|order| order.starts_with(start)).count();
    assert_eq!([count("move"), count("withdraw"), count("sprint")], [3 * 8, 8, 2 * 8]);
    assert_eq!([count("ready attack with musket when within"), count("ready shove when")], [16, 3]);
    assert_eq!(
        [count("attack rex with musket"), count("attack"), count("low"), count("end")],
        [1; 4]
    );
}

#[test]
fn stakes_give_the_odds_and_what_each_band_does() {
    let stakes = &answers(DUEL, "activate ana\nstakes attack rex")[1]["stakes"];
    let outcomes = json!([
        {"band": "10+", "in_36": 6, "answer": null, "fates": {"rex": "Wounded"}, "board": []},
        {"band": "7-9", "in_36": 15, "answer": null, "fates": {"rex": "Wounded", "ana": "Off Balance"}, "board": []},
        {"band": "6-", "in_36": 15, "answer": null, "fates": {"ana": "Exposed (Off Balance)"}, "board": []},
    ]);
    assert_eq!(
        (&stakes["skill"], &stakes["risk"], &stakes["outcomes"]),
        (&json!("Firearms"), &json!("Low"), &outcomes)
    );
}

#[test]
fn a_battle_replays_from_its_orders_and_then_takes_no_more() {
    let played = answers("toll-gate", "ai veteran\n".repeat(1000) + "legal");
    let decided: Vec<_> =
        played.iter().take_while(|answer| answer["ok"] == true).cloned().collect();
    let orders: Vec<_> = decided.iter().filter_map(|answer| answer["order"].as_str()).collect();
    assert_eq!(answers("toll-gate", orders.join("\n")), decided);
    assert_eq!(played[decided.len()]["error"], "The battle is over.");
    let last = played.last().unwrap();
    assert_eq!((&last["legal"], &last["state"]["decision"]), (&json!([]), &Value::Null));
    assert!(last["state"]["winner"].is_string());
}

#[test]
fn a_person_is_shown_the_board_the_stakes_and_the_dice() {
    let ran = ramrod(
        &["run", DUEL, "--seed", "1"],
        "activate ana\nstakes attack rex\nreload\ndice 6 5\nattack rex",
    );
    for line in [
        "     A   B   C   D\n  1  AN→ .   .   re←\n",
        "  7–9  41.7% 15 in 36  Rex: Wounded; Ana: Off Balance\n",
        "  Ana shoots at Rex: 6 + 5 + 0 = 11.\n    Rex is Wounded.\n",
    ] {
        assert!(ran.out.contains(line), "no `{line}` in:\n{}", ran.out);
    }
    assert_eq!(ran.err, "Ana has no Fired gun.\n");
}

#[test]
fn orders_read_the_same_in_utf_16_and_with_any_line_ends() {
    let lines = "activate ana\nmove B1 # là\nend\n";
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| {
        let text = format!("\u{feff}{}", lines.replace('\n', "\r\n"));
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let clean = answers(DUEL, lines);
    assert_eq!(clean.len(), 3);
    for input in
        [utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes), lines.replace('\n', "\r").into()]
    {
        assert_eq!(answers(DUEL, input), clean);
    }
}
