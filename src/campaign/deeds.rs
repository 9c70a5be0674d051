//! What each of the company has done, which earns experience and is remembered.

use serde::{Deserialize, Serialize};

use super::advancement::Experience;
use crate::{
    record::Record,
    rules::{Battle, Event, Goal, HarmSource, Side, UnitId, Witness},
    text::{listed, plain, say},
};

/// How many feats a person's sheet keeps. The latest stay.
const MOST_FEATS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deeds {
    battles: u16,
    /// Enemies who fell to this person's own roll.
    felled: u16,
    /// The Unstable whom this person Treated in the field.
    saved: u16,
    /// In words: meeting an objective, or felling a Major Threat.
    feats: Vec<String>,
}

impl Deeds {
    /// What each unit of the level did in this one battle.
    pub(super) fn in_battle(record: &Record) -> Vec<Self> {
        let start = record.first_position();
        let units = || record.level().units();
        let mut tally = Tally {
            deeds: units().map(|_| Self { battles: 1, ..Self::default() }).collect(),
            has_fallen: units().map(|unit| start.unit(unit).has_fallen()).collect(),
            agent: None,
        };
        record.retell(0, &mut tally);
        tally.deeds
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
        let feats = self.feats.iter().take(MOST_FEATS).map(|feat| plain(feat)).collect();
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

struct Tally {
    deeds: Vec<Deeds>,
    has_fallen: Vec<bool>,
    /// Whoever last rolled or set off, and so has the credit for what follows.
    agent: Option<UnitId>,
}

impl Tally {
    fn credit(&mut self, battle: &Battle, deed: impl FnOnce(&mut Deeds)) {
        if let Some(agent) = self.agent.filter(|&it| battle.side_of(it) == Some(Side::First)) {
            deed(&mut self.deeds[agent.index()]);
        }
    }

    fn see_a_fall(&mut self, unit: UnitId, battle: &Battle) {
        let (sheet, level) = (battle.sheet(unit), &battle.level().name);
        self.credit(battle, |deeds| {
            deeds.felled += 1;
            if sheet.kit.activations > 1 {
                deeds.feats.push(say!("feat-felled", name = sheet.name, level = level));
            }
        });
    }
}

impl Witness for Tally {
    fn see(&mut self, event: Event, battle: &Battle) {
        let level = battle.level();
        match event {
            Event::Activated { unit } | Event::SetOff { unit, .. } => self.agent = Some(unit),
            Event::Rolled(roll) => self.agent = Some(roll.stakes.roller),
            Event::ActivationEnded { .. } | Event::Harmed { source: HarmSource::Scene, .. } => {
                self.agent = None;
            }
            Event::Stabilised { .. } => self.credit(battle, |deeds| deeds.saved += 1),
            Event::ObjectiveMet { side: Side::First, index } => {
                let objective = &level.side(Side::First).objectives[usize::from(index)];
                let feat = match (&objective.bonus, &objective.goal) {
                    (_, Goal::Rout | Goal::Protect(_)) => None,
                    (Some(_), _) => Some(say!("feat-bonus", level = level.name)),
                    (None, _) => Some(say!("feat-objective", level = level.name)),
                };
                self.credit(battle, |deeds| deeds.feats.extend(feat.filter(|it| !deeds.feats.contains(it))));
            }
            _ => {}
        }
        if let Some(unit) = event.unit().filter(|&it| battle.side_of(it) == Some(Side::Second)) {
            let has_fallen = battle.unit(unit).has_fallen();
            if !std::mem::replace(&mut self.has_fallen[unit.index()], has_fallen) && has_fallen {
                self.see_a_fall(unit, battle);
            }
        }
    }
}
