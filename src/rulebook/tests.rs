use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;

use super::{pages::ENGLISH, terms::spellings, *};
use crate::{
    rules::{ModuleRule, Skill},
    text::Named,
};

fn titled(title: &str) -> &'static RulebookEntry {
    entries().iter().find(|entry| entry.title == title).expect(title)
}

fn title_of(number: usize) -> &'static str {
    &entries()[number].title
}

/// Each term as it is written, and its entry's title.
fn terms(text: &str) -> Vec<(&str, &'static str)> {
    terms_in(text).into_iter().map(|(range, number)| (&text[range], title_of(number))).collect()
}

/// The key and the words of each message in the files that name things.
fn interface() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = [
        include_str!("../../assets/text/en/scene.ftl"),
        include_str!("../../assets/text/en/stakes.ftl"),
        include_str!("../../assets/text/en/terms.ftl"),
        include_str!("../../assets/text/en/window.ftl"),
    ];
    files.into_iter().flat_map(str::lines).filter_map(|line| line.split_once(" = "))
}

#[test]
fn every_entry_has_its_parts_within_their_lengths() {
    let mut titles = BTreeSet::new();
    for RulebookEntry { title, chapter, gist, body, .. } in entries() {
        assert!(!title.is_empty() && !chapter.is_empty() && titles.insert(title), "{title}");
        assert!((1..=170).contains(&gist.chars().count()), "{title}: {gist}");
        assert!(gist.ends_with('.') && !gist.contains('\n'), "{title}: {gist}");
        assert!((1..=900).contains(&body.chars().count()), "{title}: {body}");
        assert!(!format!("{gist} {body}").contains("  "), "{title} has a gap");
    }
}

#[test]
fn each_chapter_is_in_one_piece_and_the_first_is_one_page() {
    let mut chapters: Vec<_> = entries().iter().map(|entry| &entry.chapter).collect();
    assert_eq!(title_of(0), "How a battle goes");
    assert_ne!(chapters[0], chapters[1]);
    chapters.dedup();
    assert_eq!(chapters.len(), BTreeSet::from_iter(&chapters).len());
    assert_eq!(chapters.len(), pages::keys().filter(|key| key.starts_with("chapter-")).count());
}

#[test]
fn every_message_and_attribute_is_read() {
    let level = tables::plain_level();
    for key in pages::keys() {
        let is_read = match key.split_once('-') {
            Some(("chapter" | "section" | "rule" | "term" | "note", _)) => true,
            Some(("each" | "table", table)) => !tables::rows(&level, table).is_empty(),
            Some(("ploy", id)) => ModuleRule::all().any(|rule| rule.id() == id),
            Some(("part", _)) => ENGLISH.contains(&format!("{{ {key} }}")),
            _ => false,
        };
        assert!(is_read, "{key}");
    }
    for line in ENGLISH.lines().filter_map(|line| line.trim_start().strip_prefix('.')) {
        let name = line.split(' ').next().unwrap();
        assert!(["gist", "body", "forms", "labels", "keywords"].contains(&name), "{line}");
    }
}

#[test]
fn no_form_is_claimed_twice() {
    let (mut forms, mut labels) = (HashMap::new(), HashMap::new());
    for entry in entries() {
        for (claims, listed) in [(&mut forms, &entry.forms), (&mut labels, &entry.labels)] {
            for spelling in listed.iter().flat_map(|form| spellings(form)) {
                let first = *claims.entry(spelling.clone()).or_insert(&entry.title);
                assert_eq!(first, &entry.title, "{spelling}");
            }
        }
    }
}

#[test]
fn every_form_leads_to_its_own_entry() {
    for entry in entries() {
        for form in entry.forms.iter().chain(&entry.labels) {
            assert_eq!(terms(form), [(form.as_str(), entry.title.as_str())]);
        }
    }
}

#[test]
fn every_name_that_the_game_words_is_explained() {
    const NAMES: &str = "band condition effect label manoeuvre protection reaction risk skill span \
        stance tool";
    const PHRASES: &str = "cause lapse setup status";
    // One opens a menu, and the other's term is the Working's name.
    const NO_TERM: [&str; 2] = ["tool-more", "status-working-used"];
    for kind in NAMES.split(' ').chain(PHRASES.split(' ')) {
        let is_wanted = |key: &str| key.split('-').next() == Some(kind) && !NO_TERM.contains(&key);
        let messages: Vec<_> = interface().filter(|(key, _)| is_wanted(key)).collect();
        assert!(!messages.is_empty(), "there is no {kind}");
        for (key, words) in messages {
            for words in [words.to_owned(), words.to_uppercase()] {
                let found = terms(&words);
                let is_whole = found.first().is_some_and(|&(term, _)| term == words);
                assert!(
                    is_whole || PHRASES.contains(kind) && !found.is_empty(),
                    "{key}: {found:?}"
                );
            }
        }
    }
}

#[test]
fn each_cause_on_the_stakes_card_leads_to_its_rule() {
    let causes = interface().filter(|(key, _)| key.starts_with("cause-"));
    let rules: Vec<_> = causes.map(|(_, words)| terms(words)[0].1).collect();
    let expected = "Range, Engaged, Screened, Obscured, Against a rider, Outmatched, War-mount, \
        Down, Flanked, Setup, Reach, Hurried, Technique";
    assert_eq!(rules.join(", "), expected);
}

