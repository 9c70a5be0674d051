//! Writing the level out, as a designer would lay it out by hand.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::{self, Display, Formatter},
    path::Path,
};

use super::{
    allegiance::Party,
    ground::ImportedGround,
    heading::LevelHeader,
    report::harmless,
    roster::ImportedUnits,
    scenery::Scenery,
    validation::{joined, standard},
    words::tile_of,
};
use crate::{
    level::{SETTINGS, in_quotes, rectangles},
    rules::{Side, Space},
};

const NAMES_TO_A_LINE: usize = 8;

pub(super) struct LevelWriter<'a> {
    pub from: &'a Path,
    pub heading: LevelHeader,
    pub ground: &'a ImportedGround,
    pub scenery: Scenery,
    pub muster: ImportedUnits,
}

impl Display for LevelWriter<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let from = harmless(&self.from.file_name().unwrap_or_default().to_string_lossy());
        writeln!(f, "#![enable(implicit_some)]")?;
        writeln!(
            f,
            "// Imported from the Tiled map {from}. `ramrod check` tests any change to it."
        )?;
        writeln!(f, "(\n    version: 1,\n    name: {},", in_quotes(&self.heading.name))?;
        writeln!(
            f,
            "    setting: {}, // {}",
            in_quotes(self.heading.setting),
            SETTINGS.join(", ")
        )?;
        for (field, value) in &self.heading.fields {
            writeln!(f, "    {field}: {value},")?;
        }
        self.write_ground(f)?;
        self.write_scenery(f)?;
        self.write_units(f)?;
        writeln!(f, ")")
    }
}

impl LevelWriter<'_> {
    fn write_ground(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let rows = self.ground.rows(|plot| plot.symbol);
        writeln!(f, "\n    // North is up, and A1 is the top left.")?;
        for symbol in rows.iter().flat_map(|row| row.chars()).collect::<BTreeSet<_>>() {
            writeln!(f, "    //   {symbol}  {}", standard().terrain(tile_of(symbol)).name)?;
        }
        write_list(f, "map", rows.iter().map(|row| in_quotes(row)))?;
        let heights = self.ground.heights();
        if heights.iter().any(|row| row.contains(|digit| digit != '0')) {
            write_list(f, "heights", heights.iter().map(|row| in_quotes(row)))?;
        }
        let mut surfaces = BTreeMap::<_, Vec<_>>::new();
        // The default setting is grass already.
        let is_needed = |&kind: &&str| kind != "grass" || self.heading.setting != SETTINGS[0];
        for space in self.ground.spaces() {
            if let Some(kind) = self.ground.plot(space).surface.filter(is_needed) {
                surfaces.entry(kind).or_default().push(space);
            }
        }
        let entry = |(kind, spaces)| format!("(kind: {}, at: {})", in_quotes(kind), place(spaces));
        write_list(f, "surfaces", surfaces.into_iter().map(entry))
    }

    fn write_scenery(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Scenery { zones, smoke, props, weapons, mounts, .. } = &self.scenery;
        let zones = zones.iter().map(|zone| {
            let name = zone.name.as_deref().filter(|&name| name != zone.id);
            let spaces = place(zone.spaces.iter().copied());
            format!("({}, spaces: {spaces})", identity(&zone.id, name))
        });
        write_list(f, "zones", zones)?;
        if !smoke.is_empty() {
            writeln!(f, "    smoke: {},", place(smoke.iter().copied()))?;
        }
        for (field, all) in [("props", props), ("weapons", weapons), ("mounts", mounts)] {
            write_list(f, field, all.iter().map(|fields| format!("({})", joined(fields))))?;
        }
        Ok(())
    }

    fn write_units(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "\n    // A side with no `objectives` wins by routing the other.\n    sides: ["
        )?;
        for side in Side::BOTH {
            let id = &self.muster.side_ids[side.index()];
            let is_surprised = self.heading.surprised.as_ref() == Some(id);
            let surprise = if is_surprised { " surprised: true," } else { "" };
            writeln!(f, "        (id: {},{surprise} units: [", in_quotes(id))?;
            self.units(Party::Side(side))
                .try_for_each(|unit| writeln!(f, "            {unit},"))?;
            writeln!(f, "        ]),")?;
        }
        writeln!(f, "    ],")?;
        write_list(f, "neutrals", self.units(Party::Neutral))
    }

    fn units(&self, party: Party) -> impl Iterator<Item = String> {
        self.muster.units[party.index()].iter().map(move |unit| {
            let (who, at) = (identity(&unit.id, unit.name.as_deref()), unit.at);
            let facing = self.muster.facing(party, unit);
            format!(r#"({who}, at: "{at}", facing: {facing}, {})"#, joined(&unit.kit))
        })
    }
}

fn identity(id: &str, name: Option<&str>) -> String {
    let name = name.map(|name| format!(", name: {}", in_quotes(name)));
    format!("id: {}{}", in_quotes(id), name.unwrap_or_default())
}

/// An entry to a line, or nothing if there are none.
fn write_list(
    f: &mut Formatter<'_>,
    field: &str,
    all: impl Iterator<Item = String>,
) -> fmt::Result {
    let lines: String = all.map(|entry| format!("        {entry},\n")).collect();
    if lines.is_empty() { Ok(()) } else { writeln!(f, "    {field}: [\n{lines}    ],") }
}

fn place(spaces: impl IntoIterator<Item = Space>) -> String {
    let names: Vec<_> = rectangles(spaces).iter().map(|name| in_quotes(name)).collect();
    let lines: Vec<_> = names.chunks(NAMES_TO_A_LINE).map(|line| line.join(", ")).collect();
    format!("[{}]", lines.join(",\n            "))
}
