//! The fields that are only a look: the setting, the weather, props and surfaces.

use super::{
    problem::Problem,
    reader::{Reader, StructReader},
    suppressed_errors::suggestion,
    tree::Node,
    units::LONGEST_NAME,
};
use crate::{
    notation::{find, quoted},
    rules::{Board, Direction, Nature, Prop, Surface, Tile, Weather, Zone},
};

pub(crate) const MOST_PROPS: usize = 1024;
const MOST_SURFACES: usize = 64;

/// The first is the default.
pub(crate) const SETTINGS: [&str; 5] = ["farmland", "quay", "town", "deck", "fort"];

/// Where a prop can stand without misleading a player.
#[derive(Clone, Copy)]
pub(crate) enum PropSite {
    Water,
    /// It looks like Cover, so the space should give some.
    Obstacle,
    Anywhere,
}

pub(crate) const PROPS: [(&str, PropSite); 21] = [
    ("cutter", PropSite::Water),
    ("rowing_boat", PropSite::Water),
    ("buoy", PropSite::Water),
    ("mill_wheel", PropSite::Water),
    ("barrels", PropSite::Obstacle),
    ("cannon", PropSite::Obstacle),
    ("capstan", PropSite::Obstacle),
    ("cart", PropSite::Obstacle),
    ("mast", PropSite::Obstacle),
    ("tent", PropSite::Obstacle),
    ("well", PropSite::Obstacle),
    ("anchor", PropSite::Anywhere),
    ("flag", PropSite::Anywhere),
    ("blue_flag", PropSite::Anywhere),
    ("red_flag", PropSite::Anywhere),
    ("hatch", PropSite::Anywhere),
    ("lantern", PropSite::Anywhere),
    ("nets", PropSite::Anywhere),
    ("rope", PropSite::Anywhere),
    ("shot_pile", PropSite::Anywhere),
    ("signpost", PropSite::Anywhere),
];

pub(crate) const SURFACES: [(&str, Surface); 6] = [
    ("grass", Surface::Grass),
    ("sand", Surface::Sand),
    ("earth", Surface::Earth),
    ("cobbles", Surface::Cobbles),
    ("flagstones", Surface::Flagstones),
    ("deck", Surface::Deck),
];

impl Reader<'_> {
    pub fn setting(&mut self, level: StructReader) -> &'static str {
        level.get("setting").and_then(|node| self.setting_named(node)).unwrap_or(SETTINGS[0])
    }

    fn setting_named(&mut self, node: &Node) -> Option<&'static str> {
        let name = self.text(node, LONGEST_NAME)?;
        let setting = find(name, SETTINGS.map(|setting| (setting, setting)));
        if setting.is_none() {
            let message = format!(
                "there is no setting `{}`, so the level will look like {}",
                quoted(name),
                SETTINGS[0]
            );
            let hint = suggestion(name, &SETTINGS);
            self.note(Problem::warning(node.span.clone(), message, hint));
        }
        setting
    }

    pub fn weather(&mut self, level: StructReader) -> Weather {
        use Weather::{Clear, Fog, Night};
        let usual = if level.get("visibility").is_some() { Fog } else { Clear };
        let given = level.get("weather");
        given.and_then(|node| self.variant(node, "weather", &[Clear, Fog, Night])).unwrap_or(usual)
    }

    pub fn props(&mut self, level: StructReader, board: Option<&Board>) -> Vec<Prop> {
        let props = self.items(level, "props", MOST_PROPS).iter();
        props.filter_map(|node| self.prop(node, board)).collect()
    }

    fn prop(&mut self, node: &Node, board: Option<&Board>) -> Option<Prop> {
        let record = self.record(node, "a prop", &["at", "kind", "facing"])?;
        let kinds = PROPS.map(|prop| (prop.0, prop));
        let kind = self.required(record, "kind").and_then(|node| self.one_of(node, "prop", kinds));
        let facing =
            record.get("facing").and_then(|node| self.variant(node, "direction", &Direction::ALL));
        let at = self.required(record, "at")?;
        let (space, (kind, berth)) = (self.space(at, board)?, kind?);
        self.check_berth(at, kind, berth, board?.tile(space));
        Some(Prop { space, kind, facing: facing.unwrap_or(Direction::E) })
    }

    fn check_berth(&mut self, at: &Node, kind: &str, berth: PropSite, tile: Tile) {
        let terrain = self.data.terrain(tile);
        let is_wet = tile.nature == Nature::DeepWater || terrain.look == "shallows";
        let (fault, hint) = match berth {
            PropSite::Water if !is_wet => ("belongs on water", "move it to a `~` or a `-`"),
            PropSite::Obstacle if !tile.nature.is_obstacle() => {
                ("looks like Cover", "a prop is only a look: put a `c` or an `o` in the map here")
            }
            _ => return,
        };
        let message = format!("the prop `{kind}` {fault}, but this space is {}", terrain.name);
        self.note(Problem::warning(at.span.clone(), message, hint));
    }

    pub fn surfaces(&mut self, level: StructReader, board: Option<&Board>) -> Vec<(Zone, Surface)> {
        let surfaces = self.items(level, "surfaces", MOST_SURFACES).iter();
        surfaces.filter_map(|node| self.surface(node, board)).collect()
    }

    fn surface(&mut self, node: &Node, board: Option<&Board>) -> Option<(Zone, Surface)> {
        let record = self.record(node, "a surface", &["at", "kind"])?;
        let kind =
            self.required(record, "kind").and_then(|node| self.one_of(node, "surface", SURFACES));
        self.required(record, "at").and_then(|node| self.zone(node, board)).zip(kind)
    }
}
