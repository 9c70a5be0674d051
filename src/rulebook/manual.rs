//! Writing the manual's rules from the rulebook, so that the two cannot disagree.

use std::{env, fs, path::Path};

use fluent_bundle::FluentArgs;

use super::{
    markup,
    pages::{Book, keys},
    tables,
};
use crate::rules::Level;

const NOTICE: &str =
    "<!-- This page is generated from assets/text/en/rulebook.ftl. Edit that file. -->";
/// This chapter and those after it go on the page of the modules, between the two markers.
const FIRST_MODULE_CHAPTER: &str = "chapter-modules";
const MARKERS: [&str; 2] = ["<!-- rules: modules -->", "<!-- end -->"];

struct Manual {
    book: Book,
    level: Level,
}

impl Manual {
    fn rules_page(&self) -> String {
        let keys: Vec<_> = keys().take_while(|&key| key != FIRST_MODULE_CHAPTER).collect();
        let is_chapter = |key: &&str| key.starts_with("chapter-");
        let (preface, chapters) = keys.split_at(keys.iter().position(is_chapter).unwrap());
        let link = |key| {
            let heading = self.heading(key);
            format!("[{heading}](#{})", anchor(&heading))
        };
        let contents: Vec<_> = chapters.iter().copied().filter(is_chapter).map(link).collect();
        let (preface, chapters) = (self.markdown(preface), self.markdown(chapters));
        format!("{NOTICE}\n\n{preface}\n{}\n\n{chapters}", contents.join(" ·\n"))
    }

    fn modules_page(&self, old: &str) -> String {
        let keys: Vec<_> = keys().skip_while(|&key| key != FIRST_MODULE_CHAPTER).collect();
        let [start, end] = MARKERS;
        let (before, rest) = old.split_once(start).expect(start);
        let (_, after) = rest.split_once(end).expect(end);
        format!("{before}{start}\n\n{}\n{end}{after}", self.markdown(&keys))
    }

    fn markdown(&self, keys: &[&str]) -> String {
        let messages: Vec<_> = keys.iter().filter_map(|key| self.message(key)).collect();
        lay_out(&messages.join("\n"))
    }

    /// What the manual prints for one message, if anything.
    fn message(&self, key: &str) -> Option<String> {
        let (book, no_facts) = (&self.book, &FluentArgs::new());
        Some(match key.split_once('-')? {
            ("chapter", _) => format!("## {}", self.heading(key)),
            ("section", _) => format!("### {}", self.heading(key)),
            ("rule", _) => book.text(key, Some("body"), no_facts),
            ("note", _) => book.text(key, None, no_facts),
            ("table", table) => {
                let rows = tables::rows(&self.level, table);
                let texts: Vec<_> = rows.iter().map(|row| book.text(key, None, row)).collect();
                // Each row's text repeats the line of headings.
                let headings = texts[0].lines().take(1);
                let rows = texts.iter().flat_map(|text| text.lines().skip(1));
                headings.chain(rows).collect::<Vec<_>>().join("\n")
            }
            ("ploy", id) => {
                let rows = tables::rows(&self.level, "ploy");
                let row = rows.iter().find(|row| tables::id_of(row) == id).expect(key);
                format!("{} {} |", book.text(key, None, row), book.text(key, Some("body"), row))
            }
            _ => return None,
        })
    }

    /// `chapter-6` is "6. Reactions", and `section-6-1` is "6.1 Guard".
    fn heading(&self, key: &str) -> String {
        let title = self.book.text(key, None, &FluentArgs::new());
        let numbers: Vec<u8> = key.split('-').filter_map(|part| part.parse().ok()).collect();
        match numbers[..] {
            [chapter] => format!("{chapter}. {title}"),
            [chapter, section] => format!("{chapter}.{section} {title}"),
            _ => title,
        }
    }
}

fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(['.', ','], "").replace(' ', "-")
}

#[derive(Clone, Copy, PartialEq)]
enum Block {
    Paragraph,
    List,
    Table,
}

impl Block {
    fn of(line: &str) -> Self {
        let is_numbered = line.split_once(". ").is_some_and(|(it, _)| it.parse::<u8>().is_ok());
        match line.chars().next() {
            Some('|') => Self::Table,
            Some('•') => Self::List,
            _ if is_numbered => Self::List,
            _ => Self::Paragraph,
        }
    }
}

/// Adds what Markdown needs and the rulebook leaves out: blank lines, and the rule under a table's
/// headings.
fn lay_out(text: &str) -> String {
    let (mut page, mut previous, mut is_in_diagram) = (String::new(), Block::Paragraph, false);
    for line in text.lines() {
        let block = Block::of(line);
        let begins_block = !is_in_diagram && (block != previous || block == Block::Paragraph);
        if begins_block && !page.is_empty() {
            page += "\n";
        }
        page += &format!("{}\n", line.replace('•', "-"));
        if begins_block && let Some(headings) = markup::cells(line) {
            page += &format!("|{}\n", "---|".repeat(headings.len()));
        }
        is_in_diagram ^= line.starts_with("```");
        previous = block;
    }
    page
}

#[test]
fn the_manual_states_the_rulebooks_rules() {
    let manual = Manual { book: Book::english(), level: tables::plain_level() };
    let path = |name| Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(name);
    let read = |name| fs::read_to_string(path(name)).unwrap();
    let modules = manual.modules_page(&read("modules.md"));
    for (name, page) in [("rules.md", manual.rules_page()), ("modules.md", modules)] {
        if env::var_os("RAMROD_UPDATE_DOCS").is_some() {
            fs::write(path(name), &page).unwrap();
        }
        let is_current = read(name) == page;
        assert!(is_current, "docs/{name} is stale: run this test with RAMROD_UPDATE_DOCS=1");
    }
}
