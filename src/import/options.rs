//! What the user says about a map, which overrules whatever is in it.

use std::{ops::RangeInclusive, path::PathBuf, str::FromStr};

use super::{validation::standard, words::Meaning};
use crate::notation::{nearest, quoted, same_name};

pub(crate) struct Options {
    /// Of those that name one thing, the last wins.
    pub mappings: Vec<Mapping>,
    /// For spaces where nothing is drawn.
    pub empty: Option<Meaning>,
    pub reads_hidden: bool,
    /// With none, the nearest to the map is read.
    pub project: Option<PathBuf>,
}

/// A `KEY` for what is called `name`, as it would be typed in a shell.
pub(super) fn key_for(name: &str) -> String {
    match name.chars().all(|letter| letter.is_alphanumeric() || " _-".contains(letter)) {
        true => name.replace([' ', '-'], "_"),
        false => format!("'{}'", name.replace('\'', r"'\''")),
    }
}

/// `KEY=TERRAIN`
#[derive(Clone)]
pub(crate) struct Mapping {
    pub(super) key: String,
    pub(super) meaning: Meaning,
    tiles: Option<Tiles>,
}

/// `3,8-12`, as numbered in the layers' data; or `forest:2,7-11`, as Tiled shows that tileset.
#[derive(Clone)]
struct Tiles {
    tileset: Option<String>,
    runs: Vec<RangeInclusive<u32>>,
}

impl Tiles {
    fn named(key: &str) -> Option<Self> {
        let (tileset, runs) =
            key.rsplit_once(':').map_or((None, key), |(set, runs)| (Some(set), runs));
        let runs = runs.split(',').map(|run| {
            let (first, last) = run.split_once('-').unwrap_or((run, run));
            Some(first.trim().parse().ok()?..=last.trim().parse().ok()?)
        });
        Some(Self { tileset: tileset.map(str::to_owned), runs: runs.collect::<Option<_>>()? })
    }
}

impl Mapping {
    pub(super) fn names(&self, name: &str) -> bool {
        let is_numbers = self.tiles.as_ref().is_some_and(|tiles| tiles.tileset.is_none());
        !is_numbers && !name.is_empty() && same_name(&self.key, name)
    }

    pub(super) fn names_tile(&self, tileset: &str, id: u32, number: Option<u32>) -> bool {
        self.tiles.as_ref().is_some_and(|tiles| {
            let is_listed = |tile: u32| tiles.runs.iter().any(|run| run.contains(&tile));
            match &tiles.tileset {
                Some(name) => is_listed(id) && same_name(name, tileset),
                None => number.is_some_and(is_listed),
            }
        })
    }
}

impl FromStr for Mapping {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // `=` is also the character for planks.
        let parts = text.strip_suffix("==").map(|key| (key, "=")).or(text.rsplit_once('='));
        let (key, terrain) = parts
            .filter(|(key, _)| !key.trim().is_empty())
            .ok_or("write a tile's number, a class or a layer, then `=` and a terrain: 17=wall")?;
        Ok(Self { key: key.trim().to_owned(), meaning: terrain.parse()?, tiles: Tiles::named(key) })
    }
}

impl FromStr for Meaning {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::asked_for(text.trim()).ok_or_else(|| {
            let names = standard().terrain.iter().map(|terrain| terrain.name.as_str());
            let names: Vec<_> = names.chain(["none"]).collect();
            let hint = match nearest(text, names.iter().flat_map(|name| name.split(' '))) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("the choices are: {}", names.join(", ")),
            };
            format!("there is no terrain `{}`; {hint}", quoted(text))
        })
    }
}
