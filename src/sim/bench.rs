//! How fast the rules and the bots are, on one core.

use std::{
    hint::black_box,
    sync::Arc,
    time::{Duration, Instant},
};

use super::BotBattle;
use crate::{
    ai::{Bot, Grade},
    level::{
        self, Problems,
        format::{LevelFormat, SideFormat, UnitFormat},
    },
    notation::write_order,
    rules::{Battle, Dice, Direction, Level, NoWitness, Order, Side, Space},
};

const FIELD: &str = include_str!("../../assets/bench/field.ron");

/// The large field's columns and rows, and how many times it has each unit.
const LARGE: (usize, usize, u8) = (64, 48, 10);

/// So many positions are copied in turn: few enough to stay in the cache, as a search's do.
const POSITIONS: usize = 500;

/// A level to measure on.
pub(crate) struct BenchLevel(pub Arc<Level>);

/// A bot's time over whole Activations: choosing the combatant, and each order for it.
#[derive(serde::Serialize)]
pub(crate) struct ThinkingTime {
    pub activations: usize,
    pub mean_ms: f64,
    pub p99_ms: f64,
}

impl BenchLevel {
    /// 20×14, with 6 a side.
    pub fn usual() -> Result<Self, Problems> {
        level::parse("bench", FIELD).map(|level| Self(level.into()))
    }

    /// 64×48, with 60 a side, in two lines that are soon in range of each other.
    pub fn large() -> Result<Self, Problems> {
        let ((columns, rows, copies), Self(usual)) = (LARGE, Self::usual()?);
        let board = usual.board();
        let tile = |row: usize, column: usize| {
            board.tile(Space {
                row: (row % board.rows()) as u8,
                column: (column % board.columns()) as u8,
            })
        };
        let row =
            |row| (0..columns).map(|column| usual.data.terrain(tile(row, column)).symbol).collect();
        let map: Vec<String> = (0..rows).map(row).collect();
        let [blue, red] = Side::BOTH.map(|side| {
            let (facing, ranks) = if side == Side::First {
                (Direction::E, [21, 20])
            } else {
                (Direction::W, [42, 43])
            };
            let line = ranks
                .into_iter()
                .flat_map(|column| (0..rows as u8).map(move |row| Space { row, column }));
            let open =
                line.filter(|space| tile(space.row.into(), space.column.into()).cost.is_some());
            let profiles = (0..copies)
                .flat_map(|_| usual.units_of(side))
                .map(|unit| &usual.sheet(unit).profile);
            let units = open.zip(profiles).map(|(at, profile)| {
                UnitFormat::new(&format!("u{at}"), at, facing).with_profile(profile)
            });
            SideFormat::new(usual.side_id(side), units)
        });
        LevelFormat::new("Large Field", map, [blue, red])
            .to_level("bench")
            .map(|level| Self(level.into()))
    }

    fn bot_battle(&self, grade: Grade, seed: u64) -> BotBattle {
        BotBattle::new(&self.0, seed, Side::BOTH.map(|_| Bot::new(grade, seed)))
    }

    /// Orders a second, each applied to a fresh copy of its position. They are those of random play.
    pub fn applying(&self, time: Duration) -> f64 {
        let mut positions: Vec<(Battle, Order)> = Vec::new();
        for seed in 0.. {
            let mut bot_battle = self.bot_battle(Grade::Random, seed);
            for decision in 0.. {
                let Some((_, order)) = bot_battle.decide() else { break };
                positions.extend((decision % 7 == 0).then(|| (bot_battle.battle.clone(), order)));
                bot_battle.carry_out(&order, &mut NoWitness);
            }
            if positions.len() >= POSITIONS {
                break;
            }
        }
        let (mut copy, mut dice) = (Battle::new(Arc::clone(&self.0)), Dice::seeded(1));
        rate(time, |_| {
            for (battle, order) in &positions {
                copy.clone_from(battle);
                let _ = black_box(copy.step(order, &mut dice, &mut NoWitness));
            }
            positions.len()
        })
    }

    /// Orders a second in whole battles between two `random`s, who find the legal ones as they go.
    pub fn random_play(&self, time: Duration) -> f64 {
        rate(time, |seed| {
            let mut bot_battle = self.bot_battle(Grade::Random, seed);
            std::iter::from_fn(|| bot_battle.play(&mut NoWitness)).count()
        })
    }

    /// The time that `grade` takes over at least so many Activations, playing itself from the start.
    pub fn thinking(&self, grade: Grade, activations: usize) -> ThinkingTime {
        let (mut times, mut spent) = (Vec::new(), Duration::ZERO);
        for seed in 0.. {
            let mut bot_battle = self.bot_battle(grade, seed);
            while times.len() < activations {
                let start = Instant::now();
                let Some((_, order)) = bot_battle.decide() else { break };
                spent += start.elapsed();
                bot_battle.carry_out(&order, &mut NoWitness);
                if bot_battle.battle.active().is_none() {
                    times.push(std::mem::take(&mut spent).as_secs_f64() * 1000.0);
                }
            }
            if times.len() >= activations {
                break;
            }
        }
        times.sort_by(f64::total_cmp);
        let p99_ms = times[(times.len() * 99).div_ceil(100) - 1];
        ThinkingTime {
            activations,
            mean_ms: times.iter().sum::<f64>() / activations as f64,
            p99_ms,
        }
    }
}

/// How many things `work` does a second. It is told how often it has been called, and says how many it did.
fn rate(time: Duration, mut work: impl FnMut(u64) -> usize) -> f64 {
    let (start, mut done) = (Instant::now(), 0);
    for call in 0.. {
        done += work(call);
        if start.elapsed() >= time {
            break;
        }
    }
    done as f64 / start.elapsed().as_secs_f64()
}

/// A checksum of what every grade does on `field`, and of where that leaves the battle.
pub(crate) fn signature(field: &BenchLevel) -> String {
    let mut checksum = crc32fast::Hasher::new();
    for (&grade, decisions) in Grade::ALL.iter().zip([2000, 2000, 2000, 60, 12]) {
        let mut bot_battle = field.bot_battle(grade, 1);
        for (_, order) in std::iter::from_fn(|| bot_battle.play(&mut NoWitness)).take(decisions) {
            checksum.update(write_order(&field.0, &order).as_bytes());
        }
        for unit in field.0.units().map(|unit| bot_battle.battle.unit(unit)) {
            checksum.update(&[unit.space.row, unit.space.column, unit.condition as u8]);
        }
    }
    format!("{:08x}", checksum.finalize())
}

/// The most memory that this process has had resident, in megabytes, where the system tells.
pub(crate) fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
