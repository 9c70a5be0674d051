//! Levels drawn from a seed, so that training sees far more than the built-in ones.

use std::sync::Arc;

use crate::{
    level::{Problems, format::*},
    random::Random,
    rules::{Direction, Level, Side, Skill, Space},
    skirmish::{Battlefield, MapSize, Mission, Recipe, hires},
};

const TERRAIN: &[u8] = b"#####ooooo,,,,~^_k";

struct TrainingLevel {
    random: Random,
    map: Vec<Vec<u8>>,
}

/// A generated skirmish. In a third of them, half of each force is replaced at random.
pub(super) fn skirmish(seed: u64) -> Result<Arc<Level>, Problems> {
    let mut random = Random::seeded(!seed);
    let size = *random.pick(&[MapSize::SMALL, MapSize::SMALL, MapSize::MEDIUM]);
    let (setting, mission) = (*random.pick(&SETTINGS), *random.pick(&Mission::ALL));
    let field =
        Battlefield::new(Recipe { seed, setting, size, purse: size.usual_purse(), mission });
    let mut forces = Side::BOTH.map(|side| field.force(side));
    if random.one_in(3) {
        for recruit in forces.iter_mut().flatten() {
            let other = random.pick(hires());
            recruit.hire = *random.pick(&[recruit.hire, other]);
        }
    }
    field.format(&forces).to_level("skirmish").map(Arc::new)
}

/// A small, rough level. Half are plain fights, and the rest give only the first side an objective.
pub(super) fn drill(seed: u64) -> Result<Arc<Level>, Problems> {
    let mut level = TrainingLevel { random: Random::seeded(seed), map: Vec::new() };
    level.write().to_level("drill").map(Arc::new)
}

impl TrainingLevel {
    fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.random.below(most - least + 1)
    }

    fn write(&mut self) -> LevelFormat {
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
        let (prize, text) = (|| Field::<String>::from(prize), Field::default);
        let mut level = LevelFormat::new("Drill", [], []);
        let objectives = match kind {
            6 => vec![ObjectiveFormat::Hold {
                zone: [prize()].into_iter().collect(),
                rounds: 2.into(),
                text: text(),
            }],
            7 => {
                let (skill, side) = (Skill::Athletics.into(), "blue".into());
                let task = TaskFormat { skill, side, ..TaskFormat::default() };
                let (id, segments) = ("task".into(), 6.into());
                let clock =
                    ClockFormat { id, segments, at: prize(), task, ..ClockFormat::default() };
                level.clocks = [clock].into_iter().collect();
                vec![ObjectiveFormat::Fill { clock: "task".into(), text: text() }]
            }
            8 => {
                let (units, count) = (Field::default(), (count.div_ceil(2) as i64).into());
                vec![ObjectiveFormat::Leave { zone: far_end, units, count, text: text() }]
            }
            9 => vec![ObjectiveFormat::Break { unit: "red0".into(), text: text() }],
            10 => {
                let (units, count) = (["blue0"].into_iter().collect(), Field::default());
                vec![
                    ObjectiveFormat::Reach { zone: far_end, units, count, text: text() },
                    ObjectiveFormat::Protect { unit: "blue0".into(), text: text() },
                ]
            }
            11 => {
                let chest = LootFormat { id: "chest".into(), at: prize(), ..LootFormat::default() };
                level.loot = [chest].into_iter().collect();
                let (loot, count) = (Field::default(), 1.into());
                vec![ObjectiveFormat::Deliver { zone: home, loot, count, text: text() }]
            }
            _ => Vec::new(),
        };
        level.rounds = if kind >= 6 { self.between(7, 12) as u16 } else { 16 }.into();
        level.time_winner = Field::maybe((kind >= 6).then_some("red"));
        level.visibility = Field::maybe((self.between(0, 9) == 0).then(VisibilityFormat::fog));
        let depth = if kind >= 6 { columns / 2 - 1 } else { 3 };
        let blue = self.deploy("blue", &attackers, 0..3, Direction::E);
        let red = self.deploy("red", &defenders, columns - depth..columns, Direction::W);
        let blue = SideFormat { objectives: objectives.into_iter().collect(), ..blue };
        level.sides = [blue, red].into_iter().collect();
        level.map =
            self.map.iter().map(|row| String::from_utf8_lossy(row).replace('*', ".")).collect();
        level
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
        (0..count).map(|_| self.random.pick(hires()).profile).collect()
    }

    fn strip(&self, column: usize) -> Field<List<String>> {
        let [top, bottom] = [2, self.map.len() - 3].map(|row| space(column, row));
        [format!("{top}:{bottom}")].into_iter().collect()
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
        facing: Direction,
    ) -> SideFormat {
        let unit = |(place, profile): (usize, &&str)| {
            let at = self.vacancy(columns.clone());
            UnitFormat::new(&format!("{side}{place}"), at, facing).with_profile(profile)
        };
        SideFormat::new(side, force.iter().enumerate().map(unit))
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
            let level = if seed < 30 { super::skirmish(seed) } else { super::drill(seed) };
            level.unwrap_or_else(|problems| panic!("seed {seed}: {problems}"));
        }
    }
}
