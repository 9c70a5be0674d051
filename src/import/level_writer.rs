//! Putting the level together from all that was imported.

use std::{collections::BTreeSet, path::Path};

use super::{
    allegiance::Party, ground::ImportedGround, heading::LevelHeader, report::harmless,
    roster::ImportedUnits, scenery::Scenery, validation::standard, words::tile_of,
};
use crate::{
    level::{SETTINGS, format::*, rectangles},
    rules::Side,
};

pub(super) struct LevelWriter<'a> {
    pub from: &'a Path,
    pub heading: LevelHeader,
    pub ground: &'a ImportedGround,
    pub scenery: Scenery,
    pub roster: ImportedUnits,
}

impl LevelWriter<'_> {
    pub fn text(&self) -> String {
        let from = harmless(&self.from.file_name().unwrap_or_default().to_string_lossy());
        let rows = self.ground.rows(|plot| plot.symbol);
        let symbols: BTreeSet<_> = rows.iter().flat_map(|row| row.chars()).collect();
        let key =
            symbols.iter().map(|&it| format!("\n  {it}  {}", standard().terrain(tile_of(it)).name));
        self.level(rows).to_text(&[
            (
                "",
                format!(
                    "Imported from the Tiled map {from}. `ramrod check` tests any change to it."
                ),
            ),
            ("setting", format!("The settings are {}.", SETTINGS.join(", "))),
            ("map", format!("North is up, and A1 is the top left.{}", String::from_iter(key))),
            ("sides", "A side with no `objectives` wins by routing the other.".to_owned()),
        ])
    }

    fn level(&self, rows: Vec<String>) -> LevelFormat {
        let Self { heading, ground, scenery, .. } = self;
        let heights = Some(ground.heights());
        let heights =
            heights.filter(|rows| rows.iter().any(|row| row.contains(|digit| digit != '0')));
        // The default setting is grass already.
        let is_needed = |&kind: &&str| kind != "grass" || heading.setting != SETTINGS[0];
        let surfaces =
            ground.spaces().filter_map(|at| Some((ground.plot(at).surface.filter(is_needed)?, at)));
        let zones = scenery.zones.iter().map(|zone| ZoneFormat {
            id: zone.id.as_str().into(),
            name: Field::maybe(zone.name.as_deref().filter(|&name| name != zone.id)),
            spaces: rectangles(zone.spaces.iter().copied()).into_iter().collect(),
        });
        let weapons = scenery.weapons.iter();
        let weapons =
            weapons.map(|&(at, kind)| LyingWeaponFormat { at: at.into(), kind: kind.into() });
        let mounts = scenery.mounts.iter();
        let mounts = mounts.map(|&(at, kind)| RiderlessFormat { at: at.into(), kind: kind.into() });
        LevelFormat {
            version: limits::VERSION.into(),
            name: heading.name.as_str().into(),
            setting: heading.setting.into(),
            map: rows.into_iter().collect(),
            heights: Field::unless_empty(heights.unwrap_or_default()),
            zones: Field::unless_empty(zones),
            smoke: Field::unless_empty(rectangles(scenery.smoke.iter().copied())),
            weapons: Field::unless_empty(weapons),
            mounts: Field::unless_empty(mounts),
            surfaces: SurfaceFormat::gathered(surfaces),
            props: Field::unless_empty(scenery.props.iter().cloned()),
            sides: Side::BOTH.into_iter().map(|side| self.side(side)).collect(),
            neutrals: Field::unless_empty(self.units(Party::Neutral)),
            ..heading.fields.clone()
        }
    }

    fn side(&self, side: Side) -> SideFormat {
        let id = &self.roster.side_ids[side.index()];
        let surprised = Field::maybe((self.heading.surprised.as_ref() == Some(id)).then_some(true));
        SideFormat { surprised, ..SideFormat::new(id, self.units(Party::Side(side))) }
    }

    fn units(&self, party: Party) -> impl Iterator<Item = UnitFormat> {
        self.roster.units[party.index()].iter().map(move |unit| UnitFormat {
            id: unit.id.as_str().into(),
            name: Field::maybe(unit.name.as_deref()),
            at: unit.at.into(),
            facing: self.roster.facing(party, unit).into(),
            ..unit.fields.clone()
        })
    }
}
