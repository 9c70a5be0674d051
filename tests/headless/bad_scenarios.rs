//! Reading what a scenario adds to a level: what is refused and where, the limits, and markers.

use proptest::prelude::*;
use ramrod::{
    ai::{Bot, Grade},
    level::parse,
    notation,
    rules::{Battle, Dice, Level},
};

use crate::sketch::seeded;

const LEVEL: &str = r##"(
version: 1, name: "Yard", rounds: 6,
map: ["X.;+k", "X.G.R"],
legend: {'X': "wood", 'R': (marks: "road", like: ':'), 'G': (look: "gas", harm: Strained)},
zones: [(id: "middle", spaces: ["B1:C2", "road"])],
rules: (weapons: [(id: "musket", normal: 6)], mounts: [(id: "pony", points: 6)],
  techniques: [(id: "Nimble", text: "Stand for free.", grants: [Extra(Stand)], when: [OnFoot])],
  workings: [(id: "rocket", like: "grenade", range: 9)], profiles: [(id: "gunner", workings: ["rocket"])]),
loot: [(id: "chest", at: "B1")],
neutrals: [(id: "nan", at: "B2", facing: E)],
clocks: [(id: "job", segments: 4, at: "C1", skill: Mechanics, side: "blue"), (id: "fuse", segments: 6)],
triggers: [
  (when: Filled("job"), then: [Story(text: "Lit!", by: "ana"), Reinforce(["relief"])]),
  (when: Entered(zone: "middle", by: "blue"), then: [Terrain("C1", '^'), Spread(terrain: '^', into: ";")]),
],
sides: [
  (id: "blue", objectives: [Fill("job"), Protect("nan"), Leave(zone: "wood", count: 1)],
   units: [(id: "ana", at: "wood", facing: E, profile: "gunner")]),
  (id: "red", morale: 50, objectives: [Hold("middle", 2)], units: [(id: "rex", at: "D2", facing: W)],
   reinforcements: [(id: "relief", at: "road", facing: W)]),
])"##;

/// The level with so many of something.
type LevelWith<'a> = &'a dyn Fn(usize) -> String;

fn changed(from: &str, to: &str) -> String {
    assert!(LEVEL.contains(from), "{from}");
    LEVEL.replacen(from, to, 1)
}

/// The state after a battle between random players.
fn played(level: Level, seed: u64) -> serde_json::Value {
    let (mut battle, mut dice) = (Battle::new(level.into()), Dice::seeded(seed));
    let mut bot = Bot::new(Grade::Random, seed);
    battle.roll_initiative(&mut dice, &mut Vec::new());
    while let Some(order) = bot.decide(&battle) {
        battle.step(&order, &mut dice, &mut Vec::new()).unwrap();
    }
    notation::state(&battle)
}

