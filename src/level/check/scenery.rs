//! The fields that are only a look: the setting, the weather, props and surfaces.

use super::prelude::*;
use crate::{
    level::read::suggestion,
    notation::{find, quoted},
};

impl LevelFormat {
    pub(super) fn weather(&self) -> Weather {
        self.weather.or(if self.visibility.is_given { Weather::Fog } else { Weather::Clear })
    }
}

impl Reader<'_> {
    pub(super) fn setting(&mut self, level: &LevelFormat) -> &'static str {
        let usual = SETTINGS[0];
        let name = level.setting.text().unwrap_or(usual);
        find(name, SETTINGS.map(|setting| (setting, setting))).unwrap_or_else(|| {
            let message = format!(
                "there is no setting `{}`, so the level will look like {usual}",
                quoted(name)
            );
            let hint = suggestion(name, &SETTINGS);
            self.note(Problem::warning(level.setting.span.clone(), message, hint));
            usual
        })
    }

    pub(super) fn props(&mut self, level: &LevelFormat, board: Option<&Board>) -> Vec<Prop> {
        let prop = |row: &PropFormat| {
            let space = self.space(&row.at, board)?;
            let (kind, site) = find(row.kind.text()?, PROPS.map(|prop| (prop.0, prop)))?;
            self.check_site(&row.at, kind, site, board?.tile(space));
            Some(Prop { space, kind, facing: row.facing.or(Direction::E) })
        };
        level.props.values().filter_map(prop).collect()
    }

    fn check_site(&mut self, at: &Field<String>, kind: &str, site: PropSite, tile: Tile) {
        let terrain = self.data.terrain(tile);
        let is_wet = tile.nature == Nature::DeepWater || terrain.look == "shallows";
        let (fault, hint) = match site {
            PropSite::Water if !is_wet => ("belongs on water", "move it to a `~` or a `-`"),
            PropSite::Obstacle if !tile.nature.is_obstacle() => {
                ("looks like Cover", "a prop is only a look: put a `c` or an `o` in the map here")
            }
            _ => return,
        };
        let message = format!("the prop `{kind}` {fault}, but this space is {}", terrain.name);
        self.note(Problem::warning(at.span.clone(), message, hint));
    }

    pub(super) fn surfaces(
        &mut self,
        level: &LevelFormat,
        board: Option<&Board>,
    ) -> Vec<(Zone, Surface)> {
        let surface = |row: &SurfaceFormat| {
            Some((self.zone(&row.at, board)?, find(row.kind.text()?, SURFACES)?))
        };
        level.surfaces.values().filter_map(surface).collect()
    }
}
