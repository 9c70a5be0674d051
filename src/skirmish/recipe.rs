//! All that decides a field: a seed, a setting, a size, a purse and a mission.

use std::{fmt, str::FromStr};

use super::{Mission, Price, hires};
use crate::{
    level::{SETTINGS, limits::MOST_UNITS},
    notation::find,
    rules::LARGEST_MAP,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MapSize {
    pub columns: u16,
    pub rows: u16,
}

impl MapSize {
    pub const SMALL: Self = Self { columns: 18, rows: 13 };
    pub const MEDIUM: Self = Self { columns: 24, rows: 17 };
    pub const LARGE: Self = Self { columns: 32, rows: 23 };
    /// Any less has no room for two camps and something between them.
    pub const LEAST: Self = Self { columns: 14, rows: 10 };
    pub const LARGEST: Self = Self { columns: LARGEST_MAP as u16, rows: LARGEST_MAP as u16 };

    const NAMED: [(&str, Self); 3] =
        [("small", Self::SMALL), ("medium", Self::MEDIUM), ("large", Self::LARGE)];

    /// It grows with the breadth of the ground, and not its area, since forces meet along a front.
    pub fn usual_purse(self) -> Price {
        let breadth = (u32::from(self.columns) * u32::from(self.rows)).isqrt() as u16;
        Price(breadth.div_ceil(2).saturating_mul(10))
    }

    fn clamped(self) -> Self {
        Self {
            columns: self.columns.clamp(Self::LEAST.columns, Self::LARGEST.columns),
            rows: self.rows.clamp(Self::LEAST.rows, Self::LARGEST.rows),
        }
    }
}

impl FromStr for MapSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let measured = || {
            let (columns, rows) = text.split_once(['x', 'X', '×'])?;
            Some(Self { columns: columns.trim().parse().ok()?, rows: rows.trim().parse().ok()? })
        };
        let size = find(text, Self::NAMED).or_else(measured);
        size.filter(|&size| size == size.clamped()).ok_or_else(|| {
            let (least, largest) = (Self::LEAST, Self::LARGEST);
            format!("give small, medium, large, or COLUMNSxROWS from {least} to {largest}")
        })
    }
}

impl fmt::Display for MapSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub seed: u64,
    /// One of [`SETTINGS`].
    pub setting: &'static str,
    pub size: MapSize,
    /// What each side may spend.
    pub purse: Price,
    pub mission: Mission,
}

impl Recipe {
    /// The nearest recipe that can be made.
    pub(super) fn feasible(self) -> Self {
        Self {
            setting: if SETTINGS.contains(&self.setting) { self.setting } else { SETTINGS[0] },
            size: self.size.clamped(),
            purse: self.purse.max(hires()[0].price),
            ..self
        }
    }

    /// An envoy takes one of a side's places.
    pub(super) fn most_hired(self) -> usize {
        MOST_UNITS - usize::from(self.mission == Mission::Escort)
    }

    /// The call that makes it again.
    pub(super) fn command(self) -> String {
        let Self { seed, setting, size, purse, mission } = self;
        let objective = match mission {
            Mission::Hold => String::new(),
            _ => format!(" --objective {}", mission.name()),
        };
        format!(
            "ramrod generate --seed {seed} --setting {setting} --size {size} --points {purse}{objective}"
        )
    }
}
