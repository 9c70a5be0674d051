//! Small levels drawn from a seed, so that training sees far more than the built-in ones.

use std::sync::Arc;

use crate::{
    level::{self, Problems},
    random::Random,
    rules::{Level, Space},
};

/// The commoner ones are listed twice.
const PROFILES: [&str; 18] = [
    "militia",
    "musketeer",
    "musketeer",
    "musketeer",
    "rifleman",
    "pikeman",
    "pikeman",
    "officer",
    "sailor",
    "sailor",
    "boarder",
    "boarder",
    "surgeon",
    "dragoon",
    "lancer",
    "cuirassier",
    "grenadier",
    "sapper",
];
const TERRAIN: &[u8] = b"#####ooooo,,,,~^_k";

struct TrainingLevel {
    random: Random,
    map: Vec<Vec<u8>>,
}

/// The level of this seed. Half are plain fights, and the rest give the first side an objective.
pub(super) fn training_level(seed: u64) -> Result<Arc<Level>, Problems> {
    let mut level = TrainingLevel { random: Random::seeded(seed), map: Vec::new() };
    level::parse("drill", &level.write()).map(Arc::new)
}

impl TrainingLevel {
    fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.random.below(most - least + 1)
    }

    fn write(&mut self) -> String {
        let (columns, rows) = (self.between(11, 20), self.between(8, 14));
        self.lay_terrain(columns, rows);
        let (count, kind) = (self.between(2, 7), self.between(0, 11));
        let mut attackers = self.force(count);
        let defenders = match self.between(0, 3) {
            0 => attackers.clone(),
            _ => self.force(count),
        };
        if kind >= 6 && self.between(0, 2) == 0 {
            attackers.extend(self.force(1));
        }
        let prize = self.vacancy(columns / 2..columns - 3);
        let (far_end, home) = (self.strip(columns - 1), self.strip(0));
        let (objective, extra) = match kind {
            6 => (format!(r#"Hold("{prize}", 2)"#), String::new()),
            7 => (
                r#"Fill("task")"#.to_owned(),
                format!(
                    r#"clocks: [(id: "task", segments: 6, at: "{prize}", skill: Athletics, side: "blue")],"#
                ),
            ),
            8 => (
                format!(r#"Leave(zone: "{far_end}", count: {})"#, count.div_ceil(2)),
                String::new(),
            ),
            9 => (r#"Break("red0")"#.to_owned(), String::new()),
            10 => (
                format!(r#"Reach(zone: "{far_end}", units: ["blue0"]), Protect("blue0")"#),
                String::new(),
            ),
            11 => (
                format!(r#"Deliver(zone: "{home}", count: 1)"#),
                format!(r#"loot: [(id: "chest", at: "{prize}", look: "chest")],"#),
            ),
            _ => ("Rout".to_owned(), String::new()),
        };
        let time = match kind {
            6.. => format!(r#"rounds: {}, time_winner: "red","#, self.between(7, 12)),
            _ => "rounds: 16,".to_owned(),
        };
        let fog = if self.between(0, 9) == 0 { "visibility: (clear: 4, limit: 8)," } else { "" };
        let depth = if kind >= 6 { columns / 2 - 1 } else { 3 };
        let blue = self.deploy("blue", &attackers, 0..3, "E");
        let red = self.deploy("red", &defenders, columns - depth..columns, "W");
        let map: Vec<_> =
            self.map.iter().map(|row| String::from_utf8_lossy(row).replace('*', ".")).collect();
        format!(
            r#"(version: 1, name: "Drill", map: {map:?}, {time} {fog} {extra} sides: [
                (id: "blue", objectives: [{objective}], units: [{blue}]), (id: "red", units: [{red}])])"#
        )
    }

    /// Short runs of terrain, clear of both ends.
    fn lay_terrain(&mut self, columns: usize, rows: usize) {
        self.map = vec![vec![b'.'; columns]; rows];
        // A keg may not start beside fire.
        let banned = if self.between(0, 1) == 0 { b'k' } else { b'^' };
        for _ in 0..columns * rows * self.between(2, 10) / 100 {
            let symbol = TERRAIN[self.between(0, TERRAIN.len() - 1)];
            let (mut column, mut row) = (self.between(2, columns - 3), self.between(0, rows - 1));
            let is_across = self.between(0, 2) == 0;
            let length = if symbol == b'k' { 1 } else { self.between(1, 4) };
            for _ in 0..if symbol == banned { 0 } else { length } {
                self.map[row][column] = symbol;
                match is_across {
                    true => column = (column + 1).min(columns - 3),
                    false => row = (row + 1).min(rows - 1),
                }
            }
        }
    }

    fn force(&mut self, count: usize) -> Vec<&'static str> {
        (0..count).map(|_| PROFILES[self.between(0, PROFILES.len() - 1)]).collect()
    }

    fn strip(&self, column: usize) -> String {
        let [top, bottom] = [2, self.map.len() - 3].map(|row| space(column, row));
        format!("{top}:{bottom}")
    }

    /// Clears a space in these columns that has not been given out yet.
    fn vacancy(&mut self, columns: std::ops::Range<usize>) -> Space {
        loop {
            let column = self.between(columns.start, columns.end - 1);
            let row = self.between(0, self.map.len() - 1);
            if std::mem::replace(&mut self.map[row][column], b'*') != b'*' {
                return space(column, row);
            }
        }
    }

    fn deploy(
        &mut self,
        side: &str,
        force: &[&str],
        columns: std::ops::Range<usize>,
        facing: &str,
    ) -> String {
        let unit = |(place, profile)| {
            let at = self.vacancy(columns.clone());
            format!(r#"(id: "{side}{place}", at: "{at}", facing: {facing}, profile: "{profile}"),"#)
        };
        force.iter().enumerate().map(unit).collect()
    }
}

fn space(column: usize, row: usize) -> Space {
    Space { row: row as u8, column: column as u8 }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_seed_gives_a_sound_level() {
        for seed in 0..300 {
            super::training_level(seed)
                .unwrap_or_else(|problems| panic!("seed {seed}: {problems}"));
        }
    }
}
