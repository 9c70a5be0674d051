//! The rule data that levels start from: the tables in `assets/rules/`, or those that a save holds.

use std::sync::{Arc, LazyLock};

use super::{Problems, Source, read::Reader};
use crate::rules::RuleData;

/// In the order that they are read, since each may name what is in those before it.
const STANDARD: [(&str, &str); 6] = [
    ("terrain", include_str!("../../assets/rules/terrain.ron")),
    ("weapons", include_str!("../../assets/rules/weapons.ron")),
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
            // A battle with no module on reads no ploy, so its save need not hold them.
            let text = text_of(name).or((name == "ploys").then_some(standard));
            let missing = || Problems::of_file(name, "this table of the rule data is missing", "");
            let source = Source::from_bytes(name, text.ok_or_else(missing)?.as_bytes())?;
            (book.data, _) = Reader::read(&source, &book, |reader, node| {
                reader.standard_table(name, node)?;
                Some(Arc::clone(&reader.data))
            })?;
            tables.push((name.to_owned(), source.text));
        }
        Ok(Self { tables: tables.into(), ..book })
    }
}
