//! What a tile, a layer or an object says of its terrain, and which of them is believed.

use std::{collections::BTreeSet, rc::Rc};

use tiled::{Properties, PropertyValue};

use super::{
    options::{Mapping, Options},
    report::{ImportReport, Topic},
    tmx::DEFAULT,
    words::{self, Meaning},
};
use crate::{notation::quoted, rules::Height};

const HIGHEST: u8 = 9;

/// A meaning, and where it was found.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Clue {
    pub meaning: Meaning,
    /// For the report.
    pub reason: Rc<str>,
}

impl Clue {
    pub fn new(meaning: Meaning, source: &str, name: &str) -> Self {
        Self { meaning, reason: format!("{source} `{}`", quoted(name)).into() }
    }
}

#[derive(Clone, Default)]
pub(super) struct Clues {
    /// From an option.
    pub chosen: Option<Clue>,
    /// From a property or a name.
    pub said: Option<Clue>,
    /// That it cannot be walked through, whatever it is.
    pub solid: Option<Clue>,
    pub height: Option<Height>,
}

impl Clues {
    /// These, and where they are silent, the `weaker`.
    pub fn or(self, weaker: &Self) -> Self {
        Self {
            chosen: self.chosen.or_else(|| weaker.chosen.clone()),
            said: self.said.or_else(|| weaker.said.clone()),
            solid: self.solid.or_else(|| weaker.solid.clone()),
            height: self.height.or(weaker.height),
        }
    }

    pub fn verdict(&self) -> Option<&Clue> {
        let obstacle = self.said.as_ref().filter(|said| said.meaning.stops_a_walker());
        self.chosen.as_ref().or(obstacle).or(self.solid.as_ref()).or(self.said.as_ref())
    }
}

/// Reads clues, and keeps track of which options have found something to name.
pub(super) struct TerrainGuesser<'m> {
    pub options: &'m Options,
    pub report: ImportReport,
    used: BTreeSet<usize>,
}

impl<'m> TerrainGuesser<'m> {
    pub fn new(options: &'m Options, report: ImportReport) -> Self {
        Self { options, report, used: BTreeSet::new() }
    }

    pub fn chosen(&mut self, applies: impl Fn(&Mapping) -> bool) -> Clues {
        let mut chosen = None;
        for (index, mapping) in self.options.mappings.iter().enumerate() {
            if applies(mapping) {
                self.used.insert(index);
                chosen = Some(Clue::new(mapping.meaning, "as asked for", &mapping.key));
            }
        }
        Clues { chosen, ..Clues::default() }
    }

    /// `source` tells the report what sort of name it is.
    pub fn name(&mut self, source: &str, name: &str) -> Clues {
        let clue = |meaning| Clue::new(meaning, source, name);
        Clues {
            said: Meaning::of_name(name).map(clue),
            solid: words::is_solid(name).then(|| clue(Meaning::Solid)),
            ..self.chosen(|mapping| mapping.names(name))
        }
    }

    /// The clues in a thing's properties, and failing those, the ones in its `names`.
    pub fn properties(&mut self, properties: &Properties, names: &Clues) -> Clues {
        let height = ["height", "elevation"].into_iter().find_map(|key| text(properties, key));
        let mut clues = Clues { height: height.and_then(|h| self.height(h)), ..Clues::default() };
        for value in ["kind", "type", "class", "material"].map(|key| text(properties, key)) {
            clues = clues.or(&value.map(|v| self.name("from the property", v)).unwrap_or_default());
        }
        for key in keys(properties) {
            match text(properties, key).and_then(words::truth) {
                Some(true) => {
                    // That water is `walkable`, or a wall casts a `shadow`, is not what it is.
                    let flag = self.name("from the property", key);
                    let tells =
                        |said: &Clue| ![words::OPEN, Meaning::Nothing].contains(&said.meaning);
                    clues = clues.or(&Clues { said: flag.said.filter(tells), ..flag });
                }
                Some(false) if words::mentions(key, "walkable passable walk") => {
                    clues.solid = Some(Clue::new(Meaning::Solid, "from the false property", key));
                }
                _ => {}
            }
        }
        let clues = clues.or(names);
        let Some(name) = text(properties, "terrain") else { return clues };
        let clues = self.chosen(|mapping| mapping.names(name)).or(&clues);
        match name.parse() {
            Ok(meaning) => {
                let said =
                    Some(Clue::new(meaning, "from the property", &format!("terrain: {name}")));
                return Clues { said, solid: None, ..clues };
            }
            Err(why) if clues.chosen.is_none() => self.report.note(Topic::Unread, why),
            Err(_) => {}
        }
        clues
    }

    pub fn height(&mut self, text: &str) -> Option<Height> {
        let height = text.parse().ok().filter(|&height| height <= HIGHEST);
        if height.is_none() {
            let why = format!("the height `{}` is not from 0 to {HIGHEST}", quoted(text));
            self.report.note(Topic::Unread, why);
        }
        height.map(Height)
    }

    pub fn into_report(mut self) -> ImportReport {
        for (index, mapping) in self.options.mappings.iter().enumerate() {
            if !self.used.contains(&index) {
                self.report.note(Topic::IdleOption, format!("--terrain {}", mapping.key));
            }
        }
        self.report
    }
}

/// The names of the properties, and of the defaults of the owner's class, in order.
pub(super) fn keys(properties: &Properties) -> BTreeSet<&str> {
    properties.keys().map(|key| key.strip_prefix(DEFAULT).unwrap_or(key)).collect()
}

/// A property, or else the default of the owner's class, if that is not blank.
pub(super) fn text<'m>(properties: &'m Properties, key: &str) -> Option<&'m str> {
    match properties.get(key).or_else(|| properties.get(&format!("{DEFAULT}{key}")))? {
        PropertyValue::StringValue(text) if !text.is_empty() => Some(text),
        _ => None,
    }
}