#[test]
fn each_fault_is_the_only_error_and_is_marked_where_it_stands() {
    // `»` is where the mark must begin.
    for (from, to, reason) in [
        ("'X': \"wood\"", "'X': \"wood\", »'X': \"x\"", "given twice"),
        ("'X': \"wood\"", "'X': \"wood\", 'Y': »\"lane\"", "not drawn in the map"),
        ("'X': \"wood\"", "'X': \"wood\", »'R2': \"x\"", "one map character"),
        ("\"gas\"", "»\"gass\"", "did you mean `gas`?"),
        ("like: ':'", "like: »'Q'", "`Q` is not a map character"),
        ("harm: Strained", "cost: »0", "from 1 to 16"),
        ("harm: Strained", "nature: Wall, cost: »2", "no one steps into"),
        ("(look: \"gas\"", "»(feature: Keg, look: \"gas\"", "needs `nature: Barricade`"),
        (
            "(id: \"middle\"",
            "(id: »\"b2\", spaces: \"A1\"), (id: \"middle\"",
            "could be taken for a space",
        ),
        ("\"B1:C2\", \"road\"", "\"B1:C2\", »\"raod\"", "did you mean `road`?"),
        ("normal: 6", "normal: »65", "from 1 to 64"),
        ("(id: \"musket\", normal: 6)", "(id: \"sabre\", reload: »2)", "this is for a firearm"),
        ("normal: 6)", "normal: 6), (id: »\"Musket\")", "two of `weapons`"),
        ("points: 6", "points: »17", "from 1 to 16"),
        ("range: 9", "limit: »Chapter", "Combat, Scene, Session, None"),
        ("id: \"chest\"", "id: »\"ana\"", "already has the id"),
        ("segments: 6", "segments: »5", "4, 6, 8 or more"),
        ("segments: 6", "segments: 6, skill: »Mechanics", "for a task clock"),
        ("at: \"C1\"", "at: »\"wood\"", "is 2 spaces"),
        ("Filled(\"job\")", "Filled(»\"jab\")", "did you mean `job`?"),
        ("Filled(\"job\")", "»Filed(\"job\")", "did you mean `Filled`?"),
        ("Filled(\"job\")", "Round(»7)", "from 1 to 6"),
        ("Filled(\"job\")", "Did(»Relaod)", "did you mean `Reload`?"),
        ("Filled(\"job\")", "Did(Shoot, »\"anna\")", "did you mean `ana`?"),
        ("Filled(\"job\")", "Did(deed: Shoot, band: »Partail)", "did you mean `Partial`?"),
        ("Filled(\"job\")", "Did(deed: Reload, band: »Success)", "has no band"),
        ("Filled(\"job\")", "Filled(\"job\"), id: \"lit\", until: »\"lot\"", "did you mean `lit`?"),
        ("Filled(\"job\")", "Filled(\"job\"), id: \"lit\", after: »\"lit\"", "an earlier trigger"),
        ("Filled(\"job\")", "Round(1, 1), id: \"a\", until: »\"a\"", "this trigger repeats"),
        (
            "Filled(\"job\")",
            "Round(1), id: \"a\", then: []), (id: »\"A\", when: Round(2)",
            "two triggers have the id",
        ),
        ("Filled(\"job\")", "Round(1), then: »[]), (when: Round(2)", "has no results"),
        ("[\"relief\"]", "[\"relief\", »\"rex\"]", "on the board from the start"),
        ("Terrain(\"C1\", '^')", "Terrain(\"C1\", »'k')", "cannot make a powder keg"),
        ("Terrain(\"C1\", '^')", "Start(»\"job\")", "only a pressure clock"),
        ("Terrain(\"C1\", '^')", "»Harm(\"C1\")", "needs the field `harm`"),
        ("Protect(\"nan\")", "Protect(»\"rex\")", "needs one of `blue`"),
        ("count: 1", "count: »2", "with 1 to choose from"),
        ("Hold(\"middle\", 2)", "Fill(»\"job\")", "only the other side"),
        ("morale: 50", "morale: »0", "from 1 to 100"),
        ("profile: \"gunner\"", "techniques: [»Nimbel]", "did you mean `Nimble`?"),
        ("[Extra(Stand)]", "»[]", "this list is empty"),
        ("Extra(Stand)", "»Exra(Stand)", "did you mean `Extra`?"),
        ("Extra(Stand)", "Extra(»Guard)", "Guard"),
        ("Extra(Stand)", "Allows(»Am)", "did you mean `Aim`?"),
        ("[OnFoot]", "»[OnFoot, Riding]", "no one is both"),
        (
            "[Extra(Stand)], when: [OnFoot]",
            "[Rally(1)], when: »[FromBehind]",
            "no target or weapon",
        ),
        ("(id: \"Nimble\", text: \"Stand for free.\",", "»(id: \"Nimble\",", "`text`"),
        ("profile: \"gunner\"", "role: »Flea", "did you mean `Flee`?"),
        ("profile: \"gunner\"", "role: Hold(»\"midle\")", "did you mean `middle`?"),
        ("profile: \"gunner\"", "role: Guard(»\"ana\")", "cannot guard itself"),
        ("profile: \"gunner\"", "role: Guard(»\"rex\")", "cannot guard an enemy"),
        ("profile: \"gunner\"", "role: Patrol(route: »[\"B1\"])", "two spaces or more"),
        ("profile: \"gunner\"", "role: Patrol([\"B1\", »\"E1\"])", "no one can walk to"),
        ("at: \"B2\"", "at: \"B2\", role: »Flee", "a neutral takes no Activations"),
        (
            "facing: W)]),\n])",
            "facing: W), »(id: \"late\", at: \"road\", facing: W)]),\n])",
            "no trigger brings",
        ),
        ("\"X.;+k\"", "»\"X.;^k\"", "next to fire"),
    ] {
        let marked = changed(from, to);
        let before = marked.split('»').next().unwrap();
        let place = format!(
            "f.ron:{}:{}\n",
            before.lines().count(),
            before.lines().last().unwrap().chars().count() + 1
        );
        let said = parse("f.ron", &marked.replace('»', "")).map(|_| ()).expect_err(to).to_string();
        assert!(said.contains(&place) && said.contains(reason), "{to}, at {place}{said}");
        assert_eq!(said.matches("error:").count(), 1, "{said}");
    }
}

