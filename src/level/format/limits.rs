//! The limits of the formats. Those that the rules' own storage sets are in `rules`.

use crate::rules::Path;

pub(crate) const VERSION: i64 = 1;

pub(crate) const LONGEST_NAME: usize = 100;
pub(crate) const LONGEST_TEXT: usize = 500;
pub(crate) const LONGEST_BRIEFING: usize = 2000;

pub(crate) const MOST_ROUNDS: u16 = 999;
/// Of one side, and of the neutrals.
pub(crate) const MOST_UNITS: usize = 128;
/// Of zones, loot, the legend, and each table of rule data.
pub(crate) const MOST_ROWS: usize = 64;
pub(crate) const MOST_PROPS: usize = 1024;
/// Of lying weapons, and of riderless mounts. Every copy of a battle carries them.
pub(crate) const MOST_ON_THE_GROUND: usize = 1024;
/// One chain of them must not take long.
pub(crate) const MOST_KEGS: usize = 256;
/// Of all a level's triggers together, since all may fire for one order, and the AI tries hundreds.
pub(crate) const MOST_RESULTS: usize = 256;
/// More than a level has of anything that a list can name.
pub(crate) const MOST_NAMED: usize = 512;
/// Of one file, since any event may have them all tested.
pub(crate) const MOST_CONDITIONS: usize = 512;
pub(crate) const MOST_FACTIONS: usize = 8;
/// The entries that factions may add to one table, which leaves room for a level's own.
pub(crate) const MOST_FROM_FACTIONS: usize = 24;
/// Bytes of factions and pictures.
pub(crate) const MOST_ATTACHED: usize = 4 << 20;
pub(crate) const MOST_SEGMENTS: u8 = 60;
pub(crate) const FARTHEST: i64 = 64;
pub(crate) const MOST_POINTS: i64 = Path::LONGEST as i64;

pub(crate) const MOST_DAYS: i64 = 999;
pub(crate) const MOST_PEOPLE: usize = 64;
pub(crate) const MOST_BATTLES: usize = 64;