#[test]
fn every_row_of_the_rule_data_has_an_entry_with_its_numbers() {
    let level = tables::plain_level();
    let has = |name: &str, fact: String| {
        let entry = &entries()[terms_in(name)[0].1];
        assert_eq!(entry.title.to_lowercase(), name);
        assert!(format!("{} {}", entry.gist, entry.body).contains(&fact), "{name} lacks {fact}");
    };
    for weapon in &level.data.weapons {
        has(&weapon.name, format!("{} Effect", weapon.effect.name_in(&level)));
        if let Some(gun) = weapon.firearm() {
            has(&weapon.name, format!("Normal range is {},", gun.normal.0));
            has(&weapon.name, format!("Extended range is {}.", gun.extended.0));
        }
    }
    for mount in &level.data.mounts {
        has(&mount.name, format!("{} points", mount.points.0));
    }
    for working in &level.data.workings {
        has(&working.name, format!("range {},", working.range.0));
        has(&working.name, format!("Roll {}.", working.skill.name_in(&level)));
    }
    for terrain in &level.data.terrain {
        has(&terrain.name, terrain.cost.map_or(".".into(), |cost| format!("{} point", cost.0)));
    }
    for skill in Skill::ALL {
        assert!(titled("Skill").body.contains(&skill.name_in(&level)), "{skill:?}");
    }
}

#[test]
fn a_row_says_only_what_applies_to_it() {
    assert!(titled("Rifle").gist.contains("Slow") && !titled("Musket").gist.contains("Slow"));
    assert!(titled("Pike").gist.contains("Reach") && !titled("Sabre").gist.contains("Reach"));
    assert!(titled("Knife").gist.contains("cannot Guard"));
    assert!(titled("Tree").body.contains("burns") && !titled("Wall").body.contains("burns"));
}

#[test]
fn the_game_shows_a_rule_without_the_manuals_markup() {
    let plain = markup::to_plain_text;
    assert_eq!(plain("A **hold** (8.2, 12.7) on [`A1`](a.md#b) (17%)."), "A hold on A1 (17%).");
    assert_eq!(plain("So:\n| Risk | When |\n| Low | Often. |"), "So:\n• Low: Often.");
    assert_eq!(plain("| A | B | C |\n| a | b. | c |"), "• a. B: b. C: c.");
    for RulebookEntry { title, body, .. } in entries() {
        assert!(!body.contains(['*', '`', '[', ']', '|', '#']), "{title}: {body}");
    }
}

#[test]
fn a_ploys_entry_has_its_whole_rule_with_its_numbers() {
    assert!(titled("Disengage").body.contains("within 2 spaces, and subtract"));
}

#[test]
fn the_longest_whole_term_wins() {
    assert_eq!(
        terms("Knock Down: Émile is Down, Off Balance"),
        [("Knock Down", "Knock Down"), ("Down", "Down"), ("Off Balance", "Off Balance")]
    );
    assert_eq!(terms("it is Low Risk"), [("Low Risk", "Low Risk")]);
    assert_eq!(terms("RISK · 7–9"), [("RISK", "Risk"), ("7–9", "7–9")]);
    assert_eq!(terms("Downton, Pinéa, éPin, 110+ and Off Balanced"), []);
}

#[test]
fn a_word_with_two_uses_is_read_by_its_company() {
    assert_eq!(terms("Low"), [("Low", "Low")]);
    assert_eq!(terms("Ana goes Low"), [("goes Low", "Lying Low")]);
    assert_eq!(terms(" Drop "), [("Drop", "Loot")]);
    assert_eq!(terms("B4 · DROP"), [("DROP", "Drop")]);
    assert_eq!(terms("Take"), [("Take", "Take a weapon")]);
    assert_eq!(terms("Take over, and put it down in your turn"), []);
}

#[test]
fn a_search_puts_first_what_a_player_would_expect() {
    let searches = [
        ("exposed", "Exposed"),
        ("  FLANK ", "Flanked"),
        ("dow", "Down"),
        ("knock d", "Knock Down"),
        ("balance off", "Off Balance"),
        ("reloading", "Reload"),
        ("7-9", "7–9"),
        ("keg", "Powder keg"),
        ("musket", "Musket"),
        ("overwatch", "Ready"),
        ("line of sight", "Sightline"),
        ("heal", "Treat"),
        ("damage", "Harm"),
        ("exopsed", "Exposed"),
        ("manouver", "Manoeuvre"),
        ("saber", "Sabre"),
        ("fighting withdrawl", "Fighting Withdrawal"),
    ];
    for (query, title) in searches {
        assert_eq!(search(query).first().copied().map(title_of), Some(title), "{query}");
    }
    for (number, entry) in entries().iter().enumerate() {
        assert_eq!(search(&entry.title)[0], number, "{}", entry.title);
    }
}

#[test]
fn a_search_ranks_the_gist_above_the_body() {
    let found: Vec<_> = search("deadeye").into_iter().map(title_of).collect();
    assert_eq!(found, ["Deadeye", "Aim", "Technique"]);
    let place = |title| search("armour").into_iter().position(|number| title_of(number) == title);
    assert!(place("Contact").unwrap() < place("Exposed").unwrap());
}

#[test]
fn every_word_must_match_and_no_words_match_everything() {
    assert_eq!(search(" "), Vec::from_iter(0..entries().len()));
    for query in ["mule smoke", "cover xylophone", "?!", "火", &"a".repeat(100_000)] {
        assert!(search(query).is_empty(), "{query}");
    }
}

proptest! {
    #[test]
    fn any_text_gives_sound_terms_and_results(
        text in "(Off Balance|Knock |Down|Low| Risk|Take|7–9|İ| |\\PC|\\s){0,12}",
    ) {
        let mut end = 0;
        for (range, number) in terms_in(&text) {
            prop_assert!(range.start >= end && number < entries().len());
            prop_assert!(text.get(range.clone()).is_some_and(|term| !term.is_empty()));
            end = range.end;
        }
        let found = search(&text);
        prop_assert_eq!(found.len(), BTreeSet::from_iter(&found).len());
    }
}
