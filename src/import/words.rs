//! What the names in other people's maps mean.

use std::{collections::HashMap, sync::LazyLock};

use super::validation::standard;
use crate::rules::{Direction, Nature, Tile};

/// What a tile or a shape does to the spaces under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Meaning {
    /// A map character, and perhaps one of a level's `surfaces`.
    Terrain(char, Option<&'static str>),
    /// A wall, unless something that stops a walker is there already.
    Solid,
    /// It is only a look.
    Nothing,
}

const fn plain(symbol: char) -> Meaning {
    Meaning::Terrain(symbol, None)
}

const fn surface(kind: &'static str) -> Meaning {
    Meaning::Terrain('.', Some(kind))
}

pub(super) const OPEN: Meaning = plain('.');

pub(super) const HEIGHT: &str = "height elevation altitude";

/// For a tile with nothing on it.
pub(super) const BLANK: &str =
    "blank empty void transparent invisible filler nothing none null air";

/// For a hidden layer that tells where one can walk.
pub(super) const MASK: &str = "walkable passable traversable pathable navigable navigation navmesh \
                               walkmask walkmap walkarea";

/// In a name with several of these, the earliest row wins: a `water bridge` is a bridge.
const VOCABULARY: &[(Meaning, &str)] = &[
    (Meaning::Nothing, "none ignore shadow shading lighting overlay overhead above over canopy"),
    (Meaning::Nothing, "treetop foreground parallax sky cloud deco decor decoration decal detail"),
    (plain('='), "plank bridge drawbridge dock pier jetty boardwalk gangway"),
    (plain('/'), "doorway opendoor"),
    (plain('+'), "door gate portcullis"),
    (plain('k'), "keg powder gunpowder explosive tnt"),
    (plain('l'), "ladder stair staircase stairway step ramp"),
    (plain('r'), "rail railing balustrade banister"),
    (plain('f'), "fence palisade paling"),
    (plain('-'), "shallow ford puddle stream brook creek marsh swamp bog"),
    (plain('c'), "crate box barrel chest sack cargo"),
    (plain('o'), "barricade barrier cover lowwall sandbag hedge log stump furniture table bench"),
    (plain('o'), "hay haystack tombstone gravestone"),
    (plain(':'), "road path pathway street trail track paving pavement sidewalk"),
    (plain('#'), "wall cliff pillar column statue rampart"),
    (OPEN, "floor flooring carpet rug"),
    (plain('h'), "building house roof rooftop hut cottage barn tower church castle shed"),
    (plain(','), "rough scrub bush shrub tallgrass longgrass undergrowth weed reed bramble"),
    (plain(','), "mud rubble debris difficult"),
    (plain(';'), "crop wheat corn barley farmland vineyard"),
    (plain('t'), "tree forest woods woodland trunk oak pine palm cactus mast"),
    (plain('^'), "fire flame lava magma campfire bonfire"),
    (plain('~'), "water deepwater waterfall sea ocean river lake pond pool moat canal"),
    (plain('_'), "drop pit hole chasm abyss void ravine"),
    (plain('a'), "ash"),
    (surface("cobbles"), "cobble cobblestone"),
    (surface("flagstones"), "flagstone"),
    (surface("deck"), "deck"),
    (surface("sand"), "sand beach desert dune"),
    (surface("earth"), "earth dirt soil gravel"),
    (surface("grass"), "grass lawn meadow"),
    (plain('#'), "rock boulder mountain brick"),
    (OPEN, "open ground land background base field plain snow ice walkable passable"),
];

const SOLID: &str = "collision collide collider collidable colliding solid block blocked blocking \
                     blocker obstacle impassable unreachable unwalkable nonwalkable nowalk notwalkable";

impl Meaning {
    /// What a name of any number of words suggests.
    pub(super) fn of_name(name: &str) -> Option<Self> {
        static ROWS: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
            let rows = VOCABULARY.iter().enumerate();
            rows.flat_map(|(row, (_, all))| all.split(' ').map(move |word| (word, row))).collect()
        });
        let row = terms(name).iter().filter_map(|term| ROWS.get(term.as_str())).min().copied();
        row.map(|row| VOCABULARY[row].0)
    }

    /// A terrain that is asked for outright, by its character or by a word.
    pub(super) fn asked_for(text: &str) -> Option<Self> {
        match text.parse() {
            Ok(symbol) => standard().tile(symbol).map(|_| plain(symbol)),
            Err(_) => Self::of_name(text).or(is_solid(text).then_some(Self::Solid)),
        }
    }

    pub(super) fn is_obstacle(self) -> bool {
        self == Self::Solid || self.stops_a_walker()
    }

    pub(super) fn is_footing(self) -> bool {
        matches!(self, Self::Terrain(symbol, _) if is_underfoot(symbol))
    }

    pub(super) fn stops_a_walker(self) -> bool {
        matches!(self, Self::Terrain(symbol, _) if !is_underfoot(symbol))
    }
}

