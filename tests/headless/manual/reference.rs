//! The reference gives all that the reader takes. The reader is asked, by being given a word that
//! it cannot know, and answers with its choices. In a question, `?` stands for that word.

use super::{STARTER, page, starter_with};

const LEVELS: &str = "docs/levels.md";
const SCENARIOS: &str = "docs/scenarios.md";
const EVENTS: &str = "docs/events.md";

/// The error for the starting level with these fields, or for a level with only these two sides.
fn refusal(fields: &str) -> String {
    let level = match fields.strip_prefix("blue: ") {
        Some(side) => {
            let rout = r#"(id: "red", units: [(id: "bo", at: "B1", facing: W)])"#;
            format!(
                r#"(version: 1, name: "t", map: [".."], sides: [(id: "blue", {side}), {rout}])"#
            )
        }
        None if fields.starts_with("map: ") => {
            let (_, rest) = STARTER.split_once("    ],").unwrap();
            format!(r#"(version: 1, name: "t", {fields},{rest}"#)
        }
        None => starter_with(fields),
    };
    ramrod::level::parse("t", &level).expect_err(fields).to_string()
}

pub(super) fn choices(question: &str) -> Vec<String> {
    let answer = refusal(&question.replace('?', "qqqqqqqq"));
    let report =
        answer.split("\n\n").find(|report| report.lines().next().unwrap().contains("qqqq"));
    let listed = report.and_then(|report| report.split_once("the choices are: "));
    listed.expect(&answer).1.lines().next().unwrap().split(", ").map(str::to_owned).collect()
}

/// All that is in backticks from `heading` to the next heading.
fn code_under(path: &str, heading: &str) -> Vec<String> {
    let page = page(path);
    let (_, rest) = page.split_once(&format!("# {heading}\n")).expect(heading);
    let prose: String = rest.split("\n#").next().unwrap().split("```").step_by(2).collect();
    prose.split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

fn has_word(code: &[String], word: &str) -> bool {
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    code.iter().flat_map(|span| span.split(is_gap)).any(|other| other == word)
}

/// A side with one unit, in the form that [`refusal`] takes.
fn blue(side: &str, unit: &str) -> String {
    format!(r#"blue: {side} units: [(id: "ana", at: "A1", facing: E, {unit})]"#)
}

fn trigger(when: &str, then: &str) -> String {
    format!("triggers: [(when: {when}, then: [{then}])]")
}

#[test]
fn every_field_and_every_choice_is_given_under_its_heading() {
    let mut missing = Vec::new();
    let mut under = |path, headings: &[&str], questions: &[&str]| {
        let code: Vec<_> = headings.iter().flat_map(|heading| code_under(path, heading)).collect();
        let words = questions.iter().flat_map(|question| choices(question));
        missing.extend(
            words.filter(|word| !has_word(&code, word)).map(|it| (headings[0].to_owned(), it)),
        );
    };
    under(
        LEVELS,
        &["The level's fields"],
        &[
            "?: 0",
            "visibility: (?: 0)",
            "weapons: [(?: 0)]",
            "mounts: [(?: 0)]",
            "weather: ?",
            "opens: ?",
        ],
    );
    under(LEVELS, &["A side's fields"], &[&blue("?: 0,", ""), &blue("needs: ?,", "")]);
    let unit = ["?: 0", "skills: {?: 0}", "techniques: [?]", "condition: ?", "mount: ?"]
        .map(|it| blue("", it));
    under(LEVELS, &["A unit's fields", "Kit"], &unit.each_ref().map(String::as_str));
    under(LEVELS, &["Props"], &["props: [(?: 0)]", "props: [(kind: ?)]"]);
    under(LEVELS, &["Surfaces"], &["surfaces: [(?: 0)]", "surfaces: [(kind: ?)]"]);
    let legend = ["?: 0", "look: ?", "nature: ?", "harm: ?", "feature: ?"]
        .map(|it| format!("legend: {{'Q': ({it})}}"));
    under(SCENARIOS, &["The legend"], &legend.each_ref().map(String::as_str));
    under(SCENARIOS, &["Places"], &["zones: [(?: 0)]"]);

    under(SCENARIOS, &["Loot and neutrals"], &["loot: [(?: 0)]", r#"loot: [(id: "l", look: ?)]"#]);
    let clock = ["?: 0", "effect: ?", "risk: ?"].map(|it| format!(r#"clocks: [(at: "A3", {it})]"#));
    under(SCENARIOS, &["Clocks"], &clock.each_ref().map(String::as_str));
    under(
        EVENTS,
        &["Triggers", "Deeds", "Triggers in sequence"],
        &["triggers: [(?: 0)]", &trigger("Did(?)", ""), &trigger("Did(deed: Shoot, band: ?)", "")],
    );
    let own = "A level's own rules";
    under(SCENARIOS, &[own], &["rules: (?: 0)"]);
    for (heading, fields) in [
        ("Weapons", &["?: 0", "effect: ?", "normal: 1, engaged: ?"][..]),
        ("Mounts", &["?: 0", "look: ?"]),
        ("Workings", &["?: 0", "limit: ?", "standard: (?: 0)", "standard: (harm: ?)"]),
        ("Profiles", &["?: 0", "dress: ?"]),
    ] {
        for field in fields {
            let table = heading.to_lowercase();
            under(
                SCENARIOS,
                &[heading, own],
                &[&format!(r#"rules: ({table}: [(id: "x", {field})])"#)],
            );
        }
    }
    assert!(missing.is_empty(), "not documented: {missing:?}");
}

#[test]
fn every_form_is_given_with_its_fields_in_order() {
    for (path, heading, question) in [
        (LEVELS, "Roles", blue("", "role: $")),
        (SCENARIOS, "Sides", blue("objectives: [$],", "")),
        (EVENTS, "Triggers", trigger("$", r#"Story("s")"#)),
        (EVENTS, "Triggers", trigger("Round(1)", "$")),
        (EVENTS, "Conditions", trigger("Once($)", r#"Story("s")"#)),
    ] {
        let code = code_under(path, heading);
        for form in choices(&question.replace('$', "?")) {
            // These take no fields, so there is nothing to ask.
            let is_bare = ["Objective", "Flee"].contains(&form.as_str());
            let ask = || choices(&question.replace('$', &format!("{form}(?: 0)")));
            let fields = if is_bare { Vec::new() } else { ask() };
            let written =
                if fields.is_empty() { form } else { format!("{form}({})", fields.join(", ")) };
            let is_it = |span: &String| span.replace("(; ", "(").replace(';', ",") == written;
            assert!(code.iter().any(is_it), "{written}");
        }
    }
}

#[test]
fn every_map_character_is_given() {
    let (answer, code) =
        (refusal(&trigger("Round(1)", "Spread('Q')")), code_under(LEVELS, "The map"));
    let (_, listed) = answer.split_once("the map's characters are: ").unwrap();
    for character in listed.split_once("; `legend`").unwrap().0.split(' ') {
        assert!(code.iter().any(|span| span == character), "{character}");
    }
}

#[test]
fn the_limits_are_those_that_the_reader_names() {
    let many = |item: &str| format!("[{}]", format!("{item},").repeat(2000));
    let list = |field: &str| format!("{field}: {}", many("0"));
    let long = format!("\"{}\"", "x".repeat(3000));
    let own = |table: &str, field: &str| format!(r#"rules: ({table}: [(id: "x", {field}: 200)])"#);
    let tables = [LEVELS, SCENARIOS, EVENTS].map(|path| page(path).replace(',', ""));
    for (row, question) in [
        ("the file", " ".repeat(5 << 20)),
        ("brackets", format!("smoke: {}", "[".repeat(99))),
        ("the map", format!("map: {}", many("\".\""))),
        ("units", format!("blue: {}", list("units"))),
        ("`rounds`", "rounds: 9999".to_owned()),
        ("`activations`", blue("", "activations: 99")),
        ("`weapons`", blue("", &list("weapons"))),
        ("`techniques`", blue("", &list("items"))),
        ("a patrol", blue("", &format!("role: Patrol({})", many("0")))),
        // Each is sound, since a file's errors are not counted as far as this limit.
        ("`weapons`", format!("weapons: {}", many(r#"(at: "B6", kind: "axe")"#))),
        ("`surfaces`", list("surfaces")),
        ("`name`", blue("", &format!("name: {long}"))),
        ("`zones`", list("zones")),
        ("`cost`", "legend: {'.': (cost: 0)}".to_owned()),
        ("`points`", own("mounts", "points")),
        ("`normal`", own("weapons", "normal")),
        ("`neutrals`", list("neutrals")),
        ("`objectives`", blue(&(list("objectives") + ","), "")),
        ("`clocks`", list("clocks")),
        ("`segments`", r#"clocks: [(id: "c", segments: 99)]"#.to_owned()),
        ("`triggers`", list("triggers")),
        ("results", trigger("Round(1)", &r#"Smoke("A1"),"#.repeat(999))),
        ("`workings`", blue("", &list("workings"))),
        ("`briefing`", format!("briefing: {long}")),
        ("a line", trigger("Round(1)", &format!("Story({long})"))),
    ] {
        let answer = refusal(&question);
        let numbers = |text: &str| -> Vec<u32> {
            text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
        };
        let mut errors = answer.lines().filter(|line| line.starts_with("error"));
        let limit = errors.find_map(|line| numbers(line).pop()).expect(row);
        let rows = tables.iter().flat_map(|table| table.lines());
        let given: Vec<_> = rows.filter(|line| line.starts_with(&format!("| {row}"))).collect();
        assert!(given.iter().any(|it| numbers(it).contains(&limit)), "{given:?} is not {limit}");
    }
}
