//! What layouts and pieces are drawn with: the map's own characters, and a capital for each prop.

use crate::level::format::{Field, TerrainFormat, TerrainTraits};

/// Each mark, the terrain under its prop, and the prop.
const PROPS: [(char, char, &str); 16] = [
    ('A', '.', "anchor"),
    ('B', 'c', "barrels"),
    ('C', 'c', "cart"),
    ('D', '#', "cannon"),
    ('F', '#', "flag"),
    ('G', 'c', "cannon"),
    ('H', '.', "hatch"),
    ('M', '~', "mill_wheel"),
    ('N', '.', "nets"),
    ('P', 'c', "capstan"),
    ('R', '.', "rope"),
    ('S', '.', "shot_pile"),
    ('T', 'c', "tent"),
    ('V', '-', "rowing_boat"),
    ('W', 'c', "well"),
    ('X', '.', "signpost"),
];

/// The characters that are not built in, and their entries in a level's `legend`.
pub(super) fn legend() -> [(char, TerrainFormat); 3] {
    let entry = |like: char, name: &str, look: &str, burns: Option<bool>| {
        let (name, look, burns) = (name.into(), look.into(), Field::maybe(burns));
        let traits = TerrainTraits { name, look, burns, ..TerrainTraits::default() };
        TerrainFormat { like: like.into(), traits, ..TerrainFormat::default() }
    };
    [
        ('m', entry('o', "winch", "machinery", None)),
        ('u', entry(',', "rubble", "rubble", Some(false))),
        ('y', entry('c', "haystack", "hay", None)),
    ]
}

/// The map's character for a mark, and its prop.
pub(super) fn meaning(mark: char) -> (char, Option<&'static str>) {
    let prop = PROPS.iter().find(|prop| prop.0 == mark);
    prop.map_or((mark, None), |&(_, symbol, kind)| (symbol, Some(kind)))
}