/// The tile for a character of the vocabulary.
pub(super) fn tile_of(symbol: char) -> Tile {
    standard().tile(symbol).expect("the vocabulary has only built-in characters")
}

pub(super) fn is_underfoot(symbol: char) -> bool {
    matches!(tile_of(symbol).nature, Nature::Open | Nature::Rough)
}

pub(super) fn is_solid(name: &str) -> bool {
    mentions(name, SOLID)
}

/// Whether the name has any of the words that `list` gives with spaces between.
pub(super) fn mentions(name: &str, list: &str) -> bool {
    terms(name).iter().any(|term| list.split(' ').any(|word| word == term))
}

/// `DeepWater_02` is `deep`, `water` and `02`.
pub(super) fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in name.chars() {
        if last.is_lowercase() && letter.is_uppercase() || last.is_numeric() != letter.is_numeric()
        {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// Each word that is not denied, and each pair run together, also as singulars.
fn terms(name: &str) -> Vec<String> {
    /// More than these are a sentence, not a name.
    const MOST_WORDS: usize = 8;
    let (mut terms, mut last) = (Vec::new(), String::new());
    for word in words(name).into_iter().take(MOST_WORDS) {
        let is_denied = matches!(last.as_str(), "no" | "non" | "not");
        for term in [Some(last + &word), (!is_denied).then(|| word.clone())].into_iter().flatten() {
            let singular =
                |(plural, ending)| Some(format!("{}{ending}", term.strip_suffix(plural)?));
            terms.extend([("s", ""), ("es", ""), ("ies", "y")].into_iter().filter_map(singular));
            terms.push(term);
        }
        last = word;
    }
    terms
}

/// The height in a name such as `Height 2`.
pub(super) fn height_in(name: &str) -> Option<String> {
    let mut words = words(name).into_iter();
    words.find(|word| mentions(word, HEIGHT))?;
    words.next().filter(|word| word.starts_with(char::is_numeric))
}

pub(super) fn truth(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" => Some(false),
        _ => None,
    }
}

/// `NE`, `north-east`, `up`, or degrees clockwise from north.
pub(super) fn direction(text: &str) -> Option<Direction> {
    const POINTS: [(&str, &str, &str); 4] = [
        ("north", "up", "n"),
        ("south", "down", "s"),
        ("east", "right", "e"),
        ("west", "left", "w"),
    ];
    let letters = POINTS.iter().fold(words(text).concat(), |text, (compass, screen, letter)| {
        text.replace(compass, letter).replace(screen, letter)
    });
    let degrees = text.parse().ok().filter(|degrees: &f32| degrees.is_finite());
    Direction::named(&letters).or(degrees.map(|degrees| turned(Direction::N, degrees)))
}

pub(super) fn turned(from: Direction, degrees: f32) -> Direction {
    from.turned((degrees.rem_euclid(360.0) / 45.0).round() as i8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_terrain_can_be_asked_for_by_its_own_name() {
        for terrain in &standard().terrain {
            assert_eq!(Meaning::asked_for(&terrain.name), Some(plain(terrain.symbol)));
        }
    }

    #[test]
    fn the_manual_lists_every_word_and_none_has_two_meanings() {
        let manual = words(include_str!("../../docs/tiled.md"));
        for &(meaning, row) in VOCABULARY {
            for word in row.split(' ') {
                assert_eq!(Meaning::of_name(word), Some(meaning), "{word}");
                assert!(manual.iter().any(|listed| listed == word), "{word}");
            }
        }
        for word in BLANK.split(' ').chain(MASK.split(' ')) {
            assert!(manual.iter().any(|listed| listed == word), "{word}");
        }
    }

    #[test]
    fn a_name_is_read_by_whole_words_and_the_most_telling_wins() {
        for (name, symbol) in
            [("StoneWalls_02", '#'), ("water bridge", '='), ("Tall Grass", ','), ("bushes", ',')]
        {
            assert_eq!(Meaning::of_name(name), Some(plain(symbol)), "{name}");
        }
        assert_eq!(Meaning::of_name("wallet"), None);
        assert!(is_solid("not walkable") && !is_solid("No collision"));
    }
}
