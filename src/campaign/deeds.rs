//! What each of the company has done, which earns experience and is remembered.

use serde::{Deserialize, Serialize};

use super::advancement::Experience;
use crate::{
    record::{BattleReport, Downfall},
    rules::{Battle, Goal, Side, UnitId},
    text::{listed, plain, say},
};

/// How many feats a person's sheet keeps. The latest stay.
const MOST_FEATS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deeds {
    battles: u16,

    felled: u16,
    /// The Unstable whom this person Treated in the field.
    saved: u16,
    /// In words: meeting an objective, or felling a Major Threat.
    feats: Vec<String>,
}

impl Deeds {
    /// What `unit` did in this one battle.
    pub(super) fn of(unit: UnitId, battle: &Battle, report: &BattleReport) -> Self {
        let level = battle.level();
        let falls = report.falls.iter().filter(|fall| fall.to == Downfall::Unit(unit));
        let felled = falls.filter(|fall| battle.side_of(fall.unit) == Some(Side::Second));
        let felled = felled.map(|fall| battle.sheet(fall.unit));
        let threats = felled.clone().filter(|sheet| sheet.kit.activations > 1);
        let mut feats = Vec::from_iter(
            threats.map(|it| say!("feat-felled", name = it.name, level = level.name)),
        );
        for &(_, index) in report.objectives.iter().filter(|&&(by, _)| by == unit) {
            let Some(objective) = level.side(Side::First).objectives.get(index) else { continue };
            let feat = match objective.goal {
                Goal::Rout | Goal::Protect(_) => continue,
                _ if objective.bonus.is_some() => say!("feat-bonus", level = level.name),
                _ => say!("feat-objective", level = level.name),
            };
            feats.extend((!feats.contains(&feat)).then_some(feat));
        }
        let saved = report.rescuers.iter().filter(|&&rescuer| rescuer == unit).count() as u16;
        Self { battles: 1, felled: felled.count() as u16, saved, feats }
    }

    /// One for each battle and each deed.
    pub(super) fn experience(&self) -> Experience {
        let counts = [self.battles, self.felled, self.saved, self.feats.len() as u16];
        Experience(counts.into_iter().fold(0, u16::saturating_add))
    }

    pub(super) fn add(&mut self, more: Self) {
        self.battles = self.battles.saturating_add(more.battles);
        self.felled = self.felled.saturating_add(more.felled);
        self.saved = self.saved.saturating_add(more.saved);
        self.feats.extend(more.feats);
        self.feats.drain(..self.feats.len().saturating_sub(MOST_FEATS));
    }

    /// Those from a file may hold anything.
    pub(super) fn made_safe(&self) -> Self {
        let feats = self.feats.iter().take(MOST_FEATS).map(plain).collect();
        Self { feats, ..*self }
    }

    pub fn has_fought(&self) -> bool {
        self.battles > 0
    }

    pub fn in_words(&self) -> String {
        if !self.has_fought() {
            return say!("deeds-none");
        }
        let counts = [
            Some(say!("deeds-battles", count = self.battles)),
            (self.felled > 0).then(|| say!("deeds-felled", count = self.felled)),
            (self.saved > 0).then(|| say!("deeds-saved", count = self.saved)),
        ];
        let counts = listed(counts.into_iter().flatten().collect()) + ".";
        [std::slice::from_ref(&counts), &self.feats].concat().join(" ")
    }
}
