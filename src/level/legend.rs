//! A level's `legend`, and the built-in terrain table: what each character of a map stands for.

use std::sync::Arc;

use super::{
    problem::Problem,
    reader::{Reader, StructReader},
    tables::{MOST_POINTS, MOST_ROWS, put},
    tree::{Node, Value},
    units::LONGEST_NAME,
};
use crate::{notation::quoted, rules::*, text::is_control};

/// The first two make only a marker. Any other makes a terrain.
const FIELDS: &[&str] =
    &["marks", "like", "name", "look", "nature", "cost", "harm", "burns", "feature", "becomes"];

/// Looks that the art can paint, though no built-in terrain has them.
const SPARE_LOOKS: [&str; 5] = ["hay", "rubble", "gas", "spikes", "machinery"];

const NATURES: [Nature; 7] = {
    use Nature::*;
    [Open, Rough, Wall, Barricade, DeepWater, Fire, Drop]
};
const FEATURES: [Feature; 4] = [Feature::Door, Feature::Keg, Feature::Ladder, Feature::Rail];

impl Reader<'_> {
    pub fn legend(&mut self, node: &Node) {
        let Value::Map(entries) = &node.value else {
            self.mismatch::<()>(node, "a legend", "write it as `{'A': (…), 'B': (…)}`");
            return;
        };
        if let Some((key, _)) = entries.get(MOST_ROWS) {
            let message =
                format!("the legend has {} entries, and the limit is {MOST_ROWS}", entries.len());
            self.fault::<()>(key, message, "");
        }
        let mut read: Vec<(char, &Node, _)> = Vec::new();
        for (place, (key, value)) in entries.iter().enumerate() {
            let symbol = (place < MOST_ROWS).then(|| self.character(key)).flatten();
            let first = read.iter().find(|&&(other, ..)| Some(other) == symbol);
            match (symbol, first) {
                (Some(symbol), None) => {
                    read.push((symbol, key, self.entry(symbol, value)));
                    continue;
                }
                (Some(symbol), Some((_, first, _))) => {
                    let message = format!("`{symbol}` is given twice");
                    let twice = Problem::error(key.span.clone(), message, "keep one of them");
                    self.note(twice.with_note(first.span.clone(), "it is first given here"));
                }
                (None, _) => {}
            }
            [key, value].into_iter().for_each(|node| self.suppressed.pass_over(node));
        }
        // Only now, since a door names what it becomes, and that names the door.
        for (symbol, _, row) in read {
            row.into_iter().for_each(|row| self.settle_successor(symbol, row));
        }
        if self.data.tiles().filter_map(|tile| self.data.successor(tile)).any(Tile::is_keg) {
            self.fault::<()>(
                node,
                "a door or keg here would become a keg",
                "play never makes a keg",
            );
        }
    }

    /// One character, in single or double quotes.
    pub fn character(&mut self, node: &Node) -> Option<char> {
        let mut letters = node.characters().unwrap_or_default().chars();
        match (letters.next(), letters.next()) {
            (Some(symbol), None) if !symbol.is_whitespace() && !is_control(symbol) => Some(symbol),
            _ => {
                self.fault(node, "expected one map character", "put it in single quotes, like 'A'")
            }
        }
    }

    /// The tile that a map character stands for, or that a marker stands on.
    pub fn tile_of(&self, symbol: char) -> Option<Tile> {
        let under = self.places.aliases.iter().find(|&&(alias, _)| alias == symbol);
        self.data.tile(under.map_or(symbol, |&(_, under)| under))
    }

    /// The tile of the map character that `node` gives.
    pub fn terrain_named(&mut self, node: &Node) -> Option<Tile> {
        let symbol = self.character(node)?;
        self.tile_of(symbol).or_else(|| self.no_such_character(node, symbol))
    }

    pub fn no_such_character<T>(&mut self, node: &Node, symbol: char) -> Option<T> {
        self.has_patience().filter(|()| !self.suppressed.cover(&symbol.to_string()))?;
        let message = format!("`{}` is not a map character", quoted(&symbol.to_string()));
        self.fault(node, message, self.characters_hint())
    }

    pub fn characters_hint(&self) -> String {
        let terrain = self.data.terrain.iter().map(|terrain| terrain.symbol);
        let symbols = terrain.chain(self.places.aliases.iter().map(|&(alias, _)| alias));
        let symbols: Vec<_> = symbols.map(String::from).collect();
        format!("the map's characters are: {}; `legend` can add more", symbols.join(" "))
    }

    /// Gives the entry's fields, if it makes a terrain.
    fn entry<'a>(&mut self, symbol: char, node: &'a Node) -> Option<StructReader<'a>> {
        let row = match node.value {
            Value::Text(_) => None,
            _ => Some(self.record(node, "an entry of the legend", FIELDS).or_else(|| {
                self.suppressed.add(&symbol.to_string());
                None
            })?),
        };
        if let Some(name) = row.map_or(Some(node), |row| row.get("marks")) {
            self.declare_marker(symbol, name);
        }
        let old = self.data.tile(symbol);
        let like = row.and_then(|row| row.get("like")).and_then(|node| self.terrain_named(node));
        let is_terrain = |row: &StructReader| {
            FIELDS[2..].iter().any(|field| row.given(field).is_some())
                || old.is_some() && like.is_some()
        };
        let Some(row) = row.filter(is_terrain) else {
            let under = like.map_or('.', |like| self.data.terrain(like).symbol);
            self.places.aliases.extend(old.is_none().then_some((symbol, under)));
            return None;
        };
        let is_sure = like.is_some() || row.get("like").is_none();
        let terrain = self.terrain(symbol, row, like.or(old), is_sure);
        let place = self.data.terrain.iter().position(|terrain| terrain.symbol == symbol);
        put(&mut Arc::make_mut(&mut self.data).terrain, place, terrain);
        Some(row)
    }

    /// Its fields are judged against each other only if the reader `is_sure` of its `base`.
    fn terrain(
        &mut self,
        symbol: char,
        row: StructReader,
        base: Option<Tile>,
        is_sure: bool,
    ) -> Terrain {
        let nature = self.variant_in(row, "nature", &NATURES);
        let is_sure = is_sure && (nature.is_some() || row.get("nature").is_none());
        let nature = nature.or(base.map(|base| base.nature)).unwrap_or(Nature::Open);
        let base = base.or_else(|| self.data.tiles().find(|tile| tile.nature == nature));
        let base = base.map(|base| self.data.terrain(base).clone());
        let base = base.unwrap_or_else(|| Terrain::blank(symbol));
        let cost = self.number_in(row, "cost", 1..=MOST_POINTS).map(Points);
        let is_closed = nature.is_obstacle() || nature == Nature::Drop;
        if is_closed && is_sure {
            self.forbid(row, &["cost", "harm"], "no one steps into this terrain", "leave this out");
        }
        let feature = self.optional_variant(row, "feature", &FEATURES, base.feature);
        let is_sure = is_sure && (feature.is_some() || row.get("feature").is_none());
        if is_sure && !matches!(feature, Some(Feature::Door | Feature::Keg)) {
            self.forbid(
                row,
                &["becomes"],
                "only a door or a keg becomes something else",
                "see `feature`",
            );
        }
        let needs = match feature {
            Some(Feature::Keg | Feature::Rail) if nature != Nature::Barricade => {
                Some("`nature: Barricade`")
            }
            Some(Feature::Ladder) if is_closed => Some("a nature that can be stepped into"),
            Some(Feature::Door | Feature::Keg)
                if row.get("becomes").is_none() && base.becomes.is_none() =>
            {
                Some("`becomes`")
            }
            _ => None,
        };
        if let Some((feature, needs)) = feature.zip(needs).filter(|_| is_sure) {
            self.fault::<()>(row.node, format!("a {feature} needs {needs}"), "");
        }
        let name = row.get("name").and_then(|node| self.text(node, LONGEST_NAME));
        Terrain {
            symbol,
            name: name.map_or(base.name, str::to_owned),
            look: row.get("look").and_then(|node| self.terrain_look(node)).unwrap_or(base.look),
            nature,
            cost: (!is_closed).then(|| cost.or(base.cost).unwrap_or(Points(1))),
            harm: self.optional_variant(row, "harm", &Harm::ALL, base.harm),
            burns: self.flag_or(row, "burns", base.burns),
            feature,
            becomes: base.becomes,
        }
    }

    fn terrain_look(&mut self, node: &Node) -> Option<String> {
        let book = Arc::clone(&self.book.data);
        let looks = book.terrain.iter().map(|terrain| terrain.look.as_str()).chain(SPARE_LOOKS);
        let look = match book.terrain.is_empty() {
            true => self.text(node, LONGEST_NAME),
            false => self.one_of(node, "look", looks.map(|look| (look, look))),
        };
        look.map(str::to_owned)
    }

    fn settle_successor(&mut self, symbol: char, row: StructReader) {
        let Some(tile) = row.get("becomes").and_then(|node| self.terrain_named(node)) else {
            return;
        };
        let becomes = Some(self.data.terrain(tile).symbol);
        let mut terrain = Arc::make_mut(&mut self.data).terrain.iter_mut();
        terrain
            .find(|terrain| terrain.symbol == symbol)
            .into_iter()
            .for_each(|row| row.becomes = becomes);
    }
}
