//! Between the ECS's components and the rules' [`Battle`] value.

use std::sync::Arc;

use bevy_ecs::{prelude::*, system::SystemParam};

use super::Happened;
use crate::{
    record::{OpenEntry, Record},
    rules::{
        self, Battle, CombatantParts, CombatantPartsReadOnly, Flow, Ground, Level, Referee, Stakes,
        Task, UnitId, Witness,
    },
};

#[derive(Resource)]
pub(super) struct CurrentLevel(pub Arc<Level>);

/// Every decision so far, and the dice. Only the enforcing systems change it.
#[derive(Resource)]
pub(crate) struct CurrentRecord(pub(super) Record);

impl std::ops::Deref for CurrentRecord {
    type Target = Record;

    fn deref(&self) -> &Record {
        &self.0
    }
}

/// The record's entry for the order that is being carried out.
#[derive(Resource, Default)]
pub(super) struct CurrentEntry(pub Option<OpenEntry>);

/// Reads the battle that the ECS holds.
#[derive(SystemParam)]
pub struct CurrentBattle<'w, 's> {
    level: Option<Res<'w, CurrentLevel>>,
    ground: Option<Res<'w, Ground>>,
    flow: Option<Res<'w, Flow>>,
    combatants: Query<'w, 's, (&'static UnitId, CombatantParts)>,
}

impl CurrentBattle<'_, '_> {
    /// A copy to preview or search on, if a battle has begun.
    pub fn gather(&self) -> Option<Battle> {
        let (level, ground, flow) =
            (self.level.as_ref()?, self.ground.as_ref()?, self.flow.as_ref()?);
        gather(level, self.combatants.as_readonly(), ground, flow).ok()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the combatant `{0}` has been despawned, or has lost one of its components")]
struct MissingCombatant(String);

fn gather(
    CurrentLevel(level): &CurrentLevel,
    combatants: Query<(&UnitId, CombatantPartsReadOnly)>,
    ground: &Ground,
    flow: &Flow,
) -> Result<Battle, MissingCombatant> {
    let mut in_level_order = combatants.iter().sort::<&UnitId>();
    let units = level.units().map(|unit| match in_level_order.next() {
        Some((&found, parts)) if found == unit => Ok(parts.gather()),
        _ => Err(MissingCombatant(level.unit_id(unit).to_owned())),
    });
    let units = units.collect::<Result<_, _>>()?;
    Ok(Battle::assemble(Arc::clone(level), units, ground.clone(), flow.clone()))
}

/// Lets a system run a rule on the components. Nothing else writes them.
#[derive(SystemParam)]
pub(super) struct Rules<'w, 's> {
    level: Res<'w, CurrentLevel>,
    ground: ResMut<'w, Ground>,
    flow: ResMut<'w, Flow>,
    combatants: Query<'w, 's, (&'static UnitId, CombatantParts)>,
    record: ResMut<'w, CurrentRecord>,
    reports: Reports<'w>,
}

impl Rules<'_, '_> {
    /// The active combatant, and what must be done next. Triggers that are due come first.
    pub fn next_task(&self) -> Option<(UnitId, Task)> {
        self.flow.next_task()
    }

    pub fn are_triggers_due(&self) -> bool {
        self.flow.are_triggers_due()
    }

    /// Takes the next task off the stack, and does it with `rule`.
    pub fn do_task(&mut self, rule: impl FnOnce(&mut Referee)) -> Result {
        self.change(|battle, _, reports| rule(battle.referee(reports).pop_task()))
    }

    /// Makes the roll that is the next task, unless its target must first be offered a defence.
    pub fn roll(&mut self, stakes: Stakes) -> Result {
        self.change(|battle, record, reports| {
            let mut referee = battle.referee(reports);
            if referee.is_moot(&stakes) {
                referee.pop_task();
            } else if !referee.offer_defence(stakes) {
                referee.throw_dice(stakes, record.dice_mut());
            }
        })
    }

    /// Gathers the components into a [`Battle`], and writes back only those that `change` alters.
    pub fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Battle, &mut Record, &mut Reports) -> T,
    ) -> Result<T> {
        let mut battle =
            gather(&self.level, self.combatants.as_readonly(), &self.ground, &self.flow)?;
        let result = change(&mut battle, &mut self.record.0, &mut self.reports);
        for (&unit, mut parts) in &mut self.combatants {
            parts.write_back(battle.unit(unit));
        }
        self.ground.set_if_neq(battle.ground().clone());
        self.flow.set_if_neq(battle.flow().clone());
        Ok(result)
    }
}

/// Sends each of the rules' events as a message, and notes it in the record.
#[derive(SystemParam)]
pub(super) struct Reports<'w> {
    pub entry: ResMut<'w, CurrentEntry>,
    happened: MessageWriter<'w, Happened>,
}

impl Witness for Reports<'_> {
    fn see(&mut self, event: rules::Event, battle: &Battle) {
        if let Some(entry) = &mut self.entry.0 {
            entry.see(event, battle);
        }
        self.happened.write(Happened { event, battle: battle.clone() });
    }
}
