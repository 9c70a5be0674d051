//! The tale of a battle: who fell to whom, who did the rest, and how each side's dice ran. It is read from the recorded
//! events, so it stays true of a battle that was played under older rules.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Record;
use crate::{
    rules::{Band, Level, Round, THROWS, Throw, UnitId},
    text::{Named, say},
};

#[derive(Debug, Default, PartialEq)]
pub(crate) struct BattleReport {
    /// In the order that they fell.
    pub falls: Vec<Fall>,
    /// For each time that someone Unstable was Treated, who did it.
    pub rescuers: Vec<UnitId>,
    /// Who met an objective of their own side, and its place in that side's list.
    pub objectives: Vec<(UnitId, usize)>,
    pub luck: [RollTotals; 2],
}

#[derive(Debug, PartialEq)]
pub(crate) struct Fall {
    pub unit: UnitId,
    pub round: Round,
    pub to: Downfall,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Downfall {
    Unit(UnitId),
    /// A poor roll of its own, with no one enemy to blame.
    Mishap,
    Fall,
    Blast,
    /// Terrain, by name.
    Ground(String),
    Scene,
}

/// One side's rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct RollTotals {
    /// How many fell in each band.
    pub rolled: [u32; 3],
    /// How many the odds foretold, times [`THROWS`].
    foretold: [u32; 3],
    pips: u32,
    /// Times [`THROWS`] too.
    pips_foretold: u64,
}

impl RollTotals {
    pub fn rolls(&self) -> u32 {
        self.rolled.iter().sum()
    }

    pub fn expected(&self, band: Band) -> f32 {
        self.foretold[band as usize] as f32 / f32::from(THROWS)
    }

    /// Of the two dice that count, with no bonus.
    pub fn mean(&self) -> Option<f32> {
        (self.rolls() > 0).then(|| self.pips as f32 / self.rolls() as f32)
    }

    fn count(&mut self, roll: &RecordedEvent) {
        let (pips, throw) = (roll.dice[0].saturating_add(roll.dice[1]), roll.throw());
        let bonus = roll.bonus.or(roll.total.checked_signed_diff(pips)).unwrap_or(0);
        self.rolled[Band::of(roll.total) as usize] += 1;
        self.pips += u32::from(pips);
        for fall in throw.falls(bonus) {
            self.pips_foretold += u64::from(fall.pips()) * u64::from(fall.throws);
            self.foretold[fall.band as usize] += u32::from(fall.throws);
        }
    }

    /// "12 rolls, averaging 7.4 against 7.0 expected".
    pub fn in_words(&self) -> String {
        let Some(mean) = self.mean() else { return say!("report-no-rolls") };
        let expected = self.pips_foretold as f64 / f64::from(THROWS) / f64::from(self.rolls());
        let (mean, expected) = (format!("{mean:.1}"), format!("{expected:.1}"));
        say!("report-rolls", rolls = self.rolls(), mean = mean, expected = expected)
    }
}

impl Fall {
    /// "Fell to Ana in round 3".
    pub fn in_words(&self, level: &Level) -> String {
        let to = match &self.to {
            Downfall::Unit(unit) => unit.name_in(level),
            Downfall::Mishap => say!("report-mishap"),
            Downfall::Fall => say!("report-fall"),
            Downfall::Blast => say!("report-blast"),
            Downfall::Ground(terrain) => say!("report-ground", terrain = terrain),
            Downfall::Scene => say!("report-scene"),
        };
        say!("report-fell", to = to, round = self.round.0)
    }
}

/// The fields of a recorded event that a report needs.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct RecordedEvent {
    pub kind: String,
    unit: Option<String>,
    by: Option<String>,
    side: Option<String>,
    index: usize,
    round: Option<u16>,
    dice: [u8; 2],
    total: u8,
    /// These four are told only with a module on.
    bonus: Option<i8>,
    rerolls: bool,
    keeps_partial: bool,
    best_of_three: bool,
    was: String,
    now: String,
    source: String,
    terrain: Option<String>,
}

impl RecordedEvent {
    pub fn read(event: &RawValue) -> Option<Self> {
        serde_json::from_str(event.get()).ok()
    }
    fn throw(&self) -> Throw {
        let &Self { best_of_three, rerolls, keeps_partial, .. } = self;
        Throw { best_of_three, rerolls, keeps_partial }
    }

    fn is_a_fall(&self) -> bool {
        let has_fallen = |condition: &str| matches!(condition, "Broken" | "Dead");
        matches!(&*self.kind, "subdued" | "plunged")
            || has_fallen(&self.now) && !has_fallen(&self.was)
    }

    fn downfall(self, level: &Level, by: Option<UnitId>) -> Downfall {
        // A file may say anything, and only the level's own words have been checked.
        let is_known = |name: &String| level.data.terrain.iter().any(|known| known.name == *name);
        match (by, &*self.source, self.terrain.filter(is_known)) {
            (Some(unit), ..) => Downfall::Unit(unit),
            (.., Some(terrain)) => Downfall::Ground(terrain),
            (_, "consequence", _) => Downfall::Mishap,
            (_, "blast", _) => Downfall::Blast,
            (_, "trigger", _) => Downfall::Scene,
            _ => Downfall::Fall,
        }
    }
}

impl Record {
    /// Of the battle up to this place.
    pub fn report(&self) -> BattleReport {
        let (level, mut report, mut round) = (self.level(), BattleReport::default(), Round(1));
        let named = |id: &Option<String>| {
            level.units().find(|&unit| Some(level.unit_id(unit)) == id.as_deref())
        };
        let events = self.written().flat_map(|written| &written.events);
        // Whoever last rolled or set off has the credit for what follows.
        let mut agent = None;
        let mut sides: Vec<_> = level.units().map(|unit| level.side_of(unit)).collect();
        for told in events.filter_map(|event| RecordedEvent::read(event)) {
            round = told.round.map_or(round, Round);
            let side = told.side.as_deref().and_then(|id| level.side_with_id(id));
            let is_of_that_side = |&unit: &UnitId| sides[unit.index()] == side;
            match &*told.kind {
                "activated" | "set_off" | "rolled" => agent = named(&told.unit),
                "activation_ended" | "round" => agent = None,
                "stabilised" => report.rescuers.extend(agent),
                "objective" => report
                    .objectives
                    .extend(agent.filter(is_of_that_side).map(|it| (it, told.index))),
                _ => {}
            }
            let Some(unit) = named(&told.unit) else { continue };
            if told.kind == "changed_sides" {
                sides[unit.index()] = side;
            } else if let Some(side) = sides[unit.index()].filter(|_| told.kind == "rolled") {
                report.luck[side.index()].count(&told);
            } else if told.is_a_fall() && report.falls.iter().all(|fall| fall.unit != unit) {
                let by = named(&told.by);
                report.falls.push(Fall { unit, round, to: told.downfall(level, by) });
            }
        }
        report
    }
}
