//! A level's `legend`, and the built-in terrain table: what each character of a map stands for.

use super::{prelude::*, tables::put};
use crate::notation::quoted;

impl Reader<'_> {
    pub(super) fn legend(&mut self, legend: &Field<Pairs<char, TerrainFormat>>) {
        let Some(Pairs(entries)) = legend.get() else { return };
        let entries = entries.iter().filter_map(|(key, entry)| Some((key.value?, entry)));
        let terrains: Vec<_> =
            entries.filter_map(|(it, entry)| Some((it, self.entry(it, entry)?))).collect();
        // Only now, since a door names what it becomes, and that names the door.
        for (symbol, row) in terrains {
            let Some(tile) = self.terrain_named(&row.becomes) else { continue };
            let becomes = Some(self.data.terrain(tile).symbol);
            let terrain = Arc::make_mut(&mut self.data).terrain.iter_mut();
            terrain.filter(|it| it.symbol == symbol).for_each(|it| it.becomes = becomes);
        }
        if self.data.tiles().filter_map(|tile| self.data.successor(tile)).any(Tile::is_keg) {
            let message = "a door or keg here would become a keg";
            self.fault::<()>(legend, message, "play never makes a keg");
        }
    }

    /// The tile that a map character stands for, or that a marker stands on.
    pub(super) fn tile_of(&self, symbol: char) -> Option<Tile> {
        let under = self.places.aliases.iter().find(|&&(alias, _)| alias == symbol);
        self.data.tile(under.map_or(symbol, |&(_, under)| under))
    }

    pub(super) fn terrain_named(&mut self, field: &Field<char>) -> Option<Tile> {
        let symbol = field.value?;
        self.tile_of(symbol).or_else(|| self.no_such_character(field, symbol))
    }

    pub(super) fn no_such_character<T>(&mut self, at: &Field<T>, symbol: char) -> Option<Tile> {
        self.has_patience().filter(|()| !self.suppressed.cover(&symbol.to_string()))?;
        let message = format!("`{}` is not a map character", quoted(&symbol.to_string()));
        self.fault(at, message, self.characters_hint())
    }

    pub(super) fn characters_hint(&self) -> String {
        let terrain = self.data.terrain.iter().map(|terrain| terrain.symbol);
        let symbols = terrain.chain(self.places.aliases.iter().map(|&(alias, _)| alias));
        let symbols: Vec<_> = symbols.map(String::from).collect();
        format!("the map's characters are: {}; `legend` can add more", symbols.join(" "))
    }

    /// Gives the entry's traits, if it makes a terrain.
    fn entry<'a>(
        &mut self,
        symbol: char,
        field: &'a Field<TerrainFormat>,
    ) -> Option<&'a TerrainTraits> {
        let Some(row) = field.get() else {
            self.suppressed.add(&symbol.to_string());
            return None;
        };
        self.declare_marker(symbol, &row.marks);
        let (old, like) = (self.data.tile(symbol), self.terrain_named(&row.like));
        if !row.traits.has_any() && old.and(like).is_none() {
            let under = like.map_or('.', |like| self.data.terrain(like).symbol);
            self.places.aliases.extend(old.is_none().then_some((symbol, under)));
            return None;
        }
        let is_sure = like.is_some() || row.like.is_absent();
        let terrain = self.terrain(symbol, field, &row.traits, like.or(old), is_sure);
        let place = self.data.terrain.iter().position(|terrain| terrain.symbol == symbol);
        put(&mut Arc::make_mut(&mut self.data).terrain, place, terrain);
        Some(&row.traits)
    }

    /// Its fields are judged against each other only if the reader `is_sure` of its `base`.
    fn terrain(
        &mut self,
        symbol: char,
        field: &Field<TerrainFormat>,
        row: &TerrainTraits,
        base: Option<Tile>,
        is_sure: bool,
    ) -> Terrain {
        let is_sure = is_sure && !row.nature.is_faulty();
        let nature = row.nature.or(base.map_or(Nature::Open, |base| base.nature));
        let base = base.or_else(|| self.data.tiles().find(|tile| tile.nature == nature));
        let base = base.map_or_else(|| Terrain::blank(symbol), |it| self.data.terrain(it).clone());
        let is_closed = nature.is_obstacle() || nature == Nature::Drop;
        if is_closed && is_sure {
            self.forbid(&row.cost, "no one steps into this terrain", "leave this out");
            self.forbid(
                &row.harm.unless_none(),
                "no one steps into this terrain",
                "leave this out",
            );
        }
        let (feature, is_sure) =
            (row.feature.overriding(base.feature), is_sure && !row.feature.is_faulty());
        if is_sure && !matches!(feature, Some(Feature::Door | Feature::Keg)) {
            self.forbid(
                &row.becomes,
                "only a door or a keg becomes something else",
                "see `feature`",
            );
        }
        let needs = match feature {
            Some(Feature::Keg | Feature::Rail | Feature::Portcullis)
                if nature != Nature::Barricade =>
            {
                Some("`nature: Barricade`")
            }
            Some(Feature::Ladder) if is_closed => Some("a nature that can be stepped into"),
            Some(Feature::Door | Feature::Keg)
                if row.becomes.is_absent() && base.becomes.is_none() =>
            {
                Some("`becomes`")
            }
            _ => None,
        };
        if let Some((feature, needs)) = feature.zip(needs).filter(|_| is_sure) {
            self.fault::<()>(field, format!("a {feature} needs {needs}"), "");
        }
        Terrain {
            symbol,
            name: row.name.value.clone().unwrap_or(base.name),
            look: row.look.value.clone().unwrap_or(base.look),
            nature,
            cost: (!is_closed).then(|| Points(row.cost.or(base.cost.map_or(1, |cost| cost.0)))),
            harm: row.harm.overriding(base.harm),
            burns: row.burns.or(base.burns),
            feature,
            becomes: base.becomes,
        }
    }
}