#[test]
fn a_scenario_at_each_limit_loads_and_one_past_it_is_refused_by_name() {
    let numbered = |count: usize, item: &str| {
        (0..count).map(|index| item.replace('#', &index.to_string())).collect::<String>()
    };
    let more =
        |after: &str, count, item| changed(after, &format!("{after}{}", numbered(count, item)));
    let kegs = |count: usize| {
        let rows = [
            "k".repeat(count / 2) + &".".repeat(200 - count / 2),
            "k".repeat(count.div_ceil(2)) + &".".repeat(200 - count.div_ceil(2)),
        ];
        let [first, second] = ["X.;+.", "X.G.R"].map(|row| row.to_owned() + &".".repeat(195));
        changed("[\"X.;+k\", \"X.G.R\"]", &format!("{:?}", [&first, &second, &rows[0], &rows[1]]))
    };
    let spreads = |count: usize| {
        let mut rows = vec![".".repeat(256); 256];
        rows[0].replace_range(..5, "X.;+k");
        rows[1].replace_range(..5, "X.G.R");
        more("then: [", count - 1, "Spread('^'),")
            .replace("[\"X.;+k\", \"X.G.R\"]", &format!("{rows:?}"))
    };
    let limits: [(LevelWith, usize, &str); 9] = [
        (&spreads, 4, "the limit of 300000"),
        (
            &|count| more("zones: [", count - 1, "(id: \"zone#\", spaces: \"A1\"),"),
            64,
            "the limit is 64",
        ),
        (
            &|count| more("loot: [", count - 1, "(id: \"loot#\", at: \"B1\"),"),
            64,
            "the limit is 64",
        ),
        (
            &|count| more("clocks: [", count - 2, "(id: \"clock#\", segments: 4),"),
            16,
            "the limit is 16",
        ),
        (
            &|count| more("triggers: [", count - 2, "(when: Round(2), then: [Smoke(\"A1\")]),"),
            128,
            "the limit is 128",
        ),
        (&|count| more("then: [", count - 4, "Smoke(\"A1\"),"), 256, "the limit of 256"),
        (&|count| more("objectives: [", count - 3, "Last(6),"), 8, "the limit is 8"),
        (&|count| more("workings: [\"rocket\"", count - 1, ", \"rocket\""), 8, "the limit is 8"),
        (&kegs, 256, "the limit is 256"),
    ];
    for (level_with, limit, reason) in limits {
        let within =
            parse("f.ron", &level_with(limit)).unwrap_or_else(|problems| panic!("{problems}"));
        assert!(played(within, 1)["winner"].is_string());
        let said =
            parse("f.ron", &level_with(limit + 1)).map(|_| ()).expect_err(reason).to_string();
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn a_level_that_names_its_places_by_markers_survives_a_new_column() {
    let text = include_str!("../../levels/06-customs-house.ron");
    // A wall down the west edge moves everything east, and changes nothing else.
    let mut in_grid = None;
    let widen = |line: &str| {
        in_grid = match line.trim() {
            "map: [" => Some("\"#"),
            "heights: [" => Some("\"0"),
            "]," => None,
            _ => in_grid,
        };
        in_grid.map_or(line.to_owned(), |edge| line.replacen('"', edge, 1)) + "\n"
    };
    let wider: String = text.lines().map(widen).collect();
    let [old, new] =
        [text, &wider].map(|text| notation::state(&Battle::new(parse("f", text).unwrap().into())));
    for part in ["units", "loot"] {
        for (id, then) in old[part].as_object().unwrap() {
            let [then, now] =
                [then, &new[part][id]].map(|facts| facts["last_at"].as_str().unwrap().as_bytes());
            assert_eq!((then[0] + 1, &then[1..]), (now[0], &now[1..]), "{id}");
        }
    }
    assert_eq!(old["objectives"], new["objectives"]);
}

#[test]
fn one_who_steps_aside_from_a_marker_still_takes_its_turn_there() {
    let ana = r#"(id: "ana", at: "wood", facing: E"#;
    let two = |at| changed(ana, &format!(r#"(id: "bo", at: "{at}", facing: E), {ana}"#));
    let state = notation::state(&Battle::new(parse("f", &two("Wood+2E")).unwrap().into()));
    assert_eq!(["bo", "ana"].map(|id| &state["units"][id]["at"]), ["C1", "A2"]);
    for (at, reason) in [
        ("wood+1W", "from A1 is off the map"),
        ("wood+3E", "cannot stand in the"),
        ("wod+1E", "is not a space"),
    ] {
        let said = parse("f", &two(at)).map(|_| ()).unwrap_err().to_string();
        assert!(said.contains(reason) && said.matches("error").count() == 1, "{said}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mangled_scenario_is_refused_with_a_place_or_plays_to_its_end(
        edits in prop::collection::vec((0..LEVEL.len(), 0..3_usize, r#"[\[\](),:"'0-9A-Za-z^k+_ ]{0,2}"#), 1..3),
        seed: u64,
    ) {
        let mut text = LEVEL.to_owned();
        for (at, cut, paste) in edits {
            text.replace_range(at.min(text.len())..(at + cut).min(text.len()), &paste);
        }
        match parse("f.ron", &text) {
            Ok(level) => prop_assert!(played(level, seed)["winner"].is_string()),
            Err(problems) => prop_assert!(problems.to_string().contains("--> f.ron:"), "{problems}"),
        }
    }
}
