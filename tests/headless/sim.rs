//! `ramrod sim`, `bench`, `tune` and `train`.

use std::fs;

use serde_json::{Value, json};

use crate::{ramrod, scratch_file};

fn figures(arguments: &str) -> Value {
    let ran = ramrod(&arguments.split(' ').collect::<Vec<_>>(), "");
    assert_eq!(ran.status, 0, "{}", ran.err);
    serde_json::from_str(&ran.out).unwrap()
}

fn sum(counts: &Value) -> u64 {
    counts.as_array().unwrap().iter().map(|count| count.as_u64().unwrap()).sum()
}

#[test]
fn a_match_adds_up_and_is_the_same_on_any_number_of_cores() {
    let call = "sim toll-gate powder-mill --players veteran,recruit --games 12 --swap --json";
    let one = figures(&format!("{call} --cores 1"));
    assert_eq!(one, figures(&format!("{call} --cores 5")));
    assert_ne!(one["orders"], figures(&format!("{call} --seed 99"))["orders"]);

    let decided = 12 - one["draws"].as_u64().unwrap();
    assert_eq!([sum(&one["wins"]), sum(&one["side_wins"])], [decided; 2]);
    assert_eq!([&one["levels"][0]["games"], &one["levels"][1]["games"]], [6, 6]);
    let share = |part: &str| one["win_rates"][0][part].as_f64().unwrap();
    assert!(share("low") < share("rate") && share("rate") <= share("high"));
    assert!(sum(&one["orders"]["attack"]) > 0 && one["orders"]["concede"] == json!([0, 0]));
    assert!(sum(&one["reactions"]["turn"]["taken"]) <= sum(&one["reactions"]["turn"]["offered"]));
}

#[test]
fn only_the_second_player_does_without_a_habit() {
    let call = "sim saltmarsh-quay mill-brook --games 8 --swap --json --without";
    let denied = figures(&format!("{call} reload,sprint,reactions"));
    assert_eq!(denied["without"], json!(["reactions", "reload", "sprint"]));
    for order in ["reload", "sprint", "ready", "react"] {
        assert!(denied["orders"][order][0] != 0 && denied["orders"][order][1] == 0, "{order}");
    }
    let ran = ramrod(&["sim", "toll-gate", "--without", "covr"], "");
    assert!(ran.status != 0 && ran.err.contains("cover"), "{}", ran.err);
}

#[test]
fn with_swap_each_player_has_each_side() {
    let level = r#"(version: 1, name: "t", map: [".__."], rounds: 2, time_winner: "red", sides: [
        (id: "blue", units: [(id: "ana", at: "A1", facing: E)]),
        (id: "red", units: [(id: "rex", at: "D1", facing: W)])])"#;
    let (_folder, file) = scratch_file("t.ron", level);
    let swapped = figures(&format!("sim {file} --games 6 --swap --json"));
    assert_eq!([&swapped["wins"], &swapped["side_wins"]], [&json!([3, 3]), &json!([0, 6])]);
    assert_eq!(swapped["mean_rounds"], 2.0);
    assert_eq!(swapped["levels"][0]["survival"], json!({"ana": 1.0, "rex": 1.0}));
    assert_eq!(figures(&format!("sim {file} --games 6 --json"))["wins"], json!([0, 6]));
}

#[test]
fn a_game_of_a_match_is_the_battle_that_run_plays_from_that_seed() {
    // `run` makes its bot anew for each line, so this also shows that what a bot remembers changes nothing.
    for (level, grade) in [("ropewalk", "veteran"), ("toll-gate", "captain")] {
        let sim =
            figures(&format!("sim {level} --players {grade},{grade} --games 1 --seed 5 --json"));
        let ran =
            ramrod(&["run", level, "--seed", "5", "--json"], format!("ai {grade}\n").repeat(600));
        let answers = ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let decided: Vec<_> = answers.filter(|answer| answer["ok"] == true).collect();
        let orders: u64 = sim["orders"].as_object().unwrap().values().map(sum).sum();
        assert_eq!(decided.len() as u64, orders, "{level}");
        assert_eq!(decided.last().unwrap()["state"]["round"].as_f64(), sim["mean_rounds"].as_f64());
    }
}

#[test]
fn the_heat_map_is_a_picture_of_the_games_played() {
    let (folder, _) = scratch_file("level.ron", "");
    let drawn = |seed: &str| {
        let file = folder.path().join(format!("{seed}.png"));
        let call = [
            "sim",
            "toll-gate",
            "--games",
            "2",
            "--seed",
            seed,
            "--heatmap",
            file.to_str().unwrap(),
        ];
        assert_eq!(ramrod(&call, "").status, 0);
        fs::read(file).unwrap()
    };
    let (one, other) = (drawn("1"), drawn("3"));
    assert!(one.starts_with(b"\x89PNG") && one != other);
}

#[test]
fn a_wrong_call_is_refused_by_name() {
    let calls = [
        ("sim toll-gate --players veteran,wizard", 2, "no player `wizard`"),
        ("sim toll-gate --players veteran", 2, "name two players"),
        ("sim toll-gate --games 0", 2, "--games"),
        ("sim --heatmap levels/01-toll-gate.ron mill-brook", 2, "must end in .png"),
        ("sim toll-gate --heatmap no/such/folder/heat.png", 1, "no/such/folder/heat.png"),
        ("sim toll-gate nowhere", 1, "nowhere"),
        ("train --rate 5", 1, "--rate"),
    ];
    for (call, status, words) in calls {
        let ran = ramrod(&call.split(' ').collect::<Vec<_>>(), "");
        assert!(
            ran.status == status && ran.err.contains(words),
            "{call}: {} {}",
            ran.status,
            ran.err
        );
    }
}

#[test]
fn the_benchmarks_signature_is_the_one_in_the_manual() {
    let bench = figures("bench --activations 1 --json");
    let manual =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/figures.md")).unwrap();
    let signature = bench["signature"].as_str().unwrap();
    assert!(manual.contains(signature), "play has changed, to {signature}: measure it again");
    assert_eq!(bench["thinking_large"]["marshal"]["activations"], 1);
}

#[test]
fn tuning_and_training_print_what_their_files_hold_with_the_numbers_moved() {
    let built_in = |name: &str| -> Value {
        let file = format!("{}/assets/ai/{name}.json", env!("CARGO_MANIFEST_DIR"));
        serde_json::from_str(&fs::read_to_string(file).unwrap()).unwrap()
    };
    let (weights, tuned) = (built_in("weights"), figures("tune toll-gate --games 32"));
    assert!(weights.as_object().unwrap().keys().eq(tuned.as_object().unwrap().keys()));
    assert_ne!(weights, tuned);
    let (network, trained) = (built_in("network"), figures("train toll-gate --games 64"));
    assert_eq!(network.as_array().unwrap().len(), trained.as_array().unwrap().len());
    assert_ne!(network, trained);
}
