//! The rule data that levels start from: the tables in `assets/rules/`, or those that a save holds.

use std::sync::{Arc, LazyLock};

use super::{Problems, Source, read::Reader};
use crate::rules::RuleData;

/// In the order that they are read, since each may name what is in those before it.
const STANDARD: [(&str, &str); 7] = [
    ("terrain", include_str!("../../assets/rules/terrain.ron")),
    ("weapons", include_str!("../../assets/rules/weapons.ron")),
    ("techniques", include_str!("../../assets/rules/techniques.ron")),
    ("mounts", include_str!("../../assets/rules/mounts.ron")),
    ("workings", include_str!("../../assets/rules/workings.ron")),
    ("ploys", include_str!("../../assets/rules/ploys.ron")),
    ("profiles", include_str!("../../assets/rules/profiles.ron")),
];

#[derive(Clone, Default)]
pub(crate) struct RuleTables {
    /// Each table's name and text.
    pub(super) tables: Arc<[(String, String)]>,
    pub data: Arc<RuleData>,
}

impl RuleTables {
    pub fn standard() -> &'static Self {
        static READ: LazyLock<RuleTables> = LazyLock::new(|| {
            let text_of =
                |name: &str| STANDARD.iter().find(|table| table.0 == name).map(|table| table.1);
            RuleTables::read(text_of).expect("the built-in rule data is valid")
        });
        &READ
    }

    /// Reads and checks each table, whose text `text_of` gives by name.
    pub fn read<'a>(text_of: impl Fn(&str) -> Option<&'a str>) -> Result<Self, Problems> {
        let (mut book, mut tables) = (Self::default(), Vec::new());
        for (name, standard) in STANDARD {
            // An older save lacks these tables or some of their rows, and plays by today's.
            let has_grown = ["ploys", "techniques"].contains(&name);
            let own = text_of(name).filter(|&own| !has_grown || own != standard);
            let mut texts = has_grown.then_some(standard).into_iter().chain(own).peekable();
            let missing = || Problems::of_file(name, "this table of the rule data is missing", "");
            texts.peek().ok_or_else(missing)?;
            let mut last = String::new();
            for text in texts {
                let source = Source::from_bytes(name, text.as_bytes())?;
                (book.data, _) = Reader::read(&source, &book, |reader, node| {
                    reader.standard_table(name, node)?;
                    Some(Arc::clone(&reader.data))
                })?;
                last = source.text;
            }
            tables.push((name.to_owned(), last));
        }
        Ok(Self { tables: tables.into(), ..book })
    }
}
